/* The look that slides and charts share: that of the theme in use, or else our own. */
#ifndef RS_SLIDES_STYLE_H
#define RS_SLIDES_STYLE_H

#include "draw/draw.h"

/* No colour is 0. */
typedef struct {
    rs_colour accent, on_accent; /* and that of text on it */
    const char *logo, *backdrop; /* or NULL */
} rs_slide_style;

/* The style on that canvas. */
rs_slide_style rs_slide_style_of(const rs_canvas *canvas);

/* Covers the layout with a slide's ground. */
void rs_draw_slide_ground(rs_canvas *canvas);

/* Draws the theme's logo, if it has one, as large as fits in `box`. */
void rs_draw_slide_logo(rs_canvas *canvas, rs_rect box);

/* The largest size, from style.size down to style.min_size, at which `text` fits `box`; and the height that it then
 * takes, which at the least size may be more than the box's. */
rs_text_style rs_fit_text(rs_canvas *canvas, rs_rect box, rs_text_style style, const char *text, float *height);

/* Draws `text` so, in the middle of the box's height. */
void rs_draw_fitted_text(rs_canvas *canvas, rs_rect box, rs_text_style style, const char *text);

#endif
