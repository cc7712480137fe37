/* The vocabulary of events: one table of types and one of keys, so that a mistyped one does not compile. */
#ifndef RINGSIDE_EVENT_H
#define RINGSIDE_EVENT_H

#include "ringside/keys.h"
#include "ringside/value.h"

/* Each type's constant and word. New types go last, so that the numbers stay. */
// clang-format off
#define RS_EVENT_TABLE(X) \
    X(START, start) \
    X(SPAWN, spawn) \
    X(PHASE, phase) \
    X(ROUND, round) \
    X(TURN, turn) \
    X(CHOICE, choice) \
    X(BRANCH, branch) \
    X(ACTION, action) \
    X(MISS, miss) \
    X(DAMAGE, damage) \
    X(HEAL, heal) \
    X(GAUGE, gauge) \
    X(SHIELD, shield) \
    X(STATUS, status) \
    X(CARD, card) \
    X(DOWN, down) \
    X(END, end) \
    X(BLOCKED, blocked) \
    X(ENCOUNTER, encounter) \
    X(DROP, drop) \
    X(CLASH, clash) \
    X(COMMIT, commit) \
    X(REVEAL, reveal) \
    X(ENTER, enter) \
    X(LEAVE, leave) \
    X(UPDATE, update) \
    X(FIELD, field) \
    X(SAY, say)
// clang-format on

/* An event's `type`: RS_EVENT_DAMAGE and so on. RS_EVENT_OTHER is one that is unknown or missing. */
#define RS_EVENT_CONSTANT(constant, word) RS_EVENT_##constant,
typedef enum { RS_EVENT_OTHER, RS_EVENT_TABLE(RS_EVENT_CONSTANT) RS_EVENT_TYPES } rs_event_type;
#undef RS_EVENT_CONSTANT

/* The type with that word. Accepts NULL. */
rs_event_type rs_event_type_named(const char *word);

/* The word for a type, as in the event; "" for RS_EVENT_OTHER. */
const char *rs_event_type_name(rs_event_type type);

/* An event's type. Accepts NULL. */
rs_event_type rs_event_type_of(const rs_value *event);

/* Whether the event is of that type. Accepts NULL. */
bool rs_event_is(const rs_value *event, rs_event_type type);

#endif
