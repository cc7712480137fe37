/* A prefetch is an empty clip, which every shape and letter respects, and which figures, icons and backdrops ignore
 * as far as their caches go. */
#include "draw/prefetch.h"

#include "render/state.h"

#include <SDL.h>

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

bool rs_canvas_settled(rs_canvas *canvas, const char *key, void **art)
{
    *art = NULL;
    if (rs_cache_find(&canvas->cache, key, art)) { return true; }
    if (canvas->prefetch.on && now() >= canvas->prefetch.until) { canvas->prefetch.cut_short = true; }
    return canvas->prefetch.cut_short;
}
