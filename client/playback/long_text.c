#include "playback/long_text.h"

#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"

static const char *shortened(rs_arena *arena, const char *text)
{
    enum { ROOM_FOR_ENDING = 16 };
    if (!text || strnlen(text, RS_LONGEST_SHOWN_TEXT + 1) <= RS_LONGEST_SHOWN_TEXT) { return text; }
    rs_buffer start = {0};
    rs_buffer_add(&start, text, RS_LONGEST_SHOWN_TEXT);
    rs_utf8_shorten(&start, RS_LONGEST_SHOWN_TEXT - ROOM_FOR_ENDING);
    text = rs_arena_format(arena, "%s%08" PRIx32, start.data, rs_hash_text(text, SIZE_MAX));
    rs_buffer_free(&start);
    return text;
}

/* Returns whether it changed `value`, whose items it copies before it changes one. */
static bool shorten(rs_arena *arena, rs_value *value)
{
    const rs_value before = *value;
    value->key = shortened(arena, value->key);
    if (value->kind == RS_KIND_TEXT) {
        value->text = shortened(arena, value->text);
        return value->key != before.key || value->text != before.text;
    }
    rs_value *items = NULL;
    for (size_t i = 0; i < before.count; i++) {
        rs_value item = before.items[i];
        if (!shorten(arena, &item)) { continue; }
        if (!items) {
            items = memcpy(rs_arena_alloc(arena, before.count, sizeof item), before.items, before.count * sizeof item);
            value->items = items;
        }
        items[i] = item;
    }
    return value->key != before.key || items;
}

const rs_value *rs_shorten_texts(rs_arena *arena, const rs_value *value)
{
    rs_value likeness = *value;
    return shorten(arena, &likeness) ? memcpy(rs_arena_alloc(arena, 1, sizeof likeness), &likeness, sizeof likeness)
                                     : value;
}
