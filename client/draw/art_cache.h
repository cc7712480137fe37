/* What the calls that draw art share: stock drawings and users' frames, as the canvas's cache holds them. */
#ifndef RS_DRAW_ART_CACHE_H
#define RS_DRAW_ART_CACHE_H

#include "render/blit.h"
#include "theme/art.h"

enum { RS_ASSET_KEY_MAX = 128 };

/* The stock drawing FOLDER/NAME.svg, or NULL. Anything but a short name of [a-z0-9_-] names nothing. */
const rs_svg *rs_stock_svg(rs_canvas *canvas, const char *folder, const char *name);
/* The rig of a stock figure, or NULL. */
const rs_rig *rs_stock_rig(rs_canvas *canvas, const char *name);

/* Draws one frame of a sprite. `place` leads from its pixels to the layout, and at rest it enlarges them by `scale`,
 * which sets how finely the frame is kept. */
void rs_draw_sprite_frame(rs_canvas *canvas, const rs_art *art, int frame, rs_matrix place, float scale,
                          rs_filter filter);

#endif
