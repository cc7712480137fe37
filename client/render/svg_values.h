/* The values of SVG attributes. The rasteriser trusts its input, so it is given only values that have been read here
 * and written again. */
#ifndef RS_RENDER_SVG_VALUES_H
#define RS_RENDER_SVG_VALUES_H

#include "render/matrix.h"
#include "render/svg.h"

/* Appends a number in a form that is the same in any locale. */
void rs_svg_put_number(rs_buffer *out, float number);
/* A length in pixels, where 100% is `whole`. NULL gives 0. */
float rs_svg_length(const char *text, float whole);
/* Appends path data up to its first error, as far as a browser would draw. Returns a bound on its length. */
float rs_svg_put_path(rs_buffer *out, const char *data);
/* A list of transforms, up to its first error. NULL changes nothing. */
rs_matrix rs_svg_transform(const char *text);
/* A colour written as #rgb, #rrggbb, #rrggbbaa, rgb() or rgba(), with its opacity in *opacity; or 0. */
rs_colour rs_svg_paint(const char *text, float *opacity);

#endif
