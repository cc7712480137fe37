/* Checks a scenario and compiles it (P1 to P5): fighters, items, strategies and the encounter. */
#include <string.h>

#include "base/words.h"
#include "input/fields.h"
#include "rules/party/numbers.h"
#include "rules/party/setup.h"

enum { DEFAULT_ROUNDS = 100, DEFAULT_STEPS = 100 };

/* What the readers of one scenario share. */
typedef struct {
    rs_loader *loader;
    rs_party_setup *setup;
    const char *difficulty;
} reading;

/* The scenario's own keys, as written. */
typedef struct {
    const rs_value *fighters, *options, *items, *script, *strategy, *encounter;
    const char *difficulty;
    int32_t max_rounds;
    bool can_flee;
} scenario_keys;

/* A fighter, with what must be read further. */
typedef struct {
    rs_party_fighter fighter;
    const rs_value *stats, *skills;
    int64_t breaks;
} fighter_keys;

typedef struct {
    double rate;
    int32_t steps;
    const rs_value *groups;
} encounter_keys;

typedef struct {
    int64_t weight;
    const rs_value *foes;
} group_keys;

const char *const rs_party_item_words[] = {"heal", "mp", "revive", "cure", "rest", "harm", NULL};
static const char *const side_words[] = {"hero", "foe", NULL};
static const char *const strategy_words[] = {"random", "smart", NULL};

#define WHOLE(key, type, member) key, RS_FIELD_WHOLE, RS_MEMBER(type, member), 0, RS_PARTY_MAX_WHOLE

static const rs_field scenario_fields[] = {
    {"fighters", RS_FIELD_LIST, RS_MEMBER(scenario_keys, fighters), 0, RS_PARTY_MAX_FIGHTERS, .required = true},
    {"options", RS_FIELD_OBJECT, RS_MEMBER(scenario_keys, options)},
    {"canFlee", RS_FIELD_FLAG, RS_MEMBER(scenario_keys, can_flee)},
    {"difficulty", RS_FIELD_TEXT, RS_MEMBER(scenario_keys, difficulty)},
    {"items", RS_FIELD_LIST, RS_MEMBER(scenario_keys, items), 0, RS_PARTY_MAX_ITEMS},
    {"script", RS_FIELD_LIST, RS_MEMBER(scenario_keys, script)},
    {"strategy", RS_FIELD_ANY, RS_MEMBER(scenario_keys, strategy)},
    {"maxRounds", RS_FIELD_WHOLE, RS_MEMBER(scenario_keys, max_rounds), 1, RS_PARTY_MAX_WHOLE},
    {"encounter", RS_FIELD_OBJECT, RS_MEMBER(scenario_keys, encounter)},
    {0},
};

static const rs_field fighter_fields[] = {
    {"id", RS_FIELD_TEXT, RS_MEMBER(fighter_keys, fighter.id), .required = true},
    {"name", RS_FIELD_TEXT, RS_MEMBER(fighter_keys, fighter.name)},
    {"side", RS_FIELD_WORD, RS_MEMBER(fighter_keys, fighter.side), .words = side_words},
    {"stats", RS_FIELD_OBJECT, RS_MEMBER(fighter_keys, stats), .required = true},
    {WHOLE("hp", fighter_keys, fighter.hp)},
    {WHOLE("mp", fighter_keys, fighter.mp)},
    {WHOLE("breaks", fighter_keys, breaks)},
    {"element", RS_FIELD_KNOWN},
    {"data", RS_FIELD_ANY, RS_MEMBER(fighter_keys, fighter.data)},
    {"skills", RS_FIELD_LIST, RS_MEMBER(fighter_keys, skills), 0, RS_PARTY_MAX_SKILLS},
    {"boss", RS_FIELD_FLAG, RS_MEMBER(fighter_keys, fighter.boss)},
    {"dropItemId", RS_FIELD_TEXT, RS_MEMBER(fighter_keys, fighter.drop_item_id)},
    {"look", RS_FIELD_TEXT, RS_MEMBER(fighter_keys, fighter.look)},
    {0},
};

static const rs_field stat_fields[] = {
    {"hp", RS_FIELD_WHOLE, RS_MEMBER(rs_party_stats, hp), 1, RS_PARTY_MAX_WHOLE, .required = true},
    {WHOLE("mp", rs_party_stats, mp)},
    {WHOLE("atk", rs_party_stats, atk)},
    {WHOLE("def", rs_party_stats, def)},
    {WHOLE("spd", rs_party_stats, spd)},
    {WHOLE("lck", rs_party_stats, lck)},
    {0},
};

static const rs_field item_fields[] = {
    {"id", RS_FIELD_TEXT, RS_MEMBER(rs_party_item, id), .required = true},
    {"name", RS_FIELD_TEXT, RS_MEMBER(rs_party_item, name)},
    {"effect", RS_FIELD_WORD, RS_MEMBER(rs_party_item, effect), .required = true, .words = rs_party_item_words},
    {WHOLE("power", rs_party_item, power)},
    {WHOLE("count", rs_party_item, count)},
    {"side", RS_FIELD_WORD, RS_MEMBER(rs_party_item, side), .words = side_words},
    {0},
};

