/* Where things stand in a match: the table in the middle, side 0 below it and to its left, side 1 above and right. */
#ifndef RS_SCENES_COLUMN_LAYOUT_H
#define RS_SCENES_COLUMN_LAYOUT_H

#include "scenes/scene.h"

enum { RS_PHALANX_COLUMNS = 4 };

/* The two rows of a side. */
typedef enum { RS_ROW_FRONT, RS_ROW_BACK, RS_ROW_COUNT } rs_phalanx_row;

/* A side's share of the room beside the table. */
typedef struct {
    rs_rect plate, figure, hand;
    rs_rect menu;           /* in place of the figure, so that the foe stays in sight */
    rs_point deck, discard; /* the middles of the piles */
    float rail_x;           /* of the rail of an attack on this side */
} rs_wing;

/* One frame's measures. */
typedef struct {
    rs_rect mat;
    float card_width, hand_width, pile_width; /* of a card in each place */
    float rail_reach;
    rs_wing wings[RS_SIDES];
} rs_phalanx_layout;

/* The layout for a frame's size. */
rs_phalanx_layout rs_phalanx_layout_of(const rs_frame *frame);

/* The middle of a slot. */
rs_point rs_phalanx_slot(const rs_phalanx_layout *layout, int side, rs_phalanx_row row, int column);

/* Draws the cloth that cards lie on, shading from `first` at the top (or, if `across`, the left) to `last`. */
void rs_column_draw_mat(rs_canvas *canvas, rs_rect mat, bool across, rs_colour first, rs_colour last);

#endif
