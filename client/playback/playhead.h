/* Where playback stands and how it moves. It knows ticks and nothing of what happens at them. */
#ifndef RS_PLAYBACK_PLAYHEAD_H
#define RS_PLAYBACK_PLAYHEAD_H

#include <stdbool.h>

#define RS_SLOWEST 0.25
#define RS_FASTEST 16.0
#define RS_FASTEST_WITH_SOUND 4.0 /* any faster, and the sounds would only clatter */

typedef struct {
    double tick;
    double speed;
    double stop; /* playback pauses on reaching this tick from before it: a fault, a difference. 0 for none */
    bool paused;
} rs_playhead;

/* The tick after `steps` more steps of the loop, which may be a fraction, on a track of that `length`. */
double rs_playhead_after(const rs_playhead *playhead, double steps, double length);

/* Takes one step of the loop. */
void rs_playhead_step(rs_playhead *playhead, double length);

/* Goes to `tick` and pauses. */
void rs_playhead_seek(rs_playhead *playhead, double tick);

/* Multiplies the speed, within its limits. */
void rs_playhead_scale_speed(rs_playhead *playhead, double factor);

#endif
