/* Decks and hands. Where a card is follows from its cues: each one flies it on from wherever the last had got it to. */
#include <math.h>

#include "scenes/cards/table.h"

enum { GAP = 14, WIDEST_CARD = 164, WIDEST_DISCARD = 116, WIDEST_IN_CORNER = 70, FOCUS_RISE = 16 };

/* The card that a hand has at a position. */
typedef struct {
    const rs_table *table;
    int side;
    size_t position;
    const rs_held_card *held;
} in_hand;

static float progress(const rs_table *table, const rs_cue *cue, float ticks)
{
    return cue ? rs_cue_progress(table->frame, cue, 0, ticks) : 0;
}

/* Rows of cards that never overlap. */
typedef struct {
    size_t columns, rows;
    float width, gap;
} grid;

static grid widest_grid(rs_rect box, size_t count, float widest)
{
    grid best = {.columns = 1, .rows = 1};
    for (size_t rows = 1; rows <= 3 && rows <= count; rows++) {
        const size_t columns = (count + rows - 1) / rows;
        const float gap = columns > 4 ? GAP / 2.0f : GAP;
        const float across = (box.w + gap) / (float)columns - gap;
        const float down = ((box.h + gap) / (float)rows - gap) / RS_SKILL_CARD_SHAPE;
        const float width = floorf(fminf(fminf(across, down), widest));
        if (width > best.width) { best = (grid){columns, rows, width, gap}; }
    }
    return best;
}

static rs_lie grid_lie(rs_rect box, size_t count, size_t position, float widest)
{
    const grid cells = widest_grid(box, count, widest);
    const size_t row = position / cells.columns;
    const float x = (float)(position % cells.columns) - (float)(cells.columns - 1) / 2;
    const float y = (float)row - (float)(cells.rows - 1) / 2;
    return (rs_lie){.at = rs_point_move(rs_rect_centre(box), x * (cells.width + cells.gap),
                                        y * (cells.width * RS_SKILL_CARD_SHAPE + cells.gap)),
                    .width = cells.width};
}

static rs_lie spread_lie(const rs_table *table, int side, size_t position)
{
    return grid_lie(table->seats[side].spread, table->round.hands[side].count, position, WIDEST_CARD);
}

/* A fan, which closes over the cards that are declared. */
static rs_lie corner_lie(const in_hand *card)
{
    const rs_hand *hand = &card->table->round.hands[card->side];
    const rs_rect box = card->table->seats[card->side].corner;
    float before = 0;
    float others = 0;
    for (size_t i = 0; i < hand->count; i++) {
        const float staying = 1 - rs_ease_out(progress(card->table, hand->cards[i].declared, RS_DEAL_TICKS));
        others += i != card->position ? staying : 0;
        before += i < card->position ? staying : 0;
    }
    const float pitch = fminf(WIDEST_IN_CORNER + 6, (box.w - WIDEST_IN_CORNER) / fmaxf(others, 1));
    const float x = (before - others / 2) * pitch;
    return (rs_lie){
        .at = rs_point_move(rs_rect_centre(box), x, x * x / 1400), .width = WIDEST_IN_CORNER, .angle = x / 14};
}

/* The cue at which the hands leave the middle, or NULL. */
static const rs_cue *gathering(const rs_table *table)
{
    if (table->round.phases[RS_PHASE_RESOLVE]) { return table->round.phases[RS_PHASE_RESOLVE]; }
    const rs_board *board = table->frame->moment.board;
    return board->reveal || board->end ? rs_latest(table->frame, board->reveal ? RS_EVENT_REVEAL : RS_EVENT_END) : NULL;
}

static rs_lie resting_lie(const in_hand *card)
{
    const rs_table *table = card->table;
    if (table->seats[card->side].spread.w <= 0) { return corner_lie(card); }
    const float gathered = card->held->declared ? 0 : progress(table, gathering(table), RS_DEAL_TICKS);
    return rs_table_fly(table, spread_lie(table, card->side, card->position), corner_lie(card), gathered);
}

