/* Cuts a stream of bytes into events. Each byte is decoded once and searched once, however it arrives.
 *
 * An event is a line, or a block that opens with a lone "{" and closes with a line that starts with "}", as `jq .`
 * prints it. An event that does not parse and never closes may be where the stream was cut, so its fault is held back
 * until more text shows that it is not the last. */
#include "replay/reader.h"

#include <stdlib.h>
#include <string.h>

#include "input/decode.h"
#include "replay/plain_json.h"
#include "ringside/battle.h"
#include "ringside/limits.h"

struct rs_reader {
    rs_buffer name;
    rs_decoder decoder;
    bool closed;

    rs_buffer text;
    size_t event_at, line_at, searched; /* in `text`: the unread event, its latest line, and how far that has no end */
    char line_end;                      /* '\n', or '\r' where that is all a file has; 0 until it is known */
    size_t lines, first_line;           /* passed so far; and where the unread event begins, or 0 */
    size_t last_line;                   /* where the latest event ended */

    size_t battle, events, units; /* the latest battle, and what it has so far */
    rs_read outcome;              /* RS_READ_MORE until it is final */
    size_t unclosed_line;         /* of an event that may have been cut, or 0 */
    rs_error fault;

    rs_shortcut_fn shortcut;
    void *user;
};

typedef struct {
    const char *text;
    size_t length;
} span;

rs_reader *rs_reader_new(const char *name)
{
    rs_reader *reader = rs_alloc(1, sizeof *reader);
    rs_buffer_put(&reader->name, name);
    reader->outcome = RS_READ_MORE;
    return reader;
}

void rs_reader_free(rs_reader *reader)
{
    if (!reader) { return; }
    rs_buffer_free(&reader->name);
    rs_buffer_free(&reader->text);
    free(reader);
}

void rs_reader_set_shortcut(rs_reader *reader, rs_shortcut_fn shortcut, void *user)
{
    reader->shortcut = shortcut;
    reader->user = user;
}

void rs_reader_feed(rs_reader *reader, const char *bytes, size_t length)
{
    if (reader->closed || reader->outcome != RS_READ_MORE) { return; }
    const size_t done = reader->event_at;
    if (done > reader->text.length / 2) {
        memmove(reader->text.data, reader->text.data + done, reader->text.length - done);
        rs_buffer_truncate(&reader->text, reader->text.length - done);
        reader->event_at = 0;
        reader->line_at -= done;
        reader->searched -= done;
    }
    rs_decoder_feed(&reader->decoder, bytes, length, &reader->text);
}

void rs_reader_close(rs_reader *reader)
{
    if (!reader->closed) { rs_decoder_finish(&reader->decoder, &reader->text); }
    reader->closed = true;
}

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* Without its margins. Files that were joined with `cat` bring their byte order marks along. */
static span trimmed(span s)
{
    static const char mark[] = "\xEF\xBB\xBF";
    const size_t mark_length = sizeof mark - 1;
    if (s.length >= mark_length && memcmp(s.text, mark, mark_length) == 0) {
        s = (span){s.text + mark_length, s.length - mark_length};
    }
    while (s.length && is_space(s.text[0])) { s = (span){s.text + 1, s.length - 1}; }
    while (s.length && is_space(s.text[s.length - 1])) { s.length--; }
    return s;
}

static bool is_blank_or_comment(span s)
{
    if (s.length < 2 || s.text[0] != '/') { return s.length == 0 || s.text[0] == '#'; }
    return s.text[1] == '/' || (s.text[1] == '*' && memcmp(s.text + s.length - 2, "*/", 2) == 0);
}

/* Whether the text opens an object and stops before closing it. */
static bool is_unclosed(span s)
{
    size_t depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < s.length; i++) {
        const char c = s.text[i];
        if (quoted && c == '\\') {
            i++;
        } else if (c == '"') {
            quoted = !quoted;
        } else if (!quoted) {
            depth += c == '{';
            if (c == '}' && depth-- <= 1) { return false; }
        }
    }
    return s.text[0] == '{';
}

/* Settles, from the first line, how lines end. */
static void learn_line_end(rs_reader *reader)
{
    const char *text = reader->text.data;
    const size_t length = reader->text.length;
    size_t at = reader->searched;
    while (at < length && text[at] != '\n' && text[at] != '\r') { at++; }
    reader->searched = at;
    while (at < length && text[at] == '\r' && at - reader->searched < 3) { at++; }
    if (at < length || reader->closed) { reader->line_end = at < length && text[at] == '\n' ? '\n' : '\r'; }
}

/* Takes the next line, if all of it has come. */
static bool next_line(rs_reader *reader, span *line)
{
    const size_t length = reader->text.length;
    if (reader->line_at == length) { return false; }
    if (!reader->line_end) { learn_line_end(reader); }
    if (!reader->line_end) { return false; }
    const char *text = reader->text.data;
    const char *end = memchr(text + reader->searched, reader->line_end, length - reader->searched);
    reader->searched = end ? (size_t)(end - text) + 1 : length;
    if (!end && !reader->closed) { return false; }
    *line = (span){text + reader->line_at, reader->searched - reader->line_at};
    reader->line_at = reader->searched;
    reader->lines++;
    return true;
}

