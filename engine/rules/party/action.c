/* What moves do: hits and falls (P10), the four effects of skills, defending and fleeing (P15 to P21). */
#include "rules/party/events.h"
#include "rules/party/numbers.h"

void rs_party_gain(rs_party *party, rs_party_fighter *target, rs_party_status status, bool had)
{
    const int64_t replaces = had ? target->own.instances[status] : 0;
    target->own.instances[status] = ++party->state->instances;
    RS_PARTY_TELL(status, party, target, status, had ? "replaced" : "applied", replaces);
}

void rs_party_lose(rs_party *party, rs_party_fighter *target, rs_party_status status, const char *change)
{
    if (status == RS_PARTY_GUARD && target->defending) {
        target->defending = false;
    } else if (status == RS_PARTY_HASTE && target->haste != 0) {
        target->haste = 0;
    } else if (status == RS_PARTY_BROKEN && target->gauge.broken) {
        target->gauge.broken = false;
    } else {
        return;
    }
    RS_PARTY_TELL(status, party, target, status, change, 0);
}

void rs_party_guard(rs_party *party, rs_party_fighter *target)
{
    const bool had = target->defending;
    target->defending = true;
    rs_party_gain(party, target, RS_PARTY_GUARD, had);
}

void rs_party_haste(rs_party *party, rs_party_fighter *target, int64_t turns)
{
    const bool had = target->haste != 0;
    target->haste = turns;
    rs_party_gain(party, target, RS_PARTY_HASTE, had);
}

void rs_party_fall(rs_party *party, const rs_party_fighter *by, rs_party_fighter *target)
{
    RS_PARTY_TELL(down, party, by, target);
    rs_party_lose(party, target, RS_PARTY_GUARD, "removed");
    rs_party_lose(party, target, RS_PARTY_HASTE, "removed");
    rs_party_lose(party, target, RS_PARTY_BROKEN, "removed");
}

rs_party_outcome rs_party_hit(rs_party *party, rs_party_fighter *from, rs_party_fighter *to, rs_party_element element,
                              int64_t power)
{
    if (to->hp <= 0 || !rs_playing(party->battle)) { return (rs_party_outcome){0}; }
    const rs_party_tuning *tuning = party->tuning;
    const double spread = rs_party_spread(tuning, rs_party_roll(party));
    const bool crit = rs_party_is_crit(tuning, from->stats.lck, rs_party_roll(party));
    const double attack = (double)from->stats.atk + (double)power;
    rs_steps steps;
    steps.count = 0;
    const rs_party_outcome hit =
        rs_party_blow(tuning, attack, element, to, crit, spread, rs_heard(party->battle) ? &steps : NULL);

    const int64_t applied = rs_least(hit.amount, to->hp);
    to->hp -= applied;
    RS_PARTY_TELL(hit, party, from, to, element, hit, applied, &steps);
    if (rs_party_chips(&to->gauge, hit.weak)) {
        const bool broke = rs_party_hit_break(&to->gauge, hit.weak);
        RS_PARTY_TELL(break, party, to, -1);
        if (broke) { rs_party_gain(party, to, RS_PARTY_BROKEN, false); }
    }
    if (to->hp == 0) { rs_party_fall(party, from, to); }
    return hit;
}

int64_t rs_party_mend(rs_party *party, const rs_party_fighter *from, rs_party_fighter *to, int64_t amount)
{
    const int64_t applied = rs_within(to->stats.hp - to->hp, 0, amount);
    to->hp += applied;
    RS_PARTY_TELL(heal, party, from, to, amount, applied);
    return applied;
}

int64_t rs_party_heal(rs_party *party, const rs_party_fighter *from, rs_party_fighter *to, int64_t amount)
{
    if (to->hp <= 0 || !rs_playing(party->battle)) { return 0; }
    return rs_party_mend(party, from, to, rs_within(amount, 0, (int64_t)RS_MAX_SEED));
}

