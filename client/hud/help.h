/* The help sheet: every key, the mouse, and what the scene's signs mean. */
#ifndef RS_HUD_HELP_H
#define RS_HUD_HELP_H

#include "hud/overlay.h"

/* Dims the whole layout and draws the sheet over it. A click beside the sheet closes it. */
void rs_draw_help(const rs_overlay *overlay);

#endif
