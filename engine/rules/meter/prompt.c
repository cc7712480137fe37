/* The menu of a person who plays a fighter, and what a pick from it does. */
#include "rules/meter/prompt.h"

#include <inttypes.h>

#include "rules/meter/describe.h"
#include "rules/meter/skills.h"
#include "rules/meter/turn.h"

enum { FALLBACK_INDEX = -1 };

static const meter_fighter *actor_of(const rs_battle *battle)
{
    const meter_state *state = meter_state_of(battle);
    return &state->fighters[state->actor];
}

static const meter_skill *skill_at(const meter_profile *profile, int32_t index)
{
    return index == FALLBACK_INDEX ? &profile->fallback : &profile->skills[index];
}

/* An icon for what the skill does first. */
static const char *icon_of(const meter_skill *skill)
{
    static const char *const by_kind[METER_KINDS] = {"buff", "debuff", "bleed", "stun", "shield"};
    if (skill->actions == skill->actions_end) { return "neutral"; }
    const meter_action *first = skill->actions;
    switch (first->deed) {
    case METER_STRIKE: return "sword";
    case METER_HEAL: return first->pool == METER_HEALTH ? "heal" : "energy";
    case METER_APPLY: return by_kind[first->status->kind];
    default: return "spell";
    }
}

static rs_value option_for(const meter_fighter *actor, int32_t index, rs_arena *arena)
{
    const meter_skill *skill = skill_at(actor->profile, index);
    const char *lack =
        rs_arena_format(arena, "needs %" PRId64 " energy, has %" PRId64, skill->cost, actor->pool[METER_ENERGY]);
    const rs_value option = RS_OBJECT(
        NULL, rs_text(RS_KEY(label), skill->name), rs_text(RS_KEY(detail), rs_meter_describe_skill(arena, skill)),
        rs_text(RS_KEY(icon), icon_of(skill)), RS_OBJECT(RS_KEY(choice), rs_int(RS_KEY(index), index)),
        rs_bool(RS_KEY(final), true), rs_when(!meter_affords(actor, skill), rs_text(RS_KEY(disabled), lack)));
    return *rs_copy(arena, &option);
}

const rs_value *rs_meter_prompt(const rs_battle *battle, const rs_value *draft, rs_arena *arena)
{
    (void)draft;
    const meter_fighter *actor = actor_of(battle);
    const int32_t count = actor->profile->skill_count;
    rs_value *options = rs_arena_alloc(arena, (size_t)count + 1, sizeof *options);
    for (int32_t index = 0; index < count; index++) { options[index] = option_for(actor, index, arena); }
    options[count] = option_for(actor, FALLBACK_INDEX, arena);
    const rs_value menu =
        RS_OBJECT(NULL, rs_int(RS_KEY(side), actor->side), rs_text(RS_KEY(actor), actor->profile->id),
                  rs_text(RS_KEY(title), "Choose a skill"), rs_list(RS_KEY(options), options, (size_t)count + 1));
    return rs_copy(arena, &menu);
}

rs_status rs_meter_choose(rs_battle *battle, const rs_value *choice, rs_error *err)
{
    const meter_fighter *actor = actor_of(battle);
    const meter_profile *profile = actor->profile;
    const double index = rs_get_number(choice, RS_KEY(index), profile->skill_count);
    if (index < FALLBACK_INDEX || index >= profile->skill_count || index != (int32_t)index) {
        return rs_fail(err, RS_BAD_INPUT, "index: expected a whole number from -1 (the fallback) to %d",
                       profile->skill_count - 1);
    }
    const meter_skill *skill = skill_at(profile, (int32_t)index);
    if (!meter_affords(actor, skill)) {
        return rs_fail(err, RS_BAD_INPUT, "%s needs %" PRId64 " energy, and %s has %" PRId64, skill->name, skill->cost,
                       profile->name, actor->pool[METER_ENERGY]);
    }
    RS_EMIT(battle, RS_EVENT_CHOICE, rs_text(RS_KEY(by), "player"), rs_text(RS_KEY(actor), profile->id),
            rs_int(RS_KEY(index), (int32_t)index));
    rs_meter_resume(battle, skill);
    return RS_OK;
}
