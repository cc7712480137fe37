/* The parts of the board's fold that have files of their own. */
#ifndef RS_REPLAY_BOARD_PARTS_H
#define RS_REPLAY_BOARD_PARTS_H

#include "ringside/board.h"

/* Folds in a `status` or a `shield` event about unit number `unit`. */
void rs_board_apply_status(rs_board *board, size_t unit, const rs_value *event);
void rs_board_apply_shield(rs_board *board, size_t unit, const rs_value *event);

/* Folds in an event's `shield_turns`. */
void rs_board_count_shields_down(rs_board *board, const rs_value *shield_turns);

/* Takes away all of a unit's shields, or else all of its statuses. */
void rs_board_strip(rs_board *board, size_t unit, bool shields);

/* The shield that a `replaced` event on unit number `unit` does away with, or NULL. */
const rs_effect *rs_board_replaced_shield(const rs_board *board, size_t unit, const rs_value *event);

/* Folds in a `field` event. */
void rs_board_apply_field(rs_board *board, const rs_value *event);

/* Gives a unit that spawns or enters its slot. One that enters takes it from whoever had it. */
void rs_board_place(rs_board *board, rs_unit *unit, const rs_value *event, bool enters);

/* Folds in a `card` event. */
void rs_board_apply_card(rs_board *board, const rs_value *event);

#endif
