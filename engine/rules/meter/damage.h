/* What moves health and energy: strikes, DOTs, heals and regeneration. */
#ifndef RS_RULES_METER_DAMAGE_H
#define RS_RULES_METER_DAMAGE_H

#include "ringside/limits.h"
#include "rules/meter/statuses.h"

/* Notes a running value and returns it. The note is held to what every reader of JSON keeps exact. */
static RS_INLINE double meter_step(rs_steps *steps, const char *label, double value)
{
    rs_step(steps, label, meter_min(value, (double)RS_MAX_SEED));
    return value;
}

/* `room`, emptied, if anyone listens; otherwise NULL. */
static RS_INLINE rs_steps *meter_steps(meter_duel duel, rs_steps *room)
{
    if (!duel.heard) { return NULL; }
    room->count = 0;
    return room;
}

/* Takes up to `damage` off the target's health, and returns how much it took. */
static RS_INLINE int64_t meter_wound(meter_duel duel, meter_fighter *target, int64_t damage)
{
    if (RS_RARELY(damage >= target->pool[METER_HEALTH])) {
        damage = target->pool[METER_HEALTH];
        duel.state->decided = true;
    }
    target->pool[METER_HEALTH] -= damage;
    return damage;
}

/* M23 to M25. */
static RS_INLINE void meter_strike(meter_duel duel, const meter_fighter *caster, meter_fighter *target,
                                   const meter_action *action)
{
    const double *own = caster->stats.of;
    const double *theirs = target->stats.of;
    rs_steps room;
    rs_steps *steps = meter_steps(duel, &room);
    meter_hit hit = {.kind = action->true_damage ? "true" : "normal"};

    double x = meter_step(steps, "base", action->value * own[METER_ATTACK] * own[METER_DAMAGE_MULTIPLIER]);
    if (!action->true_damage) {
        x = meter_step(steps, "defence", x * target->stats.past_defence);
        x = meter_step(steps, "reduction", x * target->stats.past_reduction);
    }
    hit.crit = meter_check(&duel.battle->random, own[METER_CRITICAL_RATE] - theirs[METER_CRITICAL_RESISTANCE]);
    if (hit.crit) { x = meter_step(steps, "critical", x * own[METER_CRITICAL_DAMAGE]); }
    const int64_t rounded = meter_round(x);
    hit.amount = rs_whole_step(steps, "rounded", rounded > 0 ? rounded : 1);

    if (target->shield > 0) { hit.absorbed = meter_absorb(duel, target, hit.amount); }
    hit.applied = meter_wound(duel, target, hit.amount - hit.absorbed);
    METER_TELL(duel, hit, caster, target, hit, steps);
}

/* What a heal's or a DOT's amount is multiplied by (M28, M35). */
static RS_INLINE double meter_base_value(meter_base base, const meter_fighter *caster, const meter_fighter *target,
                                         meter_pool pool, double first_attack)
{
    switch (base) {
    case METER_OF_CURRENT: return (double)target->pool[pool];
    case METER_OF_MAXIMUM: return (double)target->profile->maximum[pool];
    case METER_OF_ATTACK: return caster->stats.of[METER_ATTACK];
    case METER_OF_FIRST_ATTACK: return first_attack;
    default: return 1;
    }
}

/* M35, M36: each of the holder's DOTs strikes, oldest first, until the holder is down. */
static RS_INLINE void meter_suffer_dots(meter_duel duel, meter_fighter *holder)
{
    const meter_instance *held = meter_instances(holder);
    for (int32_t left = holder->held[METER_DOT]; left > 0 && meter_stands(holder); left--, held++) {
        while (held->status->kind != METER_DOT) { held++; }
        const meter_status *dot = held->status;
        const meter_fighter *caster = meter_fighter_on(duel, dot->caster);
        rs_steps room;
        rs_steps *steps = meter_steps(duel, &room);
        meter_hit hit = {.kind = "dot", .name = dot->name};

        const double base = meter_base_value(dot->base, caster, holder, METER_HEALTH, held->first_attack);
        double x = meter_step(steps, "base", dot->amount * base);
        x = meter_step(steps, "dot_reduction", x * (1 - holder->stats.of[METER_DOT_REDUCTION]));
        hit.amount = rs_whole_step(steps, "rounded", meter_round(x));
        hit.applied = meter_wound(duel, holder, hit.amount);
        METER_TELL(duel, hit, caster, holder, hit, steps);
    }
}

/* M27. `healer` is NULL for regeneration. */
static RS_INLINE void meter_gain(meter_duel duel, const meter_fighter *healer, meter_fighter *target, meter_pool pool,
                                 int64_t amount)
{
    const int64_t before = target->pool[pool];
    target->pool[pool] = rs_least(before + amount, target->profile->maximum[pool]);
    METER_TELL(duel, gain, healer, target, pool, amount, target->pool[pool] - before);
}

/* M28, M29. */
static RS_INLINE void meter_heal(meter_duel duel, const meter_fighter *caster, meter_fighter *target,
                                 const meter_action *action)
{
    const double base = meter_base_value(action->base, caster, target, action->pool, caster->stats.of[METER_ATTACK]);
    meter_gain(duel, caster, target, action->pool, meter_round(action->value * base));
}

/* M30. */
static RS_INLINE void meter_regenerate(meter_duel duel, meter_fighter *fighter, meter_pool pool)
{
    const int64_t steady = fighter->stats.regen[pool];
    if (steady > 0) {
        meter_gain(duel, NULL, fighter, pool, steady);
    } else if (RS_RARELY(steady == METER_REGEN_VARIES)) {
        const int64_t maximum = fighter->profile->maximum[pool];
        const int64_t amount = meter_regen_amount(&fighter->stats, pool, maximum, fighter->pool[pool]);
        if (amount > 0) { meter_gain(duel, NULL, fighter, pool, amount); }
    }
}

#endif
