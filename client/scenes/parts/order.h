/* A turn order, as a row of portraits. */
#ifndef RS_SCENES_ORDER_H
#define RS_SCENES_ORDER_H

#include "scenes/frame.h"

/* The word under a portrait, or NULL to keep the usual one: done, NOW or next. */
typedef const char *(*rs_order_word_fn)(const rs_frame *frame, int32_t unit);

/* One row. With a box 70 or more high, there are words under the portraits. */
typedef struct {
    rs_rect box;
    const rs_value *ids;   /* a list of units' ids, such as a round's `order` */
    int32_t now;           /* the position that acts, or -1 before the first */
    rs_order_word_fn word; /* may be NULL */
} rs_order;

/* The position of a unit in a list of ids, or -1. */
int32_t rs_order_position(const rs_board *board, const rs_value *ids, int32_t unit);

/* Draws as much of the order as fits, keeping `now` in sight, and "+N" for the rest. It draws no panel. */
void rs_draw_order(const rs_frame *frame, const rs_order *order);

#endif
