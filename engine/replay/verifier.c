/* Chooses how a battle is checked from its `start`, and takes its events to that check. */
#include "replay/verifier.h"

#include <stdlib.h>

#include "replay/audit.h"
#include "replay/formula.h"
#include "replay/lockstep.h"
#include "replay/user_engine.h"
#include "ringside/limits.h"
#include "ringside/replay.h"

struct rs_verifier {
    rs_ledger ledger;
    bool begun, finished;
    size_t passed_over; /* by the reader */

    rs_audit audit;
    rs_formula *formula;
    rs_scenario *scenario;
    rs_engine_battle played;
    rs_lockstep lockstep;

    /* A battle that cannot be played again without its closing secrets, or without all its choices, is held until an
     * event of the awaited type. */
    const char *awaited;
    const rs_value **held;
    size_t *held_lines;
    size_t held_count, held_capacity, line_capacity;
    rs_arena arena; /* the held events, and an engine's */
};

rs_verifier *rs_verifier_with(const rs_verify_options *options)
{
    rs_verifier *verifier = rs_alloc(1, sizeof *verifier);
    rs_ledger_open(&verifier->ledger, options);
    verifier->audit.ledger = verifier->lockstep.ledger = &verifier->ledger;
    return verifier;
}

rs_verifier *rs_verifier_new(rs_level level)
{
    return rs_verifier_with(&(rs_verify_options){.level = level});
}

void rs_verifier_free(rs_verifier *verifier)
{
    if (!verifier) { return; }
    rs_lockstep_free(&verifier->lockstep);
    rs_scenario_free(verifier->scenario);
    rs_formula_free(verifier->formula);
    rs_audit_free(&verifier->audit);
    rs_ledger_free(&verifier->ledger);
    rs_arena_free(&verifier->arena);
    free(verifier->held);
    free(verifier->held_lines);
    free(verifier);
}

const rs_verdict *rs_verifier_verdict(const rs_verifier *verifier)
{
    return &verifier->ledger.verdict;
}

static bool is_comparing(const rs_verifier *verifier)
{
    return verifier->lockstep.rerun.rules != NULL;
}

static bool has_ended(const rs_verifier *verifier)
{
    return is_comparing(verifier) ? rs_rerun_over(&verifier->lockstep.rerun) : verifier->audit.ended;
}

static bool is_of_unknown_type(const rs_value *event)
{
    return rs_event_type_of(event) == RS_EVENT_OTHER && rs_get_text(event, RS_KEY(type), NULL);
}

/* An event of which only the type is known. */
static const rs_value *bare_event(rs_verifier *verifier, const char *type)
{
    const rs_value event = RS_OBJECT(NULL, rs_text(RS_KEY(type), type));
    return rs_copy(&verifier->arena, &event);
}

static void check(rs_verifier *verifier, const rs_value *event, size_t line)
{
    rs_ledger *ledger = &verifier->ledger;
    ledger->here.line = line;
    if (has_ended(verifier) && is_of_unknown_type(event)) {
        ledger->verdict.passed_over++;
    } else if (is_comparing(verifier)) {
        rs_lockstep_check(&verifier->lockstep, event);
    } else if (rs_ledger_wants_more(ledger)) {
        rs_ledger_follow(ledger, event);
        rs_audit_check(&verifier->audit, event);
        if (verifier->formula) { rs_formula_check(verifier->formula, event); }
    }
    rs_ledger_advance(ledger);
}

/* Moves past the held events, none of which could be checked. */
static void give_up_held(rs_verifier *verifier, size_t line)
{
    rs_event_place *here = &verifier->ledger.here;
    *here = (rs_event_place){verifier->held_count, line, 0};
    for (size_t i = 0; i < verifier->held_count; i++) {
        const rs_value *held = verifier->held[i];
        if (rs_event_is(held, RS_EVENT_TURN)) { here->turn = rs_get_int(held, RS_KEY(turn), 0); }
    }
    verifier->ledger.options.all = false;
    verifier->awaited = NULL;
}

