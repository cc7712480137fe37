/* Where cards come from (D23 to D26). The secrets fix the whole order before round 1, but a shuffle is worked out only
 * when a draw reaches it: most duels end early, and hashing is the greater part of what a silent one costs. */
#ifndef RS_RULES_CARDS_DEAL_H
#define RS_RULES_CARDS_DEAL_H

#include <sodium.h>

#include "core/battle.h"
#include "rules/cards/setup.h"

/* What refills a pile. */
typedef enum {
    CARDS_DEAL_SEALED,  /* the secrets' stream */
    CARDS_DEAL_ORDERED, /* the scenario's `order` */
    CARDS_DEAL_IMAGINED /* the battle's random stream, in a rollout */
} cards_deal_mode;

/* One side's current shuffle, and its place in whatever gives the next. */
typedef struct {
    uint8_t cards[CARDS_MAX_DECK];
    int32_t drawn;     /* of `cards` */
    int32_t hand_from; /* what `drawn` was before this round's draw */
    uint32_t shown;    /* the cards that both sides have seen, of the shuffle that this round's draw began in */
    uint8_t bytes[CARDS_HASH_BYTES];
    uint32_t bytes_left;
    uint32_t cursor; /* the number of the stream's next hash, or a position in `order` */
} cards_pile;

/* Both sides' cards to come. */
typedef struct {
    cards_deal_mode mode;
    cards_pile piles[RS_SIDES];
    cards_hex secrets[RS_SIDES], root;
    crypto_hash_sha256_state stream; /* has taken in the text that all of the streams' hashes start with */
} cards_deal;

/* Copies a secret, if `value` is one. */
bool rs_cards_read_secret(const rs_value *value, cards_hex *secret);

/* Works out what the decks alone decide: `shuffles` and `hash`. False if libsodium cannot start. */
bool rs_cards_prepare_deal(cards_setup *setup);

/* Settles the secrets and so the order. */
void rs_cards_open_deal(const rs_battle *battle, cards_deal *deal);

/* Fills a hand with the side's next `count` cards. */
void rs_cards_draw(rs_battle *battle, cards_deal *deal, int side, uint8_t *hand, int32_t count);

/* Notes the cards that a hand of `count` showed: those at the positions in the set `played`. */
void rs_cards_show(cards_pile *pile, const uint8_t *hand, int32_t count, uint32_t played);

/* Swaps the true order for a random one that fits all that `viewer` has seen. The foe's pile goes back to before this
 * round's draw, for the caller to draw that hand again. */
void rs_cards_imagine_deal(rs_battle *battle, cards_deal *deal, int viewer);

/* Write `commit` and `reveal` for a sealed deal. */
void rs_cards_tell_commit(rs_battle *battle, const cards_deal *deal);
void rs_cards_tell_reveal(rs_battle *battle, const cards_deal *deal);

#endif
