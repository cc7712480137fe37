/* The help sheet: every key, the mouse, and what the scene's signs mean. */
#ifndef RS_HUD_HELP_H
#define RS_HUD_HELP_H

#include "hud/overlay.h"

/* Dims the whole layout and draws the sheet over it. A click beside the sheet closes it. */
void rs_draw_help(const rs_overlay *overlay);

/* For a screen's own help: draws an empty sheet, and returns the top left of its three columns, which are 372 apart. */
rs_point rs_draw_help_sheet(const rs_overlay *overlay, const char *title, float height);

/* Draws a heading in a column, and returns where the first line under it goes. */
rs_point rs_draw_help_heading(rs_canvas *canvas, rs_point at, const char *words);

#endif
