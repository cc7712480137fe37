#include "hud/prefetch.h"

#include <math.h>

#include "draw/prefetch.h"

enum { STRIDE = 12 /* ticks; nobody comes on and goes off again in fewer */ };

static bool prefetch_frame(rs_canvas *canvas, const rs_hud *hud, double seconds)
{
    rs_prefetch_begin(canvas, seconds);
    rs_hud_draw(canvas, hud, NULL);
    return rs_prefetch_end(canvas);
}

bool rs_prefetch_ahead(rs_prefetch *prefetch, rs_canvas *canvas, const rs_hud *hud, double frames, double seconds)
{
    const double tick = hud->playhead.tick;
    const double length = rs_hud_lead(hud)->track.length;
    if (tick < prefetch->from || tick > prefetch->to) { *prefetch = (rs_prefetch){tick, tick}; }
    if (prefetch->to >= fmin(tick + frames * hud->playhead.speed, length)) { return false; }
    if (seconds < INFINITY && rs_prefetch_busy(canvas)) { return false; }
    rs_hud later = *hud;
    later.playhead.tick = fmin(prefetch->to + STRIDE, length);
    if (prefetch_frame(canvas, &later, seconds)) { *prefetch = (rs_prefetch){prefetch->from, later.playhead.tick}; }
    return true;
}

void rs_prefetch_panel(rs_prefetch *prefetch, rs_canvas *canvas, const rs_hud *hud, double seconds)
{
    rs_hud beside = *hud;
    beside.inspector = !hud->inspector && !hud->log;
    beside.log = false;
    if (!prefetch->panel && !rs_prefetch_busy(canvas)) { prefetch->panel = prefetch_frame(canvas, &beside, seconds); }
}
