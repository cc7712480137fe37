/* The cards: a presentation's title slide, and the playbill before a plain battle. Each has `entered` from 0 to 1. */
#ifndef RS_SLIDES_TITLE_SLIDE_H
#define RS_SLIDES_TITLE_SLIDE_H

#include "hud/hud.h"

/* Fills the layout, with the words in `room`. Either text may be NULL. */
void rs_draw_title_slide(rs_canvas *canvas, const char *title, const char *text, rs_rect room, float entered);

/* Fills the layout with the card of the view's battle, which is number `index` of `count`. */
void rs_draw_playbill(rs_canvas *canvas, const rs_hud *hud, size_t index, size_t count, float entered);

#endif
