/* Cards on the board. A card has no identity beyond its id, and while it is concealed not even that, so a move takes
 * the card in the zone that fits it best. */
#include <string.h>

#include "replay/board_parts.h"

/* How well a card fits a move out of its zone; 0 if it cannot be the one. Its place counts for more than its face. */
static int fit(const rs_card *card, const rs_value *move, const char *id)
{
    static const char *const places[] = {"slot", "column", "hand"};
    if (id && card->card && strcmp(id, card->card) != 0) { return 0; }
    int score = !id == !card->card ? 2 : 1;
    for (size_t i = 0; i < RS_COUNT(places); i++) {
        const rs_value *place = rs_get(move, places[i]);
        if (place && rs_equal(place, rs_get(card->event, places[i]))) { score += 2; }
    }
    return score;
}

static void drop(rs_board *board, size_t index)
{
    board->card_count--;
    memmove(&board->cards[index], &board->cards[index + 1], (board->card_count - index) * sizeof *board->cards);
}

static void take(rs_board *board, const rs_card *moved, const char *zone)
{
    size_t best = 0;
    int best_score = 0;
    for (size_t i = 0; i < board->card_count; i++) {
        const rs_card *card = &board->cards[i];
        if (card->side != moved->side || strcmp(card->zone, zone) != 0) { continue; }
        const int score = fit(card, moved->event, moved->card);
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    if (best_score > 0) { drop(board, best); }
}

void rs_board_apply_card(rs_board *board, const rs_value *event)
{
    const int64_t side = rs_get_int(event, RS_KEY(side), RS_NOBODY);
    if (side < 0 || side >= RS_SIDES) { return; }
    const rs_card card = {.event = event,
                          .card = rs_get_text(event, RS_KEY(card), NULL),
                          .zone = rs_get_text(event, RS_KEY(to), "deck"),
                          .side = (int32_t)side};
    take(board, &card, rs_get_text(event, RS_KEY(from), "deck"));
    if (strcmp(card.zone, "discard") == 0 || strcmp(card.zone, "spent") == 0) {
        board->discarded[side]++;
    } else if (strcmp(card.zone, "deck") != 0) {
        if (board->card_count == RS_MAX_CARDS) { drop(board, 0); }
        board->cards = rs_grow(board->cards, &board->card_capacity, board->card_count + 1, sizeof card);
        board->cards[board->card_count++] = card;
    }
}
