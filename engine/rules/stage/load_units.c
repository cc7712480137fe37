/* Loading heroes, their equipment and monsters (S33), with all that can be worked out before the battle. */
#include <stdlib.h>

#include "core/whole.h"
#include "rules/stage/load.h"
#include "rules/stage/stats.h"

#define MAX_NUMBER ((double)RS_STAGE_MAX_NUMBER)

/* The rows for six stats in `array`. Where HP and SPD are `vital`, they are required and at least 1. */
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be bracketed
#define STAT_FIELDS(type, array, max, vital)                                                        \
    {"hp", RS_FIELD_WHOLE, RS_MEMBER(type, array[RS_STAGE_HP]), vital, max, .required = (vital)},   \
    {"atk", RS_FIELD_WHOLE, RS_MEMBER(type, array[RS_STAGE_ATK]), 0, max},                          \
    {"def", RS_FIELD_WHOLE, RS_MEMBER(type, array[RS_STAGE_DEF]), 0, max},                          \
    {"cri", RS_FIELD_WHOLE, RS_MEMBER(type, array[RS_STAGE_CRI]), 0, max},                          \
    {"hit", RS_FIELD_WHOLE, RS_MEMBER(type, array[RS_STAGE_HIT]), 0, max},                          \
    {"spd", RS_FIELD_WHOLE, RS_MEMBER(type, array[RS_STAGE_SPD]), vital, max, .required = (vital)}
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

typedef struct {
    rs_stage_fighter fighter;
    const rs_value *equipment, *skills, *boost;
    int32_t count;
} unit_input;

static const rs_field unit_fields[] = {
    {"name", RS_FIELD_TEXT, RS_MEMBER(unit_input, fighter.name)},
    {"look", RS_FIELD_TEXT, RS_MEMBER(unit_input, fighter.look)},
    {"level", RS_FIELD_WHOLE, RS_MEMBER(unit_input, fighter.level), 1, RS_STAGE_MAX_LEVEL},
    {0}};

static const rs_field stat_fields[] = {STAT_FIELDS(unit_input, fighter.base, MAX_NUMBER, true), {0}};
static const rs_field boost_fields[] = {STAT_FIELDS(unit_input, fighter.boost, RS_STAGE_MAX_BOOST, false), {0}};

static const rs_field hero_fields[] = {
    {"equipment", RS_FIELD_LIST, RS_MEMBER(unit_input, equipment), 0, RS_STAGE_MAX_ITEMS}, {0}};

static const rs_field monster_fields[] = {
    {"count", RS_FIELD_WHOLE, RS_MEMBER(unit_input, count), 1, RS_STAGE_MAX_MONSTERS},
    {"element", RS_FIELD_WORD, RS_MEMBER(unit_input, fighter.element), .words = rs_stage_element_words},
    {"skills", RS_FIELD_LIST, RS_MEMBER(unit_input, skills), 0, RS_STAGE_MAX_SKILLS},
    {"boost", RS_FIELD_OBJECT, RS_MEMBER(unit_input, boost)},
    {"character", RS_FIELD_WHOLE, RS_MEMBER(unit_input, fighter.character), 0, (double)RS_STAGE_MAX_ID},
    {0}};

typedef struct {
    rs_stage_item item;
    rs_stage_entry entry;
    int64_t stats[RS_STAGE_STATS];
    const rs_value *skill;
} item_input;

static const rs_field item_fields[] = {
    {"slot", RS_FIELD_WORD, RS_MEMBER(item_input, item.slot), .words = rs_stage_slot_words, .required = true},
    {"name", RS_FIELD_TEXT, RS_MEMBER(item_input, item.name)},
    {"element", RS_FIELD_WORD, RS_MEMBER(item_input, item.element), .words = rs_stage_element_words},
    STAT_FIELDS(item_input, stats, MAX_NUMBER, false),
    {"skill", RS_FIELD_ANY, RS_MEMBER(item_input, skill)},
    {"chance", RS_FIELD_WHOLE, RS_MEMBER(item_input, entry.chance), 0, 100},
    {"power", RS_FIELD_WHOLE, RS_MEMBER(item_input, entry.power), 0, MAX_NUMBER},
    {0}};

