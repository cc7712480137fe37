/* The default tables and the pure helpers of the public API (P30). */
#include "base/words.h"
#include "rules/party/numbers.h"
#include "rules/party/setup.h"

enum { MAX_SCALED_STAT = RS_PARTY_MAX_WHOLE * RS_PARTY_MAX_FACTOR };

const rs_party_link rs_party_element_wheel[] = {{"fire", "ice"},      {"ice", "wind"},      {"wind", "earth"},
                                                {"earth", "thunder"}, {"thunder", "water"}, {"water", "fire"},
                                                {"light", "dark"},    {"dark", "light"},    {"none", NULL}};

static const rs_party_difficulty difficulties[] = {{"gentle", 0.8}, {"fair", 1}, {"cruel", 1.25}};

const rs_party_tuning rs_party_battle_rules = {
    .weak_factor = 1.5,
    .resist_factor = 0.5,
    .crit_factor = 2,
    .broken_factor = 1.5,
    .defend_factor = 0.5,
    .haste_factor = 1.5,
    .spread = 0.2,
    .flee_chance = 0.6,
    .drop_chance = 0.3,
    .heal_atk = 0.5,
    .defend_mp = 5,
    .haste_turns = RS_PARTY_ENDLESS,
    .min_damage = 1,
    .wheel = rs_party_element_wheel,
    .wheel_count = RS_COUNT(rs_party_element_wheel),
    .difficulties = difficulties,
    .difficulty_count = RS_COUNT(difficulties),
};

/* Numbers the wheel's keys from 1, and after them the elements that are only ever beaten. Leaves `beats` at 0. */
static rs_party_element locate(const rs_party_tuning *tuning, const char *name)
{
    const size_t count = tuning->wheel_count;
    for (size_t i = 0; name && i < 2 * count; i++) {
        const char *spelling = i < count ? tuning->wheel[i].element : tuning->wheel[i - count].beats;
        if (spelling && rs_same_word(spelling, name)) { return (rs_party_element){spelling, (int32_t)i + 1, 0}; }
    }
    return (rs_party_element){.name = name};
}

rs_party_element rs_party_element_named(const rs_party_tuning *tuning, const char *name)
{
    rs_party_element element = locate(tuning, name);
    if (element.place > 0 && (size_t)element.place <= tuning->wheel_count) {
        element.beats = locate(tuning, tuning->wheel[element.place - 1].beats).place;
    }
    return element;
}

bool rs_party_is_weak(rs_party_element attack, rs_party_element target)
{
    return rs_party_beats(attack, target);
}

double rs_party_element_factor(const rs_party_tuning *tuning, rs_party_element attack, rs_party_element target)
{
    return rs_party_factor(tuning, attack, target);
}

bool rs_party_is_crit(const rs_party_tuning *tuning, int64_t luck, double roll)
{
    const rs_party_formulas *formulas = &tuning->formulas;
    if (RS_RARELY(formulas->crit_chance)) { return roll < formulas->crit_chance(formulas->user, (double)luck); }
    return roll < (double)luck / 100;
}

int64_t rs_party_damage(const rs_party_tuning *tuning, int64_t attack, int64_t defence, double multiplier, double roll)
{
    const double base = rs_party_base(tuning, (double)attack, (double)defence);
    return rs_party_final(tuning, base * multiplier * rs_party_spread(tuning, roll));
}

rs_party_outcome rs_party_resolve_hit(const rs_party_tuning *tuning, const rs_party_fighter *from,
                                      const rs_party_fighter *to, rs_party_element element, int64_t power,
                                      double spread_roll, double crit_roll)
{
    const bool crit = rs_party_is_crit(tuning, from->stats.lck, crit_roll);
    const double attack = (double)from->stats.atk + (double)power;
    return rs_party_blow(tuning, attack, element, to, crit, rs_party_spread(tuning, spread_roll), NULL);
}

rs_party_break rs_party_new_break(int64_t breaks)
{
    return (rs_party_break){.shield = breaks, .max = breaks};
}

bool rs_party_hit_break(rs_party_break *gauge, bool weak)
{
    if (!rs_party_chips(gauge, weak)) { return false; }
    gauge->shield--;
    gauge->broken = gauge->shield == 0;
    return gauge->broken;
}

bool rs_party_break_turn(rs_party_break *gauge)
{
    if (!gauge->broken) { return false; }
    *gauge = rs_party_new_break(gauge->max);
    return true;
}

/* An insertion sort: it is stable, and the quickest for a party's handful. */
void rs_party_turn_order(const rs_party_tuning *tuning, rs_party_list *fighters)
{
    double speeds[RS_PARTY_MAX_FIGHTERS];
    rs_party_fighter **sorted = fighters->at;
    for (size_t i = 0; i < fighters->count; i++) {
        rs_party_fighter *fighter = sorted[i];
        const double speed = (double)fighter->stats.spd * (fighter->haste ? tuning->haste_factor : 1);
        size_t place = i;
        for (; place > 0; place--) {
            const double ahead = speeds[place - 1];
            if (ahead > speed || (ahead == speed && sorted[place - 1]->side <= fighter->side)) { break; }
            speeds[place] = ahead;
            sorted[place] = sorted[place - 1];
        }
        speeds[place] = speed;
        sorted[place] = fighter;
    }
}

bool rs_party_flee_succeeds(const rs_party_tuning *tuning, double roll)
{
    return roll < tuning->flee_chance;
}

const char *rs_party_drop_falls(const rs_party_tuning *tuning, const rs_party_fighter *foe, double roll)
{
    return foe->boss || roll < tuning->drop_chance ? foe->drop_item_id : NULL;
}

bool rs_party_encounter_fires(double rate, double roll)
{
    return roll < rate;
}

const rs_party_difficulty *rs_party_find_difficulty(const rs_party_tuning *tuning, const char *name)
{
    for (size_t i = 0; name && i < tuning->difficulty_count; i++) {
        if (rs_same_word(tuning->difficulties[i].name, name)) { return &tuning->difficulties[i]; }
    }
    return NULL;
}

rs_party_stats rs_party_scale_stats(const rs_party_tuning *tuning, rs_party_stats stats, const char *difficulty)
{
    const rs_party_difficulty *entry = rs_party_find_difficulty(tuning, difficulty);
    const double scale = entry ? entry->scale : 1;
    stats.hp = rs_party_round_within((double)stats.hp * scale, MAX_SCALED_STAT);
    stats.atk = rs_party_round_within((double)stats.atk * scale, MAX_SCALED_STAT);
    if (stats.hp < 1) { stats.hp = 1; }
    return stats;
}
