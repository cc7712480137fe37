/* Reads actions (M4), whose body may stand under `action`, under `data`, or in the action itself. */
#include "rules/meter/load.h"
#include "rules/meter/vocabulary.h"

enum { MAX_DAMAGE_VALUE = 1000000 };

/* An action as it is written. */
typedef struct {
    meter_action action;
    const rs_value *body, *aim, *damage_type, *subject;
    int32_t heal_type;
} action_form;

#define ACTION(member) RS_MEMBER(action_form, action.member)

static const rs_field action_fields[] = {{"name", RS_FIELD_TEXT, ACTION(name)},
                                         {"chance", RS_FIELD_NUMBER, ACTION(chance), 0, 1},
                                         {"target_type", RS_FIELD_ANY, RS_MEMBER(action_form, aim)},
                                         {"action", RS_FIELD_OBJECT, RS_MEMBER(action_form, body), .alias = "data"},
                                         {0}};

static const rs_field type_fields[] = {
    {"type", RS_FIELD_WORD, ACTION(deed), .required = true, .words = rs_meter_deed_words}, {0}};

/* Each ending for health, then each for energy. "curent" is how Cowculator spells it. */
static const char *const heal_types[] = {"health_flat",
                                         "health_curent_percent",
                                         "health_current_percent",
                                         "health_max_percent",
                                         "health_attack_percent",
                                         "health_initial_attack_percent",
                                         "energy_flat",
                                         "energy_curent_percent",
                                         "energy_current_percent",
                                         "energy_max_percent",
                                         "energy_attack_percent",
                                         "energy_initial_attack_percent",
                                         NULL};
static const meter_base heal_endings[] = {METER_FLAT,       METER_OF_CURRENT, METER_OF_CURRENT,
                                          METER_OF_MAXIMUM, METER_OF_ATTACK,  METER_OF_FIRST_ATTACK};

static const rs_field strike_fields[] = {{"damage_value", RS_FIELD_NUMBER, ACTION(value), 0, MAX_DAMAGE_VALUE},
                                         {"damage_type", RS_FIELD_ANY, RS_MEMBER(action_form, damage_type)},
                                         {0}};

static const rs_field heal_fields[] = {
    {"heal_value", RS_FIELD_NUMBER, ACTION(value), 0, METER_MAX_AMOUNT, .required = true},
    {"heal_type", RS_FIELD_WORD, RS_MEMBER(action_form, heal_type), .required = true, .words = heal_types},
    {0}};

static const rs_field apply_fields[] = {
    {"status_to_apply", RS_FIELD_OBJECT, RS_MEMBER(action_form, subject), .required = true}, {0}};

static const rs_field remove_fields[] = {
    {"status_to_remove", RS_FIELD_OBJECT, RS_MEMBER(action_form, subject), .required = true}, {0}};

/* By meter_deed. */
static const rs_field *const body_fields[] = {strike_fields, heal_fields, apply_fields, remove_fields};

/* A `status_to_remove` as it is written. */
typedef struct {
    const char *id;
    const rs_value *kinds;
    int32_t count;
} removal_form;

static const rs_field removal_fields[] = {
    {"status_id", RS_FIELD_ID, RS_MEMBER(removal_form, id)},
    {"type_to_remove", RS_FIELD_LIST, RS_MEMBER(removal_form, kinds)},
    {"number_to_remove", RS_FIELD_WHOLE, RS_MEMBER(removal_form, count), 1, METER_MAX_AMOUNT},
    {0}};

meter_aim rs_meter_read_aim(rs_loader *loader, const rs_value *word, meter_aim otherwise)
{
    static const char *const words[] = {"enemy", "single_enemy", "self", "all", NULL};
    static const meter_aim aims[] = {METER_AT_ENEMY, METER_AT_ENEMY, METER_AT_SELF, METER_AT_ALL};
    return word ? aims[rs_read_word(loader, word, words)] : otherwise;
}

/* Whether a `damage_type` is "true", as text or as JSON's own. */
static bool read_true_damage(rs_loader *loader, const rs_value *type)
{
    static const char *const words[] = {"normal", "true", NULL};
    return type && ((type->kind == RS_KIND_BOOL && type->truth) || rs_read_word(loader, type, words) == 1);
}

