/* What the files of the party scene share. party.c draws them in order, and is the place to start reading. */
#ifndef RS_SCENES_PARTY_H
#define RS_SCENES_PARTY_H

#include "scenes/parts/parts.h"

enum {
    RS_FIELD_MAX = 256,   /* fighters that get a place: the rule set's own limit */
    RS_FIELD_MARGIN = 24, /* to the left and the right of everything */
    RS_FIELD_SHELF = 106, /* the top of the row of items, under the panels */
    RS_FIELD_TOP = 146,   /* no figure or plate reaches above this */
    RS_FIELD_RESULT = 42  /* the top of the result's panel */
};

/* A fighter in a side too large to stand in ranks. */
typedef struct {
    int32_t unit;
    rs_rect box; /* of its portrait */
} rs_token;

/* Where everyone is in one frame. */
typedef struct {
    rs_actors actors;
    rs_rect rosters[RS_SIDES]; /* the panel that holds a side's tokens; zero if it stands in ranks */
    rs_token tokens[RS_FIELD_MAX];
    size_t token_count;
} rs_field_plan;

/* layout.c */

/* Gives every fighter its place. */
void rs_field_lay_out(rs_field_plan *field, const rs_frame *frame);

/* The gap between the sides, which is wide enough for the menu while a person plays. */
rs_rect rs_field_aisle(const rs_frame *frame);

/* plates.c */

/* The height of a fighter's plate, without a portrait. */
float rs_field_plate_height(const rs_unit *unit);

/* Draws the plate and the statuses of each figure. */
void rs_field_draw_plates(const rs_field_plan *field);

/* Draws the tokens on their panels. */
void rs_field_draw_rosters(const rs_field_plan *field);

/* wheel.c */

/* A fighter's element, or NULL if it has none. */
const char *rs_field_element(const rs_unit *unit);

/* An element's icon or, if it has none, its first letters on a disc. */
void rs_field_draw_element(rs_canvas *canvas, const char *element, rs_point centre, float size);

/* Draws the wheel in a panel 84 high, lit where this turn's latest hit used it. */
void rs_field_draw_wheel(const rs_frame *frame, rs_rect box);

/* items.c */

/* Draws each side's items in a row `width` wide at its own end of the shelf, and the one that is being used. */
void rs_field_draw_items(const rs_actors *actors, float width);

/* Draws what the foes have dropped: where they fell, and then under the result. */
void rs_field_draw_drops(const rs_actors *actors);

/* marks.c */

/* The first cue of the turn under way, and one past its latest; the same if there is no such turn. */
typedef struct {
    const rs_cue *first, *end;
} rs_turn_cues;

/* The cues of the turn under way, which lasts until the next one begins, even into a new round. */
rs_turn_cues rs_field_turn(const rs_frame *frame);

/* The scene's rs_label_fn. */
void rs_field_reword(const rs_frame *frame, const rs_cue *cue, rs_label *label);

/* Draws what lies behind the figures: the wakes of the hasted. */
void rs_field_draw_wakes(const rs_actors *actors);

/* Draws what lies over them: the wards of those who guard, and a trace from this turn's actor to a lone target. */
void rs_field_draw_marks(const rs_actors *actors);

/* Draws what this turn has done to each figure's health, beside its plate, once the labels have faded. */
void rs_field_draw_tallies(const rs_actors *actors);

/* moments.c */

enum { RS_FIELD_WALK_TICKS = 96 }; /* the part of an `encounter` before its outcome */

/* Whether a cue is the one that leaves a fighter broken. */
bool rs_field_is_break(const rs_cue *cue);

/* Whether a cue is an attempt to flee. */
bool rs_field_is_flight(const rs_cue *cue);

/* Adds what the actors does not act out itself: the broken sag, and the heroes run. */
void rs_field_direct(rs_actors *actors);

/* Draws the darkness and the rays behind a fighter who breaks, and returns how far the blow shakes the actors. */
rs_point rs_field_draw_break_rays(const rs_actors *actors);

/* Draws the cracks and the shards over that fighter. */
void rs_field_draw_cracks(const rs_actors *actors);

/* Draws the word for it, and a stamp on each fighter who is broken. */
void rs_field_draw_break(const rs_actors *actors);

/* Draws the walk that comes before a random battle, and its outcome. */
void rs_field_draw_encounter(const rs_frame *frame);

#endif
