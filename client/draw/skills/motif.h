/* Motifs are the shapes that effects are made of: a flame, a rock, a pair of jaws. Each is a few flat facets in the
 * three tones of some stuff, inside one outline, as our figures are. */
#ifndef RS_DRAW_MOTIF_H
#define RS_DRAW_MOTIF_H

#include "draw/canvas.h"
#include "draw/skills/skill_fx.h"

/* Those that fly point right, and those that grow stand on their origin. */
typedef enum {
    RS_MOTIF_FLECK, /* whichever small motif suits the stuff: flames for fire, drops for water */
    RS_MOTIF_ARROW,
    RS_MOTIF_BALL,
    RS_MOTIF_BLAST,
    RS_MOTIF_BUBBLE,
    RS_MOTIF_CHEVRON,
    RS_MOTIF_CHIP,
    RS_MOTIF_COLUMN,
    RS_MOTIF_COMET,
    RS_MOTIF_CRESCENT,
    RS_MOTIF_CROSS,
    RS_MOTIF_CRYSTAL,
    RS_MOTIF_DROP,
    RS_MOTIF_FEATHER,
    RS_MOTIF_FLAKE,
    RS_MOTIF_FLAME,
    RS_MOTIF_FLASK,
    RS_MOTIF_FUNNEL,
    RS_MOTIF_GASH,
    RS_MOTIF_JAW,
    RS_MOTIF_LEAF,
    RS_MOTIF_ORB,
    RS_MOTIF_PLATE,
    RS_MOTIF_POOL,
    RS_MOTIF_PUFF,
    RS_MOTIF_ROCK,
    RS_MOTIF_RUNES,
    RS_MOTIF_SIGIL,
    RS_MOTIF_SLAB,
    RS_MOTIF_SNORE,
    RS_MOTIF_SPIKE,
    RS_MOTIF_SPLAT,
    RS_MOTIF_STAR,
    RS_MOTIF_SWOOSH,
    RS_MOTIF_TWINKLE,
    RS_MOTIF_WAVE,
    RS_MOTIF_ZIGZAG,
    RS_MOTIF_COUNT
} rs_motif;

/* A stuff's tones, and two that all share. */
typedef enum { RS_TONE_DARK, RS_TONE_MID, RS_TONE_LIGHT, RS_TONE_WHITE, RS_TONE_INK } rs_tone;

/* One of a stuff's tones. */
rs_colour rs_stuff_tone(rs_stuff stuff, rs_tone tone);

/* One motif in its place. It is sized, turned, flattened and mirrored, in that order; its outline keeps its width. */
typedef struct {
    rs_motif motif;
    rs_stuff stuff;
    rs_point at;
    rs_point size; /* how far it reaches from `at`, along each of its own axes */
    float angle;
    float flatness; /* 0 faces us, and about 0.75 lies on the ground */
    bool mirrored;
    float ticks; /* a flame flickers by it */
} rs_stamp;

/* Draws a motif. */
void rs_draw_stamp(rs_canvas *canvas, const rs_stamp *stamp);

#endif
