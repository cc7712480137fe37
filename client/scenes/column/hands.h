/* The cards that are off the table: each side's hand, deck and discard pile. */
#ifndef RS_SCENES_COLUMN_HANDS_H
#define RS_SCENES_COLUMN_HANDS_H

#include "scenes/column/carry.h"
#include "scenes/column/layout.h"

/* The `card` cue that moved a card to where it is, if that is within reach; else NULL. */
const rs_cue *rs_column_arrival(const rs_frame *frame, const rs_card *card);

/* The card of an active cue that takes it out of a hand, as it lay there. */
rs_playing_card rs_column_held_card(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_cue *leaving);

/* `card` a share `way` of the way to its place from `from`. Under reduced motion it fades in where it is going. */
rs_playing_card rs_column_flying_card(const rs_frame *frame, const rs_playing_card *from, rs_playing_card card,
                                      float way);

/* Draws a side's piles and its hand, and notes the hand's hotspots if that side is choosing. */
void rs_column_draw_holdings(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_carry *carry, int side);

#endif
