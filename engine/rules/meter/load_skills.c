/* Reads what holds a list of actions: a skill, a fallback, and a passive in either of its forms. */
#include "base/words.h"
#include "rules/meter/load.h"
#include "rules/meter/vocabulary.h"

/* A skill or a passive with its lists still unread. */
typedef struct {
    meter_skill skill;
    const rs_value *actions, *trigger, *actor, *parts;
} skill_form;

static const rs_field name_fields[] = {{"skill_id", RS_FIELD_ID, RS_MEMBER(skill_form, skill.id)},
                                       {"name", RS_FIELD_TEXT, RS_MEMBER(skill_form, skill.name)},
                                       {"fx", RS_FIELD_LOOKS},
                                       {0}};

static const rs_field skill_fields[] = {
    {"energy_cost", RS_FIELD_WHOLE, RS_MEMBER(skill_form, skill.cost), 0, METER_MAX_AMOUNT},
    {"chance", RS_FIELD_NUMBER, RS_MEMBER(skill_form, skill.chance), 0, 1},
    {"actions", RS_FIELD_LIST, RS_MEMBER(skill_form, actions)},
    {0}};

static const rs_field fallback_fields[] = {{"energy_cost", RS_FIELD_KNOWN},
                                           {"chance", RS_FIELD_NUMBER, RS_MEMBER(skill_form, skill.chance), 0, 1},
                                           {"actions", RS_FIELD_LIST, RS_MEMBER(skill_form, actions)},
                                           {0}};

static const rs_field passive_fields[] = {{"trigger", RS_FIELD_ANY, RS_MEMBER(skill_form, trigger), .required = true},
                                          {"actor", RS_FIELD_ANY, RS_MEMBER(skill_form, actor)},
                                          {"actions", RS_FIELD_LIST, RS_MEMBER(skill_form, actions)},
                                          {0}};

static const rs_field trigger_fields[] = {{"type", RS_FIELD_ANY, RS_MEMBER(skill_form, trigger), .required = true},
                                          {"actor", RS_FIELD_ANY, RS_MEMBER(skill_form, actor)},
                                          {0}};

static const rs_field older_passive_fields[] = {{"passive_status", RS_FIELD_LIST, RS_MEMBER(skill_form, parts)}, {0}};

/* Reads the names and `fields`. One that has neither id nor name is called `unnamed`. */
static skill_form read_form(rs_loader *loader, const rs_value *object, const rs_field *fields, const char *unnamed)
{
    skill_form form = {.skill = {.chance = 1, .fx = rs_fx_of(object)}};
    if (rs_read_fields(loader, object, name_fields, &form) && rs_read_fields(loader, object, fields, &form)) {
        rs_check_keys(loader, object, RS_TABLES(name_fields, fields), RS_UNKNOWN_WARNS);
    }
    if (!form.skill.id) { form.skill.id = form.skill.name ? form.skill.name : unnamed; }
    if (!form.skill.name) { form.skill.name = form.skill.id; }
    return form;
}

void rs_meter_read_skills(meter_reader *reader, const rs_value *list, const rs_value *fallback, meter_profile *profile)
{
    rs_loader *loader = reader->loader;
    meter_skill *skills = rs_arena_alloc(&loader->arena, rs_size(list), sizeof *skills);
    RS_EACH (item, list) {
        if (!rs_expect(loader, item, RS_KIND_OBJECT)) { return; }
        const char *unnamed = rs_arena_format(&loader->arena, "skill_%d", profile->skill_count + 1);
        skill_form form = read_form(loader, item, skill_fields, unnamed);
        rs_meter_read_actions(reader, form.actions, false, &form.skill);
        form.skill.next = rs_next(list, item) ? &skills[profile->skill_count + 1] : skills;
        skills[profile->skill_count++] = form.skill;
    }
    profile->skills = skills;

    const rs_value plain_attack = RS_LIST(NULL, RS_OBJECT(NULL, rs_text("type", "attack")));
    skill_form form = read_form(loader, fallback, fallback_fields, "fallback");
    rs_meter_read_actions(reader, fallback ? form.actions : &plain_attack, false, &form.skill);
    profile->fallback = form.skill;
    profile->fallback.next = &profile->fallback;
}

/* When a passive fires, a bit for each. */
enum { AT_OPENING = 1, ON_OWN_TURN = 2, ON_FOE_TURN = 4 };

