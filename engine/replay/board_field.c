/* The field: who stands in which slot, and the weather, traps and screens upon it. */
#include <string.h>

#include "replay/board_parts.h"
#include "ringside/limits.h"

/* The first slot on a side in which nobody is standing. */
static int32_t free_slot(const rs_board *board, int32_t side)
{
    bool taken[RS_MAX_UNITS] = {0};
    for (size_t i = 0; i < board->unit_count; i++) {
        const rs_unit *unit = &board->units[i];
        taken[unit->slot] |= unit->side == side && !unit->reserve && !unit->down;
    }
    int32_t slot = 0;
    while (slot < RS_MAX_UNITS - 1 && taken[slot]) { slot++; }
    return slot;
}

void rs_board_place(rs_board *board, rs_unit *unit, const rs_value *event, bool enters)
{
    int64_t slot = rs_get_int(event, RS_KEY(slot), -1);
    if (slot < 0 || slot >= RS_MAX_UNITS) { slot = unit->reserve ? free_slot(board, unit->side) : unit->slot; }
    for (size_t i = 0; enters && i < board->unit_count; i++) {
        rs_unit *holder = &board->units[i];
        if (holder->reserve || holder->side != unit->side || holder->slot != slot) { continue; }
        /* The two change places, whether on the field or with the bench. */
        holder->reserve = unit->reserve;
        if (!unit->reserve) { holder->slot = unit->slot; }
    }
    unit->slot = (int32_t)slot;
    unit->reserve = false;
}

static void drop(rs_board *board, rs_field_effect *effect)
{
    const rs_field_effect *last = &board->fields[--board->field_count];
    memmove(effect, effect + 1, (size_t)(last - effect) * sizeof *effect);
}

void rs_board_apply_field(rs_board *board, const rs_value *event)
{
    const int64_t side = rs_get_int(event, RS_KEY(side), RS_NOBODY);
    if (side < RS_NOBODY || side >= RS_SIDES) { return; }
    const rs_field_effect told = {.event = event,
                                  .name = rs_get_text(event, RS_KEY(name), "field"),
                                  .side = (int32_t)side,
                                  .turns = rs_get_int(event, RS_KEY(turns), -1),
                                  .stacks = rs_get_int(event, RS_KEY(stacks), 1)};
    rs_field_effect *held = NULL;
    for (size_t i = 0; i < board->field_count; i++) {
        if (board->fields[i].side == side && strcmp(board->fields[i].name, told.name) == 0) {
            held = &board->fields[i];
        }
    }
    const char *change = rs_get_text(event, RS_KEY(change), "applied");
    if (strcmp(change, "applied") == 0 || strcmp(change, "replaced") == 0) {
        if (!held && board->field_count == RS_MAX_FIELD_EFFECTS) { drop(board, board->fields); }
        *(held ? held : &board->fields[board->field_count++]) = told;
    } else if (held && strcmp(change, "ticked") == 0) {
        held->turns = rs_get_int(event, RS_KEY(turns), held->turns);
        held->stacks = rs_get_int(event, RS_KEY(stacks), held->stacks);
    } else if (held && (strcmp(change, "expired") == 0 || strcmp(change, "removed") == 0)) {
        drop(board, held);
    }
}
