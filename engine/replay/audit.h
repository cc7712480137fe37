/* The bookkeeping that holds in any engine's stream, checked against the board. */
#ifndef RS_REPLAY_AUDIT_H
#define RS_REPLAY_AUDIT_H

#include "replay/fault.h"
#include "ringside/board.h"

/* Zero is one before `start`. */
typedef struct {
    rs_board board;   /* units, gauges and shields only */
    rs_arena units;   /* the events that the board's units borrow */
    rs_arena shields; /* and its shields */
    rs_arena scratch; /* for a fault */
    int64_t turn;
    bool ended;
} rs_audit;

/* Checks the next event after `start`. RS_BAD_INPUT, with a reason in `fault`, is a limit. */
rs_status rs_audit_check(rs_audit *audit, const rs_value *event, rs_fault *fault);

/* Releases everything and leaves a new audit. */
void rs_audit_free(rs_audit *audit);

#endif
