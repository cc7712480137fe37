/* The named checks. The manual lists them, and a test holds it to this table. */
#ifndef RS_REPLAY_CHECKS_H
#define RS_REPLAY_CHECKS_H

#include "ringside/verify.h"

/* Each check's constant, its name, and whether it only warns. A check that is new in a release warns, so that streams
 * that passed before still pass. */
// clang-format off
#define RS_CHECK_TABLE(X) \
    X(FIELDS, "fields", false) \
    X(FRACTIONS, "fractions", false) \
    X(NO_END, "no-end", false) \
    X(AFTER_END, "after-end", false) \
    X(UNKNOWN_ID, "unknown-id", false) \
    X(RESPAWN, "respawn", false) \
    X(TURN_ORDER, "turn-order", false) \
    X(ACTS_AT_ZERO, "acts-at-zero", false) \
    X(DAMAGE, "damage", false) \
    X(OVERKILL, "overkill", false) \
    X(NEGATIVE_HP, "negative-hp", false) \
    X(HEAL, "heal", false) \
    X(OVERHEAL, "overheal", false) \
    X(GAUGE, "gauge", false) \
    X(SHIELD, "shield", false) \
    X(ACTS_AFTER_DOWN, "acts-after-down", true) \
    X(ACTS_WHEN_SKIPPED, "acts-when-skipped", true) \
    X(NO_DOWN, "no-down", true) \
    X(DOWN_TWICE, "down-twice", true) \
    X(WINNER, "winner", true) \
    X(FALLEN_WINNER, "fallen-winner", true) \
    X(KNOCKOUT, "knockout", true) \
    X(END_TURNS, "end-turns", true) \
    X(GAUGE_RANGE, "gauge-range", true) \
    X(GAUGE_APPLIED, "gauge-applied", true) \
    X(STEPS, "steps", true) \
    X(STATUS, "status", true) \
    X(BENCH, "bench", true) \
    X(UPDATE, "update", true) \
    X(FIELD, "field", true) \
    X(SAY, "say", true) \
    X(SIDES, "sides", true) \
    X(MISTYPED_TYPE, "mistyped-type", true) \
    X(HIT, "hit", false) \
    X(ELEMENT, "element", false) \
    X(BREAK, "break", false) \
    X(FALL, "fall", false) \
    X(ROUND_ORDER, "round-order", false) \
    X(RESULT, "result", false)
// clang-format on

#define RS_CHECK_CONSTANT(constant, name, warns) RS_CHECK_##constant,
typedef enum { RS_CHECK_TABLE(RS_CHECK_CONSTANT) } rs_check_id;
#undef RS_CHECK_CONSTANT

/* Whether the options leave that check out. */
bool rs_check_allowed(const rs_verify_options *options, rs_check_id check);

#endif
