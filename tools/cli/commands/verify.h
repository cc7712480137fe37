/* The parts of `ringside verify`, and the options that the window's commands share with it. */
#ifndef RS_TOOLS_VERIFY_H
#define RS_TOOLS_VERIFY_H

#include "command.h"
#include "groups.h"
#include "ringside/batch.h"

// clang-format off
#define RS_IGNORE_OPTION {"--ignore", "FIELD", "leave this field out of the comparison; may be repeated", RS_OPTION_TEXTS}
#define RS_CHECK_OPTIONS \
    {"--audit", NULL, "rerun nothing; check the bookkeeping that holds for any engine"}, \
    {"--engine", "COMMAND", "rerun with your own engine, which reads `start` and prints the events", RS_OPTION_TEXT}, \
    {"--engine-timeout", "SECONDS", "how long it has for a battle; 20 by default", RS_OPTION_NUMBER, 0.01, 86400}, \
    {"--strict", NULL, "count the audit's warnings as faults"}, \
    {"--allow", "CHECK", "leave this check of the audit out; may be repeated", RS_OPTION_TEXTS}, \
    RS_IGNORE_OPTION, \
    RS_PRE_OPTION
// clang-format on

/* The check that the options ask for. It borrows from the arguments. */
rs_verify_options rs_given_check(const rs_arguments *arguments);

/* Bad input if those options are at odds, or name a check that there is not. */
rs_status rs_vet_given_check(const rs_arguments *arguments, rs_error *err);

/* Append a battle's verdict: as a line of JSON; for people, with its evidence; and its faults alone. */
void rs_result_put_json(rs_buffer *out, const rs_result *result, const rs_verify_options *options);
void rs_result_put_text(rs_buffer *out, const rs_result *result, const rs_verify_options *options);
void rs_result_put_faults(rs_buffer *out, const rs_result *result, const rs_verify_options *options);

/* Says where and why a file could not be read, or a battle checked. */
void rs_result_explain(const rs_result *result, rs_error *out);

/* What a batch came to. Zero is nothing yet. */
typedef struct {
    size_t passed, wrong, unchecked, warned;
    size_t by_level[RS_LEVEL_FORMULA + 1]; /* of those that passed */
    rs_status worst;
    rs_groups faults, errors, left_out;
} rs_summary;

void rs_summary_add(rs_summary *summary, const rs_result *result);

/* Appends the counts, and the failures in groups of those that are alike. */
void rs_summary_put(rs_buffer *out, rs_summary *summary);

/* Appends what was left out of the folders, and why; nothing if nothing was. */
void rs_summary_put_left_out(rs_buffer *out, rs_summary *summary);

void rs_summary_free(rs_summary *summary);

/* Appends a result as a JUnit test case. */
void rs_junit_add(rs_buffer *cases, const rs_result *result, const rs_verify_options *options);

/* Writes the test cases as a JUnit file. */
rs_status rs_junit_write(const char *path, const rs_buffer *cases, const rs_summary *summary, rs_error *err);

#endif
