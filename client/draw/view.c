/* The stack of views and tags, and the two kinds of drawing that leave the frame: flattened groups and pictures. */
#include "draw/canvas.h"

#include "render/blit.h"
#include "render/cpu/tiles.h"
#include "render/mask.h"
#include "render/pixel.h"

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
    const rs_view_state *outer = canvas->state++;
    *canvas->state = (rs_view_state){outer->matrix,
                                     outer->clip,
                                     outer->alpha,
                                     outer->additive,
                                     outer->layers,
                                     outer->tag,
                                     .first_command = canvas->list.count,
                                     .first_tag = canvas->list.tag_count};
    return canvas->state;
}

rs_command *rs_canvas_add(rs_canvas *canvas, rs_command_kind kind, rs_box whole)
{
    rs_view_state *state = canvas->state;
    const rs_box box = rs_box_meet(whole, state->clip);
    if (rs_box_empty(box)) { return NULL; }
    state->drawn = rs_box_join(state->drawn, box);
    state->whole = rs_box_join(state->whole, whole);
    return rs_draw_list_add(&canvas->list, kind, box);
}

uint32_t rs_canvas_ink(const rs_canvas *canvas, rs_colour colour)
{
    const uint32_t pixel = rs_pixel_of(rs_fade(colour, canvas->state->alpha));
    return canvas->state->additive ? rs_pixel_as_light(pixel) : pixel;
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
    state->additive |= view.additive;
    if (view.flatten && state->alpha < 1 && rs_canvas_visible(canvas) && state->layers < RS_MAX_LAYERS) {
        rs_draw_list_add(&canvas->list, RS_COMMAND_OPEN_LAYER, state->clip);
        state->role = RS_VIEW_LAYER;
        state->layers++;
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

void rs_push_tag(rs_canvas *canvas, const char *kind, const char *text, double value)
{
    rs_view_state *state = push_copy(canvas);
    if (!state || !rs_canvas_visible(canvas)) { return; }
    float opacity = state->alpha;
    for (const rs_view_state *outer = canvas->views; outer < state; outer++) {
        if (outer->role == RS_VIEW_LAYER) { opacity *= outer->layer_alpha; }
    }
    state->role = RS_VIEW_TAG;
    state->tag = rs_draw_list_add_tag(&canvas->list, (rs_tag){kind, text, value, .opacity = opacity,
                                                              .turned = state->matrix.xy != 0, .parent = state->tag});
}

bool rs_push_target(rs_canvas *canvas, rs_image *target, rs_matrix matrix)
{
    if (canvas->state == canvas->views + RS_MAX_VIEWS - 1) { return false; }
    *++canvas->state = (rs_view_state){matrix,
                                       target->box,
                                       .alpha = 1,
                                       .tag = -1,
                                       .role = RS_VIEW_TARGET,
                                       .first_command = canvas->list.count,
                                       .first_tag = canvas->list.tag_count,
                                       .target = target};
    return true;
}

static rs_rect in_layout(const rs_canvas *canvas, rs_box box)
{
    const rs_matrix m = canvas->views[0].matrix;
    if (rs_box_empty(box)) { return (rs_rect){0}; }
    return rs_matrix_bounds(rs_matrix_zoom((rs_point){-m.dx / m.xx, -m.dy / m.xx}, 1 / m.xx), rs_box_rect(box));
}

/* A layer is only as large as what was drawn on it. */
static void close_layer(rs_draw_list *list, const rs_view_state *state)
{
    if (rs_box_empty(state->drawn)) {
        list->count = state->first_command;
        return;
    }
    list->commands[state->first_command].box = state->drawn;
    rs_draw_list_add(list, RS_COMMAND_CLOSE_LAYER, state->drawn)->opacity = rs_weight_of(state->layer_alpha);
}

/* What was drawn for a target is painted at once, and taken off the list. */
static void paint_target(rs_draw_list *list, const rs_view_state *state)
{
    rs_image *image = state->target;
    const size_t count = list->count - state->first_command;
    rs_tiles *tiles = rs_tiles_new((rs_tiles_options){.threads = 1});
    rs_tiles_paint(tiles, count ? list->commands + state->first_command : NULL, count,
                   (rs_target){image->pixels, image->box, (size_t)image->width}, 0);
    rs_tiles_free(tiles);
    list->count = state->first_command;
    list->tag_count = state->first_tag;
}

void rs_pop(rs_canvas *canvas)
{
    if (canvas->ignored_views > 0) {
        canvas->ignored_views--;
        return;
    }
    if (canvas->state == canvas->views) { return; }
    const rs_view_state *state = canvas->state--;
    switch (state->role) {
    case RS_VIEW_TARGET: paint_target(&canvas->list, state); return;
    case RS_VIEW_LAYER: close_layer(&canvas->list, state); break;
    case RS_VIEW_TAG:
        canvas->list.tags[state->tag].bounds = in_layout(canvas, state->drawn);
        canvas->list.tags[state->tag].whole = in_layout(canvas, state->whole);
        break;
    case RS_VIEW_PLAIN: break;
    }
    canvas->state->drawn = rs_box_join(canvas->state->drawn, state->drawn);
    canvas->state->whole = rs_box_join(canvas->state->whole, state->whole);
}

/* A picture in pixels. It is made for the window's scale alone, so a view that grows it does not repaint it. */
typedef struct {
    char key[PICTURE_KEY_MAX];
    int width, height, radius;
} picture;

static void describe(const rs_canvas *canvas, const char *key, rs_rect box, float radius, picture *out)
{
    float scale = canvas->views[0].matrix.xx, limit = (float)canvas->width;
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
