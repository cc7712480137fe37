/* The buttons that every screen has, for a mouse or a finger: back, sound and full screen. */
#ifndef RS_HUD_TOOLBAR_H
#define RS_HUD_TOOLBAR_H

#include "hud/overlay.h"

enum { RS_VOLUME_STEPS = 5 };

/* Draws them in a footer, ending at `right`, and returns the x at which they begin. */
float rs_draw_toolbar(const rs_overlay *overlay, rs_point right);

/* Draws them in a corner, after a screen's own `hints`, unless the frame has them already. */
void rs_float_toolbar(const rs_overlay *overlay, const rs_hint *hints);

#endif
