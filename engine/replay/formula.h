/* What can be checked of a `party` log that holds no rolls, as the pack's logs do not: the order of each round, Break,
 * falls, the result, and that each hit lies within the formula's spread. It runs beside the audit. */
#ifndef RS_REPLAY_FORMULA_H
#define RS_REPLAY_FORMULA_H

#include "replay/ledger.h"

typedef struct rs_formula rs_formula;

/* Whether the battle that this `start` opens is such a log. */
bool rs_formula_fits(const rs_value *start);

/* NULL, with the reason, if the log's options cannot be read. */
rs_formula *rs_formula_new(rs_ledger *ledger, const rs_value *start, rs_error *err);

/* Checks the next event after `start`, and writes what it finds in the ledger. */
void rs_formula_check(rs_formula *formula, const rs_value *event);

/* Accepts NULL. */
void rs_formula_free(rs_formula *formula);

#endif
