/* The duel's numbers: rounding, checks, and what follows from an effective stat. */
#ifndef RS_RULES_METER_ARITHMETIC_H
#define RS_RULES_METER_ARITHMETIC_H

#include "core/battle.h"
#include "core/whole.h"
#include "rules/meter/setup.h"

/* A hair over a half, so that 0.145 x 100, which is just under 14.5 in binary, rounds up as it does on paper. */
#define METER_HALF 0.500000001

/* A chance this near to 0 or 1 is settled without a roll. */
#define METER_CERTAINTY 1e-9

/* The lesser of two numbers. Unlike fmin, which must mind NaN, it is one instruction. */
static inline double meter_min(double a, double b)
{
    return a < b ? a : b;
}

/* The greater of two numbers. */
static inline double meter_max(double a, double b)
{
    return a > b ? a : b;
}

/* M8. No amount is negative, so the conversion is the floor. */
static inline int64_t meter_round(double amount)
{
    return RS_RARELY(amount > METER_MAX_AMOUNT) ? METER_MAX_AMOUNT : (int64_t)(amount + METER_HALF);
}

/* M9. */
static RS_INLINE bool meter_check(rs_random *random, double chance)
{
    if (chance > 1 - METER_CERTAINTY) { return true; }
    if (chance < METER_CERTAINTY) { return false; }
    return rs_roll(random) < chance;
}

/* A pool's two regeneration stats: the share of its maximum, then the share of what it holds. */
static inline const double *meter_regen_shares(const meter_stats *stats, meter_pool pool)
{
    return &stats->of[pool == METER_HEALTH ? METER_HEALTH_REGEN_1 : METER_ENERGY_REGEN_1];
}

/* M30. */
static inline int64_t meter_regen_amount(const meter_stats *stats, meter_pool pool, int64_t maximum, int64_t current)
{
    const double *shares = meter_regen_shares(stats, pool);
    return meter_round(shares[0] * (double)maximum + shares[1] * (double)current);
}

/* M34: a stat after one more entry. */
static inline double meter_apply_entry(double value, const meter_entry *entry)
{
    if (entry->operation == METER_MULTIPLY) { return meter_min(value * entry->operand, METER_MAX_AMOUNT); }
    return entry->operation == METER_DIVIDE ? value / entry->operand : value + entry->operand;
}

/* Stores a stat that has taken all its entries, and works out what follows from it. */
static inline void meter_set_stat(const meter_setup *setup, const meter_profile *profile, meter_stats *stats,
                                  meter_stat stat, double value)
{
    stats->of[stat] = stat < METER_FIRST_SHARE ? value : meter_min(meter_max(value, 0), 1);
    if (stat == METER_DEFENCE) {
        stats->past_defence = meter_max(setup->min_past_defence, 1 - value / (value + setup->defence_scale));
    } else if (stat == METER_DAMAGE_REDUCTION) {
        stats->past_reduction = 1 - stats->of[stat];
    } else if (stat == METER_SPEED) {
        stats->speed = meter_round(value);
        if (stats->speed == 0 && profile->configured[METER_SPEED] > 0) { stats->speed = 1; }
    } else if (stat >= METER_HEALTH_REGEN_1) {
        const meter_pool pool = stat < METER_ENERGY_REGEN_1 ? METER_HEALTH : METER_ENERGY;
        const bool varies = meter_regen_shares(stats, pool)[1] > 0;
        stats->regen[pool] = varies ? METER_REGEN_VARIES : meter_regen_amount(stats, pool, profile->maximum[pool], 0);
    }
}

#endif
