/* The text of a log as it arrives, and the ways of taking it that importers share. */
#ifndef RS_IMPORT_LOG_TEXT_H
#define RS_IMPORT_LOG_TEXT_H

#include "ringside/replay.h"

/* Part of a text, with no NUL after it. */
typedef struct {
    const char *text;
    size_t length;
} rs_span;

/* Is shown an event's text before it is parsed. Returns true if it has dealt with the event, which is then skipped. */
typedef bool (*rs_shortcut_fn)(void *user, const char *text, size_t length);

typedef struct {
    const char *name;
    rs_buffer text;       /* UTF-8, not yet checked */
    bool closed;          /* no more will come */
    size_t kept, at;      /* in `text`: what comes before `kept` is done with, and what comes from `at` is unread */
    size_t searched;      /* how far beyond `at` there is no line end */
    size_t lines;         /* that have ended before `at` */
    char line_end;        /* '\n', or '\r' where that is all a file has; 0 until it is known */
    rs_shortcut_fn offer; /* of each event that is JSON */
    void *user;
    rs_error fault;
} rs_log_text;

/* Takes the next line, with its end, if all of it has come. */
bool rs_log_line(rs_log_text *log, rs_span *line);

/* What has been read since `kept`, which then moves up to `at`. It lasts until more text arrives. */
rs_span rs_log_take(rs_log_text *log);

/* Notes "NAME:LINE: cause", or "NAME: cause" for line 0, and returns RS_READ_BAD. */
rs_read rs_log_fail(rs_log_text *log, size_t line, const char *format, ...) RS_PRINTF(3, 4);

/* The same for a limit: "SUBJECT more than LIMIT UNIT, which is the limit". */
rs_read rs_log_excess(rs_log_text *log, size_t line, const char *subject, int limit, const char *unit);

/* Parses JSON that begins at a line and a column. NULL, with the fault noted, if it is broken. */
const rs_value *rs_log_parse(rs_log_text *log, rs_span json, size_t line, size_t column, rs_arena *arena);

/* Parses all the text as one JSON value, once it has come: RS_READ_EVENT stands for success. */
rs_read rs_log_parse_whole(rs_log_text *log, rs_arena *arena, const rs_value **out);

static inline bool rs_is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

/* Without its margins. Files that were joined with `cat` bring their byte order marks along. */
rs_span rs_span_trimmed(rs_span span);

/* Whether it begins with `word`. */
bool rs_span_starts(rs_span span, const char *word);

/* What follows the first `word` in it; no text at all, not even an empty one, if there is none. */
rs_span rs_span_after(rs_span span, const char *word);

/* Takes the first line, without its end, off `rest`. */
rs_span rs_span_line(rs_span *rest);

/* Whether it is valid UTF-8 with no NUL. */
bool rs_span_is_text(rs_span span);

/* The end of every message about a layout that no importer knows. */
#define RS_PRE_ADVICE "`--pre COMMAND` can turn it into Ringside's events first (see logs.md in the manual)"

#endif
