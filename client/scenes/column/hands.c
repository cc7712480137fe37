/* A card that is coming into a hand or leaving it counts as a fraction of a card, so the fan opens and closes round it.
 */
#include "scenes/column/hands.h"

#include <math.h>
#include <string.h>

#include "scenes/column/pace.h"
#include "scenes/parts/card_backs.h"
#include "scenes/parts/timing.h"

enum { FAN = 6, MOST_HELD = 2 * FAN }; /* cards in a row, and in two */

typedef struct {
    rs_card_face face;
    const rs_cue *arrival; /* NULL if it came long ago */
    const rs_cue *leaving; /* NULL while it stays */
    float weight;
    float place; /* the weight of those before it */
} held;

typedef struct {
    held cards[2 * MOST_HELD];
    size_t count;
    float weight;
} hand;

const rs_cue *rs_column_arrival(const rs_frame *frame, const rs_card *card)
{
    RS_EACH_RECENT (cue, frame) {
        if (cue->event == card->event) { return cue; }
    }
    return NULL;
}

/* Whether a cue moves one of a side's cards with that zone as its `from` or `to`. */
static bool moves(const rs_cue *cue, int side, const char *end, const char *zone)
{
    return cue->type == RS_EVENT_CARD && rs_get_int(cue->event, RS_KEY(side), RS_NOBODY) == side &&
           rs_has_text(cue->event, end, zone);
}

static float flown(const rs_frame *frame, const rs_cue *cue)
{
    return rs_cue_progress(frame, cue, 0, RS_CARD_MOVE_TICKS);
}

/* A card whose draw was concealed is not found, and so leaves face down from the hand's oldest end. */
static held departing(const rs_frame *frame, const rs_cue *leaving, int side)
{
    const char *name = rs_get_text(leaving->event, RS_KEY(card), "");
    held card = {.leaving = leaving, .weight = frame->reduced_motion ? 0 : 1 - rs_ease_out(flown(frame, leaving))};
    RS_EACH_BEFORE (cue, frame, leaving) {
        if (moves(cue, side, "to", "hand") && rs_has_text(cue->event, RS_KEY(card), name)) {
            card.arrival = cue;
            card.face = rs_card_face_of(name);
            break;
        }
    }
    return card;
}

static void hold(hand *cards, held card)
{
    if (cards->count == RS_COUNT(cards->cards)) { return; }
    size_t at = cards->count++;
    for (; at > 0; at--) {
        const rs_cue *before = cards->cards[at - 1].arrival;
        if (!before || (card.arrival && before < card.arrival)) { break; }
        cards->cards[at] = cards->cards[at - 1];
    }
    cards->cards[at] = card;
}

static hand hand_of(const rs_frame *frame, int side)
{
    const rs_board *board = frame->moment.board;
    hand cards = {.count = 0};
    for (size_t i = 0; i < board->card_count && cards.count < MOST_HELD; i++) {
        const rs_card *card = &board->cards[i];
        if (card->side != side || strcmp(card->zone, "hand") != 0) { continue; }
        const rs_cue *arrival = rs_column_arrival(frame, card);
        const float weight = frame->reduced_motion ? 1 : rs_ease_out(flown(frame, arrival));
        hold(&cards, (held){rs_card_face_of(card->card), arrival, .weight = weight});
    }
    RS_EACH_ACTIVE (cue, frame) {
        if (moves(cue, side, "from", "hand")) { hold(&cards, departing(frame, cue, side)); }
    }
    for (size_t i = 0; i < cards.count; i++) {
        cards.cards[i].place = cards.weight;
        cards.weight += cards.cards[i].weight;
    }
    return cards;
}

/* Place number `place` in a hand of `size`. The second row stands behind the first. */
static rs_playing_card fanned(const rs_phalanx_layout *layout, int side, int place, float size)
{
    const rs_rect box = layout->wings[side].hand;
    const bool behind = place >= FAN;
    const float gaps = rs_clamp(size - (behind ? FAN : 0), 1, FAN) - 1;
    const float pitch = fminf(layout->hand_width * 0.76f, (box.w - layout->hand_width - 14) / fmaxf(gaps, 1));
    const float out = fminf((float)(behind ? place - FAN : place), FAN) - gaps / 2;
    const float angle = out * (gaps > 3 ? 12 / gaps : 4);
    const rs_point at = rs_point_move(rs_rect_centre(box), out * pitch, angle * angle / 8 - (behind ? 42 : 2));
    return (rs_playing_card){.side = side, .at = at, .width = layout->hand_width, .angle = angle};
}

static rs_playing_card in_hand(const rs_phalanx_layout *layout, int side, const hand *cards, const held *card)
{
    const int place = (int)card->place;
    const float between = card->place - (float)place;
    const float size = cards->weight + 1 - card->weight;
    const rs_playing_card next = fanned(layout, side, place + 1, size);
    rs_playing_card shown = fanned(layout, side, place, size);
    shown.at = rs_point_lerp(shown.at, next.at, between);
    shown.angle = rs_lerp(shown.angle, next.angle, between);
    shown.face = card->face;
    return shown;
}

rs_playing_card rs_column_held_card(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_cue *leaving)
{
    const int side = rs_get_int(leaving->event, RS_KEY(side), 0) != 0;
    const hand cards = hand_of(frame, side);
    for (const held *card = cards.cards; card < cards.cards + cards.count; card++) {
        if (card->leaving == leaving) { return in_hand(layout, side, &cards, card); }
    }
    return fanned(layout, side, 0, 1);
}

