/* The resolve phase: cards meet slot by slot, and their claims settle which of them act, and in what order (D15, D16).
 */
#include "rules/cards/duel.h"
#include "rules/cards/events.h"

static cards_claim claim_of(const cards_setup *setup, const cards_clash *clash, int side)
{
    const int foe = cards_foe(side);
    switch (setup->clash[clash->skills[side]->kind][clash->skills[foe]->kind]) {
    case CARDS_BEATS: return CARDS_CLAIM_BEAT;
    case CARDS_BEATS_SLOWER:
        return clash->initiative[side] > clash->initiative[foe] ? CARDS_CLAIM_BEAT : CARDS_NO_CLAIM;
    case CARDS_GUARDS: return CARDS_CLAIM_GUARD;
    case CARDS_IGNORES: break;
    }
    return CARDS_NO_CLAIM;
}

static void judge(const rs_battle *battle, cards_clash *clash)
{
    const cards_state *state = cards_view(battle);
    if (!clash->skills[0] || !clash->skills[1]) {
        clash->outcome = CARDS_UNOPPOSED;
        clash->first = clash->skills[0] ? 0 : 1;
        return;
    }
    for (int side = 0; side < RS_SIDES; side++) { clash->claims[side] = claim_of(battle->setup, clash, side); }
    if (clash->claims[0] == clash->claims[1]) {
        const int lead = cards_lead(state);
        clash->outcome = CARDS_BOTH;
        clash->first = clash->initiative[lead] >= clash->initiative[cards_foe(lead)] ? lead : cards_foe(lead);
        return;
    }
    const int winner = clash->claims[0] > clash->claims[1] ? 0 : 1;
    clash->winner = clash->first = winner;
    clash->outcome = clash->claims[winner] == CARDS_CLAIM_BEAT ? CARDS_CANCEL : CARDS_GUARD;
    if (clash->outcome == CARDS_GUARD) {
        clash->guard = cards_worth(&clash->skills[winner]->guard, state->duelists[winner].values, NULL);
    }
}

static cards_clash meet(const rs_battle *battle, int32_t slot)
{
    cards_clash clash = {.slot = slot, .winner = RS_NOBODY};
    for (int side = 0; side < RS_SIDES; side++) {
        const cards_duelist *duelist = &cards_view(battle)->duelists[side];
        if (slot >= duelist->declared.count) { continue; }
        clash.skills[side] = cards_in_hand(battle, side, duelist->declared.positions[slot]);
        clash.initiative[side] = cards_value(duelist->values, CARDS_SPEED) + clash.skills[side]->speed;
    }
    judge(battle, &clash);
    return clash;
}

void rs_cards_play_slots(rs_battle *battle)
{
    const cards_state *state = cards_view(battle);
    const int32_t slots = cards_slots(state);
    for (int32_t slot = 0; slot < slots; slot++) {
        cards_clash clash = meet(battle, slot);
        if (rs_heard(battle)) { rs_cards_tell_clash(battle, &clash); }
        rs_cards_act(battle, &clash, clash.first);
        if (!cards_both_stand(state)) { return; }
        if (clash.outcome == CARDS_GUARD || clash.outcome == CARDS_BOTH) {
            rs_cards_act(battle, &clash, cards_foe(clash.first));
            if (!cards_both_stand(state)) { return; }
        }
        if (rs_heard(battle)) { rs_cards_tell_spent(battle, &clash); }
    }
}
