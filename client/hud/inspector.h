/* The inspector: why a number was what it was, how a unit stands, and the event behind either. */
#ifndef RS_HUD_INSPECTOR_H
#define RS_HUD_INSPECTOR_H

#include "hud/mismatch.h"

/* The cue that the inspector shows at `moment`, or NULL if it shows a unit or nothing. */
const rs_cue *rs_inspected_cue(const rs_hud *hud, const rs_moment *moment);

/* Draws the panel. `frame` is that of the chosen show's scene, and `mismatch` is NULL unless playback has stopped at
 * one. The panel's hotspot has, as its index, the number of lines that it can scroll. */
void rs_draw_inspector(const rs_overlay *overlay, const rs_frame *frame, const rs_mismatch *mismatch, rs_rect box);

#endif
