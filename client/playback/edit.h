/* An edit lays stretches of a track end to end, in seconds. It is all that stands between a clock and a playhead, in
 * a video and on a slide alike. */
#ifndef RS_PLAYBACK_EDIT_H
#define RS_PLAYBACK_EDIT_H

#include "playback/cue_track.h"
#include "playback/playhead.h"

/* One stretch. It is a hold if its two ticks are the same. */
typedef struct {
    double start, seconds;
    double first, last; /* ticks */
    bool cut;           /* it does not go on from where the one before ended */
} rs_take;

/* Zero is empty. Its ticks never fall. */
typedef struct {
    rs_take *takes;
    size_t count, capacity;
} rs_edit;

/* Appends a take that plays, or nothing if the stretch is empty. */
void rs_edit_play(rs_edit *edit, double first, double last, double speed);

/* Appends a take that stands still. */
void rs_edit_hold(rs_edit *edit, double tick, double seconds);

/* Appends the rest from `first` to `last`, at the playhead's speed. It lingers on the playhead's stop, if it meets it,
 * and at its end: longer where that is the end of a track of that `length`. */
void rs_edit_play_out(rs_edit *edit, double first, double last, const rs_playhead *playhead, double length);

/* Releases the memory and leaves an empty edit. */
void rs_edit_free(rs_edit *edit);

/* How long it lasts. */
double rs_edit_seconds(const rs_edit *edit);

/* The take that is on at that time, in an edit that has any; the first before it, and the last after it. */
const rs_take *rs_edit_take_at(const rs_edit *edit, double seconds);

/* The tick that a take shows at that time of the edit, held within the take. */
double rs_take_tick(const rs_take *take, double seconds);

/* When the edit first reaches `tick`, or else its length. */
double rs_edit_time(const rs_edit *edit, double tick);

#endif
