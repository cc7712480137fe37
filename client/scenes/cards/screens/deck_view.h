/* The deck picker's picture: every skill as a card, and the deck so far beside them. */
#ifndef RS_SCENES_CARDS_DECK_VIEW_H
#define RS_SCENES_CARDS_DECK_VIEW_H

#include "menus/controls.h"
#include "ringside/value.h"

enum { RS_DECK_COLUMNS = 7 };

/* A deck being picked. */
typedef struct {
    const rs_value *loadout;  /* rs_scenario_loadout */
    const rs_value *scenario; /* its document */
    rs_value *ids;            /* picked so far, with room for the loadout's `size` */
    int32_t side;
    size_t count;
    size_t focus; /* among the loadout's options */
    size_t top;   /* the first row in sight */
} rs_deck;

/* The last place of an option in the deck, from 1; 0 if it is not there. */
size_t rs_deck_place(const rs_deck *deck, const rs_value *option);

/* Draws the whole screen, scrolled so that the focus is in sight, and returns the new `top`. */
size_t rs_draw_deck(const rs_overlay *overlay, const rs_deck *deck);

#endif
