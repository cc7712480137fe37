/* What the rerun and the audit say of an event that is wrong. */
#ifndef RS_REPLAY_FAULT_H
#define RS_REPLAY_FAULT_H

#include "ringside/event.h"

/* Its pointers last until the check that filled it is given another event. */
typedef struct {
    const char *field;
    const rs_value *expected; /* the whole event as it should be, or NULL if that is not known */
    rs_error why;
} rs_fault;

/* Fills `fault` for an event that differs from `expected` in `field`, and returns RS_MISMATCH. */
rs_status rs_fault_in_field(rs_fault *fault, const rs_value *recorded, const rs_value *expected, const char *field);

/* Fills `fault` with a message of the caller's own, and returns RS_MISMATCH. */
rs_status rs_fault_with(rs_fault *fault, const char *field, const rs_value *expected, const char *format, ...)
    RS_PRINTF(4, 5);

#endif
