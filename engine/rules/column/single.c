/* The calculator's attack. It is not the match's (strike.h): the original game has both, and they differ. */
#include "rules/column/single.h"

#include "rules/column/journey.h"

/* What `end` reports (C12). */
typedef struct {
    int after_front, after_back, lp_damage;
    bool ace_saved;
} totals;

/* One attack under way. */
typedef struct {
    const rs_column_attack *attack;
    rs_column_single *state;
    rs_column_journey journey;
    totals totals;
} calculation;

/* C7, C9, C11. Returns the carry past that slot. */
static int hit_slot(calculation *work, rs_column_row row, int carry)
{
    const rs_column_card card = work->attack->defenders[row];
    if (!card || carry == 0) { return carry; }
    const int value = rs_column_value(card);
    const int stopped = carry < value ? carry : value;
    const bool saved = row == RS_COLUMN_FRONT && rs_column_rank(card) == RS_COLUMN_ACE &&
                       rs_column_rank(work->attack->attacker) != RS_COLUMN_ACE;
    const int applied = saved ? 0 : stopped;
    work->totals.ace_saved |= saved;
    work->state->hp[row] -= applied;
    return rs_column_note(&work->journey, (rs_column_stage){(rs_column_stage_kind)row, card, carry - stopped, applied,
                                                            value - applied, saved ? "ace" : NULL});
}

/* C8, C13. */
static int cross_between_cards(calculation *work, int carry)
{
    const rs_column_attack *attack = work->attack;
    const rs_column_card front = attack->defenders[RS_COLUMN_FRONT];
    const bool has_back = attack->defenders[RS_COLUMN_BACK] != RS_COLUMN_NO_CARD;
    const bool diamond = rs_column_is(front, RS_COLUMN_DIAMONDS) && (has_back || attack->lone_diamond);
    const bool club = rs_column_is(attack->attacker, RS_COLUMN_CLUBS) && has_back;
    const bool club_first = attack->mode == RS_COLUMN_HISTORICAL;

    if (club && club_first) { carry = rs_column_double(&work->journey, RS_COLUMN_CLUB, attack->attacker, carry); }
    if (diamond) { carry = rs_column_shield(&work->journey, RS_COLUMN_DIAMOND, front, carry); }
    if (club && !club_first) { carry = rs_column_double(&work->journey, RS_COLUMN_CLUB, attack->attacker, carry); }
    return carry;
}

/* C10. */
static int cross_to_player(calculation *work, int carry)
{
    const rs_column_attack *attack = work->attack;
    const rs_column_card back = attack->defenders[RS_COLUMN_BACK];
    const rs_column_card rearmost = back ? back : attack->defenders[RS_COLUMN_FRONT];
    if (rs_column_is(rearmost, RS_COLUMN_HEARTS)) {
        carry = rs_column_shield(&work->journey, RS_COLUMN_HEART, rearmost, carry);
        /* A deliberate oddity: the original's Historical mode reads this total after a lone front heart (C12). */
        if (!back && attack->mode == RS_COLUMN_HISTORICAL) { work->totals.after_back = carry; }
    }
    if (rs_column_is(attack->attacker, RS_COLUMN_SPADES)) {
        carry = rs_column_double(&work->journey, RS_COLUMN_SPADE, attack->attacker, carry);
    }
    return carry;
}

static void calculate(calculation *work)
{
    const rs_column_card attacker = work->attack->attacker;
    int carry = rs_column_note(&work->journey, (rs_column_stage){RS_COLUMN_BASE, attacker, rs_column_value(attacker)});
    carry = work->totals.after_front = hit_slot(work, RS_COLUMN_FRONT, carry);
    carry = cross_between_cards(work, carry);
    carry = work->totals.after_back = hit_slot(work, RS_COLUMN_BACK, carry);
    carry = work->totals.lp_damage = cross_to_player(work, carry);
    work->state->lp -= rs_column_hit_player(&work->journey, work->state->lp, carry);
}

