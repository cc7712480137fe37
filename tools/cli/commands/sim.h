/* The parts of `ringside sim`. Whatever is printed is worked out from a report (rs_tally_report), so a merged result
 * reads exactly as a single run does. */
#ifndef RS_TOOLS_SIM_H
#define RS_TOOLS_SIM_H

#include "command.h"

/* Appends the report for people. `path` is the scenario's file, or NULL if it is not known. */
void rs_sim_put_text(rs_buffer *out, const rs_value *report, const char *path);

/* Appends a report's list of biases as "rolls and a script". */
void rs_sim_put_biases(rs_buffer *out, const rs_value *report);

/* Append one report as a row, under a heading if it is the `first`. For a table, it must be a point of a sweep. */
void rs_sim_put_table_row(rs_buffer *out, const rs_value *report, bool first);
void rs_sim_put_csv_row(rs_buffer *out, const rs_value *report, bool first);

/* How often a side won, and the 95% interval, as fractions. */
typedef struct {
    int64_t wins;
    double rate, low, high;
} rs_odds;

/* Reads a side's odds from a report. */
rs_odds rs_sim_odds(const rs_value *report, size_t side);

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

/* Loads every point, so that a bad one is found before any is played, and prints warnings that `base` did not have. */
rs_status rs_sweep_check(const rs_sweep *sweep, const rs_scenario *base, rs_error *err);

#endif
