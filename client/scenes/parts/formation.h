/* Stands any number of figures in ranks, as large as they can be without hiding one another. */
#ifndef RS_SCENES_FORMATION_H
#define RS_SCENES_FORMATION_H

#include "scenes/parts/actors.h"

/* One side's ground. */
typedef struct {
    rs_rect box;   /* holds every figure and its plate */
    float ground;  /* no feet stand above this y: a little below the horizon */
    float tallest; /* a figure's height where there is room */
    float footer;  /* the height of the plate under each figure; 0 for none */
    bool mirrored; /* they face left, and the first stands leftmost */
    size_t count;
} rs_formation;

/* The spot of member `index`, with its `plate` and, just above that, its `tiles`. The first is nearest the foe. */
rs_spot rs_formation_spot(const rs_formation *formation, size_t index);

/* How many units there are once the run of spawns at the playhead is over. Lay out for these, whose sides are in
 * track->last.units, and nobody has to move over as the rest come on. */
size_t rs_units_expected(const rs_frame *frame);

#endif
