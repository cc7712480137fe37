/* What the calculator draws over its scene: the field in focus, the mode switch, the totals and the palette. */
#ifndef RS_SCENES_COLUMN_CALCULATOR_PANEL_H
#define RS_SCENES_COLUMN_CALCULATOR_PANEL_H

#include "scenes/column/card.h"
#include "scenes/column/single.h"
#include "scenes/column/totals.h"

/* The fields are the scene's slots, and then the mode. */
enum { RS_FIELD_MODE = RS_SINGLE_SLOTS, RS_CALCULATOR_FIELDS };

/* The index of each button's RS_SPOT_OPTION. A run of buttons is numbered from its first. */
enum {
    RS_BUTTON_NONE = -1,
    RS_BUTTON_SLOTS,
    RS_BUTTON_RANKS = RS_BUTTON_SLOTS + RS_SINGLE_SLOTS,
    RS_BUTTON_SUITS = RS_BUTTON_RANKS + RS_PACK_RANKS,
    RS_BUTTON_EMPTY = RS_BUTTON_SUITS + RS_PACK_SUITS,
    RS_BUTTON_CURRENT,
    RS_BUTTON_HISTORICAL
};

/* An attack to work out. */
typedef struct {
    rs_card_face cards[RS_SINGLE_SLOTS];
    bool historical;
} rs_calculation;

/* All that the panel shows. */
typedef struct {
    rs_calculation asked;
    rs_totals totals, other; /* in the mode asked for, and in the other */
    int field;               /* that keys change */
    int slot;                /* that the palette changes: the field, or the last one that was a slot */
    int hovered;             /* a button */
    bool focused;
} rs_calculator_panel;

/* Draws the rs_calculator_panel at `user` and notes its hotspots. It serves as a hud's `controls`. */
void rs_draw_calculator_panel(const rs_frame *frame, const void *user);

#endif
