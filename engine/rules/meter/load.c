/* Reads a scenario's constants and fighters, and sizes the state that its battles need. */
#include "rules/meter/load.h"

#include <stdlib.h>
#include <string.h>

#include "rules/meter/arithmetic.h"

enum { MAX_FACTOR = 1000 };

/* The members of the scenario itself. */
typedef struct {
    const rs_value *constants, *fighters[RS_SIDES];
} outline;

static const rs_field outline_fields[] = {
    {"constants", RS_FIELD_OBJECT, RS_MEMBER(outline, constants)},
    {"fighter_1", RS_FIELD_OBJECT, RS_MEMBER(outline, fighters[0]), .required = true, .alias = "fighter1"},
    {"fighter_2", RS_FIELD_OBJECT, RS_MEMBER(outline, fighters[1]), .required = true, .alias = "fighter2"},
    {0}};

static const rs_field constant_fields[] = {
    {"turn_meter_full", RS_FIELD_WHOLE, RS_MEMBER(meter_setup, meter_full), 1, 1e6},
    {"max_turns", RS_FIELD_WHOLE, RS_MEMBER(meter_setup, max_turns), 1, 10000},
    {"defense_scaling_factor", RS_FIELD_NUMBER, RS_MEMBER(meter_setup, defence_scale), 0, METER_MAX_AMOUNT},
    {"min_defense_multiplier", RS_FIELD_NUMBER, RS_MEMBER(meter_setup, min_past_defence), 0, 1},
    {"hold_rotation", RS_FIELD_FLAG, RS_MEMBER(meter_setup, hold_rotation)},
    {0}};

/* A fighter with its lists still unread. */
typedef struct {
    meter_profile profile;
    const rs_value *skills, *fallback, *passives;
} fighter_form;

#define PROFILE(member) RS_MEMBER(fighter_form, profile.member)
#define STAT(stat) RS_FIELD_NUMBER, PROFILE(configured[stat])

static const rs_field fighter_fields[] = {
    {"fighter_id", RS_FIELD_ID, PROFILE(id)},
    {"name", RS_FIELD_TEXT, PROFILE(name)},
    {"look", RS_FIELD_TEXT, PROFILE(look)},
    {"health", RS_FIELD_WHOLE, PROFILE(maximum[METER_HEALTH]), 1, METER_MAX_AMOUNT, .required = true},
    {"energy", RS_FIELD_WHOLE, PROFILE(maximum[METER_ENERGY]), 0, METER_MAX_AMOUNT},
    {"attack", STAT(METER_ATTACK), 0, METER_MAX_AMOUNT, .required = true},
    {"speed", STAT(METER_SPEED), 0, METER_MAX_AMOUNT, .required = true},
    {"defence", STAT(METER_DEFENCE), 0, METER_MAX_AMOUNT, .alias = "defense"},
    {"damage_multiplier", STAT(METER_DAMAGE_MULTIPLIER), 0, MAX_FACTOR},
    {"critical_damage", STAT(METER_CRITICAL_DAMAGE), 0, MAX_FACTOR},
    {"critical_rate", STAT(METER_CRITICAL_RATE), 0, 1},
    {"critical_resistance", STAT(METER_CRITICAL_RESISTANCE), 0, 1},
    {"damage_reduction", STAT(METER_DAMAGE_REDUCTION), 0, 1},
    {"dot_reduction", STAT(METER_DOT_REDUCTION), 0, 1},
    {"health_regen_1", STAT(METER_HEALTH_REGEN_1), 0, 1},
    {"health_regen_2", STAT(METER_HEALTH_REGEN_2), 0, 1},
    {"energy_regen_1", STAT(METER_ENERGY_REGEN_1), 0, 1},
    {"energy_regen_2", STAT(METER_ENERGY_REGEN_2), 0, 1},
    {"skills", RS_FIELD_LIST, RS_MEMBER(fighter_form, skills), 0, METER_MAX_SKILLS},
    {"fallback_skill", RS_FIELD_OBJECT, RS_MEMBER(fighter_form, fallback), .alias = "default_skill"},
    {"passive", RS_FIELD_LIST, RS_MEMBER(fighter_form, passives), .alias = "passives"},
    {0}};

static const char *const default_ids[RS_SIDES] = {"fighter_1", "fighter_2"};

