/* Compares a recorded battle with a rerun of it, by our rules or by the user's engine, and keeps the two in step past a
 * fault for as long as they are the same battle. */
#ifndef RS_REPLAY_LOCKSTEP_H
#define RS_REPLAY_LOCKSTEP_H

#include "replay/drift.h"
#include "replay/ledger.h"
#include "replay/rerun.h"

/* Start it as {.ledger = ...}, and open its rerun. */
typedef struct {
    rs_ledger *ledger;
    rs_rerun rerun;
    rs_drift *drift; /* NULL until there is a fault to go on from */
    rs_arena scratch;

    /* Two events that differ, until the next recorded one shows whether they are one event changed. */
    struct {
        const rs_value *recorded, *expected;
        size_t line;
        bool reported, stuck;
        rs_arena arena;
    } dispute;
    rs_event_type upset; /* the type of a wrong change of level in the action under way, which others may echo */
    unsigned streaks[RS_EVENT_TYPES]; /* of each type, how many in a row have been other events than the right ones */
} rs_lockstep;

/* Compares the next event, and writes what it finds in the ledger. */
void rs_lockstep_check(rs_lockstep *step, const rs_value *event);

/* The same from the event's text, if that is quick and the event is right. Otherwise false: parse and check it. */
bool rs_lockstep_check_text(rs_lockstep *step, const char *text, size_t length);

/* Says that no more events come. */
void rs_lockstep_finish(rs_lockstep *step);

/* Releases everything. */
void rs_lockstep_free(rs_lockstep *step);

#endif