void rs_party_change_mp(rs_party *party, rs_party_fighter *target, int64_t amount)
{
    const int64_t applied = rs_within(target->mp + amount, 0, target->stats.mp) - target->mp;
    target->mp += applied;
    RS_PARTY_TELL(mana, party, target, amount, applied);
}

static void run_damage(void *user, rs_party *party, rs_party_fighter *actor, const rs_party_list *targets,
                       const rs_party_skill *skill)
{
    (void)user;
    for (size_t i = 0; i < targets->count; i++) {
        rs_party_hit(party, actor, targets->at[i], skill->element, skill->power);
    }
}

static void run_heal(void *user, rs_party *party, rs_party_fighter *actor, const rs_party_list *targets,
                     const rs_party_skill *skill)
{
    (void)user;
    const double sum = (double)skill->power + party->tuning->heal_atk * (double)actor->stats.atk;
    const int64_t amount = rs_party_round_within(sum, (int64_t)RS_MAX_SEED);
    for (size_t i = 0; i < targets->count; i++) { rs_party_heal(party, actor, targets->at[i], amount); }
}

static void run_guard(void *user, rs_party *party, rs_party_fighter *actor, const rs_party_list *targets,
                      const rs_party_skill *skill)
{
    (void)user, (void)actor, (void)skill;
    for (size_t i = 0; i < targets->count; i++) { rs_party_guard(party, targets->at[i]); }
}

static void run_haste(void *user, rs_party *party, rs_party_fighter *actor, const rs_party_list *targets,
                      const rs_party_skill *skill)
{
    (void)user, (void)actor, (void)skill;
    for (size_t i = 0; i < targets->count; i++) { rs_party_haste(party, targets->at[i], party->tuning->haste_turns); }
}

const rs_party_effect rs_party_skill_effects[] = {
    [RS_PARTY_DAMAGES] = {"damage", RS_PARTY_AIM_FOE, run_damage},
    [RS_PARTY_HEALS] = {"heal", RS_PARTY_AIM_ALLY, run_heal},
    [RS_PARTY_GUARDS] = {"guard", RS_PARTY_AIM_SELF, run_guard},
    [RS_PARTY_HASTES] = {"haste", RS_PARTY_AIM_SELF, run_haste},
};

static void use_skill(rs_party *party, rs_party_fighter *actor, const rs_party_move *move)
{
    rs_party_list targets;
    rs_party_reached(party, actor, move->skill, move->effect, move->target, &targets);
    RS_PARTY_TELL(action, party, actor, move, targets.at, targets.count, false);
    if (move->skill->mp > 0) { rs_party_change_mp(party, actor, -move->skill->mp); }
    move->effect->run(party->hooks ? party->hooks->user : NULL, party, actor, &targets, move->skill);
}

static void flee(rs_party *party, const rs_party_fighter *actor, const rs_party_move *move)
{
    const bool fled = rs_party_flee_succeeds(party->tuning, rs_party_roll(party));
    RS_PARTY_TELL(action, party, actor, move, NULL, 0, fled);
    if (fled) { rs_finish(party->battle, RS_NOBODY, "flee", NULL); }
}

void rs_party_perform(rs_party *party, rs_party_fighter *actor, const rs_party_move *move)
{
    party->state->acted = true;
    switch (move->kind) {
    case RS_PARTY_ATTACK:
        RS_PARTY_TELL(action, party, actor, move, &move->target, 1, false);
        rs_party_hit(party, actor, move->target, actor->element, 0);
        break;
    case RS_PARTY_SKILL: use_skill(party, actor, move); break;
    case RS_PARTY_ITEM: rs_party_use_item(party, actor, move); break;
    case RS_PARTY_DEFEND:
        RS_PARTY_TELL(action, party, actor, move, &actor, 1, false);
        rs_party_guard(party, actor);
        rs_party_change_mp(party, actor, party->tuning->defend_mp);
        break;
    case RS_PARTY_FLEE: flee(party, actor, move); break;
    case RS_PARTY_WAIT: RS_PARTY_TELL(action, party, actor, move, NULL, 0, false); break;
    }
    if (rs_playing(party->battle)) { rs_party_check_result(party); }
}
