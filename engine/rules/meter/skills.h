/* Skills and passives: which one is used, and how its actions reach their targets. */
#ifndef RS_RULES_METER_SKILLS_H
#define RS_RULES_METER_SKILLS_H

#include "rules/meter/damage.h"

/* Runs each of the passives in order, until the battle is decided (M21, M40). */
void rs_meter_run_passives(rs_battle *battle, const meter_passives *passives);

/* Does an action that aims at `all` to the foe, if it stands, and then to the caster (M20). */
void rs_meter_reach_both(rs_battle *battle, meter_fighter *caster, meter_fighter *foe, const meter_action *action);

/* Does an action to one target. */
static RS_INLINE void meter_reach(meter_duel duel, const meter_fighter *caster, meter_fighter *target,
                                  const meter_action *action)
{
    if (action->deed == METER_STRIKE) {
        meter_strike(duel, caster, target, action);
    } else if (action->deed == METER_APPLY) {
        meter_apply(duel, caster, target, action->status);
    } else if (action->deed == METER_HEAL) {
        meter_heal(duel, caster, target, action);
    } else {
        rs_meter_remove(duel.battle, target, &action->removal);
    }
}

/* Does an action that has passed its check. */
static RS_INLINE void meter_perform(meter_duel duel, meter_fighter *caster, meter_fighter *foe,
                                    const meter_action *action)
{
    if (action->aim == METER_AT_ENEMY) {
        meter_reach(duel, caster, foe, action);
    } else if (action->aim == METER_AT_SELF) {
        meter_reach(duel, caster, caster, action);
    } else {
        rs_meter_reach_both(duel.battle, caster, foe, action);
    }
}

/* M18, M20: pays for a skill and plays it. `wanted` is the one that the actor could not pay for, or NULL. */
static RS_INLINE void meter_use(meter_duel duel, meter_fighter *actor, meter_fighter *foe, const meter_skill *skill,
                                const meter_skill *wanted)
{
    actor->pool[METER_ENERGY] -= skill->cost;
    METER_TELL(duel, skill, actor, skill, wanted);
    if (!meter_check(&duel.battle->random, skill->chance)) {
        METER_TELL(duel, miss, skill, NULL);
        return;
    }
    for (const meter_action *action = skill->actions, *end = skill->actions_end; action < end; action++) {
        if (RS_RARELY(duel.state->decided)) {
            /* M39: a caster that stands finishes the skill, but for what is aimed at the fallen alone. */
            if (!meter_stands(actor) || !rs_playing(duel.battle)) { return; }
            if (action->aim == METER_AT_ENEMY) { continue; }
        }
        if (meter_check(&duel.battle->random, action->chance)) {
            meter_perform(duel, actor, foe, action);
        } else {
            METER_TELL(duel, miss, skill, action);
        }
    }
}

/* Whether the fighter has the energy for a skill. */
static inline bool meter_affords(const meter_fighter *fighter, const meter_skill *skill)
{
    return fighter->pool[METER_ENERGY] >= skill->cost;
}

/* M18, M19: uses the next skill of the rotation, or else the fallback. */
static RS_INLINE void meter_follow_rotation(meter_duel duel, meter_fighter *actor, meter_fighter *foe)
{
    const meter_skill *intended = actor->intended;
    const bool paid = meter_affords(actor, intended);
    if (paid || !duel.setup->hold_rotation) { actor->intended = intended->next; }
    meter_use(duel, actor, foe, paid ? intended : &actor->profile->fallback, paid ? NULL : intended);
}

#endif
