/* Events as one JSON list, or as the `events` of an object; several of either may follow one another. The text is
 * skimmed for where each event ends, and only that event is parsed, so a list may be as long as a replay. */
#include <string.h>

#include "import/importer.h"

typedef enum {
    OUTSIDE,    /* between one list or object and the next */
    HEAD,       /* in an object, before its `events` */
    AT_EVENTS,  /* after that key */
    WANT_EVENT, /* in the list */
    IN_EVENT,
    WANT_COMMA,
    TAIL /* in the object, after its `events` */
} place;

typedef struct {
    rs_skimmer skimmer;
    place place;
    size_t depth;       /* of the list */
    size_t column;      /* characters before log->at on its line */
    char previous;      /* character */
    size_t line, start; /* the line and the column of what is kept */
    size_t last_line;   /* where the latest event ended */
} list;

static rs_fit fits(const rs_sample *sample)
{
    const rs_json_shape *json = &sample->json;
    if (json->first == '[') { return json->second ? json->second == '{' || json->second == ']' : RS_FIT_UNDECIDED; }
    if (json->first != '{' || json->event) { return RS_FIT_NO; }
    if (!json->closed && !sample->final) { return RS_FIT_UNDECIDED; }
    return json->events && json->listed && !json->duel_result && (!json->duel || json->own_events);
}

/* Keeps the text from the character just read. */
static void keep_from_here(list *in, rs_log_text *log, place next)
{
    log->kept = log->at - 1;
    in->line = log->lines + 1;
    in->start = in->column;
    in->place = next;
}

/* Parses the part of a wrapping object that is kept, made whole, only to see that it is sound. */
static bool check_wrapper(const list *in, rs_log_text *log, const char *before, const char *after)
{
    const rs_span part = rs_log_take(log);
    rs_buffer whole = {0};
    rs_arena scratch = {0};
    rs_buffer_put(&whole, before);
    rs_buffer_add(&whole, part.text, part.length);
    rs_buffer_put(&whole, after);
    const size_t column = in->start > strlen(before) ? in->start - strlen(before) : 1;
    const bool sound = rs_log_parse(log, (rs_span){whole.data, whole.length}, in->line, column, &scratch);
    rs_arena_free(&scratch);
    rs_buffer_free(&whole);
    return sound;
}

static rs_read unexpected(const list *in, rs_log_text *log, const char *cause)
{
    rs_fail(&log->fault, RS_BAD_INPUT, "%s:%zu:%zu: %s", log->name, log->lines + 1, in->column, cause);
    return RS_READ_BAD;
}

static rs_read read_event(list *in, rs_log_text *log, rs_arena *arena, rs_entry *entry)
{
    const rs_span text = rs_log_take(log);
    const bool first = in->last_line == 0;
    in->place = WANT_COMMA;
    in->last_line = log->lines + 1;
    entry->line = in->line;
    if (log->offer(log->user, text.text, text.length)) { return RS_READ_EVENT; }
    entry->event = rs_log_parse(log, text, in->line, in->start, arena);
    if (first && rs_event_is(entry->event, RS_EVENT_ROUND) && rs_size(rs_get(entry->event, RS_KEY(order)))) {
        return rs_log_fail(log, in->line,
                           "the events name fighters that nothing describes. A log of Phaser's turn-battle pack is "
                           "{\"fighters\": [...], \"events\": [...]}; for any other, " RS_PRE_ADVICE);
    }
    return entry->event ? RS_READ_EVENT : RS_READ_BAD;
}

static rs_read see_in_list(list *in, rs_log_text *log, char mark)
{
    if (mark == ']') {
        keep_from_here(in, log, in->depth == 1 ? OUTSIDE : TAIL);
    } else if (in->place == WANT_COMMA) {
        if (mark != ',') { return unexpected(in, log, "expected a comma or ]"); }
        in->place = WANT_EVENT;
    } else if (mark == '{') {
        keep_from_here(in, log, IN_EVENT);
    } else {
        return unexpected(in, log, "expected an event, which is an object; " RS_PRE_ADVICE);
    }
    return RS_READ_MORE;
}

/* Returns RS_READ_MORE to go on. */
static rs_read see(list *in, rs_log_text *log, char mark)
{
    const size_t depth = in->skimmer.depth;
    switch (in->place) {
    case OUTSIDE:
        if (mark != '{' && mark != '[') { return unexpected(in, log, "text after the end of the JSON"); }
        keep_from_here(in, log, mark == '{' ? HEAD : WANT_EVENT);
        in->depth = 1;
        break;
    case HEAD:
        if (depth == 0) { return rs_log_fail(log, in->line, "this object has no list of \"events\""); }
        if (mark == ':' && depth == 1 && strcmp(in->skimmer.word, "events") == 0) { in->place = AT_EVENTS; }
        break;
    case AT_EVENTS:
        if (mark != '[') { return unexpected(in, log, "events: expected a list"); }
        if (!check_wrapper(in, log, "", "]}")) { return RS_READ_BAD; }
        in->place = WANT_EVENT;
        in->depth = depth;
        break;
    case TAIL:
        if (depth > 0) { break; }
        if (!check_wrapper(in, log, "{\"events\":[", "")) { return RS_READ_BAD; }
        in->place = OUTSIDE;
        break;
    case IN_EVENT: break;
    default: return see_in_list(in, log, mark);
    }
    return RS_READ_MORE;
}

/* An event that never ends was cut, unless it is broken before the text stops. */
static rs_read finish(list *in, rs_log_text *log, rs_arena *arena, rs_entry *entry)
{
    entry->line = in->place == IN_EVENT ? in->line : in->last_line + 1;
    if (in->place == OUTSIDE) { return RS_READ_END; }
    const rs_span rest = rs_span_trimmed(rs_log_take(log));
    const bool looks_whole = rest.length && (rest.text[rest.length - 1] == ']' || rest.text[rest.length - 1] == '}');
    if (in->place != IN_EVENT || !looks_whole) { return RS_READ_CUT; }
    const bool broken = !rs_log_parse(log, rest, in->line, in->start, arena) && !strstr(log->fault.text, "too soon");
    return broken ? RS_READ_BAD : RS_READ_CUT;
}

static rs_read next(void *state, rs_log_text *log, rs_arena *arena, rs_entry *entry)
{
    list *in = state;
    while (log->at < log->text.length) {
        const char c = log->text.data[log->at++];
        const bool ends_line = c == '\n' || c == '\r';
        log->lines += ends_line && !(c == '\n' && in->previous == '\r');
        in->column = ends_line ? 0 : in->column + ((c & 0xC0) != 0x80);
        in->previous = c;
        const char mark = rs_skim(&in->skimmer, c);
        if (!mark) { continue; }
        if (in->place == IN_EVENT && in->skimmer.depth == in->depth) { return read_event(in, log, arena, entry); }
        if (see(in, log, mark) == RS_READ_BAD) { return RS_READ_BAD; }
    }
    return log->closed ? finish(in, log, arena, entry) : RS_READ_MORE;
}

const rs_importer rs_list_importer = {"event", fits, sizeof(list), next};