static void tell_attack(rs_battle *battle, const calculation *work)
{
    rs_column_cast cast = {"attacker", {[RS_COLUMN_HIT_PLAYER] = "player"}};
    for (int row = 0; row < RS_COLUMN_ROWS; row++) {
        if (work->attack->defenders[row]) { cast.targets[row] = rs_column_rows[row]; }
    }
    RS_EMIT(battle, RS_EVENT_TURN, rs_int(RS_KEY(turn), 1), rs_text(RS_KEY(actor), cast.actor),
            rs_int(RS_KEY(actor_turn), 1));
    rs_column_tell_action(battle, &cast, &work->journey, rs_text(RS_KEY(mode), rs_column_modes[work->attack->mode]),
                          rs_bool(RS_KEY(lone_diamond), work->attack->lone_diamond));
    for (size_t i = 0; i < work->journey.count; i++) { rs_column_tell_stage(battle, &cast, &work->journey, i); }
}

static rs_value survival(const char *key, const calculation *work, rs_column_row row)
{
    return work->attack->defenders[row] ? rs_bool(key, work->state->hp[row] > 0) : rs_null(key);
}

void rs_column_single_begin(rs_battle *battle)
{
    const rs_column_setup *setup = battle->setup;
    const rs_column_attack *attack = &setup->attack;
    rs_column_single *state = (rs_column_single *)battle->state;
    rs_column_tell_spawn(battle, "attacker", 0, attack->attacker, NULL, -1);
    for (int row = 0; row < RS_COLUMN_ROWS; row++) {
        const rs_column_card card = attack->defenders[row];
        state->hp[row] = rs_column_value(card);
        if (card) { rs_column_tell_spawn(battle, rs_column_rows[row], 1, card, rs_column_rows[row], -1); }
    }
    state->lp = setup->lp;
    RS_EMIT(battle, RS_EVENT_SPAWN, rs_text(RS_KEY(id), "player"), rs_int(RS_KEY(side), 1),
            rs_text(RS_KEY(name), "Player"), rs_int(RS_KEY(hp), setup->lp), rs_int(RS_KEY(max_hp), setup->lp),
            rs_text(RS_KEY(look), attack->look), rs_text(RS_KEY(mode), rs_column_modes[attack->mode]));
}

void rs_column_single_step(rs_battle *battle)
{
    const rs_column_setup *setup = battle->setup;
    calculation work = {&setup->attack, (rs_column_single *)battle->state};
    calculate(&work);
    battle->progress.turns++;
    if (rs_heard(battle)) { tell_attack(battle, &work); }

    const rs_value extra = RS_OBJECT(
        NULL, rs_text(RS_KEY(mode), rs_column_modes[setup->attack.mode]),
        rs_int(RS_KEY(base), rs_column_value(setup->attack.attacker)),
        rs_int(RS_KEY(after_front), work.totals.after_front), rs_int(RS_KEY(after_back), work.totals.after_back),
        rs_int(RS_KEY(lp_damage), work.totals.lp_damage), survival("front_survives", &work, RS_COLUMN_FRONT),
        survival("back_survives", &work, RS_COLUMN_BACK), rs_bool(RS_KEY(ace_saved), work.totals.ace_saved));
    rs_finish(battle, work.state->lp == 0 ? 0 : RS_NOBODY, "resolved", &extra);
}

void rs_column_single_units(const rs_battle *battle, rs_unit_fn on_unit, void *user)
{
    const rs_column_setup *setup = battle->setup;
    const rs_column_single *state = (const rs_column_single *)battle->state;
    const int base = rs_column_value(setup->attack.attacker);
    on_unit(user, &(rs_unit_report){"attacker", 0, base, base});
    for (int row = 0; row < RS_COLUMN_ROWS; row++) {
        const rs_column_card card = setup->attack.defenders[row];
        if (card) { on_unit(user, &(rs_unit_report){rs_column_rows[row], 1, state->hp[row], rs_column_value(card)}); }
    }
    on_unit(user, &(rs_unit_report){"player", 1, state->lp, setup->lp});
}
