/* Holds each hit and heal of a pack log to the formula. */
#include <inttypes.h>
#include <math.h>

#include "base/words.h"
#include "replay/formula_state.h"

void rs_formula_rule_out_cure(rs_formula *f, const rs_formula_fighter *target)
{
    if (f->patient == target) { f->patient->gauge_unsure = false; }
}

static bool skill_has_effect(const rs_formula *f, const char *effect)
{
    return rs_same_word(rs_get_text(f->skill, RS_KEY(effect), ""), effect);
}

static bool check_element(rs_formula *f, const rs_value *hit, const rs_formula_fighter *target)
{
    const rs_party_tuning *tuning = &f->tuning;
    const double factor = rs_get_number(hit, RS_KEY(factor), 1);
    if (!rs_get(hit, RS_KEY(factor)) || !rs_get(hit, RS_KEY(weak))) { return true; }
    if (f->has_wheel) {
        const rs_party_element element = rs_party_element_named(tuning, rs_get_text(hit, RS_KEY(kind), NULL));
        return rs_formula_need(
                   f, RS_CHECK_ELEMENT, hit,
                   rs_number(RS_KEY(factor), rs_party_element_factor(tuning, element, target->is.element))) &&
               rs_formula_need(f, RS_CHECK_ELEMENT, hit,
                               rs_bool(RS_KEY(weak), rs_party_is_weak(element, target->is.element)));
    }
    if (rs_get_flag(hit, RS_KEY(weak))) {
        return rs_formula_need(f, RS_CHECK_ELEMENT, hit, rs_number(RS_KEY(factor), tuning->weak_factor));
    }
    if (factor == 1 || factor == tuning->resist_factor) { return true; }
    rs_formula_report(f, RS_CHECK_ELEMENT, hit, RS_KEY(factor),
                      "damage.factor is neither 1 nor the resistFactor, though the hit is not weak");
    return false;
}

/* The least and the most that the hit can deal (P8). The margin keeps the order of the products out of it. */
static void find_spread(const rs_formula *f, const rs_value *hit, const rs_formula_fighter *target, int64_t attack,
                        int64_t range[2])
{
    static const double margin = 1e-9;
    const rs_party_tuning *tuning = &f->tuning;
    const double weak = rs_get_flag(hit, RS_KEY(weak)) ? tuning->weak_factor : 1;
    double multiplier = rs_get_number(hit, RS_KEY(factor), weak);
    multiplier *= rs_get_flag(hit, RS_KEY(crit)) ? tuning->crit_factor : 1;
    multiplier *= target->is.defending ? tuning->defend_factor : 1;
    const double broken = target->is.gauge.broken ? tuning->broken_factor : 1;
    const double cured = target->gauge_unsure ? 1 : broken;
    range[0] =
        rs_party_damage(tuning, attack, target->is.stats.def, multiplier * fmin(broken, cured) * (1 - margin), 0);
    range[1] =
        rs_party_damage(tuning, attack, target->is.stats.def, multiplier * fmax(broken, cured) * (1 + margin), 1);
}

static bool check_amount(rs_formula *f, const rs_value *hit, const rs_formula_fighter *target)
{
    if (!f->actor || rs_formula_fighter_under(f, hit, RS_KEY(actor)) != f->actor ||
        !(f->plain || skill_has_effect(f, "damage"))) {
        f->ledger->verdict.unlisted_hits++;
        return true;
    }
    const int64_t attack = f->actor->is.stats.atk + rs_get_int(f->skill, RS_KEY(power), 0);
    const int64_t amount = rs_get_int(hit, RS_KEY(amount), 0);
    int64_t range[2];
    find_spread(f, hit, target, attack, range);
    /* A lethal amount may be the whole blow, or only the health that was left. */
    const bool all_that_was_left = amount == target->is.hp || target->hp_unsure;
    if (amount <= range[1] && (amount >= range[0] || (all_that_was_left && amount >= target->is.hp))) { return true; }
    rs_formula_report(f, RS_CHECK_HIT, hit, RS_KEY(amount),
                      rs_arena_format(&f->scratch,
                                      "damage.amount is %" PRId64 ", but should be from %" PRId64 " to %" PRId64
                                      ": attack %" PRId64 " against defence %" PRId64 "%s%s%s%s",
                                      amount, range[0], range[1], attack, target->is.stats.def,
                                      rs_get_flag(hit, RS_KEY(weak))               ? ", weak"
                                      : rs_get_number(hit, RS_KEY(factor), 1) != 1 ? ", resisted"
                                                                                   : "",
                                      rs_get_flag(hit, RS_KEY(crit)) ? ", critical" : "",
                                      target->is.gauge.broken ? ", broken" : "",
                                      target->is.defending ? ", guarded" : ""));
    return false;
}

void rs_formula_check_hit(rs_formula *f, const rs_value *hit, rs_formula_fighter *target)
{
    const bool by_item = rs_has_text(hit, RS_KEY(kind), "item");
    rs_formula_rule_out_cure(f, target);
    if (!rs_formula_stands(target)) {
        rs_formula_report(f, RS_CHECK_FALL, hit, RS_KEY(target), "damage.target is down already");
        return;
    }
    if (!by_item && !(check_element(f, hit, target) && check_amount(f, hit, target))) { target->hp_unsure = true; }
    target->is.hp = rs_get_int(hit, RS_KEY(hp), target->is.hp);
    const bool weak = rs_get_flag(hit, RS_KEY(weak));
    const bool breaks = rs_party_hit_break(&target->is.gauge, weak) || (weak && target->gauge_unsure);
    const bool lethal = target->is.hp <= 0;
    if (!breaks && !lethal) { return; }
    const rs_formula_debt owed = {true, false, f->ledger->here, rs_copy(&f->scratch, hit)};
    if (breaks) {
        target->breaks = owed;
        target->breaks.optional = lethal || target->gauge_unsure;
    }
    if (lethal) {
        target->falls = owed;
        target->falls.optional = target->hp_unsure;
    }
}

void rs_formula_check_heal(rs_formula *f, const rs_value *event, rs_formula_fighter *target)
{
    rs_formula_rule_out_cure(f, target);
    if (f->actor && skill_has_effect(f, "heal") && !target->hp_unsure) {
        const double asked = floor(rs_get_number(f->skill, RS_KEY(power), 0) +
                                   f->tuning.heal_atk * (double)f->actor->is.stats.atk + 0.5);
        const double restored = fmin(asked, (double)(target->is.stats.hp - target->is.hp));
        if (rs_get_number(event, RS_KEY(amount), 0) != asked) {
            target->hp_unsure = !rs_formula_need(f, RS_CHECK_HEAL, event, rs_number(RS_KEY(amount), restored));
        }
    }
    target->is.hp = rs_get_int(event, RS_KEY(hp), target->is.hp);
    if (target->down && target->is.hp > 0) {
        target->down = false;
        target->is.gauge = rs_party_new_break(target->is.gauge.max);
    }
}
