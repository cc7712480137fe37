/* The course of a duel: five phases a round, with the two turns inside the declare phase (D11 to D19, D28). */
#include <string.h>

#include "rules/cards/duel.h"
#include "rules/cards/events.h"

static void finish(rs_battle *battle, int winner, const char *reason)
{
    const cards_state *state = cards_view(battle);
    if (rs_heard(battle) && state->deal.mode == CARDS_DEAL_SEALED) { rs_cards_tell_reveal(battle, &state->deal); }
    const rs_value extra = RS_OBJECT(NULL, rs_int(RS_KEY(rounds), state->round));
    rs_finish(battle, winner, reason, &extra);
}

/* The side with the greater score, or nobody. */
static int greater(int64_t score0, int64_t score1)
{
    return score0 > score1 ? 0 : score1 > score0 ? 1 : RS_NOBODY;
}

/* D18. Returns whether the duel goes on. */
static bool survives(rs_battle *battle)
{
    const cards_state *state = cards_view(battle);
    if (cards_both_stand(state)) { return true; }
    for (int side = 0; side < RS_SIDES; side++) {
        if (state->duelists[side].hp == 0) {
            RS_EMIT(battle, RS_EVENT_DOWN, rs_text(RS_KEY(target), rs_cards_unit_ids[side]));
        }
    }
    finish(battle, greater(state->duelists[0].hp, state->duelists[1].hp), "defeat");
    return false;
}

/* D19. */
static void finish_on_health(rs_battle *battle)
{
    const cards_fighter *fighters = ((const cards_setup *)battle->setup)->fighters;
    const cards_duelist *duelists = cards_view(battle)->duelists;
    const int64_t share0 = (int64_t)duelists[0].hp * fighters[1].stats[CARDS_MAX_HP];
    const int64_t share1 = (int64_t)duelists[1].hp * fighters[0].stats[CARDS_MAX_HP];
    finish(battle, greater(share0, share1), "rounds");
}

/* Opens a phase and fires its statuses (D8). Returns whether the duel goes on. */
static RS_INLINE bool enter(rs_battle *battle, cards_phase phase)
{
    const cards_state *state = cards_view(battle);
    if (rs_heard(battle)) { rs_cards_tell_phase(battle, phase); }
    if (!state->duelists[0].firing[phase] && !state->duelists[1].firing[phase]) { return true; }
    for (int side = 0; side < RS_SIDES; side++) {
        if (state->duelists[side].firing[phase]) { rs_cards_fire_statuses(battle, side, phase); }
    }
    return survives(battle);
}

static void draw(rs_battle *battle, int side)
{
    const cards_setup *setup = battle->setup;
    cards_state *state = cards_state_of(battle);
    cards_duelist *duelist = &state->duelists[side];
    duelist->hand_count = duelist->draw < 0 ? 0 : duelist->draw > setup->max_draw ? setup->max_draw : duelist->draw;
    rs_cards_draw(battle, &state->deal, side, duelist->hand, duelist->hand_count);
    if (rs_heard(battle)) { rs_cards_tell_draws(battle, side); }
}

/* Modifiers last to the end of the round (D10). */
static void drop_modifiers(const cards_setup *setup, cards_duelist *duelist, int side)
{
    memcpy(duelist->values, setup->fighters[side].stats, sizeof duelist->values);
    duelist->draw = setup->draw;
    duelist->stunned = false;
}

/* Plays a new round up to its first turn. */
static void open_round(rs_battle *battle)
{
    cards_state *state = cards_state_of(battle);
    state->round++;
    state->chooser = 0;
    if (rs_heard(battle)) { rs_cards_tell_round(battle); }
    if (!enter(battle, CARDS_DRAW)) { return; }
    for (int side = 0; side < RS_SIDES; side++) { draw(battle, side); }
    enter(battle, CARDS_DECLARE);
}

/* Costs are paid only once both sides have chosen, since they would give side 0's choice away (D13). */
static void lay_cards(rs_battle *battle, int side)
{
    cards_state *state = cards_state_of(battle);
    const cards_duelist *duelist = &state->duelists[side];
    for (int32_t slot = 0; slot < duelist->declared.count; slot++) {
        const int32_t *cost = cards_in_hand(battle, side, duelist->declared.positions[slot])->cost;
        if (rs_heard(battle)) { rs_cards_tell_laid(battle, side, slot); }
        for (cards_gauge gauge = 0; gauge < CARDS_GAUGES; gauge++) {
            if (cost[gauge]) { cards_move_gauge(battle, side, gauge, -cost[gauge], "cost"); }
        }
    }
    rs_cards_show(&state->deal.piles[side], duelist->hand, duelist->hand_count, duelist->declared.taken);
}

/* D17. */
static void discard(rs_battle *battle, int side)
{
    const cards_setup *setup = battle->setup;
    const cards_duelist *duelist = &cards_view(battle)->duelists[side];
    for (int32_t position = 0; position < duelist->hand_count; position++) {
        if (duelist->declared.taken & cards_bit(position)) { continue; }
        const int32_t *cost = cards_in_hand(battle, side, position)->cost;
        if (rs_heard(battle)) { rs_cards_tell_discard(battle, side, position); }
        for (cards_gauge gauge = 0; gauge < CARDS_GAUGES; gauge++) {
            if (cost[gauge]) { cards_move_gauge(battle, side, gauge, cost[gauge] * setup->refund / 100, "refund"); }
        }
    }
}

