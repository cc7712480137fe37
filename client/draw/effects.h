/* Particles and hit effects. None keeps any state: each is computed afresh from its seed and its age, so it can be
 * paused, rewound and sought. Unless it says otherwise, an effect draws nothing outside the ages 0 up to 1. */
#ifndef RS_DRAW_EFFECTS_H
#define RS_DRAW_EFFECTS_H

#include "draw/canvas.h"

/* One effect at one moment. */
typedef struct {
    rs_point at;
    uint32_t seed; /* any number that stays the same through the effect's life, such as its event's index */
    float age;
    rs_colour colour;
    float size;    /* about how far it reaches from `at`; the sizes below suit a figure 350 high */
    bool mirrored; /* for those with a direction: the blow travels leftwards */
} rs_fx;

/* Streaks that fly out from a blow. Size 130. */
void rs_fx_sparks(rs_canvas *canvas, rs_fx fx);
/* A many-pointed flash. Size 50, or 90 for a crit. */
void rs_fx_starburst(rs_canvas *canvas, rs_fx fx);
/* A bolt with a flaming trail that leaves `from` at age 0 and reaches `at` at age 1. Size 24: its head's radius. */
void rs_fx_bolt(rs_canvas *canvas, rs_fx fx, rs_point from);
/* Motes and crosses that rise round `at`, for a heal or a buff. Size 110. */
void rs_fx_motes(rs_canvas *canvas, rs_fx fx);
/* A shield bubble of radius `size`, at any age. `flare` (0..1) lights it from the side that the blow came from, and
 * `cracks` (0..1) spreads cracks from there. */
void rs_fx_bubble(rs_canvas *canvas, rs_fx fx, float flare, float cracks);
/* About 20 shards that fly, spin and fall. Size 170. */
void rs_fx_shards(rs_canvas *canvas, rs_fx fx);
/* A ring that spreads and thins. `flatness` is 0 for a circle and about 0.8 for one on the ground. */
void rs_fx_ring(rs_canvas *canvas, rs_fx fx, float flatness);
/* Embers that drift up through `area` for ever: age 1 is one loop, and larger ages go on. Size 3: an ember's radius. */
void rs_fx_embers(rs_canvas *canvas, rs_fx fx, rs_rect area);
/* Streaks that trail behind a body dashing through `at`. Size 220. */
void rs_fx_speed_lines(rs_canvas *canvas, rs_fx fx);
/* An offset of at most `size` that jitters and dies away by age 1, for a view and the backdrop. */
rs_point rs_fx_shake(uint32_t seed, float age, float size);

#endif
