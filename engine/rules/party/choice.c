/* From a choice to a move: whom it reaches (P16), whether it is refused (P14), and the script's turn to choose (P24).
 */
#include <string.h>

#include "base/words.h"
#include "rules/party/events.h"

rs_party_fighter *rs_party_get(const rs_party *party, const char *id)
{
    for (size_t i = 0; id && i < party->state->fighter_count; i++) {
        if (strcmp(party->state->fighters[i].id, id) == 0) { return &party->state->fighters[i]; }
    }
    return NULL;
}

const rs_party_item *rs_party_find_item(const rs_party *party, const char *id)
{
    for (size_t i = 0; id && i < party->setup->item_count; i++) {
        if (strcmp(party->setup->items[i].id, id) == 0) { return &party->setup->items[i]; }
    }
    return NULL;
}

static const rs_party_skill *find_skill(const rs_party_fighter *actor, const char *id)
{
    for (int32_t i = 0; id && i < actor->own.skill_count; i++) {
        if (strcmp(actor->own.skills[i].skill.id, id) == 0) { return &actor->own.skills[i].skill; }
    }
    return NULL;
}

static const rs_party_effect *find_effect(const rs_party_effect *effects, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (rs_same_word(effects[i].name, name)) { return &effects[i]; }
    }
    return NULL;
}

const rs_party_effect *rs_party_built_in(const char *name)
{
    return find_effect(rs_party_skill_effects, RS_COUNT(rs_party_skill_effects), name);
}

/* The effect that a skill names, a hook's before ours; NULL if it is unknown. */
static const rs_party_effect *effect_of(const rs_party *party, const rs_party_skill *skill)
{
    const rs_party_hooks *hooks = party->hooks;
    const rs_party_effect *hooked = hooks ? find_effect(hooks->effects, hooks->effect_count, skill->effect) : NULL;
    return hooked ? hooked : rs_party_built_in(skill->effect);
}

void rs_party_standing(const rs_party *party, int side, rs_party_list *out)
{
    rs_party_fighter *fighter = party->state->fighters;
    size_t count = 0;
    for (const rs_party_fighter *end = fighter + party->state->fighter_count; fighter < end; fighter++) {
        if (fighter->side == side && fighter->hp > 0) { out->at[count++] = fighter; }
    }
    out->count = count;
}

void rs_party_targets(const rs_party *party, const rs_party_fighter *user, rs_party_aim aim, rs_party_list *out)
{
    rs_party_fighter *fighters = party->state->fighters;
    out->count = 0;
    switch (aim) {
    case RS_PARTY_AIM_NOBODY: break;
    case RS_PARTY_AIM_FOE: rs_party_standing(party, rs_party_other(user->side), out); break;
    case RS_PARTY_AIM_ALLY: rs_party_standing(party, user->side, out); break;
    case RS_PARTY_AIM_SELF:
        if (user->hp > 0) { out->at[out->count++] = &fighters[user - fighters]; }
        break;
    case RS_PARTY_AIM_DOWNED:
        for (size_t i = 0; i < party->state->fighter_count; i++) {
            if (fighters[i].side == user->side && fighters[i].hp <= 0) { out->at[out->count++] = &fighters[i]; }
        }
        break;
    }
}

/* A cell of P16's table: the candidates, and whether one of them is picked. */
typedef struct {
    rs_party_aim among;
    bool picked;
} reach;

static reach reach_of(const rs_party_skill *skill, const rs_party_effect *effect)
{
    const rs_party_aim aim = effect ? effect->aim : RS_PARTY_AIM_NOBODY;
    if (aim == RS_PARTY_AIM_NOBODY || aim == RS_PARTY_AIM_DOWNED) { return (reach){RS_PARTY_AIM_NOBODY, false}; }
    switch (skill->target) {
    case RS_PARTY_ONE: return (reach){aim, aim != RS_PARTY_AIM_SELF};
    case RS_PARTY_ALL: return (reach){aim == RS_PARTY_AIM_FOE ? aim : RS_PARTY_AIM_ALLY, false};
    case RS_PARTY_ALLY: return (reach){RS_PARTY_AIM_ALLY, true};
    case RS_PARTY_PARTY: return (reach){RS_PARTY_AIM_ALLY, false};
    case RS_PARTY_SELF: break;
    }
    return (reach){RS_PARTY_AIM_SELF, false};
}

rs_party_aim rs_party_picks(const rs_party *party, const rs_party_skill *skill)
{
    const reach cell = reach_of(skill, effect_of(party, skill));
    return cell.picked ? cell.among : RS_PARTY_AIM_NOBODY;
}

