/* The slots are the round's record: each keeps its pair, what each card dealt, and who won. */
#include <math.h>

#include "scenes/cards/table.h"

/* One slot where it stands. */
typedef struct {
    const rs_table *table;
    const rs_slot *slot;
    size_t number;
    rs_rect box;
    bool next; /* it is the first that waits to clash */
} placed_slot;

static int64_t dealt_by(const rs_laid_card *card)
{
    return card->spent ? rs_get_int(card->spent->event, RS_KEY(dealt), 0) : 0;
}

/* What came of a slot, at length or in a word. */
static rs_phrase result_of(const rs_slot *slot, bool brief)
{
    const rs_value *clash = slot->clash->event;
    const int winner = rs_winner_of(clash);
    if (winner == RS_NOBODY) {
        return rs_words(rs_has_text(clash, RS_KEY(outcome), "both") ? "both acted" : "unopposed");
    }
    if (rs_has_text(clash, RS_KEY(outcome), "guard")) {
        const int64_t through = dealt_by(&slot->cards[!winner]);
        return brief || through == 0 ? rs_words("guarded")
                                     : rs_words("guarded, %s got through", rs_brief(through).text);
    }
    return brief ? rs_words("cancel")
                 : rs_words("%s won", rs_get_text(rs_slot_face(slot, winner), RS_KEY(name), "a card"));
}

/* The option that the prompt's draft would lay in a slot, or NULL. */
static const rs_value *drafted(const placed_slot *at)
{
    RS_EACH (option, rs_get(at->table->frame->prompt, RS_KEY(options))) {
        if (rs_get_int(option, RS_KEY(picked), 0) == (int64_t)at->number) { return option; }
    }
    return NULL;
}

static rs_phrase state_of(const placed_slot *at, bool brief)
{
    if (at->slot->clash) { return at->slot->closed ? result_of(at->slot, brief) : rs_words("clashing"); }
    if (drafted(at)) { return rs_words("picked"); }
    if (!at->slot->cards[0].declared && !at->slot->cards[1].declared) { return rs_words("empty"); }
    if (at->table->frame->moment.board->end) { return rs_words("never played"); }
    return rs_words(at->next ? "next" : "locked in");
}

/* The longest of its wordings that fits. */
static void draw_state(const placed_slot *at, rs_colour colour)
{
    rs_canvas *canvas = at->table->canvas;
    const rs_text_style style = {12, RS_SEMIBOLD, RS_CENTRE, colour};
    const rs_phrase wordings[] = {rs_words("%zu · %s", at->number, state_of(at, false).text),
                                  rs_words("%zu · %s", at->number, state_of(at, true).text),
                                  rs_words("%zu", at->number)};
    size_t i = 0;
    while (i + 1 < RS_COUNT(wordings) && rs_text_width(canvas, style, wordings[i].text) > at->box.w - 8) { i++; }
    rs_draw_text(canvas, RS_POINT(at->box.x + at->box.w / 2, at->box.y + at->box.h - 11), style, wordings[i].text);
}

/* A cross on a cancelled card, and on any other the health that it took. */
static void draw_result(const placed_slot *at, const rs_laid_card *card, rs_lie lie)
{
    rs_canvas *canvas = at->table->canvas;
    const rs_rect box = rs_lie_box(lie);
    if (rs_has_text(card->spent->event, RS_KEY(result), "cancelled")) {
        const rs_point middle = rs_point_move(lie.at, 0, lie.width >= RS_SKILL_CARD_NAMED ? -box.h * 0.12f : 0);
        rs_fill_circle(canvas, middle, lie.width * 0.25f + 2, RS_INK);
        rs_draw_icon_flat(canvas, "cross", middle, lie.width * 0.4f, RS_RED);
    } else if (dealt_by(card) > 0) {
        const rs_chip chip = {rs_words("−%s", rs_brief(dealt_by(card)).text), NULL, RS_TRAIL, .size = 12};
        const float width = rs_chip_size(canvas, &chip).x;
        if (lie.width >= RS_SKILL_CARD_NAMED && width <= box.w - 12) {
            rs_draw_chip(canvas, &chip, RS_POINT(box.x + box.w + 4, box.y + 6), RS_RIGHT);
        } else if (width <= box.w + 8) {
            rs_draw_chip(canvas, &chip, RS_POINT(lie.at.x, box.y + box.h * 0.6f), RS_CENTRE);
        }
    }
}

static void draw_card(const placed_slot *at, int side)
{
    const rs_table *table = at->table;
    const rs_slot *slot = at->slot;
    const rs_laid_card *card = &slot->cards[side];
    const rs_value *draft = table->chooser == side ? drafted(at) : NULL;
    rs_lie lie = rs_table_slot_lie(at->box, side);
    rs_skill_card look = {.face = draft ? draft : rs_slot_face(slot, side), .side = side};
    const bool landed = card->declared && rs_cue_progress(table->frame, card->declared, 0, RS_DEAL_TICKS) >= 1;
    if (!landed && !look.face) {
        rs_draw_card_place(table->canvas, rs_lie_box(lie), rs_fade(rs_colour_of_side(table->canvas, side), 0.35f));
        return;
    }
    if (slot->clash) {
        const float struck = rs_cue_progress(table->frame, slot->clash, RS_IMPACT_TICKS, RS_IMPACT_TICKS + 8);
        if (!table->frame->reduced_motion) { lie.turned = 1 - rs_cue_progress(table->frame, slot->clash, 0, 10); }
        if (rs_winner_of(slot->clash->event) == !side) {
            look.dim = struck * (rs_has_text(slot->clash->event, RS_KEY(outcome), "cancel") ? 1 : 0.5f);
        }
        if (rs_winner_of(slot->clash->event) == side && struck > 0) {
            rs_fill_rect(table->canvas, rs_rect_inset(rs_lie_box(lie), -2), 7, rs_fade(RS_GOLD, struck));
        }
    }
    rs_table_draw_card(table, look, lie);
    if (card->spent) { draw_result(at, card, lie); }
}

static void draw_slot(const placed_slot *at)
{
    rs_canvas *canvas = at->table->canvas;
    const bool clashing = at->slot->clash && !at->slot->closed;
    rs_fill_rect(canvas, at->box, RS_RADIUS, rs_fade(RS_PANEL, 0.92f));
    rs_stroke_rect(canvas, at->box, RS_RADIUS, clashing ? 2 : 1, clashing ? rs_accent(canvas) : RS_RULE);
    for (int side = 0; side < RS_SIDES; side++) { draw_card(at, side); }
    draw_state(at, clashing || drafted(at) ? rs_accent(canvas) : RS_QUIET);
}

static void draw_round(const rs_table *table, const rs_round *round)
{
    for (size_t i = 0; i < round->slot_count; i++) {
        const bool next = round->phases[RS_PHASE_RESOLVE] && i == round->clashes;
        draw_slot(&(placed_slot){table, &round->slots[i], i + 1, rs_table_slot(table, round->slot_count, i), next});
    }
}

void rs_table_draw_slots(const rs_table *table)
{
    const rs_frame *frame = table->frame;
    const rs_round *round = &table->round;
    const bool drafted_already = frame->viewer != RS_NOBODY && round->hands[frame->viewer != 0].choice;
    rs_round last = {0};
    if (round->opened && !round->laid && !frame->prompt && !drafted_already) {
        rs_round_read(frame->moment.track, rs_cue_index(frame, round->opened), &last);
    }
    draw_round(table, last.clashes > 0 ? &last : round);
    if (last.clashes > 0) { rs_table_draw_footnote(table, table->strip, "Last round"); }
}
