/* What a battle sounds like: a sound for each cue, placed and weighed, over the bed of its backdrop. */
#ifndef RS_SCENES_SOUNDTRACK_H
#define RS_SCENES_SOUNDTRACK_H

#include "audio/mixer.h"
#include "playback/cue_track.h"

/* What is heard on the way from the tick `from` to the moment, by one who plays `viewer` or by RS_NOBODY. With no way
 * between them it is the bed alone. A theme's sounds are read into `clips`, unless that is NULL. */
rs_soundscape rs_soundtrack_step(const rs_moment *moment, double from, int viewer, rs_clips *clips);

#endif