/* The discards show themselves in their side's half of the middle. */
static rs_lie shown_lie(const in_hand *card)
{
    const rs_hand *hand = &card->table->round.hands[card->side];
    size_t before = 0;
    size_t count = 0;
    for (size_t i = 0; i < hand->count; i++) {
        count += !hand->cards[i].declared;
        before += !hand->cards[i].declared && i < card->position;
    }
    rs_rect half = rs_rect_inset(card->table->middle, GAP);
    half.w = half.w / 2 - GAP;
    half.x += card->side == 0 ? 0 : half.w + 2 * GAP;
    return grid_lie(half, count, before, WIDEST_DISCARD);
}

/* From there each flies to the bars that it refills. */
static rs_lie discard_lie(const in_hand *card, rs_lie from)
{
    const rs_table *table = card->table;
    const rs_rect plate = table->seats[card->side].plate;
    const float t = progress(table, card->held->discarded, RS_DISCARD_TICKS);
    rs_lie shown = shown_lie(card);
    shown.turned = from.turned;
    const rs_lie bars = {.at = {plate.x + plate.w / 2, plate.y + plate.h * 0.75f},
                         .width = 24,
                         .print = shown.width,
                         .turned = from.turned,
                         .fade = 1};
    const float leaving = rs_ramp(t, 0.6f, 1);
    return rs_table_fly(table, rs_table_fly(table, from, shown, rs_ramp(t, 0, 0.3f)), bars, leaving * leaving);
}

static rs_lie lie_of(const in_hand *card)
{
    const rs_table *table = card->table;
    const rs_held_card *held = card->held;
    const rs_rect deck = table->seats[card->side].deck;
    const rs_lie on_deck = {.at = rs_rect_centre(deck), .width = deck.w, .turned = 1};
    rs_lie lie = resting_lie(card);
    lie.turned = rs_cue_face(held->drawn) ? 0 : 1;
    lie = rs_table_fly(table, on_deck, lie, progress(table, held->drawn, RS_DEAL_TICKS));
    if (held->discarded) { return discard_lie(card, lie); }
    if (!held->declared) { return lie; }
    const size_t slot = (size_t)rs_get_int(held->declared->event, RS_KEY(slot), 1) - 1;
    rs_lie laid = rs_table_slot_lie(rs_table_slot(table, table->round.slot_count, slot), card->side);
    laid.turned = 1;
    return rs_table_fly(table, lie, laid, progress(table, held->declared, RS_DEAL_TICKS));
}

/* The prompt's option for a card, or NULL. */
static const rs_value *option_of(const in_hand *card)
{
    if (card->table->chooser != card->side) { return NULL; }
    RS_EACH (option, rs_get(card->table->frame->prompt, RS_KEY(options))) {
        if (rs_get_int(option, RS_KEY(hand), -1) == (int64_t)card->position) { return option; }
    }
    return NULL;
}

static bool has_focus(const in_hand *card)
{
    return card->table->chooser == card->side &&
           rs_get_int(card->table->frame->focus, RS_KEY(hand), -1) == (int64_t)card->position;
}

static void draw_option(const in_hand *card, const rs_value *option)
{
    const rs_table *table = card->table;
    rs_lie lie = resting_lie(card);
    const int64_t picked = rs_get_int(option, RS_KEY(picked), 0);
    rs_skill_card look = {.face = option,
                          .side = card->side,
                          .dim = rs_get(option, RS_KEY(disabled)) ? 1 : 0,
                          .halo = picked > 0 ? RS_GOLD : 0,
                          .number = picked};
    /* The spot stays where the card rests, so that a raised card neither slips from the pointer nor covers others. */
    rs_hotspot_add(table->frame->hotspots, rs_lie_box(lie), RS_SPOT_HAND, (int64_t)card->position);
    if (has_focus(card)) {
        lie.at.y -= FOCUS_RISE;
        lie.width = fmaxf(lie.width + 6, RS_SKILL_CARD_SUMMED);
        look.halo = picked > 0 ? RS_GOLD : RS_WHITE;
    }
    rs_table_draw_card(table, look, lie);
}

