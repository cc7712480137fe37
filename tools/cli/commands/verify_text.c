/* The wording of a verdict: for scripts, and for people, with the recorded and the right values side by side. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "commands/verify.h"
#include "ringside/file.h"

enum { MAX_ROWS = 12, COLUMN = 16, LONGEST_CELL = 60 };
enum { STEP_SCALE = 10000, ROUNDED_BELOW = 1000000000 }; /* people see a step to four decimals */

static rs_value or_null(const char *key, const rs_value *value)
{
    return value ? rs_keyed(key, value) : rs_null(key);
}

void rs_verdict_put_json(rs_buffer *out, const char *path, size_t battle, const rs_verdict *verdict)
{
    const bool ok = verdict->status == RS_OK;
    const bool wrong = verdict->status == RS_MISMATCH;
    const rs_value branch =
        RS_OBJECT("branch", rs_int("line", (int64_t)verdict->branch_line), rs_int("turn", verdict->branch_turn),
                  rs_int("count", (int64_t)verdict->branches));
    const rs_value line = RS_OBJECT(
        NULL, rs_text("file", path), rs_when(battle > 0, rs_int("battle", (int64_t)battle)), rs_bool("ok", ok),
        rs_text("level", verdict->level == RS_LEVEL_AUDIT ? "audit" : "rerun"),
        rs_when(battle > 0, rs_int("events", (int64_t)verdict->event)), rs_when(verdict->branches > 0, branch),
        rs_when(!ok, verdict->line ? rs_int("line", (int64_t)verdict->line) : rs_null("line")),
        rs_when(wrong, rs_int("turn", verdict->turn)), rs_when(wrong, rs_text("field", verdict->field)),
        rs_when(wrong, or_null("recorded", verdict->recorded)), rs_when(wrong, or_null("expected", verdict->expected)),
        rs_when(!ok, rs_text("message", verdict->message)), rs_keyed("recorded_event", verdict->recorded_event),
        rs_keyed("expected_event", verdict->expected_event));
    rs_write_json(out, &line);
    rs_buffer_put(out, "\n");
}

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
static void put_fields(rs_buffer *out, const rs_verdict *verdict)
{
    const char *fields[MAX_ROWS];
    const size_t count = rs_event_differences(verdict->expected_event, verdict->recorded_event, fields, MAX_ROWS);
    rs_buffer_format(out, "  %-*s %-*s %s\n", COLUMN, "field", COLUMN, "recorded", "expected");
    put_row(out, verdict->field, verdict->recorded, verdict->expected);
    for (size_t i = 0; i < count && rs_size(verdict->expected_event) > 2; i++) {
        const rs_value *expected = rs_get(verdict->expected_event, fields[i]);
        if (expected && strcmp(fields[i], verdict->field) != 0 && strcmp(fields[i], "steps") != 0) {
            put_row(out, fields[i], rs_get(verdict->recorded_event, fields[i]), expected);
        }
    }
}

static void put_steps(rs_buffer *out, const char *whose, const rs_value *steps)
{
    if (rs_size(steps) == 0) { return; }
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

static void put_evidence(rs_buffer *out, const rs_verdict *verdict)
{
    const bool whole_event = !verdict->field || strcmp(verdict->field, "type") == 0;
    if (whole_event || (verdict->recorded_event && !verdict->expected_event)) {
        put_event(out, "recorded", verdict->recorded_event);
        put_event(out, "expected", verdict->expected_event);
        return;
    }
    const rs_value *recorded_steps = rs_get(verdict->recorded_event, RS_KEY(steps));
    const rs_value *right_steps =
        verdict->level == RS_LEVEL_RERUN ? rs_get(verdict->expected_event, RS_KEY(steps)) : NULL;
    if (strcmp(verdict->field, "steps") != 0 || !right_steps) { put_fields(out, verdict); }
    if (right_steps && recorded_steps && !rs_equal(recorded_steps, right_steps)) {
        put_steps(out, "recorded", recorded_steps);
    }
    put_steps(out, "the right", right_steps);
}

static void put_wrong(rs_buffer *out, const char *path, size_t battle, const rs_verdict *verdict)
{
    if (verdict->line) { rs_buffer_format(out, ":%zu", verdict->line); }
    rs_buffer_format(out, ": wrong in turn %" PRId64 ": %s\n", verdict->turn, verdict->message);
    put_evidence(out, verdict);
    if (strcmp(path, "-") == 0 || (verdict->cut_short && verdict->event == 0)) { return; }
    rs_buffer_put(out, "  see it: ringside watch ");
    rs_put_shell_word(out, path);
    if (battle == 0) {
        rs_buffer_format(out, " --turn %" PRId64 "\n", verdict->turn);
    } else {
        rs_buffer_format(out, " --line %zu\n", verdict->line - verdict->cut_short);
    }
}

static void put_passed(rs_buffer *out, size_t battle, const rs_verdict *verdict)
{
    if (battle == 0) {
        rs_buffer_put(out, ": verified: every move and result in this match record follows the rules\n");
        return;
    }
    if (battle > 1) { rs_buffer_format(out, ": battle %zu", battle); }
    rs_buffer_format(out, ": %s: %zu events in %" PRId64 " turn%s %s",
                     verdict->level == RS_LEVEL_AUDIT ? "audited only" : "verified", verdict->event, verdict->turn,
                     rs_plural(verdict->turn), verdict->level == RS_LEVEL_AUDIT ? "add up" : "match a rerun");
    if (verdict->branches) {
        rs_buffer_format(out, "; it branched after turn %" PRId64 ", at line %zu", verdict->branch_turn,
                         verdict->branch_line);
    }
    if (verdict->branches > 1) { rs_buffer_format(out, " (the first of %zu branches)", verdict->branches); }
    rs_buffer_put(out, "\n");
}

void rs_verdict_put_text(rs_buffer *out, const char *path, size_t battle, const rs_verdict *verdict)
{
    if (verdict->status != RS_OK && verdict->status != RS_MISMATCH) { return; }
    rs_buffer_printable(out, rs_file_name(path));
    if (verdict->status == RS_OK) {
        put_passed(out, battle, verdict);
    } else {
        put_wrong(out, path, battle, verdict);
    }
}