static const rs_field strategy_fields[] = {
    {"hero", RS_FIELD_WORD, RS_MEMBER(rs_party_setup, strategies[RS_PARTY_HEROES]), .words = strategy_words},
    {"foe", RS_FIELD_WORD, RS_MEMBER(rs_party_setup, strategies[RS_PARTY_FOES]), .words = strategy_words},
    {0},
};

static const rs_field encounter_fields[] = {
    {"rate", RS_FIELD_NUMBER, RS_MEMBER(encounter_keys, rate), 0, RS_PARTY_MAX_FACTOR, .required = true},
    {WHOLE("steps", encounter_keys, steps)},
    {"groups", RS_FIELD_LIST, RS_MEMBER(encounter_keys, groups), 1, RS_PARTY_MAX_GROUPS, .required = true},
    {0},
};

static const rs_field group_fields[] = {
    {WHOLE("weight", group_keys, weight)},
    {"foes", RS_FIELD_LIST, RS_MEMBER(group_keys, foes), 0, RS_PARTY_MAX_FIGHTERS, .required = true},
    {0},
};

/* Fails if the id of `object` is the same as an earlier one's. */
static void check_distinct(rs_loader *loader, const rs_value *object, const char *id, const char *earlier)
{
    if (strcmp(id, earlier) == 0) { rs_load_fail(loader, rs_member(object, "id"), "the id \"%s\" is repeated", id); }
}

static void read_skills(const reading *in, const rs_value *list, rs_party_fighter *fighter)
{
    rs_party_known_skill *skills = rs_arena_alloc(&in->loader->arena, rs_size(list), sizeof *skills);
    for (size_t i = 0; i < rs_size(list) && rs_load_ok(in->loader); i++) {
        skills[i].skill = rs_party_read_skill(in->loader, &in->setup->tuning, rs_at(list, i));
        skills[i].built_in = rs_party_built_in(skills[i].skill.effect);
        for (size_t j = 0; j < i; j++) {
            check_distinct(in->loader, rs_at(list, i), skills[i].skill.id, skills[j].skill.id);
        }
    }
    fighter->own.skills = skills;
    fighter->own.skill_count = (int32_t)rs_size(list);
}

/* `side` is the one that its list implies, or RS_NOBODY. */
static bool read_fighter(const reading *in, const rs_value *object, int side, rs_party_fighter *out)
{
    rs_loader *loader = in->loader;
    fighter_keys keys = {.fighter = {.side = side, .hp = INT64_MAX, .mp = INT64_MAX}};
    if (!rs_read_object(loader, object, fighter_fields, &keys)) { return false; }
    *out = keys.fighter;
    if (out->side == RS_NOBODY) { rs_load_missing(loader, object, "side", "hero, foe"); }
    if (side != RS_NOBODY && out->side != side) {
        rs_load_fail(loader, rs_member(object, "side"), "an encounter brings only foes");
    }
    rs_read_object(loader, keys.stats, stat_fields, &out->stats);
    if (out->side == RS_PARTY_FOES) {
        out->stats = rs_party_scale_stats(&in->setup->tuning, out->stats, in->difficulty);
    }
    if (!out->name) { out->name = out->id; }
    out->hp = rs_least(out->hp, out->stats.hp);
    out->mp = rs_least(out->mp, out->stats.mp);
    out->element = rs_party_read_element(loader, &in->setup->tuning, object);
    out->gauge = rs_party_new_break(keys.breaks);
    read_skills(in, keys.skills, out);
    return rs_load_ok(loader);
}

/* Reads fighters who will meet one another and those already listed. */
static rs_party_group read_fighters(const reading *in, const rs_value *list, int side)
{
    const rs_party_group *listed = &in->setup->listed;
    rs_party_group group = {.fighters = rs_arena_alloc(&in->loader->arena, rs_size(list), sizeof(rs_party_fighter))};
    RS_EACH (object, list) {
        rs_party_fighter *fighter = &group.fighters[group.count];
        if (!read_fighter(in, object, side, fighter)) { break; }
        for (size_t i = 0; i < listed->count; i++) {
            check_distinct(in->loader, object, fighter->id, listed->fighters[i].id);
        }
        for (size_t i = 0; i < group.count; i++) {
            check_distinct(in->loader, object, fighter->id, group.fighters[i].id);
        }
        group.count++;
    }
    const size_t together = listed->count + group.count;
    if (together > RS_PARTY_MAX_FIGHTERS) {
        rs_load_fail(in->loader, list, "%zu fighters would meet, and the limit is %d", together, RS_PARTY_MAX_FIGHTERS);
    }
    if (together > in->setup->capacity) { in->setup->capacity = together; }
    return group;
}

