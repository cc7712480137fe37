/* The shuffle: derived from two secrets, sealed at the start and opened at the end (D23 to D26). */
#include "rules/cards/deal.h"

#include <string.h>

enum {
    MAX_PART = CARDS_MAX_ROUNDS * CARDS_MAX_HAND + CARDS_MAX_DECK, /* one side's cards in the array */
    MAX_SEALED = crypto_secretbox_MACBYTES + RS_SIDES * MAX_PART,
    MAX_DECIMAL_DIGITS = 20,
    BYTE_VALUES = 256
};

/* H(a, b, ...) of D24, a word at a time. */
typedef crypto_hash_sha256_state hasher;

static void hash_text(hasher *hash, const char *text)
{
    crypto_hash_sha256_update(hash, (const unsigned char *)text, strlen(text));
}

static void hash_word(hasher *hash, const char *word)
{
    hash_text(hash, " ");
    hash_text(hash, word);
}

static void hash_number(hasher *hash, uint64_t number)
{
    char text[1 + MAX_DECIMAL_DIGITS + 1];
    char *first = &text[sizeof text - 1];
    *first = '\0';
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    *--first = ' ';
    hash_text(hash, first);
}

static hasher hash_begin(const char *purpose)
{
    hasher hash;
    crypto_hash_sha256_init(&hash);
    hash_text(&hash, "ringside-cards-1");
    hash_word(&hash, purpose);
    return hash;
}

static cards_hex to_hex(const uint8_t bytes[CARDS_HASH_BYTES])
{
    cards_hex hex;
    sodium_bin2hex(hex.digits, sizeof hex.digits, bytes, CARDS_HASH_BYTES);
    return hex;
}

static cards_hex hash_end(hasher *hash)
{
    uint8_t bytes[CARDS_HASH_BYTES];
    crypto_hash_sha256_final(hash, bytes);
    return to_hex(bytes);
}

bool rs_cards_read_secret(const rs_value *value, cards_hex *secret)
{
    const char *text = rs_as_text(value, "");
    if (strspn(text, "0123456789abcdef") != CARDS_HEX_DIGITS || text[CARDS_HEX_DIGITS] != '\0') { return false; }
    memcpy(secret->digits, text, sizeof secret->digits);
    return true;
}

bool rs_cards_prepare_deal(cards_setup *setup)
{
    if (sodium_init() < 0) { return false; }
    setup->shuffles = (setup->rounds * setup->max_draw + setup->deck_size - 1) / setup->deck_size;
    hasher hash = hash_begin("setup");
    hash_number(&hash, (uint64_t)setup->shuffles);
    for (int side = 0; side < RS_SIDES; side++) {
        for (int32_t card = 0; card < setup->deck_size; card++) {
            hash_text(&hash, card ? "," : " ");
            hash_text(&hash, setup->fighters[side].deck[card]->id);
        }
    }
    setup->hash = hash_end(&hash);
    return true;
}

static cards_hex live_secret(const rs_value *disclosure, int side)
{
    uint8_t bytes[CARDS_HASH_BYTES] = {0};
    if (!disclosure) { randombytes_buf(bytes, sizeof bytes); }
    cards_hex secret = to_hex(bytes);
    /* A malformed one leaves the zeros, whose commitment will not be the recorded one. */
    rs_cards_read_secret(rs_at(rs_get(disclosure, RS_KEY(secrets)), (size_t)side), &secret);
    return secret;
}

static cards_hex secret_of(const rs_battle *battle, int side)
{
    const cards_setup *setup = battle->setup;
    if (setup->source == CARDS_FROM_SECRETS && !battle->fresh) { return setup->secrets[side]; }
    if (setup->source == CARDS_FROM_ENTROPY && (battle->options.disclosure || !battle->options.repeatable)) {
        return live_secret(battle->options.disclosure, side);
    }
    hasher hash = hash_begin("demo");
    hash_number(&hash, battle->seed);
    hash_number(&hash, (uint64_t)side);
    return hash_end(&hash);
}

/* A pile that has yet to be shuffled for the first time. */
static cards_pile empty_pile(const cards_setup *setup)
{
    return (cards_pile){.drawn = setup->deck_size, .hand_from = setup->deck_size};
}

