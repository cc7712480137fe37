/* The gallery's picture: a shelf of battles for each rule set, side by side. */
#ifndef RS_MENUS_GALLERY_VIEW_H
#define RS_MENUS_GALLERY_VIEW_H

#include "menus/controls.h"

/* The gallery at one moment. */
typedef struct {
    rs_session *const *sessions; /* scenarios, with those of a rule set together */
    size_t count;
    size_t focus;
    const char *const *recent; /* the paths of the user's own files */
    size_t recent_count;
} rs_gallery_view;

/* A run of battles that share their rules. */
typedef struct {
    size_t first, count;
} rs_shelf;

/* The shelf that holds battle number `index`. */
rs_shelf rs_shelf_of(const rs_gallery_view *shelves, size_t index);

/* Draws the whole screen, painting at most `paints` new pictures. Returns whether any is still to be painted. */
bool rs_draw_gallery(const rs_overlay *overlay, const rs_gallery_view *shelves, int paints);

/* Draws the backdrop of the front screens. */
void rs_draw_hall(rs_canvas *canvas);

#endif
