/* Streams a file through the reader and one verifier after another. No event outlives its own check. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/scenario.h"
#include "input/decode.h"
#include "replay/reader.h"
#include "replay/verifier.h"
#include "ringside/file.h"
#include "ringside/limits.h"

enum { PIECE = 64 << 10 };

typedef struct {
    const rs_verify_options *options;
    const char *path, *name;
    int descriptor;
    uint64_t done, total;
    bool at_end;
    rs_buffer bytes; /* read, and not yet passed on */

    rs_verifier *verifier;
    size_t battle;
} stream;

static rs_status read_more(stream *in, rs_error *err)
{
    char piece[PIECE];
    ssize_t got;
    do {
        got = read(in->descriptor, piece, sizeof piece);
    } while (got < 0 && errno == EINTR);
    if (got < 0) { return rs_fail(err, errno == EIO ? RS_SYSTEM : RS_BAD_INPUT, "%s: %s", in->name, strerror(errno)); }
    rs_buffer_add(&in->bytes, piece, (size_t)got);
    in->at_end = got == 0;
    in->done += (uint64_t)got;
    if (in->options->on_progress) { in->options->on_progress(in->options->user, in->done, in->total); }
    return RS_OK;
}

static rs_status read_at_least(stream *in, size_t length, rs_error *err)
{
    rs_status status = RS_OK;
    while (status == RS_OK && !in->at_end && in->bytes.length < length) { status = read_more(in, err); }
    return status;
}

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
    in->verifier = rs_verifier_new(in->options->level);
    in->battle++;
}

static bool shortcut(void *user, const char *text, size_t length)
{
    const stream *in = user;
    return in->verifier && rs_verifier_feed_text(in->verifier, text, length);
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

static rs_status verify_replay(stream *in, rs_error *err)
{
    rs_reader *reader = rs_reader_new(in->name);
    rs_arena arena = {0};
    rs_status status = RS_OK;
    rs_reader_set_shortcut(reader, shortcut, in);
    while (status == RS_OK) {
        rs_entry entry;
        const rs_read outcome = rs_reader_next(reader, &arena, &entry, err);
        if (outcome == RS_READ_EVENT) {
            if (entry.battle != in->battle) { open_battle(in, entry.line); }
            rs_verifier_feed(in->verifier, entry.event, entry.line);
            rs_arena_clear(&arena);
        } else if (outcome == RS_READ_MORE) {
            status = read_at_least(in, 1, err);
            rs_reader_feed(reader, rs_buffer_text(&in->bytes), in->bytes.length);
            rs_buffer_truncate(&in->bytes, 0);
            if (in->at_end) { rs_reader_close(reader); }
        } else {
            status = close_stream(in, outcome, entry.line);
            break;
        }
    }
    rs_verifier_free(in->verifier);
    rs_arena_free(&arena);
    rs_reader_free(reader);
    return status;
}

/* Sets *is_record if the bytes are some game's own record of a match. */
static rs_status recognise_record(const stream *in, bool *is_record, rs_error *err)
{
    rs_buffer text = {0};
    rs_arena arena = {0};
    const rs_value *source = NULL;
    rs_status status = rs_decode_text(rs_buffer_text(&in->bytes), in->bytes.length, in->name, &text, err);
    if (status == RS_OK) {
        status = rs_parse_json(&arena, rs_buffer_text(&text), text.length, in->name, 1, &source, err);
    }
    *is_record = false;
    for (size_t i = 0; status == RS_OK && rs_rules_at(i); i++) {
        *is_record |= rs_rules_at(i)->is_record && rs_rules_at(i)->is_record(source);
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
    rs_verdict verdict = {.level = RS_LEVEL_RERUN, .message = message.text};
    if (!scenario->rules->check_record(scenario, &arena, &finding)) {
        verdict.status = rs_fail(&message, RS_MISMATCH, "%s", finding.message);
        verdict.line = finding.at ? rs_load_place(&scenario->loader, finding.at, &place) : 0;
        verdict.turn = finding.turn;
        verdict.field = finding.field;
        verdict.recorded = finding.recorded;
        verdict.expected = finding.expected;
    }
    in->options->on_verdict(in->options->user, 0, &verdict);
    rs_buffer_free(&place);
    rs_arena_free(&arena);
}

static rs_status verify_record(stream *in, rs_error *err)
{
    rs_status status = read_at_least(in, RS_MAX_FILE_BYTES + 1, err);
    if (status != RS_OK) { return status; }
    if (in->bytes.length == 0) { return rs_fail(err, RS_BAD_INPUT, "%s: the file is empty", in->name); }
    if (in->bytes.length > RS_MAX_FILE_BYTES) {
        return rs_fail(err, RS_BAD_INPUT, "%s: it is no replay, and larger than %d MB, the limit for any other file",
                       in->name, RS_MAX_FILE_BYTES >> 20);
    }
    bool is_record;
    status = recognise_record(in, &is_record, err);
    if (status != RS_OK || (!is_record && in->options->skip_scenarios)) { return status; }
    if (!is_record) {
        return rs_fail(err, RS_BAD_INPUT, "%s: this is no replay; `ringside run FILE --events` makes one of a scenario",
                       in->name);
    }
    rs_scenario *scenario;
    status = rs_scenario_parse(in->bytes.data, in->bytes.length, in->path, &scenario, err);
    if (status == RS_OK) { judge_record(in, scenario); }
    rs_scenario_free(scenario);
    return status;
}

rs_status rs_verify_file(const char *path, const rs_verify_options *options, rs_error *err)
{
    const bool standard_input = strcmp(path, "-") == 0;
    stream in = {options, path, rs_file_name(path), standard_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC)};
    if (in.descriptor < 0) { return rs_fail(err, RS_BAD_INPUT, "%s: %s", in.name, strerror(errno)); }
    struct stat facts;
    if (fstat(in.descriptor, &facts) == 0 && S_ISREG(facts.st_mode)) { in.total = (uint64_t)facts.st_size; }

    rs_status status = RS_OK;
    rs_file_kind kind = RS_FILE_UNDECIDED;
    while (status == RS_OK && kind == RS_FILE_UNDECIDED) {
        status = read_at_least(&in, in.bytes.length + in.bytes.length / 2 + 1, err);
        kind = rs_file_kind_of(rs_buffer_text(&in.bytes), in.bytes.length, in.at_end);
    }
    if (status == RS_OK) { status = kind == RS_FILE_REPLAY ? verify_replay(&in, err) : verify_record(&in, err); }
    rs_buffer_free(&in.bytes);
    if (!standard_input) { close(in.descriptor); }
    return status;
}