/* While the hands are spread, the cards that were chosen light up one by one and the rest sink back. */
static void mark_choice(const in_hand *card, rs_skill_card *look)
{
    enum { TICKS_APART = 4 };
    const rs_table *table = card->table;
    const rs_hand *hand = &table->round.hands[card->side];
    const bool stunned = hand->turn && rs_get_flag(hand->turn->event, RS_KEY(skipped));
    const rs_cue *decided = stunned ? hand->turn : hand->choice;
    if (!decided || !look->face || card->held->declared) { return; }
    const float spread = 1 - progress(table, gathering(table), RS_DEAL_TICKS);
    const int64_t pick = card->held->pick;
    if (pick == 0) {
        look->dim = (stunned ? 1 : 0.7f) * spread * progress(table, decided, RS_FADE_TICKS);
    } else if (spread >= 1 && rs_cue_age(&table->frame->moment, decided) >= fminf((float)(pick - 1), 4) * TICKS_APART) {
        look->number = pick;
        look->halo = RS_GOLD;
    }
}

static void draw_card(const in_hand *card)
{
    const rs_value *option = option_of(card);
    if (option) {
        draw_option(card, option);
        return;
    }
    rs_skill_card look = {.face = rs_cue_face(card->held->drawn), .side = card->side};
    mark_choice(card, &look);
    rs_table_draw_card(card->table, look, lie_of(card));
}

static bool has_left(const rs_table *table, const rs_held_card *held)
{
    return progress(table, held->declared, RS_DEAL_TICKS) >= 1 ||
           progress(table, held->discarded, RS_DISCARD_TICKS) >= 1;
}

/* Draws either the cards that are raised or on the move, or the others. */
static void draw_hand(const rs_table *table, int side, bool raised)
{
    const rs_hand *hand = &table->round.hands[side];
    for (size_t i = 0; i < hand->count; i++) {
        const in_hand card = {table, side, i, &hand->cards[i]};
        if (!card.held->drawn || has_left(table, card.held)) { continue; }
        if (raised == (card.held->declared || card.held->discarded || has_focus(&card))) { draw_card(&card); }
    }
}

static void draw_deck(const rs_table *table, int side)
{
    const rs_rect deck = table->seats[side].deck;
    rs_draw_card_pile(table->canvas, RS_RECT(deck.x + 1, deck.y + 5, deck.w - 2, deck.h), 2);
    rs_draw_skill_card(table->canvas, &(rs_skill_card){.box = deck, .side = side});
    rs_table_draw_footnote(table, deck, "Deck");
}

/* Says whose hand it is: by a portrait beside a spectator's spread, and by a word under a corner. */
static void draw_owner(const rs_table *table, int side)
{
    const rs_hand *hand = &table->round.hands[side];
    const rs_seat *seat = &table->seats[side];
    const float gathered = seat->spread.w > 0 ? progress(table, gathering(table), RS_FADE_TICKS) : 1;
    size_t held = 0;
    for (size_t i = 0; i < hand->count; i++) {
        held += hand->cards[i].drawn && !hand->cards[i].declared && !hand->cards[i].discarded;
    }
    if (held == 0) { return; }
    if (gathered >= 1) {
        rs_table_draw_footnote(table, seat->corner, "In hand");
    } else if (table->seats[!side].spread.w > 0 && (size_t)side < table->frame->moment.board->unit_count) {
        const rs_lie first = spread_lie(table, side, 0);
        const float reach = rs_rect_centre(seat->spread).x - first.at.x + first.width / 2 + 32;
        const rs_point at = rs_point_move(rs_rect_centre(seat->spread), rs_outward(side) * reach, 0);
        const bool choosing = rs_acting_unit(table->frame) == side && hand->turn && !table->round.laid;
        rs_push_alpha(table->canvas, progress(table, hand->cards[0].drawn, RS_DEAL_TICKS) * (1 - gathered));
        rs_draw_face(table->frame, side, rs_rect_around(at, 42, 42), choosing ? RS_GOLD : 0);
        rs_pop(table->canvas);
    }
}

void rs_table_draw_hands(const rs_table *table)
{
    for (int side = 0; side < RS_SIDES; side++) {
        draw_deck(table, side);
        draw_owner(table, side);
        draw_hand(table, side, false);
    }
    for (int side = 0; side < RS_SIDES; side++) { draw_hand(table, side, true); }
}
