/* A move in a match, and its words (C30). */
#ifndef RS_RULES_COLUMN_MOVE_H
#define RS_RULES_COLUMN_MOVE_H

#include "ringside/error.h"
#include "rules/column/card.h"

/* The columns on each side of the board. */
enum { RS_COLUMN_COLUMNS = 4 };

/* What a move does. */
typedef enum {
    RS_COLUMN_DEPLOY,
    RS_COLUMN_ATTACK,
    RS_COLUMN_REINFORCE,
    RS_COLUMN_PASS,
    RS_COLUMN_FORFEIT
} rs_column_verb;

/* The word for each verb, then NULL. The original game's files use the same ones. */
extern const char *const rs_column_verbs[];

/* A move that is well formed, though not necessarily legal. */
typedef struct {
    uint8_t verb;
    rs_column_card card; /* to deploy or reinforce */
    uint8_t column;      /* to deploy in or attack from */
    uint8_t side;        /* that forfeits */
} rs_column_move;

/* A few characters that a function can return. */
typedef struct {
    char text[24];
} rs_column_label;

/* Reads a move, or says what is wrong with its words. */
rs_status rs_column_parse_move(const char *text, rs_column_move *out, rs_error *err);

/* The one spelling that events use, such as "deploy 10C 2". */
rs_column_label rs_column_spell_move(rs_column_move move);

#endif
