/* The arithmetic of a hit (P6 to P9). It is inline because `smart` tries it on every candidate; the battle, the
 * strategy and the public helpers all come here. */
#ifndef RS_RULES_PARTY_NUMBERS_H
#define RS_RULES_PARTY_NUMBERS_H

#include "core/battle.h"
#include "core/steps.h"
#include "core/whole.h"
#include "ringside/limits.h"
#include "ringside/party.h"

enum { RS_PARTY_MAX_DAMAGE = 1000000000 };

/* The roll that leaves damage unspread. */
#define RS_PARTY_MIDDLE_ROLL 0.5

/* Rounds halves up, within 0 to `most`. No rule keeps a negative result, and a hook's NaN gives 0. */
static inline int64_t rs_party_round_within(double x, int64_t most)
{
    if (!(x > 0)) { return 0; }
    if (x >= (double)most) { return most; }
    const int64_t whole = (int64_t)x;
    return whole + (x - (double)whole >= 0.5);
}

/* Whether one element beats another. */
static inline bool rs_party_beats(rs_party_element a, rs_party_element b)
{
    return a.beats == b.place && a.beats != 0;
}

/* Whether the target takes less of the attack. Weak wins when each beats the other. */
static inline bool rs_party_resists(rs_party_element attack, rs_party_element target)
{
    return rs_party_beats(target, attack) && !rs_party_beats(attack, target);
}

/* The element's share of the multiplier. */
static inline double rs_party_factor(const rs_party_tuning *tuning, rs_party_element attack, rs_party_element target)
{
    if (rs_party_beats(attack, target)) { return tuning->weak_factor; }
    return rs_party_beats(target, attack) ? tuning->resist_factor : 1;
}

/* Whether a hit takes a Break point. */
static inline bool rs_party_chips(const rs_party_break *gauge, bool weak)
{
    return weak && gauge->shield > 0 && !gauge->broken;
}

/* Damage before any factor. */
static inline double rs_party_base(const rs_party_tuning *tuning, double attack, double defence)
{
    const rs_party_formulas *formulas = &tuning->formulas;
    return RS_RARELY(formulas->base) ? formulas->base(formulas->user, attack, defence) : attack - defence / 2;
}

/* What a roll multiplies damage by. */
static inline double rs_party_spread(const rs_party_tuning *tuning, double roll)
{
    return (1 - tuning->spread / 2) + roll * tuning->spread;
}

/* Damage as it lands: rounded, and within its bounds. */
static inline int64_t rs_party_final(const rs_party_tuning *tuning, double damage)
{
    const int64_t amount = rs_party_round_within(damage, RS_PARTY_MAX_DAMAGE);
    return amount < tuning->min_damage ? tuning->min_damage : amount;
}

/* Notes a running value. Four factors of 1000 can pass what an event may hold, so the note is capped. */
static inline void rs_party_step(rs_steps *steps, const char *label, double value)
{
    const double most = (double)RS_MAX_SEED;
    if (steps) { rs_step(steps, label, value > most ? most : value >= -most ? value : -most); }
}

/* One hit of `attack`, which includes any power, given whether it is critical and its rs_party_spread. */
static RS_INLINE rs_party_outcome rs_party_blow(const rs_party_tuning *tuning, double attack, rs_party_element element,
                                                const rs_party_fighter *target, bool crit, double spread,
                                                rs_steps *steps)
{
    rs_party_outcome hit = {.factor = rs_party_factor(tuning, element, target->element),
                            .crit = crit,
                            .weak = rs_party_beats(element, target->element)};
    const double base = rs_party_base(tuning, attack, (double)target->stats.def);
    double multiplier = hit.factor;
    rs_party_step(steps, "attack", attack);
    rs_party_step(steps, "defence", base);
    if (hit.weak || rs_party_resists(element, target->element)) { rs_party_step(steps, "element", base * multiplier); }
    if (crit) {
        multiplier *= tuning->crit_factor;
        rs_party_step(steps, "crit", base * multiplier);
    }
    if (target->gauge.broken) {
        multiplier *= tuning->broken_factor;
        rs_party_step(steps, "broken", base * multiplier);
    }
    if (target->defending) {
        multiplier *= tuning->defend_factor;
        rs_party_step(steps, "guard", base * multiplier);
    }
    const double damage = base * multiplier * spread;
    rs_party_step(steps, "spread", damage);
    hit.amount = rs_party_final(tuning, damage);
    rs_party_step(steps, "final", (double)hit.amount);
    return hit;
}

#endif
