/* ringside convert: prints any log as a replay. */
#include "command.h"
#include "ringside/file.h"
#include "ringside/replay.h"

enum { WRITE_BYTES = 1 << 16 };

typedef struct {
    const char *path; /* of the output, or NULL for standard output */
    rs_draft draft;
    rs_buffer text;
    rs_status status;
    rs_error fault;
} output;

static void write_out(output *out)
{
    if (!out->path) {
        rs_print(&out->text);
    } else if (out->status == RS_OK) {
        out->status = rs_draft_write(&out->draft, rs_buffer_text(&out->text), out->text.length, &out->fault);
    }
    rs_buffer_truncate(&out->text, 0);
}

static void warn_of_strays(const char *name, size_t count)
{
    rs_error warning;
    rs_fail(&warning, RS_OK, "warning: %s: left out %zu line%s of unknown types from outside any battle", name, count,
            rs_plural((int64_t)count));
    if (count) { rs_report(&warning); }
}

static rs_status copy_events(rs_feed *feed, const char *name, output *out, rs_error *err)
{
    rs_arena arena = {0};
    rs_entry entry;
    rs_entry latest = {0};
    size_t strays = 0;
    rs_read found = RS_READ_EVENT;
    while (found == RS_READ_EVENT && out->status == RS_OK) {
        found = rs_feed_next(feed, true, &arena, &entry, err);
        strays += entry.passed_over - (entry.battle == latest.battle ? latest.passed_over : 0);
        latest = entry;
        if (entry.event) { rs_write_event(&out->text, entry.event); }
        if (!entry.event || out->text.length > WRITE_BYTES || rs_feed_is_live(feed)) { write_out(out); }
        if (rs_feed_is_live(feed)) { rs_flush_output(); }
        rs_arena_clear(&arena);
    }
    rs_arena_free(&arena);
    if (out->status != RS_OK) { return rs_fail(err, out->status, "%s", out->fault.text); }
    switch (found) {
    case RS_READ_END: warn_of_strays(name, strays); return RS_OK;
    case RS_READ_CUT: return rs_fail(err, RS_BAD_INPUT, "%s:%zu: the log is cut short in mid-event", name, latest.line);
    case RS_READ_SCENARIO:
        if (rs_feed_bytes(feed)->length == 0) { return rs_fail(err, RS_BAD_INPUT, "%s: the file is empty", name); }
        return rs_fail(err, RS_BAD_INPUT,
                       "%s: this is no log that Ringside knows. `ringside run FILE --events` makes a replay of a "
                       "scenario, and `--pre COMMAND` one of any other layout",
                       name);
    default: return RS_BAD_INPUT;
    }
}

static rs_status convert(const rs_arguments *arguments, rs_error *err)
{
    const char *path = arguments->operands[0];
    output out = {rs_given_text(arguments, "--output", NULL)};
    if (out.path && out.path[0] == '-' && !out.path[1]) { out.path = NULL; }
    rs_feed *feed = NULL;
    rs_status status =
        rs_feed_open_with(path, &(rs_feed_options){.pre = rs_given_text(arguments, "--pre", NULL)}, &feed, err);
    if (status == RS_OK && out.path) { status = rs_draft_open(&out.draft, out.path, err); }
    if (status == RS_OK) { status = copy_events(feed, rs_file_name(path), &out, err); }
    rs_feed_close(feed);
    if (status == RS_OK && out.path) { status = rs_draft_commit(&out.draft, err); }
    rs_draft_discard(&out.draft);
    rs_buffer_free(&out.text);
    return status;
}

static const rs_option options[] = {
    {"--output", "OUT", "write the replay to this file", RS_OPTION_TEXT, .brief = "-o"}, RS_PRE_OPTION, {0}};

const rs_command rs_convert_command = {"convert", "FILE", "Print another game's log as a replay", 1, 1,
                                       options,   convert};
