/* Decodes bytes for an importer, and makes battles of its events: it passes over what lies outside them, supplies what
 * a log may leave out, and holds each to the limits. */
#include "replay/reader.h"

#include <stdlib.h>
#include <string.h>

#include "core/rules.h"
#include "import/gaps.h"
#include "import/queue.h"
#include "input/decode.h"
#include "ringside/limits.h"

struct rs_reader {
    rs_buffer name;
    rs_decoder decoder;
    rs_log_text log;
    const rs_importer *importer;
    void *state;
    rs_read outcome; /* RS_READ_MORE until it is final */
    size_t last_line;

    /* The latest battle. */
    size_t battle, events, units, worked_out, passed_over;
    bool ended, implied;
    bool foreign; /* its rules are not ours */
    rs_gaps gaps;

    size_t strays, first_stray; /* lines of unknown types since its end, and where they begin */
    bool typed_stray;
    rs_event_queue waiting; /* the event that follows an implied `start` */

    rs_shortcut_fn shortcut;
    void *user;
    rs_buffer skipped; /* the latest event, if the shortcut took it */
};

static bool offer(void *user, const char *text, size_t length)
{
    rs_reader *reader = user;
    if (!reader->shortcut || reader->foreign || reader->events >= RS_MAX_EVENTS ||
        !reader->shortcut(reader->user, text, length)) {
        return false;
    }
    reader->events++;
    rs_buffer_truncate(&reader->skipped, 0);
    rs_buffer_add(&reader->skipped, text, length);
    return true;
}

rs_reader *rs_reader_new(const char *name)
{
    rs_reader *reader = rs_alloc(1, sizeof *reader);
    rs_buffer_put(&reader->name, name);
    reader->log = (rs_log_text){.name = rs_buffer_text(&reader->name), .offer = offer, .user = reader};
    reader->outcome = RS_READ_MORE;
    rs_reader_set_importer(reader, &rs_lines_importer);
    return reader;
}

void rs_reader_set_importer(rs_reader *reader, const rs_importer *importer)
{
    free(reader->state);
    reader->importer = importer;
    reader->state = rs_alloc(1, importer->state_size);
}

void rs_reader_free(rs_reader *reader)
{
    if (!reader) { return; }
    rs_reader_close(reader);
    if (reader->importer->release) { reader->importer->release(reader->state); }
    free(reader->state);
    rs_gaps_free(&reader->gaps);
    rs_queue_free(&reader->waiting);
    rs_buffer_free(&reader->name);
    rs_buffer_free(&reader->log.text);
    rs_buffer_free(&reader->skipped);
    free(reader);
}

void rs_reader_set_shortcut(rs_reader *reader, rs_shortcut_fn shortcut, void *user)
{
    reader->shortcut = shortcut;
    reader->user = user;
}

void rs_reader_feed(rs_reader *reader, const char *bytes, size_t length)
{
    rs_log_text *log = &reader->log;
    if (log->closed || reader->outcome != RS_READ_MORE) { return; }
    if (log->kept > log->text.length / 2) {
        memmove(log->text.data, log->text.data + log->kept, log->text.length - log->kept);
        rs_buffer_truncate(&log->text, log->text.length - log->kept);
        log->at -= log->kept;
        log->kept = 0;
    }
    rs_decoder_feed(&reader->decoder, bytes, length, &log->text);
}

void rs_reader_close(rs_reader *reader)
{
    if (!reader->log.closed) { rs_decoder_finish(&reader->decoder, &reader->log.text); }
    reader->log.closed = true;
}

static void begin_battle(rs_reader *reader, const rs_value *start, bool implied)
{
    reader->battle++;
    reader->events = reader->units = reader->worked_out = 0;
    reader->passed_over = reader->strays;
    reader->strays = 0;
    reader->ended = false;
    reader->implied = implied;
    reader->foreign = !rs_rules_find(rs_get_text(start, RS_KEY(rules), NULL));
    rs_gaps_free(&reader->gaps);
}

/* An event that the shortcut took went unparsed, and may have been the `end`. */
static void recall_skipped(rs_reader *reader, rs_arena *arena)
{
    if (reader->skipped.length == 0) { return; }
    const rs_span text = {reader->skipped.data, reader->skipped.length};
    reader->ended |=
        rs_span_after(text, "\"end\"").text && rs_event_is(rs_log_parse(&reader->log, text, 1, 1, arena), RS_EVENT_END);
    rs_buffer_truncate(&reader->skipped, 0);
}

/* Counts an event towards its battle, and refuses what cannot be taken. */
static rs_read admit(rs_reader *reader, rs_event_type type, rs_arena *arena, rs_entry *entry)
{
    rs_log_text *log = &reader->log;
    const rs_value *format = type == RS_EVENT_START ? rs_get(entry->event, RS_KEY(format)) : NULL;
    if (format && rs_as_number(format, 0) != RS_REPLAY_FORMAT) {
        return rs_log_fail(log, entry->line, "unknown replay format; this release reads \"format\": %d%s",
                           RS_REPLAY_FORMAT, rs_is(format, RS_KIND_TEXT) ? ", with no quotes" : "");
    }
    if (++reader->events > RS_MAX_EVENTS) {
        return rs_log_excess(log, entry->line, "the battle has", RS_MAX_EVENTS, "events");
    }
    if (type == RS_EVENT_SPAWN && ++reader->units > RS_MAX_UNITS) {
        return rs_log_excess(log, entry->line, "the battle has", RS_MAX_UNITS, "units");
    }
    if (reader->foreign) { entry->event = rs_gaps_fill(&reader->gaps, entry->event, type, arena); }
    reader->worked_out += entry->worked_out;
    reader->ended |= type == RS_EVENT_END;
    return RS_READ_EVENT;
}

