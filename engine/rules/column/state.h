/* The state of a match (C16). It is some 200 bytes: discards never come back, so it does not keep them. */
#ifndef RS_RULES_COLUMN_STATE_H
#define RS_RULES_COLUMN_STATE_H

#include "core/battle.h"
#include "rules/column/setup.h"

/* The slots on one side of the board. */
enum { RS_COLUMN_SLOTS = RS_COLUMN_COLUMNS * RS_COLUMN_ROWS };

/* One side's half of a column. An empty slot has no card and 0 health. */
typedef struct {
    rs_column_card cards[RS_COLUMN_ROWS];
    uint8_t hp[RS_COLUMN_ROWS];
} rs_column_file;

/* All that one player has. */
typedef struct {
    rs_column_file files[RS_COLUMN_COLUMNS];
    int32_t lp;
    rs_column_card hand[RS_COLUMN_DEAL];
    rs_column_deck deck;
    uint8_t drawn; /* cards taken from the top of `deck` */
    uint8_t hand_size;
    uint8_t consecutive_passes, total_passes;
    uint8_t turns;
} rs_column_player;

/* Which moves are awaited. */
typedef enum {
    RS_COLUMN_DEPLOYING,
    RS_COLUMN_ATTACKING,
    RS_COLUMN_REINFORCING,
    RS_COLUMN_BETWEEN_TURNS
} rs_column_phase;

/* A match. */
typedef struct {
    rs_column_player players[RS_SIDES];
    rs_column_phase phase;
    int32_t mover;       /* whose move is awaited, or who has the next turn */
    uint32_t next_move;  /* in the script */
    uint8_t column;      /* last attacked */
    uint8_t deployments; /* made so far */

    /* For the draws of C28: see end_turn. */
    bool progressed;         /* in this turn */
    bool recounted;          /* a pass count changed in this turn */
    uint8_t idle_turns;      /* in a row without progress */
    uint8_t times[RS_SIDES]; /* that the present table has stood with each side to move */
} rs_column_match;

/* The state of a battle that is a match. */
static inline rs_column_match *rs_column_match_of(rs_battle *battle)
{
    return (rs_column_match *)battle->state;
}

/* The same, to read. */
static inline const rs_column_match *rs_column_view_of(const rs_battle *battle)
{
    return (const rs_column_match *)battle->state;
}

/* The cards left in a player's deck. */
static inline int rs_column_deck_left(const rs_column_player *player)
{
    return player->deck.size - player->drawn;
}

/* Whether both slots hold a card. */
static inline bool rs_column_is_full(const rs_column_file *file)
{
    return file->cards[RS_COLUMN_FRONT] && file->cards[RS_COLUMN_BACK];
}

/* Where the next card goes in a column that is not full. */
static inline rs_column_row rs_column_free_row(const rs_column_file *file)
{
    return file->cards[RS_COLUMN_FRONT] ? RS_COLUMN_BACK : RS_COLUMN_FRONT;
}

/* The side that makes a move: the one whose move is awaited, but a forfeit names its own (C30). */
static inline int rs_column_side_of(const rs_column_match *match, rs_column_move move)
{
    return move.verb == RS_COLUMN_FORFEIT ? move.side : match->mover;
}

#endif
