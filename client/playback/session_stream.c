/* A session whose events come from a file or a pipe. */
#include <stdlib.h>

#include "playback/source.h"
#include "ringside/file.h"
#include "ringside/limits.h"
#include "ringside/replay.h"

enum { EVENTS_PER_POLL = 400 };   /* a small part of a frame */
enum { MOST_BATTLES_KEPT = 256 }; /* of a pipe, within RS_MAX_HELD_BYTES */

typedef struct rs_stream {
    rs_feed *feed;
    rs_arena scratch;
    rs_session *filling;     /* the session of the battle that is arriving: the shown one, or a later one */
    size_t kept, kept_bytes; /* the battles before that one */
} stream;

void rs_session_close_stream(rs_session *session)
{
    if (!session->stream) { return; }
    rs_feed_close(session->stream->feed);
    rs_arena_free(&session->stream->scratch);
    free(session->stream);
    session->stream = NULL;
}

static void start_forecast(rs_session *session)
{
    const rs_verdict *verdict = rs_session_verdict(session);
    if (session->scenario || !verdict || verdict->level != RS_LEVEL_RERUN || session->track.count == 0) { return; }
    if (rs_replay_scenario(session->events[0], &session->scenario, NULL) != RS_OK) { return; }
    rs_session_forecast(session, session->track.count);
    if (session->forecast) { rs_forecast_start(session->forecast); }
}

rs_verify_options rs_session_check(const rs_session_options *options)
{
    rs_verify_options check = options->check;
    check.level = check.level == RS_LEVEL_RERUN ? RS_LEVEL_BEST : check.level;
    check.all = true;
    return check;
}

rs_session *rs_session_expect(const char *path, const rs_session_options *options)
{
    return rs_session_new(path, options);
}

void rs_session_hear(rs_session *session, const rs_entry *entry)
{
    if (!session->verifier) {
        const rs_verify_options check = rs_session_check(&session->options);
        session->verifier = rs_verifier_with(&check);
        session->number = entry->battle;
    }
    rs_session_take(session, entry->event, entry->line);
    if (session->trouble == RS_OK) { rs_verifier_take(session->verifier, entry); }
}

static void close_battle(rs_session *session, size_t line, bool cut)
{
    rs_verifier_finish(session->verifier, line, cut);
    if (!session->track.last.end) {
        rs_fail(&session->note, RS_OK, "%s:%zu: the replay is cut short", rs_file_name(session->path), line);
    }
}

void rs_session_finish(rs_session *session, size_t line, bool cut)
{
    close_battle(session, line, cut);
    start_forecast(session);
}

/* The stream has no more events. */
static void run_out(rs_session *session, const rs_entry *entry, bool cut)
{
    const char *name = rs_file_name(session->path);
    if (session->track.count == 0) {
        session->trouble =
            session->number
                ? rs_fail(&session->note, RS_BAD_INPUT, "%s: there is no battle %zu; it holds %zu", name,
                          session->options.battle, session->number)
                : rs_fail(&session->note, RS_BAD_INPUT, "%s:%zu: cut short before its first event", name, entry->line);
        return;
    }
    if (cut && session->track.last.end) {
        rs_fail(&session->note, RS_OK, "%s:%zu: the next battle is cut short in its first line", name, entry->line);
    }
    rs_verifier_take(session->verifier, entry);
    close_battle(session, entry->line, cut);
}

/* Whether the battle that this entry opens is to take the place of the one so far. */
static bool is_wanted(const rs_session *session, const rs_entry *first)
{
    if (first->battle == 1 || session->options.battle) {
        return first->battle == 1 || first->battle <= session->options.battle;
    }
    /* Of several that open on one line, as in a list, the line means the first. */
    return first->line <= session->options.line &&
           (session->track.count == 0 || first->line > session->track.cues[0].line);
}

/* Returns whether to read on. A file's further battles can be read when they are wanted; a pipe's are kept. */
static bool open_battle(rs_session *shown, const rs_entry *first)
{
    stream *source = shown->stream;
    rs_session *session = source->filling;
    const bool live = rs_feed_is_live(source->feed);
    session->more_battles = first->battle > 1 && !live;
    if (is_wanted(session, first)) {
        rs_session_empty(session);
        session->number = first->battle;
        return true;
    }
    close_battle(session, first->line, false);
    if (live) {
        source->kept++;
        source->kept_bytes += session->arena.bytes;
        source->filling = session->later = rs_session_new(session->path, &session->options);
        source->filling->earlier = session;
        source->filling->number = first->battle;
    } else if (!session->note.text[0] && !session->options.battle && !session->options.line) {
        rs_fail(&session->note, RS_OK, "%s holds more battles: --battle N picks one", rs_file_name(session->path));
    }
    return live;
}