/* Places what the importer gave. RS_READ_MORE means that it belongs to no battle. */
static rs_read place(rs_reader *reader, rs_arena *arena, rs_entry *entry)
{
    if (!rs_is(entry->event, RS_KIND_OBJECT)) {
        return rs_log_fail(&reader->log, entry->line, "expected an event, which is an object");
    }
    recall_skipped(reader, arena);
    const rs_event_type type = rs_event_type_of(entry->event);
    const bool typed = type != RS_EVENT_OTHER || rs_get_text(entry->event, RS_KEY(type), NULL);
    if (type == RS_EVENT_OTHER && (reader->battle == 0 || (reader->ended && typed))) {
        if (reader->strays++ == 0) { reader->first_stray = entry->line; }
        reader->typed_stray |= typed;
        if (reader->strays <= RS_MAX_EVENTS) { return RS_READ_MORE; }
        return rs_log_excess(&reader->log, entry->line, "outside any battle there are", RS_MAX_EVENTS,
                             "lines of unknown types");
    }
    if (type == RS_EVENT_START) {
        begin_battle(reader, entry->event, false);
    } else if (reader->battle == 0 || (reader->ended && reader->implied && type == RS_EVENT_SPAWN)) {
        const rs_value start = RS_EVENT(RS_EVENT_START, rs_int(RS_KEY(format), RS_REPLAY_FORMAT));
        rs_queue_add(&reader->waiting, entry->line, entry->worked_out, *entry->event);
        *entry = (rs_entry){rs_copy(arena, &start), entry->line, .implied = true};
        begin_battle(reader, entry->event, true);
        return RS_READ_EVENT;
    }
    return admit(reader, type, arena, entry);
}

/* Decides what it means that the importer has no event to give. */
static rs_read run_dry(rs_reader *reader, rs_read found)
{
    rs_log_text *log = &reader->log;
    if (found == RS_READ_MORE && log->text.length - log->kept > RS_MAX_LINE_BYTES) {
        return rs_log_fail(log, log->lines + 1, "the %s has more than %d MiB, which is the limit",
                           reader->importer->piece, RS_MAX_LINE_BYTES >> 20);
    }
    if (found == RS_READ_MORE || found == RS_READ_BAD || reader->battle > 0) { return found; }
    if (reader->strays) {
        return rs_log_fail(log, reader->first_stray, "no %s has a \"type\"%s; " RS_PRE_ADVICE, reader->importer->piece,
                           reader->typed_stray ? " that Ringside knows, such as \"spawn\" or \"damage\"" : "");
    }
    if (found == RS_READ_CUT) { return found; }
    return rs_log_fail(log, 0, reader->importer == &rs_lines_importer ? "the file is empty" : "it holds no events");
}

/* One step: an event, a final outcome, or RS_READ_MORE, with *again set if there may be no need to wait. */
static rs_read step(rs_reader *reader, rs_arena *arena, rs_entry *entry, bool *again)
{
    *entry = (rs_entry){0};
    const bool full = arena->bytes > RS_MAX_HELD_BYTES || reader->gaps.arena.bytes > RS_MAX_HELD_BYTES;
    const bool waited = reader->waiting.count && rs_queue_next(&reader->waiting, arena, entry);
    const rs_read found = waited ? RS_READ_EVENT : reader->importer->next(reader->state, &reader->log, arena, entry);
    reader->last_line = entry->line;
    *again = found == RS_READ_EVENT;
    if (found != RS_READ_EVENT) { return run_dry(reader, found); }
    if (full) {
        return rs_log_excess(&reader->log, entry->line, "the events up to here take", RS_MAX_HELD_BYTES >> 20,
                             "MiB of memory");
    }
    return entry->event ? place(reader, arena, entry) : RS_READ_MORE;
}

rs_read rs_reader_next(rs_reader *reader, rs_arena *arena, rs_entry *entry, rs_error *err)
{
    rs_read found = reader->outcome;
    for (bool again = true; again && found == RS_READ_MORE;) {
        /* Lines outside a battle may be many, and are no part of what the caller keeps. */
        const bool outside = reader->strays > 0;
        rs_arena scratch = {0};
        found = step(reader, outside ? &scratch : arena, entry, &again);
        if (outside && found == RS_READ_EVENT) { entry->event = rs_copy(arena, entry->event); }
        if (outside) { rs_arena_free(&scratch); }
    }
    if (found != RS_READ_EVENT) {
        reader->outcome = found;
        *entry = (rs_entry){.line = reader->last_line};
    }
    entry->battle = reader->battle;
    entry->worked_out = reader->worked_out + reader->gaps.worked_out;
    entry->passed_over = reader->passed_over + reader->strays;
    if (found == RS_READ_BAD && err) { *err = reader->log.fault; }
    return found;
}