static void read_constants(rs_loader *loader, const rs_value *object, meter_setup *setup)
{
    *setup = (meter_setup){.meter_full = 1000, .max_turns = 60, .defence_scale = 100, .min_past_defence = 0.1};
    if (rs_read_object(loader, object, constant_fields, setup) && setup->defence_scale == 0) {
        rs_load_fail(loader, rs_member(object, "defense_scaling_factor"), "expected a number above 0");
    }
}

static void read_fighter(meter_reader *reader, const rs_value *object, meter_setup *setup)
{
    fighter_form form = {.profile = {.id = default_ids[reader->side],
                                     .maximum = {[METER_ENERGY] = 100},
                                     .configured = {[METER_DAMAGE_MULTIPLIER] = 1, [METER_CRITICAL_DAMAGE] = 1.5}}};
    if (!rs_read_object(reader->loader, object, fighter_fields, &form)) { return; }
    meter_profile *profile = &setup->fighters[reader->side];
    *profile = form.profile;
    for (meter_stat stat = 0; stat < METER_STATS; stat++) {
        meter_set_stat(setup, profile, &profile->stats, stat, profile->configured[stat]);
    }
    rs_meter_read_skills(reader, form.skills, form.fallback, profile);
    rs_meter_read_passives(reader, form.passives, profile);
}

/* Adds to a profile what hangs on the other fighter too. */
static void finish_fighter(const meter_reader *reader, int side, meter_profile *profile)
{
    const meter_passives *theirs = &reader->on_foe_turn[!side];
    for (int32_t i = 0; i < theirs->count; i++) {
        rs_meter_append_passive(reader->loader, &profile->on_turn, &theirs->items[i]);
    }
    profile->capacity = (int32_t)rs_least(reader->room[side], METER_MAX_INSTANCES);
}

/* M3. */
static void name_fighters(meter_profile fighters[RS_SIDES])
{
    const bool same = strcmp(fighters[0].id, fighters[1].id) == 0;
    for (int side = 0; side < RS_SIDES; side++) {
        if (same) { fighters[side].id = default_ids[side]; }
        if (!fighters[side].name) { fighters[side].name = fighters[side].id; }
    }
}

void rs_meter_label(meter_labels *labels, meter_label label)
{
    labels->items = rs_grow(labels->items, &labels->capacity, labels->count + 1, sizeof label);
    labels->items[labels->count++] = label;
}

static int compare_labels(const void *left, const void *right)
{
    const meter_label *a = left;
    const meter_label *b = right;
    return a->sort != b->sort ? a->sort - b->sort : strcmp(a->text, b->text);
}

/* Gives the labels their numbers, from 0, and returns how many differ. */
static int32_t number_labels(meter_labels *labels)
{
    if (labels->count == 0) { return 0; }
    qsort(labels->items, labels->count, sizeof *labels->items, compare_labels);
    int32_t number = 0;
    for (size_t i = 0; i < labels->count; i++) {
        if (i > 0 && compare_labels(&labels->items[i - 1], &labels->items[i]) != 0) { number++; }
        *labels->items[i].number = number;
    }
    return number + 1;
}

const void *rs_meter_load(rs_loader *loader, const rs_value *document)
{
    const rs_value *logs = rs_member(document, "battle_event_logs");
    if (logs) {
        rs_load_fail(loader, logs,
                     "this is a Cowculator BattleResult, which cannot be replayed or verified; "
                     "give the request, with its two fighters, instead");
        return NULL;
    }
    outline parts = {0};
    if (!rs_read_object(loader, document, outline_fields, &parts)) { return NULL; }

    meter_setup *setup = rs_arena_alloc(&loader->arena, 1, sizeof *setup);
    meter_reader reader = {.loader = loader};
    read_constants(loader, parts.constants, setup);
    for (; reader.side < RS_SIDES; reader.side++) { read_fighter(&reader, parts.fighters[reader.side], setup); }
    if (rs_load_ok(loader)) {
        name_fighters(setup->fighters);
        setup->group_count = number_labels(&reader.groups);
        number_labels(&reader.ids);
        for (int side = 0; side < RS_SIDES; side++) { finish_fighter(&reader, side, &setup->fighters[side]); }
    }
    free(reader.groups.items);
    free(reader.ids.items);
    return setup;
}

bool rs_meter_recognises(const rs_value *source)
{
    const bool first = rs_member(source, "fighter_1") || rs_member(source, "fighter1");
    const bool second = rs_member(source, "fighter_2") || rs_member(source, "fighter2");
    /* A BattleResult is claimed too, so that its refusal can say what to give instead (M45). */
    return (first && second && !rs_member(source, "rules")) || rs_member(source, "battle_event_logs");
}
