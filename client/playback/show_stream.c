/* A show whose events come from a file or a pipe. Its first bytes tell a replay from a scenario. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "playback/source.h"
#include "ringside/file.h"
#include "ringside/limits.h"
#include "ringside/replay.h"

enum { CHUNK_BYTES = 32 << 10 }; /* what one poll takes in: a small part of a frame */

typedef struct rs_stream {
    int descriptor;
    bool is_file;
    rs_file_kind kind;
    rs_buffer head;    /* all that has come, until it is known for a replay */
    rs_reader *reader; /* from then on */
    rs_arena scratch;
    size_t battle; /* the one on the reel */
    bool complete; /* that battle is over, and the rest is only drained so that its writer can finish */
} stream;

void rs_show_close_stream(rs_show *show)
{
    stream *source = show->stream;
    if (!source) { return; }
    if (source->descriptor != STDIN_FILENO) { close(source->descriptor); }
    rs_reader_free(source->reader);
    rs_buffer_free(&source->head);
    rs_arena_free(&source->scratch);
    free(source);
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
    if (!source->is_file && show->reel.last.end && !show->scenario) { start_forecast(show); }
}

static void read_events(rs_show *show)
{
    stream *source = show->stream;
    while (!source->complete && show->trouble == RS_OK) {
        rs_entry entry;
        rs_arena_clear(&source->scratch);
        const rs_read result = rs_reader_next(source->reader, &source->scratch, &entry, &show->note);
        switch (result) {
        case RS_READ_MORE: return;
        case RS_READ_EVENT: take_entry(show, &entry); break;
        case RS_READ_BAD: show->trouble = RS_BAD_INPUT; break;
        default: complete(show, entry.line, result == RS_READ_CUT); break;
        }
    }
}

static void feed_replay(rs_show *show, const char *bytes, size_t length, bool last)
{
    stream *source = show->stream;
    if (source->complete) { return; }
    rs_reader_feed(source->reader, bytes, length);
    if (last) { rs_reader_close(source->reader); }
    read_events(show);
}

static void feed_head(rs_show *show, const char *bytes, size_t length, bool last)
{
    stream *source = show->stream;
    rs_buffer *head = &source->head;
    rs_buffer_add(head, bytes, length);
    if (source->kind == RS_FILE_UNDECIDED) { source->kind = rs_file_kind_of(head->data, head->length, last); }
    if (source->kind == RS_FILE_REPLAY) {
        source->reader = rs_reader_new(rs_file_name(show->path));
        feed_replay(show, head->data, head->length, last);
        rs_buffer_free(head);
    } else if (head->length > (source->kind == RS_FILE_SCENARIO ? RS_MAX_FILE_BYTES : RS_MAX_LINE_BYTES)) {
        show->trouble = rs_fail(&show->note, RS_BAD_INPUT, "%s: larger than the limit of %d MiB",
                                rs_file_name(show->path), RS_MAX_FILE_BYTES >> 20);
    } else if (last) {
        show->trouble = rs_scenario_parse(head->data, head->length, show->path, &show->scenario, &show->note);
        if (show->trouble == RS_OK) { rs_show_begin_battle(show); }
    }
}

/* Takes in one chunk, waiting up to `timeout` milliseconds for it (-1: for ever). Returns whether any came. */
static bool pump(rs_show *show, int timeout)
{
    stream *source = show->stream;
    if (poll(&(struct pollfd){.fd = source->descriptor, .events = POLLIN}, 1, timeout) <= 0) { return false; }
    char chunk[CHUNK_BYTES];
    const ssize_t count = read(source->descriptor, chunk, sizeof chunk);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) { return false; }
    if (count < 0) {
        show->trouble =
            rs_fail(&show->note, RS_BAD_INPUT, "%s: cannot read it: %s", rs_file_name(show->path), strerror(errno));
    } else {
        (source->reader ? feed_replay : feed_head)(show, chunk, (size_t)count, count == 0);
    }
    if (count <= 0 || show->trouble != RS_OK || (source->complete && source->is_file)) { rs_show_close_stream(show); }
    return true;
}

rs_status rs_show_open(const char *path, const rs_show_options *options, rs_show **out, rs_error *err)
{
    *out = NULL;
    /* Without O_NONBLOCK, opening a named pipe would wait for its writer. */
    const int descriptor = strcmp(path, "-") == 0 ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat kind;
    if (descriptor < 0 || fstat(descriptor, &kind) != 0) {
        return rs_fail(err, RS_BAD_INPUT, "%s: cannot open it: %s", rs_file_name(path), strerror(errno));
    }
    rs_show *show = rs_show_new(path, options);
    const bool is_live = S_ISFIFO(kind.st_mode) || S_ISSOCK(kind.st_mode) || isatty(descriptor);
    show->stream = rs_alloc(1, sizeof(stream));
    *show->stream = (stream){.descriptor = descriptor, .is_file = !is_live};
    while (show->stream && !is_live) { pump(show, -1); }
    return rs_show_hand_over(show, out, err);
}

bool rs_show_poll(rs_show *show)
{
    return show->stream && pump(show, 0);
}

void rs_show_complete(rs_show *show)
{
    while (show->stream) { pump(show, -1); }
    if (show->forecast) { rs_forecast_wait(show->forecast); }
}