/* The passives of one fighter, as they are gathered. */
typedef struct {
    meter_reader *reader;
    meter_profile *profile;
    size_t action_count;
} gathering;

void rs_meter_append_passive(rs_loader *loader, meter_passives *passives, const meter_skill *passive)
{
    /* Every passive that is kept has an action, so the limit on both fighters' actions is room enough. */
    const size_t room = (size_t)RS_SIDES * METER_MAX_ACTIONS;
    if (!passives->items) { passives->items = rs_arena_alloc(&loader->arena, room, sizeof *passive); }
    passives->items[passives->count++] = *passive;
}

static void add_passive(gathering *all, meter_skill passive, const rs_value *actions, int when, bool bare_statuses)
{
    rs_loader *loader = all->reader->loader;
    all->action_count += rs_size(actions);
    if (all->action_count > METER_MAX_ACTIONS) {
        rs_load_fail(loader, actions, "a fighter's passives may have at most %d actions in all", METER_MAX_ACTIONS);
    }
    if (!rs_load_ok(loader) || rs_size(actions) == 0) { return; }
    rs_meter_read_actions(all->reader, actions, bare_statuses, &passive);
    meter_passives *on_foe_turn = &all->reader->on_foe_turn[all->reader->side];
    if (when & AT_OPENING) { rs_meter_append_passive(loader, &all->profile->opening, &passive); }
    if (when & ON_OWN_TURN) { rs_meter_append_passive(loader, &all->profile->on_turn, &passive); }
    if (when & ON_FOE_TURN) { rs_meter_append_passive(loader, on_foe_turn, &passive); }
}

/* M6. */
static void read_passive(gathering *all, const rs_value *object, const char *unnamed)
{
    static const char *const triggers[] = {"start_of_battle", "turn_start", NULL};
    static const char *const actors[] = {"self", "owner", "opponent", "enemy", "both", "any", NULL};
    static const int turns_of[] = {ON_OWN_TURN, ON_FOE_TURN, ON_OWN_TURN | ON_FOE_TURN}; /* two words to each */
    rs_loader *loader = all->reader->loader;
    skill_form form = read_form(loader, object, passive_fields, unnamed);
    if (rs_is(form.trigger, RS_KIND_OBJECT)) { rs_read_object(loader, form.trigger, trigger_fields, &form); }
    if (!rs_load_ok(loader)) { return; }
    const bool each_turn = rs_read_word(loader, form.trigger, triggers) == 1;
    const int turns = form.actor ? turns_of[rs_read_word(loader, form.actor, actors) / 2] : ON_OWN_TURN;
    add_passive(all, form.skill, form.actions, each_turn ? turns : AT_OPENING, false);
}

/* M7: one object of a `passive_status`. */
static void read_older_part(gathering *all, const rs_value *part, const meter_skill *parent)
{
    rs_loader *loader = all->reader->loader;
    if (!rs_expect(loader, part, RS_KIND_OBJECT)) { return; }
    const rs_value *each_turn = rs_member(part, "chance_effect");
    RS_EACH (member, part) {
        if (member == each_turn) {
            if (rs_expect(loader, member, RS_KIND_LIST)) { add_passive(all, *parent, member, ON_OWN_TURN, false); }
        } else if (rs_meter_is_always(member)) {
            add_passive(all, *parent, member, AT_OPENING, true);
        } else if (member->kind != RS_KIND_NULL) {
            const rs_guess guess = rs_guess_among(member->key, (const char *const[]){"chance_effect", "always", NULL});
            rs_load_warn(loader, member, "unknown key, ignored%s", guess.hint);
        }
    }
}

void rs_meter_read_passives(meter_reader *reader, const rs_value *list, meter_profile *profile)
{
    rs_loader *loader = reader->loader;
    gathering all = {reader, profile};
    for (size_t i = 0; i < rs_size(list) && rs_expect(loader, rs_at(list, i), RS_KIND_OBJECT); i++) {
        const rs_value *object = rs_at(list, i);
        const char *unnamed = rs_arena_format(&loader->arena, "passive_%zu", i + 1);
        if (rs_member(object, "passive_status")) {
            const skill_form form = read_form(loader, object, older_passive_fields, unnamed);
            RS_EACH (part, form.parts) { read_older_part(&all, part, &form.skill); }
        } else {
            read_passive(&all, object, unnamed);
        }
    }
}
