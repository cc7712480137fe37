/* The stack of views, and the two kinds of drawing that leave the frame: flattened groups and cached pictures. */
#include "draw/canvas.h"

#include "render/blit.h"
#include "render/mask.h"

#include <stdio.h>
#include <stdlib.h>

enum { PICTURE_KEY_MAX = 4200 /* room for a path */ };

/* Pushes a copy of the view in force. NULL if the stack is full, in which case the push counts but does nothing. */
static rs_view_state *push_copy(rs_canvas *canvas)
{
    if (canvas->state == canvas->views + RS_MAX_VIEWS - 1) {
        canvas->ignored_views++;
        return NULL;
    }
    canvas->state++;
    *canvas->state = canvas->state[-1];
    canvas->state->layer = NULL;
    return canvas->state;
}

static void clip_to(rs_view_state *state, rs_rect rect)
{
    /* Half a pixel in from each side rounds to the nearest pixel, as upright rectangles do. */
    rs_box box = rs_box_covering(rs_rect_inset(rs_matrix_bounds(state->matrix, rect), 0.499f));
    state->clip = rect.w > 0 && rect.h > 0 ? rs_box_meet(state->clip, box) : (rs_box){0};
}

void rs_push(rs_canvas *canvas, rs_view view)
{
    rs_view_state *state = push_copy(canvas);
    if (!state) { return; }
    float scale = view.scale != 0 ? view.scale : 1;
    rs_point to = rs_point_move(view.pivot, view.offset.x, view.offset.y);
    state->matrix =
        rs_matrix_join(state->matrix, rs_matrix_place(view.pivot, to, scale * (1 - view.squeeze), scale, view.angle));
    state->alpha *= rs_clamp(1 - view.fade, 0, 1);
    if (view.clip.x != 0 || view.clip.y != 0 || view.clip.w != 0 || view.clip.h != 0) { clip_to(state, view.clip); }
    if (view.flatten && state->alpha > 0 && state->alpha < 1) { state->layer = rs_image_new(state->clip); }
    if (state->layer) {
        state->target = state->layer;
        state->layer_alpha = state->alpha;
        state->alpha = 1;
    }
}

void rs_push_clip(rs_canvas *canvas, rs_rect rect)
{
    rs_view_state *state = push_copy(canvas);
    if (state) { clip_to(state, rect); }
}

void rs_push_alpha(rs_canvas *canvas, float alpha)
{
    rs_push(canvas, (rs_view){.fade = 1 - alpha});
}

bool rs_push_target(rs_canvas *canvas, rs_image *target, rs_matrix matrix)
{
    if (canvas->state == canvas->views + RS_MAX_VIEWS - 1) { return false; }
    *++canvas->state = (rs_view_state){.matrix = matrix, .clip = target->box, .alpha = 1, .target = target};
    return true;
}

void rs_pop(rs_canvas *canvas)
{
    rs_view_state *state = canvas->state;
    if (canvas->ignored_views > 0) {
        canvas->ignored_views--;
        return;
    }
    if (state == canvas->views) { return; }
    if (state->layer) {
        state->target = state[-1].target;
        rs_blit(canvas, state->layer, rs_matrix_zoom(RS_POINT(0, 0), 1),
                (rs_filter){.tint = rs_fade(RS_WHITE, state->layer_alpha)});
        free(state->layer);
    }
    canvas->state--;
}

/* A picture in pixels. It is made for the window's scale alone, so a view that grows it does not repaint it. */
typedef struct {
    char key[PICTURE_KEY_MAX];
    int width, height, radius;
} picture;

static void describe(const rs_canvas *canvas, const char *key, rs_rect box, float radius, picture *out)
{
    float scale = canvas->views[0].matrix.xx, limit = (float)canvas->frame->width;
    out->width = (int)lrintf(rs_clamp(box.w * scale, 0, limit));
    out->height = (int)lrintf(rs_clamp(box.h * scale, 0, limit));
    out->radius = (int)lrintf(rs_clamp(radius * scale, 0, limit));
    snprintf(out->key, sizeof out->key, "picture %d %d %d %s", out->width, out->height, out->radius, key);
}

/* The view in which the layout covers a picture. */
static rs_matrix covering(const picture *p)
{
    rs_rect rect = RS_RECT(0, 0, p->width, p->height);
    float scale = fmaxf(rect.w / RS_LAYOUT_WIDTH, rect.h / RS_LAYOUT_HEIGHT);
    return rs_matrix_place(rs_rect_centre(RS_SCREEN), rs_rect_centre(rect), scale, scale, 0);
}

/* Only its art is kept: the picture itself would be blank. */
static void prefetch_picture(rs_canvas *canvas, const picture *p, rs_picture_fn *paint, void *user)
{
    rs_view_state *state = push_copy(canvas);
    if (state) { state->matrix = covering(p); }
    paint(canvas, user);
    rs_pop(canvas);
}

static rs_image *paint_picture(rs_canvas *canvas, const picture *p, rs_picture_fn *paint, void *user)
{
    rs_rect rect = RS_RECT(0, 0, p->width, p->height);
    rs_image *image = rs_image_new(rs_box_covering(rect));
    if (!image || !rs_push_target(canvas, image, covering(p))) { return image; }
    const rs_view_state *own = canvas->state;
    rs_fill_rect(canvas, RS_SCREEN, 0, RS_NIGHT);
    paint(canvas, user);
    while (canvas->state >= own) { rs_pop(canvas); }
    rs_mask_rounded(canvas, image, rect, (float)p->radius);
    return rs_image_trim(image, 1);
}

bool rs_picture_ready(rs_canvas *canvas, const char *key, rs_rect box, float radius)
{
    picture p;
    void *known;
    describe(canvas, key, box, radius, &p);
    return rs_cache_find(&canvas->cache, p.key, &known);
}

void rs_draw_picture(rs_canvas *canvas, const char *key, rs_rect box, float radius, rs_picture_fn *paint, void *user)
{
    picture p;
    void *known;
    describe(canvas, key, box, radius, &p);
    if (canvas->prefetch.on) {
        prefetch_picture(canvas, &p, paint, user);
        return;
    }
    const rs_image *image = rs_cache_find(&canvas->cache, p.key, &known)
                                ? known
                                : rs_canvas_keep(canvas, p.key, paint_picture(canvas, &p, paint, user));
    rs_blit(canvas, image, rs_blit_nearest(canvas, RS_POINT(box.x, box.y), canvas->views[0].matrix.xx),
            (rs_filter){.tint = RS_WHITE});
}
