/* SVG, as any editor saves it, brought down to the part that SDL_image's rasteriser draws: gradients, and a flat list
 * of shapes that each carry their whole style. Nothing that a document refers to outside itself is ever read. */
#ifndef RS_RENDER_SVG_H
#define RS_RENDER_SVG_H

#include "draw/colour.h"
#include "render/image.h"
#include "ringside/memory.h"

enum { RS_SVG_MAX_GROUPS = 64, RS_SVG_MAX_BYTES = 16 << 20, RS_SVG_TINTS = 3 };

/* A stretch of the drawing's text. */
typedef struct {
    size_t start, length;
} rs_slice;

/* A run of shapes that move as one: a figure's part, a backdrop's layer, or whatever lies between those. */
typedef struct {
    rs_slice shapes;
    size_t marks; /* see rs_svg_mark */
    bool hidden;
} rs_svg_group;

/* A drawing: one block, released with free(). */
typedef struct {
    rs_rect view;
    size_t marks;
    rs_slice gradients;
    int group_count;
    rs_svg_group groups[RS_SVG_MAX_GROUPS]; /* in paint order */
    size_t bytes;                           /* of the whole block */
    const char *text;                       /* the rest of the block */
} rs_svg;

/* Reads a document that messages call `name`; NULL on a fault. The features of it that will not draw are appended to
 * `left_out`, which may be NULL, with commas between. */
rs_svg *rs_svg_read(const char *bytes, size_t length, const char *name, rs_buffer *left_out, rs_error *err);

/* Copies a drawing into `svg->bytes` bytes at `to`. */
void rs_svg_copy(rs_svg *to, const rs_svg *svg);

/* The `id` or a `data-` attribute among the `marks` of the drawing or of a group; "" if there is none. */
const char *rs_svg_mark(const rs_svg *svg, size_t marks, const char *name);
/* Reads a number in any locale, or a colour such as #rrggbb, and moves past it. Each is 0 if there is none. */
float rs_svg_number(const char **text);
rs_colour rs_svg_colour(const char **text);

/* What to rasterise. */
typedef struct {
    rs_rect area;                                   /* in the drawing's units */
    float density;                                  /* pixels to a unit */
    const rs_svg_group *only;                       /* NULL: every group that is not hidden */
    rs_colour from[RS_SVG_TINTS], to[RS_SVG_TINTS]; /* colours to replace; 0 is none */
} rs_svg_job;

/* An image whose box is the area, in pixels. NULL if that is empty or too large. */
rs_image *rs_svg_render(const rs_svg *svg, rs_svg_job job);

#endif
