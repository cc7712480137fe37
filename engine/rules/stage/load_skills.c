/* Loading a scenario's buffs and skills, and finding them by id (S33). */
#include <inttypes.h>

#include "base/words.h"
#include "rules/stage/load.h"

#define MAX_ID ((double)RS_STAGE_MAX_ID)
#define MAX_NUMBER ((double)RS_STAGE_MAX_NUMBER)

static const rs_field buff_fields[] = {
    {"id", RS_FIELD_WHOLE, RS_MEMBER(rs_stage_buff, id), 1, MAX_ID, .required = true},
    {"group", RS_FIELD_WHOLE, RS_MEMBER(rs_stage_buff, group), 0, MAX_ID},
    {"name", RS_FIELD_TEXT, RS_MEMBER(rs_stage_buff, name)},
    {"stat", RS_FIELD_WORD, RS_MEMBER(rs_stage_buff, stat), .words = rs_stage_stat_words, .required = true},
    {"percent", RS_FIELD_WHOLE, RS_MEMBER(rs_stage_buff, percent), -RS_STAGE_MAX_PERCENT, RS_STAGE_MAX_PERCENT},
    {"add", RS_FIELD_WHOLE, RS_MEMBER(rs_stage_buff, add), -MAX_NUMBER, MAX_NUMBER},
    {"duration", RS_FIELD_WHOLE, RS_MEMBER(rs_stage_buff, duration), 0, RS_STAGE_MAX_WAIT, .required = true},
    {"chance", RS_FIELD_WHOLE, RS_MEMBER(rs_stage_buff, chance), 0, 100},
    {"target", RS_FIELD_WORD, RS_MEMBER(rs_stage_buff, target), .words = rs_stage_target_words},
    {0}};

typedef struct {
    rs_stage_skill skill;
    const rs_value *buffs;
} skill_input;

static const rs_field skill_fields[] = {
    {"id", RS_FIELD_WHOLE, RS_MEMBER(skill_input, skill.id), 1, MAX_ID, .required = true},
    {"kind", RS_FIELD_WORD, RS_MEMBER(skill_input, skill.kind), .words = rs_stage_kind_words, .required = true},
    {"name", RS_FIELD_TEXT, RS_MEMBER(skill_input, skill.name)},
    {"element", RS_FIELD_WORD, RS_MEMBER(skill_input, skill.element), .words = rs_stage_element_words},
    {"target", RS_FIELD_WORD, RS_MEMBER(skill_input, skill.target), .words = rs_stage_target_words},
    {"hits", RS_FIELD_WHOLE, RS_MEMBER(skill_input, skill.hits), 1, RS_STAGE_MAX_HITS},
    {"cooldown", RS_FIELD_WHOLE, RS_MEMBER(skill_input, skill.cooldown), 0, RS_STAGE_MAX_WAIT},
    {"buffs", RS_FIELD_LIST, RS_MEMBER(skill_input, buffs), 0, RS_STAGE_MAX_BUFFS},
    {"fx", RS_FIELD_LOOKS},
    {0}};

static const char *label_of(rs_loader *loader, int64_t id)
{
    return rs_arena_format(&loader->arena, "%" PRId64, id);
}

static const rs_stage_buff *buff_with(const rs_stage_setup *setup, int64_t id)
{
    for (int32_t i = 0; i < setup->buff_count; i++) {
        if (setup->buffs[i].id == id) { return &setup->buffs[i]; }
    }
    return NULL;
}

static const rs_stage_skill *skill_with(const rs_stage_setup *setup, int64_t id)
{
    for (int32_t i = 0; i < setup->skill_count; i++) {
        if (setup->skills[i].id == id) { return &setup->skills[i]; }
    }
    return NULL;
}

static const rs_stage_buff *find_buff(rs_loader *loader, const rs_stage_setup *setup, const rs_value *id)
{
    const int64_t number = rs_read_whole(loader, id, 1, RS_STAGE_MAX_ID);
    const rs_stage_buff *buff = buff_with(setup, number);
    if (!buff && rs_load_ok(loader)) {
        rs_guess guess = {.typed = label_of(loader, number)};
        for (int32_t i = 0; i < setup->buff_count; i++) { rs_guess_try(&guess, setup->buffs[i].label); }
        rs_load_fail(loader, id, "unknown buff %s%s", guess.typed, guess.hint);
    }
    return buff;
}

