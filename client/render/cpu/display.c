/* Tiles are painted straight on to the window's surface, and SDL is told of only those that changed. */
#include "render/display.h"

#include "render/cpu/tiles.h"
#include "render/pixel.h"

#include <SDL.h>
#include <stdlib.h>

enum { MAX_RECTS = 64 /* each is a request to the window system */ };

typedef struct {
    rs_display display;
    rs_tiles *tiles;
    SDL_Surface *between; /* painted on instead, if the window's own pixels are of another format */
} cpu_display;

static bool size(rs_display *display, int *width, int *height)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(display->window);
    if (!surface) { return false; }
    *width = surface->w;
    *height = surface->h;
    return true;
}

static SDL_Surface *surface_to_paint(cpu_display *cpu, SDL_Surface *window)
{
    const uint32_t format = window->format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) { return window; }
    if (!cpu->between || cpu->between->w != window->w || cpu->between->h != window->h) {
        SDL_FreeSurface(cpu->between);
        cpu->between = SDL_CreateRGBSurfaceWithFormat(0, window->w, window->h, 32, SDL_PIXELFORMAT_RGB888);
    }
    return cpu->between;
}

/* Boxes past the limit share the last rectangle. */
static int changed_rects(const rs_tiles *tiles, SDL_Rect rects[MAX_RECTS])
{
    size_t count;
    const rs_box *boxes = rs_tiles_changed(tiles, &count);
    for (size_t i = 0; i < count; i++) {
        const SDL_Rect rect = {boxes[i].left, boxes[i].top, boxes[i].right - boxes[i].left,
                               boxes[i].bottom - boxes[i].top};
        if (i < MAX_RECTS) {
            rects[i] = rect;
        } else {
            const SDL_Rect others = rects[MAX_RECTS - 1];
            SDL_UnionRect(&others, &rect, &rects[MAX_RECTS - 1]);
        }
    }
    return (int)SDL_min(count, MAX_RECTS);
}

static void show(rs_display *display, const rs_draw_list *list, int width, int height)
{
    cpu_display *cpu = (cpu_display *)display;
    SDL_Surface *window = SDL_GetWindowSurface(display->window);
    SDL_Surface *surface = window ? surface_to_paint(cpu, window) : NULL;
    if (!surface) { return; }
    const rs_target target = {surface->pixels,
                              {0, 0, SDL_min(width, surface->w), SDL_min(height, surface->h)},
                              (size_t)surface->pitch / sizeof(uint32_t)};
    rs_tiles_paint(cpu->tiles, list->commands, list->count, target, rs_pixel_of(RS_NIGHT));
    SDL_Rect rects[MAX_RECTS];
    const int count = changed_rects(cpu->tiles, rects);
    bool shown = true;
    for (int i = 0; surface != window && i < count; i++) {
        SDL_Rect to = rects[i];
        shown &= SDL_BlitSurface(surface, &rects[i], window, &to) == 0;
    }
    if (count > 0) { shown &= SDL_UpdateWindowSurfaceRects(display->window, rects, count) == 0; }
    if (!shown) { rs_tiles_forget(cpu->tiles); }
}

static void lose(rs_display *display, bool device)
{
    (void)device;
    rs_tiles_forget(((cpu_display *)display)->tiles);
}

static void free_display(rs_display *display)
{
    cpu_display *cpu = (cpu_display *)display;
    SDL_FreeSurface(cpu->between);
    rs_tiles_free(cpu->tiles);
    free(cpu);
}

rs_display *rs_cpu_display_new(SDL_Window *window)
{
    if (!SDL_GetWindowSurface(window)) { return NULL; }
    cpu_display *cpu = rs_alloc(1, sizeof *cpu);
    cpu->display = (rs_display){RS_RENDERER_CPU, size, show, lose, free_display, window};
    cpu->tiles = rs_tiles_new((rs_tiles_options){0});
    return &cpu->display;
}
