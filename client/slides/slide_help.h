/* The presenter's help. */
#ifndef RS_SLIDES_SLIDE_HELP_H
#define RS_SLIDES_SLIDE_HELP_H

#include "hud/overlay.h"

/* Draws the sheet of keys. */
void rs_draw_slide_help(const rs_overlay *overlay);

#endif
