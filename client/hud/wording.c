#include "hud/wording.h"

#include <string.h>

enum { LONGEST = sizeof(rs_phrase) - sizeof "…" - 1 };

static bool is_full(const rs_buffer *out)
{
    return out->length > LONGEST;
}

static void put_text(rs_buffer *out, const char *text)
{
    rs_buffer_add(out, text, strnlen(text, LONGEST + 1));
}

static void put_value(rs_buffer *out, const rs_value *value);

static void put_member(rs_buffer *out, const rs_value *member, bool first)
{
    rs_buffer_put(out, first ? "" : ", ");
    if (member->key) {
        put_text(out, member->key);
        rs_buffer_put(out, ": ");
    }
    put_value(out, member);
}

static void put_value(rs_buffer *out, const rs_value *value)
{
    if (value->kind == RS_KIND_TEXT) {
        put_text(out, *value->text ? value->text : "\"\"");
    } else if (value->kind == RS_KIND_LIST || value->kind == RS_KIND_OBJECT) {
        rs_buffer_put(out, value->kind == RS_KIND_LIST ? "[" : "{");
        for (size_t i = 0; i < value->count && !is_full(out); i++) { put_member(out, &value->items[i], i == 0); }
        rs_buffer_put(out, value->kind == RS_KIND_LIST ? "]" : "}");
    } else {
        rs_write_json(out, value);
    }
}

/* Turns the text into a phrase, cut between characters if need be, and empties it. */
static rs_phrase take_phrase(rs_buffer *text)
{
    if (is_full(text)) {
        size_t end = LONGEST;
        while (end > 0 && ((unsigned char)text->data[end] & 0xc0) == 0x80) { end--; }
        rs_buffer_truncate(text, end);
        rs_buffer_put(text, "…");
    }
    const rs_phrase phrase = rs_words("%s", rs_buffer_text(text));
    rs_buffer_free(text);
    return phrase;
}

rs_phrase rs_value_words(const rs_value *value)
{
    if (!value) { return rs_words("–"); }
    rs_buffer text = {0};
    put_value(&text, value);
    return take_phrase(&text);
}

rs_phrase rs_field_words(const rs_value *event)
{
    rs_buffer text = {0};
    for (size_t i = 0; i < rs_size(event) && !is_full(&text); i++) {
        const rs_value *member = rs_at(event, i);
        if (member->key && strcmp(member->key, "type") != 0 && strcmp(member->key, "steps") != 0) {
            put_member(&text, member, text.length == 0);
        }
    }
    return take_phrase(&text);
}

/* A line needs the board just after its event, so a cursor of our own folds from the nearest checkpoint. */
void rs_tell_cues(const rs_cue_track *track, size_t first, size_t count, rs_telling *out)
{
    rs_cursor cursor = {0};
    for (size_t i = 0; i < count; i++) {
        const rs_moment moment = rs_cursor_seek(&cursor, track, rs_cue_track_cue_end(track, first + i));
        rs_buffer line = {0};
        out[i].minor = !rs_narrate(moment.board, track->cues[first + i].event, &line);
        out[i].words = take_phrase(&line);
    }
    rs_board_free(&cursor.board);
}