void rs_cards_open_deal(const rs_battle *battle, cards_deal *deal)
{
    const cards_setup *setup = battle->setup;
    deal->piles[0] = deal->piles[1] = empty_pile(setup);
    deal->mode = setup->source == CARDS_FROM_ORDER && !battle->fresh ? CARDS_DEAL_ORDERED : CARDS_DEAL_SEALED;
    if (deal->mode == CARDS_DEAL_ORDERED) { return; }

    hasher root = hash_begin("root");
    hash_word(&root, setup->hash.digits);
    for (int side = 0; side < RS_SIDES; side++) {
        deal->secrets[side] = secret_of(battle, side);
        hash_word(&root, deal->secrets[side].digits);
    }
    deal->root = hash_end(&root);
    deal->stream = hash_begin("shuffle");
    hash_word(&deal->stream, deal->root.digits);
}

static uint32_t next_byte(const hasher *stream, int side, cards_pile *pile)
{
    if (!pile->bytes_left) {
        hasher hash = *stream;
        hash_number(&hash, (uint64_t)side);
        hash_number(&hash, pile->cursor++);
        crypto_hash_sha256_final(&hash, pile->bytes);
        pile->bytes_left = CARDS_HASH_BYTES;
    }
    return pile->bytes[CARDS_HASH_BYTES - pile->bytes_left--];
}

static void swap(uint8_t *a, uint8_t *b)
{
    const uint8_t held = *a;
    *a = *b;
    *b = held;
}

static void shuffle_sealed(const hasher *stream, int side, cards_pile *pile, int32_t size)
{
    for (int32_t card = 0; card < size; card++) { pile->cards[card] = (uint8_t)card; }
    for (uint32_t choices = (uint32_t)size; choices > 1; choices--) {
        const uint32_t unbiased = BYTE_VALUES - BYTE_VALUES % choices;
        uint32_t byte = next_byte(stream, side, pile);
        while (byte >= unbiased) { byte = next_byte(stream, side, pile); }
        swap(&pile->cards[choices - 1], &pile->cards[byte % choices]);
    }
}

/* Lays out the cards in the set `known`, and then the rest at random. The result owes nothing to the old order. */
static void shuffle_imagined(rs_random *random, cards_pile *pile, int32_t size, uint32_t known)
{
    int32_t front = 0;
    int32_t back = size;
    for (int32_t card = 0; card < size; card++) {
        pile->cards[known & cards_bit(card) ? front++ : --back] = (uint8_t)card;
    }
    for (int32_t i = front; i < size - 1; i++) {
        swap(&pile->cards[i], &pile->cards[i + rs_roll_below(random, size - i)]);
    }
}

void rs_cards_draw(rs_battle *battle, cards_deal *deal, int side, uint8_t *hand, int32_t count)
{
    const cards_setup *setup = battle->setup;
    cards_pile *pile = &deal->piles[side];
    if (deal->mode == CARDS_DEAL_ORDERED) {
        const cards_list *order = &setup->fighters[side].order;
        for (int32_t i = 0; i < count; i++) { hand[i] = order->items[pile->cursor++ % order->count]; }
        return;
    }
    pile->hand_from = pile->drawn;
    for (int32_t i = 0; i < count; i++) {
        if (pile->drawn == setup->deck_size) {
            if (deal->mode == CARDS_DEAL_SEALED) {
                shuffle_sealed(&deal->stream, side, pile, setup->deck_size);
            } else {
                shuffle_imagined(&battle->random, pile, setup->deck_size, 0);
            }
            pile->drawn = 0;
        }
        hand[i] = pile->cards[pile->drawn++];
    }
}

void rs_cards_show(cards_pile *pile, const uint8_t *hand, int32_t count, uint32_t played)
{
    int32_t first = 0; /* the first position in the hand that came from the current shuffle */
    if (pile->drawn <= count) {
        first = count - pile->drawn;
        pile->shown = 0;
    }
    for (int32_t i = first; i < count; i++) {
        if (played & cards_bit(i)) { pile->shown |= cards_bit(hand[i]); }
    }
}

