/* Fills in what another engine's log may leave out, so that all that follows the reader sees whole events. */
#ifndef RS_IMPORT_GAPS_H
#define RS_IMPORT_GAPS_H

#include "ringside/board.h"

/* The levels of one battle so far. Zero is before its first event. */
typedef struct {
    rs_board board;
    rs_arena arena; /* the little that the board points to */
    size_t worked_out;
} rs_gaps;

/* `event` with ids that are whole numbers as text, and with the change or the level that it lacks. What is new in the
 * result lives in `arena`. */
const rs_value *rs_gaps_fill(rs_gaps *gaps, const rs_value *event, rs_event_type type, rs_arena *arena);

/* Releases the memory, and leaves it ready for another battle. */
void rs_gaps_free(rs_gaps *gaps);

#endif
