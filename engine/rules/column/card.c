/* Reading and writing cards (C2). */
#include "rules/column/card.h"

#include "base/words.h"

#define SUITS_OF(rank) rank "S", rank "H", rank "D", rank "C"

static const char *const spellings[RS_COLUMN_CARD_CODES] = {[RS_COLUMN_SUITS] = SUITS_OF("A"),
                                                            SUITS_OF("2"),
                                                            SUITS_OF("3"),
                                                            SUITS_OF("4"),
                                                            SUITS_OF("5"),
                                                            SUITS_OF("6"),
                                                            SUITS_OF("7"),
                                                            SUITS_OF("8"),
                                                            SUITS_OF("9"),
                                                            SUITS_OF("10"),
                                                            SUITS_OF("J"),
                                                            SUITS_OF("Q"),
                                                            SUITS_OF("K")};

static const struct {
    const char *name, *letter, *black, *white;
} suits[RS_COLUMN_SUITS] = {
    {"spade", "s", "♠", "♤"}, {"heart", "h", "♥", "♡"}, {"diamond", "d", "♦", "♢"}, {"club", "c", "♣", "♧"}};

/* U+FE0F, which a phone's keyboard puts after a suit to draw it in colour. */
static const char emoji_selector[] = "\xef\xb8\x8f";

const char *rs_column_spell(rs_column_card card)
{
    return spellings[card];
}

const char *rs_column_suit_name(rs_column_card card)
{
    return suits[card % RS_COLUMN_SUITS].name;
}

/* Moves *text past `prefix`, which is in lower case, if it starts with it. */
static bool skip(const char **text, const char *end, const char *prefix)
{
    const char *at = *text;
    for (; *prefix; prefix++, at++) {
        if (at == end || rs_lower(*at) != *prefix) { return false; }
    }
    *text = at;
    return true;
}

static int read_rank(const char **text, const char *end)
{
    static const char *const letters[RS_COLUMN_KING] = {"a", "2", "3", "4", "5", "6", "7",
                                                        "8", "9", "t", "j", "q", "k"};
    if (skip(text, end, "10")) { return 10; }
    if (skip(text, end, "1")) { return RS_COLUMN_ACE; }
    for (int rank = RS_COLUMN_ACE; rank <= RS_COLUMN_KING; rank++) {
        if (skip(text, end, letters[rank - 1])) { return rank; }
    }
    return 0;
}

static int read_suit(const char **text, const char *end)
{
    for (int suit = 0; suit < RS_COLUMN_SUITS; suit++) {
        if (skip(text, end, suits[suit].letter)) { return suit; }
        if (skip(text, end, suits[suit].black) || skip(text, end, suits[suit].white)) {
            skip(text, end, emoji_selector);
            return suit;
        }
    }
    return -1;
}

rs_column_card rs_column_parse_card(const char *text, size_t length)
{
    const char *end = text + length;
    while (text < end && rs_column_is_space(*text)) { text++; }
    while (text < end && rs_column_is_space(end[-1])) { end--; }
    const int rank = read_rank(&text, end);
    const int suit = read_suit(&text, end);
    return rank > 0 && suit >= 0 && text == end ? rs_column_card_of(rank, suit) : RS_COLUMN_NO_CARD;
}
