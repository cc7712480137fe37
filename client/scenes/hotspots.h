/* What can be clicked. Whoever draws a thing notes where it is, so hit-testing can never disagree with the picture. */
#ifndef RS_SCENES_HOTSPOTS_H
#define RS_SCENES_HOTSPOTS_H

#include <stddef.h>

#include "draw/geometry.h"

typedef enum {
    RS_SPOT_PANEL,    /* hides what lies under it; the wheel scrolls it by up to `index` lines */
    RS_SPOT_KEY,      /* a button that stands for the key `index` (an SDL_Keycode) */
    RS_SPOT_TIMELINE, /* see rs_timeline_tick */
    RS_SPOT_MOMENT,   /* a mark on it, for the tick `index` */
    RS_SPOT_CUE,      /* a number: cue `index` */
    RS_SPOT_LOG_LINE, /* cue `index` */
    RS_SPOT_UNIT,     /* a figure, a plate or a card on the board: unit `index` */
    RS_SPOT_EFFECT,   /* a status or a shield that unit `index` holds */
    RS_SPOT_HAND,     /* position `index` in the hand of the side that chooses */
    RS_SPOT_COLUMN,   /* column `index` of the side that chooses */
    RS_SPOT_OPTION,   /* entry `index` of whichever menu has the focus */
    RS_SPOT_VOLUME,   /* step `index` of the volume */
    RS_SPOT_RECENT    /* recent file `index` */
} rs_spot_kind;

/* Added to the key that a button stands for. No SDL_Keycode has these bits. */
enum { RS_WITH_SHIFT = 1 << 28, RS_WITH_CTRL = 1 << 29 };

typedef struct {
    rs_rect rect;
    rs_spot_kind kind;
    int64_t index;
} rs_hotspot;

enum { RS_MAX_HOTSPOTS = 1024 };

/* One frame's spots, later ones on top. Zero is empty. */
typedef struct {
    rs_hotspot spots[RS_MAX_HOTSPOTS];
    size_t count;
    rs_point offset; /* of the view that is being drawn in, such as a shrunken scene's */
    float scale;     /* of that view; 0 means 1 */
} rs_hotspots;

/* Notes a spot, given in the current view. Accepts NULL. */
void rs_hotspot_add(rs_hotspots *hotspots, rs_rect rect, rs_spot_kind kind, int64_t index);

/* The topmost spot at a point of the layout and below `above` (NULL for the very top), or NULL. */
const rs_hotspot *rs_hotspot_at(const rs_hotspots *hotspots, rs_point point, const rs_hotspot *above);

#endif
