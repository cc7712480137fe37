/* The deal has the original game's generator, not the battle's, so that a seed deals the same cards in both. */
#include "rules/column/deal.h"

#include <string.h>

/* Tells side 1's key from side 0's. */
static const uint32_t second_key_mask = 0x12345678;

/* The next output of Tommy Ettinger's Mulberry32. */
static uint32_t mulberry32(uint32_t *state)
{
    const uint32_t s = *state += 0x6D2B79F5;
    const uint32_t a = (s ^ (s >> 15)) * (s | 1);
    const uint32_t b = a ^ (a + (a ^ (a >> 7)) * (a | 61));
    return b ^ (b >> 14);
}

static void swap(rs_column_card *cards, size_t a, size_t b)
{
    const rs_column_card held = cards[a];
    cards[a] = cards[b];
    cards[b] = held;
}

void rs_column_shuffle(rs_column_deck *deck, uint64_t seed, int side)
{
    deck->size = RS_COLUMN_DECK;
    for (int i = 0; i < RS_COLUMN_DECK; i++) {
        deck->cards[i] = rs_column_card_of(RS_COLUMN_ACE + i % RS_COLUMN_KING, i / RS_COLUMN_KING);
    }
    const uint64_t key = side == 0 ? seed : (uint32_t)seed ^ second_key_mask;
    if (key == 0) { return; }
    uint32_t state = (uint32_t)key;
    for (uint64_t count = RS_COLUMN_DECK; count > 1; count--) {
        swap(deck->cards, (size_t)count - 1, (size_t)(mulberry32(&state) * count >> 32));
    }
}

/* Shuffles what is left of a deck together with the first `held` cards of the hand. */
static void deal_again(rs_random *random, rs_column_player *player, size_t held)
{
    rs_column_card *deck = player->deck.cards + player->drawn;
    const size_t left = (size_t)rs_column_deck_left(player);
    bool unseen[RS_COLUMN_CARD_CODES] = {false};
    for (size_t i = 0; i < held; i++) { unseen[player->hand[i]] = true; }
    for (size_t i = 0; i < left; i++) { unseen[deck[i]] = true; }

    /* Taking them in a fixed order leaves no trace of where they really lay, even for one and the same seed. */
    rs_column_card cards[RS_COLUMN_DECK] = {0};
    size_t count = 0;
    for (int card = 0; card < RS_COLUMN_CARD_CODES; card++) {
        if (!unseen[card]) { continue; }
        cards[count++] = (rs_column_card)card;
        swap(cards, count - 1, (size_t)rs_roll_below(random, (int32_t)count));
    }
    memcpy(player->hand, cards, held);
    memcpy(deck, cards + held, left);
}

void rs_column_forget(rs_battle *battle, int viewer)
{
    const rs_column_setup *setup = battle->setup;
    if (setup->single) { return; }
    for (int side = 0; side < RS_SIDES; side++) {
        rs_column_player *player = &rs_column_match_of(battle)->players[side];
        const bool hand_seen = viewer == RS_NOBODY || viewer == side;
        deal_again(&battle->random, player, hand_seen ? 0 : player->hand_size);
    }
}
