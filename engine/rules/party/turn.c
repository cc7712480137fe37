/* The frame of a battle: the walk and the set-up, rounds, the start of a turn, and the result (P11 to P13, P27, P28).
 */
#include <inttypes.h>
#include <string.h>

#include "rules/party/events.h"

static void enter(rs_party_state *state, const rs_party_group *group)
{
    memcpy(state->fighters + state->fighter_count, group->fighters, group->count * sizeof *group->fighters);
    state->fighter_count += group->count;
}

static int64_t pick_group(rs_party *party)
{
    const rs_party_setup *setup = party->setup;
    const double mark = rs_party_roll(party) * (double)setup->encounter.total_weight;
    int64_t running = 0;
    size_t index = 0;
    for (; index + 1 < setup->encounter.group_count; index++) {
        running += setup->encounter.groups[index].weight;
        if ((double)running > mark) { break; }
    }
    return (int64_t)index;
}

/* Returns whether the party met a group, which has then entered. */
static bool walk(rs_party *party)
{
    const rs_party_setup *setup = party->setup;
    int32_t step = 0;
    bool met = false;
    while (!met && step < setup->encounter.steps) {
        step++;
        met = rs_party_encounter_fires(setup->encounter.rate, rs_party_roll(party));
    }
    const int64_t group = met ? pick_group(party) : -1;
    if (met) { enter(party->state, &setup->encounter.groups[group]); }
    RS_EMIT(party->battle, RS_EVENT_ENCOUNTER, rs_int(RS_KEY(step), step), rs_int_or_null(RS_KEY(group), group));
    return met;
}

void rs_party_set_up(rs_party *party)
{
    const rs_party_setup *setup = party->setup;
    rs_party_state *state = party->state;
    *state = (rs_party_state){.place = -1, .open_script = setup->open_script};
    for (size_t i = 0; i < setup->item_count; i++) { party->stock[i] = setup->items[i].count; }
    enter(state, &setup->listed);
    const bool quiet = setup->encounter.group_count > 0 && !walk(party);
    for (size_t i = 0; i < state->fighter_count; i++) { RS_PARTY_TELL(spawn, party, &state->fighters[i]); }
    if (quiet) {
        rs_finish(party->battle, RS_NOBODY, "no_encounter", NULL);
    } else {
        rs_party_check_result(party);
    }
}

static void settle_drops(rs_party *party)
{
    for (size_t i = 0; i < party->state->fighter_count; i++) {
        const rs_party_fighter *foe = &party->state->fighters[i];
        if (foe->side != RS_PARTY_FOES || !foe->drop_item_id) { continue; }
        const double roll = foe->boss ? 0 : rs_party_roll(party);
        if (rs_party_drop_falls(party->tuning, foe, roll)) { RS_PARTY_TELL(drop, party, foe); }
    }
}

void rs_party_check_result(rs_party *party)
{
    const rs_party_state *state = party->state;
    bool standing[RS_SIDES] = {false};
    for (size_t i = 0; i < state->fighter_count; i++) {
        if (state->fighters[i].hp > 0) { standing[state->fighters[i].side] = true; }
    }
    if (!standing[RS_PARTY_FOES]) {
        settle_drops(party);
        rs_finish(party->battle, RS_PARTY_HEROES, "win", NULL);
    } else if (!standing[RS_PARTY_HEROES]) {
        rs_finish(party->battle, RS_PARTY_FOES, "lose", NULL);
    }
}

static void start_round(rs_party *party)
{
    rs_party_state *state = party->state;
    rs_party_list order;
    order.count = 0;
    for (size_t i = 0; i < state->fighter_count; i++) {
        if (state->fighters[i].hp > 0) { order.at[order.count++] = &state->fighters[i]; }
    }
    rs_party_turn_order(party->tuning, &order);
    for (size_t i = 0; i < order.count; i++) { state->order[i] = (uint8_t)(order.at[i] - state->fighters); }
    state->order_count = (int32_t)order.count;
    state->round++;
    state->place = 0;
    RS_PARTY_TELL(round, party, &order);
}

void rs_party_advance(rs_party *party)
{
    rs_party_state *state = party->state;
    for (int32_t place = state->place + 1; place < state->order_count; place++) {
        if (state->fighters[state->order[place]].hp > 0) {
            state->place = place;
            return;
        }
    }
    const int64_t turns = party->battle->progress.turns;
    if (state->round == party->setup->max_rounds) {
        rs_finish(party->battle, RS_NOBODY, "limit", NULL);
    } else if (turns >= RS_PARTY_MAX_TURNS || turns * party->setup->turn_effort >= RS_PARTY_MAX_EFFORT) {
        rs_halt(party->battle, NULL, "%" PRId64 " turns are the limit for a battle of this size; lower \"maxRounds\"",
                turns);
    } else {
        start_round(party);
    }
}

rs_party_fighter *rs_party_open_turn(rs_party *party)
{
    rs_party_fighter *actor = rs_party_current(party);
    party->state->acted = false;
    party->battle->progress.turns++;
    actor->own.turns++;
    RS_PARTY_TELL(turn, party, actor);
    if (actor->defending) { rs_party_lose(party, actor, RS_PARTY_GUARD, "expired"); }
    if (actor->haste > 0) {
        actor->haste--;
        RS_PARTY_TELL(status, party, actor, RS_PARTY_HASTE, actor->haste > 0 ? "ticked" : "expired", 0);
    }
    return actor;
}

void rs_party_recover(rs_party *party, rs_party_fighter *actor)
{
    const int64_t missing = actor->gauge.max - actor->gauge.shield;
    party->state->acted = true;
    rs_party_break_turn(&actor->gauge);
    RS_PARTY_TELL(break, party, actor, missing);
    RS_PARTY_TELL(status, party, actor, RS_PARTY_BROKEN, "expired", 0);
}
