/* A plate holds a unit's name, health and gauges. It lights while the unit acts, and notes its own hotspot. */
#ifndef RS_SCENES_PLATE_H
#define RS_SCENES_PLATE_H

#include "scenes/frame.h"

enum { RS_PLATE_GAUGES = 3 };

/* What a plate shows. */
typedef struct {
    int32_t unit;
    rs_rect box;
    bool mirrored;        /* of a big plate: the portrait is on the right */
    bool portrait;        /* of a small plate: it has one, as a big plate always does */
    bool unlit;           /* it stays dark even on its unit's turn */
    bool lit;             /* it is lit whoever acts */
    const char *icon;     /* of a small plate: before the name, such as an element's */
    const char *tag;      /* of a big plate: after the name, such as "ACTING" or "LEVEL 24" */
    rs_colour tag_colour; /* 0 means gold */
    const char *suffix;   /* of a big plate: after the health, such as "LP" */
    struct {
        const char *name; /* NULL past the last */
        int64_t locked;   /* a cost that is set aside, hatched in gold */
        int64_t left;     /* with `locked`: what remains, shown in place of the gauge's value */
    } gauges[RS_PLATE_GAUGES];
} rs_plate;

/* The height of a big plate with that many gauges: 72 with none, 104 with two. It wants a width of 300 or more. */
float rs_plate_height(int gauges);

/* Draws a big plate, as for a duellist. */
void rs_draw_plate(const rs_frame *frame, const rs_plate *plate);

/* The height of a small plate with that many gauges: 42 with none, and 16 more for each. */
float rs_small_plate_height(int gauges);

/* Draws a small plate, as for one of a crowd, from 60 wide; with a portrait, give it about 230 by 72. Returns what is
 * left of the box under the last bar, for a row of the scene's own. */
rs_rect rs_draw_small_plate(const rs_frame *frame, const rs_plate *plate);

/* The opacity of a unit's panels, which fade in as it comes on, and give way to a close-up of another. */
float rs_panel_opacity(const rs_frame *frame, int32_t unit);

#endif
