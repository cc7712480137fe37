/* Naming cards: by clicks, or by a list of preferences (D13, D20, D21). Nothing here changes the battle. */
#include "rules/cards/duel.h"

/* Names a card if there is an action for it, and each resource that it costs stays at `keep` percent or more. */
static inline bool name_keeping(const rs_battle *battle, int side, cards_declaration *declaration, int32_t position,
                                int64_t keep)
{
    const cards_setup *setup = battle->setup;
    if (declaration->count == setup->actions || (declaration->taken & cards_bit(position))) { return false; }
    const int32_t *cost = cards_in_hand(battle, side, position)->cost;
    const int32_t *max = &setup->fighters[side].stats[CARDS_MAX_ENERGY];
    for (size_t gauge = 0; gauge < CARDS_GAUGES; gauge++) {
        if (cost[gauge] && (int64_t)(declaration->left[gauge] - cost[gauge]) * 100 < keep * max[gauge]) {
            return false;
        }
    }
    for (size_t gauge = 0; gauge < CARDS_GAUGES; gauge++) { declaration->left[gauge] -= cost[gauge]; }
    declaration->positions[declaration->count++] = (uint8_t)position;
    declaration->taken |= cards_bit(position);
    return true;
}

bool rs_cards_name(const rs_battle *battle, int side, cards_declaration *declaration, int32_t position)
{
    return name_keeping(battle, side, declaration, position, 0);
}

void rs_cards_click(const rs_battle *battle, int side, cards_declaration *declaration, int32_t card)
{
    const cards_duelist *duelist = &cards_view(battle)->duelists[side];
    for (int32_t position = 0; position < duelist->hand_count; position++) {
        if (duelist->hand[position] == card && rs_cards_name(battle, side, declaration, position)) { return; }
    }
}

static bool health_below(const rs_battle *battle, int side, int64_t percent)
{
    const cards_setup *setup = battle->setup;
    return (int64_t)cards_view(battle)->duelists[side].hp * 100 < percent * setup->fighters[side].stats[CARDS_MAX_HP];
}

void rs_cards_prefer(const rs_battle *battle, int side, cards_declaration *declaration)
{
    const cards_setup *setup = battle->setup;
    const cards_fighter *fighter = &setup->fighters[side];
    const cards_duelist *duelist = &cards_view(battle)->duelists[side];
    uint32_t held = 0;
    for (int32_t position = 0; position < duelist->hand_count; position++) {
        held |= cards_bit(duelist->hand[position]);
    }

    for (size_t i = 0; i < fighter->preference_count; i++) {
        const cards_preference *preference = &fighter->preferences[i];
        if (!(preference->cards & held) || !health_below(battle, side, preference->hp_below) ||
            !health_below(battle, cards_foe(side), preference->foe_hp_below)) {
            continue;
        }
        for (int32_t position = 0; position < duelist->hand_count; position++) {
            if (preference->cards & cards_bit(duelist->hand[position])) {
                name_keeping(battle, side, declaration, position, preference->keep);
            }
        }
    }
}
