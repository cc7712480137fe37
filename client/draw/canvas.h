/* The canvas: the list of what a frame shows, a stack of views on to it, and the caches behind it. One thread at a
 * time. */
#ifndef RS_DRAW_CANVAS_H
#define RS_DRAW_CANVAS_H

#include "draw/colour.h"
#include "draw/geometry.h"

struct rs_display;
typedef struct rs_canvas rs_canvas;

/* A canvas that follows the size of `display` (render/display.h), which must outlive it. `assets` is the folder that
 * holds figures/, icons/ and backdrops/. NULL on failure, with the cause in SDL_GetError(). */
rs_canvas *rs_canvas_new(struct rs_display *display, const char *assets);
/* A canvas of a fixed size, for export and tests. It needs no display, no renderer and no SDL_Init. */
rs_canvas *rs_canvas_new_offscreen(int width, int height, const char *assets);
/* Accepts NULL. */
void rs_canvas_free(rs_canvas *canvas);

/* Starts a frame: follows a resize, empties the stack of views and clears to RS_NIGHT. */
void rs_canvas_begin(rs_canvas *canvas);
/* Shows the frame on the display. Does nothing off screen. */
void rs_canvas_present(rs_canvas *canvas);
/* Paints what has been drawn so far, always on the CPU, and gives it as opaque 0xAARRGGBB (SDL_PIXELFORMAT_ARGB8888)
 * with no gap between rows. Ask again after drawing more. Either size may be NULL. */
const uint32_t *rs_canvas_pixels(const rs_canvas *canvas, int *width, int *height);
/* Holds rs_canvas_pixels to this many threads and to vectors of this many bits; 0 is no limit. No pixel changes. */
void rs_canvas_limit(rs_canvas *canvas, int threads, int vector_bits);
/* Where a mouse position, in the window's own coordinates, falls in the layout. */
rs_point rs_canvas_locate(const rs_canvas *canvas, int window_x, int window_y);

/* A change of view. What is drawn at `pivot` lands at `pivot` + `offset`, scaled and turned about that point. */
typedef struct {
    rs_point offset;
    rs_point pivot;
    float scale;   /* 0 means 1, so skip what has shrunk to nothing */
    float squeeze; /* takes away this share of the width: 1 is a card seen edge on, 2 is a mirror */
    float angle;
    float fade;    /* 0 is solid and 1 is gone */
    bool flatten;  /* fade the finished group, so that its layers do not show through each other; give it a clip */
    rs_rect clip;  /* in the new coordinates; all zero means none. Under a turn, its bounding box clips */
    bool additive; /* all that is drawn adds its light to what is beneath, as a glow does */
} rs_view;

/* Applies `view`, on top of those in force, until the matching rs_pop. */
void rs_push(rs_canvas *canvas, rs_view view);
/* Pushes a clip alone. An empty `rect` hides everything. */
void rs_push_clip(rs_canvas *canvas, rs_rect rect);
/* Pushes an opacity alone: 1 is solid. */
void rs_push_alpha(rs_canvas *canvas, float alpha);
/* Undoes the last push. */
void rs_pop(rs_canvas *canvas);

/* Draws the whole 1280x720 layout for a picture. */
typedef void rs_picture_fn(rs_canvas *canvas, void *user);
/* Shows a picture in `box`, with rounded corners. `paint` is called only when no picture with this `key` and size is
 * in the cache, so the key must name all that the picture depends on. Animate it with a view's offset, not its size. */
void rs_draw_picture(rs_canvas *canvas, const char *key, rs_rect box, float radius, rs_picture_fn *paint, void *user);
/* Whether rs_draw_picture would find its picture ready, so that a gallery can paint one new thumbnail a frame. */
bool rs_picture_ready(rs_canvas *canvas, const char *key, rs_rect box, float radius);

#endif