static void check_held(rs_verifier *verifier)
{
    verifier->awaited = NULL;
    for (size_t i = 0; i < verifier->held_count; i++) { check(verifier, verifier->held[i], verifier->held_lines[i]); }
}

static void run_engine(rs_verifier *verifier)
{
    const rs_event_list recorded = {verifier->held, verifier->held_count};
    rs_error why;
    if (rs_engine_play(&verifier->ledger.options, recorded, &verifier->arena, &verifier->played, &why) == RS_OK) {
        rs_rerun_open_played(&verifier->lockstep.rerun, &verifier->played.rules, verifier->played.events);
    } else {
        rs_ledger_refuse(&verifier->ledger, why.text);
    }
    check_held(verifier);
}

static void hold(rs_verifier *verifier, const rs_value *event, size_t line)
{
    const char *awaited = verifier->awaited;
    rs_fault fault;
    if (rs_has_text(event, RS_KEY(type), awaited)) {
        if (verifier->scenario) {
            rs_rerun_open(&verifier->lockstep.rerun, verifier->scenario, verifier->held[0], event);
            check_held(verifier);
        } else {
            run_engine(verifier);
        }
        check(verifier, event, line);
    } else if (rs_event_is(event, RS_EVENT_END)) {
        give_up_held(verifier, line);
        rs_fault_with(&fault, RS_KEY(type), bare_event(verifier, awaited),
                      "an event is missing: with no %s before its end, nothing in this battle can be confirmed",
                      awaited);
        rs_ledger_fault(&verifier->ledger, event, &fault);
    } else if (verifier->arena.bytes > RS_MAX_HELD_BYTES) {
        give_up_held(verifier, line);
        rs_fail(&fault.why, RS_BAD_INPUT, "the events before its %s take more than %d MiB, which is the limit", awaited,
                RS_MAX_HELD_BYTES >> 20);
        rs_ledger_refuse(&verifier->ledger, fault.why.text);
    } else {
        const size_t index = verifier->held_count++;
        verifier->held = rs_grow(verifier->held, &verifier->held_capacity, index + 1, sizeof(const rs_value *));
        verifier->held_lines = rs_grow(verifier->held_lines, &verifier->line_capacity, index + 1, sizeof line);
        verifier->held[index] = rs_copy(&verifier->arena, event);
        verifier->held_lines[index] = line;
    }
}

static rs_status prepare_rerun(rs_verifier *verifier, const rs_value *start, rs_error *why)
{
    if (rs_replay_scenario(start, &verifier->scenario, why) != RS_OK) {
        return rs_fail(why, RS_BAD_INPUT, "it cannot be rerun: %s",
                       rs_formula_fits(start) ? "a log of the pack holds no rolls" : why->text);
    }
    if (rs_scenario_rules_version(verifier->scenario) < rs_scenario_latest_version(verifier->scenario)) {
        verifier->ledger.verdict.old_rules = rs_scenario_rules(verifier->scenario);
        verifier->ledger.verdict.rules_version = rs_scenario_rules_version(verifier->scenario);
    }
    verifier->awaited = rs_rerun_needs(verifier->scenario);
    if (!verifier->awaited) { rs_rerun_open(&verifier->lockstep.rerun, verifier->scenario, start, NULL); }
    return RS_OK;
}

/* Makes ready for the level that was asked for, or for the strongest that the battle allows. */
static rs_status prepare(rs_verifier *verifier, const rs_value *start, rs_error *why)
{
    rs_ledger *ledger = &verifier->ledger;
    rs_level level = ledger->options.level;
    if (level == RS_LEVEL_RERUN) { return prepare_rerun(verifier, start, why); }
    if (level == RS_LEVEL_BEST) {
        if (prepare_rerun(verifier, start, why) == RS_OK) { return RS_OK; }
        level = ledger->options.engine ? RS_LEVEL_ENGINE : rs_formula_fits(start) ? RS_LEVEL_FORMULA : RS_LEVEL_AUDIT;
        if (level != RS_LEVEL_ENGINE) { ledger->verdict.message = rs_arena_copy(&ledger->arena, why->text); }
    }
    ledger->verdict.level = level;
    if (level == RS_LEVEL_ENGINE) {
        if (!ledger->options.engine) { return rs_fail(why, RS_BAD_INPUT, "no engine was given"); }
        verifier->awaited = rs_event_type_name(RS_EVENT_END);
    } else if (level == RS_LEVEL_FORMULA) {
        verifier->formula = rs_formula_new(ledger, start, why);
        if (!verifier->formula) { return RS_BAD_INPUT; }
    }
    return RS_OK;
}

