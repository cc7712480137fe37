/* What only the window shows of a talk: the keys, for the mouse too. */
#ifndef RS_SLIDES_CONTROLS_H
#define RS_SLIDES_CONTROLS_H

#include "hud/overlay.h"

/* Draws the bar of buttons for slide `index` of `count`. `battle` adds those that look into one. */
void rs_draw_slide_controls(const rs_overlay *overlay, size_t index, size_t count, bool battle);

/* Draws the sheet of keys. */
void rs_draw_slide_help(const rs_overlay *overlay);

#endif
