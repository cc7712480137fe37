/* How much of each pixel an outline covers, as a few boxes: flat ones where the share is the same throughout, and
 * masks along the edges. So a shape costs its perimeter, and both back ends draw the very same edge. */
#ifndef RS_RENDER_COVERAGE_H
#define RS_RENDER_COVERAGE_H

#include "render/image.h"

enum {
    RS_SUBPIXELS = 256,   /* to a pixel, in an outline's corners */
    RS_BAND = 8,          /* rows; no mask is taller */
    RS_SHEET_WIDTH = 248, /* at most */
    RS_END_OF_CONTOUR = INT32_MIN
};

/* A corner of an outline. An `x` of RS_END_OF_CONTOUR closes the contour, and the last one must be closed too. */
typedef struct {
    int32_t x, y;
} rs_corner;

/* One box of a shape. No two overlap. */
typedef struct {
    int16_t x, y, width, height;
    uint8_t level; /* of a flat piece, with 255 for all; 0 for a mask */
    uint8_t sheet_x;
    int32_t sheet_y; /* where a mask's levels are */
} rs_piece;

/* One block, released with free(). */
typedef struct {
    uint64_t id;          /* the same for the same outline */
    const uint8_t *sheet; /* the levels of all the masks, packed; a vector may be read at any of them */
    int sheet_width, sheet_height;
    size_t bytes, count;
    rs_piece pieces[];
} rs_coverage;

typedef struct rs_rasteriser rs_rasteriser;

/* Makes the scratch space for rs_rasterise. */
rs_rasteriser *rs_rasteriser_new(void);
/* Accepts NULL. */
void rs_rasteriser_free(rs_rasteriser *rasteriser);
/* The coverage of what lies between the origin and (width, height). */
rs_coverage *rs_rasterise(rs_rasteriser *rasteriser, const rs_corner *corners, size_t count, int width, int height);

/* Where a piece lies, in a shape whose own corner is that of `box`. */
static inline rs_box rs_piece_box(const rs_piece *piece, rs_box box)
{
    const int left = box.left + piece->x, top = box.top + piece->y;
    return (rs_box){left, top, left + piece->width, top + piece->height};
}

#endif
