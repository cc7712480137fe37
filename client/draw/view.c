/* The stack of views, and the two kinds of drawing that leave the frame: flattened groups and cached pictures. */
#include "draw/canvas.h"

#include "draw/inner/blit.h"
#include "draw/inner/mask.h"

#include <stdio.h>
#include <stdlib.h>

enum { PICTURE_KEY_MAX = 4200 /* room for a path */ };

/* Pushes a copy of the view in force. NULL if the stack is full, in which case the push counts but does nothing. */
static rs_lens *push_copy(rs_canvas *canvas)
{
    if (canvas->lens == canvas->lenses + RS_MAX_VIEWS - 1) {
        canvas->ignored_views++;
        return NULL;
    }
    canvas->lens++;
    *canvas->lens = canvas->lens[-1];
    canvas->lens->layer = NULL;
    return canvas->lens;
}

static void clip_to(rs_lens *lens, rs_rect rect)
{
    /* Half a pixel in from each side rounds to the nearest pixel, as upright rectangles do. */
    rs_box box = rs_box_covering(rs_rect_inset(rs_matrix_bounds(lens->matrix, rect), 0.499f));
    lens->clip = rect.w > 0 && rect.h > 0 ? rs_box_meet(lens->clip, box) : (rs_box){0};
}

void rs_push(rs_canvas *canvas, rs_view view)
{
    rs_lens *lens = push_copy(canvas);
    if (!lens) { return; }
    float scale = view.scale != 0 ? view.scale : 1;
    rs_point to = rs_point_move(view.pivot, view.offset.x, view.offset.y);
    lens->matrix =
        rs_matrix_join(lens->matrix, rs_matrix_place(view.pivot, to, scale * (1 - view.squeeze), scale, view.angle));
    lens->alpha *= rs_clamp(1 - view.fade, 0, 1);
    if (view.clip.x != 0 || view.clip.y != 0 || view.clip.w != 0 || view.clip.h != 0) { clip_to(lens, view.clip); }
    if (view.flatten && lens->alpha > 0 && lens->alpha < 1) { lens->layer = rs_image_new(lens->clip); }
    if (lens->layer) {
        lens->target = lens->layer;
        lens->layer_alpha = lens->alpha;
        lens->alpha = 1;
    }
}

void rs_push_clip(rs_canvas *canvas, rs_rect rect)
{
    rs_lens *lens = push_copy(canvas);
    if (lens) { clip_to(lens, rect); }
}

void rs_push_alpha(rs_canvas *canvas, float alpha)
{
    rs_push(canvas, (rs_view){.fade = 1 - alpha});
}

bool rs_push_target(rs_canvas *canvas, rs_image *target, rs_matrix matrix)
{
    if (canvas->lens == canvas->lenses + RS_MAX_VIEWS - 1) { return false; }
    *++canvas->lens = (rs_lens){.matrix = matrix, .clip = target->box, .alpha = 1, .target = target};
    return true;
}

void rs_pop(rs_canvas *canvas)
{
    rs_lens *lens = canvas->lens;
    if (canvas->ignored_views > 0) {
        canvas->ignored_views--;
        return;
    }
    if (lens == canvas->lenses) { return; }
    if (lens->layer) {
        lens->target = lens[-1].target;
        rs_blit(canvas, lens->layer, rs_matrix_zoom(RS_POINT(0, 0), 1),
                (rs_filter){.tint = rs_fade(RS_WHITE, lens->layer_alpha)});
        free(lens->layer);
    }
    canvas->lens--;
}

/* A picture in pixels. It is made for the window's scale alone, so a view that grows it does not repaint it. */
typedef struct {
    char key[PICTURE_KEY_MAX];
    int width, height, radius;
} picture;

static void describe(const rs_canvas *canvas, const char *key, rs_rect box, float radius, picture *out)
{
    float scale = canvas->lenses[0].matrix.xx, limit = (float)canvas->frame->width;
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
static void rehearse_picture(rs_canvas *canvas, const picture *p, rs_picture_fn *paint, void *user)
{
    rs_lens *lens = push_copy(canvas);
    if (lens) { lens->matrix = covering(p); }
    paint(canvas, user);
    rs_pop(canvas);
}

static rs_image *paint_picture(rs_canvas *canvas, const picture *p, rs_picture_fn *paint, void *user)
{
    rs_rect rect = RS_RECT(0, 0, p->width, p->height);
    rs_image *image = rs_image_new(rs_box_covering(rect));
    if (!image || !rs_push_target(canvas, image, covering(p))) { return image; }
    const rs_lens *own = canvas->lens;
    rs_fill_rect(canvas, RS_SCREEN, 0, RS_NIGHT);
    paint(canvas, user);
    while (canvas->lens >= own) { rs_pop(canvas); }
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
    if (canvas->rehearsal.on) {
        rehearse_picture(canvas, &p, paint, user);
        return;
    }
    const rs_image *image = rs_cache_find(&canvas->cache, p.key, &known)
                                ? known
                                : rs_canvas_keep(canvas, p.key, paint_picture(canvas, &p, paint, user));
    rs_blit(canvas, image, rs_blit_nearest(canvas, RS_POINT(box.x, box.y), canvas->lenses[0].matrix.xx),
            (rs_filter){.tint = RS_WHITE});
}
