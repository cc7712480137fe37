/* How far a recorded battle has drifted from the right one. One hit that is too hard leaves every later health of its
 * target too low, and those are not further faults. */
#ifndef RS_REPLAY_DRIFT_H
#define RS_REPLAY_DRIFT_H

#include "ringside/event.h"

enum { RS_MAX_DRIFTS = 64 }; /* a further one pushes out the oldest */

/* Zero is no drift. */
typedef struct {
    struct rs_drift_entry {
        char unit[64], pool[64]; /* an id, and "hp", "shield", a gauge or a status */
        int64_t offset;          /* recorded less right */
        bool unknown;            /* an event about it was missing or extra, so any offset may follow */
        bool carried;            /* a later event has borne it out, so it was no slip of the pen */
    } entries[RS_MAX_DRIFTS];
    size_t count;
} rs_drift;

/* Whether the event changes a level: health, a gauge or a shield. */
bool rs_changes_level(const rs_value *event);

/* Takes two accounts of one event. Returns `recorded` with the right values in place of those that earlier drift
 * explains, in `arena`, and notes the drift that the event leaves. */
const rs_value *rs_drift_discount(rs_drift *drift, const rs_value *recorded, const rs_value *expected, rs_arena *arena);

/* Notes that this event was missing or extra. */
void rs_drift_unsettle(rs_drift *drift, const rs_value *event);

/* Whether the event is the fall of a unit whose health has drifted, or is about a status that was missing or extra. */
bool rs_drift_explains(const rs_drift *drift, const rs_value *event);

/* Whether the recorded battle is known to stand otherwise than the right one. */
bool rs_drift_is_carried(const rs_drift *drift);

#endif
