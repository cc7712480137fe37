#include "hud/scout.h"

#include <math.h>

#include "draw/rehearsal.h"

enum { STRIDE = 12 /* ticks; nobody comes on and goes off again in fewer */ };

static bool rehearse(rs_canvas *canvas, const rs_hud *hud, double seconds)
{
    rs_rehearsal_begin(canvas, seconds);
    rs_hud_draw(canvas, hud, NULL);
    return rs_rehearsal_end(canvas);
}

bool rs_scout_ahead(rs_scout *scout, rs_canvas *canvas, const rs_hud *hud, double frames, double seconds)
{
    const double tick = hud->playhead.tick;
    const double length = rs_hud_lead(hud)->reel.length;
    if (tick < scout->from || tick > scout->to) { *scout = (rs_scout){tick, tick}; }
    if (scout->to >= fmin(tick + frames * hud->playhead.speed, length)) { return false; }
    rs_hud later = *hud;
    later.playhead.tick = fmin(scout->to + STRIDE, length);
    if (rehearse(canvas, &later, seconds)) { *scout = (rs_scout){scout->from, later.playhead.tick}; }
    return true;
}

void rs_scout_panel(rs_scout *scout, rs_canvas *canvas, const rs_hud *hud, double seconds)
{
    rs_hud beside = *hud;
    beside.inspector = !hud->inspector && !hud->log;
    beside.log = false;
    if (!scout->panel) { scout->panel = rehearse(canvas, &beside, seconds); }
}
