/* A figure that is a picture or a sheet's frames. It has no joints, so a pose moves it as a whole. */
#ifndef RS_DRAW_SPRITE_FIGURE_H
#define RS_DRAW_SPRITE_FIGURE_H

#include "draw/figure.h"
#include "theme/art.h"

/* As rs_figure_measure and rs_draw_figure, for art that has a sprite. */
rs_figure_info rs_sprite_figure_measure(const rs_art *art, const rs_figure *figure);
void rs_draw_sprite_figure(rs_canvas *canvas, const rs_art *art, const rs_figure *figure);

/* Whether it is drawn the other way round. A token may have words on it, so it turns only if it is said to face. */
bool rs_art_flipped(const rs_art *art, bool mirrored);

#endif
