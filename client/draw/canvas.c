/* Drawing only adds to the canvas's list. It becomes a picture when it is presented, or when its pixels are read. */
#include "draw/canvas.h"

#include "render/cpu/tiles.h"
#include "render/display.h"
#include "render/pixel.h"
#include "render/state.h"

#include <SDL.h>
#include <stdlib.h>

enum {
    CACHE_FLOOR = 48 << 20, /* bytes */
    CACHE_FRAMES = 8,       /* and room for this many frames' worth of pixels */
    OUTLINE_CACHE = 1 << 20,
    MAX_SIDE = 16384
};

/* The frame in memory, for export, screenshots and tests. */
struct rs_still {
    rs_tiles_options options;
    rs_tiles *tiles; /* these two are NULL until it is first asked for */
    uint32_t *pixels;
    size_t painted; /* how many of this frame's commands it shows, or SIZE_MAX */
};

static void drop_still(struct rs_still *still)
{
    rs_tiles_free(still->tiles);
    free(still->pixels);
    *still = (struct rs_still){still->options, .painted = SIZE_MAX};
}

/* Keeps the old size if the new one cannot be had. */
static bool resize(rs_canvas *canvas, int width, int height)
{
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
        SDL_SetError("cannot make a frame of %dx%d pixels", width, height);
        return false;
    }
    if (canvas->width == width && canvas->height == height) { return true; }
    canvas->width = width;
    canvas->height = height;
    drop_still(canvas->still);
    rs_cache_clear(&canvas->cache);
    canvas->cache.budget = CACHE_FLOOR + (size_t)width * (size_t)height * sizeof(uint32_t) * CACHE_FRAMES;

    float scale = fminf((float)width / RS_LAYOUT_WIDTH, (float)height / RS_LAYOUT_HEIGHT);
    int shown_width = (int)lrintf(RS_LAYOUT_WIDTH * scale), shown_height = (int)lrintf(RS_LAYOUT_HEIGHT * scale);
    int left = (width - shown_width) / 2, top = (height - shown_height) / 2;
    canvas->views[0] = (rs_view_state){.matrix = rs_matrix_zoom(RS_POINT(left, top), scale),
                                       .clip = {left, top, left + shown_width, top + shown_height},
                                       .alpha = 1,
                                       .tag = -1};
    return true;
}

rs_canvas *rs_canvas_new_offscreen(int width, int height, const char *assets)
{
    rs_canvas *canvas = rs_alloc(1, sizeof *canvas);
    canvas->state = canvas->views;
    canvas->still = rs_alloc(1, sizeof *canvas->still);
    canvas->outlines.rasteriser = rs_rasteriser_new();
    canvas->outlines.cache.budget = OUTLINE_CACHE;
    canvas->assets = strdup(assets);
    canvas->fonts = rs_fonts_new();
    if (!canvas->assets || !canvas->fonts || !resize(canvas, width, height)) {
        rs_canvas_free(canvas);
        return NULL;
    }
    return canvas;
}

rs_canvas *rs_canvas_new(rs_display *display, const char *assets)
{
    int width, height;
    if (!display->size(display, &width, &height)) { return NULL; }
    rs_canvas *canvas = rs_canvas_new_offscreen(width, height, assets);
    if (canvas) { canvas->display = display; }
    return canvas;
}

static void pop_all(rs_canvas *canvas)
{
    while (canvas->state > canvas->views) { rs_pop(canvas); }
}

void rs_canvas_free(rs_canvas *canvas)
{
    if (!canvas) { return; }
    drop_still(canvas->still);
    free(canvas->still);
    rs_draw_list_free(&canvas->list);
    rs_canvas_finish_task(canvas);
    rs_cache_clear(&canvas->cache);
    rs_cache_clear(&canvas->outlines.cache);
    rs_rasteriser_free(canvas->outlines.rasteriser);
    free(canvas->outlines.corners);
    rs_fonts_free(canvas->fonts);
    free(canvas->assets);
    free(canvas);
}

void rs_canvas_begin(rs_canvas *canvas)
{
    int width, height;
    pop_all(canvas);
    rs_draw_list_clear(&canvas->list);
    canvas->cache.frame++;
    canvas->outlines.cache.frame++;
    rs_cache_warm(&canvas->cache);
    rs_cache_warm(&canvas->outlines.cache);
    canvas->still->painted = SIZE_MAX;
    if (canvas->display && canvas->display->size(canvas->display, &width, &height)) { resize(canvas, width, height); }
}

void rs_canvas_present(rs_canvas *canvas)
{
    pop_all(canvas);
    if (canvas->display) { canvas->display->show(canvas->display, &canvas->list, canvas->width, canvas->height); }
}

void rs_canvas_limit(rs_canvas *canvas, int threads, int vector_bits)
{
    drop_still(canvas->still);
    canvas->still->options = (rs_tiles_options){threads, vector_bits};
}

const uint32_t *rs_canvas_pixels(const rs_canvas *canvas, int *width, int *height)
{
    struct rs_still *still = canvas->still;
    if (width) { *width = canvas->width; }
    if (height) { *height = canvas->height; }
    if (!still->pixels) {
        still->pixels = rs_alloc((size_t)canvas->width * (size_t)canvas->height, sizeof *still->pixels);
        still->tiles = rs_tiles_new(still->options);
    }
    if (still->painted != canvas->list.count) {
        const rs_target target = {still->pixels, {0, 0, canvas->width, canvas->height}, (size_t)canvas->width};
        rs_tiles_paint(still->tiles, canvas->list.commands, canvas->list.count, target, rs_pixel_of(RS_NIGHT));
        still->painted = canvas->list.count;
    }
    return still->pixels;
}

rs_point rs_canvas_locate(const rs_canvas *canvas, int window_x, int window_y)
{
    /* On a dense display, a window's coordinates are coarser than its pixels. */
    int width = canvas->width;
    if (canvas->display) { SDL_GetWindowSize(canvas->display->window, &width, NULL); }
    float density = (float)canvas->width / (float)SDL_max(width, 1);
    rs_matrix layout = canvas->views[0].matrix;
    return (rs_point){((float)window_x * density - layout.dx) / layout.xx,
                      ((float)window_y * density - layout.dy) / layout.yy};
}
