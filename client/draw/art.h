/* Icons and backdrops, by name. A name may come from a user's file: anything but [a-z0-9_-] names nothing. */
#ifndef RS_DRAW_ART_H
#define RS_DRAW_ART_H

#include "draw/canvas.h"

/* Whether icons/NAME.svg exists. Accepts NULL, as all here do. */
bool rs_icon_exists(rs_canvas *canvas, const char *name);
/* Draws an icon `size` wide, multiplied by `tint`: RS_WHITE keeps its colours, and the tint's opacity fades it. */
void rs_draw_icon(rs_canvas *canvas, const char *name, rs_point centre, float size, rs_colour tint);
/* Draws an icon's silhouette in one colour. */
void rs_draw_icon_flat(rs_canvas *canvas, const char *name, rs_point centre, float size, rs_colour colour);
/* Draws the program's own icon, `size` wide. */
void rs_draw_logo(rs_canvas *canvas, rs_point centre, float size);

/* Whether backdrops/NAME.svg exists. */
bool rs_backdrop_exists(rs_canvas *canvas, const char *name);
/* Covers the layout with a backdrop multiplied by `tint` (RS_WHITE for none) and moved by `shake`. It has 80 to
 * spare on each side. An unknown name gives a plain dusk. */
void rs_draw_backdrop(rs_canvas *canvas, const char *name, rs_colour tint, rs_point shake);

#endif
