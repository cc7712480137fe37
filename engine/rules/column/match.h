/* Playing a match (C18 to C31). */
#ifndef RS_RULES_COLUMN_MATCH_H
#define RS_RULES_COLUMN_MATCH_H

#include "rules/column/state.h"

/* The rule set's `begin`, `step`, `choose`, `abandon` and `units` for a match. */
void rs_column_match_begin(rs_battle *battle);
void rs_column_match_step(rs_battle *battle);
rs_status rs_column_choose(rs_battle *battle, const rs_value *choice, rs_error *err);
void rs_column_abandon(rs_battle *battle);
void rs_column_match_units(const rs_battle *battle, rs_unit_fn on_unit, void *user);

/* Why the move cannot be made now, or NULL if it can. */
const char *rs_column_objection(const rs_column_match *match, rs_column_move move);

/* The rule set's `prompt`. */
const rs_value *rs_column_prompt(const rs_battle *battle, const rs_value *draft, rs_arena *arena);

#endif
