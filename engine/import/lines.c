/* JSON Lines, the replay format itself. An event is a line, or a block that opens with a lone "{" and closes with a
 * line that starts with "}", as `jq .` prints it. An event that does not parse and never closes may be where the stream
 * was cut, so its fault is held back until more text shows that it is not the last. */
#include <string.h>

#include "import/importer.h"
#include "ringside/limits.h"

typedef struct {
    size_t first_line;    /* where the unread event begins, or 0 */
    size_t last_line;     /* where the latest event ended */
    size_t unclosed_line; /* of an event that may have been cut, or 0 */
} lines;

static rs_fit fits(const rs_sample *sample)
{
    const rs_json_shape *json = &sample->json;
    if (json->first != '{') { return json->first ? RS_FIT_NO : RS_FIT_UNDECIDED; }
    if (json->event || (json->next == '{' && (json->opens_event || !json->scenario))) { return RS_FIT_YES; }
    if (json->next) { return RS_FIT_NO; }
    /* What is left is an object that never ends, or a lone one whose `type` is a stray key of a scenario. */
    return sample->final && !json->closed && json->opens_event ? RS_FIT_YES : RS_FIT_UNDECIDED;
}

static bool is_blank_or_comment(rs_span s)
{
    if (s.length < 2 || s.text[0] != '/') { return s.length == 0 || s.text[0] == '#'; }
    return s.text[1] == '/' || (s.text[1] == '*' && memcmp(s.text + s.length - 2, "*/", 2) == 0);
}

/* Whether the text opens an object and stops before closing it. */
static bool is_unclosed(rs_span s)
{
    rs_skimmer skimmer = {0};
    for (size_t i = 0; i < s.length; i++) {
        if (rs_skim(&skimmer, s.text[i]) && skimmer.depth == 0) { return false; }
    }
    return s.text[0] == '{';
}

/* Takes the text of the next event, which begins on in->first_line, if all of it has come. */
static bool next_text(lines *in, rs_log_text *log, rs_span *event)
{
    rs_span line;
    bool whole = false;
    while (!whole && rs_log_line(log, &line)) {
        const rs_span content = rs_span_trimmed(line);
        if (in->first_line) {
            whole = line.text[0] == '}' || line.text[0] == '{';
        } else if (is_blank_or_comment(content)) {
            rs_log_take(log);
        } else {
            in->first_line = log->lines;
            whole = content.length != 1 || content.text[0] != '{';
        }
    }
    if (!whole && !(log->closed && in->first_line)) { return false; }
    *event = rs_span_trimmed(rs_log_take(log));
    return true;
}

static rs_read next(void *state, rs_log_text *log, rs_arena *arena, rs_entry *entry)
{
    lines *in = state;
    rs_span text;
    while (next_text(in, log, &text)) {
        if (in->unclosed_line) { return RS_READ_BAD; }
        entry->line = in->first_line;
        in->first_line = 0;
        in->last_line = log->lines;
        if (text.length > RS_MAX_LINE_BYTES) {
            return rs_log_excess(log, entry->line, "the line has", RS_MAX_LINE_BYTES >> 20, "MiB");
        }
        if (log->offer(log->user, text.text, text.length)) { return RS_READ_EVENT; }
        entry->event = rs_log_parse(log, text, entry->line, 1, arena);
        if (entry->event) { return RS_READ_EVENT; }
        if (!is_unclosed(text)) { return RS_READ_BAD; }
        in->unclosed_line = entry->line;
    }
    entry->line = in->unclosed_line ? in->unclosed_line : in->last_line + 1;
    if (!log->closed) { return RS_READ_MORE; }
    return in->unclosed_line ? RS_READ_CUT : RS_READ_END;
}

const rs_importer rs_lines_importer = {"line", fits, sizeof(lines), next};
