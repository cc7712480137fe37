/* Who plays whom: a figure, a tint and a name for every unit, whether or not its `spawn` names any. */
#ifndef RS_SCENES_APPEARANCE_H
#define RS_SCENES_APPEARANCE_H

#include "scenes/frame.h"
#include "scenes/parts/words.h"

/* How a unit looks. */
typedef struct {
    const char *figure;
    rs_colour tint; /* 0 keeps the figure's own */
} rs_appearance;

/* The stock figure that suits a unit's `look`, name, side and rank. It also tells how the unit fights. */
const char *rs_stock_figure_of(const rs_board *board, int32_t index);

/* A unit's `look`, or else a figure that suits its name, side and rank; tinted by its element, and apart from twins. */
rs_appearance rs_appearance_of(rs_canvas *canvas, const rs_board *board, int32_t unit);

/* What to call a unit: its name, or its id where the fonts lack its letters, with a letter after it among namesakes.
 * Empty for RS_NO_UNIT. */
rs_phrase rs_display_name(rs_canvas *canvas, const rs_board *board, int32_t unit);

/* A unit's portrait, round or six-sided by its side, and grey under a cross once it is down. A `ring` of 0 means its
 * side's colour. */
void rs_draw_face(const rs_frame *frame, int32_t unit, rs_rect box, rs_colour ring);

/* The small cross in a white disc that marks the fallen. */
void rs_draw_cross(rs_canvas *canvas, rs_point centre, float opacity);

#endif
