/* The pool's maps from id to entry, and the small objects from word to number that its entries are made of. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/value.h"
#include "base/words.h"
#include "rules/cards/load.h"

enum { MAX_ID_LENGTH = 32 };

static bool is_id(const char *text)
{
    const size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length >= 1 && length <= MAX_ID_LENGTH && text[length] == '\0';
}

static int compare_id(const void *id, const void *entry)
{
    return strcmp(id, (*(const rs_value *const *)entry)->key);
}

cards_catalog rs_cards_catalog(rs_loader *loader, const rs_value *map, const char *noun)
{
    cards_catalog catalog = {.noun = noun};
    if (!map || !rs_expect(loader, map, RS_KIND_OBJECT)) { return catalog; }
    catalog.entries = rs_arena_alloc(&loader->arena, rs_size(map), sizeof(const rs_value *));
    RS_EACH (entry, map) {
        if (!is_id(entry->key)) {
            rs_load_fail(loader, entry, "an id is 1 to %d lowercase letters, digits and underscores", MAX_ID_LENGTH);
        }
    }
    catalog.count = rs_size(map);
    rs_sort_members(map, catalog.entries);
    return catalog;
}

int32_t rs_cards_look_up(rs_loader *loader, const cards_catalog *catalog, const rs_value *id)
{
    rs_guess guess = {.typed = rs_read_id(loader, id)};
    if (!rs_load_ok(loader)) { return -1; }
    if (catalog->count) {
        const rs_value **found =
            bsearch(guess.typed, catalog->entries, catalog->count, sizeof(const rs_value *), compare_id);
        if (found) { return (int32_t)(found - catalog->entries); }
    }
    for (size_t i = 0; i < catalog->count; i++) { rs_guess_try(&guess, catalog->entries[i]->key); }
    rs_load_fail(loader, id, "the pool has no %s \"%.64s\"%s", catalog->noun, guess.typed, guess.hint);
    return -1;
}

void rs_cards_read_numbers(rs_loader *loader, const rs_value *object, const char *const *words, size_t count,
                           int32_t min, int32_t max, int32_t *out)
{
    rs_field fields[CARDS_STATS + 1] = {{0}};
    assert(count < RS_COUNT(fields));
    for (size_t i = 0; i < count; i++) {
        fields[i] = (rs_field){words[i], RS_FIELD_WHOLE, i * sizeof *out, sizeof *out, min, max};
    }
    rs_read_closed_object(loader, object, fields, out);
}
