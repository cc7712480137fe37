/* Counts what each unit does, by listening to its battles. */
#ifndef RS_ANALYSIS_DETAIL_H
#define RS_ANALYSIS_DETAIL_H

#include "analysis/tally.h"

/* Zero but for `tally` at first. The owner frees `cast`. */
typedef struct {
    rs_tally *tally;
    rs_record *cast; /* the units of the battle in hand, with no counts */
    size_t cast_count, cast_capacity;
} rs_detail;

/* An rs_event_fn whose `user` is an rs_detail. */
void rs_detail_hear(void *user, const rs_value *event);

#endif
