/* The troupe acts the cues out. A scene says only where each unit stands; entrances, turns, attacks, hits, shields,
 * falls and victories follow from the reel. It lives on the stack for one frame:
 *
 *     rs_troupe troupe = {.frame = frame};
 *     rs_troupe_add(&troupe, 0, (rs_spot){.feet = {400, 570}, .height = 350});
 *     rs_draw_troupe(&troupe);
 *
 * A cue about a unit that has no spot is passed over. */
#ifndef RS_SCENES_TROUPE_H
#define RS_SCENES_TROUPE_H

#include "scenes/parts/tiles.h"

enum { RS_TROUPE_MAX = 64 };

/* Where a unit stands, and how. */
typedef struct {
    rs_point feet;
    float height;      /* of a person there: 350 for a duellist, about 220 in a party */
    float max_width;   /* a broader figure is made smaller; 0 means no limit */
    bool mirrored;     /* faces left */
    bool braced;       /* it guards */
    rs_pose gesture;   /* a pose of the scene's own, on top of all that the cues do */
    bool stands_firm;  /* it does not sidestep a miss */
    bool kneels;       /* once down, if it is a person, since it has no room to lie */
    bool dazed;        /* stars circle its head */
    float fade;        /* 0 is solid and 1 is gone, as for the fallen of an earlier wave */
    rs_rect prop;      /* the scene draws this unit itself, as a card in this box: it gets sparks and labels alone */
    rs_rect plate;     /* labels keep off it where they can */
    rs_tile_row tiles; /* where its new statuses fly to. The scene draws the row, as it does the plate */
} rs_spot;

/* A unit in its spot, at rest. */
typedef struct {
    int32_t unit;
    rs_spot spot;
    rs_figure figure;
    rs_figure_info body;
} rs_player;

/* Start it as {.frame = frame}. */
typedef struct {
    const rs_frame *frame;
    bool rooted;   /* nobody dashes, as when a table stands between them */
    bool ringless; /* no ring marks whose turn it is, as when both act in it */
    size_t count;
    rs_player players[RS_TROUPE_MAX];
} rs_troupe;

/* Casts a unit and stands it in a spot. Returns NULL if the board has no such unit, or the troupe is full. */
rs_player *rs_troupe_add(rs_troupe *troupe, int32_t unit, rs_spot spot);

/* The player of a unit, or NULL. */
const rs_player *rs_troupe_find(const rs_troupe *troupe, int32_t unit);

/* Draws the figures from back to front, then their effects, then a marker over the unit that the prompt has in focus.
 * It notes a hotspot for each. */
void rs_draw_troupe(const rs_troupe *troupe);

#endif
