/* Where every level of checking writes down what it finds, and from which the verdict follows. */
#ifndef RS_REPLAY_LEDGER_H
#define RS_REPLAY_LEDGER_H

#include "replay/checks.h"
#include "replay/fault.h"

/* Where an event is. */
typedef struct {
    size_t event, line;
    int64_t turn;
} rs_event_place;

/* It must not move once it is open. */
typedef struct {
    rs_verify_options options;
    rs_verdict verdict;
    rs_event_place here; /* of the event in hand */
    char skill[64];      /* the name of the action under way, or empty */
    rs_problem *faults, *warnings;
    size_t fault_capacity, warning_capacity;
    rs_arena arena; /* all that the verdict points to */
} rs_ledger;

/* Opens a ledger with nothing against the battle. */
void rs_ledger_open(rs_ledger *ledger, const rs_verify_options *options);

/* Releases everything. */
void rs_ledger_free(rs_ledger *ledger);

/* Whether there is any point in checking a further event. */
bool rs_ledger_wants_more(const rs_ledger *ledger);

/* Notes which action the events from this one on belong to. */
void rs_ledger_follow(rs_ledger *ledger, const rs_value *event);

/* Moves past the event in hand. */
void rs_ledger_advance(rs_ledger *ledger);

/* Notes a fault that a comparison found in the event in hand; with no event, that the battle is cut short there. */
void rs_ledger_fault(rs_ledger *ledger, const rs_value *event, const rs_fault *fault);

/* Notes what a named check found in the event at `place`, unless the options leave it out. */
void rs_ledger_report(rs_ledger *ledger, rs_check_id check, rs_event_place place, const rs_value *event,
                      const rs_fault *fault);

/* Rewords the latest fault, which has turned out to be a whole event that is missing, extra or out of order. */
void rs_ledger_blame_event(rs_ledger *ledger, const char *message);

/* Says that the battle cannot be checked, and why. */
void rs_ledger_refuse(rs_ledger *ledger, const char *why);

#endif
