/* A session whose events come from a file or a pipe. */
#include <stdlib.h>

#include "playback/source.h"
#include "ringside/file.h"
#include "ringside/replay.h"

enum { EVENTS_PER_POLL = 400 }; /* a small part of a frame */

typedef struct rs_stream {
    rs_feed *feed;
    rs_arena scratch;
    size_t battle; /* the one on the track */
    bool complete; /* that battle is over, and the rest is only drained so that its writer can finish */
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
    if (session->forecast || rs_session_verdict(session)->level != RS_LEVEL_RERUN) { return; }
    if (rs_replay_scenario(session->events[0], &session->scenario, NULL) != RS_OK) { return; }
    rs_session_forecast(session, session->track.count);
    if (session->forecast) { rs_forecast_start(session->forecast); }
}

/* The battle on the track has no more events. */
static void complete(rs_session *session, size_t line, bool cut)
{
    const char *name = rs_file_name(session->path);
    session->stream->complete = true;
    if (session->track.count == 0 || (session->options.battle > session->stream->battle)) {
        session->trouble =
            session->stream->battle
                ? rs_fail(&session->note, RS_BAD_INPUT, "%s: there is no battle %zu; it holds %zu", name,
                          session->options.battle, session->stream->battle)
                : rs_fail(&session->note, RS_BAD_INPUT, "%s:%zu: cut short before its first event", name, line);
        return;
    }
    rs_verifier_finish(session->verifier, line, cut);
    if (!session->track.last.end) { rs_fail(&session->note, RS_OK, "%s:%zu: the replay is cut short", name, line); }
    if (!session->scenario) { start_forecast(session); }
}

static bool is_wanted(const rs_session *session, const rs_entry *first)
{
    return first->battle == 1 || first->battle <= session->options.battle || first->line <= session->options.line;
}

static void take_entry(rs_session *session, const rs_entry *entry)
{
    stream *source = session->stream;
    if (entry->battle != source->battle) {
        if (!is_wanted(session, entry)) {
            complete(session, entry->line, false);
            if (!session->note.text[0] && !session->options.battle && !session->options.line) {
                rs_fail(&session->note, RS_OK, "%s holds more battles: --battle N picks one",
                        rs_file_name(session->path));
            }
            return;
        }
        rs_session_empty(session);
        source->battle = entry->battle;
        session->verifier = rs_verifier_new(RS_LEVEL_BEST);
    }
    if (entry->battle < session->options.battle) { return; }
    rs_session_take(session, entry->event, entry->line);
    rs_verifier_feed(session->verifier, entry->event, entry->line);
    /* A pipe may stay open long after its battle has ended. */
    if (rs_feed_is_live(source->feed) && session->track.last.end && !session->scenario) { start_forecast(session); }
}

static void take(rs_session *session, rs_read found, const rs_entry *entry, const rs_error *err)
{
    const rs_buffer *bytes = rs_feed_bytes(session->stream->feed);
    switch (found) {
    case RS_READ_EVENT: take_entry(session, entry); break;
    case RS_READ_SCENARIO:
        session->trouble =
            rs_scenario_parse(rs_buffer_text(bytes), bytes->length, session->path, &session->scenario, &session->note);
        if (session->trouble == RS_OK) { rs_session_begin_battle(session); }
        break;
    case RS_READ_BAD: session->trouble = rs_fail(&session->note, RS_BAD_INPUT, "%s", err->text); break;
    default: complete(session, entry->line, found == RS_READ_CUT); break;
    }
}

/* Takes in the next event, or the stream's end. Returns false if, without `wait`, there was neither. */
static bool pump(rs_session *session, bool wait)
{
    stream *source = session->stream;
    rs_entry entry;
    rs_error err;
    rs_arena_clear(&source->scratch);
    const rs_read found = rs_feed_next(source->feed, wait, &source->scratch, &entry, &err);
    if (found == RS_READ_MORE) { return false; }
    if (!source->complete) { take(session, found, &entry, &err); }
    const bool unwanted = source->complete && !rs_feed_is_live(source->feed);
    if (found != RS_READ_EVENT || session->trouble != RS_OK || unwanted) { rs_session_close_stream(session); }
    return true;
}

rs_status rs_session_open(const char *path, const rs_session_options *options, rs_session **out, rs_error *err)
{
    rs_session *session = rs_session_new(path, options);
    session->stream = rs_alloc(1, sizeof(stream));
    session->trouble = rs_feed_open(session->path, &session->stream->feed, &session->note);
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
