/* A backdrop is one opaque image while the camera is still. Only when it moves are the layers drawn apart. */
#include "draw/art.h"

#include "draw/art_cache.h"
#include "draw/shapes.h"
#include "theme/picture.h"

#include <stdio.h>
#include <stdlib.h>

enum { SPARE = 80 };

/* A drawing or a picture. */
typedef struct {
    const char *name;
    const rs_svg *svg;
    const rs_sprite *sprite;
    rs_rect page; /* in its own units */
} scenery;

static scenery scenery_named(rs_canvas *canvas, const char *name)
{
    const rs_art *art = rs_theme_art(canvas->theme, name);
    scenery found = {name, art ? art->svg : rs_stock_svg(canvas, "backdrops", name), art ? art->sprite : NULL};
    if (found.svg) { found.page = found.svg->view; }
    if (found.sprite) { found.page = found.sprite->extent; }
    return found;
}

bool rs_backdrop_exists(rs_canvas *canvas, const char *name)
{
    return scenery_named(canvas, name).page.w > 0;
}

/* How much it is enlarged to cover the layout, and the part of it that then shows with the spare on each side. */
static float scale_of(const scenery *from)
{
    return fmaxf(RS_LAYOUT_WIDTH / from->page.w, RS_LAYOUT_HEIGHT / from->page.h);
}

static rs_rect area_of(const scenery *from)
{
    const float scale = scale_of(from), width = fminf((RS_LAYOUT_WIDTH + 2 * SPARE) / scale, from->page.w);
    return rs_rect_around(rs_rect_centre(from->page), width, RS_LAYOUT_HEIGHT / scale);
}

static rs_image *picture_at(const scenery *from, float density)
{
    const rs_sprite *sprite = from->sprite;
    const rs_image *picture = sprite ? sprite->frames[sprite->clips[RS_ANIMATION_IDLE].frames[0]].image : NULL;
    if (!picture) { return NULL; }
    const rs_box part = rs_box_meet(picture->box, rs_box_covering(area_of(from)));
    rs_image *cut = rs_picture_cut(picture, part, 0, 0, 0), *scaled = rs_picture_scaled(cut, density, sprite->crisp);
    free(cut);
    return scaled;
}

/* A place in a row of `size`, reflected at its ends. */
static int reflected(int place, int size)
{
    if (place >= 0 && place < size) { return place; }
    place = abs(place) % (2 * size);
    return place < size ? place : 2 * size - 1 - place;
}

/* Consumes some rows of the picture `whole`, and gives them as they lie when it is centred in one of that size. What
 * it lacks at the sides is its own reflection. */
static rs_image *spread(rs_image *image, rs_box whole, int width, int height)
{
    if (!image) { return NULL; }
    const int rows = whole.bottom - whole.top, top = (height - rows) / 2, left = (width - image->width) / 2;
    const rs_box box = {0, image->box.top > whole.top ? image->box.top - whole.top + top : 0, width,
                        image->box.bottom < whole.bottom ? image->box.bottom - whole.top + top : height};
    rs_image *wide = rs_image_new(rs_box_meet(box, (rs_box){0, 0, width, height}));
    for (int y = wide ? wide->box.top : 0; wide && y < wide->box.bottom; y++) {
        const int row = whole.top + reflected(y - top, rows);
        if (row < image->box.top || row >= image->box.bottom) { continue; }
        const uint32_t *in = image->pixels + rs_image_index(image, image->box.left, row);
        uint32_t *out = wide->pixels + rs_image_index(wide, 0, y);
        for (int x = 0; x < width; x++) { out[x] = in[reflected(x - left, image->width)]; }
    }
    free(image);
    return wide;
}

/* The band of rows that a layer uses. A tiny raster finds it, since clear rows cost nearly as much as full ones. */
static rs_rect band_of(const scenery *from, const rs_svg_group *layer)
{
    const float density = scale_of(from) / 8;
    const rs_rect area = area_of(from);
    rs_image *probe = rs_image_trim(rs_svg_render(from->svg, (rs_svg_job){area, density, layer}), 2);
    if (!probe) { return area; }
    const float top = fmaxf((float)probe->box.top / density, area.y);
    const float bottom = fminf((float)probe->box.bottom / density, area.y + area.h);
    free(probe);
    return (rs_rect){area.x, top, area.w, bottom - top};
}

/* The whole of it, or one layer of a drawing. */
static rs_image *render(const scenery *from, const rs_svg_group *layer, float density)
{
    const int width = (int)ceilf((RS_LAYOUT_WIDTH + 2 * SPARE) * density),
              height = (int)ceilf(RS_LAYOUT_HEIGHT * density);
    const float fineness = density * scale_of(from);
    if (layer && layer != from->svg->groups) {
        const rs_box whole = rs_box_covering(rs_matrix_bounds(rs_matrix_zoom(RS_POINT(0, 0), fineness), area_of(from)));
        rs_image *band = rs_svg_render(from->svg, (rs_svg_job){band_of(from, layer), fineness, layer});
        return rs_image_trim(spread(band, whole, width, height), 1);
    }
    rs_image *image =
        from->svg ? rs_svg_render(from->svg, (rs_svg_job){area_of(from), fineness, layer}) : picture_at(from, fineness);
    if (image) { image = spread(image, image->box, width, height); }
    rs_picture_make_opaque(image); /* a seam between two shapes must not let the frame show through */
    return image;
}

