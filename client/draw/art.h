/* Icons, flip-books and backdrops, by name: a stock one's, or one that the theme in use gave. A name may come from a
 * user's file, so any text is safe, and so is NULL. */
#ifndef RS_DRAW_ART_H
#define RS_DRAW_ART_H

#include "draw/canvas.h"

struct rs_theme;

/* Draws with a theme's art, colours and font from now on; NULL is none. Returns the one that was in use, which the
 * caller puts back before its own may be freed. */
const struct rs_theme *rs_use_theme(rs_canvas *canvas, const struct rs_theme *theme);
/* The theme in use, or NULL. */
const struct rs_theme *rs_theme_in_use(const rs_canvas *canvas);
/* A side's colour: blue for 0 and orange for 1, unless the theme has its own. */
rs_colour rs_colour_of_side(const rs_canvas *canvas, int32_t side);
/* The colour of the turn, the focus and the playhead: gold, unless the theme has its own. */
rs_colour rs_accent(const rs_canvas *canvas);

/* Whether there is such an icon. */
bool rs_icon_exists(rs_canvas *canvas, const char *name);
/* Draws an icon `size` wide, multiplied by `tint`: RS_WHITE keeps its colours, and the tint's opacity fades it. */
void rs_draw_icon(rs_canvas *canvas, const char *name, rs_point centre, float size, rs_colour tint);
/* Draws an icon's silhouette in one colour. */
void rs_draw_icon_flat(rs_canvas *canvas, const char *name, rs_point centre, float size, rs_colour colour);
/* Draws the program's own icon, `size` wide. */
void rs_draw_logo(rs_canvas *canvas, rs_point centre, float size);
/* Draws a theme's picture, such as its logo, as large as fits in the middle of `box`. Returns where it went. */
rs_rect rs_draw_icon_in(rs_canvas *canvas, const char *name, rs_rect box, rs_colour tint);

/* Whether the name is a flip-book's: a sprite sheet that a theme gives as an effect. */
bool rs_flip_book_exists(rs_canvas *canvas, const char *name);
/* Draws the frame at `phase`, from 0 to 1 through them all. The frames together are `size` at their longest, times any
 * `height` that the theme gives. They play towards the right unless `mirrored`. */
void rs_draw_flip_book(rs_canvas *canvas, const char *name, rs_point centre, float size, float phase, bool mirrored,
                       float opacity);

/* Whether there is such a backdrop. */
bool rs_backdrop_exists(rs_canvas *canvas, const char *name);
/* Covers the layout with a backdrop multiplied by `tint` (RS_WHITE for none) and moved by `shake`. It has 80 to
 * spare on each side. An unknown name gives a plain dusk. */
void rs_draw_backdrop(rs_canvas *canvas, const char *name, rs_colour tint, rs_point shake);
/* The same as a camera sees it: the offset, pivot and scale of a view that is not pushed. The ground follows the
 * camera, and each farther layer only its own share. */
void rs_draw_backdrop_through(rs_canvas *canvas, const char *name, rs_colour tint, rs_point shake, rs_view camera);

#endif