static void begin(rs_verifier *verifier, const rs_value *event, size_t line)
{
    rs_ledger *ledger = &verifier->ledger;
    const rs_value *scenario = rs_get(event, RS_KEY(scenario));
    rs_fault fault;
    verifier->begun = true;
    ledger->here.line = line;
    ledger->verdict.title = rs_arena_copy(&ledger->arena, rs_get_text(scenario, RS_KEY(title), NULL));
    if (!rs_event_is(event, RS_EVENT_START)) {
        rs_fault_in_field(&fault, event, bare_event(verifier, rs_event_type_name(RS_EVENT_START)), RS_KEY(type));
        ledger->options.all = false;
        rs_ledger_fault(ledger, event, &fault);
    } else if (prepare(verifier, event, &fault.why) != RS_OK) {
        rs_ledger_refuse(ledger, fault.why.text);
    }
}

void rs_verifier_feed(rs_verifier *verifier, const rs_value *event, size_t line)
{
    if (!verifier->begun && is_of_unknown_type(event) && !rs_get(event, RS_KEY(rules))) {
        verifier->ledger.verdict.passed_over++;
        rs_ledger_advance(&verifier->ledger);
        return;
    }
    if (!verifier->begun) { begin(verifier, event, line); }
    if (verifier->awaited) {
        hold(verifier, event, line);
    } else {
        check(verifier, event, line);
    }
}

bool rs_verifier_feed_text(rs_verifier *verifier, const char *text, size_t length)
{
    if (!is_comparing(verifier) || !rs_lockstep_check_text(&verifier->lockstep, text, length)) { return false; }
    rs_ledger_advance(&verifier->ledger);
    return true;
}

void rs_verifier_take(rs_verifier *verifier, const rs_entry *entry)
{
    rs_verdict *verdict = &verifier->ledger.verdict;
    if (entry->worked_out > verdict->worked_out) { verdict->worked_out = entry->worked_out; }
    if (entry->passed_over > verifier->passed_over) {
        verdict->passed_over += entry->passed_over - verifier->passed_over;
        verifier->passed_over = entry->passed_over;
    }
    /* A rerun needs the log's own `start`, so to it the one that the reader supplies is missing. */
    const bool unusable = entry->implied && verifier->ledger.options.level == RS_LEVEL_RERUN;
    if (entry->event && !unusable) { rs_verifier_feed(verifier, entry->event, entry->line); }
}

bool rs_verifier_decided(const rs_verifier *verifier)
{
    return verifier->ledger.verdict.status != RS_OK || has_ended(verifier);
}

void rs_verifier_finish(rs_verifier *verifier, size_t line, bool cut)
{
    rs_ledger *ledger = &verifier->ledger;
    if (verifier->finished) { return; }
    verifier->finished = true;
    if (verifier->awaited && !verifier->scenario) { run_engine(verifier); }
    if (verifier->awaited) { give_up_held(verifier, line); }
    ledger->here.line = line;
    rs_lockstep_finish(&verifier->lockstep);
    if (has_ended(verifier)) { return; }
    rs_fault fault;
    rs_fault_with(&fault, RS_KEY(type), is_comparing(verifier) ? rs_rerun_peek(&verifier->lockstep.rerun) : NULL,
                  "cut short: %s", cut ? "the replay stops in the middle of this line" : "the battle has no end event");
    if (!cut && verifier->audit.board.unit_count) {
        rs_ledger_report(ledger, RS_CHECK_NO_END, ledger->here, NULL, &fault);
    } else {
        rs_ledger_fault(ledger, NULL, &fault);
    }
}
