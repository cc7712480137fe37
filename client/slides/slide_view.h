/* Draws a slide. */
#ifndef RS_SLIDES_SLIDE_VIEW_H
#define RS_SLIDES_SLIDE_VIEW_H

#include "slides/slideshow.h"

/* All that a frame depends on besides the slideshow. Zero is the default. */
typedef struct {
    size_t index; /* of an open slide */
    double seconds;
    double speed; /* of the clock, for the transport to show; 0 means 1 */
    bool paused;  /* nothing is caught half faded */
    bool reduced_motion;
    bool other_picture; /* a clean slide shows the transport, and any other is clean */
} rs_slide_view;

/* The slide's excerpt as that view has it. Its time is the view's less the slide's playbill. */
rs_excerpt rs_slide_excerpt(const rs_slideshow *slideshow, const rs_slide_view *view);

/* The view of its battle at the view's time. */
rs_hud rs_slide_battle_view(const rs_slideshow *slideshow, const rs_slide_view *view);

/* Draws the frame, between the caller's rs_canvas_begin and rs_canvas_present. */
void rs_draw_slide(rs_canvas *canvas, const rs_slideshow *slideshow, const rs_slide_view *view);

/* What starts to sound as the view comes from the time `from`, a step before. */
rs_soundscape rs_slide_sound(const rs_slideshow *slideshow, const rs_slide_view *view, double from, rs_clips *clips);

/* What a slide says at that time: a note, its caption or its title. NULL if nothing. */
const char *rs_slide_words(const rs_open_slide *open, double seconds);

/* A view that stands for a slide: its first hold, or else its rest; for an excerpt with none, its middle. */
rs_slide_view rs_slide_still(const rs_slideshow *slideshow, size_t index);

#endif
