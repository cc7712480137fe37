/* The drawings of the motifs, as motif.c reads them. */
#ifndef RS_DRAW_MOTIF_SHAPES_H
#define RS_DRAW_MOTIF_SHAPES_H

#include <stddef.h>

#include "draw/skills/motif.h"

enum { RS_MOTIF_FACETS = 9, RS_FACET_POINTS = 48 };

/* How a facet is drawn. */
enum {
    RS_FACET_EDGED = 1,  /* it is part of the silhouette, which has the outline */
    RS_FACET_CURVED = 2, /* its points are those of a B-spline, in which a point given twice is a corner */
    RS_FACET_LINE = 4    /* it is stroked, not filled */
};

/* One closed shape in one tone. Its points are pairs of x and y, of which 100 is the motif's size. */
typedef struct {
    const int16_t *points; /* NULL past the last facet */
    size_t count;
    rs_tone tone;
    unsigned style;
    rs_stuff stuff; /* if it is not that of the whole, as an arrow's shaft is not */
} rs_facet;

/* A motif's facets, from back to front. */
typedef struct {
    rs_facet facets[RS_MOTIF_FACETS];
    float flicker; /* how far its far points waver */
} rs_motif_shape;

/* Every motif but RS_MOTIF_FLECK. */
extern const rs_motif_shape rs_motif_shapes[RS_MOTIF_COUNT];

#endif