/* S17. */
static const rs_stage_combo monster_combo = {1, 1, {0}};
static const rs_stage_combo hero_combos[] = {
    {250, 5, {0, 10, 20, 30, 55}}, {100, 4, {0, 10, 20, 45}}, {11, 3, {0, 10, 35}}, {1, 2, {0, 25}}};

/* The order of the weighted pick (S14). */
static int by_chance(const void *left, const void *right)
{
    const rs_stage_entry *a = left, *b = right;
    if (a->chance != b->chance) { return rs_compare(a->chance, b->chance); }
    return a->skill != b->skill ? rs_compare(a->skill->id, b->skill->id) : rs_compare(a->place, b->place);
}

/* The order of preference in the Arena (S28). */
static int by_power(const void *left, const void *right)
{
    const rs_stage_entry *a = left, *b = right;
    return a->power != b->power ? rs_compare(a->power, b->power) : rs_compare(a->place, b->place);
}

/* Gives the fighter `listed`, numbered, and a sorted copy of those with a skill. */
static void set_entries(rs_loader *loader, const rs_stage_setup *setup, rs_stage_fighter *fighter,
                        rs_stage_entry *listed)
{
    rs_stage_entry *entries = rs_arena_alloc(&loader->arena, (size_t)fighter->place_count, sizeof *entries);
    for (int32_t place = 0; place < fighter->place_count; place++) {
        rs_stage_entry *entry = &listed[place];
        entry->place = place;
        while (listed[entry->timer].skill != entry->skill) { entry->timer++; }
        if (entry->skill) { entries[fighter->entry_count++] = *entry; }
    }
    if (fighter->entry_count > 1) {
        qsort(entries, (size_t)fighter->entry_count, sizeof *entries, setup->arena ? by_power : by_chance);
    }
    fighter->listed = listed;
    fighter->entries = entries;
}

static void set_stats(rs_stage_fighter *fighter)
{
    for (rs_stage_stat stat = 0; stat < RS_STAGE_STATS; stat++) {
        fighter->stats[stat] = rs_stage_stat_with(fighter, stat, NULL, 0);
    }
}

static bool read_unit(rs_loader *loader, const rs_value *object, const rs_field *own_fields, unit_input *input)
{
    *input = (unit_input){.fighter = {.level = 1, .character = -1}, .count = 1};
    const rs_field *const tables[] = {unit_fields, stat_fields, own_fields, NULL};
    if (!rs_expect(loader, object, RS_KIND_OBJECT)) { return false; }
    rs_check_keys(loader, object, tables, RS_UNKNOWN_WARNS);
    for (const rs_field *const *table = tables; *table; table++) { rs_read_fields(loader, object, *table, input); }
    return rs_load_ok(loader);
}

int32_t rs_stage_read_level(rs_loader *loader, const rs_value *hero)
{
    unit_input input = {.fighter.level = 1};
    rs_read_fields(loader, hero, unit_fields, &input);
    rs_read_fields(loader, hero, hero_fields, &input);
    for (rs_stage_stat stat = 0; stat < RS_STAGE_STATS; stat++) {
        const rs_value *given = rs_member(hero, rs_stage_stat_words[stat]);
        if (given) { rs_read_whole(loader, given, rs_stage_least(stat), RS_STAGE_MAX_NUMBER); }
    }
    return input.fighter.level;
}

static void check_slot(rs_loader *loader, const rs_value *object, const rs_stage_fighter *hero, rs_stage_slot slot)
{
    const bool ring = slot == RS_STAGE_RING;
    int32_t room = ring ? 2 : 1;
    for (int32_t place = 0; place < hero->place_count; place++) { room -= hero->items[place].slot == slot; }
    if (room < 1) {
        rs_load_fail(loader, rs_member(object, "slot"), "a hero wears at most %s %s%s", ring ? "two" : "one",
                     rs_stage_slot_words[slot], ring ? "s" : "");
    }
}

