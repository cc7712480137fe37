/* The gallery's picture: a shelf of battles for each rule set, side by side. */
#ifndef RS_MENUS_SHELVES_H
#define RS_MENUS_SHELVES_H

#include "menus/controls.h"

/* The gallery at one moment. */
typedef struct {
    rs_show *const *shows; /* scenarios, with those of a rule set together */
    size_t count;
    size_t focus;
} rs_shelves;

/* A run of battles that share their rules. */
typedef struct {
    size_t first, count;
} rs_shelf;

/* The shelf that holds battle number `index`. */
rs_shelf rs_shelf_of(const rs_shelves *shelves, size_t index);

/* Draws the whole screen, painting at most `paints` new pictures. Returns whether any is still to be painted. */
bool rs_draw_shelves(const rs_overlay *overlay, const rs_shelves *shelves, int paints);

#endif
