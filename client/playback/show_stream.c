/* A show whose events come from a file or a pipe. */
#include <stdlib.h>

#include "playback/source.h"
#include "ringside/file.h"
#include "ringside/replay.h"

enum { EVENTS_PER_POLL = 400 }; /* a small part of a frame */

typedef struct rs_stream {
    rs_feed *feed;
    rs_arena scratch;
    size_t battle; /* the one on the reel */
    bool complete; /* that battle is over, and the rest is only drained so that its writer can finish */
} stream;

void rs_show_close_stream(rs_show *show)
{
    if (!show->stream) { return; }
    rs_feed_close(show->stream->feed);
    rs_arena_free(&show->stream->scratch);
    free(show->stream);
    show->stream = NULL;
}

static void start_forecast(rs_show *show)
{
    if (show->forecast || rs_show_verdict(show)->level != RS_LEVEL_RERUN) { return; }
    if (rs_replay_scenario(show->events[0], &show->scenario, NULL) != RS_OK) { return; }
    rs_show_forecast(show, show->reel.count);
    if (show->forecast) { rs_forecast_start(show->forecast); }
}

/* The battle on the reel has no more events. */
static void complete(rs_show *show, size_t line, bool cut)
{
    const char *name = rs_file_name(show->path);
    show->stream->complete = true;
    if (show->reel.count == 0 || (show->options.battle > show->stream->battle)) {
        show->trouble =
            show->stream->battle
                ? rs_fail(&show->note, RS_BAD_INPUT, "%s: there is no battle %zu; it holds %zu", name,
                          show->options.battle, show->stream->battle)
                : rs_fail(&show->note, RS_BAD_INPUT, "%s:%zu: cut short before its first event", name, line);
        return;
    }
    rs_verifier_finish(show->verifier, line, cut);
    if (!show->reel.last.end) { rs_fail(&show->note, RS_OK, "%s:%zu: the replay is cut short", name, line); }
    if (!show->scenario) { start_forecast(show); }
}

static bool is_wanted(const rs_show *show, const rs_entry *first)
{
    return first->battle == 1 || first->battle <= show->options.battle || first->line <= show->options.line;
}

static void take_entry(rs_show *show, const rs_entry *entry)
{
    stream *source = show->stream;
    if (entry->battle != source->battle) {
        if (!is_wanted(show, entry)) {
            complete(show, entry->line, false);
            if (!show->note.text[0] && !show->options.battle && !show->options.line) {
                rs_fail(&show->note, RS_OK, "%s holds more battles: --battle N picks one", rs_file_name(show->path));
            }
            return;
        }
        rs_show_empty(show);
        source->battle = entry->battle;
        show->verifier = rs_verifier_new(RS_LEVEL_BEST);
    }
    if (entry->battle < show->options.battle) { return; }
    rs_show_take(show, entry->event, entry->line);
    rs_verifier_feed(show->verifier, entry->event, entry->line);
    /* A pipe may stay open long after its battle has ended. */
    if (rs_feed_is_live(source->feed) && show->reel.last.end && !show->scenario) { start_forecast(show); }
}

static void take(rs_show *show, rs_read found, const rs_entry *entry, const rs_error *err)
{
    const rs_buffer *bytes = rs_feed_bytes(show->stream->feed);
    switch (found) {
    case RS_READ_EVENT: take_entry(show, entry); break;
    case RS_READ_SCENARIO:
        show->trouble =
            rs_scenario_parse(rs_buffer_text(bytes), bytes->length, show->path, &show->scenario, &show->note);
        if (show->trouble == RS_OK) { rs_show_begin_battle(show); }
        break;
    case RS_READ_BAD: show->trouble = rs_fail(&show->note, RS_BAD_INPUT, "%s", err->text); break;
    default: complete(show, entry->line, found == RS_READ_CUT); break;
    }
}

/* Takes in the next event, or the stream's end. Returns false if, without `wait`, there was neither. */
static bool pump(rs_show *show, bool wait)
{
    stream *source = show->stream;
    rs_entry entry;
    rs_error err;
    rs_arena_clear(&source->scratch);
    const rs_read found = rs_feed_next(source->feed, wait, &source->scratch, &entry, &err);
    if (found == RS_READ_MORE) { return false; }
    if (!source->complete) { take(show, found, &entry, &err); }
    const bool unwanted = source->complete && !rs_feed_is_live(source->feed);
    if (found != RS_READ_EVENT || show->trouble != RS_OK || unwanted) { rs_show_close_stream(show); }
    return true;
}

rs_status rs_show_open(const char *path, const rs_show_options *options, rs_show **out, rs_error *err)
{
    rs_show *show = rs_show_new(path, options);
    show->stream = rs_alloc(1, sizeof(stream));
    show->trouble = rs_feed_open(show->path, &show->stream->feed, &show->note);
    if (show->trouble == RS_OK && !rs_feed_is_live(show->stream->feed)) {
        while (show->stream) { pump(show, true); }
    }
    return rs_show_hand_over(show, out, err);
}

bool rs_show_poll(rs_show *show)
{
    size_t taken = 0;
    while (show->stream && taken < EVENTS_PER_POLL && pump(show, false)) { taken++; }
    return taken > 0;
}

void rs_show_complete(rs_show *show)
{
    while (show->stream) { pump(show, true); }
    if (show->forecast) { rs_forecast_wait(show->forecast); }
}