static void read_removal(meter_reader *reader, const rs_value *object, meter_removal *removal)
{
    static const char *const words[] = {"stats_up", "stats_down", "dot", "control", "utility", "buff", "debuff", NULL};
    static const uint32_t kinds[] = {1 << METER_STATS_UP, 1 << METER_STATS_DOWN, 1 << METER_DOT, 1 << METER_CONTROL,
                                     1 << METER_SHIELD,   METER_BUFFS,           METER_DEBUFFS};
    removal_form form = {.count = 1};
    if (!rs_read_object(reader->loader, object, removal_fields, &form)) { return; }
    *removal = (meter_removal){.id = -1, .count = form.count};
    RS_EACH (word, form.kinds) { removal->kinds |= kinds[rs_read_word(reader->loader, word, words)]; }
    if (form.id) { rs_meter_label(&reader->ids, (meter_label){form.id, 0, &removal->id}); }
}

/* Reads the keys of an action and of its body. */
static bool read_form(rs_loader *loader, const rs_value *object, action_form *form)
{
    if (!rs_read_fields(loader, object, action_fields, form)) { return false; }
    const rs_value *body = form->body ? form->body : object;
    if (!rs_read_fields(loader, body, type_fields, form)) { return false; }
    const rs_field *fields = body_fields[form->action.deed];
    if (!rs_read_fields(loader, body, fields, form)) { return false; }
    if (form->body) { rs_check_keys(loader, object, RS_TABLES(action_fields), RS_UNKNOWN_WARNS); }
    const rs_field *const known[] = {type_fields, fields, form->body ? NULL : action_fields, NULL};
    return rs_check_keys(loader, body, known, RS_UNKNOWN_WARNS);
}

/* `action` is where it will stay, since a label may point into it. */
static void read_action(meter_reader *reader, const rs_value *object, bool bare_statuses, meter_action *action)
{
    rs_loader *loader = reader->loader;
    action_form form = {.action = {.chance = 1, .value = 1}};
    if (bare_statuses && rs_meter_kind_of(rs_member(object, "data")) >= 0) {
        form.action.deed = METER_APPLY;
        form.subject = object;
    } else if (!rs_expect(loader, object, RS_KIND_OBJECT) || !read_form(loader, object, &form)) {
        return;
    }

    *action = form.action;
    meter_aim usual = METER_AT_SELF;
    switch (action->deed) {
    case METER_STRIKE:
        action->true_damage = read_true_damage(loader, form.damage_type);
        usual = METER_AT_ENEMY;
        break;
    case METER_HEAL:
        action->pool = (size_t)form.heal_type < RS_COUNT(heal_endings) ? METER_HEALTH : METER_ENERGY;
        action->base = heal_endings[(size_t)form.heal_type % RS_COUNT(heal_endings)];
        break;
    case METER_APPLY:
        action->status = rs_meter_read_status(reader, form.subject, &usual);
        if (!action->name) { action->name = action->status->name; }
        break;
    case METER_REMOVE: read_removal(reader, form.subject, &action->removal); break;
    }
    action->aim = rs_meter_read_aim(loader, form.aim, usual);
}

/* Notes that the action reaches `side`: in the skill's targets, and in the room that its status may need there. */
static void note_target(meter_reader *reader, meter_skill *skill, const meter_action *action, int32_t side)
{
    const bool known = skill->target_count == RS_SIDES || (skill->target_count == 1 && skill->targets[0] == side);
    if (!known) { skill->targets[skill->target_count++] = side; }
    if (action->status) { reader->room[side] += action->status->max_stacks > 0 ? action->status->max_stacks : 1; }
}

void rs_meter_read_actions(meter_reader *reader, const rs_value *list, bool bare_statuses, meter_skill *skill)
{
    rs_loader *loader = reader->loader;
    const size_t count = rs_size(list);
    if (count > METER_MAX_ACTIONS) {
        rs_load_fail(loader, list, "a skill may have at most %d actions", METER_MAX_ACTIONS);
        return;
    }
    /* One spare, so that even an empty list has an address to begin and end at. */
    meter_action *actions = rs_arena_alloc(&loader->arena, count + 1, sizeof *actions);
    skill->owner = reader->side;
    skill->actions = actions;
    skill->actions_end = actions + count;
    for (size_t i = 0; i < count && rs_load_ok(loader); i++) {
        read_action(reader, rs_at(list, i), bare_statuses, &actions[i]);
        if (actions[i].aim != METER_AT_SELF) { note_target(reader, skill, &actions[i], !reader->side); }
        if (actions[i].aim != METER_AT_ENEMY) { note_target(reader, skill, &actions[i], reader->side); }
    }
}
