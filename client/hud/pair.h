/* What stands round the two scenes of a diff: their names above, and how they differ below. */
#ifndef RS_HUD_PAIR_H
#define RS_HUD_PAIR_H

#include "hud/mismatch.h"

/* Where battle `which` (0 for A) is shown, when the two share `width`. */
rs_rect rs_pair_box(const rs_hud *hud, size_t which, float width);

/* The tick at which that battle is shown. Up to the stop, neither runs past its own event that differs. */
double rs_pair_tick(const rs_hud *hud, size_t which);

/* Where two set-ups differ, in a few words. */
rs_phrase rs_difference_place(const rs_difference *difference);

/* Draws all but the scenes. `mismatch` is NULL unless playback has stopped where they part. */
void rs_draw_pair(const rs_overlay *overlay, const rs_mismatch *mismatch, float width);

#endif
