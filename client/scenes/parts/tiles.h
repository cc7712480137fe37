/* A unit's statuses and shields as a row of tiles, one for each name: its icon, an up or a down pip, its turns in a
 * white disc and its stacks in a gold tag. A tile pulses as it ticks, and shrinks away as the row closes over it. */
#ifndef RS_SCENES_TILES_H
#define RS_SCENES_TILES_H

#include "scenes/frame.h"
#include "scenes/parts/words.h"

enum { RS_SMALLEST_TILE = 27 }; /* a smaller one would be lost behind its badges */

/* Where a row goes. Tiles are as high as the box (40 beside a big plate, RS_SMALLEST_TILE at the least), and their
 * badges reach 7 outside it. Those that do not fit become "+N". Zero is no row. */
typedef struct {
    rs_rect box;
    rs_align align; /* RS_RIGHT runs from right to left */
} rs_tile_row;

/* Draws a unit's row and notes its hotspots. */
void rs_draw_tiles(const rs_frame *frame, int32_t unit, rs_tile_row row);

/* The middle of the tile that a `status` or `shield` cue is about. */
rs_point rs_tile_slot(const rs_frame *frame, const rs_cue *cue, rs_tile_row row);

/* What to call the status or shield of an event. */
rs_phrase rs_effect_title(const rs_value *event);

/* Whether a unit holds a status whose name or kind is `word`. */
bool rs_unit_holds(const rs_board *board, int32_t unit, const char *word);

#endif
