/* Painting one tile from its share of the draw list. There is a painter for each width of vector, all built from
 * painter.inc, and all give the same pixels. */
#ifndef RS_RENDER_CPU_PAINTER_H
#define RS_RENDER_CPU_PAINTER_H

#include "render/list.h"

enum { RS_TILE_WIDTH = 128, RS_TILE_HEIGHT = 16 }; /* wide, since memory is quickest read along a row */

/* Pixels to paint on, which are another's. */
typedef struct {
    uint32_t *pixels;
    rs_box box;
    size_t stride; /* pixels from one row to the next */
} rs_target;

/* A command, or one piece of a shape, on a tile's chain. */
typedef struct {
    const rs_command *command;
    const rs_piece *piece;
    int32_t next; /* an index, or -1 */
} rs_step;

typedef struct {
    const rs_target *target;
    rs_box box;
    const rs_step *steps;
    int32_t first;
    bool covered;        /* the first step hides all beneath it */
    uint32_t background; /* which is this */
} rs_tile_job;

typedef void rs_painter(const rs_tile_job *job);

/* By the bits in their vectors. The wider ones are only that on x86, where the processor must be asked first. */
rs_painter rs_paint_128, rs_paint_256, rs_paint_512;

#endif
