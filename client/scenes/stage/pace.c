/* A brisk pace. A turn does not wait for the last one's numbers to fade, so whatever closes a turn holds the floor
 * until the figures are at rest, and a paused turn still shows what it did. */
#include "scenes/stage/stage.h"

enum { REST_TICKS = 48, MOST_TARGETS = 64 };

/* Whether a `down` is still to come for one of this turn's targets. */
static bool someone_is_falling(const rs_board *board)
{
    const rs_value *targets = rs_get(board->action, RS_KEY(targets));
    for (size_t i = 0; i < rs_size(targets) && i < MOST_TARGETS; i++) {
        const rs_unit *unit = rs_board_unit(board, rs_as_text(rs_at(targets, i), NULL));
        if (unit && unit->hp <= 0 && !unit->down) { return true; }
    }
    return false;
}

/* Whether this turn's skill goes on to try a buff, going by the scenario. */
static bool buffs_follow(const rs_board *board)
{
    const rs_value *skills = rs_get(rs_get(board->start, RS_KEY(scenario)), RS_KEY(skills));
    for (size_t i = 0; i < rs_size(skills) && i < RS_REACH; i++) {
        const rs_value *skill = rs_at(skills, i);
        if (rs_has_text(board->action, RS_KEY(skill), rs_decimal(rs_get_number(skill, RS_KEY(id), 0)).text)) {
            return rs_size(rs_get(skill, RS_KEY(buffs))) > 0;
        }
    }
    return false;
}

static rs_pace blow_pace(const rs_cue *cue, const rs_board *board)
{
    const rs_value *targets = rs_get(board->action, RS_KEY(targets));
    const char *last_target = rs_as_text(rs_at(targets, rs_size(targets) - 1), NULL);
    if (last_target && !rs_has_text(cue->event, RS_KEY(target), last_target)) {
        return (rs_pace){.hold = 3, .length = 84};
    }
    if (rs_get_int(cue->event, RS_KEY(hit), 1) < rs_get_int(cue->event, RS_KEY(hits), 1)) {
        return (rs_pace){.hold = 11, .length = 100};
    }
    const int32_t relish = rs_get_flag(cue->event, RS_KEY(crit)) ? 10 : 0;
    if (someone_is_falling(board) || buffs_follow(board)) {
        return (rs_pace){.hold = 12 + relish, .length = 84 + relish};
    }
    return (rs_pace){.hold = REST_TICKS + relish, .length = 74 + relish};
}

/* Whether a blow is on a wave that is not the last. */
static bool waves_remain(const rs_cue *cue, const rs_board *board)
{
    const rs_unit *target = rs_unit_at(board, cue->target);
    return target && target->side == 1 &&
           rs_get_int(board->phase, RS_KEY(wave), 0) < rs_get_int(board->phase, RS_KEY(waves), 0);
}

rs_pace rs_stage_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    rs_pace pace = rs_common_pace(cue, previous, board);
    const bool boss = rs_get_flag(board->phase, RS_KEY(boss));
    switch (cue->type) {
    case RS_EVENT_PHASE:
        return (rs_pace){.hold = boss ? 66 : 46,
                         .length = boss ? 72 : 54,
                         .settles = true,
                         .marked = rs_get(cue->event, RS_KEY(wave)),
                         .mark = RS_MARK_WAVE};
    case RS_EVENT_SPAWN: return boss ? (rs_pace){.hold = pace.hold, .length = 76} : pace;
    case RS_EVENT_TURN:
        return (rs_pace){.hold = 20, .length = 24, .settles = previous && previous->type == RS_EVENT_SPAWN};
    case RS_EVENT_ACTION:
        if (rs_get_text(cue->event, RS_KEY(slot), NULL)) { pace.hold += RS_STAGE_PROC_TICKS; }
        return pace;
    case RS_EVENT_DAMAGE:
    case RS_EVENT_MISS: {
        rs_pace blow = blow_pace(cue, board);
        blow.slow = boss || !waves_remain(cue, board) ? pace.slow : 0;
        return blow;
    }
    case RS_EVENT_HEAL: return (rs_pace){.hold = REST_TICKS, .length = 74};
    case RS_EVENT_DOWN: return (rs_pace){.hold = someone_is_falling(board) ? 3 : REST_TICKS, .length = 56};
    case RS_EVENT_STATUS:
        if (cue->change == RS_CHANGE_EXPIRED) { pace.hold = pace.length; }
        if (!rs_cue_brings(cue) && cue->change != RS_CHANGE_REJECTED) { return pace; }
        if (someone_is_falling(board)) { return (rs_pace){.hold = 2, .length = 48}; }
        return (rs_pace){.hold = previous && previous->type == RS_EVENT_STATUS ? 16 : 36, .length = 64};
    default: return pace;
    }
}
