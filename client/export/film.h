/* A film cuts an excerpt, or some slides, into frames. Any frame, and any step of its sound, can be had in any order.
 */
#ifndef RS_EXPORT_FILM_H
#define RS_EXPORT_FILM_H

#include "slides/slide_view.h"

/* It borrows one of `excerpt` and `slideshow`. */
typedef struct {
    const rs_excerpt *excerpt;
    const rs_slideshow *slideshow;
    rs_slide_view view; /* of the first slide, with the speed of all */
    size_t slides;      /* how many follow one another from there */
    int fps;
    bool muted;
} rs_film;

/* How many frames it has; at least 1. */
int64_t rs_film_frames(const rs_film *film);

/* When frame number `frame` is. The last is the very end: at a low rate, no other may fall within the closing hold. */
double rs_film_time(const rs_film *film, int64_t frame);

/* The slide that is on at that time of a film of slides. */
rs_slide_view rs_film_slide(const rs_film *film, double seconds);

/* Draws a frame, between the caller's rs_canvas_begin and its use of the pixels. */
void rs_film_draw(const rs_film *film, rs_canvas *canvas, int64_t frame);

/* How many steps of sound, RS_TICKS_PER_SECOND to a second, last as long as its frames. */
int64_t rs_film_steps(const rs_film *film);

/* What starts to sound in step number `step`. */
rs_soundscape rs_film_sound(const rs_film *film, int64_t step, rs_clips *clips);

#endif
