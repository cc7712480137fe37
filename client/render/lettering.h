/* One line of clean UTF-8, of under RS_TEXT_MAX bytes, measured or turned into pixels. Both are cached. */
#ifndef RS_RENDER_LETTERING_H
#define RS_RENDER_LETTERING_H

#include "render/state.h"

/* The height of capitals, in ems. */
#define RS_CAP_HEIGHT 0.727f

/* The line's width in ems. Of the style it uses the weight, `tabular` and `sentence`. */
float rs_lettering_width(rs_canvas *canvas, const rs_text_style *style, const char *text);
/* The line at `density` pixels a unit, fully opaque, with its origin at the start of its baseline. */
const rs_image *rs_lettering_image(rs_canvas *canvas, const rs_text_style *style, float density, const char *text);

#endif
