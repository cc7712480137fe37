/* The shape is drawn on a stencil of the same size, whose opacity then multiplies the image. */
#include "render/mask.h"

#include "render/pixel.h"

#include <stdlib.h>

static rs_image *begin_stencil(rs_canvas *canvas, const rs_image *image)
{
    rs_image *stencil = image ? rs_image_new(image->box) : NULL;
    if (stencil && rs_push_target(canvas, stencil, rs_matrix_zoom(RS_POINT(0, 0), 1))) { return stencil; }
    free(stencil);
    return NULL;
}

static void apply_stencil(rs_canvas *canvas, rs_image *image, rs_image *stencil)
{
    rs_pop(canvas);
    for (int i = 0, count = image->width * image->height; i < count; i++) {
        image->pixels[i] = rs_pixel_scale(image->pixels[i], (stencil->pixels[i] >> 24) + 1);
    }
    image->opaque = false;
    free(stencil);
}

void rs_mask_rounded(rs_canvas *canvas, rs_image *image, rs_rect rect, float radius)
{
    rs_image *stencil = begin_stencil(canvas, image);
    if (!stencil) { return; }
    rs_fill_rect(canvas, rect, radius, RS_WHITE);
    apply_stencil(canvas, image, stencil);
}

void rs_mask_hexagon(rs_canvas *canvas, rs_image *image, rs_point centre, float radius)
{
    rs_image *stencil = begin_stencil(canvas, image);
    if (!stencil) { return; }
    rs_fill_regular(canvas, centre, radius, 6, -90, RS_WHITE);
    apply_stencil(canvas, image, stencil);
}
