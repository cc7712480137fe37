/* The picture of a single attack: one column laid on its side, left to right, with its totals under it. */
#ifndef RS_SCENES_COLUMN_SINGLE_H
#define RS_SCENES_COLUMN_SINGLE_H

#include "scenes/scene.h"

/* The places for cards, in the order of the attack. */
typedef enum { RS_SINGLE_ATTACKER, RS_SINGLE_FRONT, RS_SINGLE_BACK, RS_SINGLE_SLOTS } rs_single_slot;

/* Each slot's key in a scenario, which is also its unit's id. */
extern const char *const rs_single_slot_names[RS_SINGLE_SLOTS];

/* Where things stand. The calculator puts its controls over `mode` and `desk`. */
typedef struct {
    rs_rect mat, mode, totals, desk, plate, figure;
    rs_rect slots[RS_SINGLE_SLOTS];
} rs_single_layout;

/* The layout for a frame's size. */
rs_single_layout rs_single_layout_of(const rs_frame *frame);

/* Draws a single attack. */
void rs_column_draw_single(const rs_frame *frame);

#endif
