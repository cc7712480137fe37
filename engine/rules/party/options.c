/* The options (P4), and the pack's own shape of file, which keeps them under `rules` (P1). */
#include <string.h>

#include "base/value.h"
#include "base/words.h"
#include "input/fields.h"
#include "rules/party/setup.h"

#define FACTOR(key, member) key, RS_FIELD_NUMBER, RS_MEMBER(rs_party_tuning, member), 0, RS_PARTY_MAX_FACTOR
#define WHOLE(key, member) key, RS_FIELD_WHOLE, RS_MEMBER(rs_party_tuning, member), 0, RS_PARTY_MAX_WHOLE

static const rs_field option_fields[] = {
    {FACTOR("weakFactor", weak_factor)},
    {FACTOR("resistFactor", resist_factor)},
    {FACTOR("critFactor", crit_factor)},
    {FACTOR("brokenFactor", broken_factor)},
    {FACTOR("defendFactor", defend_factor)},
    {FACTOR("hasteFactor", haste_factor)},
    {FACTOR("spread", spread)},
    {FACTOR("fleeChance", flee_chance)},
    {FACTOR("dropChance", drop_chance)},
    {FACTOR("healAtk", heal_atk)},
    {WHOLE("defendMp", defend_mp)},
    {WHOLE("minDamage", min_damage)},
    {"hasteTurns", RS_FIELD_KNOWN},
    {"wheel", RS_FIELD_KNOWN},
    {"difficulty", RS_FIELD_KNOWN},
    {0},
};

/* Lists a table's entries by name, so that the order of its keys cannot show in a battle. */
static bool sort_table(rs_loader *loader, const rs_value *table, const rs_value *entries[RS_PARTY_MAX_ENTRIES])
{
    if (!rs_expect(loader, table, RS_KIND_OBJECT)) { return false; }
    if (table->count > RS_PARTY_MAX_ENTRIES) {
        rs_load_fail(loader, table, "more than the limit of %d entries", RS_PARTY_MAX_ENTRIES);
        return false;
    }
    for (size_t i = 0; i < table->count; i++) {
        entries[i] = &table->items[i];
        for (size_t j = 0; j < i; j++) {
            if (rs_same_word(entries[i]->key, entries[j]->key)) {
                rs_load_fail(loader, entries[i], "repeats \"%s\" in another letter case", entries[j]->key);
                return false;
            }
        }
    }
    rs_sort_members(table, entries);
    return true;
}

static void read_wheel(rs_loader *loader, const rs_value *table, rs_party_tuning *tuning)
{
    const rs_value *entries[RS_PARTY_MAX_ENTRIES];
    if (!table || !sort_table(loader, table, entries)) { return; }
    rs_party_link *wheel = rs_arena_alloc(&loader->arena, table->count, sizeof *wheel);
    for (size_t i = 0; i < table->count; i++) {
        wheel[i].element = entries[i]->key;
        wheel[i].beats = rs_is(entries[i], RS_KIND_NULL) ? NULL : rs_read_text(loader, entries[i]);
    }
    tuning->wheel = wheel;
    tuning->wheel_count = table->count;
}

static void read_difficulties(rs_loader *loader, const rs_value *table, rs_party_tuning *tuning)
{
    const rs_value *entries[RS_PARTY_MAX_ENTRIES];
    if (!table || !sort_table(loader, table, entries)) { return; }
    rs_party_difficulty *difficulties = rs_arena_alloc(&loader->arena, table->count, sizeof *difficulties);
    for (size_t i = 0; i < table->count; i++) {
        difficulties[i].name = entries[i]->key;
        difficulties[i].scale = rs_read_number(loader, entries[i], 0, RS_PARTY_MAX_FACTOR);
    }
    tuning->difficulties = difficulties;
    tuning->difficulty_count = table->count;
}

bool rs_party_read_options(rs_loader *loader, const rs_value *options, rs_party_tuning *tuning)
{
    if (!options) { return rs_load_ok(loader); }
    if (!rs_read_closed_object(loader, options, option_fields, tuning)) { return false; }
    const rs_value *haste = rs_member(options, "hasteTurns");
    const bool endless = !haste || rs_same_word(rs_as_text(haste, ""), "Infinity");
    tuning->haste_turns = endless ? RS_PARTY_ENDLESS : rs_read_whole(loader, haste, 1, RS_PARTY_MAX_WHOLE);
    read_wheel(loader, rs_member(options, "wheel"), tuning);
    read_difficulties(loader, rs_member(options, "difficulty"), tuning);
    return rs_load_ok(loader);
}

rs_status rs_party_rules_with(const rs_value *options, rs_arena *arena, rs_party_tuning *out, rs_error *err)
{
    /* Under a key of its own, so that messages give a path and a scenario's common keys do not pass for options. */
    const rs_value root = RS_OBJECT(NULL, rs_keyed("options", options));
    rs_loader loader = {.arena = *arena, .name = "party"};
    rs_load_adopt(&loader, &root);
    *out = rs_party_battle_rules;
    const bool ok = rs_party_read_options(&loader, rs_member(&root, "options"), out);
    *arena = loader.arena;
    return ok ? RS_OK : rs_fail(err, loader.status, "%s", loader.error.text);
}

bool rs_party_recognises(const rs_value *source)
{
    const rs_value *first = rs_at(rs_member(source, "fighters"), 0);
    const char *side = rs_as_text(rs_member(first, "side"), "");
    return rs_member(first, "stats") && (rs_same_word(side, "hero") || rs_same_word(side, "foe"));
}

/* The member with that key in any letter case, even if it is null. */
static const rs_value *written(const rs_value *object, const char *key)
{
    RS_EACH (member, object) {
        if (rs_same_word(member->key, key)) { return member; }
    }
    return NULL;
}

/* `options` over `beneath`, key by key. Null means absent, but for `hasteTurns` it means endless. */
static rs_value merge_options(rs_arena *arena, const rs_value *options, const rs_value *beneath)
{
    rs_value *members = rs_arena_alloc(arena, RS_COUNT(option_fields), sizeof *members);
    for (size_t i = 0; option_fields[i].key; i++) {
        const char *key = option_fields[i].key;
        const rs_value *value = rs_member(options, key);
        if (!value && strcmp(key, "hasteTurns") == 0) { value = written(options, key); }
        members[i] = rs_keyed(key, value ? value : rs_member(beneath, key));
    }
    return rs_object("options", members, RS_COUNT(option_fields));
}

const rs_value *rs_party_resolve(rs_loader *loader, const rs_value *source)
{
    const rs_value *rules = rs_member(source, "rules");
    if (!rs_is(rules, RS_KIND_OBJECT)) { return source; }

    /* Both are checked where they were written, so that a message can point there. */
    const rs_value *options = rs_member(source, "options");
    rs_party_tuning unused = rs_party_battle_rules;
    if (!rs_party_read_options(loader, rules, &unused) || !rs_party_read_options(loader, options, &unused)) {
        return source;
    }
    rs_value merged = merge_options(&loader->arena, options, rules);
    if (options) { merged.key = options->key; }
    const rs_value *document = rs_with(&loader->arena, source, rs_text(rules->key, "party"));
    return rs_with(&loader->arena, document, merged);
}
