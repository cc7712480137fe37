/* Cutting an image to a shape, with a smooth edge. Shapes are in the image's own pixels. */
#ifndef RS_RENDER_MASK_H
#define RS_RENDER_MASK_H

#include "render/state.h"

/* Clears all of `image`, which may be NULL, that lies outside a rounded rectangle. */
void rs_mask_rounded(rs_canvas *canvas, rs_image *image, rs_rect rect, float radius);
/* The same for a hexagon with a corner at the top. */
void rs_mask_hexagon(rs_canvas *canvas, rs_image *image, rs_point centre, float radius);

#endif
