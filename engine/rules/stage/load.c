/* Loading the top level of a scenario and its waves (S33). */
#include "rules/stage/load.h"

enum { STAGE_TURN_LIMIT = 150, ARENA_TURN_LIMIT = 200 };

const char *const rs_stage_stat_words[] = {"hp", "atk", "def", "cri", "hit", "spd", NULL};
const char *const rs_stage_element_words[] = {"normal", "fire", "water", "land", "wind", NULL};
const char *const rs_stage_target_words[] = {"enemy", "enemies", "self", "ally", NULL};
const char *const rs_stage_kind_words[] = {"attack", "heal", "buff", NULL};
const char *const rs_stage_slot_words[] = {"weapon", "armor", "belt", "necklace", "ring", NULL};

static const char *const mode_words[] = {"stage", "arena", NULL};

static const rs_field outline_fields[] = {
    {"mode", RS_FIELD_WORD, RS_MEMBER(rs_stage_outline, arena), .words = mode_words},
    {"hero", RS_FIELD_OBJECT, RS_MEMBER(rs_stage_outline, hero), .required = true},
    {"rival", RS_FIELD_OBJECT, RS_MEMBER(rs_stage_outline, rival)},
    {"waves", RS_FIELD_LIST, RS_MEMBER(rs_stage_outline, waves), 1, RS_STAGE_MAX_WAVES},
    {"turn_limit", RS_FIELD_WHOLE, RS_MEMBER(rs_stage_outline, turn_limit), 0, RS_STAGE_MAX_TURN_LIMIT},
    {"skills", RS_FIELD_LIST, RS_MEMBER(rs_stage_outline, skills), 0, RS_STAGE_MAX_SKILLS},
    {"buffs", RS_FIELD_LIST, RS_MEMBER(rs_stage_outline, buffs), 0, RS_STAGE_MAX_BUFFS},
    {"tables", RS_FIELD_TEXT, RS_MEMBER(rs_stage_outline, tables)},
    {"stage", RS_FIELD_WHOLE, RS_MEMBER(rs_stage_outline, stage), 0, (double)RS_STAGE_MAX_ID},
    {0}};

typedef struct {
    const rs_value *monsters;
    bool boss;
} wave_input;

static const rs_field wave_fields[] = {
    {"monsters", RS_FIELD_LIST, RS_MEMBER(wave_input, monsters), 1, RS_STAGE_MAX_MONSTERS, .required = true},
    {"boss", RS_FIELD_FLAG, RS_MEMBER(wave_input, boss)},
    {0}};

static void check_arena(rs_loader *loader, const rs_value *document, const rs_stage_outline *outline)
{
    if (outline->waves || outline->stage >= 0) {
        rs_load_fail(loader, rs_member(document, outline->waves ? "waves" : "stage"),
                     "the Arena has a \"rival\" and no waves; remove this, or set \"mode\" to \"stage\"");
    } else if (!outline->rival) {
        rs_load_missing(loader, document, "rival", NULL);
    } else if (outline->turn_limit == 0) {
        rs_load_fail(loader, rs_member(document, "turn_limit"), "in the Arena the limit is at least 1");
    }
}

static void check_stage(rs_loader *loader, const rs_value *document, const rs_stage_outline *outline)
{
    const rs_value *stage = rs_member(document, "stage");
    if (outline->rival) {
        rs_load_fail(loader, outline->rival, "a rival needs \"mode\": \"arena\"");
    } else if (stage && !outline->tables) {
        rs_load_missing(loader, document, "tables", NULL);
    } else if (stage && outline->waves) {
        rs_load_fail(loader, stage, "\"stage\" takes the place of \"waves\"; give only one of them");
    } else if (!stage && !outline->waves) {
        rs_load_missing(loader, document, outline->tables ? "stage" : "waves", NULL);
    }
}

static const rs_stage_outline unread_outline = {.turn_limit = -1, .stage = -1};

bool rs_stage_read_outline(rs_loader *loader, const rs_value *document, rs_stage_outline *outline)
{
    *outline = unread_outline;
    if (!rs_read_object(loader, document, outline_fields, outline)) { return false; }
    if (outline->arena) {
        check_arena(loader, document, outline);
    } else {
        check_stage(loader, document, outline);
    }
    return rs_load_ok(loader);
}

static void load_wave(rs_loader *loader, const rs_stage_setup *setup, const rs_value *object, int32_t number)
{
    wave_input input = {0};
    if (!rs_read_object(loader, object, wave_fields, &input)) { return; }
    rs_stage_wave *wave = &setup->waves[number - 1];
    wave->name = rs_arena_format(&loader->arena, "wave %d", number);
    wave->boss = input.boss;
    RS_EACH (monster, input.monsters) { rs_stage_load_monster(loader, setup, monster, number, wave); }
}

static void load_opponents(rs_loader *loader, const rs_stage_outline *outline, rs_stage_setup *setup)
{
    setup->wave_count = setup->arena ? 1 : (int32_t)rs_size(outline->waves);
    setup->waves = rs_arena_alloc(&loader->arena, (size_t)setup->wave_count, sizeof *setup->waves);
    if (setup->arena) {
        setup->waves->name = "arena";
        setup->waves->count = 1;
        rs_stage_load_hero(loader, setup, outline->rival, "rival", setup->waves->fighters);
        return;
    }
    for (int32_t i = 0; i < setup->wave_count; i++) {
        load_wave(loader, setup, rs_at(outline->waves, (size_t)i), i + 1);
    }
}

static void measure(rs_stage_setup *setup)
{
    setup->most_places = setup->hero.place_count;
    for (const rs_stage_wave *wave = setup->waves; wave < setup->waves + setup->wave_count; wave++) {
        if (wave->count >= setup->most_units) { setup->most_units = wave->count + 1; }
        for (const rs_stage_fighter *fighter = wave->fighters; fighter < wave->fighters + wave->count; fighter++) {
            if (fighter->place_count > setup->most_places) { setup->most_places = fighter->place_count; }
        }
    }
}

const void *rs_stage_load(rs_loader *loader, const rs_value *document)
{
    rs_stage_outline outline = unread_outline; /* `resolve` has judged the keys, as they were written */
    if (!rs_read_fields(loader, document, outline_fields, &outline)) { return NULL; }
    rs_stage_setup *setup = rs_arena_alloc(&loader->arena, 1, sizeof *setup);
    const int32_t usual_limit = outline.arena ? ARENA_TURN_LIMIT : STAGE_TURN_LIMIT;
    setup->arena = outline.arena;
    setup->decimal = loader->rules_version >= 2;
    setup->turn_limit = outline.turn_limit < 0 ? usual_limit : outline.turn_limit;
    rs_stage_load_skills(loader, &outline, setup);
    if (!rs_load_ok(loader)) { return NULL; }
    rs_stage_load_hero(loader, setup, outline.hero, "hero", &setup->hero);
    load_opponents(loader, &outline, setup);
    measure(setup);
    return setup;
}
