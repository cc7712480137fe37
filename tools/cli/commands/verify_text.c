/* The wording of a verdict for people, with the recorded and the right values side by side. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "commands/verify.h"
#include "ringside/file.h"

enum { MAX_ROWS = 12, MOST_WARNINGS = 20, COLUMN = 16, LONGEST_CELL = 60 };
enum { STEP_SCALE = 10000, ROUNDED_BELOW = 1000000000 }; /* people see a step to four decimals */

/* Appends a value as JSON that is safe to print, or "-" for none. */
static void put_value(rs_buffer *out, const rs_value *value)
{
    rs_buffer json = {0};
    if (value) { rs_write_json(&json, value); }
    rs_buffer_printable(out, value ? json.data : "-");
    rs_buffer_free(&json);
}

static void put_row(rs_buffer *out, const char *label, const rs_value *recorded, const rs_value *expected)
{
    rs_buffer cells[3] = {{0}};
    rs_buffer_printable(&cells[0], label);
    put_value(&cells[1], recorded);
    put_value(&cells[2], expected);
    const bool fits = cells[1].length <= LONGEST_CELL && cells[2].length <= LONGEST_CELL;
    rs_buffer_format(out, fits ? "  %-*s %-*s %s\n" : "  %-*s\n    recorded %-*s\n    expected %s\n", fits ? COLUMN : 0,
                     rs_buffer_text(&cells[0]), fits ? COLUMN : 0, cells[1].data, cells[2].data);
    for (size_t i = 0; i < RS_COUNT(cells); i++) { rs_buffer_free(&cells[i]); }
}

/* The fields that differ, side by side. Fields of the recorder's own are no part of the fault. */
static void put_fields(rs_buffer *out, const rs_problem *fault)
{
    const char *fields[MAX_ROWS];
    const size_t count = rs_event_differences(fault->expected_event, fault->recorded_event, fields, MAX_ROWS);
    rs_buffer_format(out, "  %-*s %-*s %s\n", COLUMN, "field", COLUMN, "recorded", "expected");
    put_row(out, fault->field, fault->recorded, fault->expected);
    for (size_t i = 0; i < count && rs_size(fault->expected_event) > 2; i++) {
        const rs_value *expected = rs_get(fault->expected_event, fields[i]);
        if (expected && strcmp(fields[i], fault->field) != 0 && strcmp(fields[i], "steps") != 0) {
            put_row(out, fields[i], rs_get(fault->recorded_event, fields[i]), expected);
        }
    }
}

static void put_steps(rs_buffer *out, const char *whose, const rs_value *steps)
{
    if (!steps || steps->count == 0) { return; }
    rs_buffer_format(out, "  %s arithmetic: ", whose);
    RS_EACH (step, steps) {
        rs_buffer_put(out, step == steps->items ? "" : " -> ");
        rs_buffer_printable(out, rs_get_text(step, RS_KEY(label), "?"));
        rs_buffer_put(out, " ");
        const double value = rs_get_number(step, RS_KEY(value), 0);
        rs_buffer_number(out, fabs(value) < ROUNDED_BELOW ? round(value * STEP_SCALE) / STEP_SCALE : value);
    }
    rs_buffer_put(out, "\n");
}

static void put_event(rs_buffer *out, const char *whose, const rs_value *event)
{
    if (!event) { return; }
    rs_buffer_format(out, "  %s: ", whose);
    put_value(out, event);
    rs_buffer_put(out, "\n");
}

static void put_evidence(rs_buffer *out, const rs_problem *fault)
{
    const bool whole_event = !fault->field || strcmp(fault->field, "type") == 0;
    if (whole_event || (fault->recorded_event && !fault->expected_event)) {
        put_event(out, "recorded", fault->recorded_event);
        put_event(out, "expected", fault->expected_event);
        return;
    }
    const rs_value *recorded_steps = rs_get(fault->recorded_event, RS_KEY(steps));
    const rs_value *right_steps = !fault->check ? rs_get(fault->expected_event, RS_KEY(steps)) : NULL;
    if (strcmp(fault->field, "steps") != 0 || !right_steps) { put_fields(out, fault); }
    if (right_steps && recorded_steps && !rs_equal(recorded_steps, right_steps)) {
        put_steps(out, "recorded", recorded_steps);
    }
    put_steps(out, "the right", right_steps);
}

static void put_place(rs_buffer *out, const rs_result *result, size_t line)
{
    rs_buffer_printable(out, rs_file_name(result->path));
    if (line) { rs_buffer_format(out, ":%zu", line); }
}

static void put_problem(rs_buffer *out, const rs_result *result, const char *what, const rs_problem *problem)
{
    put_place(out, result, problem->line);
    rs_buffer_format(out, ": %s in turn %" PRId64 ": %s", what, problem->turn, problem->message);
    rs_buffer_format(out, problem->check ? " [%s]\n" : "\n", problem->check);
}