const rs_stage_skill *rs_stage_find_skill(rs_loader *loader, const rs_stage_setup *setup, const rs_value *id)
{
    const int64_t number = rs_read_whole(loader, id, 1, RS_STAGE_MAX_ID);
    const rs_stage_skill *skill = skill_with(setup, number);
    if (number == RS_STAGE_NORMAL_ATTACK) {
        rs_load_fail(loader, id, "%d is the normal attack, which every unit has; leave it out", RS_STAGE_NORMAL_ATTACK);
    } else if (!skill && rs_load_ok(loader)) {
        rs_guess guess = {.typed = label_of(loader, number)};
        for (int32_t i = 0; i < setup->skill_count; i++) { rs_guess_try(&guess, setup->skills[i].label); }
        rs_load_fail(loader, id, "unknown skill %s%s", guess.typed, guess.hint);
    }
    return skill;
}

static bool opens_group(const rs_stage_setup *setup, int64_t group)
{
    for (int32_t i = 0; i < setup->buff_count; i++) {
        if (setup->buffs[i].group == group) { return false; }
    }
    return true;
}

static void load_buff(rs_loader *loader, rs_stage_setup *setup, const rs_value *object)
{
    static const char *const stat_names[] = {"HP", "ATK", "DEF", "CRI", "HIT", "SPD"};
    rs_stage_buff buff = {.group = -1, .chance = 100, .target = RS_STAGE_SELF};
    if (!rs_read_object(loader, object, buff_fields, &buff)) { return; }
    const bool by_percent = rs_member(object, "percent") != NULL;
    const rs_value *add = rs_member(object, "add");
    if (by_percent && add) { rs_load_fail(loader, add, "a buff has either \"percent\" or \"add\", not both"); }
    if (!by_percent && !add) { rs_load_missing(loader, object, "percent", "\"percent\" and \"add\""); }
    buff.label = label_of(loader, buff.id);
    if (buff_with(setup, buff.id)) {
        rs_load_fail(loader, rs_member(object, "id"), "buff %s is defined twice", buff.label);
    }
    if (!buff.name) { buff.name = buff.label; }
    if (buff.group < 0) { buff.group = buff.id; }
    buff.text = rs_arena_format(&loader->arena, "%s %+" PRId64 "%s", stat_names[buff.stat], buff.percent + buff.add,
                                by_percent ? "%" : "");
    setup->group_count += opens_group(setup, buff.group);
    setup->buffs[setup->buff_count++] = buff;
}

static void settle_target(rs_loader *loader, const rs_value *object, rs_stage_skill *skill)
{
    const rs_value *target = rs_member(object, "target");
    const bool attack = skill->kind == RS_STAGE_ATTACK;
    if (!target) {
        skill->target = attack ? RS_STAGE_ENEMY : RS_STAGE_SELF;
    } else if (!rs_stage_target_suits(skill->kind, skill->target)) {
        rs_load_fail(loader, target, "%s",
                     attack ? "an attack's target is \"enemy\" or \"enemies\""
                            : "a heal's target is \"self\" or \"ally\"");
    }
}

static void load_skill(rs_loader *loader, rs_stage_setup *setup, const rs_value *object)
{
    skill_input input = {.skill = {.hits = 1, .fx = rs_fx_of(object)}};
    rs_stage_skill *skill = &input.skill;
    if (!rs_read_object(loader, object, skill_fields, &input)) { return; }
    skill->label = label_of(loader, skill->id);
    if (skill->id == RS_STAGE_NORMAL_ATTACK) {
        rs_load_fail(loader, rs_member(object, "id"), "%s is the normal attack's id; pick another", skill->label);
    } else if (skill_with(setup, skill->id)) {
        rs_load_fail(loader, rs_member(object, "id"), "skill %s is defined twice", skill->label);
    }
    if (!skill->name) { skill->name = skill->label; }
    settle_target(loader, object, skill);
    skill->buffs = rs_arena_alloc(&loader->arena, rs_size(input.buffs), sizeof(const rs_stage_buff *));
    RS_EACH (id, input.buffs) { skill->buffs[skill->buff_count++] = find_buff(loader, setup, id); }
    setup->skills[setup->skill_count++] = *skill;
}

void rs_stage_load_skills(rs_loader *loader, const rs_stage_outline *outline, rs_stage_setup *setup)
{
    setup->buffs = rs_arena_alloc(&loader->arena, rs_size(outline->buffs), sizeof *setup->buffs);
    setup->skills = rs_arena_alloc(&loader->arena, rs_size(outline->skills), sizeof *setup->skills);
    RS_EACH (buff, outline->buffs) { load_buff(loader, setup, buff); }
    RS_EACH (skill, outline->skills) { load_skill(loader, setup, skill); }
}