/* Takes the text of the next event, which begins on reader->first_line, if all of it has come. */
static bool next_text(rs_reader *reader, span *event)
{
    span line;
    bool whole = false;
    while (!whole && next_line(reader, &line)) {
        const span content = trimmed(line);
        if (reader->first_line) {
            whole = line.text[0] == '}' || line.text[0] == '{';
        } else if (is_blank_or_comment(content)) {
            reader->event_at = reader->line_at;
        } else {
            reader->first_line = reader->lines;
            whole = content.length != 1 || content.text[0] != '{';
        }
    }
    if (!whole && !(reader->closed && reader->first_line)) { return false; }
    *event = trimmed((span){reader->text.data + reader->event_at, reader->line_at - reader->event_at});
    reader->event_at = reader->line_at;
    return true;
}

static void refuse_excess(rs_reader *reader, size_t line, const char *subject, int limit, const char *unit)
{
    rs_fail(&reader->fault, RS_BAD_INPUT, "%s:%zu: %s more than %d %s, which is the limit", reader->name.data, line,
            subject, limit, unit);
    reader->outcome = RS_READ_BAD;
}

/* Counts an event towards its battle, and refuses what cannot be taken. */
static void admit(rs_reader *reader, const rs_value *event, size_t line)
{
    const rs_event_type type = rs_event_type_of(event);
    const bool starts = type == RS_EVENT_START;
    if (starts || reader->battle == 0) {
        reader->battle++;
        reader->events = reader->units = 0;
    }
    if (!rs_is(event, RS_KIND_OBJECT)) {
        rs_fail(&reader->fault, RS_BAD_INPUT, "%s:%zu: expected an event, which is an object", reader->name.data, line);
        reader->outcome = RS_READ_BAD;
    } else if (starts && rs_get(event, RS_KEY(format)) && rs_get_number(event, RS_KEY(format), 0) != RS_REPLAY_FORMAT) {
        rs_fail(&reader->fault, RS_BAD_INPUT, "%s:%zu: unknown replay format; this release reads \"format\": %d",
                reader->name.data, line, RS_REPLAY_FORMAT);
        reader->outcome = RS_READ_BAD;
    } else if (++reader->events > RS_MAX_EVENTS) {
        refuse_excess(reader, line, "the battle has", RS_MAX_EVENTS, "events");
    } else if (type == RS_EVENT_SPAWN && ++reader->units > RS_MAX_UNITS) {
        refuse_excess(reader, line, "the battle has", RS_MAX_UNITS, "units");
    }
}

static bool parse(rs_reader *reader, span text, size_t line, rs_arena *arena, const rs_value **event)
{
    *event = rs_parse_plain(arena, text.text, text.length);
    return *event ||
           rs_parse_json(arena, text.text, text.length, reader->name.data, line, event, &reader->fault) == RS_OK;
}

/* The event in `text`, or NULL if there is none to give. */
static const rs_value *read_event(rs_reader *reader, span text, size_t line, rs_arena *arena)
{
    const rs_value *event = NULL;
    if (reader->unclosed_line) {
        reader->outcome = RS_READ_BAD;
        return NULL;
    }
    if (text.length > RS_MAX_LINE_BYTES) {
        refuse_excess(reader, line, "the line has", RS_MAX_LINE_BYTES >> 20, "MiB");
    } else if (arena->bytes > RS_MAX_HELD_BYTES) {
        refuse_excess(reader, line, "the events up to here take", RS_MAX_HELD_BYTES >> 20, "MiB of memory");
    } else if (reader->shortcut && reader->events < RS_MAX_EVENTS &&
               reader->shortcut(reader->user, text.text, text.length)) {
        reader->events++;
    } else if (parse(reader, text, line, arena, &event)) {
        admit(reader, event, line);
    } else if (is_unclosed(text)) {
        reader->unclosed_line = line;
    } else {
        reader->outcome = RS_READ_BAD;
    }
    return reader->outcome == RS_READ_MORE && !reader->unclosed_line ? event : NULL;
}

/* Decides what it means that no whole event is waiting. */
static void run_dry(rs_reader *reader)
{
    if (reader->text.length - reader->event_at > RS_MAX_LINE_BYTES) {
        refuse_excess(reader, reader->lines + 1, "the line has", RS_MAX_LINE_BYTES >> 20, "MiB");
    } else if (reader->closed && reader->unclosed_line) {
        reader->outcome = RS_READ_CUT;
    } else if (reader->closed && reader->battle == 0) {
        rs_fail(&reader->fault, RS_BAD_INPUT, "%s: the file is empty", reader->name.data);
        reader->outcome = RS_READ_BAD;
    } else if (reader->closed) {
        reader->outcome = RS_READ_END;
    }
}

rs_read rs_reader_next(rs_reader *reader, rs_arena *arena, rs_entry *entry, rs_error *err)
{
    span text;
    while (reader->outcome == RS_READ_MORE && next_text(reader, &text)) {
        const size_t line = reader->first_line;
        reader->first_line = 0;
        reader->last_line = reader->lines;
        const rs_value *event = read_event(reader, text, line, arena);
        if (event) {
            *entry = (rs_entry){event, line, reader->battle};
            return RS_READ_EVENT;
        }
    }
    if (reader->outcome == RS_READ_MORE) { run_dry(reader); }
    *entry = (rs_entry){NULL, reader->unclosed_line ? reader->unclosed_line : reader->last_line + 1, reader->battle};
    if (reader->outcome == RS_READ_BAD && err) { *err = reader->fault; }
    return reader->outcome;
}
