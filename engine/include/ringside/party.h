/* The `party` rules for a game to embed: pure helpers, and a battle that the game drives turn by turn and extends with
 * hooks. It is the code that `ringside run` plays. Rule numbers are those of docs/rules/party.md.
 *
 *     while (rs_party_next(party)) {
 *         rs_party_choice choice = rs_party_auto(party);   (or the player's)
 *         rs_party_act(party, &choice);
 *         show(rs_party_drain(party));
 *     }
 */
#ifndef RINGSIDE_PARTY_H
#define RINGSIDE_PARTY_H

#include "ringside/battle.h"

/* Sides and bounds. */
enum {
    RS_PARTY_HEROES = 0,        /* a side */
    RS_PARTY_FOES = 1,          /* the other */
    RS_PARTY_ENDLESS = -1,      /* in place of a number of turns */
    RS_PARTY_MAX_FIGHTERS = 256 /* in one battle */
};

/* A battle, as a game drives it. */
typedef struct rs_party rs_party;

/* ---- Tuning ---- */

/* One entry of a wheel. `beats` may be NULL. */
typedef struct {
    const char *element, *beats;
} rs_party_link;

/* One difficulty: what a foe's health and attack are multiplied by. */
typedef struct {
    const char *name;
    double scale;
} rs_party_difficulty;

/* Replacements for the two formulas of a hit. NULL keeps ours. */
typedef struct {
    double (*base)(void *user, double attack, double defence); /* attack - defence / 2 */
    double (*crit_chance)(void *user, double luck);            /* luck / 100 */
    void *user;
} rs_party_formulas;

/* The options of P4. Copy rs_party_battle_rules and change what you like. */
typedef struct {
    double weak_factor, resist_factor, crit_factor, broken_factor, defend_factor, haste_factor;
    double spread, flee_chance, drop_chance, heal_atk;
    int64_t defend_mp, haste_turns, min_damage;
    const rs_party_link *wheel;
    const rs_party_difficulty *difficulties;
    size_t wheel_count, difficulty_count;
    rs_party_formulas formulas;
} rs_party_tuning;

/* The default wheel. */
extern const rs_party_link rs_party_element_wheel[9];

/* The default options. */
extern const rs_party_tuning rs_party_battle_rules;

/* The defaults with some swapped for `options`, a scenario's object of that name. *out borrows from it and `arena`. */
rs_status rs_party_rules_with(const rs_value *options, rs_arena *arena, rs_party_tuning *out, rs_error *err);

/* ---- Fighters and skills ---- */

/* An element, looked up on a wheel by rs_party_element_named. Zero is a plain blow. */
typedef struct {
    const char *name;
    int32_t place, beats; /* its number on the wheel and its victim's; 0 for none */
} rs_party_element;

/* `hp` and `mp` are the maxima. */
typedef struct {
    int64_t hp, mp, atk, def, spd, lck;
} rs_party_stats;

/* The Break gauge: `shield` points are left of `max`. */
typedef struct {
    int64_t shield, max;
    bool broken;
} rs_party_break;

/* A skill's `target` (P16). */
typedef enum { RS_PARTY_ONE, RS_PARTY_ALL, RS_PARTY_ALLY, RS_PARTY_PARTY, RS_PARTY_SELF } rs_party_scope;

/* A skill (P3). Only `id` and `effect` may not be NULL. */
typedef struct {
    const char *id, *name, *effect;
    rs_party_element element;
    int64_t power, mp;
    rs_party_scope target;
    const rs_value *source; /* as the scenario wrote it */
} rs_party_skill;

/* A fighter (P2). A game may change `stats`, `element` and `data` at any time; the events do not tell of it. */
typedef struct {
    int64_t hp, mp;
    int32_t side;
    bool defending, boss;
    int64_t haste; /* turns left: 0, a count or RS_PARTY_ENDLESS */
    rs_party_stats stats;
    rs_party_element element;
    rs_party_break gauge;
    const char *id, *name, *look, *drop_item_id;
    const rs_value *data; /* borrowed, and only carried */
    struct {
        const struct rs_party_known_skill *skills;
        int32_t skill_count, script;
        int64_t turns, instances[3];
    } own; /* the battle's bookkeeping */
} rs_party_fighter;

/* Some fighters. Lists that a battle gives are in listed order, unless they are the order of a round. */
typedef struct {
    size_t count;
    rs_party_fighter *at[RS_PARTY_MAX_FIGHTERS];
} rs_party_list;

/* Whom something is meant for, as its user sees them. */
typedef enum {
    RS_PARTY_AIM_NOBODY,
    RS_PARTY_AIM_FOE,
    RS_PARTY_AIM_ALLY,
    RS_PARTY_AIM_SELF,
    RS_PARTY_AIM_DOWNED /* allies; for rs_party_targets only */
} rs_party_aim;

