/* The calculator's own help: what the suits and the modes do, and its keys. */
#ifndef RS_SCENES_COLUMN_CALCULATOR_HELP_H
#define RS_SCENES_COLUMN_CALCULATOR_HELP_H

#include "hud/overlay.h"

/* Draws the sheet over the whole layout. It serves as a hud's `own_help`. */
void rs_draw_calculator_help(const rs_overlay *overlay);

#endif
