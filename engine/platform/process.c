/* One loop serves every pipe, and an input's next chunk is asked for only when the last has gone: nothing deadlocks
 * and nothing piles up. */
#include "platform/process.h"

#include <stdlib.h>
#include <string.h>

#include "platform/clock.h"
#include "platform/native.h"

/* A program's end wakes nobody if its pipes have closed already or outlive it, so a wait is a series of naps. */
enum { NAP_MS = 20, LAST_NAP_MS = 1 };
enum { KEPT_BYTES = 8 << 10, QUOTED_LINES = 2, QUOTED_BYTES = 240 };

struct rs_process {
    rs_child *child;
    void *user;
    bool open[RS_PIPES];
    rs_process_input unsent[RS_PIPES];
    rs_buffer errors; /* the last KEPT_BYTES, at least */
    bool ended;
    rs_exit ending;
};

static void close_pipe(rs_process *process, rs_pipe pipe)
{
    if (process->open[pipe]) { rs_child_close(process->child, pipe); }
    process->open[pipe] = false;
}

/* Returns whether it got anywhere. */
static bool feed(rs_process *process, rs_pipe pipe)
{
    if (!process->open[pipe]) { return false; }
    rs_process_input *input = &process->unsent[pipe];
    rs_chunk *unsent = &input->bytes;
    const ptrdiff_t count = unsent->length ? rs_child_write(process->child, pipe, unsent->data, unsent->length) : 0;
    if (count == RS_IO_NOT_YET) { return false; }
    if (count > 0) { *unsent = (rs_chunk){(const char *)unsent->data + count, unsent->length - (size_t)count}; }
    if (!unsent->length && input->more) { *unsent = input->more(process->user); }
    if (count == RS_IO_FAILED) { process->ending.unread = true; }
    if (count == RS_IO_FAILED || !unsent->length) { close_pipe(process, pipe); }
    return true;
}

static ptrdiff_t hear(rs_process *process, rs_pipe pipe, void *bytes, size_t size)
{
    const ptrdiff_t count = process->open[pipe] ? rs_child_read(process->child, pipe, bytes, size) : RS_IO_END;
    if (count == RS_IO_END || count == RS_IO_FAILED) { close_pipe(process, pipe); }
    return count;
}

/* Returns whether there were any. */
static bool collect_errors(rs_process *process)
{
    char bytes[KEPT_BYTES];
    const ptrdiff_t count = hear(process, RS_PIPE_ERRORS, bytes, sizeof bytes);
    if (count <= 0) { return false; }
    rs_buffer *errors = &process->errors;
    if (errors->length > KEPT_BYTES) {
        memmove(errors->data, errors->data + errors->length - KEPT_BYTES, KEPT_BYTES);
        rs_buffer_truncate(errors, KEPT_BYTES);
    }
    rs_buffer_add(errors, bytes, (size_t)count);
    return true;
}

/* Serves each pipe but the output once, and returns whether that got anywhere. */
static bool serve(rs_process *process)
{
    const bool fed = feed(process, RS_PIPE_INPUT);
    const bool fed_side = feed(process, RS_PIPE_SIDE);
    return collect_errors(process) || fed || fed_side;
}

static bool has_ended(rs_process *process)
{
    if (process->ended || !rs_child_ended(process->child, &process->ending)) { return process->ended; }
    process->ended = true;
    if (process->open[RS_PIPE_INPUT] || process->open[RS_PIPE_SIDE]) { process->ending.unread = true; }
    close_pipe(process, RS_PIPE_INPUT);
    close_pipe(process, RS_PIPE_SIDE);
    /* A pipe holds only so much; more than that comes from something that the program left running. */
    enum { MOST_ROUNDS = 128 };
    for (int round = 0; round < MOST_ROUNDS && collect_errors(process); round++) {}
    return true;
}

/* Naps, unless `busy`. Returns false instead if the time is up. */
static bool go_on(rs_process *process, bool busy, double began, int milliseconds)
{
    const double left = milliseconds == RS_FOREVER ? NAP_MS : milliseconds - (rs_clock() - began) * 1000;
    if (left <= 0) { return false; }
    const int nap = process->open[RS_PIPE_OUTPUT] ? NAP_MS : LAST_NAP_MS;
    if (!busy) { rs_child_poll(process->child, left < nap ? (int)left + 1 : nap); }
    return true;
}

rs_process *rs_process_start(const rs_process_options *options)
{
    rs_child *child = rs_child_start(options);
    if (!child) { return NULL; }
    rs_process *process = rs_alloc(1, sizeof *process);
    *process = (rs_process){.child = child,
                            .user = options->user,
                            .unsent = {[RS_PIPE_INPUT] = options->input, [RS_PIPE_SIDE] = options->side}};
    for (rs_pipe pipe = 0; pipe < RS_PIPES; pipe++) { process->open[pipe] = rs_pipe_is_wanted(options, pipe); }
    return process;
}

ptrdiff_t rs_process_read(rs_process *process, void *bytes, size_t size, int milliseconds)
{
    const double began = rs_clock();
    for (;;) {
        const bool busy = serve(process);
        const bool ended = !busy && has_ended(process);
        const ptrdiff_t count = hear(process, RS_PIPE_OUTPUT, bytes, size);
        if (count != RS_IO_NOT_YET) { return count; }
        if (ended) {
            close_pipe(process, RS_PIPE_OUTPUT);
        } else if (!go_on(process, busy, began, milliseconds)) {
            return RS_IO_NOT_YET;
        }
    }
}

bool rs_process_wait(rs_process *process, int milliseconds, rs_exit *out)
{
    const double began = rs_clock();
    for (;;) {
        char dropped[KEPT_BYTES];
        const bool busy = serve(process);
        const bool talking = hear(process, RS_PIPE_OUTPUT, dropped, sizeof dropped) > 0;
        if (has_ended(process)) { break; }
        if (!go_on(process, busy || talking, began, milliseconds)) { return false; }
    }
    *out = process->ending;
    return true;
}

/* Appends the last lines, as one. */
static void put_last_words(rs_buffer *out, const rs_buffer *heard)
{
    const char *text = rs_buffer_text(heard);
    size_t end = heard->length;
    while (end && strchr(" \r\n", text[end - 1])) { end--; }
    size_t first = end;
    for (int lines = 0; first && end - first < QUOTED_BYTES; first--) {
        if (text[first - 1] == '\n' && ++lines == QUOTED_LINES) { break; }
    }
    if (first < end) { rs_buffer_put(out, ": "); }
    for (size_t i = first; i < end; i++) {
        const bool gap = text[i] == '\n' || text[i] == '\0';
        if (text[i] != '\r') { rs_buffer_add(out, gap ? "; " : &text[i], gap ? 2 : 1); }
    }
}

void rs_process_explain(const rs_process *process, rs_buffer *out)
{
    const rs_exit *ending = &process->ending;
    if (!process->ended) {
        rs_buffer_put(out, "did not finish");
    } else if (ending->death) {
        rs_buffer_format(out, "died (%s)", ending->death);
    } else if (ending->status != 0) {
        rs_buffer_format(out, "failed with status %d", ending->status);
    } else {
        rs_buffer_put(out, ending->unread ? "stopped before the end" : "finished");
    }
    put_last_words(out, &process->errors);
}

void rs_process_free(rs_process *process)
{
    if (!process) { return; }
    rs_child_free(process->child);
    rs_buffer_free(&process->errors);
    free(process);
}
