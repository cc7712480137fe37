/* What all cards have in common, whatever is on their faces: a back, a pile and an empty place. */
#ifndef RS_SCENES_CARD_BACKS_H
#define RS_SCENES_CARD_BACKS_H

#include "draw/draw.h"

/* The radius of the corners of a card that fills `box`. */
float rs_card_corner(rs_rect box);

/* Draws a card's back in its side's colour. The seal is round for side 0 and six-sided for side 1, as portraits are. */
void rs_draw_card_back(rs_canvas *canvas, rs_rect box, int32_t side);

/* Draws the edges of up to three cards, the lowest in `box`, and returns the box for the card on top of them. */
rs_rect rs_draw_card_pile(rs_canvas *canvas, rs_rect box, int64_t layers);

/* Draws the outline of a place that has no card. */
void rs_draw_card_place(rs_canvas *canvas, rs_rect box, rs_colour colour);

#endif
