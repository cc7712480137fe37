/* The engine's battle is read to its end before any of it is compared, so that one that crashes or floods is called
 * broken, and never makes a true replay look wrong. */
#include "replay/user_engine.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/clock.h"
#include "platform/process.h"
#include "replay/compare.h"
#include "replay/reader.h"
#include "ringside/limits.h"

enum { PIECE = 64 << 10, MOST_KINDS_OF_FIELD = 1024 };

typedef struct {
    rs_process *process;
    rs_reader *reader;
    double deadline, seconds;
    size_t bytes;
    const rs_value *start; /* the recorded one, which stands in if the engine prints none */
    const rs_value **events;
    size_t count, capacity;
} run;

static void add_input(rs_buffer *input, const rs_value *event)
{
    const rs_event_type type = rs_event_type_of(event);
    const bool chosen = type == RS_EVENT_CHOICE && !rs_has_text(event, RS_KEY(by), "script") &&
                        !rs_has_text(event, RS_KEY(by), "strategy");
    if (type == RS_EVENT_START || type == RS_EVENT_BRANCH || chosen) { rs_write_event(input, event); }
}

static int milliseconds_left(const run *r)
{
    const double left = r->deadline - rs_clock();
    return left > 0 ? (int)(left * 1000) + 1 : 0;
}

static rs_status hang(const run *r, rs_error *err)
{
    return rs_fail(err, RS_BAD_INPUT,
                   "the engine timed out: it had not finished after %g second%s and %zu event%s, and was stopped; "
                   "--engine-timeout allows it more",
                   r->seconds, r->seconds == 1 ? "" : "s", r->count, rs_plural((int64_t)r->count));
}

static rs_status read_piece(run *r, rs_error *err)
{
    char piece[PIECE];
    const int left = milliseconds_left(r);
    const ptrdiff_t count = left ? rs_process_read(r->process, piece, sizeof piece, left) : RS_IO_NOT_YET;
    if (count == RS_IO_NOT_YET) { return milliseconds_left(r) ? RS_OK : hang(r, err); }
    if (count == RS_IO_FAILED) { return rs_fail(err, RS_BAD_INPUT, "the engine cannot be read: %s", strerror(errno)); }
    r->bytes += (size_t)count;
    if (r->bytes > RS_MAX_HELD_BYTES) {
        return rs_fail(err, RS_BAD_INPUT, "the engine printed more than %d MiB, which is the limit",
                       RS_MAX_HELD_BYTES >> 20);
    }
    if (count > 0) {
        rs_reader_feed(r->reader, piece, (size_t)count);
        return RS_OK;
    }
    rs_reader_close(r->reader);
    rs_exit ending;
    if (!rs_process_wait(r->process, milliseconds_left(r), &ending)) { return hang(r, err); }
    if (ending.status == 0) { return RS_OK; }
    rs_buffer why = {0};
    rs_process_explain(r->process, &why);
    rs_fail(err, RS_BAD_INPUT, "the engine %s", why.data);
    rs_buffer_free(&why);
    return RS_BAD_INPUT;
}

static rs_status read_battle(run *r, rs_arena *arena, rs_error *err)
{
    rs_entry entry;
    rs_read found;
    while ((found = rs_reader_next(r->reader, arena, &entry, err)) == RS_READ_EVENT || found == RS_READ_MORE) {
        if (found == RS_READ_MORE) {
            if (read_piece(r, err) != RS_OK) { return RS_BAD_INPUT; }
        } else if (entry.battle > 1) {
            return rs_fail(err, RS_BAD_INPUT, "the engine printed a second battle, on its line %zu", entry.line);
        } else {
            r->events = rs_grow(r->events, &r->capacity, r->count + 1, sizeof(const rs_value *));
            r->events[r->count++] = entry.implied ? r->start : entry.event;
        }
    }
    if (r->bytes == 0) { return rs_fail(err, RS_BAD_INPUT, "the engine printed nothing"); }
    if (found == RS_READ_BAD) { return RS_BAD_INPUT; }
    if (r->count == 0 || !rs_event_is(r->events[r->count - 1], RS_EVENT_END)) {
        return rs_fail(err, RS_BAD_INPUT, "the engine stopped after %zu event%s, with no end event", r->count,
                       rs_plural((int64_t)r->count));
    }
    return RS_OK;
}

/* A field that the engine never wrote is taken for the recorder's own, unless it is one that changes what a hit did. */
static void learn_fields(rs_engine_battle *battle, rs_arena *arena)
{
    rs_loose_fields *rows = rs_arena_alloc(arena, MOST_KINDS_OF_FIELD + 1, sizeof *rows);
    size_t count = 0;
    rows[count++] = (rs_loose_fields){"damage", "crit absorbed"};
    battle->rules.loose_fields = rows;
    for (size_t i = 0; i < battle->events.count; i++) {
        const char *type = rs_get_text(battle->events.items[i], RS_KEY(type), "");
        RS_EACH (member, battle->events.items[i]) {
            if (count < MOST_KINDS_OF_FIELD && !rs_loose_field_find(&battle->rules, type, member->key)) {
                rows[count++] = (rs_loose_fields){type, member->key};
            }
        }
    }
}

rs_status rs_engine_play(const rs_verify_options *options, rs_event_list recorded, rs_arena *arena,
                         rs_engine_battle *out, rs_error *err)
{
    const double seconds = options->engine_seconds > 0 ? options->engine_seconds : RS_ENGINE_SECONDS;
    run r = {.seconds = seconds, .deadline = rs_clock() + seconds, .start = recorded.items[0]};
    rs_buffer input = {0};
    for (size_t i = 0; i < recorded.count; i++) { add_input(&input, recorded.items[i]); }
    r.process = rs_process_start(&(rs_process_options){options->engine, .input.bytes = {input.data, input.length}});
    const int cause = errno;
    r.reader = rs_reader_new("the engine's output");
    const rs_status status = r.process
                                 ? read_battle(&r, arena, err)
                                 : rs_fail(err, RS_BAD_INPUT, "the engine cannot be started: %s", strerror(cause));
    if (status == RS_OK) {
        const rs_value **kept = rs_arena_alloc(arena, r.count, sizeof(const rs_value *));
        for (size_t i = 0; i < r.count; i++) { kept[i] = r.events[i]; }
        *out = (rs_engine_battle){.events = {kept, r.count}};
        learn_fields(out, arena);
    }
    rs_process_free(r.process);
    rs_reader_free(r.reader);
    rs_buffer_free(&input);
    free(r.events);
    return status;
}
