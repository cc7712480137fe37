/* Pokémon Showdown's logs: plain, in the page that its "Download" button saves, or as the `log` of its JSON. This
 * file finds the protocol's lines and gathers them a battle at a time, since a battle's teams are known only from all
 * of it. The protocol is described in sim/SIM-PROTOCOL.md of github.com/smogon/pokemon-showdown. */
#include <stdlib.h>
#include <string.h>

#include "import/importer.h"
#include "import/showdown/match.h"
#include "ringside/limits.h"

typedef struct {
    enum { UNKNOWN, PLAIN, PAGE, JSON } form;
    bool in_script; /* of a page */
    rs_buffer unescaped;

    rs_arena document; /* of JSON: its `log`, the items and the text that are still to read, and the line of its key */
    const rs_value *list;
    size_t item, key_line;
    rs_span rest;

    rs_arena arena; /* the battle being gathered */
    rs_message *messages;
    size_t count, capacity;
    size_t played; /* how many messages lead up to its latest blow or turn */
    bool started;
    size_t skip_before, skip_after; /* lines of a `split` that are for other eyes */

    rs_event_queue queue;
    size_t battles, last_line;
    bool cut; /* the latest line has no end, so it may be only part of one */
} reading;

/* What follows the tag that opens a page's log. */
static rs_span after_opening_tag(rs_span text)
{
    const rs_span saved = rs_span_after(text, "class=\"battle-log-data\"");
    const rs_span tag = saved.text ? saved : rs_span_after(text, "class=\"log\"");
    return tag.text ? rs_span_after(tag, ">") : tag;
}

static rs_fit fits(const rs_sample *sample)
{
    enum { OPENING_LINES = 200 };
    static const char *const openings[] = {"|player|p", "|gametype|", "|init|battle", "|teamsize|p", "|switch|p"};
    const rs_json_shape *json = &sample->json;
    if (json->first == '{') { return json->protocol && !json->event && !json->events; }
    if (json->first == '<') { return after_opening_tag(sample->text).text ? RS_FIT_YES : RS_FIT_UNDECIDED; }
    rs_span rest = sample->text;
    bool likely = false;
    for (size_t i = 0; i < OPENING_LINES && rest.length; i++) {
        const rs_span line = rs_span_trimmed(rs_span_line(&rest));
        for (size_t k = 0; k < RS_COUNT(openings); k++) {
            if (rs_span_starts(line, openings[k])) { return RS_FIT_YES; }
        }
        likely |= rs_span_starts(line, "|");
    }
    return likely && !rest.length && !sample->final ? RS_FIT_UNDECIDED : RS_FIT_NO;
}

static rs_read open_document(reading *in, rs_log_text *log)
{
    const rs_value *document = NULL;
    const rs_read found = rs_log_parse_whole(log, &in->document, &document);
    if (found != RS_READ_EVENT) { return found; }
    in->list = rs_get(document, "log");
    const char *text = rs_as_text(in->list, "");
    const char *key = strstr(log->text.data, "\"log\"");
    in->rest = (rs_span){text, strlen(text)};
    in->key_line = 1;
    for (const char *c = log->text.data; key && c < key; c++) { in->key_line += *c == '\n'; }
    in->form = JSON;
    return RS_READ_EVENT;
}

/* RS_READ_EVENT once the form is known. */
static rs_read learn_form(reading *in, rs_log_text *log)
{
    rs_skimmer skimmer = {0};
    char first = 0;
    for (size_t i = 0; !first && i < log->text.length; i++) { first = rs_skim(&skimmer, log->text.data[i]); }
    if (first == '{') { return open_document(in, log); }
    if (!first && !log->closed) { return RS_READ_MORE; }
    in->form = first == '<' ? PAGE : PLAIN;
    return RS_READ_EVENT;
}

/* The part of a page's line that is the protocol's, with "/" for the "\/" that keeps it from closing its script. */
static rs_span within_script(reading *in, rs_span line)
{
    if (!in->in_script) { line = after_opening_tag(line); }
    if (!line.text) { return (rs_span){""}; }
    const rs_span beyond = rs_span_after(line, "</script");
    in->in_script = !beyond.text;
    if (beyond.text) { line.length -= beyond.length + strlen("</script"); }
    rs_buffer_truncate(&in->unescaped, 0);
    for (size_t i = 0; i < line.length; i++) {
        if (line.text[i] != '\\' || i + 1 == line.length || line.text[i + 1] != '/') {
            rs_buffer_add(&in->unescaped, line.text + i, 1);
        }
    }
    return (rs_span){rs_buffer_text(&in->unescaped), in->unescaped.length};
}