rs_playing_card rs_column_flying_card(const rs_frame *frame, const rs_playing_card *from, rs_playing_card card,
                                      float way)
{
    if (way >= 1) { return card; }
    if (frame->reduced_motion) {
        card.fade = 1 - rs_ramp(way, 0, 0.4f);
        return card;
    }
    const float eased = rs_ease_out(way);
    card.at = rs_point_arc(from->at, card.at, 24, eased);
    card.width = rs_lerp(from->width, card.width, eased);
    card.angle = rs_lerp(from->angle, card.angle, eased) + (card.side == 0 ? 6 : -6) * rs_ease_pulse(eased);
    card.turned = from->face.rank ? 0 : 1 - rs_ramp(way, 0, 0.6f);
    return card;
}

static bool in_focus(const rs_frame *frame, int side, rs_card_face face)
{
    const rs_card_face focus = rs_card_face_of(rs_get_text(frame->focus, RS_KEY(card), NULL));
    return rs_get_int(frame->prompt, RS_KEY(side), RS_NOBODY) == side && focus.rank && focus.rank == face.rank &&
           focus.suit == face.suit;
}

static void draw_held(const rs_frame *frame, const rs_phalanx_layout *layout, rs_playing_card card, const held *holding,
                      int64_t position)
{
    const rs_playing_card deck = {.at = layout->wings[card.side].deck, .width = layout->pile_width};
    if (rs_get_int(frame->prompt, RS_KEY(side), RS_NOBODY) == card.side) {
        rs_hotspot_add(frame->hotspots, rs_playing_card_box(card.at, card.width), RS_SPOT_HAND, position);
    }
    if (in_focus(frame, card.side, card.face)) {
        card.at.y -= 18;
        card.halo = RS_GOLD;
    } else if (rs_get(frame->focus, RS_KEY(card)) && rs_get_int(frame->prompt, RS_KEY(side), RS_NOBODY) == card.side) {
        card.shade = 0.22f;
    }
    card = rs_column_flying_card(frame, &deck, card, flown(frame, holding->arrival));
    rs_draw_playing_card(frame->canvas, &card);
}

static void draw_hand(const rs_frame *frame, const rs_phalanx_layout *layout, int side)
{
    const hand cards = hand_of(frame, side);
    for (int behind = 1; behind >= 0; behind--) {
        int64_t position = 0;
        for (const held *card = cards.cards; card < cards.cards + cards.count; card++) {
            if (card->leaving) { continue; }
            if ((card->place > FAN - 0.5f) == behind) {
                draw_held(frame, layout, in_hand(layout, side, &cards, card), card, position);
            }
            position++;
        }
    }
}

/* The cards in a side's deck, as the latest event to count them has it. */
static int64_t deck_size(const rs_frame *frame, int side)
{
    RS_EACH_RECENT (cue, frame) {
        const rs_value *event = cue->event;
        const rs_value *count = rs_get_int(event, RS_KEY(side), RS_NOBODY) == side
                                    ? rs_get(event, RS_KEY(deck))
                                    : rs_at(rs_get(event, RS_KEY(decks)), (size_t)side);
        if (count) { return rs_as_int(count, 0); }
    }
    return 0;
}

/* The top of a side's discard pile. Those that this attack has destroyed count only once they are swept there. */
static rs_card_face last_discard(const rs_frame *frame, const rs_carry *carry, int side, int64_t *count)
{
    RS_EACH_RECENT (cue, frame) {
        if (*count <= 0) { break; }
        if (!moves(cue, side, "to", "discard")) { continue; }
        if (!carry->action || cue < carry->action || carry->swept >= 1) {
            return rs_card_face_of(rs_get_text(cue->event, RS_KEY(card), NULL));
        }
        --*count;
    }
    return (rs_card_face){0};
}

static void draw_pile(rs_canvas *canvas, rs_playing_card top, int64_t count, const char *name)
{
    enum { CARDS_PER_LAYER = 12 };
    const rs_rect box = rs_playing_card_box(top.at, top.width);
    rs_text_style style = {.size = 16, .weight = RS_EXTRABOLD, .align = RS_CENTRE, .outline = 2.5f, .max_width = 56};
    rs_draw_text(canvas, RS_POINT(top.at.x, top.at.y + 46), style, rs_brief(count).text);
    style = (rs_text_style){.size = 12, .weight = RS_SEMIBOLD, .align = RS_CENTRE, .colour = RS_QUIET, .outline = 2};
    rs_draw_text(canvas, RS_POINT(top.at.x, top.at.y + 63), style, name);
    if (count <= 0) {
        rs_draw_card_place(canvas, box, rs_fade(RS_QUIET, 0.5f));
        return;
    }
    top.at = rs_rect_centre(rs_draw_card_pile(canvas, box, (count + CARDS_PER_LAYER - 2) / CARDS_PER_LAYER));
    rs_draw_playing_card(canvas, &top);
}

void rs_column_draw_holdings(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_carry *carry, int side)
{
    const rs_wing *wing = &layout->wings[side];
    int64_t discarded = frame->moment.board->discarded[side];
    const rs_card_face top = last_discard(frame, carry, side, &discarded);
    draw_pile(frame->canvas, (rs_playing_card){.side = side, .at = wing->deck, .width = layout->pile_width},
              deck_size(frame, side), "Deck");
    draw_pile(frame->canvas, (rs_playing_card){top, side, wing->discard, layout->pile_width, .shade = 0.3f}, discarded,
              "Discard");
    draw_hand(frame, layout, side);
}
