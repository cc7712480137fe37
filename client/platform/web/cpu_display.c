/* The CPU back end in a page, in place of render/cpu/display.c. SDL's window surface there knows nothing of the
 * screen's density, and is copied whole in every frame. This hands the canvas only the tiles that changed. */
#include "render/display.h"

#include <stdlib.h>

#include <SDL.h>
#include <emscripten.h>

#include "render/cpu/tiles.h"
#include "render/pixel.h"

typedef struct {
    rs_display display;
    rs_tiles *tiles;
    uint32_t *frame, *part; /* `part` is one box of the frame, in the canvas's order of channels */
    size_t frame_capacity, part_capacity;
} cpu_display;

// clang-format off
EM_JS(bool, open_canvas, (void), { return !!Module.canvas.getContext('2d', {alpha: false}); })
EM_JS(void, put_pixels, (const uint32_t *pixels, int x, int y, int width, int height), {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
    Module.canvas.getContext('2d').putImageData(new ImageData(bytes, width, height), x, y);
})
// clang-format on

static bool size(rs_display *display, int *width, int *height)
{
    SDL_GetWindowSizeInPixels(display->window, width, height);
    return true;
}

static void put_box(cpu_display *cpu, rs_box box, size_t pitch)
{
    const size_t width = (size_t)(box.right - box.left);
    const size_t height = (size_t)(box.bottom - box.top);
    cpu->part = rs_grow(cpu->part, &cpu->part_capacity, width * height, sizeof *cpu->part);
    for (size_t y = 0; y < height; y++) {
        const uint32_t *restrict from = cpu->frame + ((size_t)box.top + y) * pitch + (size_t)box.left;
        uint32_t *restrict to = cpu->part + y * width;
        for (size_t x = 0; x < width; x++) {
            to[x] = 0xff000000u | (from[x] & 0xffu) << 16 | (from[x] & 0xff00u) | (from[x] >> 16 & 0xffu);
        }
    }
    put_pixels(cpu->part, box.left, box.top, (int)width, (int)height);
}

static void show(rs_display *display, const rs_draw_list *list, int width, int height)
{
    cpu_display *cpu = (cpu_display *)display;
    const size_t pitch = (size_t)width;
    cpu->frame = rs_grow(cpu->frame, &cpu->frame_capacity, pitch * (size_t)height, sizeof *cpu->frame);
    const rs_target target = {cpu->frame, {0, 0, width, height}, pitch};
    rs_tiles_paint(cpu->tiles, list->commands, list->count, target, rs_pixel_of(RS_NIGHT));
    size_t count = 0;
    const rs_box *boxes = rs_tiles_changed(cpu->tiles, &count);
    for (size_t i = 0; i < count; i++) { put_box(cpu, boxes[i], pitch); }
}

static void lose(rs_display *display, bool device)
{
    (void)device;
    rs_tiles_forget(((cpu_display *)display)->tiles);
}

static void free_display(rs_display *display)
{
    cpu_display *cpu = (cpu_display *)display;
    rs_tiles_free(cpu->tiles);
    free(cpu->frame);
    free(cpu->part);
    free(cpu);
}

rs_display *rs_cpu_display_new(SDL_Window *window)
{
    if (!open_canvas()) {
        SDL_SetError("the browser gives no canvas to draw on");
        return NULL;
    }
    cpu_display *cpu = rs_alloc(1, sizeof *cpu);
    cpu->display = (rs_display){RS_RENDERER_CPU, size, show, lose, free_display, window};
    cpu->tiles = rs_tiles_new((rs_tiles_options){0});
    return &cpu->display;
}
