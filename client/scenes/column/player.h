/* The people behind the cards. */
#ifndef RS_SCENES_COLUMN_PLAYER_H
#define RS_SCENES_COLUMN_PLAYER_H

#include "scenes/column/carry.h"
#include "scenes/parts/labels.h"

/* A side's player: its first unit that is not a card, or RS_NO_UNIT. */
int32_t rs_column_player_unit(const rs_board *board, int side);

/* Stands a side's player in `box`, facing the middle and urging its attack on. Returns where the carry hits it. */
rs_point rs_column_stand_player(rs_actors *actors, const rs_carry *carry, int side, rs_rect box);

/* An rs_label_fn that leaves out what the carry and its rail already say. */
void rs_column_reword(const rs_frame *frame, const rs_cue *cue, rs_label *label);

#endif
