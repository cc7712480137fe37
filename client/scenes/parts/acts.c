/* Reads an act off the track. */
#include "scenes/parts/acts.h"

#include "scenes/parts/icons.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"
#include "scenes/parts/weight.h"

static bool closes_an_act(const rs_cue *cue)
{
    return cue->type == RS_EVENT_ACTION || cue->type == RS_EVENT_TURN || cue->type == RS_EVENT_CLASH ||
           cue->type == RS_EVENT_ROUND || cue->type == RS_EVENT_PHASE;
}

bool rs_is_blow(const rs_cue *action, const rs_cue *cue)
{
    if (cue->actor != action->actor || cue->target == action->actor || cue->target == RS_NO_UNIT) { return false; }
    if (cue->type == RS_EVENT_DAMAGE) { return !rs_cue_lingers(cue); }
    return cue->type == RS_EVENT_MISS && !rs_cue_is_side_effect(cue);
}

const rs_cue *rs_opener_of(const rs_frame *frame, const rs_cue *cue)
{
    if (cue->type == RS_EVENT_ACTION) { return cue; }
    if (cue->actor == RS_NO_UNIT || !rs_is_blow(cue, cue)) { return NULL; }
    RS_EACH_BEFORE (earlier, frame, cue) {
        if (earlier->type == RS_EVENT_ACTION) { return earlier->actor == cue->actor ? earlier : NULL; }
        if (earlier->type == RS_EVENT_CLASH) { return NULL; }
        if (closes_an_act(earlier)) { break; }
    }
    return cue;
}

rs_act rs_act_of(const rs_frame *frame, const rs_cue *action)
{
    rs_act act = {.action = action};
    for (int ahead = 0; action && ahead <= RS_REACH; ahead++) {
        const rs_cue *cue = rs_cue_beside(frame, action, ahead);
        if (!cue || (ahead > 0 && (closes_an_act(cue) || action->type != RS_EVENT_ACTION))) { break; }
        act.end = cue + 1;
        if (!rs_is_blow(action, cue)) { continue; }
        if (!act.first) { act.first = cue; }
        act.last = cue;
        act.spread = act.spread || cue->target != act.first->target;
        if (rs_cue_index(frame, cue) < frame->moment.applied) {
            act.landed = cue;
        } else if (!act.coming) {
            act.coming = cue;
        }
    }
    return act;
}

rs_colour rs_act_colour(const rs_act *act, const rs_cue *blow, rs_colour otherwise)
{
    const rs_value *event = blow ? blow->event : NULL;
    rs_colour colour = rs_element_colour(rs_get_text(event, RS_KEY(element), rs_get_text(event, RS_KEY(kind), NULL)));
    if (!colour && act->action) {
        const rs_value *action = act->action->event;
        colour = rs_element_colour(rs_get_text(action, RS_KEY(element), rs_get_text(action, RS_KEY(name), NULL)));
    }
    return colour ? colour : otherwise;
}

float rs_blow_freeze(const rs_frame *frame, const rs_cue *blow)
{
    if (frame->reduced_motion || blow->type != RS_EVENT_DAMAGE || blow->slow > 0) { return 0; }
    return RS_FREEZE_TICKS * (0.25f + 2 * rs_blow_weight(frame->moment.board, blow));
}
