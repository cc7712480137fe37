/* What the benchmark's programs share. Each takes one file and prints one line of JSON. */
#ifndef RS_BENCH_TIMING_H
#define RS_BENCH_TIMING_H

#include <stdio.h>

#include "platform/clock.h"
#include "ringside/error.h"

/* A steady clock. */
static inline double bench_milliseconds(void)
{
    return rs_clock() * 1e3;
}

/* Runs `measure` on the command line's file, and returns the exit status. */
static inline int bench_main(int argc, char **argv, rs_status (*measure)(const char *path, rs_error *err))
{
    rs_error err = {0};
    const rs_status status = argc == 2 ? measure(argv[1], &err) : rs_fail(&err, RS_BAD_INPUT, "expected one file");
    if (status != RS_OK) { fprintf(stderr, "%s\n", err.text); }
    return (int)status;
}

#endif