static void equip(rs_loader *loader, const rs_stage_setup *setup, const rs_value *equipment, rs_stage_fighter *hero)
{
    rs_stage_item *items = rs_arena_alloc(&loader->arena, rs_size(equipment), sizeof *items);
    rs_stage_entry *listed = rs_arena_alloc(&loader->arena, rs_size(equipment), sizeof *listed);
    hero->items = items;
    RS_EACH (object, equipment) {
        item_input input = {0};
        if (!rs_read_object(loader, object, item_fields, &input)) { return; }
        const rs_stage_slot slot = input.item.slot;
        check_slot(loader, object, hero, slot);
        if (input.skill) {
            input.entry.skill = rs_stage_find_skill(loader, setup, input.skill);
        } else if (input.entry.chance || input.entry.power) {
            rs_load_warn(loader, object, "\"chance\" and \"power\" do nothing on an item with no \"skill\"");
        }
        for (size_t stat = 0; stat < RS_STAGE_STATS; stat++) { hero->base[stat] += input.stats[stat]; }
        if (slot == RS_STAGE_ARMOR) { hero->element = input.item.element; }
        if (slot == RS_STAGE_WEAPON && setup->arena) { hero->normal_element = input.item.element; }
        items[hero->place_count] = input.item;
        listed[hero->place_count++] = input.entry;
    }
    set_entries(loader, setup, hero, listed);
}

void rs_stage_load_hero(rs_loader *loader, const rs_stage_setup *setup, const rs_value *object, const char *id,
                        rs_stage_fighter *hero)
{
    unit_input input;
    if (!read_unit(loader, object, hero_fields, &input)) { return; }
    *hero = input.fighter;
    hero->id = id;
    if (!hero->name) { hero->name = id; }
    hero->doubled = setup->arena;
    hero->combo = hero_combos;
    while (hero->level < hero->combo->from_level) { hero->combo++; }
    equip(loader, setup, input.equipment, hero);
    set_stats(hero);
}

/* S13. The monster has its stats. */
static void teach(rs_loader *loader, const rs_stage_setup *setup, const rs_value *skills, rs_stage_fighter *monster)
{
    rs_stage_entry *listed = rs_arena_alloc(&loader->arena, rs_size(skills), sizeof *listed);
    RS_EACH (id, skills) {
        const rs_stage_skill *skill = rs_stage_find_skill(loader, setup, id);
        if (!skill) { return; }
        for (int32_t place = 0; place < monster->place_count; place++) {
            if (listed[place].skill == skill) { rs_load_fail(loader, id, "skill %s is listed twice", skill->label); }
        }
        listed[monster->place_count++] =
            (rs_stage_entry){.skill = skill, .chance = 100, .power = monster->stats[RS_STAGE_ATK] * 3 / 10};
    }
    set_entries(loader, setup, monster, listed);
}

void rs_stage_load_monster(rs_loader *loader, const rs_stage_setup *setup, const rs_value *object, int32_t number,
                           rs_stage_wave *wave)
{
    unit_input input;
    if (!read_unit(loader, object, monster_fields, &input)) { return; }
    if (!rs_read_object(loader, input.boost, boost_fields, &input)) { return; }
    if (wave->count + input.count > RS_STAGE_MAX_MONSTERS) {
        rs_load_fail(loader, object, "a wave holds at most %d monsters, copies counted", RS_STAGE_MAX_MONSTERS);
        return;
    }
    input.fighter.combo = &monster_combo;
    set_stats(&input.fighter);
    teach(loader, setup, input.skills, &input.fighter);
    for (int32_t i = 0; i < input.count; i++) {
        rs_stage_fighter *copy = &wave->fighters[wave->count++];
        *copy = input.fighter;
        copy->id = rs_arena_format(&loader->arena, "w%dm%d", number, wave->count);
        if (!copy->name) { copy->name = copy->id; }
    }
}
