/* What the commands share in talking to the user: data on standard output, messages on standard error. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "ringside/file.h"
#include "ringside/replay.h"

/* Why standard output, of which there is only one, first failed. By the program's end errno tells of other things. */
static int output_fault;

static void note_output_fault(void)
{
    if (!output_fault) { output_fault = errno; }
}

void rs_flush_output(void)
{
    if (fflush(stdout) != 0) { note_output_fault(); }
}

rs_status rs_finish_output(rs_error *err)
{
    rs_flush_output();
    if (!ferror(stdout)) { return RS_OK; }
    return rs_fail(err, RS_SYSTEM, "cannot write to standard output: %s", strerror(output_fault ? output_fault : EIO));
}

void rs_report(rs_error *err)
{
    rs_flush_output(); /* on one terminal, the message belongs after the data */
    if (err->text[0]) { fprintf(stderr, "ringside: %s\n", err->text); }
    err->text[0] = '\0';
}

void rs_report_warnings(const rs_scenario *scenario)
{
    for (size_t i = 0; rs_scenario_warning(scenario, i); i++) {
        fprintf(stderr, "ringside: warning: %s\n", rs_scenario_warning(scenario, i));
    }
}

static void note_scenario(void *user, const rs_entry *entry)
{
    bool *found = user;
    *found |= rs_get(entry->event, RS_KEY(scenario)) != NULL;
}

rs_status rs_load_and_warn(const char *path, rs_scenario **out, rs_error *err)
{
    bool has_scenario = false;
    const rs_status status = rs_read_either(path, NULL, note_scenario, &has_scenario, out, err);
    if (status != RS_OK || *out) { return status; }
    return rs_fail(err, RS_BAD_INPUT, "%s: this is a replay, not a scenario; %s", rs_file_name(path),
                   has_scenario ? "`jq '.scenario // empty'` takes its scenario out"
                                : "it can be watched, but holds none to play again");
}

rs_status rs_read_either(const char *path, const char *pre, void (*on_event)(void *user, const rs_entry *entry),
                         void *user, rs_scenario **scenario, rs_error *err)
{
    *scenario = NULL;
    rs_feed *feed = NULL;
    if (rs_feed_open_with(path, &(rs_feed_options){.pre = pre}, &feed, err) != RS_OK) { return RS_BAD_INPUT; }
    rs_arena arena = {0};
    rs_entry entry;
    rs_read found;
    while ((found = rs_feed_next(feed, true, &arena, &entry, err)) == RS_READ_EVENT) {
        on_event(user, &entry);
        rs_arena_clear(&arena);
    }
    rs_status status = found == RS_READ_BAD ? RS_BAD_INPUT : RS_OK;
    if (found == RS_READ_SCENARIO) {
        const rs_buffer *bytes = rs_feed_bytes(feed);
        status = rs_scenario_parse(rs_buffer_text(bytes), bytes->length, path, scenario, err);
        if (status == RS_OK) { rs_report_warnings(*scenario); }
    } else if (found == RS_READ_CUT) {
        status =
            rs_fail(err, RS_BAD_INPUT, "%s:%zu: the replay is cut short in mid-line", rs_file_name(path), entry.line);
    }
    rs_arena_free(&arena);
    rs_feed_close(feed);
    return status;
}

rs_status rs_each_operand(const rs_arguments *arguments,
                          rs_status (*visit)(const rs_arguments *arguments, const char *path, rs_error *err))
{
    rs_status highest = RS_OK;
    for (size_t i = 0; i < arguments->operand_count; i++) {
        rs_error err = {0};
        const rs_status status = visit(arguments, arguments->operands[i], &err);
        if (status != RS_OK) { rs_report(&err); }
        if (status > highest) { highest = status; }
    }
    return highest;
}

void rs_print(const rs_buffer *text)
{
    if (fwrite(rs_buffer_text(text), 1, text->length, stdout) != text->length) { note_output_fault(); }
}
