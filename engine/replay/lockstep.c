/* The rerun always goes the right way, whatever was recorded. So after a fault, a difference is one of three things: a
 * new fault; drift, which follows from an old one; or a sign that the recorded battle has gone its own way, after which
 * comparing would only list noise. */
#include "replay/lockstep.h"

#include <stdlib.h>
#include <string.h>

#include "replay/compare.h"

static const char *wrong_field(rs_lockstep *step, const rs_value *recorded, const rs_value *expected)
{
    const rs_names ignored = step->ledger->options.ignored;
    return rs_wrong_field(step->rerun.rules, rs_event_without(&step->scratch, recorded, ignored),
                          rs_event_without(&step->scratch, expected, ignored));
}

static bool is_right(rs_lockstep *step, const rs_value *recorded, const rs_value *expected)
{
    return recorded && expected && !wrong_field(step, recorded, expected);
}

/* Whether two events tell of the same thing, though perhaps with other numbers. */
static bool alike(const rs_value *a, const rs_value *b)
{
    static const char *const keys[] = {RS_KEY(type), RS_KEY(actor), RS_KEY(target), RS_KEY(gauge)};
    for (size_t i = 0; i < RS_COUNT(keys); i++) {
        if (!rs_equal(rs_get(a, keys[i]), rs_get(b, keys[i]))) { return false; }
    }
    return a && b;
}

static void part(rs_lockstep *step, size_t line)
{
    if (rs_ledger_wants_more(step->ledger)) { step->ledger->verdict.parted_line = line; }
}

static void name_whole_event(rs_lockstep *step, bool early, bool late)
{
    const char *recorded = rs_get_text(step->dispute.recorded, RS_KEY(type), "untyped");
    const char *expected = rs_get_text(step->dispute.expected, RS_KEY(type), "");
    rs_error why;
    if (early && late) {
        rs_fail(&why, RS_MISMATCH, "out of order: this %s event belongs after the %s event that follows it", recorded,
                expected);
    } else if (early) {
        rs_fail(&why, RS_MISMATCH, "an event is missing: the %s event that belongs before this one", expected);
    } else {
        rs_fail(&why, RS_MISMATCH, "this %.60s event is extra", recorded);
    }
    rs_ledger_blame_event(step->ledger, why.text);
}

/* Two events that differ may be one event changed, or two different events. Their neighbours tell which. Returns
 * whether `next`, the recorded event after them, has been met in doing so. */
static bool settle(rs_lockstep *step, const rs_value *next)
{
    const rs_value *recorded = step->dispute.recorded;
    const rs_value *expected = step->dispute.expected;
    /* To peek is to play on, and a branch comes before that. */
    const bool branches = rs_event_is(next, RS_EVENT_BRANCH) && rs_rerun_caught_up(&step->rerun);
    const rs_value *due = branches ? NULL : rs_rerun_peek(&step->rerun);
    const bool changed = is_right(step, next, due);
    const bool early = !changed && is_right(step, recorded, due);
    const bool late = !changed && is_right(step, next, expected);
    if (step->dispute.reported && (early || late)) { name_whole_event(step, early, late); }
    step->dispute.recorded = NULL;
    if (!step->drift) { return false; }

    if (early || late) { step->upset = RS_EVENT_OTHER; }
    if (early) { rs_rerun_pass(&step->rerun); }
    if (early != late) { rs_drift_unsettle(step->drift, early ? expected : recorded); }
    if (late) { rs_ledger_follow(step->ledger, next); }
    const bool goes_on = alike(recorded, expected) && (!next || !due || alike(next, due));
    const bool falls = rs_drift_explains(step->drift, next) || rs_drift_explains(step->drift, due);
    if (step->dispute.stuck || !(changed || early || late || goes_on || falls)) {
        if (next) { part(step, step->dispute.reported ? step->ledger->here.line : step->dispute.line); }
    }
    return late;
}

/* One number changed is a slip, however often. But when event after event of a type differs through and through, the
 * two battles are drawing other rolls. */
static bool ends_a_streak(rs_lockstep *step, const rs_value *event, const rs_value *expected)
{
    enum { LONGEST_STREAK = 4 };
    const char *fields[2];
    const size_t count = rs_event_differences(expected, event, fields, RS_COUNT(fields));
    const bool slip = rs_changes_level(event) && count > 0 && strcmp(fields[0], RS_KEY(steps)) != 0 &&
                      (count == 1 || !rs_get(expected, fields[1]));
    return !slip && ++step->streaks[rs_event_type_of(event)] > LONGEST_STREAK;
}

