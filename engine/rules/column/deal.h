/* The order of the decks, and keeping it secret. */
#ifndef RS_RULES_COLUMN_DEAL_H
#define RS_RULES_COLUMN_DEAL_H

#include "rules/column/state.h"

/* Fills `deck` as the original game shuffles it for that seed and side (C17). */
void rs_column_shuffle(rs_column_deck *deck, uint64_t seed, int side);

/* The rule set's `forget`: shuffles both decks again, and a viewer's foe's hand in with its deck. */
void rs_column_forget(rs_battle *battle, int viewer);

/* The rule set's `conceal`: hides the foe's draws, and all in `start` that tells the order of a deck. */
const rs_value *rs_column_conceal(const rs_value *event, int viewer, rs_arena *arena);

#endif
