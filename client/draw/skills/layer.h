/* An effect is a few layers, and a layer is some pieces that each go from one place to another in a stretch of time.
 * That one description makes an emitter (many pieces, scattered), a projectile (one, from the weapon to the target), a
 * beam (a ribbon along the way) and a mark on the ground (one that stays). A piece's number and the seed pick all that
 * is random about it, and its place is then a formula in its age, so nothing keeps any state.
 *
 * Lengths suit a figure 300 high and a blow that travels rightwards. Times are ticks from the arrival. */
#ifndef RS_DRAW_LAYER_H
#define RS_DRAW_LAYER_H

#include "draw/skills/motif.h"
#include "draw/skills/shot.h"

/* What a piece is. */
typedef enum {
    RS_PART_NONE,      /* ends a list of layers */
    RS_PART_MOTIF,     /* a motif that travels */
    RS_PART_RING,      /* a ring that travels, and thins */
    RS_PART_GLOW,      /* soft light */
    RS_PART_FLIP_BOOK, /* the frames of the shot's sprite sheet, one after another */
    RS_PART_STREAK,    /* a ribbon along the way, pointed at both ends */
    RS_PART_BEAM,      /* one of an even width */
    RS_PART_BOLT,      /* a jagged one that forks */
    RS_PART_TENDRIL,   /* a writhing one that tapers */
    RS_PART_SPIRAL     /* one that winds round the figure */
} rs_fx_part;

/* What a place is measured from. */
typedef enum {
    RS_ANCHOR_OTHER_END, /* of the piece's own way */
    RS_ANCHOR_WEAPON,
    RS_ANCHOR_USER,
    RS_ANCHOR_USER_FEET,
    RS_ANCHOR_CHEST, /* the target's, as are the next two */
    RS_ANCHOR_FEET,
    RS_ANCHOR_TOP,
    RS_ANCHOR_SIDE, /* the ground under all the targets, over which the pieces are scattered */
    RS_ANCHOR_NEAR, /* its near end */
    RS_ANCHOR_FAR
} rs_fx_anchor;

/* One end of a way: an offset from an anchor, and how far either way the pieces scatter from there. */
typedef struct {
    rs_fx_anchor anchor;
    float x, y, scatter_x, scatter_y;
} rs_fx_place;

/* A layer's manner. */
enum {
    RS_LAYER_ONCE = 1 << 0,       /* it plays for the whole skill, until its last arrival, and not for each */
    RS_LAYER_BEHIND = 1 << 1,     /* the figures */
    RS_LAYER_ROW = 1 << 2,        /* the pieces are spread evenly and in order, not at random */
    RS_LAYER_RADIAL = 1 << 3,     /* they are spread round an ellipse */
    RS_LAYER_VARIED = 1 << 4,     /* in size, arc and spin */
    RS_LAYER_AIMED = 1 << 5,      /* they point the way they go */
    RS_LAYER_SLOWS = 1 << 6,      /* they start fast */
    RS_LAYER_HASTENS = 1 << 7,    /* they end fast */
    RS_LAYER_POPS = 1 << 8,       /* they spring from nothing */
    RS_LAYER_SPROUTS = 1 << 9,    /* they shoot up from the ground */
    RS_LAYER_SHRINKS = 1 << 10,   /* to nothing, at the end */
    RS_LAYER_SINKS = 1 << 11,     /* into the ground, at the end */
    RS_LAYER_FADES = 1 << 12,     /* in and out */
    RS_LAYER_LOOPS = 1 << 13,     /* for ever */
    RS_LAYER_ELEMENTAL = 1 << 14, /* it plays only if the skill has a stuff of its own */
    RS_LAYER_SWAYS = 1 << 15,     /* its orbit never takes it behind the figure */
    RS_LAYER_SOLID = 1 << 16,     /* it is stone where the whole is fire, which is no stuff for a rock */
    RS_LAYER_FLIPS = 1 << 17      /* every other arrival is upside down, as a backhand is */
};

/* Zero means none, or the default. */
typedef struct {
    rs_fx_part part;
    rs_motif motif;
    float start, end;
    float size; /* of a motif or a ring; a ribbon's half width */
    rs_fx_place from, to;
    unsigned manner;
    int count;
    float life;             /* of each piece; they start one after another, so that the last is over at `end` */
    float travel;           /* the ticks that the way takes, if not the whole life */
    float growth;           /* the size at the end of the way, as a share of that at its start */
    float taper;            /* the last piece's size, as a share of the first's */
    float arc;              /* how high the way rises */
    float angle, fan, spin; /* at the start; either way from that, in order; and gained on the way */
    float orbit, turns;     /* it winds round the way at this radius, so many times */
    float flatness;
    float trail; /* the ticks of the way that a streak marks behind it */
    float fade;
    rs_stuff stuff; /* if it is not that of the whole */
} rs_fx_layer;

/* Draws a list of layers, in `stuff` unless the shot has its own. */
void rs_draw_layers(rs_canvas *canvas, const rs_fx_layer *layers, rs_stuff stuff, const rs_shot *shot, rs_fx_pass pass);

#endif
