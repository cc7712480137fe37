/* What a canvas holds. Nothing outside client/draw includes a header from this folder. */
#ifndef RS_RENDER_STATE_H
#define RS_RENDER_STATE_H

#include "draw/canvas.h"
#include "render/cache.h"
#include "render/fonts.h"
#include "render/image.h"
#include "render/matrix.h"
#include "render/path.h"

enum { RS_MAX_VIEWS = 32 };

/* The views in force, folded into one. */
typedef struct {
    rs_matrix matrix; /* from the caller's coordinates to pixels */
    rs_box clip;      /* always within the target */
    float alpha;
    rs_image *target;
    rs_image *layer;   /* the target, if this view made it for a flattened group */
    float layer_alpha; /* the opacity with which the layer goes down */
} rs_view_state;

/* See draw/prefetch.h. */
typedef struct {
    bool on;
    bool cut_short; /* some art had to wait */
    double until;
} rs_art_prefetch;

struct rs_canvas {
    struct SDL_Renderer *renderer;
    struct SDL_Texture *texture;
    char *assets;
    const struct rs_theme *theme; /* in use, or NULL: see draw/art.h */
    rs_image *frame;
    rs_view_state views[RS_MAX_VIEWS]; /* the first is the letterboxed layout */
    rs_view_state *state;              /* the one in force */
    int ignored_views;                 /* pushes past the end of the stack */
    rs_cells cells;
    rs_cache cache;
    rs_fonts *fonts;
    rs_art_prefetch prefetch;
};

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

/* Sends all drawing to `target`, through `matrix`, until rs_pop. False, with nothing to pop, if the stack is full. */
bool rs_push_target(rs_canvas *canvas, rs_image *target, rs_matrix matrix);

#endif
