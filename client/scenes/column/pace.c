/* The first cue of a stage lasts for its own beat and those of the doublings after it, and the next stage waits for it
 * to settle. That leaves room on the track for stages that no event tells. */
#include "scenes/column/pace.h"

#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

bool rs_column_shows_single(const rs_board *board)
{
    return rs_get(rs_get(board->start, RS_KEY(scenario)), RS_KEY(attacker)) || rs_board_unit(board, "attacker");
}

bool rs_column_unit_is_card(const rs_board *board, int32_t unit)
{
    return unit != RS_NO_UNIT && rs_get(board->units[unit].spawn, RS_KEY(card));
}

bool rs_carry_doubles(const rs_value *entry)
{
    return rs_has_text(entry, RS_KEY(label), "club") || rs_has_text(entry, RS_KEY(label), "spade");
}

/* The place of a stage in the carry, or the carry's size if it has no such stage. */
static size_t find_stage(const rs_value *carry, const char *label)
{
    size_t index = 0;
    while (index < rs_size(carry) && !rs_has_text(rs_at(carry, index), RS_KEY(label), label)) { index++; }
    return index;
}

/* The ticks from the stage with that label until the next that has an event, or until the attack is over. */
static int32_t stage_ticks(const rs_board *board, const char *label)
{
    const rs_value *carry = rs_get(board->action, RS_KEY(carry));
    size_t next = find_stage(carry, label) + 1;
    int32_t ticks = RS_CARRY_BEAT_TICKS;
    for (; rs_carry_doubles(rs_at(carry, next)) && ticks < RS_LONGEST_CUE; next++) { ticks += RS_CARRY_BEAT_TICKS; }
    const bool last = next >= rs_size(carry) && rs_get_int(board->action, RS_KEY(lp_damage), 0) <= 0;
    return last ? RS_CARRY_REST_TICKS + RS_CARRY_SWEEP_TICKS : ticks;
}

static rs_pace hit_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    enum { PLAYER_HIT_TICKS = 72 };
    if (!rs_column_unit_is_card(board, cue->target)) {
        const rs_unit *player = rs_unit_at(board, cue->target);
        const bool ends = player && player->hp <= 0 && !rs_column_shows_single(board);
        return (rs_pace){8, PLAYER_HIT_TICKS, true, ends ? RS_FINISH_TICKS : 0};
    }
    const bool in_front = previous && previous->type == RS_EVENT_ACTION &&
                          rs_has_text(rs_at(rs_get(board->action, RS_KEY(carry)), 1), RS_KEY(label), "front");
    return (rs_pace){RS_FREEZE_TICKS, stage_ticks(board, in_front ? "front" : "back"), true};
}

static rs_pace shield_pace(const rs_cue *cue, const rs_board *board)
{
    if (!rs_cue_brings(cue)) { return (rs_pace){8, 16, false}; }
    return (rs_pace){4, stage_ticks(board, rs_get_text(cue->event, RS_KEY(name), "")), true};
}

static rs_pace card_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    const bool chosen = previous && previous->type == RS_EVENT_CHOICE;
    if (rs_has_text(cue->event, RS_KEY(to), "discard")) { return (rs_pace){1, 1, false}; }
    if (rs_has_text(cue->event, RS_KEY(from), "back")) {
        return (rs_pace){RS_CARD_MOVE_TICKS, RS_CARD_MOVE_TICKS, true};
    }
    if (board->turn) { return (rs_pace){chosen ? 16 : 8, RS_CARD_MOVE_TICKS, false}; }
    return (rs_pace){chosen ? 10 : 3, RS_CARD_MOVE_TICKS, false};
}

static rs_pace choice_pace(const rs_cue *cue)
{
    enum { DECLINING_TICKS = 56 };
    return rs_get_flag(cue->event, RS_KEY(declines)) ? (rs_pace){36, DECLINING_TICKS, false} : (rs_pace){1, 1, false};
}

static rs_pace action_pace(const rs_cue *cue, const rs_board *board)
{
    enum { PASSING_TICKS = 64 };
    if (!rs_get(cue->event, RS_KEY(carry))) { return (rs_pace){40, PASSING_TICKS, true}; }
    const int32_t ticks = RS_CARRY_RISE_TICKS + stage_ticks(board, "base");
    return (rs_pace){ticks, ticks, true};
}

static rs_pace phase_pace(const rs_cue *cue)
{
    const int32_t ticks = rs_has_text(cue->event, RS_KEY(name), "reinforce") ? 14 : 1;
    return (rs_pace){ticks, ticks, true};
}

rs_pace rs_column_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    const bool single = rs_column_shows_single(board);
    const bool card = rs_column_unit_is_card(board, cue->target);
    const rs_pace instant = {1, 1, false};
    const rs_pace common = rs_common_pace(cue, previous, board);
    switch (cue->type) {
    case RS_EVENT_START: return single ? instant : common;
    case RS_EVENT_SPAWN: return single ? (rs_pace){4, RS_CARD_MOVE_TICKS, false} : card ? instant : common;
    case RS_EVENT_PHASE: return phase_pace(cue);
    case RS_EVENT_CHOICE: return choice_pace(cue);
    case RS_EVENT_ACTION: return action_pace(cue, board);
    case RS_EVENT_DAMAGE: return hit_pace(cue, previous, board);
    case RS_EVENT_SHIELD: return shield_pace(cue, board);
    case RS_EVENT_DOWN: return card ? (rs_pace){1, 12, false} : common;
    case RS_EVENT_CARD: return card_pace(cue, previous, board);
    case RS_EVENT_HEAL: return (rs_pace){6, 48, !previous || previous->type != RS_EVENT_HEAL};
    case RS_EVENT_END: return single ? (rs_pace){30, 30, true} : common;
    default: return common;
    }
}
