/* Reads what a script and a player can both write: elements, skills and choices. Then the script itself. */
#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "input/fields.h"
#include "rules/party/setup.h"

const char *const rs_party_kind_words[] = {"wait", "attack", "skill", "item", "defend", "flee", NULL};
const char *const rs_party_scope_words[] = {"one", "all", "ally", "party", "self", NULL};

static const rs_field skill_fields[] = {
    {"id", RS_FIELD_TEXT, RS_MEMBER(rs_party_skill, id), .required = true},
    {"name", RS_FIELD_TEXT, RS_MEMBER(rs_party_skill, name)},
    {"effect", RS_FIELD_TEXT, RS_MEMBER(rs_party_skill, effect), .required = true},
    {"power", RS_FIELD_WHOLE, RS_MEMBER(rs_party_skill, power), 0, RS_PARTY_MAX_WHOLE},
    {"mp", RS_FIELD_WHOLE, RS_MEMBER(rs_party_skill, mp), 0, RS_PARTY_MAX_WHOLE},
    {"target", RS_FIELD_WORD, RS_MEMBER(rs_party_skill, target), .words = rs_party_scope_words},
    {"element", RS_FIELD_KNOWN},
    {"fx", RS_FIELD_LOOKS},
    {0},
};

static const rs_field choice_fields[] = {
    {"kind", RS_FIELD_WORD, RS_MEMBER(rs_party_choice, kind), .required = true, .words = rs_party_kind_words},
    {"target", RS_FIELD_TEXT, RS_MEMBER(rs_party_choice, target)},
    {"item", RS_FIELD_TEXT, RS_MEMBER(rs_party_choice, item)},
    {"skill", RS_FIELD_KNOWN},
    {"actor", RS_FIELD_KNOWN},
    {0},
};

static void warn_of_element(rs_loader *loader, const rs_party_tuning *tuning, const rs_value *at)
{
    if (loader->warning_count > RS_MAX_WARNINGS) { return; }
    rs_guess guess = {.typed = at->text};
    for (size_t i = 0; i < tuning->wheel_count; i++) { rs_guess_try(&guess, tuning->wheel[i].element); }
    rs_load_warn(loader, at, "the element \"%s\" is not on the wheel, so it beats nothing%s", at->text, guess.hint);
}

rs_party_element rs_party_read_element(rs_loader *loader, const rs_party_tuning *tuning, const rs_value *owner)
{
    const rs_value *value = rs_member(owner, "element");
    const char *name = value ? rs_read_text(loader, value) : "none";
    /* The default wheel's words keep their spelling under any wheel. */
    const rs_party_element element =
        rs_party_element_named(tuning, rs_party_element_named(&rs_party_battle_rules, name).name);
    if (value && rs_load_ok(loader) && !element.place && !rs_same_word(name, "none")) {
        warn_of_element(loader, tuning, value);
    }
    return element;
}

rs_party_skill rs_party_read_skill(rs_loader *loader, const rs_party_tuning *tuning, const rs_value *object)
{
    rs_party_skill skill = {.id = "", .effect = "", .source = object};
    if (!rs_read_object(loader, object, skill_fields, &skill)) { return skill; }
    if (!skill.name) { skill.name = skill.id; }
    skill.element = rs_party_read_element(loader, tuning, object);
    const rs_party_effect *effect = rs_party_built_in(skill.effect);
    if (effect) {
        skill.effect = effect->name;
        return skill;
    }
    rs_guess guess = {.typed = skill.effect};
    for (size_t i = 0; i < RS_COUNT(rs_party_skill_effects); i++) {
        rs_guess_try(&guess, rs_party_skill_effects[i].name);
    }
    rs_load_warn(loader, rs_member(object, "effect"), "the effect \"%s\" is unknown, so the skill reaches nobody%s",
                 skill.effect, guess.hint);
    return skill;
}

rs_party_choice rs_party_read_choice(rs_loader *loader, const rs_party_tuning *tuning, const rs_value *object)
{
    rs_party_choice choice = {0};
    if (!rs_read_fields(loader, object, choice_fields, &choice)) { return choice; }
    const rs_value *skill = rs_member(object, "skill");
    if (rs_is(skill, RS_KIND_OBJECT)) {
        rs_party_skill *whole = rs_arena_alloc(&loader->arena, 1, sizeof *whole);
        *whole = rs_party_read_skill(loader, tuning, skill);
        choice.whole_skill = whole;
    } else if (skill) {
        choice.skill = rs_read_text(loader, skill);
    }
    if ((choice.kind == RS_PARTY_SKILL && !skill) || (choice.kind == RS_PARTY_ITEM && !choice.item)) {
        rs_load_missing(loader, object, rs_party_kind_words[choice.kind], NULL);
    }
    return choice;
}

