/* The bookkeeping that holds in any engine's stream, checked against the board. */
#ifndef RS_REPLAY_AUDIT_H
#define RS_REPLAY_AUDIT_H

#include "replay/ledger.h"
#include "ringside/board.h"

/* After a wrong level, the stream may go on from the recorded one, which the board has, or from the right one. */
typedef struct {
    bool open;
    int64_t right;
} rs_doubt;

/* What the audit knows of a unit beyond the board. */
typedef struct {
    rs_doubt hp, shield, gauges[RS_MAX_GAUGES];
    const rs_value *last_blow; /* the event that left it with no health, until its `down` or its recovery */
    rs_event_place last_blow_place;
    bool told; /* it has been caught acting when it cannot, which is one fault however long it goes on */
} rs_audit_unit;

enum { RS_MAX_STRANGERS = 64 };

/* Start it as {.ledger = ...}. */
typedef struct {
    rs_ledger *ledger;
    rs_board board;       /* units, gauges and shields only */
    rs_audit_unit *notes; /* beside the board's units */
    size_t note_count, note_capacity;
    rs_arena units;                          /* the events that the board's units borrow */
    rs_arena shields;                        /* and its shields */
    rs_arena scratch;                        /* for one event's complaints */
    const char *strangers[RS_MAX_STRANGERS]; /* ids that never spawned, each of which is one fault */
    size_t stranger_count;
    int64_t turns;         /* how many there have been */
    const char *skipper;   /* the id of the unit that has lost the turn under way, or NULL */
    bool inexact;          /* the stream has fractions, which are one fault, and which the board drops */
    bool fallen[RS_SIDES]; /* whether any unit of the side has fallen */
    bool ended, overran;
} rs_audit;

/* Checks the next event, from `start` on, and writes what it finds in the ledger. */
void rs_audit_check(rs_audit *audit, const rs_value *event);

/* Releases everything. */
void rs_audit_free(rs_audit *audit);

#endif