/* Returns whether to read on. */
static bool take(rs_session *shown, rs_read found, const rs_entry *entry, const rs_error *err)
{
    stream *source = shown->stream;
    if (found == RS_READ_EVENT && entry->battle != source->filling->number && !open_battle(shown, entry)) {
        return false;
    }
    rs_session *session = source->filling;
    const rs_buffer *bytes = rs_feed_bytes(source->feed);
    switch (found) {
    case RS_READ_EVENT:
        if (entry->battle >= session->options.battle) { rs_session_hear(session, entry); }
        break;
    case RS_READ_SCENARIO:
        session->trouble =
            rs_scenario_parse(rs_buffer_text(bytes), bytes->length, session->path, &session->scenario, &session->note);
        if (session->trouble == RS_OK) { rs_session_begin_battle(session); }
        break;
    case RS_READ_BAD: session->trouble = rs_fail(&session->note, RS_BAD_INPUT, "%s", err->text); break;
    default: run_out(session, entry, found == RS_READ_CUT); break;
    }
    return found == RS_READ_EVENT && session->trouble == RS_OK;
}

const rs_session *rs_session_earliest(const rs_session *session)
{
    while (session->earlier) { session = session->earlier; }
    return session;
}

static void drop(rs_session *session)
{
    if (session->earlier) { session->earlier->later = session->later; }
    if (session->later) { session->later->earlier = session->earlier; }
    session->earlier = session->later = NULL;
    rs_session_free(session);
}

void rs_session_drop_others(rs_session *session)
{
    while (session->earlier) { drop(session->earlier); }
    while (session->later) { drop(session->later); }
}

/* The battle that can best be spared: the oldest that has been passed by, and a true one before a wrong one. For a
 * caller that will show no other, any true one will do. NULL if there is none. */
static rs_session *spare_battle(rs_session *shown, bool only_shown)
{
    rs_session *oldest = NULL;
    rs_session *oldest_true = NULL;
    for (rs_session *each = (only_shown ? shown->stream->filling : shown)->earlier; each; each = each->earlier) {
        if (each == shown) { continue; }
        oldest = each;
        if (rs_session_verdict(each)->status == RS_OK) { oldest_true = each; }
    }
    return oldest_true ? oldest_true : oldest;
}

/* Returns false if the pipe must wait until more of its battles have been watched. */
static bool make_room(rs_session *shown, bool only_shown)
{
    stream *source = shown->stream;
    while (source->kept >= MOST_BATTLES_KEPT ||
           (source->kept > 0 && source->kept_bytes + source->filling->arena.bytes > RS_MAX_HELD_BYTES)) {
        rs_session *spare = spare_battle(shown, only_shown);
        if (!spare) { return only_shown; }
        source->kept--;
        source->kept_bytes -= spare->arena.bytes;
        drop(spare);
    }
    return true;
}

/* Takes in the next event, or the stream's end. Returns false if, without `wait`, there was neither. */
static bool pump(rs_session *session, bool wait)
{
    stream *source = session->stream;
    rs_entry entry;
    rs_error err;
    if (!make_room(session, wait)) { return false; }
    rs_arena_clear(&source->scratch);
    const rs_read found = rs_feed_next(source->feed, wait, &source->scratch, &entry, &err);
    if (found == RS_READ_MORE) { return false; }
    const bool live = rs_feed_is_live(source->feed);
    if (!take(session, found, &entry, &err)) { rs_session_close_stream(session); }
    /* A pipe may stay open long after its battle has ended. */
    if (session->trouble == RS_OK && (!session->stream || (live && session->track.last.end))) {
        start_forecast(session);
    }
    return true;
}

void rs_session_turn_to(rs_session *session, rs_session *other)
{
    other->stream = session->stream;
    session->stream = NULL;
    rs_forecast_free(session->forecast);
    session->forecast = NULL;
    if (!session->battle) {
        rs_scenario_free(session->scenario);
        session->scenario = NULL;
    }
    if (!rs_session_growing(other)) { start_forecast(other); }
}

rs_status rs_session_open(const char *path, const rs_session_options *options, rs_session **out, rs_error *err)
{
    rs_session *session = rs_session_new(path, options);
    session->stream = rs_alloc(1, sizeof(stream));
    session->stream->filling = session;
    const rs_feed_options reading = {.pre = options->check.pre, .follow = options->follow};
    session->trouble = rs_feed_open_with(session->path, &reading, &session->stream->feed, &session->note);
    if (session->trouble == RS_OK && !rs_feed_is_live(session->stream->feed)) {
        while (session->stream) { pump(session, true); }
    }
    return rs_session_hand_over(session, out, err);
}

bool rs_session_poll(rs_session *session)
{
    size_t taken = 0;
    while (session->stream && taken < EVENTS_PER_POLL && pump(session, false)) { taken++; }
    return taken > 0;
}

void rs_session_complete(rs_session *session)
{
    while (session->stream) { pump(session, true); }
    if (session->forecast) { rs_forecast_wait(session->forecast); }
}
