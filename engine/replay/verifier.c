/* Takes one battle's events through the rerun or the audit, and turns the first fault into a verdict. */
#include "replay/verifier.h"

#include <stdlib.h>
#include <string.h>

#include "replay/audit.h"
#include "replay/compare.h"
#include "replay/rerun.h"
#include "ringside/limits.h"
#include "ringside/replay.h"

struct rs_verifier {
    rs_verdict verdict;
    rs_level wanted;
    rs_error message;
    rs_arena arena; /* the verdict's values, and the held events */
    rs_fault fault;
    bool begun;

    rs_audit audit;
    rs_scenario *scenario;
    rs_rerun rerun;

    /* A battle that cannot be played again without its closing secrets is held until they come. */
    const char *awaited;
    rs_entry *held;
    size_t held_count, held_capacity;

    /* After a fault in the rerun: the right event after the expected one, while the next recorded one is awaited. */
    bool unsettled;
    const rs_value *expected_after;
};

rs_verifier *rs_verifier_new(rs_level level)
{
    rs_verifier *verifier = rs_alloc(1, sizeof *verifier);
    verifier->wanted = level;
    verifier->verdict.level = level == RS_LEVEL_AUDIT ? RS_LEVEL_AUDIT : RS_LEVEL_RERUN;
    verifier->verdict.message = verifier->message.text;
    return verifier;
}

void rs_verifier_free(rs_verifier *verifier)
{
    if (!verifier) { return; }
    rs_rerun_close(&verifier->rerun);
    rs_scenario_free(verifier->scenario);
    rs_audit_free(&verifier->audit);
    rs_arena_free(&verifier->arena);
    free(verifier->held);
    free(verifier);
}

const rs_verdict *rs_verifier_verdict(const rs_verifier *verifier)
{
    return &verifier->verdict;
}

/* An event of which only the type is known. */
static const rs_value *bare_event(rs_verifier *verifier, const char *type)
{
    const rs_value event = RS_OBJECT(NULL, rs_text(RS_KEY(type), type));
    return rs_copy(&verifier->arena, &event);
}

static void blame(rs_verifier *verifier, const char *field)
{
    rs_verdict *verdict = &verifier->verdict;
    verdict->field = rs_arena_copy(&verifier->arena, field);
    verdict->recorded = rs_get(verdict->recorded_event, field);
    verdict->expected = rs_get(verdict->expected_event, field);
}

/* Makes verifier->fault the verdict. */
static void condemn(rs_verifier *verifier, rs_status status, const rs_value *event, size_t line)
{
    rs_verdict *verdict = &verifier->verdict;
    verdict->status = status;
    verdict->line = line;
    verifier->message = verifier->fault.why;
    if (status != RS_MISMATCH) { return; }
    verdict->recorded_event = rs_copy(&verifier->arena, event);
    verdict->expected_event = rs_copy(&verifier->arena, verifier->fault.expected);
    blame(verifier, verifier->fault.field);
}

static bool is_right(const rs_verifier *verifier, const rs_value *recorded, const rs_value *expected)
{
    return recorded && expected && !rs_wrong_field(verifier->rerun.rules, recorded, expected);
}

/* Two events that differ may be one event changed, or two different events. Their neighbours tell which. */
static void settle(rs_verifier *verifier, const rs_value *recorded_after)
{
    const rs_verdict *verdict = &verifier->verdict;
    verifier->unsettled = false;
    if (is_right(verifier, recorded_after, verifier->expected_after)) { return; }
    const bool early = is_right(verifier, verdict->recorded_event, verifier->expected_after);
    const bool late = is_right(verifier, recorded_after, verdict->expected_event);
    const char *recorded = rs_get_text(verdict->recorded_event, RS_KEY(type), "untyped");
    const char *expected = rs_get_text(verdict->expected_event, RS_KEY(type), "");
    if (early && late) {
        rs_fail(&verifier->message, RS_MISMATCH,
                "out of order: this %s event belongs after the %s event that follows it", recorded, expected);
    } else if (early) {
        rs_fail(&verifier->message, RS_MISMATCH, "an event is missing: the %s event that belongs before this one",
                expected);
    } else if (late) {
        rs_fail(&verifier->message, RS_MISMATCH, "this %.60s event is extra", recorded);
    }
    if (early || late) { blame(verifier, "type"); }
}

static void rerun_event(rs_verifier *verifier, const rs_value *event, size_t line)
{
    rs_verdict *verdict = &verifier->verdict;
    const rs_status status = rs_rerun_check(&verifier->rerun, event, &verifier->fault);
    verdict->turn = verifier->rerun.turn;
    if (status != RS_OK) {
        condemn(verifier, status, event, line);
        verifier->unsettled = verdict->expected_event != NULL;
        verifier->expected_after = rs_copy(&verifier->arena, rs_rerun_peek(&verifier->rerun));
        return;
    }
    verdict->event++;
    if (rs_event_is(event, RS_EVENT_BRANCH) && verdict->branches++ == 0) {
        verdict->branch_line = line;
        verdict->branch_turn = verdict->turn;
    }
}

static void audit_event(rs_verifier *verifier, const rs_value *event, size_t line)
{
    const rs_status status = rs_audit_check(&verifier->audit, event, &verifier->fault);
    verifier->verdict.turn = verifier->audit.turn;
    if (status == RS_OK) {
        verifier->verdict.event++;
    } else {
        condemn(verifier, status, event, line);
    }
}

