/* Every frame asks for every unit's figure, so the entries are kept in order and searched by halves. */
#include "theme/entry.h"

#include "base/words.h"

#include <string.h>

/* Far more than two themes and a battle's own looks and effects. */
enum { MAX_ENTRIES = 16 * RS_THEME_MAX_KEYS };

static int compare(const rs_theme_entry *entry, rs_role role, rs_theme_layer layer, const char *key)
{
    if (entry->role != role) { return entry->role < role ? -1 : 1; }
    if (entry->layer != layer) { return entry->layer < layer ? -1 : 1; }
    const char *own = entry->key;
    for (; *own && rs_lower(*own) == rs_lower(*key); key++) { own++; }
    return rs_lower(*own) - rs_lower(*key);
}

/* The first place in `sorted` whose entry does not come before such a one. */
static size_t place_for(const rs_theme *theme, rs_role role, rs_theme_layer layer, const char *key)
{
    size_t low = 0, high = theme->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (compare(theme->sorted[middle], role, layer, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

rs_theme_entry *rs_theme_look_up(const rs_theme *theme, rs_role role, rs_theme_layer layer, const char *key)
{
    rs_theme_entry *alike = NULL;
    for (size_t i = key ? place_for(theme, role, layer, key) : theme->count; i < theme->count; i++) {
        rs_theme_entry *entry = theme->sorted[i];
        if (compare(entry, role, layer, key) != 0) { break; }
        if (strcmp(entry->key, key) == 0) { return entry; }
        if (layer != RS_LAYER_MENTIONED) { alike = entry; } /* two files' names may differ in case alone */
    }
    return alike;
}

rs_theme_entry *rs_theme_enter(rs_theme *theme, rs_theme_entry entry)
{
    rs_theme_entry *kept = rs_theme_look_up(theme, entry.role, entry.layer, entry.key);
    if (kept && strcmp(kept->key, entry.key) == 0) { return kept; }
    if (theme->count == MAX_ENTRIES) {
        rs_load_warn(&theme->loader, NULL, "over %d pieces of art are named; stock art stands in for the rest",
                     MAX_ENTRIES);
        return NULL;
    }
    kept = rs_arena_alloc(&theme->loader.arena, 1, sizeof *kept);
    *kept = entry;
    kept->number = theme->count;
    const size_t place = place_for(theme, entry.role, entry.layer, entry.key), size = sizeof(rs_theme_entry *);
    theme->entries = rs_grow(theme->entries, &theme->capacity, theme->count + 1, size);
    theme->sorted = rs_grow(theme->sorted, &theme->sorted_capacity, theme->count + 1, size);
    memmove(&theme->sorted[place + 1], &theme->sorted[place], (theme->count - place) * size);
    theme->entries[theme->count++] = theme->sorted[place] = kept;
    return kept;
}