/* Whether `target`, which may be NULL, is on the side that an aim at one foe or one ally means. */
static bool on_side(const rs_party_fighter *user, rs_party_aim aim, const rs_party_fighter *target)
{
    return target && (target->side == user->side) == (aim == RS_PARTY_AIM_ALLY);
}

void rs_party_reached(const rs_party *party, const rs_party_fighter *user, const rs_party_skill *skill,
                      const rs_party_effect *effect, const rs_party_fighter *target, rs_party_list *out)
{
    const reach cell = reach_of(skill, effect);
    if (cell.picked && target) {
        out->at[0] = &party->state->fighters[target - party->state->fighters];
        out->count = on_side(user, cell.among, target) && target->hp > 0;
        return;
    }
    rs_party_targets(party, user, cell.among, out);
    if (cell.picked && out->count > 1) { out->count = 1; }
}

void rs_party_reach(const rs_party *party, const rs_party_fighter *user, const rs_party_skill *skill,
                    const char *target, rs_party_list *out)
{
    const rs_party_effect *effect = effect_of(party, skill);
    const rs_party_fighter *named = rs_party_get(party, target);
    const bool unknown = target && !named && reach_of(skill, effect).picked;
    rs_party_reached(party, user, skill, unknown ? NULL : effect, named, out);
}

static const char *judge_skill(const rs_party *party, const rs_party_fighter *actor, const rs_party_choice *choice,
                               rs_party_move *move)
{
    move->skill = choice->whole_skill ? choice->whole_skill : find_skill(actor, choice->skill);
    if (!move->skill) { return "skill"; }
    if (move->skill->mp > actor->mp) { return "mp"; }
    move->effect = effect_of(party, move->skill);
    rs_party_list targets;
    rs_party_reach(party, actor, move->skill, choice->target, &targets);
    return targets.count > 0 ? NULL : "target";
}

static const char *judge_item(const rs_party *party, const rs_party_fighter *actor, const rs_party_choice *choice,
                              rs_party_move *move)
{
    const rs_party_item *item = rs_party_find_item(party, choice->item);
    if (!item || item->side != actor->side || *rs_party_stock(party, item) == 0) { return "item"; }
    const rs_party_aim aim = rs_party_item_picks(party, item);
    if (aim != RS_PARTY_AIM_NOBODY && !on_side(actor, aim, move->target)) { return "target"; }
    move->item = item;
    return rs_party_item_helps(party, item, move->target) ? NULL : "useless";
}

const char *rs_party_judge(const rs_party *party, const rs_party_fighter *actor, const rs_party_choice *choice,
                           rs_party_move *move)
{
    rs_party_fighter *target = rs_party_get(party, choice->target);
    *move = (rs_party_move){.kind = choice->kind, .target = target};
    switch (choice->kind) {
    case RS_PARTY_ATTACK: return on_side(actor, RS_PARTY_AIM_FOE, target) && target->hp > 0 ? NULL : "target";
    case RS_PARTY_SKILL: return judge_skill(party, actor, choice, move);
    case RS_PARTY_ITEM: return judge_item(party, actor, choice, move);
    case RS_PARTY_FLEE: return party->setup->can_flee && actor->side == RS_PARTY_HEROES ? NULL : "flee";
    case RS_PARTY_DEFEND:
    case RS_PARTY_WAIT: break;
    }
    return NULL;
}

rs_party_choice rs_party_choice_of(const rs_party_move *move)
{
    return (rs_party_choice){.kind = move->kind,
                             .by = RS_PARTY_BY_STRATEGY,
                             .target = move->target ? move->target->id : NULL,
                             .skill = move->skill ? move->skill->id : NULL,
                             .item = move->item ? move->item->id : NULL};
}

const rs_party_choice *rs_party_scripted(rs_party *party, rs_party_fighter *actor)
{
    int32_t *own = &actor->own.script;
    int32_t *open = &party->state->open_script;
    while (!party->battle->fresh) {
        int32_t *next = *own < *open ? own : open;
        if (*next == RS_PARTY_SCRIPT_END) { break; }
        const rs_party_entry *entry = &party->setup->script[*next];
        *next = entry->next;
        rs_party_move move;
        const char *refused = rs_party_judge(party, actor, &entry->choice, &move);
        if (!refused) { return &entry->choice; }
        RS_PARTY_TELL(choice, party, actor, entry->choice, refused);
    }
    return NULL;
}

bool rs_party_attempt(rs_party *party, rs_party_fighter *actor, const rs_party_choice *choice)
{
    rs_party_move move;
    const char *refused = rs_party_judge(party, actor, choice, &move);
    RS_PARTY_TELL(choice, party, actor, *choice, refused);
    if (!refused) { rs_party_perform(party, actor, &move); }
    return !refused;
}
