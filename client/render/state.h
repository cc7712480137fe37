/* What a canvas holds. Nothing outside client/draw includes a header from this folder. */
#ifndef RS_RENDER_STATE_H
#define RS_RENDER_STATE_H

#include "draw/canvas.h"
#include "render/cache.h"
#include "render/fonts.h"
#include "render/image.h"
#include "render/list.h"
#include "render/matrix.h"
#include "render/path.h"

enum { RS_MAX_VIEWS = 32 };

/* The views in force, folded into one. */
typedef struct {
    rs_matrix matrix; /* from the caller's coordinates to pixels */
    rs_box clip;      /* always within the target */
    float alpha;
    bool additive;
    int layers;          /* open on the target */
    int tag;             /* the index of the innermost, or -1 */
    rs_box drawn, whole; /* what has been drawn since this view was pushed, with clipping and without */
    enum { RS_VIEW_PLAIN, RS_VIEW_TAG, RS_VIEW_LAYER, RS_VIEW_TARGET } role;
    size_t first_command, first_tag; /* since then */
    float layer_alpha;               /* the opacity with which a layer goes down */
    rs_image *target;
} rs_view_state;

/* The outline being traced, and those that have been rasterised. */
typedef struct {
    rs_corner *corners;
    size_t capacity;
    rs_rasteriser *rasteriser;
    rs_cache cache;
} rs_outlines;

/* See draw/prefetch.h. */
typedef struct {
    bool on;
    bool cut_short; /* some art had to wait */
    double until;
} rs_art_prefetch;

struct rs_canvas {
    struct rs_display *display; /* NULL off screen */
    char *assets;
    const struct rs_theme *theme; /* in use, or NULL: see draw/art.h */
    int width, height;
    rs_draw_list list;
    struct rs_still *still;            /* the list as pixels, for whoever asks */
    rs_view_state views[RS_MAX_VIEWS]; /* the first is the letterboxed layout */
    rs_view_state *state;              /* the one in force */
    int ignored_views;                 /* pushes past the end of the stack */
    rs_outlines outlines;
    rs_cache cache;
    rs_fonts *fonts;
    rs_art_prefetch prefetch;
    struct rs_art_task *task; /* art that another thread is making, or NULL */
};

/* Adds a command that would fill `whole` but for the clip, for the caller to complete. NULL if it could not show. */
rs_command *rs_canvas_add(rs_canvas *canvas, rs_command_kind kind, rs_box whole);
/* The pixel that a colour comes to in the view in force. */
uint32_t rs_canvas_ink(const rs_canvas *canvas, rs_colour colour);

/* Whether anything drawn now could show. */
static inline bool rs_canvas_visible(const rs_canvas *canvas)
{
    return canvas->state->alpha > 0 && !rs_box_empty(canvas->state->clip);
}

/* Whether art that is drawn now must be rasterised: it could show, or it is being prefetched. */
static inline bool rs_canvas_needs_art(const rs_canvas *canvas)
{
    return canvas->prefetch.on || rs_canvas_visible(canvas);
}

/* Whether the art named `key` is not to be made now: it is in the cache, and *art is set; or a prefetch's time is up,
 * and *art is NULL. */
bool rs_canvas_settled(rs_canvas *canvas, const char *key, void **art);

/* Hands an image to the cache, and returns it. */
static inline const rs_image *rs_canvas_keep(rs_canvas *canvas, const char *key, rs_image *image)
{
    return rs_cache_add(&canvas->cache, key, image, rs_image_bytes(image));
}

/* Makes and keeps art that takes several frames' time. `job` is a block from malloc that holds all that `make` reads,
 * and is consumed. A prefetch with a deadline leaves the work to another thread, and gets NULL for now. */
const rs_image *rs_canvas_make(rs_canvas *canvas, const char *key, rs_image *(*make)(const void *job), void *job);
/* Waits for any such art, and keeps it. */
void rs_canvas_finish_task(rs_canvas *canvas);

/* Sends all drawing, through `matrix`, to a picture that rs_pop paints in place of all that `target` holds. False, with
 * nothing to pop, if the stack is full. */
bool rs_push_target(rs_canvas *canvas, rs_image *target, rs_matrix matrix);

#endif
