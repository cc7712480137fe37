/* The parts of `ringside sim`. Whatever is printed is worked out from a report (rs_tally_report), so a merged result
 * reads exactly as a single run does. */
#ifndef RS_TOOLS_SIM_H
#define RS_TOOLS_SIM_H

#include "command.h"
#include "ringside/sweep.h"

/* Appends the report for people. `path` is the scenario's file, or NULL if it is not known. */
void rs_sim_put_text(rs_buffer *out, const rs_value *report, const char *path);

/* Appends a report's list of biases as "rolls and a script". */
void rs_sim_put_biases(rs_buffer *out, const rs_value *report);

/* Append one report as a row, under a heading if it is the `first`. For a table, it must be a point of a sweep. */
void rs_sim_put_table_row(rs_buffer *out, const rs_value *report, bool first);
void rs_sim_put_csv_row(rs_buffer *out, const rs_value *report, bool first);

/* Appends one of several scenarios as a row, under a heading if it is the `first`. */
void rs_sim_put_scenario_row(rs_buffer *out, const rs_value *report, bool first);

/* Checks --output and --size before any battle is played. A build without the client can only refuse. */
rs_status rs_sim_check_chart(const rs_arguments *arguments, rs_error *err);

/* Draws a list of reports, as --json would print them, to the file that --output names. It takes after the
 * theme of the `first` scenario, which may be NULL. */
rs_status rs_sim_write_chart(const rs_arguments *arguments, const rs_value *reports, const rs_scenario *first,
                             rs_error *err);

#endif
