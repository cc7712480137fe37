/* Each byte is searched once, however it arrives. */
#include "import/log_text.h"

#include <string.h>

#include "base/utf8.h"
#include "input/decode.h"
#include "input/json.h"
#include "ringside/limits.h"

/* Settles, from the first line, how lines end. */
static void learn_line_end(rs_log_text *log)
{
    const char *text = log->text.data + log->at;
    const size_t length = log->text.length - log->at;
    size_t at = log->searched;
    while (at < length && text[at] != '\n' && text[at] != '\r') { at++; }
    log->searched = at;
    while (at < length && text[at] == '\r' && at - log->searched < 3) { at++; }
    if (at < length || log->closed) { log->line_end = at < length && text[at] == '\n' ? '\n' : '\r'; }
}

bool rs_log_line(rs_log_text *log, rs_span *line)
{
    const size_t length = log->text.length - log->at;
    if (length == 0) { return false; }
    if (!log->line_end) { learn_line_end(log); }
    if (!log->line_end) { return false; }
    const char *text = log->text.data + log->at;
    const char *end = memchr(text + log->searched, log->line_end, length - log->searched);
    log->searched = end ? (size_t)(end - text) + 1 : length;
    if (!end && !log->closed) { return false; }
    *line = (rs_span){text, log->searched};
    log->at += log->searched;
    log->searched = 0;
    log->lines++;
    return true;
}

rs_span rs_log_take(rs_log_text *log)
{
    const rs_span taken = {rs_buffer_text(&log->text) + log->kept, log->at - log->kept};
    log->kept = log->at;
    return taken;
}

rs_read rs_log_fail(rs_log_text *log, size_t line, const char *format, ...)
{
    rs_buffer cause = {0};
    if (line) { rs_buffer_format(&cause, ":%zu", line); }
    rs_buffer_put(&cause, ": ");
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(&cause, format, arguments);
    va_end(arguments);
    rs_fail(&log->fault, RS_BAD_INPUT, "%s%s", log->name, cause.data);
    rs_buffer_free(&cause);
    return RS_READ_BAD;
}

rs_read rs_log_excess(rs_log_text *log, size_t line, const char *subject, int limit, const char *unit)
{
    return rs_log_fail(log, line, "%s more than %d %s, which is the limit", subject, limit, unit);
}

const rs_value *rs_log_parse(rs_log_text *log, rs_span json, size_t line, size_t column, rs_arena *arena)
{
    const rs_value *value = NULL;
    if (rs_parse_json(arena, json.text, json.length, log->name, line, &value, &log->fault) == RS_OK) { return value; }
    if (rs_span_after(json, "\"start\"").text &&
        rs_parse_start(arena, json.text, json.length, log->name, line, &value, NULL) == RS_OK &&
        rs_event_is(value, RS_EVENT_START)) {
        return value;
    }
    /* Once more from the margin, so that the fault has the file's own column. */
    if (column > 1 && column < RS_MAX_LINE_BYTES) {
        rs_buffer indented = {0};
        rs_buffer_format(&indented, "%*s", (int)column - 1, "");
        rs_buffer_add(&indented, json.text, json.length);
        rs_parse_json(arena, indented.data, indented.length, log->name, line, &value, &log->fault);
        rs_buffer_free(&indented);
    }
    return NULL;
}

rs_read rs_log_parse_whole(rs_log_text *log, rs_arena *arena, const rs_value **out)
{
    if (log->text.length > RS_MAX_FILE_BYTES) {
        return rs_log_excess(log, 0, "it has", RS_MAX_FILE_BYTES >> 20, "MiB");
    }
    if (!log->closed) { return RS_READ_MORE; }
    *out = rs_log_parse(log, (rs_span){rs_buffer_text(&log->text), log->text.length}, 1, 1, arena);
    return *out ? RS_READ_EVENT : RS_READ_BAD;
}

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

rs_span rs_span_trimmed(rs_span span)
{
    static const char mark[] = "\xEF\xBB\xBF";
    if (span.length && span.text[0] == mark[0] && rs_span_starts(span, mark)) { span = rs_span_after(span, mark); }
    while (span.length && is_space(span.text[0])) { span = (rs_span){span.text + 1, span.length - 1}; }
    while (span.length && is_space(span.text[span.length - 1])) { span.length--; }
    return span;
}

bool rs_span_starts(rs_span span, const char *word)
{
    return span.length >= strlen(word) && memcmp(span.text, word, strlen(word)) == 0;
}

rs_span rs_span_after(rs_span span, const char *word)
{
    const size_t length = strlen(word);
    while (span.length >= length) {
        const char *first = memchr(span.text, word[0], span.length - length + 1);
        if (!first) { break; }
        const size_t left = span.length - (size_t)(first - span.text);
        if (memcmp(first, word, length) == 0) { return (rs_span){first + length, left - length}; }
        span = (rs_span){first + 1, left - 1};
    }
    return (rs_span){0};
}

rs_span rs_span_line(rs_span *rest)
{
    rs_span line = {rest->text, 0};
    while (line.length < rest->length && !rs_is_line_end(line.text[line.length])) { line.length++; }
    const rs_span end = {line.text + line.length, rest->length - line.length};
    const size_t skipped = rs_span_starts(end, "\r\n") ? 2 : end.length > 0;
    *rest = (rs_span){end.text + skipped, end.length - skipped};
    return line;
}

bool rs_span_is_text(rs_span span)
{
    for (size_t at = 0, step; at < span.length; at += step) {
        const unsigned char byte = (unsigned char)span.text[at];
        step = byte < 0x80 ? byte != 0 : rs_utf8_length(span.text + at, span.length - at);
        if (step == 0) { return false; }
    }
    return true;
}
