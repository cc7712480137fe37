/* The limits on input, all well above real use. Past one, the refusal is quick and names it. */
#ifndef RINGSIDE_LIMITS_H
#define RINGSIDE_LIMITS_H

#include <stdint.h>

enum {
    RS_MAX_FILE_BYTES = 16 << 20,     /* a scenario, a card pool or a sheet */
    RS_MAX_LINE_BYTES = 18 << 20,     /* one line of a replay; `start` holds a whole scenario */
    RS_MAX_VALUES = 500000,           /* JSON values in one file or line */
    RS_MAX_DEPTH = 64,                /* lists and objects inside one another */
    RS_MAX_UNITS = 1024,              /* units spawned in one battle */
    RS_MAX_HELD_BYTES = 128 << 20,    /* the memory that the events of a replay may take while they are kept */
    RS_MAX_PRINTED_BYTES = 512 << 20, /* the replay or the log of one battle, as `run` prints it */
    RS_MAX_EVENTS = 1000000           /* events in one battle that is printed, watched or verified */
};

/* The largest seed, and the largest whole number that every JSON reader keeps exact: 2^53 - 1. */
#define RS_MAX_SEED UINT64_C(9007199254740991)

#endif
