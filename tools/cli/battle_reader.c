#include "battle_reader.h"

#include <stdlib.h>

#include "ringside/file.h"
#include "ringside/limits.h"

static void enqueue(rs_battle_reader *reader, rs_entry entry)
{
    reader->queue = rs_grow(reader->queue, &reader->capacity, reader->count + 1, sizeof entry);
    reader->queue[reader->count++] = entry;
}

static void hear_played(void *user, const rs_value *event)
{
    rs_battle_reader *reader = user;
    if (reader->status != RS_OK) { return; }
    if (reader->played == RS_MAX_EVENTS || reader->arena.bytes > RS_MAX_HELD_BYTES) {
        reader->status =
            rs_fail(&reader->error, RS_BAD_INPUT, "%s: the battle is too long to compare: over %d events or %d MiB",
                    rs_file_name(reader->path), RS_MAX_EVENTS, RS_MAX_HELD_BYTES >> 20);
        return;
    }
    enqueue(reader, (rs_entry){rs_copy(&reader->arena, event), ++reader->played, 1});
}

static void play_on(rs_battle_reader *reader)
{
    const rs_battle_state state = rs_battle_step(reader->battle);
    if (state == RS_BATTLE_FAILED) { reader->status = rs_battle_fault(reader->battle, &reader->error); }
    reader->exhausted = state != RS_BATTLE_READY;
}

static void begin_scenario(rs_battle_reader *reader)
{
    const rs_buffer *bytes = rs_feed_bytes(reader->feed);
    reader->status =
        rs_scenario_parse(rs_buffer_text(bytes), bytes->length, reader->path, &reader->scenario, &reader->error);
    if (reader->status != RS_OK) { return; }
    const rs_battle_options options = {.scenario = reader->scenario, .on_event = hear_played, .user = reader};
    reader->battle = rs_battle_new(&options, reader->seed ? *reader->seed : rs_scenario_seed(reader->scenario));
}

static void read_on(rs_battle_reader *reader)
{
    rs_entry entry;
    const rs_read found = rs_feed_next(reader->feed, true, &reader->arena, &entry, &reader->error);
    if (found == RS_READ_EVENT) {
        enqueue(reader, entry);
    } else if (found == RS_READ_SCENARIO) {
        begin_scenario(reader);
    } else {
        reader->status = found == RS_READ_BAD ? RS_BAD_INPUT : RS_OK;
        reader->cut = found == RS_READ_CUT;
        reader->exhausted = true;
    }
}

/* The event that many on, whichever battle it is of. */
static const rs_entry *look(rs_battle_reader *reader, size_t ahead)
{
    if (reader->at == reader->count) {
        reader->at = reader->count = 0;
        rs_arena_clear(&reader->arena);
    }
    while (reader->at + ahead >= reader->count && !reader->exhausted && reader->status == RS_OK) {
        reader->battle ? play_on(reader) : read_on(reader);
    }
    return reader->at + ahead < reader->count ? &reader->queue[reader->at + ahead] : NULL;
}

rs_status rs_battle_reader_open(rs_battle_reader *reader)
{
    reader->status =
        rs_feed_open_with(reader->path, &(rs_feed_options){.pre = reader->pre}, &reader->feed, &reader->error);
    if (!look(reader, 0) && reader->status == RS_OK) {
        reader->status =
            rs_fail(&reader->error, RS_BAD_INPUT, "%s: cut short before its first event", rs_file_name(reader->path));
    }
    reader->is_log = !reader->feed || reader->pre || rs_feed_is_log(reader->feed);
    return reader->status;
}

const rs_entry *rs_battle_reader_peek(rs_battle_reader *reader, size_t ahead)
{
    const rs_entry *entry = look(reader, ahead);
    return entry && entry->battle == reader->number ? entry : NULL;
}

static const rs_value *peek(void *user, size_t ahead)
{
    const rs_entry *entry = rs_battle_reader_peek(user, ahead);
    return entry ? entry->event : NULL;
}

static void pass(void *user)
{
    rs_battle_reader *reader = user;
    const rs_entry *entry = &reader->queue[reader->at++];
    reader->passed++;
    reader->next_line = entry->line + 1;
    if (rs_event_is(entry->event, RS_EVENT_END)) {
        reader->ended = true;
        reader->winner = rs_get_int(entry->event, RS_KEY(winner), RS_NOBODY);
    }
    if (reader->on_event && !reader->battle) { reader->on_event(reader->user, entry); }
}

rs_event_source rs_battle_reader_source(rs_battle_reader *reader)
{
    return (rs_event_source){peek, pass, reader};
}

bool rs_battle_reader_next(rs_battle_reader *reader)
{
    while (peek(reader, 0)) { pass(reader); }
    const rs_entry *first = look(reader, 0);
    if (!first) { return false; }
    reader->number = first->battle;
    reader->passed = 0;
    reader->ended = false;
    return true;
}

void rs_battle_reader_close(rs_battle_reader *reader)
{
    rs_battle_free(reader->battle);
    rs_scenario_free(reader->scenario);
    rs_feed_close(reader->feed);
    rs_arena_free(&reader->arena);
    free(reader->queue);
}
