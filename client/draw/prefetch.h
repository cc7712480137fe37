/* Rasterising a figure takes longer than a frame, so it is done ahead, a little at a time. In a prefetch a frame that
 * is still to come is drawn as usual, but no pixel changes: only the art that it needs is made, while time lasts. */
#ifndef RS_DRAW_PREFETCH_H
#define RS_DRAW_PREFETCH_H

#include "draw/canvas.h"

/* Starts a prefetch, in which no piece of art is begun after `seconds`. */
void rs_prefetch_begin(rs_canvas *canvas, double seconds);
/* Whether one is under way. */
bool rs_prefetching(const rs_canvas *canvas);
/* Whether another thread is still making art for an earlier one. Until it is done, a prefetch would get no further. */
bool rs_prefetch_busy(const rs_canvas *canvas);
/* Ends it. Returns whether all the art that was drawn in it is now ready. */
bool rs_prefetch_end(rs_canvas *canvas);

#endif