/* It has its own copy of the drawing, which the cache or a reloaded theme may free while it runs. */
typedef struct {
    int layer; /* or -1 */
    float density;
    rs_svg svg; /* with the rest of its block */
} drawing_job;

static rs_image *render_drawing(const void *user)
{
    const drawing_job *job = user;
    return render(&(scenery){.svg = &job->svg, .page = job->svg.view},
                  job->layer < 0 ? NULL : &job->svg.groups[job->layer], job->density);
}

static const rs_image *scenery_image(rs_canvas *canvas, const scenery *from, const rs_svg_group *layer, float density)
{
    char key[RS_ASSET_KEY_MAX];
    void *known;
    const int index = layer ? (int)(layer - from->svg->groups) : -1;
    snprintf(key, sizeof key, "backdrop %s %ld %d", from->name, lrintf(density * 1e6f), index);
    if (rs_canvas_settled(canvas, key, &known)) { return known; }
    if (!from->svg) { return rs_canvas_keep(canvas, key, render(from, NULL, density)); }
    drawing_job *job = rs_alloc(1, offsetof(drawing_job, svg) + from->svg->bytes);
    job->layer = index;
    job->density = density;
    rs_svg_copy(&job->svg, from->svg);
    return rs_canvas_make(canvas, key, render_drawing, job);
}

static void draw_image(rs_canvas *canvas, const rs_image *image, float density, rs_colour tint, rs_point shake)
{
    const rs_point corner = {rs_clamp(shake.x, -SPARE, SPARE) - SPARE, 0};
    if (shake.y != 0) {
        /* There is nothing to spare above or below, so the strip that a shake lays bare is drawn unshaken. */
        const float strip = fabsf(shake.y) + 2;
        rs_push_clip(canvas, (rs_rect){0, shake.y > 0 ? 0 : RS_LAYOUT_HEIGHT - strip, RS_LAYOUT_WIDTH, strip});
        rs_blit(canvas, image, rs_blit_nearest(canvas, corner, density), (rs_filter){.tint = tint});
        rs_pop(canvas);
    }
    rs_blit(canvas, image, rs_blit_nearest(canvas, rs_point_move(corner, 0, shake.y), density),
            (rs_filter){.tint = tint});
}

static float number_mark(const rs_svg *svg, size_t marks, const char *name, float otherwise)
{
    const char *text = rs_svg_mark(svg, marks, name);
    return *text ? rs_svg_number(&text) : otherwise;
}

/* Every layer keeps to the ground's horizon, so that no gap opens there, and grows enough to reach the top. */
static rs_view layer_view(const scenery *from, const rs_svg_group *layer, rs_view camera)
{
    const rs_rect area = area_of(from);
    const float share = rs_clamp(number_mark(from->svg, layer->marks, "data-parallax", 1), 0, 1);
    const float marked = number_mark(from->svg, from->svg->marks, "data-horizon", area.y + area.h * 0.6f);
    const float horizon = rs_clamp((marked - area.y) * scale_of(from), 1, RS_LAYOUT_HEIGHT);
    const float moved = camera.pivot.y + camera.offset.y + (horizon - camera.pivot.y) * camera.scale;
    return (rs_view){.offset = {camera.offset.x * share, moved - horizon},
                     .pivot = {camera.pivot.x, horizon},
                     .scale = fmaxf(rs_lerp(1, camera.scale, share), share < 1 ? moved / horizon : 0)};
}

void rs_draw_backdrop_through(rs_canvas *canvas, const char *name, rs_colour tint, rs_point shake, rs_view camera)
{
    enum { MAX_LAYERS = 8 };
    if (!rs_canvas_needs_art(canvas)) { return; }
    /* Rasterising is slow, so a shrinking scene reuses the window's own size until half of that will do. */
    float density = canvas->views[0].matrix.xx, shown = rs_matrix_scale(canvas->state->matrix);
    for (int halvings = 0; halvings < 4 && shown <= density * 0.501f; halvings++) { density /= 2; }
    const scenery from = scenery_named(canvas, name);
    if (!(from.page.w > 0)) {
        rs_shade_rect(canvas, RS_SCREEN, 0, rs_gradient_down(RS_SCREEN, RS_RULE, RS_PANEL));
        return;
    }
    camera = (rs_view){camera.offset, camera.pivot, camera.scale > 0 ? camera.scale : 1};
    const bool moved = camera.scale != 1 || camera.offset.x != 0 || camera.offset.y != 0;
    const bool layered = moved && from.svg && from.svg->group_count > 1 && from.svg->group_count <= MAX_LAYERS;
    for (int i = 0; i < (layered ? from.svg->group_count : 1); i++) {
        const rs_svg_group *layer = layered ? &from.svg->groups[i] : NULL;
        if (layer && layer->hidden) { continue; }
        if (moved) { rs_push(canvas, layer ? layer_view(&from, layer, camera) : camera); }
        draw_image(canvas, scenery_image(canvas, &from, layer, density), density, tint, shake);
        if (moved) { rs_pop(canvas); }
    }
}

void rs_draw_backdrop(rs_canvas *canvas, const char *name, rs_colour tint, rs_point shake)
{
    rs_draw_backdrop_through(canvas, name, tint, shake, (rs_view){0});
}
