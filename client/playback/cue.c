#include "playback/cue.h"

#include <string.h>

static const char *const change_names[] = {[RS_CHANGE_NONE] = "",
                                           [RS_CHANGE_ADDED] = "added",
                                           [RS_CHANGE_REPLACED] = "replaced",
                                           [RS_CHANGE_REJECTED] = "rejected",
                                           [RS_CHANGE_ABSORBED] = "absorbed",
                                           [RS_CHANGE_BROKEN] = "broken",
                                           [RS_CHANGE_TICKED] = "ticked",
                                           [RS_CHANGE_EXPIRED] = "expired",
                                           [RS_CHANGE_REMOVED] = "removed"};

/* The index of `word` among `names`, or 0. */
static size_t index_of(const char *word, const char *const *names, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (strcmp(word, names[i]) == 0) { return i; }
    }
    return 0;
}

static rs_change change_in(const rs_value *event)
{
    if (rs_has_text(event, RS_KEY(change), "applied")) { return RS_CHANGE_ADDED; }
    return (rs_change)index_of(rs_get_text(event, RS_KEY(change), ""), change_names, RS_COUNT(change_names));
}

static int32_t unit_in(const rs_board *board, const rs_value *event, const char *key)
{
    const rs_unit *unit = rs_board_unit(board, rs_get_text(event, key, NULL));
    return unit ? (int32_t)(unit - board->units) : RS_NO_UNIT;
}

/* The level that the cue is about to change. */
static int64_t level_before(const rs_cue *cue, const rs_board *board)
{
    const rs_unit *target = rs_board_unit(board, rs_get_text(cue->event, RS_KEY(target), NULL));
    if (!target) { return 0; }
    if (cue->type != RS_EVENT_GAUGE) { return cue->type == RS_EVENT_SHIELD ? target->shield : target->hp; }
    const rs_gauge *gauge = rs_unit_gauge(target, rs_get_text(cue->event, RS_KEY(gauge), ""));
    return gauge ? gauge->value : 0;
}

rs_cue rs_cue_fold(rs_board *board, const rs_value *event)
{
    rs_cue cue = {.event = event, .type = rs_event_type_of(event), .change = change_in(event)};
    cue.before = level_before(&cue, board);
    rs_board_apply(board, event);
    cue.actor = unit_in(board, event, RS_KEY(actor));
    cue.target = unit_in(board, event, cue.type == RS_EVENT_SPAWN ? "id" : "target");
    cue.turn = board->turn_number;
    return cue;
}
