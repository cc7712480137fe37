/* A single attack on one column, as the original game's calculator works it out (C5 to C14). */
#ifndef RS_RULES_COLUMN_SINGLE_H
#define RS_RULES_COLUMN_SINGLE_H

#include "core/battle.h"
#include "rules/column/setup.h"

/* The battle's state: the defenders' health. */
typedef struct {
    int hp[RS_COLUMN_ROWS];
    int lp;
} rs_column_single;

/* The rule set's `begin`, `step` and `units` for a single attack. */
void rs_column_single_begin(rs_battle *battle);
void rs_column_single_step(rs_battle *battle);
void rs_column_single_units(const rs_battle *battle, rs_unit_fn on_unit, void *user);

#endif
