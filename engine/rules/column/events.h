/* The events of a match (C32, C33). Call these only if someone listens: they are off the path of a silent battle. */
#ifndef RS_RULES_COLUMN_EVENTS_H
#define RS_RULES_COLUMN_EVENTS_H

#include "rules/column/state.h"

/* The id of a player's unit: "p0". */
const char *rs_column_player_id(int side);

/* The id of a card's unit: "0:10C". */
rs_column_label rs_column_card_id(int side, rs_column_card card);

/* Spawns both players. */
RS_COLD void rs_column_tell_players(rs_battle *battle);

/* The side has just drawn the last card of its hand. */
RS_COLD void rs_column_tell_draw(rs_battle *battle, int side);

/* A phase begins, in which the mover is the first to act. */
RS_COLD void rs_column_tell_phase(rs_battle *battle, const char *name);

/* The mover's turn begins. */
RS_COLD void rs_column_tell_turn(rs_battle *battle);

/* A move is about to be made. */
RS_COLD void rs_column_tell_choice(rs_battle *battle, const char *by, rs_column_move move);

/* A card has just gone from the hand to that slot. */
RS_COLD void rs_column_tell_placing(rs_battle *battle, int side, int column, rs_column_row row);

/* The mover has just passed in place of an attack. */
RS_COLD void rs_column_tell_pass(rs_battle *battle);

/* The mover is about to attack from `column`: tells all that it will do. */
RS_COLD void rs_column_tell_attack(rs_battle *battle, int column);

/* A back card has just moved up. */
RS_COLD void rs_column_tell_advance(rs_battle *battle, int side, int column);

/* The wounded cards of a column are about to heal. */
RS_COLD void rs_column_tell_healing(rs_battle *battle, int side, int column);

/* Ends the match, with the life points and the board in `end`. */
RS_COLD void rs_column_tell_end(rs_battle *battle, int winner, const char *reason);

#endif