static void check(rs_verifier *verifier, const rs_value *event, size_t line)
{
    if (verifier->unsettled) { settle(verifier, event); }
    if (verifier->verdict.status != RS_OK) { return; }
    if (verifier->verdict.level == RS_LEVEL_AUDIT) {
        audit_event(verifier, event, line);
    } else {
        rerun_event(verifier, event, line);
    }
}

/* Blames an event that could not be checked, nor any before it, for want of the secrets. */
static void condemn_unread(rs_verifier *verifier, rs_status status, const rs_value *event, size_t line)
{
    condemn(verifier, status, event, line);
    for (size_t i = 0; i < verifier->held_count; i++) {
        const rs_value *held = verifier->held[i].event;
        if (rs_event_is(held, RS_EVENT_TURN)) { verifier->verdict.turn = rs_get_int(held, RS_KEY(turn), 0); }
    }
    verifier->verdict.event = verifier->held_count;
    verifier->awaited = NULL;
}

static void disclose(rs_verifier *verifier, const rs_value *event, size_t line)
{
    rs_rerun_open(&verifier->rerun, verifier->scenario, verifier->held[0].event, event);
    verifier->awaited = NULL;
    for (size_t i = 0; i < verifier->held_count; i++) {
        check(verifier, verifier->held[i].event, verifier->held[i].line);
    }
    check(verifier, event, line);
}

static void hold(rs_verifier *verifier, const rs_value *event, size_t line)
{
    if (rs_has_text(event, RS_KEY(type), verifier->awaited)) {
        disclose(verifier, event, line);
    } else if (rs_event_is(event, RS_EVENT_END)) {
        rs_fault_with(&verifier->fault, "type", bare_event(verifier, verifier->awaited),
                      "an event is missing: with no %s before its end, nothing in this battle can be confirmed",
                      verifier->awaited);
        condemn_unread(verifier, RS_MISMATCH, event, line);
    } else if (verifier->arena.bytes > RS_MAX_HELD_BYTES) {
        rs_fail(&verifier->fault.why, RS_BAD_INPUT,
                "the events before its %s take more than %d MiB, which is the limit", verifier->awaited,
                RS_MAX_HELD_BYTES >> 20);
        condemn_unread(verifier, RS_BAD_INPUT, event, line);
    } else {
        verifier->held = rs_grow(verifier->held, &verifier->held_capacity, verifier->held_count + 1, sizeof(rs_entry));
        verifier->held[verifier->held_count++] = (rs_entry){.event = rs_copy(&verifier->arena, event), .line = line};
    }
}

/* Makes ready for the rerun, or else falls back on the audit if that is allowed. */
static void prepare_rerun(rs_verifier *verifier, const rs_value *start, size_t line)
{
    rs_error *why = &verifier->fault.why;
    if (rs_replay_scenario(start, &verifier->scenario, why) == RS_OK) {
        verifier->awaited = rs_rerun_needs(verifier->scenario);
        if (!verifier->awaited) { rs_rerun_open(&verifier->rerun, verifier->scenario, start, NULL); }
        return;
    }
    rs_fail(why, RS_BAD_INPUT, "it cannot be rerun: %s", why->text);
    if (verifier->wanted == RS_LEVEL_BEST) {
        verifier->verdict.level = RS_LEVEL_AUDIT;
        verifier->message = *why;
    } else {
        condemn(verifier, RS_BAD_INPUT, start, line);
    }
}

static void begin(rs_verifier *verifier, const rs_value *event, size_t line)
{
    verifier->begun = true;
    if (!rs_event_is(event, RS_EVENT_START)) {
        rs_fault_in_field(&verifier->fault, event, bare_event(verifier, rs_event_type_name(RS_EVENT_START)), "type");
        condemn(verifier, RS_MISMATCH, event, line);
    } else if (verifier->verdict.level == RS_LEVEL_RERUN) {
        prepare_rerun(verifier, event, line);
    }
}

void rs_verifier_feed(rs_verifier *verifier, const rs_value *event, size_t line)
{
    const bool first = !verifier->begun;
    if (first) { begin(verifier, event, line); }
    if (verifier->awaited) {
        hold(verifier, event, line);
    } else if (first && verifier->verdict.level == RS_LEVEL_AUDIT) {
        verifier->verdict.event = verifier->verdict.status == RS_OK;
    } else {
        check(verifier, event, line);
    }
}

bool rs_verifier_feed_text(rs_verifier *verifier, const char *text, size_t length)
{
    if (verifier->verdict.status != RS_OK || !rs_rerun_check_text(&verifier->rerun, text, length)) { return false; }
    verifier->verdict.event++;
    verifier->verdict.turn = verifier->rerun.turn;
    return true;
}

bool rs_verifier_decided(const rs_verifier *verifier)
{
    const rs_rerun *rerun = &verifier->rerun;
    return verifier->verdict.status != RS_OK || verifier->audit.ended ||
           (rerun->battle && rs_rerun_caught_up(rerun) && rs_battle_progress(rerun->battle)->state == RS_BATTLE_ENDED);
}

void rs_verifier_finish(rs_verifier *verifier, size_t line, bool cut)
{
    if (verifier->unsettled) { settle(verifier, NULL); }
    if (rs_verifier_decided(verifier)) { return; }
    const rs_value *expected = verifier->rerun.battle ? rs_rerun_peek(&verifier->rerun) : NULL;
    rs_fault_with(&verifier->fault, "type", expected, "cut short: %s",
                  cut ? "the replay stops in the middle of this line" : "the battle has no end event");
    verifier->verdict.cut_short = true;
    if (verifier->awaited) {
        condemn_unread(verifier, RS_MISMATCH, NULL, line);
    } else {
        condemn(verifier, RS_MISMATCH, NULL, line);
    }
}
