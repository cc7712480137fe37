/* How long each kind of cue holds the floor, and what it sounds like. Holds are short and lengths long, so that the
 * effects of one action overlap; a `turn` then waits for them all, which makes every turn end on a calm picture. */
#include "scenes/parts/pace.h"

#include "draw/skills/recipes.h"
#include "scenes/parts/skill_choice.h"
#include "scenes/parts/weight.h"

static rs_pace paced(int32_t hold, int32_t length)
{
    return (rs_pace){.hold = hold, .length = length};
}

static rs_pace settled(int32_t hold, int32_t length)
{
    return (rs_pace){.hold = hold, .length = length, .settles = true};
}

bool rs_cue_lingers(const rs_cue *cue)
{
    return rs_has_text(cue->event, RS_KEY(kind), "dot") || rs_has_text(cue->event, RS_KEY(kind), "status") ||
           rs_get(cue->event, RS_KEY(cause));
}

bool rs_cue_is_side_effect(const rs_cue *cue)
{
    return rs_get(cue->event, RS_KEY(part)) && !rs_has_text(cue->event, RS_KEY(part), "attack");
}

bool rs_cue_is_windfall(const rs_cue *cue)
{
    const rs_value *event = cue->event;
    if (rs_get_flag(event, RS_KEY(regen))) { return false; }
    const int64_t applied = rs_get_int(event, RS_KEY(applied), 0);
    return rs_get(event, RS_KEY(cause)) ? applied != 0 && rs_has_text(event, RS_KEY(cause), "effect") : applied > 0;
}

static rs_pace blow_pace(const rs_cue *cue, const rs_cue *previous)
{
    if (rs_cue_lingers(cue)) { return paced(14, 52); }
    const bool follows = previous && (previous->type == RS_EVENT_DAMAGE || previous->type == RS_EVENT_MISS);
    if (rs_get_flag(cue->event, RS_KEY(crit))) { return paced(follows ? 14 : 22, 90); }
    return paced(follows ? 9 : 14, rs_get_int(cue->event, RS_KEY(absorbed), 0) > 0 ? 80 : 66);
}

/* A spell winds up for longer than a sword does. */
static rs_pace action_pace(const rs_cue *cue, const rs_board *board)
{
    const int32_t lead = rs_recipe_lead(rs_recipe_of(rs_skill_fx_foreseen(board, cue)));
    return rs_get_flag(cue->event, RS_KEY(passive)) ? paced(22, 56) : paced(lead, lead + 32);
}

static rs_pace heal_pace(const rs_cue *cue)
{
    if (!rs_get_flag(cue->event, RS_KEY(regen))) { return paced(14, 64); }
    return rs_get_int(cue->event, RS_KEY(applied), 1) == 0 ? paced(1, 1) : paced(6, 48);
}

static rs_pace effect_pace(const rs_cue *cue, const rs_cue *previous)
{
    const bool follows = previous && previous->type == cue->type && previous->change == cue->change;
    switch (cue->change) {
    case RS_CHANGE_ADDED:
    case RS_CHANGE_REPLACED: return paced(follows ? 8 : 14, 56);
    case RS_CHANGE_REJECTED: return paced(8, 48);
    case RS_CHANGE_ABSORBED: return paced(1, 20);
    case RS_CHANGE_BROKEN: return paced(1, 48);
    case RS_CHANGE_REMOVED: return paced(4, 48);
    case RS_CHANGE_EXPIRED: return paced(2, 14);
    default: return paced(1, 10);
    }
}

static rs_pace gauge_pace(const rs_cue *cue)
{
    return rs_cue_is_windfall(cue) ? paced(8, 48) : paced(1, RS_FILL_TICKS + 6);
}

static rs_pace pace_alone(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    enum { CROWD = 24 }; /* further units come on all at once */
    switch (cue->type) {
    case RS_EVENT_START: return paced(84, 96);
    case RS_EVENT_SPAWN: return paced(board->unit_count > CROWD ? 1 : 6, 28);
    case RS_EVENT_ROUND: return settled(30, 44);
    case RS_EVENT_TURN: return rs_get_flag(cue->event, RS_KEY(skipped)) ? settled(48, 72) : settled(RS_TURN_TICKS, 20);
    case RS_EVENT_BRANCH:
    case RS_EVENT_ENCOUNTER: return settled(56, 70);
    case RS_EVENT_ACTION: return action_pace(cue, board);
    case RS_EVENT_BLOCKED: return paced(36, 64);
    case RS_EVENT_MISS:
    case RS_EVENT_DAMAGE: return blow_pace(cue, previous);
    case RS_EVENT_HEAL: return heal_pace(cue);
    case RS_EVENT_GAUGE: return gauge_pace(cue);
    case RS_EVENT_SHIELD:
    case RS_EVENT_STATUS: return effect_pace(cue, previous);
    case RS_EVENT_CARD: return paced(4, 18);
    case RS_EVENT_DOWN: return paced(12, 56);
    case RS_EVENT_DROP: return paced(16, 64);
    case RS_EVENT_COMMIT:
    case RS_EVENT_REVEAL:
    case RS_EVENT_CLASH: return settled(36, 48);
    case RS_EVENT_END: return settled(120, 120);
    default: return paced(1, 1);
    }
}

rs_pace rs_common_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    rs_pace pace = pace_alone(cue, previous, board);
    if (previous && previous->type == RS_EVENT_SPAWN && cue->type != RS_EVENT_SPAWN) { pace.settles = true; }
    if (rs_blow_finishes(board, cue)) { pace.slow = RS_FINISH_TICKS; }
    return pace;
}
