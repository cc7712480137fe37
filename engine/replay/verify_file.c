/* Streams a file through the reader and one verifier after another. No event outlives its own check. */
#include "core/scenario.h"
#include "input/decode.h"
#include "replay/feed.h"
#include "replay/reader.h"
#include "replay/verifier.h"

typedef struct {
    const rs_verify_options *options;
    const char *path;
    const atomic_bool *stop;
    rs_holding *holds;
    rs_feed *feed;
    rs_verifier *verifier;
    size_t battle;
} stream;

static void close_battle(stream *in, size_t line, bool cut)
{
    if (!in->verifier) { return; }
    rs_verifier_finish(in->verifier, line, cut);
    in->options->on_verdict(in->options->user, in->battle, rs_verifier_verdict(in->verifier));
    rs_verifier_free(in->verifier);
    in->verifier = NULL;
}

static void open_battle(stream *in, size_t line)
{
    close_battle(in, line, false);
    in->verifier = rs_verifier_with(in->options);
    in->battle++;
}

static bool shortcut(void *user, const char *text, size_t length)
{
    const stream *in = user;
    return in->verifier && !*in->stop && rs_verifier_feed_text(in->verifier, text, length);
}

/* Gives the last verdicts. A line that is cut after a battle's end was to begin the next. */
static rs_status close_stream(stream *in, rs_read outcome, size_t line)
{
    const bool decided = in->verifier && rs_verifier_decided(in->verifier);
    if (outcome == RS_READ_CUT && (!in->verifier || (decided && rs_verifier_verdict(in->verifier)->status == RS_OK))) {
        open_battle(in, line);
    }
    if (outcome != RS_READ_BAD || decided) { close_battle(in, line, outcome == RS_READ_CUT); }
    return outcome == RS_READ_BAD ? RS_BAD_INPUT : RS_OK;
}

/* Sets *game to the rule set, if any, whose own record of a match the bytes are. */
static rs_status recognise_record(const stream *in, const rs_rules **game, rs_error *err)
{
    rs_buffer text = {0};
    rs_arena arena = {0};
    const rs_value *source = NULL;
    rs_status status =
        rs_decode_text(rs_buffer_text(&in->feed->bytes), in->feed->bytes.length, in->feed->name, &text, err);
    if (status == RS_OK) {
        status = rs_parse_json(&arena, rs_buffer_text(&text), text.length, in->feed->name, 1, &source, err);
    }
    *game = NULL;
    if (status == RS_OK) { *in->holds = RS_HOLDS_JSON; }
    for (size_t i = 0; status == RS_OK && rs_rules_at(i); i++) {
        if (rs_rules_at(i)->is_record && rs_rules_at(i)->is_record(source)) { *game = rs_rules_at(i); }
    }
    rs_arena_free(&arena);
    rs_buffer_free(&text);
    return status;
}

static void judge_record(const stream *in, const rs_scenario *scenario)
{
    rs_arena arena = {0};
    rs_buffer place = {0};
    rs_error message = {0};
    rs_finding finding = {0};
    rs_problem fault;
    rs_verdict verdict = {.level = RS_LEVEL_RERUN, .message = message.text};
    if (!scenario->rules->check_record(scenario, &arena, &finding)) {
        verdict.status = rs_fail(&message, RS_MISMATCH, "%s", finding.message);
        verdict.line = finding.at ? rs_load_place(&scenario->loader, finding.at, &place) : 0;
        verdict.turn = finding.turn;
        verdict.field = finding.field;
        verdict.recorded = finding.recorded;
        verdict.expected = finding.expected;
        fault = (rs_problem){.line = verdict.line,
                             .turn = finding.turn,
                             .field = finding.field,
                             .recorded = finding.recorded,
                             .expected = finding.expected,
                             .message = message.text};
        verdict.faults = (rs_problems){&fault, 1};
    }
    in->options->on_verdict(in->options->user, 0, &verdict);
    rs_buffer_free(&place);
    rs_arena_free(&arena);
}

static rs_status verify_record(stream *in, rs_error *err)
{
    const rs_buffer *bytes = &in->feed->bytes;
    if (bytes->length == 0) { return rs_fail(err, RS_BAD_INPUT, "%s: the file is empty", in->feed->name); }
    const rs_rules *game = NULL;
    rs_scenario *scenario = NULL;
    rs_status status = recognise_record(in, &game, err);
    if (game) { status = rs_scenario_parse(bytes->data, bytes->length, in->path, &scenario, err); }
    if (game && (!scenario || scenario->rules == game)) { *in->holds = RS_HOLDS_LOG; }
    /* Another rule set's scenario may have a record's keys among its unknown ones. */
    if (scenario && scenario->rules == game) {
        judge_record(in, scenario);
    } else if (status == RS_OK && !in->options->skip_scenarios) {
        status = rs_fail(err, RS_BAD_INPUT,
                         "%s: this is no replay; `ringside run FILE --events` makes one of a scenario", in->feed->name);
    }
    rs_scenario_free(scenario);
    return status;
}

rs_status rs_verify_any_file(const char *path, const rs_verify_options *options, const atomic_bool *stop,
                             rs_holding *holds, rs_error *err)
{
    stream in = {options, path, stop, holds};
    *holds = RS_HOLDS_LOG;
    if (rs_feed_open_with(path, &(rs_feed_options){.pre = options->pre}, &in.feed, err) != RS_OK) {
        return RS_BAD_INPUT;
    }
    in.feed->on_progress = options->on_progress;
    in.feed->user = options->user;
    rs_reader_set_shortcut(in.feed->reader, shortcut, &in);

    rs_arena arena = {0};
    rs_entry entry;
    rs_read outcome;
    while ((outcome = rs_feed_next(in.feed, true, &arena, &entry, err)) == RS_READ_EVENT && !*stop) {
        if (entry.battle != in.battle) { open_battle(&in, entry.line); }
        rs_verifier_take(in.verifier, &entry);
        rs_arena_clear(&arena);
    }
    if (!rs_feed_is_log(in.feed) && !options->pre) { *holds = RS_HOLDS_OTHER; }
    rs_status status = RS_OK;
    if (outcome == RS_READ_SCENARIO) {
        status = verify_record(&in, err);
    } else if (outcome != RS_READ_EVENT) {
        if (in.verifier) { rs_verifier_take(in.verifier, &entry); }
        status = close_stream(&in, outcome, entry.line);
    }
    rs_verifier_free(in.verifier);
    rs_arena_free(&arena);
    rs_feed_close(in.feed);
    return status;
}

rs_status rs_verify_file(const char *path, const rs_verify_options *options, rs_error *err)
{
    const atomic_bool never = false;
    rs_holding holds;
    return rs_verify_any_file(path, options, &never, &holds, err);
}
