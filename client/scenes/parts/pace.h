/* The common pace: a plain turn takes about two seconds, and bookkeeping a tick. */
#ifndef RS_SCENES_PACE_H
#define RS_SCENES_PACE_H

#include "playback/cue.h"

/* Stretches that the pace allows for and the parts act out, in ticks. */
enum {
    RS_TURN_TICKS = 14,    /* the ring grows and the plate lights */
    RS_WIND_UP_TICKS = 20, /* leaning back, or raising the weapon */
    RS_DASH_TICKS = 8,     /* up to the blow */
    RS_RETURN_TICKS = 16,
    RS_FREEZE_TICKS = 4, /* for a blow of middling weight */
    RS_RECOIL_TICKS = 18,
    RS_FINISH_TICKS = 42, /* by which a finishing blow slows time */
    RS_FILL_TICKS = 18,   /* a gauge moves */
    RS_FLIGHT_TICKS = 14, /* a status flies to its slot, at the end of its cue */
    RS_FADE_TICKS = 8     /* what stands in for a motion under reduced motion */
};

/* An rs_pace_fn. A scene's own pace calls it, and changes what it must. A cue that a scene gives a label needs a
 * length of 48 or more. */
rs_pace rs_common_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board);

/* Whether a `damage` comes from a status or some other `cause`, rather than from a blow. */
bool rs_cue_lingers(const rs_cue *cue);

/* Whether a `damage` was kept off its target, as by a shield. One on a target with no health left still lands. */
static inline bool rs_cue_is_stopped(const rs_cue *cue)
{
    return rs_get_int(cue->event, RS_KEY(applied), 1) == 0 && cue->before > 0;
}

/* Whether a `miss` names a `part` of a skill other than its attack, such as a status that it might have given. */
bool rs_cue_is_side_effect(const rs_cue *cue);

/* Whether a `status` or a `shield` brings a new instance. */
static inline bool rs_cue_brings(const rs_cue *cue)
{
    return cue->change == RS_CHANGE_ADDED || cue->change == RS_CHANGE_REPLACED;
}

/* Whether a `gauge` is a gift or a theft worth a number, rather than a cost or regeneration. */
bool rs_cue_is_windfall(const rs_cue *cue);

#endif