/* What a skill's `effect` names. `run` is called once the MP is paid; `user` is that of the battle's hooks. */
typedef struct {
    const char *name;
    rs_party_aim aim;
    void (*run)(void *user, rs_party *party, rs_party_fighter *actor, const rs_party_list *targets,
                const rs_party_skill *skill);
} rs_party_effect;

/* The built-in effects: damage, heal, guard, haste. */
extern const rs_party_effect rs_party_skill_effects[4];

/* ---- Pure helpers. A roll is a number in [0, 1). ---- */

/* What one hit comes to. `factor` is the element's alone. */
typedef struct {
    int64_t amount;
    double factor;
    bool crit, weak;
} rs_party_outcome;

/* The element of that name, in any letter case. One that the wheel lacks borrows `name` and beats nothing. */
rs_party_element rs_party_element_named(const rs_party_tuning *tuning, const char *name);

/* Whether the `target` element is weak to the `attack` element (P7). */
bool rs_party_is_weak(rs_party_element attack, rs_party_element target);

/* The weak factor, the resist factor or 1 (P7). */
double rs_party_element_factor(const rs_party_tuning *tuning, rs_party_element attack, rs_party_element target);

/* Whether that roll is a critical hit for that luck. */
bool rs_party_is_crit(const rs_party_tuning *tuning, int64_t luck, double roll);

/* The damage of `attack` against `defence`, times `multiplier`, spread by the roll and rounded (P8). */
int64_t rs_party_damage(const rs_party_tuning *tuning, int64_t attack, int64_t defence, double multiplier, double roll);

/* Works out one hit, and changes nobody (P8). */
rs_party_outcome rs_party_resolve_hit(const rs_party_tuning *tuning, const rs_party_fighter *from,
                                      const rs_party_fighter *to, rs_party_element element, int64_t power,
                                      double spread_roll, double crit_roll);

/* A full gauge of that many points. */
rs_party_break rs_party_new_break(int64_t breaks);

/* Takes a point if the hit is weak. Returns whether this hit broke the gauge (P9). */
bool rs_party_hit_break(rs_party_break *gauge, bool weak);

/* Refills the gauge if it is broken. Returns whether it was, which costs a turn (P12). */
bool rs_party_break_turn(rs_party_break *gauge);

/* Sorts the list: the fastest first, then heroes before foes, then as it was (P11). */
void rs_party_turn_order(const rs_party_tuning *tuning, rs_party_list *fighters);

/* Whether the party gets away on that roll (P21). */
bool rs_party_flee_succeeds(const rs_party_tuning *tuning, double roll);

/* The id of the item that the foe leaves on that roll, or NULL (P27). */
const char *rs_party_drop_falls(const rs_party_tuning *tuning, const rs_party_fighter *foe, double roll);

/* Whether a step meets foes on that roll (P28). */
bool rs_party_encounter_fires(double rate, double roll);

/* The stats with `hp` and `atk` scaled by that difficulty, or by 1 if there is none such (P26). */
rs_party_stats rs_party_scale_stats(const rs_party_tuning *tuning, rs_party_stats stats, const char *difficulty);

/* ---- A battle ---- */

/* What a fighter can do with a turn. */
typedef enum {
    RS_PARTY_WAIT,
    RS_PARTY_ATTACK,
    RS_PARTY_SKILL,
    RS_PARTY_ITEM,
    RS_PARTY_DEFEND,
    RS_PARTY_FLEE
} rs_party_kind;

/* Who made a choice, for its event. */
typedef enum { RS_PARTY_BY_PLAYER, RS_PARTY_BY_SCRIPT, RS_PARTY_BY_STRATEGY } rs_party_chooser;

/* A choice, by ids. Zero is a player who waits. */
typedef struct {
    rs_party_kind kind;
    rs_party_chooser by;
    const char *target, *skill, *item;
    const rs_party_skill *whole_skill; /* in place of `skill`: one that the actor need not know */
} rs_party_choice;

/* Replaces what one of the scenario's items does. The item then takes one target, standing or not: an opponent if its
 * effect is `harm`, else an ally. `use` edits a copy of the target, and returns false if it changed nothing. It may be
 * called just to see whether it would, so it must change nothing else. */
typedef struct {
    const char *id;
    bool (*use)(void *user, rs_party_fighter *target);
} rs_party_item_hook;