/* Plays out a round in which both sides have chosen. Returns whether both still stand. */
static bool close_round(rs_battle *battle)
{
    for (int side = 0; side < RS_SIDES; side++) { lay_cards(battle, side); }
    if (!enter(battle, CARDS_RESOLVE)) { return false; }
    rs_cards_play_slots(battle);
    if (!survives(battle) || !enter(battle, CARDS_DISCARD)) { return false; }
    for (int side = 0; side < RS_SIDES; side++) { discard(battle, side); }
    return enter(battle, CARDS_END);
}

/* Goes on from a side's finished declaration to just before the next turn. */
static void end_turn(rs_battle *battle)
{
    const cards_setup *setup = battle->setup;
    cards_state *state = cards_state_of(battle);
    if (state->chooser == 0) {
        state->chooser = 1;
        return;
    }
    if (!close_round(battle)) { return; }
    for (int side = 0; side < RS_SIDES; side++) { drop_modifiers(setup, &state->duelists[side], side); }
    if (state->round == setup->rounds) {
        finish_on_health(battle);
    } else {
        open_round(battle);
    }
}

void rs_cards_begin(rs_battle *battle)
{
    const cards_setup *setup = battle->setup;
    cards_state *state = cards_state_of(battle);
    state->round = state->instances = 0;
    for (int side = 0; side < RS_SIDES; side++) {
        const cards_fighter *fighter = &setup->fighters[side];
        cards_duelist *duelist = &state->duelists[side];
        *duelist = (cards_duelist){.hp = fighter->first_hp};
        memcpy(duelist->gauges, fighter->first_gauges, sizeof duelist->gauges);
        drop_modifiers(setup, duelist, side);
        if (rs_heard(battle)) { rs_cards_tell_spawn(battle, side); }
    }
    rs_cards_open_deal(battle, &state->deal);
    if (rs_heard(battle) && state->deal.mode == CARDS_DEAL_SEALED) { rs_cards_tell_commit(battle, &state->deal); }
    for (int side = 0; side < RS_SIDES; side++) {
        const cards_list *opening = &setup->fighters[side].statuses;
        for (size_t i = 0; i < opening->count; i++) { rs_cards_apply_status(battle, side, side, opening->items[i]); }
    }
    open_round(battle);
}

/* Declares for a side that nobody plays (D20, D21). */
static void declare_unaided(rs_battle *battle, int side)
{
    const cards_setup *setup = battle->setup;
    cards_state *state = cards_state_of(battle);
    cards_declaration *declaration = &state->duelists[side].declared;
    const cards_list *script = &setup->fighters[side].script[state->round - 1];
    const bool scripted = script->items && !battle->fresh;
    if (scripted) {
        for (size_t i = 0; i < script->count; i++) { rs_cards_click(battle, side, declaration, script->items[i]); }
    } else {
        rs_cards_prefer(battle, side, declaration);
    }
    if (rs_heard(battle)) { rs_cards_tell_choice(battle, side, scripted ? "script" : "strategy"); }
}

void rs_cards_step(rs_battle *battle)
{
    cards_state *state = cards_state_of(battle);
    const int side = state->chooser;
    cards_duelist *duelist = &state->duelists[side];
    battle->progress.turns++;
    if (rs_heard(battle)) { rs_cards_tell_turn(battle, side); }
    duelist->declared = cards_pass(duelist);
    if (!duelist->stunned) {
        if (battle->played[side]) {
            rs_await(battle, side);
            return;
        }
        declare_unaided(battle, side);
    }
    end_turn(battle);
}

rs_status rs_cards_choose(rs_battle *battle, const rs_value *choice, rs_error *err)
{
    cards_state *state = cards_state_of(battle);
    const int side = state->chooser;
    const rs_value *ids = rs_get(choice, RS_KEY(cards));
    if (!rs_is(ids, RS_KIND_LIST)) { return rs_fail(err, RS_BAD_INPUT, "cards: expected a list of skill ids"); }
    cards_declaration declaration = cards_pass(&state->duelists[side]);
    for (size_t i = 0; i < rs_size(ids); i++) {
        const int32_t card = rs_cards_in_deck(battle->setup, side, rs_as_text(rs_at(ids, i), ""));
        if (card < 0) { return rs_fail(err, RS_BAD_INPUT, "cards[%zu]: not a skill in the deck of side %d", i, side); }
        rs_cards_click(battle, side, &declaration, card);
    }
    state->duelists[side].declared = declaration;
    if (rs_heard(battle)) { rs_cards_tell_choice(battle, side, "player"); }
    end_turn(battle);
    return RS_OK;
}

void rs_cards_abandon(rs_battle *battle)
{
    finish(battle, RS_NOBODY, "unfinished");
}

void rs_cards_forget(rs_battle *battle, int viewer)
{
    cards_state *state = cards_state_of(battle);
    rs_cards_imagine_deal(battle, &state->deal, viewer);
    if (viewer == RS_NOBODY) { return; }
    const int foe = cards_foe(viewer);
    cards_duelist *duelist = &state->duelists[foe];
    rs_cards_draw(battle, &state->deal, foe, duelist->hand, duelist->hand_count);
    const bool has_chosen = foe < state->chooser && !duelist->stunned;
    if (has_chosen) {
        duelist->declared = cards_pass(duelist);
        rs_cards_prefer(battle, foe, &duelist->declared);
    }
}
