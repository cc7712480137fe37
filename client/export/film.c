#include "export/film.h"

#include <math.h>

/* Seconds for which the picture stands still, whatever the speed: people read no faster at 16x. */
static const double hold_on_stop = 4;
static const double hold_on_result = 2;
static const double hold_on_cut = 0.5;

static bool meets_stop(const rs_film *film)
{
    const double stop = film->hud.playhead.stop;
    return stop > 0 && stop >= film->first && stop <= film->last;
}

static double ticks_per_second(const rs_film *film)
{
    return film->hud.playhead.speed * RS_TICKS_PER_SECOND;
}

/* When the film moves on from `tick`. */
static double time_of(const rs_film *film, double tick)
{
    const bool held = meets_stop(film) && tick >= film->hud.playhead.stop;
    return (tick - film->first) / ticks_per_second(film) + (held ? hold_on_stop : 0);
}

static double tick_at(const rs_film *film, double seconds)
{
    double tick = film->first + fmax(seconds, 0) * ticks_per_second(film);
    const double stop = film->hud.playhead.stop;
    if (meets_stop(film) && tick > stop) { tick = fmax(stop, tick - hold_on_stop * ticks_per_second(film)); }
    return fmin(tick, film->last);
}

static double closing_hold(const rs_film *film)
{
    if (meets_stop(film) && film->last == film->hud.playhead.stop) { return 0; }
    return film->last < rs_hud_lead(&film->hud)->track.length ? hold_on_cut : hold_on_result;
}

int64_t rs_film_frames(const rs_film *film)
{
    return (int64_t)ceil((time_of(film, film->last) + closing_hold(film)) * film->fps);
}

rs_hud rs_film_view(const rs_film *film, int64_t frame)
{
    rs_hud hud = film->hud;
    const bool closing = frame == rs_film_frames(film) - 1; /* at a low rate, no frame may fall within the hold */
    hud.playhead.tick = closing ? film->last : tick_at(film, (double)frame / film->fps);
    hud.playhead.paused = meets_stop(film) && hud.playhead.tick == hud.playhead.stop;
    hud.unattended = true;
    hud.muted = false;
    return hud;
}

int64_t rs_film_steps(const rs_film *film)
{
    return rs_film_frames(film) * RS_TICKS_PER_SECOND / film->fps;
}

rs_soundscape rs_film_sound(const rs_film *film, int64_t step, rs_clips *clips)
{
    rs_hud hud = film->hud;
    hud.playhead.tick = tick_at(film, (double)(step + 1) / RS_TICKS_PER_SECOND);
    return rs_hud_sound(&hud, tick_at(film, (double)step / RS_TICKS_PER_SECOND), clips);
}
