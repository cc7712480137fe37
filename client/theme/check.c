/* What only `check` looks for: art that this battle does not need, and keys that just miss what they were meant for. */
#include "theme/entry.h"

#include "base/words.h"
#include "ringside/keys.h"

#include <string.h>

enum { LONGEST_WORD = 64, MOST_ENTRIES = 4 * RS_THEME_MAX_KEYS };

static bool is_heard(const rs_theme *theme, const char *word)
{
    return rs_theme_look_up(theme, RS_ROLE_FIGURE, RS_LAYER_HEARD, word) != NULL;
}

static void hear_word(rs_theme *theme, const char *word)
{
    if (!word || strlen(word) > LONGEST_WORD || theme->count >= MOST_ENTRIES || is_heard(theme, word)) { return; }
    const char *key = rs_arena_copy(&theme->loader.arena, word);
    rs_theme_enter(theme, (rs_theme_entry){RS_ROLE_FIGURE, RS_LAYER_HEARD, key, .state = RS_ENTRY_UNUSABLE});
}

void rs_theme_hear(rs_theme *theme, const rs_value *value)
{
    hear_word(theme, rs_as_text(value, NULL));
    RS_EACH (item, value) {
        if (item->key && rs_same_word(item->key, RS_KEY(theme))) { continue; }
        if (item->kind == RS_KIND_OBJECT) { hear_word(theme, item->key); } /* a pool's ids are its keys */
        rs_theme_hear(theme, item);
    }
}

/* A theme may serve many battles, so a key that matches nothing is a fault only beside a near miss that has no art. */
static void check_key(rs_theme *theme, const rs_theme_entry *entry)
{
    if (entry->layer >= RS_LAYER_MENTIONED || !*entry->key || is_heard(theme, entry->key)) { return; }
    if (entry->key[strspn(entry->key, "0123456789")] == '\0') { return; } /* ids that are numbers are all much alike */
    rs_guess guess = {.typed = entry->key};
    for (size_t i = 0; i < theme->count; i++) {
        const rs_theme_entry *heard = theme->entries[i];
        if (heard->layer == RS_LAYER_HEARD && !rs_theme_look_up(theme, entry->role, entry->layer, heard->key)) {
            rs_guess_try(&guess, heard->key);
        }
    }
    if (guess.best) {
        rs_load_warn(&theme->loader, entry->named, "nothing in the battle is called \"%s\"%s", entry->key, guess.hint);
    }
}

void rs_theme_check(rs_theme *theme)
{
    for (size_t i = 0; i < theme->count; i++) {
        rs_theme_entry *entry = theme->entries[i];
        check_key(theme, entry);
        if (entry->state != RS_ENTRY_FOUND) { continue; }
        rs_theme_load(theme, entry);
        rs_theme_unload(theme, entry);
    }
}
