/* The draw list: all that a frame shows, in order, in pixels, already clipped. Drawing only adds to it; a back end
 * turns it into a picture, and tests read its tags (draw/tags.h).
 *
 * Colours are premultiplied, so light that is added is simply a colour with no opacity, and there is one way to blend.
 */
#ifndef RS_RENDER_LIST_H
#define RS_RENDER_LIST_H

#include "draw/tags.h"
#include "render/coverage.h"
#include "render/matrix.h"
#include "ringside/memory.h"

enum { RS_MAX_LAYERS = 8 /* within one another */ };

typedef enum {
    RS_COMMAND_SHAPE,
    RS_COMMAND_IMAGE,
    RS_COMMAND_SPOT,
    RS_COMMAND_OPEN_LAYER, /* what follows goes on a clear layer, */
    RS_COMMAND_CLOSE_LAYER /* which is now faded and laid down */
} rs_command_kind;

/* A gradient: the share of `to` at the pixel (x, y) is base + x per_x + y per_y, held between 0 and 1. */
typedef struct {
    uint32_t from, to;
    float base, per_x, per_y;
} rs_paint;

/* How an image is read. */
typedef enum {
    RS_SAMPLE_COPY, /* it is only moved, by whole pixels */
    RS_SAMPLE_SMOOTH
} rs_sampling;

/* Where an image lies, and what happens to its colours. */
typedef struct {
    rs_matrix back;       /* from the frame to the image, whose first pixel lies between 0 and 1 */
    uint32_t grey, flash; /* weights */
    uint32_t tint;
    rs_sampling sampling;
} rs_placement;

/* A soft spot. With d the distance from its core, its strength is the cube of gain (1 - d^2), held between 0 and 1. */
typedef struct {
    rs_matrix back; /* from the frame to a space in which the core is centred on the origin */
    rs_point core;  /* half its width and height */
    float gain;
    uint32_t colour;
} rs_spot;

typedef struct {
    rs_command_kind kind;
    rs_box box; /* never empty; it touches nothing outside. A shape's coverage starts at its corner */
    union {
        const rs_coverage *coverage;
        const rs_image *image;
    };
    union {
        rs_paint paint;
        rs_placement placement;
        rs_spot spot;
        uint32_t opacity; /* a weight, of a layer that closes */
    };
} rs_command;

/* Zero is an empty list. What its commands point to must stay alive until it is cleared. */
typedef struct {
    rs_command *commands;
    size_t count, capacity;
    rs_tag *tags;
    size_t tag_count, tag_capacity;
    rs_arena texts; /* of the tags */
} rs_draw_list;

/* Empties it, and keeps its memory. */
void rs_draw_list_clear(rs_draw_list *list);
/* Releases its memory. */
void rs_draw_list_free(rs_draw_list *list);
/* Adds a command, for the caller to fill in before the next. */
rs_command *rs_draw_list_add(rs_draw_list *list, rs_command_kind kind, rs_box box);
/* Adds a tag, with a copy of its text, and returns its index. */
int rs_draw_list_add_tag(rs_draw_list *list, rs_tag tag);

#endif
