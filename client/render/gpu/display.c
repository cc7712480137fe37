/* The GPU back end: the whole list is drawn in every frame, through SDL_Renderer, at the window's own size. All that is
 * on the GPU can be made again from the list, so the answer to any failure is to let it go. */
#include "render/display.h"

#include "draw/leaks.h"
#include "platform/clock.h"
#include "render/gpu/polygons.h"

#include <stdlib.h>

/* The area of an atlas's page, in frames. */
enum { ART_PAGE = 7, BACKDROP_PAGE = 2, LEAST_FRAME = 1280 * 720 };

typedef struct {
    rs_display display;
    rs_gpu_batch batch;
    int width, height;                      /* that the textures are for */
    rs_atlas *art, *backdrops;              /* apart, so that all else fits in one page */
    SDL_Texture *layers[RS_MAX_LAYERS + 1]; /* by depth; the first is the window, and stays NULL */
} gpu_display;

static void drop_textures(gpu_display *gpu)
{
    rs_atlas_free(gpu->art);
    rs_atlas_free(gpu->backdrops);
    gpu->art = gpu->backdrops = NULL;
    for (size_t i = 0; i < RS_COUNT(gpu->layers); i++) {
        if (gpu->layers[i]) { SDL_DestroyTexture(gpu->layers[i]); }
        gpu->layers[i] = NULL;
    }
}

static void lose(rs_display *display, bool device)
{
    gpu_display *gpu = (gpu_display *)display;
    if (!device || !gpu->batch.renderer) { return; }
    drop_textures(gpu);
    SDL_DestroyRenderer(gpu->batch.renderer);
    gpu->batch.renderer = NULL;
}

/* Makes the renderer if there is none, and tries whether it can do all that is needed. */
static bool have_renderer(gpu_display *gpu)
{
    const uint32_t needs = SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE | SDL_RENDERER_PRESENTVSYNC;
    if (gpu->batch.renderer) { return true; }
    gpu->batch.renderer = SDL_CreateRenderer(gpu->display.window, -1, needs);
    SDL_Texture *trial =
        gpu->batch.renderer ? rs_gpu_batch_new_texture(&gpu->batch, SDL_TEXTUREACCESS_TARGET, 1, 1) : NULL;
    if (!trial) {
        lose(&gpu->display, true);
        return false;
    }
    SDL_DestroyTexture(trial);
    return true;
}

static bool size(rs_display *display, int *width, int *height)
{
    gpu_display *gpu = (gpu_display *)display;
    return have_renderer(gpu) && SDL_GetRendererOutputSize(gpu->batch.renderer, width, height) == 0;
}

static void begin_frame(gpu_display *gpu, int width, int height)
{
    SDL_Renderer *renderer = gpu->batch.renderer;
    const size_t area = (size_t)SDL_max(width * height, LEAST_FRAME);
    if (width != gpu->width || height != gpu->height) { drop_textures(gpu); }
    gpu->width = width;
    gpu->height = height;
    gpu->batch.failed =
        SDL_SetRenderDrawColor(renderer, RS_NIGHT >> 24, RS_NIGHT >> 16 & 0xff, RS_NIGHT >> 8 & 0xff, 0xff) != 0 ||
        SDL_RenderClear(renderer) != 0;
    if (!gpu->art) {
        gpu->art = rs_atlas_new(&gpu->batch, ART_PAGE * area);
        gpu->backdrops = rs_atlas_new(&gpu->batch, BACKDROP_PAGE * area);
    }
    rs_atlas_next_frame(gpu->art);
    rs_atlas_next_frame(gpu->backdrops);
}

static void turn_to(gpu_display *gpu, int depth)
{
    rs_gpu_batch_flush(&gpu->batch);
    gpu->batch.failed |= SDL_SetRenderTarget(gpu->batch.renderer, gpu->layers[depth]) != 0;
}

static void open_layer(gpu_display *gpu, int depth, rs_box box)
{
    SDL_Renderer *renderer = gpu->batch.renderer;
    if (!gpu->layers[depth]) {
        gpu->layers[depth] = rs_gpu_batch_new_texture(&gpu->batch, SDL_TEXTUREACCESS_TARGET, gpu->width, gpu->height);
    }
    turn_to(gpu, depth);
    const SDL_Rect with_margin = {box.left - 1, box.top - 1, box.right - box.left + 2, box.bottom - box.top + 2};
    gpu->batch.failed |=
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 0) != 0 || SDL_RenderFillRect(renderer, &with_margin) != 0;
    gpu->display.cost.draw_calls++;
}

static void close_layer(gpu_display *gpu, int depth, const rs_command *command)
{
    const rs_slot layer = {gpu->layers[depth], .texel = {1 / (float)gpu->width, 1 / (float)gpu->height}};
    turn_to(gpu, depth - 1);
    rs_gpu_draw_layer(&gpu->batch, layer, command->box, command->opacity);
}

static void show(rs_display *display, const rs_draw_list *list, int width, int height)
{
    gpu_display *gpu = (gpu_display *)display;
    if (!have_renderer(gpu)) { return; }
    rs_ignore_leaks(); /* Mesa keeps the code that it compiles, and loses it when it is unloaded */
    begin_frame(gpu, width, height);
    int depth = 0;
    for (size_t i = 0; i < list->count; i++) {
        const rs_command *command = &list->commands[i];
        if (command->kind == RS_COMMAND_OPEN_LAYER) {
            open_layer(gpu, ++depth, command->box);
        } else if (command->kind == RS_COMMAND_CLOSE_LAYER) {
            close_layer(gpu, depth--, command);
        } else {
            const bool backdrop =
                command->kind == RS_COMMAND_IMAGE && command->image->opaque && command->image->width > RS_CHUNK;
            rs_gpu_draw(&gpu->batch, backdrop ? gpu->backdrops : gpu->art, command);
        }
    }
    rs_gpu_batch_flush(&gpu->batch);
    gpu->batch.failed |= SDL_RenderFlush(gpu->batch.renderer) != 0;
    const double sent = rs_clock();
    SDL_RenderPresent(gpu->batch.renderer);
    display->cost.waited += rs_clock() - sent;
    rs_heed_leaks();
    if (gpu->batch.failed) { drop_textures(gpu); }
}

static void free_display(rs_display *display)
{
    gpu_display *gpu = (gpu_display *)display;
    lose(display, true);
    rs_gpu_batch_free(&gpu->batch);
    free(gpu);
}

/* Whether the renderer is OpenGL that the processor imitates, which is many times slower than the CPU back end. */
static bool is_imitated(SDL_Renderer *renderer)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "GDI Generic"};
    const unsigned gl_renderer = 0x1f01;
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !strstr(info.name, "opengl")) { return false; }
    const union {
        void *address;
        const char *(*call)(unsigned);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *name = get_string.call ? get_string.call(gl_renderer) : NULL;
    for (size_t i = 0; name && i < RS_COUNT(names); i++) {
        if (strstr(name, names[i])) { return true; }
    }
    return false;
}

rs_display *rs_gpu_display_new(SDL_Window *window, bool real)
{
    gpu_display *gpu = rs_alloc(1, sizeof *gpu);
    gpu->display = (rs_display){RS_RENDERER_GPU, size, show, lose, free_display, window};
    gpu->batch.display = &gpu->display;
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (have_renderer(gpu) && !(real && is_imitated(gpu->batch.renderer))) { return &gpu->display; }
    free_display(&gpu->display);
    return NULL;
}
