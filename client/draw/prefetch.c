/* A prefetch is an empty clip, which every shape and letter respects, and which figures, icons and backdrops ignore
 * as far as their caches go. */
#include "draw/prefetch.h"

#include "platform/thread.h"
#include "render/state.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct rs_art_task {
    rs_image *(*make)(const void *job);
    void *job;
    rs_thread *thread;
    rs_image *image;
    atomic_bool done;
    char key[];
} task;

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void rs_prefetch_begin(rs_canvas *canvas, double seconds)
{
    canvas->prefetch = (rs_art_prefetch){.on = true, .until = now() + seconds};
    rs_push_clip(canvas, (rs_rect){0});
}

bool rs_prefetching(const rs_canvas *canvas)
{
    return canvas->prefetch.on;
}

bool rs_prefetch_end(rs_canvas *canvas)
{
    const bool ready = !canvas->prefetch.cut_short;
    rs_pop(canvas);
    canvas->prefetch = (rs_art_prefetch){0};
    return ready;
}

bool rs_prefetch_busy(const rs_canvas *canvas)
{
    return canvas->task && !atomic_load(&canvas->task->done);
}

static bool has_deadline(const rs_canvas *canvas)
{
    return canvas->prefetch.on && canvas->prefetch.until < INFINITY;
}

bool rs_canvas_settled(rs_canvas *canvas, const char *key, void **art)
{
    const bool needed = canvas->task && !has_deadline(canvas) && strcmp(key, canvas->task->key) == 0;
    if (needed || !rs_prefetch_busy(canvas)) { rs_canvas_finish_task(canvas); }
    *art = NULL;
    if (rs_cache_find(&canvas->cache, key, art)) { return true; }
    if (has_deadline(canvas) && (canvas->task || now() >= canvas->prefetch.until)) {
        canvas->prefetch.cut_short = true;
    }
    return canvas->prefetch.cut_short;
}

static void run_task(void *user)
{
    task *work = user;
    work->image = work->make(work->job);
    atomic_store(&work->done, true);
}

const rs_image *rs_canvas_make(rs_canvas *canvas, const char *key, rs_image *(*make)(const void *job), void *job)
{
    if (!has_deadline(canvas)) {
        rs_image *image = make(job);
        free(job);
        return rs_canvas_keep(canvas, key, image);
    }
    const size_t key_size = strlen(key) + 1;
    task *work = canvas->task = rs_alloc(1, sizeof *work + key_size);
    work->make = make;
    work->job = job;
    memcpy(work->key, key, key_size);
    work->thread = rs_thread_start(run_task, work);
    if (!work->thread) { run_task(work); }
    canvas->prefetch.cut_short = true;
    return NULL;
}

void rs_canvas_finish_task(rs_canvas *canvas)
{
    task *work = canvas->task;
    if (!work) { return; }
    rs_thread_join(work->thread);
    rs_canvas_keep(canvas, work->key, work->image);
    free(work->job);
    free(work);
    canvas->task = NULL;
}
