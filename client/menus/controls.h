/* What the menus and the front screens are built from. A control stands for a key, so a click and that key are one. */
#ifndef RS_MENUS_CONTROLS_H
#define RS_MENUS_CONTROLS_H

#include "hud/overlay.h"

/* A button. */
typedef struct {
    const char *label;
    int32_t key;      /* the SDL_Keycode that a click on it sends */
    rs_colour colour; /* 0 gives a quiet one */
    const char *cap;  /* shown after the label, or NULL */
} rs_button_face;

/* Draws the bar at the foot of a front screen, with some hints at each end. */
void rs_draw_hint_bar(const rs_overlay *overlay, const rs_hint *left, size_t left_count, const rs_hint *right,
                      size_t right_count);

/* Draws a button that fills `box`. */
void rs_draw_button(const rs_overlay *overlay, rs_rect box, const rs_button_face *button);

/* The row nearest to `top` from which `shown` rows of `total` hold the row `wanted`. */
size_t rs_scroll_to(size_t top, size_t shown, size_t total, size_t wanted);

/* Where an arrow key leads from `index` among `count` cells in rows of `columns`; it wraps. Any other key stays. */
size_t rs_grid_move(size_t index, size_t count, size_t columns, int32_t key);

#endif
