/* How hard a blow looks and sounds follows its share of the target's health. */
#ifndef RS_SCENES_WEIGHT_H
#define RS_SCENES_WEIGHT_H

#include "playback/cue.h"

/* The share of its target's full health that a `damage` deals past any shield, or that a `heal` gives, from 0 to 1.
 * 0 for any other cue. `board` is any that has the target, such as the track's last. */
float rs_blow_share(const rs_board *board, const rs_cue *cue);

/* The same as it is felt: 0 for a scratch, about a half for a seventh of the target's health, and 1 from a half up. A
 * critical hit feels heavier. */
float rs_blow_weight(const rs_board *board, const rs_cue *cue);

/* Whether a cue is the `damage` that fells a boss or the last of a side. `board` stands just after it. */
bool rs_blow_finishes(const rs_board *board, const rs_cue *cue);

#endif