static void dispute(rs_lockstep *step, const rs_value *event, const rs_fault *fault, bool reported)
{
    if (reported && ends_a_streak(step, event, fault->expected)) {
        part(step, step->ledger->here.line);
        return;
    }
    if (reported) { rs_ledger_fault(step->ledger, event, fault); }
    rs_arena_clear(&step->dispute.arena);
    step->dispute.recorded = rs_copy(&step->dispute.arena, event);
    step->dispute.expected = rs_copy(&step->dispute.arena, fault->expected);
    step->dispute.line = step->ledger->here.line;
    step->dispute.reported = reported;
    step->dispute.stuck = step->rerun.count == 0;
    if (reported && rs_changes_level(event)) { step->upset = rs_event_type_of(event); }
}

/* Deals with a difference that comes after the first fault. */
static void weigh(rs_lockstep *step, const rs_value *event, rs_fault *fault)
{
    const rs_value *expected = fault->expected;
    if (alike(event, expected) && rs_changes_level(event)) {
        const char *field =
            wrong_field(step, rs_drift_discount(step->drift, event, expected, &step->scratch), expected);
        const bool echo = step->upset != RS_EVENT_OTHER && !rs_event_is(event, step->upset);
        if (!field) { step->streaks[rs_event_type_of(event)] = 0; }
        if (!field || echo) { return; }
        rs_fault_in_field(fault, event, expected, field);
        dispute(step, event, fault, true);
        return;
    }
    const bool explained = rs_drift_explains(step->drift, event) || rs_drift_explains(step->drift, expected);
    const bool falls = rs_event_is(event, RS_EVENT_DOWN) != rs_event_is(expected, RS_EVENT_DOWN);
    if ((explained && falls) || rs_drift_is_carried(step->drift)) {
        part(step, step->ledger->here.line);
    } else {
        dispute(step, event, fault, !explained || alike(event, expected));
    }
}

/* As rs_rerun_check, but for the fields that the user leaves out. */
static bool matches(rs_lockstep *step, const rs_value *event, rs_fault *fault)
{
    if (rs_rerun_check(&step->rerun, event, fault) == RS_OK) { return true; }
    const bool compared = step->rerun.count > 0 && rs_wrong_field(step->rerun.rules, event, fault->expected);
    if (!compared || !step->ledger->options.ignored.count) { return false; }
    const char *field = wrong_field(step, event, fault->expected);
    if (field) { rs_fault_in_field(fault, event, fault->expected, field); }
    return !field;
}

static void note_branch(rs_ledger *ledger)
{
    if (ledger->verdict.branches++ > 0) { return; }
    ledger->verdict.branch_line = ledger->here.line;
    ledger->verdict.branch_turn = ledger->here.turn;
}

void rs_lockstep_check(rs_lockstep *step, const rs_value *event)
{
    rs_ledger *ledger = step->ledger;
    rs_arena_clear(&step->scratch);
    if ((step->dispute.recorded && settle(step, event)) || !rs_ledger_wants_more(ledger)) { return; }
    rs_fault fault;
    const bool right = matches(step, event, &fault);
    ledger->here.turn = step->rerun.turn;
    rs_ledger_follow(ledger, event);
    if (rs_event_is(event, RS_EVENT_TURN) || rs_event_is(event, RS_EVENT_ACTION)) { step->upset = RS_EVENT_OTHER; }
    if (right) {
        if (step->drift) { rs_drift_discount(step->drift, event, event, &step->scratch); }
        step->streaks[rs_event_type_of(event)] = 0;
        if (rs_event_is(event, RS_EVENT_BRANCH)) { note_branch(ledger); }
    } else if (step->drift) {
        weigh(step, event, &fault);
    } else {
        dispute(step, event, &fault, true);
        step->drift = ledger->options.all ? rs_alloc(1, sizeof *step->drift) : NULL;
        if (step->drift && alike(event, fault.expected)) {
            rs_drift_discount(step->drift, event, fault.expected, &step->scratch);
        }
    }
}

bool rs_lockstep_check_text(rs_lockstep *step, const char *text, size_t length)
{
    rs_rerun *rerun = &step->rerun;
    if (step->ledger->verdict.status != RS_OK || !rs_rerun_check_text(rerun, text, length)) { return false; }
    step->ledger->here.turn = rerun->turn;
    rs_ledger_follow(step->ledger, rerun->queue[rerun->next - 1]);
    return true;
}

void rs_lockstep_finish(rs_lockstep *step)
{
    if (step->dispute.recorded) { settle(step, NULL); }
}

void rs_lockstep_free(rs_lockstep *step)
{
    rs_rerun_close(&step->rerun);
    free(step->drift);
    rs_arena_free(&step->scratch);
    rs_arena_free(&step->dispute.arena);
}
