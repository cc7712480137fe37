/* The menu of a choice. It is drawn from a prompt (rs_battle_prompt) alone, so it serves every rule set. */
#ifndef RS_MENUS_MENU_H
#define RS_MENUS_MENU_H

#include "menus/controls.h"
#include "ringside/value.h"

/* One frame of a menu. */
typedef struct {
    const rs_value *prompt;
    size_t focus;
    bool released;       /* the keys are the viewer's for now */
    bool can_go_back;    /* to an earlier stage */
    bool paused;         /* and so is the timer */
    double seconds_left; /* of the prompt's timer, if it has one */
} rs_menu;

/* How the options were last laid out. Zero will do at first. */
typedef struct {
    size_t columns;
    size_t top; /* the first row in sight */
} rs_menu_view;

/* The digit that picks option number `index`, or 0 if none does. */
char rs_menu_digit(const rs_value *prompt, size_t index);

/* Draws the menu within `box`, scrolled from `view` so that the focus is in sight, and returns the new view. */
rs_menu_view rs_draw_menu(const rs_overlay *overlay, const rs_menu *menu, rs_rect box, rs_menu_view view);

#endif
