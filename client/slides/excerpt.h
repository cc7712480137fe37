/* An excerpt is a view of a battle, or of two, with an edit. Its picture and its sound are functions of its time. */
#ifndef RS_SLIDES_EXCERPT_H
#define RS_SLIDES_EXCERPT_H

#include "hud/hud_sound.h"
#include "playback/edit.h"

/* It borrows the sessions, which are complete. The edit has at least one take. */
typedef struct {
    rs_hud hud;
    rs_edit edit;
} rs_excerpt;

/* The view at that time. */
rs_hud rs_excerpt_view(const rs_excerpt *excerpt, double seconds);

/* Draws the frame at that time, with a wipe across each cut. */
void rs_draw_excerpt(rs_canvas *canvas, const rs_excerpt *excerpt, double seconds);

/* What starts to sound after the time `from` and up to `seconds`, a step later. */
rs_soundscape rs_excerpt_sound(const rs_excerpt *excerpt, double from, double seconds, rs_clips *clips);

#endif
