/* The summary of a batch. Faults in the same field, of the same type of event and the same skill, are likely one bug.
 */
#include <string.h>

#include "commands/verify.h"
#include "ringside/file.h"

enum { MOST_FAILURES_NAMED = 12, MOST_LEFT_OUT_NAMED = 6 };

static void put_likeness(rs_buffer *out, const rs_problem *fault)
{
    const char *type = fault->type ? fault->type : "event";
    if (fault->cut_short) {
        rs_buffer_put(out, "cut short");
    } else if (!fault->field || strcmp(fault->field, RS_KEY(type)) == 0) {
        rs_buffer_format(out, "an event missing, extra or out of place, at %s", type);
    } else {
        rs_buffer_format(out, "%s.%s", type, fault->field);
    }
    if (fault->skill) { rs_buffer_format(out, " in %s", fault->skill); }
    if (fault->check) { rs_buffer_format(out, " [%s]", fault->check); }
}

static void add_faults(rs_summary *summary, const rs_result *result)
{
    for (size_t i = 0; i < result->verdict.faults.count; i++) {
        const rs_problem *fault = &result->verdict.faults.items[i];
        rs_buffer heading = {0};
        rs_buffer place = {0};
        put_likeness(&heading, fault);
        rs_buffer_format(&place, fault->line ? "%s:%zu" : "%s", rs_file_name(result->path), fault->line);
        rs_groups_add(&summary->faults, heading.data, place.data);
        rs_buffer_free(&heading);
        rs_buffer_free(&place);
    }
}

void rs_summary_add(rs_summary *summary, const rs_result *result)
{
    const rs_verdict *verdict = &result->verdict;
    if (verdict->status > summary->worst) { summary->worst = verdict->status; }
    if (result->kind == RS_RESULT_LEFT_OUT) {
        rs_groups_add(&summary->left_out, verdict->message, result->path);
    } else if (verdict->status == RS_OK) {
        summary->passed++;
        summary->by_level[verdict->level]++;
        summary->warned += verdict->warnings.count > 0;
    } else if (verdict->status == RS_MISMATCH) {
        summary->wrong++;
        add_faults(summary, result);
    } else {
        summary->unchecked++;
        rs_groups_add(&summary->errors, result->kind == RS_RESULT_BATTLE ? verdict->message : "the file cannot be read",
                      rs_file_name(result->path));
    }
}

void rs_summary_put_left_out(rs_buffer *out, rs_summary *summary)
{
    const size_t count = summary->left_out.count;
    if (count) { rs_buffer_format(out, "%zu file%s left out:\n", count, count == 1 ? " was" : "s were"); }
    rs_groups_put(out, &summary->left_out, MOST_LEFT_OUT_NAMED);
}

/* Where not all passed the same check, it matters how many had the weaker one. */
static void put_levels(rs_buffer *out, const rs_summary *summary)
{
    const char *lead = "Passed by ";
    for (size_t level = 0; level < RS_COUNT(summary->by_level); level++) {
        const size_t count = summary->by_level[level];
        if (count == 0 || (count == summary->passed && level == RS_LEVEL_RERUN)) { continue; }
        rs_buffer_format(out, "%s%s: %zu", lead, rs_level_name((rs_level)level), count);
        lead = ", by ";
    }
    if (summary->warned) {
        rs_buffer_format(out, "; %zu of them with warnings, which --strict fails", summary->warned);
    }
    if (lead[0] == ',') { rs_buffer_put(out, "\n"); }
}

void rs_summary_put(rs_buffer *out, rs_summary *summary)
{
    const size_t faults = summary->faults.count;
    if (faults) { rs_buffer_format(out, "%zu fault%s, by kind:\n", faults, rs_plural((int64_t)faults)); }
    rs_groups_put(out, &summary->faults, MOST_FAILURES_NAMED);
    if (summary->errors.count) { rs_buffer_put(out, "Not checked:\n"); }
    rs_groups_put(out, &summary->errors, MOST_FAILURES_NAMED);
    rs_summary_put_left_out(out, summary);
    put_levels(out, summary);
    rs_buffer_format(out, "%zu passed, %zu wrong, %zu could not be checked\n", summary->passed, summary->wrong,
                     summary->unchecked);
}

void rs_summary_free(rs_summary *summary)
{
    rs_groups_free(&summary->faults);
    rs_groups_free(&summary->errors);
    rs_groups_free(&summary->left_out);
}