/* How a game extends the rules (P32). Zero is none. No hook may free, restore or advance the battle. */
typedef struct {
    void *user;                /* passed to all but the formulas, which have their own */
    double (*rng)(void *user); /* every roll */
    rs_party_formulas formulas;
    rs_party_choice (*choose)(void *user, rs_party *party, rs_party_fighter *actor); /* in place of the strategies */
    const rs_party_effect *effects; /* added to the built-in ones, or in their place */
    const rs_party_item_hook *items;
    size_t effect_count, item_count;
} rs_party_hooks;

/* Sets a battle up, as far as its `spawn` events. Returns NULL if the scenario is another rule set's. The scenario and
 * the hooks' tables must outlive the battle; `hooks` may be NULL. */
rs_party *rs_party_new(const rs_scenario *scenario, const rs_party_hooks *hooks, uint64_t seed);

/* Accepts NULL. */
void rs_party_free(rs_party *party);

/* Starts the next turn, and round if need be, and returns the actor; NULL once the battle is over. Until that actor
 * has acted or fallen it returns the same one and does nothing. */
rs_party_fighter *rs_party_next(rs_party *party);

/* Chooses for the actor: from the script, else by the `choose` hook or the strategy, whose refused choice becomes a
 * wait. It may use up script entries and a roll, but changes no fighter. */
rs_party_choice rs_party_auto(rs_party *party);

/* Takes the actor's turn. Returns false if the choice is refused or there is no turn to take. A broken actor recovers,
 * whatever was asked. */
bool rs_party_act(rs_party *party, const rs_party_choice *choice);

/* Rolls and lands one hit (P10). On a fighter who is down, or after the end, it does nothing and returns zero. */
rs_party_outcome rs_party_hit(rs_party *party, rs_party_fighter *from, rs_party_fighter *to, rs_party_element element,
                              int64_t power);

/* Returns the health restored. On a fighter who is down, or after the end, it does nothing. */
int64_t rs_party_heal(rs_party *party, const rs_party_fighter *from, rs_party_fighter *to, int64_t amount);

/* Adds a copy of the game's own event, an object with a `type`, to the stream. */
void rs_party_emit(rs_party *party, const rs_value *event);

/* A list of the events since the last call. It lasts until the next one. */
const rs_value *rs_party_drain(rs_party *party);

/* The options in force. */
const rs_party_tuning *rs_party_rules_of(const rs_party *party);

/* Every fighter. The pointers last as long as the battle. */
void rs_party_fighters(const rs_party *party, rs_party_list *out);

/* The fighter with that id, or NULL. Accepts a NULL id. */
rs_party_fighter *rs_party_get(const rs_party *party, const char *id);

/* The fighters of a side. */
void rs_party_side(const rs_party *party, int side, rs_party_list *out);

/* Those of them who stand. */
void rs_party_standing(const rs_party *party, int side, rs_party_list *out);

/* The user's standing opponents, standing allies or downed allies, or the user alone if it stands. */
void rs_party_targets(const rs_party *party, const rs_party_fighter *user, rs_party_aim aim, rs_party_list *out);

/* Whom the skill would reach, given the id of a target or NULL (P16). */
void rs_party_reach(const rs_party *party, const rs_party_fighter *user, const rs_party_skill *skill,
                    const char *target, rs_party_list *out);

/* Whether the skill needs one foe picked, one ally, or nobody. */
rs_party_aim rs_party_picks(const rs_party *party, const rs_party_skill *skill);

/* The fighter's skill number `index`, or NULL past the last. */
const rs_party_skill *rs_party_skill_at(const rs_party_fighter *fighter, size_t index);

/* How many of that item are left. */
int64_t rs_party_item_count(const rs_party *party, const char *id);

/* The round: 0 at first. */
int32_t rs_party_round(const rs_party *party);

/* The order of this round. */
void rs_party_order(const rs_party *party, rs_party_list *out);

/* The actor's place in that order: -1 at first. */
int32_t rs_party_turn(const rs_party *party);

/* Whose turn it is; NULL at first and once the battle is over. */
rs_party_fighter *rs_party_actor(const rs_party *party);

/* Whether the actor has acted. */
bool rs_party_done(const rs_party *party);

/* Whether the actor is broken. */
bool rs_party_recovering(const rs_party *party);

/* "win", "lose", "flee", "limit" or "no_encounter"; NULL until the battle is over. */
const char *rs_party_result(const rs_party *party);

/* A copy of all that changes in a battle (P31). It borrows the scenario. */
typedef struct rs_party_saved rs_party_saved;

/* Takes a snapshot, for the caller to free. */
rs_party_saved *rs_party_snapshot(const rs_party *party);

/* Puts a snapshot back, and drops undrained events. Returns false, changing nothing, if it is of another scenario. */
bool rs_party_restore(rs_party *party, const rs_party_saved *saved);

/* Accepts NULL. */
void rs_party_saved_free(rs_party_saved *saved);

#endif
