/* Two things in a scenario go by the order in which keys are written: which of an entry's values is its word (M5), and
 * the order of an older passive's `always` lists (M7). A replay may have its keys sorted, so the document that it holds
 * is rewritten where that order matters. All else stays shared with the source, where messages can find it. */
#include "base/value.h"
#include "base/words.h"
#include "rules/meter/load.h"
#include "rules/meter/vocabulary.h"

static bool is_word(const rs_value *value, const char *const *words)
{
    return rs_find_word(rs_as_text(value, NULL), words) >= 0;
}

/* M5: an entry without the words that lose to its first. */
static rs_value keep_first_word(rs_arena *arena, rs_value entry, const char *const *words)
{
    size_t found = 0;
    RS_EACH (member, &entry) { found += is_word(member, words); }
    if (found < 2) { return entry; }

    rs_value *members = rs_share_items(arena, &entry, 0);
    found = 0;
    for (size_t i = 0; i < entry.count; i++) {
        if (is_word(&members[i], words) && found++ > 0) { members[i].kind = RS_KIND_ABSENT; }
    }
    return rs_object(entry.key, members, entry.count);
}

/* M7: a `passive_status` in which each object's second and later `always` lists follow it, in an object each. */
static rs_value split_always_lists(rs_arena *arena, rs_value parts)
{
    size_t moved = 0;
    RS_EACH (part, &parts) {
        size_t found = 0;
        RS_EACH (member, part) { moved += rs_meter_is_always(member) && found++ > 0; }
    }
    if (moved == 0) { return parts; }

    rs_value *items = rs_arena_alloc(arena, parts.count + moved, sizeof *items);
    size_t count = 0;
    RS_EACH (part, &parts) {
        rs_value *rest = &items[count++];
        *rest = *part;
        if (part->kind != RS_KIND_OBJECT || part->count == 0) { continue; }
        rs_value *members = rs_share_items(arena, part, 0);
        size_t found = 0;
        for (size_t i = 0; i < part->count; i++) {
            if (!rs_meter_is_always(&members[i]) || found++ == 0) { continue; }
            items[count++] = (rs_value){.kind = RS_KIND_OBJECT, .count = 1, .items = &part->items[i]};
            members[i].kind = RS_KIND_ABSENT;
        }
        *rest = rs_object(NULL, members, part->count);
    }
    return rs_list(parts.key, items, count);
}

/* `value` with both rewritings done all through it. `words` are those of the entries that it is, or NULL. */
static rs_value settle(rs_arena *arena, const rs_value *value, const char *const *words)
{
    const int32_t kind = words ? -1 : rs_meter_kind_of(value);
    const char *const *own_words = kind >= 0 ? rs_meter_effect_words((meter_kind)kind) : NULL;
    const rs_value *entries = own_words ? rs_member(value, "data") : NULL;
    if (own_words && !entries) { words = own_words; }
    if (words && value->kind == RS_KIND_OBJECT) { return keep_first_word(arena, *value, words); }

    rs_value settled = *value;
    rs_value *items = NULL;
    for (size_t i = 0; i < value->count; i++) {
        const rs_value *item = &value->items[i];
        if (item->count == 0) { continue; }
        const rs_value changed = settle(arena, item, item == entries ? own_words : words);
        if (changed.items == item->items) { continue; }
        if (!items) { settled.items = items = rs_share_items(arena, value, 0); }
        items[i] = changed;
    }
    const bool older_passive = value->kind == RS_KIND_LIST && value->key && rs_same_word(value->key, "passive_status");
    return older_passive ? split_always_lists(arena, settled) : settled;
}

const rs_value *rs_meter_resolve(rs_loader *loader, const rs_value *source)
{
    const rs_value settled = settle(&loader->arena, source, NULL);
    if (settled.items == source->items) { return source; }

    /* A fault must name its place in the file as written, so look for one there. The warnings will come again. */
    const size_t warning_count = loader->warning_count;
    rs_meter_load(loader, source);
    while (loader->warning_count > warning_count) { loader->warnings[--loader->warning_count] = NULL; }

    return rs_boxed(&loader->arena, settled);
}
