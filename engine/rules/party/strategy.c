/* The two strategies (P24, P25). Neither makes a move that the built-in rules would refuse. */
#include "rules/party/numbers.h"
#include "rules/party/state.h"

/* `smart` ranks a move by targets downed, then Break points, then health taken. One number holds all three, so that a
 * move on many targets is a sum: 256 hits take under 2^38 health and at most 2^8 points. */
#define WORTH_OF_A_POINT (INT64_C(1) << 40)
#define WORTH_OF_A_DOWN (INT64_C(1) << 50)

/* The search for the best attack. */
typedef struct {
    const rs_party_tuning *tuning;
    const rs_party_list *foes;
    double spread; /* of a middling roll */
    int64_t worth; /* of `move` */
    rs_party_move move;
} search;

static rs_party_move skill_move(const rs_party_known_skill *known, rs_party_fighter *target)
{
    return (rs_party_move){.kind = RS_PARTY_SKILL, .target = target, .skill = &known->skill, .effect = known->built_in};
}

/* Whether the actor can pay for the skill, and it has that built-in effect. */
static bool offers(const rs_party_fighter *actor, const rs_party_known_skill *known, int effect)
{
    return known->built_in == &rs_party_skill_effects[effect] && known->skill.mp <= actor->mp;
}

/* The first skill of that effect, which is for friends, that can reach `ally`. */
static bool try_skill(const rs_party_fighter *actor, int effect, rs_party_fighter *ally, rs_party_move *move)
{
    for (int32_t i = 0; i < actor->own.skill_count; i++) {
        const rs_party_known_skill *known = &actor->own.skills[i];
        if (offers(actor, known, effect) && (ally == actor || known->skill.target != RS_PARTY_SELF)) {
            *move = skill_move(known, ally);
            return true;
        }
    }
    return false;
}

/* The first item of that effect and at least that power that the ally's side has left. */
static bool try_item(const rs_party *party, rs_party_item_effect effect, int64_t least_power, rs_party_fighter *ally,
                     rs_party_move *move)
{
    for (size_t i = 0; i < party->setup->item_count; i++) {
        const rs_party_item *item = &party->setup->items[i];
        if (item->effect == effect && item->side == ally->side && party->stock[i] > 0 && item->power >= least_power) {
            *move = (rs_party_move){.kind = RS_PARTY_ITEM, .target = ally, .item = item};
            return true;
        }
    }
    return false;
}

static double health_share(const rs_party_fighter *fighter)
{
    return (double)fighter->hp / (double)fighter->stats.hp;
}

/* Steps 1 to 3: revive, heal, haste. */
static bool try_support(const rs_party *party, rs_party_fighter *actor, rs_party_move *move)
{
    rs_party_fighter *downed = NULL;
    rs_party_fighter *weakest = NULL;
    for (size_t i = 0; i < party->state->fighter_count; i++) {
        rs_party_fighter *ally = &party->state->fighters[i];
        if (ally->side != actor->side || 2 * ally->hp >= ally->stats.hp) { continue; }
        if (ally->hp <= 0) {
            if (!downed) { downed = ally; }
        } else if (!weakest || health_share(ally) < health_share(weakest)) {
            weakest = ally;
        }
    }
    if (downed && try_item(party, RS_PARTY_ITEM_REVIVE, 0, downed, move)) { return true; }
    if (weakest && try_skill(actor, RS_PARTY_HEALS, weakest, move)) { return true; }
    if (weakest && try_item(party, RS_PARTY_ITEM_HEAL, 1, weakest, move)) { return true; }
    return party->state->round == 1 && actor->haste == 0 && try_skill(actor, RS_PARTY_HASTES, actor, move);
}

static RS_INLINE int64_t worth_of_hit(const search *best, double attack, rs_party_element element,
                                      const rs_party_fighter *foe)
{
    const rs_party_outcome hit = rs_party_blow(best->tuning, attack, element, foe, false, best->spread, NULL);
    const int64_t point = rs_party_chips(&foe->gauge, hit.weak) ? WORTH_OF_A_POINT : 0;
    return point + (hit.amount >= foe->hp ? WORTH_OF_A_DOWN + foe->hp : hit.amount);
}

/* Tries a blow on each foe. Returns the one on whom it beats the best so far by most, or NULL. */
static RS_INLINE rs_party_fighter *weigh_each(search *best, double attack, rs_party_element element)
{
    rs_party_fighter *found = NULL;
    for (size_t i = 0; i < best->foes->count; i++) {
        const int64_t worth = worth_of_hit(best, attack, element, best->foes->at[i]);
        if (worth > best->worth) {
            best->worth = worth;
            found = best->foes->at[i];
        }
    }
    return found;
}

/* Tries a blow on all the foes at once. Returns whether it beats the best so far. */
static RS_INLINE bool weigh_all(search *best, double attack, rs_party_element element)
{
    int64_t worth = 0;
    for (size_t i = 0; i < best->foes->count; i++) { worth += worth_of_hit(best, attack, element, best->foes->at[i]); }
    if (worth <= best->worth) { return false; }
    best->worth = worth;
    return true;
}

/* Step 4. */
static rs_party_move best_attack(const rs_party *party, const rs_party_fighter *actor, const rs_party_list *foes)
{
    search best = {party->tuning, foes, rs_party_spread(party->tuning, RS_PARTY_MIDDLE_ROLL), .worth = -1};
    best.move.kind = RS_PARTY_ATTACK;
    best.move.target = weigh_each(&best, (double)actor->stats.atk, actor->element);
    for (int32_t i = 0; i < actor->own.skill_count; i++) {
        const rs_party_known_skill *known = &actor->own.skills[i];
        if (!offers(actor, known, RS_PARTY_DAMAGES)) { continue; }
        const double attack = (double)actor->stats.atk + (double)known->skill.power;
        if (known->skill.target == RS_PARTY_ONE) {
            rs_party_fighter *foe = weigh_each(&best, attack, known->skill.element);
            if (foe) { best.move = skill_move(known, foe); }
        } else if (known->skill.target == RS_PARTY_ALL && weigh_all(&best, attack, known->skill.element)) {
            best.move = skill_move(known, NULL);
        }
    }
    return best.move;
}

rs_party_move rs_party_decide(rs_party *party, rs_party_fighter *actor)
{
    const bool smart = party->setup->strategies[actor->side] == RS_PARTY_SMART;
    rs_party_move move;
    if (smart && try_support(party, actor, &move)) { return move; }

    rs_party_list foes;
    rs_party_standing(party, rs_party_other(actor->side), &foes);
    if (foes.count == 0) { return (rs_party_move){.kind = RS_PARTY_WAIT}; } /* a game's own hits have felled them */
    if (smart) { return best_attack(party, actor, &foes); }
    const double pick = rs_party_roll(party) * (double)foes.count;
    const bool in_range = pick >= 0 && pick < (double)foes.count; /* a hook's roll may not be */
    return (rs_party_move){.kind = RS_PARTY_ATTACK, .target = foes.at[in_range ? (size_t)pick : 0]};
}
