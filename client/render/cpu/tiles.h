/* The CPU back end. It remembers what each tile of a target shows, and paints only those that a list changes. */
#ifndef RS_RENDER_CPU_TILES_H
#define RS_RENDER_CPU_TILES_H

#include "render/cpu/painter.h"

typedef struct rs_tiles rs_tiles;

/* How much of the machine to use. It changes no pixel, and zero means all that there is. */
typedef struct {
    int threads;
    int vector_bits;
} rs_tiles_options;

rs_tiles *rs_tiles_new(rs_tiles_options options);
/* Accepts NULL. */
void rs_tiles_free(rs_tiles *tiles);
/* Makes `target` show the commands over `background`. Unless it is another target than last time, or rs_tiles_forget
 * was called, it must still hold what was painted then. */
void rs_tiles_paint(rs_tiles *tiles, const rs_command *commands, size_t count, rs_target target, uint32_t background);
/* The next painting is of every tile. */
void rs_tiles_forget(rs_tiles *tiles);
/* Boxes that together hold just the tiles of the last painting. */
const rs_box *rs_tiles_changed(const rs_tiles *tiles, size_t *count);

#endif
