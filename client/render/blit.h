/* Drawing an image into the frame, at any angle and scale. */
#ifndef RS_RENDER_BLIT_H
#define RS_RENDER_BLIT_H

#include "render/state.h"

/* What happens to an image's colours on the way, in this order. */
typedef struct {
    float grey, flash;
    rs_colour tint; /* multiplies; RS_WHITE changes nothing */
} rs_filter;

/* Draws `image`, which may be NULL, through `matrix`, which leads to pixels. The view's clip and opacity apply.
 * It is read later, so it must stay alive until the next frame begins, as all in the cache does. */
void rs_blit(rs_canvas *canvas, const rs_image *image, rs_matrix matrix, rs_filter filter);
/* The matrix that copies an image pixel for pixel, with its origin as near `at` as that allows. */
rs_matrix rs_blit_snapped(const rs_canvas *canvas, rs_point at);
/* The matrix that shows an image of `density` pixels a unit with its origin exactly on `at`. */
rs_matrix rs_blit_smooth(const rs_canvas *canvas, rs_point at, float density);
/* Snapped if the view shows `density` pixels a unit and is upright, and otherwise smooth. */
rs_matrix rs_blit_nearest(const rs_canvas *canvas, rs_point at, float density);
/* The density at which to rasterise what will be turned or scaled and shown at `density`. It is a little higher, so
 * that filtering does not blur, and one of few values, so that zooming does not rasterise every frame. */
float rs_blit_density(float density);

#endif
