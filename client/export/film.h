/* A film is a stretch of a view laid out in seconds. Any frame, and any step of its sound, can be had in any order. */
#ifndef RS_EXPORT_FILM_H
#define RS_EXPORT_FILM_H

#include "hud/hud_sound.h"

/* It plays from `first` to `last` at the playhead's speed. It lingers on the playhead's stop, if it meets it, and on
 * its last frame. */
typedef struct {
    rs_hud hud;         /* its shows are borrowed, and complete */
    double first, last; /* ticks */
    int fps;
} rs_film;

/* How many frames it has; at least 1. */
int64_t rs_film_frames(const rs_film *film);

/* What frame number `frame` shows. */
rs_hud rs_film_view(const rs_film *film, int64_t frame);

/* How many steps of sound, RS_TICKS_PER_SECOND to a second, last as long as its frames. */
int64_t rs_film_steps(const rs_film *film);

/* What starts to sound in step number `step`. */
rs_soundscape rs_film_sound(const rs_film *film, int64_t step, rs_clips *clips);

#endif
