/* The carry of this turn's attack, read off the track: each stage with its number, its cue and its moment. */
#ifndef RS_SCENES_COLUMN_CARRY_H
#define RS_SCENES_COLUMN_CARRY_H

#include "scenes/column/card.h"
#include "scenes/parts/words.h"
#include "scenes/scene.h"

enum { RS_CARRY_STOPS = 7 }; /* the base, two cards, two shields, one doubling and the player */

/* Where a stage takes place, in the order of travel. */
typedef enum {
    RS_AT_ATTACKER,
    RS_AT_FRONT,
    RS_AT_BETWEEN,
    RS_AT_BACK,
    RS_AT_BEYOND,
    RS_AT_PLAYER,
    RS_CARRY_PLACES
} rs_carry_place;

/* One stage. */
typedef struct {
    rs_carry_place place;
    const rs_suit *suit; /* that acts here, or NULL */
    bool doubles;        /* as opposed to shielding */
    int beat;            /* how many suits have acted by now, this one included */
    int64_t value;       /* the carry after it */
    const rs_cue *cue;   /* its `action`, `damage` or `shield`; NULL for a doubling, or until a live stream brings it */
    float age;           /* ticks since the carry came here; negative until then */
} rs_carry_stop;

/* Zero is no attack. */
typedef struct {
    const rs_cue *action;
    int32_t side;   /* that attacks */
    size_t count;   /* of the stops */
    size_t reached; /* how many of them the carry has come to */
    float swept;    /* how far the clearing up after the last has come, from 0 to 1 */
    rs_carry_stop stops[RS_CARRY_STOPS];
} rs_carry;

/* The attack of the turn under way, whether or not it is over. */
rs_carry rs_carry_of(const rs_frame *frame);

/* The attack of the turn before that `turn` cue. */
rs_carry rs_carry_before(const rs_frame *frame, const rs_cue *turn);

/* An rs_scene's `notes`: one for each suit that acts. */
size_t rs_carry_notes(const rs_cue_track *track, const rs_cue *cue, int32_t ticks[RS_MOST_NOTES]);

/* The `damage` that has landed on a unit in this attack, with its age, or NULL. */
const rs_carry_stop *rs_carry_hit_on(const rs_carry *carry, int32_t unit);

/* What happened at a stop, such as "club" and "doubles": two short lines, or one when joined by a space. */
typedef struct {
    rs_phrase first, second;
} rs_carry_caption;

/* The caption of a stop. */
rs_carry_caption rs_carry_caption_of(const rs_frame *frame, const rs_carry_stop *stop);

/* Gold, but ice for a shield, red for the player and grey once nothing is left. */
rs_colour rs_carry_colour(const rs_carry_stop *stop);

#endif