static void read_encounter(const reading *in, const rs_value *object)
{
    encounter_keys keys = {.steps = DEFAULT_STEPS};
    if (!object || !rs_read_object(in->loader, object, encounter_fields, &keys)) { return; }
    rs_party_setup *setup = in->setup;
    setup->encounter.rate = keys.rate;
    setup->encounter.steps = keys.steps;
    setup->encounter.groups = rs_arena_alloc(&in->loader->arena, rs_size(keys.groups), sizeof(rs_party_group));
    RS_EACH (entry, keys.groups) {
        group_keys given = {.weight = 1};
        if (!rs_read_object(in->loader, entry, group_fields, &given)) { return; }
        rs_party_group group = read_fighters(in, given.foes, RS_PARTY_FOES);
        group.weight = given.weight;
        setup->encounter.groups[setup->encounter.group_count++] = group;
        setup->encounter.total_weight += group.weight;
    }
    if (setup->encounter.total_weight < 1) {
        rs_load_fail(in->loader, keys.groups, "the weights must total at least 1");
    }
}

static void read_items(rs_loader *loader, const rs_value *list, rs_party_setup *setup)
{
    setup->items = rs_arena_alloc(&loader->arena, rs_size(list), sizeof *setup->items);
    RS_EACH (object, list) {
        rs_party_item item = {.count = 1};
        if (!rs_read_object(loader, object, item_fields, &item)) { return; }
        if (!item.name) { item.name = item.id; }
        for (size_t i = 0; i < setup->item_count; i++) { check_distinct(loader, object, item.id, setup->items[i].id); }
        setup->items[setup->item_count++] = item;
    }
}

static void read_strategies(rs_loader *loader, const rs_value *value, rs_party_setup *setup)
{
    if (rs_is(value, RS_KIND_OBJECT)) {
        rs_read_closed_object(loader, value, strategy_fields, setup);
    } else if (value) {
        const rs_party_strategy both = (rs_party_strategy)rs_read_word(loader, value, strategy_words);
        setup->strategies[RS_PARTY_HEROES] = setup->strategies[RS_PARTY_FOES] = both;
    }
}

static void check_difficulty(rs_loader *loader, const rs_party_tuning *tuning, const rs_value *value)
{
    if (!value || rs_party_find_difficulty(tuning, value->text)) { return; }
    rs_guess guess = {.typed = value->text};
    for (size_t i = 0; i < tuning->difficulty_count; i++) { rs_guess_try(&guess, tuning->difficulties[i].name); }
    rs_load_warn(loader, value, "the difficulty \"%s\" is unknown, so foes are not scaled%s", value->text, guess.hint);
}

static void check_sides(rs_loader *loader, const scenario_keys *keys, const rs_party_group *listed)
{
    bool present[RS_SIDES] = {false};
    for (size_t i = 0; i < listed->count; i++) { present[listed->fighters[i].side] = true; }
    if (!present[RS_PARTY_HEROES]) { rs_load_fail(loader, keys->fighters, "there is no hero"); }
    if (!present[RS_PARTY_FOES] && !keys->encounter) {
        rs_load_fail(loader, keys->fighters, "there is no foe, and no \"encounter\" to bring one");
    }
}

/* The most skills that a strategy weighs for any of the group. */
static int64_t most_skills_weighed(const rs_party_setup *setup, const rs_party_group *group, int64_t most)
{
    for (size_t i = 0; i < group->count; i++) {
        const rs_party_fighter *fighter = &group->fighters[i];
        const bool smart = setup->strategies[fighter->side] == RS_PARTY_SMART;
        if (smart && fighter->own.skill_count > most) { most = fighter->own.skill_count; }
    }
    return most;
}

static int64_t turn_effort(const rs_party_setup *setup)
{
    int64_t skills = most_skills_weighed(setup, &setup->listed, 0);
    for (size_t i = 0; i < setup->encounter.group_count; i++) {
        skills = most_skills_weighed(setup, &setup->encounter.groups[i], skills);
    }
    return (int64_t)setup->capacity * (1 + skills) + (int64_t)setup->item_count;
}

const void *rs_party_load(rs_loader *loader, const rs_value *document)
{
    scenario_keys keys = {.difficulty = "fair", .max_rounds = DEFAULT_ROUNDS, .can_flee = true};
    if (!rs_read_object(loader, document, scenario_fields, &keys)) { return NULL; }
    rs_party_setup *setup = rs_arena_alloc(&loader->arena, 1, sizeof *setup);
    setup->tuning = rs_party_battle_rules;
    setup->max_rounds = keys.max_rounds;
    setup->can_flee = keys.can_flee;
    if (!rs_party_read_options(loader, keys.options, &setup->tuning)) { return NULL; }
    check_difficulty(loader, &setup->tuning, rs_member(document, "difficulty"));

    const reading in = {loader, setup, keys.difficulty};
    setup->listed = read_fighters(&in, keys.fighters, RS_NOBODY);
    check_sides(loader, &keys, &setup->listed);
    read_encounter(&in, keys.encounter);
    read_items(loader, keys.items, setup);
    read_strategies(loader, keys.strategy, setup);
    if (!rs_load_ok(loader)) { return NULL; }
    rs_party_read_script(loader, keys.script, setup);
    setup->turn_effort = turn_effort(setup);
    return setup;
}
