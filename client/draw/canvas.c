/* The frame is composed on the CPU and handed to SDL as one texture.
 *
 * SDL's software renderer takes about half a millisecond to turn one limb, and its geometry is not anti-aliased. A
 * few tight loops over premultiplied pixels (see inner/) are several times faster and exact at the edges. They also
 * give the same pixels in a window, in an export and in a test, with a GPU or without. */
#include "draw/canvas.h"

#include "render/pixel.h"
#include "render/state.h"

#include <SDL.h>
#include <stdlib.h>

enum { CACHE_FLOOR = 48 << 20 /* bytes */, CACHE_FRAMES = 8 /* and room for this many frames' worth of pixels */ };

/* A frame costs by the pixel, and past twice the layout's size it no longer fits in a sixtieth of a second. A GPU
 * enlarges for nothing, so there the layout is drawn at 1920x1080, which a 4K screen doubles exactly. */
static const float largest_scale = 2, enlarged_scale = 1.5f;

static float layout_scale(int width, int height)
{
    return fminf((float)width / RS_LAYOUT_WIDTH, (float)height / RS_LAYOUT_HEIGHT);
}

void rs_frame_size_for_gpu(int *width, int *height)
{
    float scale = layout_scale(*width, *height);
    if (scale <= largest_scale) { return; }
    *width = (int)lrintf((float)*width * enlarged_scale / scale);
    *height = (int)lrintf((float)*height * enlarged_scale / scale);
}

/* The size of the frame to draw for a renderer. */
static bool frame_size(SDL_Renderer *renderer, int *width, int *height)
{
    SDL_RendererInfo info;
    if (SDL_GetRendererOutputSize(renderer, width, height) != 0) { return false; }
    if (SDL_GetRendererInfo(renderer, &info) == 0 && !(info.flags & SDL_RENDERER_SOFTWARE)) {
        rs_frame_size_for_gpu(width, height);
    }
    return true;
}

/* Keeps the old frame if the new one cannot be had. */
static bool resize(rs_canvas *canvas, int width, int height)
{
    if (canvas->frame && canvas->frame->width == width && canvas->frame->height == height) { return true; }
    rs_image *frame = rs_image_new((rs_box){0, 0, width, height});
    if (!frame) {
        SDL_SetError("cannot make a frame of %dx%d pixels", width, height);
        return false;
    }
    free(canvas->frame);
    canvas->frame = frame;
    if (canvas->texture) { SDL_DestroyTexture(canvas->texture); }
    canvas->texture = NULL;
    rs_cache_clear(&canvas->cache);
    canvas->cache.budget = CACHE_FLOOR + CACHE_FRAMES * rs_image_bytes(frame);

    float scale = layout_scale(width, height);
    int shown_width = (int)lrintf(RS_LAYOUT_WIDTH * scale), shown_height = (int)lrintf(RS_LAYOUT_HEIGHT * scale);
    int left = (width - shown_width) / 2, top = (height - shown_height) / 2;
    canvas->views[0] = (rs_view_state){.matrix = rs_matrix_zoom(RS_POINT(left, top), scale),
                                       .clip = {left, top, left + shown_width, top + shown_height},
                                       .alpha = 1,
                                       .target = frame};
    return true;
}

rs_canvas *rs_canvas_new_offscreen(int width, int height, const char *assets)
{
    rs_canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) {
        SDL_OutOfMemory();
        return NULL;
    }
    canvas->state = canvas->views;
    canvas->assets = strdup(assets);
    canvas->fonts = rs_fonts_new();
    if (!canvas->assets || !canvas->fonts || !resize(canvas, width, height)) {
        rs_canvas_free(canvas);
        return NULL;
    }
    rs_canvas_begin(canvas);
    return canvas;
}

rs_canvas *rs_canvas_new(SDL_Renderer *renderer, const char *assets)
{
    int width, height;
    if (!frame_size(renderer, &width, &height)) { return NULL; }
    rs_canvas *canvas = rs_canvas_new_offscreen(width, height, assets);
    if (canvas) { canvas->renderer = renderer; }
    return canvas;
}

static void pop_all(rs_canvas *canvas)
{
    while (canvas->state > canvas->views) { rs_pop(canvas); }
}

void rs_canvas_free(rs_canvas *canvas)
{
    if (!canvas) { return; }
    pop_all(canvas);
    if (canvas->texture) { SDL_DestroyTexture(canvas->texture); }
    rs_cache_clear(&canvas->cache);
    rs_cells_free(&canvas->cells);
    rs_fonts_free(canvas->fonts);
    free(canvas->frame);
    free(canvas->assets);
    free(canvas);
}

void rs_canvas_begin(rs_canvas *canvas)
{
    int width, height;
    pop_all(canvas);
    if (canvas->renderer && frame_size(canvas->renderer, &width, &height)) { resize(canvas, width, height); }
    rs_row_fill(canvas->frame->pixels, rs_pixel_of(RS_NIGHT), canvas->frame->width * canvas->frame->height);
}

void rs_canvas_present(rs_canvas *canvas)
{
    const rs_image *frame = canvas->frame;
    if (!canvas->renderer) { return; }
    if (!canvas->texture) {
        canvas->texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                            frame->width, frame->height);
        SDL_SetTextureScaleMode(canvas->texture, SDL_ScaleModeLinear);
    }
    SDL_UpdateTexture(canvas->texture, NULL, frame->pixels, frame->width * (int)sizeof *frame->pixels);
    SDL_RenderCopy(canvas->renderer, canvas->texture, NULL, NULL);
    SDL_RenderPresent(canvas->renderer);
}

const uint32_t *rs_canvas_pixels(const rs_canvas *canvas, int *width, int *height)
{
    if (width) { *width = canvas->frame->width; }
    if (height) { *height = canvas->frame->height; }
    return canvas->frame->pixels;
}

rs_point rs_canvas_locate(const rs_canvas *canvas, int window_x, int window_y)
{
    /* On a dense display, a window's coordinates are coarser than its pixels. */
    SDL_Window *window = canvas->renderer ? SDL_RenderGetWindow(canvas->renderer) : NULL;
    int width = canvas->frame->width;
    if (window) { SDL_GetWindowSize(window, &width, NULL); }
    float density = (float)canvas->frame->width / (float)SDL_max(width, 1);
    rs_matrix layout = canvas->views[0].matrix;
    return (rs_point){((float)window_x * density - layout.dx) / layout.xx,
                      ((float)window_y * density - layout.dy) / layout.yy};
}
