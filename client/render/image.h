/* Images of premultiplied pixels. Each is one block, released with free(). Whatever makes one may return NULL, and
 * whatever consumes one accepts NULL. */
#ifndef RS_RENDER_IMAGE_H
#define RS_RENDER_IMAGE_H

#include "draw/geometry.h"

#include <stddef.h>

struct SDL_Surface;

/* Whole pixels, from (left, top) up to but not including (right, bottom). */
typedef struct {
    int left, top, right, bottom;
} rs_box;

enum { RS_IMAGE_BANDS = 32 };

/* An image knows where it stands, so cropping it moves nothing. It must not change once it has been drawn. */
typedef struct {
    uint64_t id; /* no other image has had it */
    rs_box box;
    rs_box slant; /* bounds on x + y and on x - y of what is visible, so that clear corners cost nothing */
    int width, height;
    bool opaque;
    struct {
        int16_t left, right;
    } clear[RS_IMAGE_BANDS]; /* columns at each end of each band of rows */
    uint32_t pixels[];       /* and then two rows and two vectors to spare, for the painter to read */
} rs_image;

/* The pixels that `rect` touches. */
rs_box rs_box_covering(rs_rect rect);
/* The same area as a rectangle. */
rs_rect rs_box_rect(rs_box box);

/* Whether a box holds no pixels. */
static inline bool rs_box_empty(rs_box box)
{
    return box.right <= box.left || box.bottom <= box.top;
}

/* What two boxes share. */
static inline rs_box rs_box_meet(rs_box a, rs_box b)
{
    return (rs_box){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                    a.right < b.right ? a.right : b.right, a.bottom < b.bottom ? a.bottom : b.bottom};
}

/* The smallest box that holds both. */
static inline rs_box rs_box_join(rs_box a, rs_box b)
{
    if (rs_box_empty(a) || rs_box_empty(b)) { return rs_box_empty(a) ? b : a; }
    return (rs_box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                    a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

/* The image's `slant`, counted from its own corner, and as far as a smooth sample can reach. */
static inline rs_box rs_image_reach(const rs_image *image)
{
    const int sum = image->box.left + image->box.top, difference = image->box.left - image->box.top, blur = 2;
    return (rs_box){image->slant.left - sum - blur, image->slant.top - difference - blur,
                    image->slant.right - sum + blur, image->slant.bottom - difference + blur};
}

/* The index in image->pixels of a place within image->box. */
static inline size_t rs_image_index(const rs_image *image, int x, int y)
{
    return (size_t)(y - image->box.top) * (size_t)image->width + (size_t)(x - image->box.left);
}

/* The part of a box, counted from the image's own corner, that lies between the clear ends of its rows. */
rs_box rs_image_narrow(const rs_image *image, rs_box box);
/* A clear image. NULL if the box is empty or absurdly large. */
rs_image *rs_image_new(rs_box box);
/* The size of the block; 0 for NULL. */
size_t rs_image_bytes(const rs_image *image);
/* Consumes a surface, and gives its pixels with their corner at (left, top). */
rs_image *rs_image_from_surface(struct SDL_Surface *surface, int left, int top);
/* Consumes an image, and gives what is visible in it with a clear margin, which keeps its edges smooth as it turns. */
rs_image *rs_image_trim(rs_image *image, int margin);
/* Consumes an image, and gives it scaled about the origin and moved by `offset`, averaging the area under each pixel.
 */
rs_image *rs_image_shrink(rs_image *image, float scale, rs_point offset);
/* Lays `top` over `under`, each where it stands. */
void rs_image_overlay(rs_image *under, const rs_image *top);

#endif
