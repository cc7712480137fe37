/* Short words in which to write tables of layers. Only those tables include this. */
#ifndef RS_DRAW_LAYER_TABLES_H
#define RS_DRAW_LAYER_TABLES_H

#include "draw/skills/layer.h"

enum {
    ONCE = RS_LAYER_ONCE,
    BEHIND = RS_LAYER_BEHIND,
    ROW = RS_LAYER_ROW,
    RADIAL = RS_LAYER_RADIAL,
    VARIED = RS_LAYER_VARIED,
    AIMED = RS_LAYER_AIMED,
    SLOWS = RS_LAYER_SLOWS,
    HASTENS = RS_LAYER_HASTENS,
    POPS = RS_LAYER_POPS,
    SPROUTS = RS_LAYER_SPROUTS,
    SHRINKS = RS_LAYER_SHRINKS,
    SINKS = RS_LAYER_SINKS,
    FADES = RS_LAYER_FADES,
    LOOPS = RS_LAYER_LOOPS,
    ELEMENTAL = RS_LAYER_ELEMENTAL,
    SWAYS = RS_LAYER_SWAYS,
    SOLID = RS_LAYER_SOLID,
    FLIPS = RS_LAYER_FLIPS
};

// clang-format off
/* A row reads: what, start, end, size, from, to, manner, and then whatever else it needs by name. */
#define LAYERS(...) (const rs_fx_layer[]){__VA_ARGS__, {0}}
#define MOTIF(name) RS_PART_MOTIF, RS_MOTIF_##name
#define PART(name) RS_PART_##name, RS_MOTIF_FLECK
#define AT(anchor, ...) {RS_ANCHOR_##anchor, __VA_ARGS__}
#define BY(...) {RS_ANCHOR_OTHER_END, __VA_ARGS__}
#define STAYS BY(0)
#define OF(name) .stuff = RS_STUFF_##name
#define ON_THE_GROUND .flatness = 0.78f

/* Bits that fly up from a place and fall to the ground. */
#define DEBRIS(motif, start, size, from, reach, ...) \
    {MOTIF(motif), start, (start) + 32, size, from, AT(FEET, 10, 6, reach, 18), VARIED | SHRINKS | SOLID, .life = 29, \
     .arc = 130, .spin = 400, __VA_ARGS__}

/* Dust that rolls out along the ground. */
#define DUST(start, reach) \
    {MOTIF(PUFF), start, (start) + 26, 20, AT(FEET, 0, 0, (reach) * 0.4f, 8), BY(0, -16, (reach) * 0.8f, 22), \
     RADIAL | VARIED | SLOWS | POPS | SHRINKS, .count = 7, .growth = 1.7f, .spin = 60, OF(SMOKE)}
// clang-format on

#endif
