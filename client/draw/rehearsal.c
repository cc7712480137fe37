/* A rehearsal is an empty clip, which every shape and letter respects, and which figures, icons and backdrops ignore
 * as far as their caches go. */
#include "draw/rehearsal.h"

#include "draw/inner/state.h"

#include <SDL.h>

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void rs_rehearsal_begin(rs_canvas *canvas, double seconds)
{
    canvas->rehearsal = (rs_rehearsal){.on = true, .until = now() + seconds};
    rs_push_clip(canvas, (rs_rect){0});
}

bool rs_rehearsal_end(rs_canvas *canvas)
{
    const bool ready = !canvas->rehearsal.cut_short;
    rs_pop(canvas);
    canvas->rehearsal = (rs_rehearsal){0};
    return ready;
}

bool rs_canvas_settled(rs_canvas *canvas, const char *key, void **art)
{
    *art = NULL;
    if (rs_cache_find(&canvas->cache, key, art)) { return true; }
    if (canvas->rehearsal.on && now() >= canvas->rehearsal.until) { canvas->rehearsal.cut_short = true; }
    return canvas->rehearsal.cut_short;
}