static bool next_line(reading *in, rs_log_text *log, rs_span *line)
{
    if (in->form == JSON) {
        if (!in->rest.length) {
            if (in->item == rs_size(in->list)) { return false; }
            const char *text = rs_as_text(rs_at(in->list, in->item++), "");
            in->rest = (rs_span){text, strlen(text)};
        }
        *line = rs_span_line(&in->rest);
        in->last_line = in->key_line;
        return true;
    }
    if (!rs_log_line(log, line)) { return false; }
    rs_log_take(log);
    in->last_line = log->lines;
    in->cut = line->text[line->length - 1] != log->line_end;
    if (in->form == PAGE) { *line = within_script(in, *line); }
    in->cut &= in->form == PLAIN || in->in_script;
    return true;
}

/* Converts the first `count` messages, and keeps the rest for the next battle. */
static rs_read convert(reading *in, rs_log_text *log, size_t count)
{
    const bool converted = rs_showdown_convert(in->messages, count, log, &in->queue);
    rs_arena fresh = {0};
    in->count -= count;
    for (size_t i = 0; i < in->count; i++) {
        rs_message *kept = &in->messages[i];
        *kept = in->messages[count + i];
        const char *last = kept->count ? rs_message_part(kept, kept->count - 1) : kept->text;
        kept->text = rs_arena_text(&fresh, kept->text, (size_t)(last - kept->text) + strlen(last));
    }
    rs_arena_free(&in->arena);
    in->arena = fresh;
    in->played = 0;
    in->started = false;
    in->battles++;
    return converted ? RS_READ_EVENT : RS_READ_BAD;
}

/* After `|split|PLAYER` come that player's exact line and the spectators' rounded one. After the older `|split` come
 * the spectators', each player's and the exact one. Returns whether this line is the exact one, or any other. */
static bool is_for_us(reading *in, rs_span line)
{
    size_t *skip = in->skip_before ? &in->skip_before : &in->skip_after;
    if (*skip) { return --*skip == 1 && skip == &in->skip_after; }
    if (!rs_span_starts(line, "|split") || (line.length > 6 && line.text[6] != '|')) { return true; }
    const bool older = line.length <= 7;
    in->skip_before = older ? 3 : 0;
    in->skip_after = older ? 0 : 2;
    return false;
}

/* RS_READ_EVENT when the line completes a battle. */
static rs_read gather(reading *in, rs_log_text *log, rs_span line)
{
    if (!is_for_us(in, line) || !rs_span_starts(line, "|")) { return RS_READ_MORE; }
    const bool result =
        rs_span_starts(line, "|win|") || (rs_span_starts(line, "|tie") && !rs_span_starts(line, "|tier"));
    if (in->cut && !result) { return RS_READ_MORE; }
    if (!rs_span_is_text(line)) { return rs_log_fail(log, in->last_line, "this line is not UTF-8"); }
    if (in->count == RS_MAX_EVENTS) {
        return rs_log_excess(log, in->last_line, "the battle has", RS_MAX_EVENTS, "lines");
    }
    if (in->arena.bytes > RS_MAX_FILE_BYTES) {
        return rs_log_excess(log, in->last_line, "the battle has", RS_MAX_FILE_BYTES >> 20, "MiB");
    }
    in->messages = rs_grow(in->messages, &in->capacity, in->count + 1, sizeof *in->messages);
    const rs_message *message = &in->messages[in->count];
    in->messages[in->count++] = rs_message_of(line, in->last_line, &in->arena);
    if (result) { return convert(in, log, in->count); }
    /* A battle that was left unfinished ends where the next starts. */
    if (rs_message_is(message, "start") && in->started) { return convert(in, log, in->played); }
    if (rs_message_is(message, "turn") || rs_ident_of(rs_message_part(message, 0)).position >= 0) {
        in->played = in->count;
        in->started = true;
    }
    return RS_READ_MORE;
}

static rs_read next(void *state, rs_log_text *log, rs_arena *arena, rs_entry *entry)
{
    reading *in = state;
    rs_read found = in->form == UNKNOWN ? learn_form(in, log) : RS_READ_EVENT;
    while (found == RS_READ_EVENT && !rs_queue_next(&in->queue, arena, entry)) {
        rs_span line;
        found = RS_READ_MORE;
        while (found == RS_READ_MORE && next_line(in, log, &line)) { found = gather(in, log, rs_span_trimmed(line)); }
        if (found != RS_READ_MORE || !log->closed) { continue; }
        if (in->started || in->battles == 0) {
            found = convert(in, log, in->count);
        } else {
            entry->line = in->last_line + 1;
            found = RS_READ_END;
        }
    }
    return found;
}

static void release(void *state)
{
    reading *in = state;
    rs_buffer_free(&in->unescaped);
    rs_arena_free(&in->document);
    rs_arena_free(&in->arena);
    rs_queue_free(&in->queue);
    free(in->messages);
}

const rs_importer rs_showdown_importer = {"line", fits, sizeof(reading), next, release};