static void put_fault(rs_buffer *out, const rs_result *result, const rs_problem *fault,
                      const rs_verify_options *options)
{
    put_problem(out, result, "wrong", fault);
    put_evidence(out, fault);
    if (fault->event == 0 && rs_event_is(fault->expected_event, RS_EVENT_START) && options->level == RS_LEVEL_RERUN) {
        rs_buffer_put(out, "  a log with no start cannot be rerun: --auto or --audit checks its bookkeeping\n");
    }
    if (strcmp(result->path, "-") == 0 || (fault->cut_short && fault->event == 0)) { return; }
    rs_buffer_put(out, "  see it: ringside watch ");
    rs_put_shell_word(out, result->path);
    if (result->battle == 0) {
        rs_buffer_format(out, " --turn %" PRId64 "\n", fault->turn);
        return;
    }
    rs_put_check_options(out, options);
    if (result->battle > 1) { rs_buffer_format(out, " --battle %zu", result->battle); }
    rs_buffer_format(out, " --line %zu\n", fault->line - fault->cut_short);
}

/* What the check did not read, or read otherwise than one would think. */
static void put_caveats(rs_buffer *out, const rs_verdict *verdict)
{
    const struct {
        size_t count;
        const char *one, *many;
    } counts[] = {
        {verdict->worked_out, "level was worked out, not checked", "levels were worked out, not checked"},
        {verdict->unlisted_hits, "hit was not checked, as its skill is not listed",
         "hits were not checked, as their skills are not listed"},
        {verdict->passed_over, "event of an unknown type was passed over", "events of unknown types were passed over"},
        {verdict->warnings.count + verdict->warnings.left_out, "warning", "warnings"}};
    for (size_t i = 0; i < RS_COUNT(counts); i++) {
        if (!counts[i].count) { continue; }
        rs_buffer_format(out, "; %zu %s", counts[i].count, counts[i].count == 1 ? counts[i].one : counts[i].many);
    }
}

static void put_passed(rs_buffer *out, const rs_result *result)
{
    static const char *const words[][2] = {
        [RS_LEVEL_RERUN] = {"verified", "match a rerun"},
        [RS_LEVEL_AUDIT] = {"audited only", "add up"},
        [RS_LEVEL_ENGINE] = {"verified", "match a rerun by your engine"},
        [RS_LEVEL_FORMULA] = {"checked by formula, without the rolls",
                              "add up, and keep to the order, Break and each hit's spread"}};
    const rs_verdict *verdict = &result->verdict;
    put_place(out, result, 0);
    if (result->battle == 0) {
        rs_buffer_put(out, ": verified: every move and result in this match record follows the rules\n");
        return;
    }
    if (result->battle > 1) { rs_buffer_format(out, ": battle %zu", result->battle); }
    rs_buffer_format(out, ": %s: %zu events in %" PRId64 " turn%s %s", words[verdict->level][0], verdict->event,
                     verdict->turn, rs_plural(verdict->turn), words[verdict->level][1]);
    if (verdict->old_rules) {
        rs_buffer_format(out, " under version %d of the %s rules", (int)verdict->rules_version, verdict->old_rules);
    }
    if (verdict->branches) {
        rs_buffer_format(out, "; it branched after turn %" PRId64 ", at line %zu", verdict->branch_turn,
                         verdict->branch_line);
    }
    if (verdict->branches > 1) { rs_buffer_format(out, " (the first of %zu branches)", verdict->branches); }
    put_caveats(out, verdict);
    rs_buffer_put(out, "\n");
}

void rs_result_put_faults(rs_buffer *out, const rs_result *result, const rs_verify_options *options)
{
    const rs_verdict *verdict = &result->verdict;
    for (size_t i = 0; i < verdict->faults.count; i++) { put_fault(out, result, &verdict->faults.items[i], options); }
    if (verdict->old_rules) {
        rs_buffer_format(out, "  it was rerun under version %d of the %s rules\n", (int)verdict->rules_version,
                         verdict->old_rules);
    }
    if (verdict->faults.left_out) { rs_buffer_format(out, "  and %zu more faults\n", verdict->faults.left_out); }
    if (verdict->parted_line) {
        rs_buffer_format(out, "  from line %zu the battle goes its own way, so the rest was not compared\n",
                         verdict->parted_line);
    }
}

static void put_warnings(rs_buffer *out, const rs_result *result, const rs_verify_options *options)
{
    const rs_problems *warnings = &result->verdict.warnings;
    if (options->strict) { return; }
    const size_t shown = options->all || warnings->count < MOST_WARNINGS ? warnings->count : MOST_WARNINGS;
    for (size_t i = 0; i < shown; i++) { put_problem(out, result, "warning", &warnings->items[i]); }
    if (shown < warnings->count + warnings->left_out) {
        rs_buffer_format(out, "  and %zu more warnings%s\n", warnings->count + warnings->left_out - shown,
                         options->all ? "" : ", which --all lists");
    }
}

void rs_result_put_text(rs_buffer *out, const rs_result *result, const rs_verify_options *options)
{
    put_warnings(out, result, options);
    if (result->verdict.status == RS_OK) { put_passed(out, result); }
    if (result->verdict.status == RS_MISMATCH) { rs_result_put_faults(out, result, options); }
}

void rs_result_explain(const rs_result *result, rs_error *out)
{
    const rs_verdict *verdict = &result->verdict;
    if (result->kind == RS_RESULT_UNREADABLE) {
        rs_fail(out, RS_BAD_INPUT, "%s", verdict->message);
        return;
    }
    rs_fail(out, RS_BAD_INPUT, "%s:%zu: %s%s", rs_file_name(result->path), verdict->line, verdict->message,
            verdict->level == RS_LEVEL_RERUN
                ? " (--auto makes the strongest check that it allows, and --audit checks its bookkeeping alone)"
                : "");
}
