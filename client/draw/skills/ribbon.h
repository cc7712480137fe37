/* A ribbon is a line of changing width, in the tones of some stuff and inside an outline. */
#ifndef RS_DRAW_RIBBON_H
#define RS_DRAW_RIBBON_H

#include <stddef.h>

#include "draw/skills/motif.h"

enum { RS_RIBBON_POINTS = 24 };

/* Start it as {.stuff = ...}. */
typedef struct {
    rs_stuff stuff;
    bool sombre; /* dark within a light rim, rather than light within a darker one */
    bool bare;   /* no outline, as for a trail */
    size_t count;
    rs_point points[RS_RIBBON_POINTS];
    float widths[RS_RIBBON_POINTS]; /* either side of each point */
} rs_ribbon;

/* Adds a point, if there is room. */
void rs_ribbon_add(rs_ribbon *ribbon, rs_point point, float width);

/* Draws a ribbon. */
void rs_draw_ribbon(rs_canvas *canvas, const rs_ribbon *ribbon);

#endif
