/* An act is an `action` together with the blows that follow it. Looking ahead on the track tells an attack from a heal
 * or a buff, and lets the attacker arrive on the very tick of its blow, whatever the pace. */
#ifndef RS_SCENES_ACTS_H
#define RS_SCENES_ACTS_H

#include "scenes/frame.h"

/* One act, seen from the playhead. A blow is a `damage` or a `miss` that the actor deals to another. */
typedef struct {
    const rs_cue *action;       /* or a blow that no action announced; NULL if there is no act */
    const rs_cue *end;          /* one past its last cue */
    const rs_cue *first, *last; /* its blows; NULL if it has none */
    const rs_cue *landed;       /* its latest blow to have started, or NULL */
    const rs_cue *coming;       /* its next blow, or NULL */
    bool spread;                /* it strikes more than one unit */
} rs_act;

/* The cue that opens the act of an `action` or a blow, which is the blow itself in a turn that has had no action. NULL
 * for any other cue, and for a blow that is no part of its turn's action. */
const rs_cue *rs_opener_of(const rs_frame *frame, const rs_cue *cue);

/* The act that a cue opens. Accepts NULL. */
rs_act rs_act_of(const rs_frame *frame, const rs_cue *action);

/* Whether a cue is a blow of that `action`, given that it lies between the act's first and last. */
bool rs_is_blow(const rs_cue *action, const rs_cue *cue);

/* The colour of a blow or an action by its element, or `otherwise`. */
rs_colour rs_act_colour(const rs_act *act, const rs_cue *blow, rs_colour otherwise);

/* For how many ticks a blow freezes both parties. */
float rs_blow_freeze(const rs_frame *frame, const rs_cue *blow);

#endif
