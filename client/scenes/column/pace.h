/* The pace of `column`: an attack takes one beat for each stage of its carry, and the set-up is brisk. */
#ifndef RS_SCENES_COLUMN_PACE_H
#define RS_SCENES_COLUMN_PACE_H

#include "playback/cue.h"

/* In ticks. */
enum {
    RS_CARRY_RISE_TICKS = 8,   /* from an `action` until its carry appears */
    RS_CARRY_BEAT_TICKS = 28,  /* from one stage to the next */
    RS_CARRY_REST_TICKS = 42,  /* from the last stage until the fallen are swept away */
    RS_CARRY_SWEEP_TICKS = 20, /* they fly to the discard pile */
    RS_CARD_MOVE_TICKS = 20    /* any other card's flight */
};

/* The scene's rs_pace_fn. */
rs_pace rs_column_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board);

/* Whether the board is a single attack's, rather than a match's. */
bool rs_column_shows_single(const rs_board *board);

/* Whether a unit is a card, rather than a player. Accepts RS_NO_UNIT. */
bool rs_column_unit_is_card(const rs_board *board, int32_t unit);

/* Whether an entry of an action's `carry` is a doubling: the one kind of stage that has no event of its own. */
bool rs_carry_doubles(const rs_value *entry);

#endif
