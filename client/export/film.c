#include "export/film.h"

#include <math.h>
#include <string.h>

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

int64_t rs_film_samples(const rs_film *film)
{
    return rs_film_frames(film) * RS_SOUND_RATE / film->fps;
}

static int64_t longest_sound(void)
{
    size_t longest = 0;
    for (rs_sound sound = 0; sound < RS_SOUND_COUNT; sound++) {
        if (rs_sound_length(sound) > longest) { longest = rs_sound_length(sound); }
    }
    return (int64_t)longest;
}

/* How many cues have started by that sample. */
static size_t cues_by(const rs_film *film, const rs_cue_track *track, int64_t sample)
{
    return rs_cue_track_applied(track, tick_at(film, (double)sample / RS_SOUND_RATE));
}

void rs_film_sound(const rs_film *film, int64_t start, int16_t *out, size_t count)
{
    memset(out, 0, count * sizeof *out);
    if (film->hud.playhead.speed > RS_FASTEST_WITH_SOUND) { return; }
    const rs_cue_track *track = &rs_hud_lead(&film->hud)->track;
    const size_t end = cues_by(film, track, start + (int64_t)count);
    for (size_t i = cues_by(film, track, start - longest_sound()); i < end; i++) {
        rs_sound sound;
        if (!rs_cue_sound(&track->cues[i], &sound)) { continue; }
        rs_sound_mix(sound, llround(time_of(film, track->cues[i].start) * RS_SOUND_RATE) - start, out, count);
    }
}