void rs_cards_imagine_deal(rs_battle *battle, cards_deal *deal, int viewer)
{
    const cards_setup *setup = battle->setup;
    for (int side = 0; side < RS_SIDES; side++) {
        cards_pile *pile = &deal->piles[side];
        if (deal->mode == CARDS_DEAL_ORDERED) {
            *pile = empty_pile(setup); /* a given order need not be made of shuffles, so it implies nothing */
        } else if (viewer == cards_foe(side)) {
            /* The foe's discards are as unknown as its hand: they take the first places after the cards shown. */
            pile->drawn = pile->hand_from;
            shuffle_imagined(&battle->random, pile, setup->deck_size, pile->shown);
        } else {
            uint32_t drawn = 0;
            for (int32_t i = 0; i < pile->drawn; i++) { drawn |= cards_bit(pile->cards[i]); }
            shuffle_imagined(&battle->random, pile, setup->deck_size, drawn);
        }
    }
    deal->mode = CARDS_DEAL_IMAGINED;
}

/* Writes the whole array of D23, and returns the length of one side's part. */
static size_t lay_out(const cards_setup *setup, const cards_deal *deal, uint8_t array[RS_SIDES * MAX_PART])
{
    const size_t size = (size_t)setup->deck_size;
    for (int side = 0; side < RS_SIDES; side++) {
        cards_pile pile = empty_pile(setup);
        for (int32_t i = 0; i < setup->shuffles; i++, array += size) {
            shuffle_sealed(&deal->stream, side, &pile, setup->deck_size);
            memcpy(array, pile.cards, size);
        }
    }
    return (size_t)setup->shuffles * size;
}

static void make_key(const cards_deal *deal, uint8_t key[crypto_secretbox_KEYBYTES])
{
    hasher hash = hash_begin("key");
    hash_word(&hash, deal->root.digits);
    crypto_hash_sha256_final(&hash, key);
}

static cards_hex commitment(const cards_setup *setup, const cards_deal *deal, int side)
{
    hasher hash = hash_begin("commit");
    hash_word(&hash, setup->hash.digits);
    hash_number(&hash, (uint64_t)side);
    hash_word(&hash, deal->secrets[side].digits);
    return hash_end(&hash);
}

void rs_cards_tell_commit(rs_battle *battle, const cards_deal *deal)
{
    static const uint8_t nonce[crypto_secretbox_NONCEBYTES] = {0}; /* safe: a key seals one array only */
    const cards_setup *setup = battle->setup;
    uint8_t array[RS_SIDES * MAX_PART];
    uint8_t key[crypto_secretbox_KEYBYTES];
    uint8_t sealed[MAX_SEALED];
    char sealed_hex[2 * MAX_SEALED + 1];
    const size_t length = RS_SIDES * lay_out(setup, deal, array);
    make_key(deal, key);
    crypto_secretbox_easy(sealed, array, length, nonce, key);
    sodium_bin2hex(sealed_hex, sizeof sealed_hex, sealed, crypto_secretbox_MACBYTES + length);

    const cards_hex promised[RS_SIDES] = {commitment(setup, deal, 0), commitment(setup, deal, 1)};
    RS_EMIT(battle, RS_EVENT_COMMIT, rs_text(RS_KEY(setup), setup->hash.digits),
            RS_LIST(RS_KEY(commitments), rs_text(NULL, promised[0].digits), rs_text(NULL, promised[1].digits)),
            rs_text(RS_KEY(sealed), sealed_hex), rs_int(RS_KEY(shuffles), setup->shuffles),
            rs_bool(RS_KEY(live), setup->source == CARDS_FROM_ENTROPY));
}

void rs_cards_tell_reveal(rs_battle *battle, const cards_deal *deal)
{
    const cards_setup *setup = battle->setup;
    uint8_t array[RS_SIDES * MAX_PART] = {0};
    uint8_t key[crypto_secretbox_KEYBYTES];
    rs_value order[RS_SIDES][MAX_PART];
    const size_t part = lay_out(setup, deal, array);
    for (size_t side = 0; side < RS_SIDES; side++) {
        const cards_fighter *fighter = &setup->fighters[side];
        for (size_t i = 0; i < part; i++) { order[side][i] = rs_text(NULL, fighter->deck[array[side * part + i]]->id); }
    }
    make_key(deal, key);
    const cards_hex key_hex = to_hex(key);
    RS_EMIT(battle, RS_EVENT_REVEAL,
            RS_LIST(RS_KEY(secrets), rs_text(NULL, deal->secrets[0].digits), rs_text(NULL, deal->secrets[1].digits)),
            rs_text(RS_KEY(key), key_hex.digits),
            RS_LIST(RS_KEY(order), rs_list(NULL, order[0], part), rs_list(NULL, order[1], part)));
}
