/* A playing card in one byte, and its spellings (C1, C2). */
#ifndef RS_RULES_COLUMN_CARD_H
#define RS_RULES_COLUMN_CARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In the order of a fresh deck. */
typedef enum {
    RS_COLUMN_SPADES,
    RS_COLUMN_HEARTS,
    RS_COLUMN_DIAMONDS,
    RS_COLUMN_CLUBS,
    RS_COLUMN_SUITS
} rs_column_suit;

/* The ranks that are not their own number. */
enum { RS_COLUMN_ACE = 1, RS_COLUMN_JACK = 11, RS_COLUMN_KING = 13 };

/* The rank times four, plus the suit. */
typedef uint8_t rs_column_card;

enum {
    RS_COLUMN_NO_CARD = 0,
    RS_COLUMN_CARD_CODES = (RS_COLUMN_KING + 1) * RS_COLUMN_SUITS, /* every card is below this */
    RS_COLUMN_DECK = RS_COLUMN_KING * RS_COLUMN_SUITS
};

/* For the end of a message about something that is not a card. */
#define RS_COLUMN_CARD_HINT "a card is a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), such as 10C"

/* The card of that rank and suit. */
static inline rs_column_card rs_column_card_of(int rank, int suit)
{
    return (rs_column_card)(rank * RS_COLUMN_SUITS + suit);
}

/* From 1 for an ace to 13 for a king; 0 for no card. */
static inline int rs_column_rank(rs_column_card card)
{
    return card / RS_COLUMN_SUITS;
}

/* Whether there is a card, and of that suit. */
static inline bool rs_column_is(rs_column_card card, rs_column_suit suit)
{
    return card % RS_COLUMN_SUITS == suit && card != RS_COLUMN_NO_CARD;
}

/* Its attack and its full health. Every face card is worth a jack. */
static inline int rs_column_value(rs_column_card card)
{
    const int rank = rs_column_rank(card);
    return rank < RS_COLUMN_JACK ? rank : RS_COLUMN_JACK;
}

/* The one spelling that events use, such as "10C"; NULL for no card. */
const char *rs_column_spell(rs_column_card card);

/* "spade", "heart", "diamond" or "club". */
const char *rs_column_suit_name(rs_column_card card);

/* Reads any spelling of a card from `length` bytes. Returns no card if they are not one. */
rs_column_card rs_column_parse_card(const char *text, size_t length);

/* Whether a byte is a space or a tab or ends a line, in any locale. */
static inline bool rs_column_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

#endif
