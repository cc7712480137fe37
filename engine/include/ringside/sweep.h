/* One scenario with one of its numbers varied, and reading the reports that ringside/sim.h gives. */
#ifndef RINGSIDE_SWEEP_H
#define RINGSIDE_SWEEP_H

#include "ringside/sim.h"

/* How many battles are played for a report, unless the user says. */
enum { RS_USUAL_BATTLES = 10000 };

/* The values that one number of a scenario is to take. They are held as whole numbers over a power of ten, so that
 * three steps of 0.1 make 0.3. */
typedef struct {
    const char *path;
    double first, step, scale;
    size_t count;
} rs_sweep;

/* Reads PATH=FROM:TO:STEP into *out, whose path lives in `arena`. */
rs_status rs_sweep_parse(const char *text, rs_arena *arena, rs_sweep *out, rs_error *err);

/* Value number `index`. */
double rs_sweep_value(const rs_sweep *sweep, size_t index);

/* Gives the caller `base` with value number `index` in it. */
rs_status rs_sweep_scenario(const rs_sweep *sweep, size_t index, const rs_scenario *base, rs_scenario **out,
                            rs_error *err);

/* Loads every point, so that a bad one is found before any is played. `on_warnings`, which may be NULL, is shown the
 * first point that has warnings that `base` did not. */
rs_status rs_sweep_check(const rs_sweep *sweep, const rs_scenario *base, void (*on_warnings)(const rs_scenario *point),
                         rs_error *err);

/* `report` with the `sweep` member of value number `index`. It lives in `arena`, and borrows from both. */
const rs_value *rs_sweep_mark(const rs_sweep *sweep, size_t index, const rs_value *report, rs_arena *arena);

/* How often a side won, and the 95% interval, as fractions. */
typedef struct {
    int64_t wins;
    double rate, low, high;
} rs_odds;

/* Reads a side's odds from a report. */
rs_odds rs_report_odds(const rs_value *report, size_t side);

/* The scenario's title or, where that is absent or blank, the name of its rules. */
const char *rs_report_title(const rs_value *report);

/* Battles by length, in bins of `width` turns from `shortest`. */
enum { RS_MAX_LENGTH_BINS = 16 };
typedef struct {
    int64_t shortest, longest, width;
    size_t count;
    double battles[RS_MAX_LENGTH_BINS][RS_SIDES + 1]; /* that side 0 won, that side 1 won, and drawn */
    double totals[RS_MAX_LENGTH_BINS], tallest;
} rs_length_bins;

/* Gathers a report's histogram into bins. */
rs_length_bins rs_report_lengths(const rs_value *report);

#endif
