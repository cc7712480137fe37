#include "export/film.h"

#include <math.h>

/* So that a sum of shares that should be whole does not earn another frame. */
static const double rounding = 1e-6;

static double speed_of(const rs_film *film)
{
    return film->view.speed > 0 ? film->view.speed : 1;
}

static double seconds_of(const rs_film *film)
{
    if (film->excerpt) { return rs_edit_seconds(&film->excerpt->edit); }
    double seconds = 0;
    for (size_t i = 0; i < film->slides; i++) { seconds += film->slideshow->slides[film->view.index + i].seconds; }
    return seconds / speed_of(film);
}

int64_t rs_film_frames(const rs_film *film)
{
    return (int64_t)fmax(ceil(seconds_of(film) * film->fps - rounding), 1);
}

double rs_film_time(const rs_film *film, int64_t frame)
{
    return frame == rs_film_frames(film) - 1 ? seconds_of(film) : (double)frame / film->fps;
}

rs_slide_view rs_film_slide(const rs_film *film, double seconds)
{
    const rs_open_slide *slides = film->slideshow->slides;
    const size_t last = film->view.index + film->slides - 1;
    rs_slide_view view = film->view;
    for (view.seconds = seconds * speed_of(film); view.index < last && view.seconds >= slides[view.index].seconds;) {
        view.seconds -= slides[view.index++].seconds;
    }
    return view;
}

void rs_film_draw(const rs_film *film, rs_canvas *canvas, int64_t frame)
{
    const double seconds = rs_film_time(film, frame);
    if (film->excerpt) {
        rs_draw_excerpt(canvas, film->excerpt, seconds);
    } else {
        const rs_slide_view view = rs_film_slide(film, seconds);
        rs_draw_slide(canvas, film->slideshow, &view);
    }
}

int64_t rs_film_steps(const rs_film *film)
{
    return rs_film_frames(film) * RS_TICKS_PER_SECOND / film->fps;
}

rs_soundscape rs_film_sound(const rs_film *film, int64_t step, rs_clips *clips)
{
    const double from = (double)step / RS_TICKS_PER_SECOND;
    const double seconds = (double)(step + 1) / RS_TICKS_PER_SECOND;
    if (film->excerpt) { return rs_excerpt_sound(film->excerpt, from, seconds, clips); }
    const rs_slide_view before = rs_film_slide(film, from);
    const rs_slide_view view = rs_film_slide(film, seconds);
    return rs_slide_sound(film->slideshow, &view, before.index == view.index ? before.seconds : 0, clips);
}
