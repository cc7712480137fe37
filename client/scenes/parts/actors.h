/* The actors acts the cues out. A scene says only where each unit stands; entrances, turns, attacks, hits, shields,
 * falls and victories follow from the track. It lives on the stack for one frame:
 *
 *     rs_actors actors = {.frame = frame};
 *     rs_actors_add(&actors, 0, (rs_spot){.feet = {400, 570}, .height = 350});
 *     rs_draw_actors(&actors);
 *
 * A cue about a unit that has no spot is passed over. */
#ifndef RS_SCENES_ACTORS_H
#define RS_SCENES_ACTORS_H

#include "scenes/parts/tiles.h"

enum { RS_ACTORS_MAX = 64 };

/* Where a unit stands, and how. */
typedef struct {
    rs_point feet;
    float height;      /* of a person there: 350 for a duellist, about 220 in a party */
    float max_width;   /* a broader figure is made smaller; 0 means no limit */
    bool mirrored;     /* faces left */
    bool braced;       /* it guards */
    rs_pose gesture;   /* a pose of the scene's own, on top of all that the cues do */
    bool stands_firm;  /* it does not sidestep a miss */
    bool dazed;        /* stars circle its head */
    float fade;        /* 0 is solid and 1 is gone, as for the fallen of an earlier wave */
    rs_rect prop;      /* the scene draws this unit itself, as a card in this box: it gets sparks and labels alone */
    rs_rect plate;     /* labels keep off it where they can */
    rs_rect stamp;     /* and off this, where the scene may write a word of its own on the body */
    rs_tile_row tiles; /* where its new statuses fly to. The scene draws the row, as it does the plate */
} rs_spot;

/* A unit in its spot, at rest. */
typedef struct {
    int32_t unit;
    rs_spot spot;
    rs_figure figure;
    rs_figure_info body;
} rs_actor;

/* Start it as {.frame = frame}. */
typedef struct {
    const rs_frame *frame;
    bool ringless; /* no ring marks whose turn it is, as when both act in it */
    size_t count;
    rs_actor players[RS_ACTORS_MAX];
} rs_actors;

/* Casts a unit and stands it in a spot. Returns NULL if the board has no such unit, or the actors is full. */
rs_actor *rs_actors_add(rs_actors *actors, int32_t unit, rs_spot spot);

/* The player of a unit, or NULL. */
const rs_actor *rs_actors_find(const rs_actors *actors, int32_t unit);

/* Draws the figures from back to front, then their effects, then a marker over the unit that the prompt has in focus.
 * It notes a hotspot for each. */
void rs_draw_actors(const rs_actors *actors);

#endif