/* An id that the script may name, and the first entry that does. */
typedef struct {
    const char *id;
    int32_t first;
} cast_member;

/* Sorted by id. Groups that never meet may share an id; a search for it always ends at the same one of them. */
typedef struct {
    cast_member *members;
    size_t count;
} cast;

static int compare_ids(const void *a, const void *b)
{
    return strcmp(((const cast_member *)a)->id, ((const cast_member *)b)->id);
}

static cast_member *find_member(const cast *actors, const char *id)
{
    return bsearch(&(cast_member){.id = id}, actors->members, actors->count, sizeof(cast_member), compare_ids);
}

/* The encounter's groups in turn, then the listed fighters, then NULL. */
static const rs_party_group *group_at(const rs_party_setup *setup, size_t index)
{
    if (index < setup->encounter.group_count) { return &setup->encounter.groups[index]; }
    return index == setup->encounter.group_count ? &setup->listed : NULL;
}

static cast gather_cast(const rs_party_setup *setup)
{
    size_t total = 0;
    for (size_t g = 0; group_at(setup, g); g++) { total += group_at(setup, g)->count; }
    cast actors = {.members = rs_alloc(total, sizeof(cast_member))};
    for (size_t g = 0; group_at(setup, g); g++) {
        const rs_party_group *group = group_at(setup, g);
        for (size_t i = 0; i < group->count; i++) {
            actors.members[actors.count++] = (cast_member){group->fighters[i].id, RS_PARTY_SCRIPT_END};
        }
    }
    qsort(actors.members, actors.count, sizeof(cast_member), compare_ids);
    return actors;
}

/* The head of the chain that an entry belongs to; NULL, and a fault, for an unknown actor. */
static int32_t *chain_of(rs_loader *loader, const rs_value *entry, const cast *actors, rs_party_setup *setup)
{
    const rs_value *actor = rs_member(entry, "actor");
    if (!actor) { return &setup->open_script; }
    rs_guess guess = {.typed = rs_read_text(loader, actor)};
    cast_member *member = find_member(actors, guess.typed);
    if (member) { return &member->first; }
    for (size_t i = 0; i < actors->count; i++) { rs_guess_try(&guess, actors->members[i].id); }
    rs_load_fail(loader, actor, "no fighter has the id \"%s\"%s", guess.typed, guess.hint);
    return NULL;
}

void rs_party_read_script(rs_loader *loader, const rs_value *script, rs_party_setup *setup)
{
    const cast actors = gather_cast(setup);
    setup->open_script = RS_PARTY_SCRIPT_END;
    setup->script_count = rs_size(script);
    setup->script = rs_arena_alloc(&loader->arena, setup->script_count, sizeof *setup->script);

    /* Read forwards, so that the first fault is the one reported; chain backwards. */
    for (size_t i = 0; i < setup->script_count && rs_load_ok(loader); i++) {
        const rs_value *entry = rs_at(script, i);
        setup->script[i].choice = rs_party_read_choice(loader, &setup->tuning, entry);
        setup->script[i].choice.by = RS_PARTY_BY_SCRIPT;
        if (!rs_load_ok(loader)) { break; }
        rs_check_keys(loader, entry, RS_TABLES(choice_fields), RS_UNKNOWN_WARNS);
        chain_of(loader, entry, &actors, setup);
    }
    for (size_t i = setup->script_count; rs_load_ok(loader) && i-- > 0;) {
        int32_t *head = chain_of(loader, rs_at(script, i), &actors, setup);
        if (!head) { break; }
        setup->script[i].next = *head;
        *head = (int32_t)i;
    }
    for (size_t g = 0; group_at(setup, g); g++) {
        const rs_party_group *group = group_at(setup, g);
        for (size_t i = 0; i < group->count; i++) {
            group->fighters[i].own.script = find_member(&actors, group->fighters[i].id)->first;
        }
    }
    free(actors.members);
}
