/* Each side's cards, and which page of a crowded side is showing. */
#include <inttypes.h>
#include <string.h>

#include "scenes/plain/plain.h"

enum { CARD_WIDTH = 76, CARD_HEIGHT = 44 };

static void draw_card(const rs_frame *frame, const rs_card *card, rs_rect box)
{
    rs_canvas *canvas = frame->canvas;
    float arrived = 1;
    RS_EACH_ACTIVE (cue, frame) {
        if (cue->event == card->event) { arrived = rs_ease_out(rs_cue_progress(frame, cue, 0, (float)cue->length)); }
    }
    const bool held = strcmp(card->zone, "hand") == 0;
    rs_push(canvas, (rs_view){.offset = {0, frame->reduced_motion ? 0 : -24 * (1 - arrived)}, .fade = 1 - arrived});
    rs_fill_rect(canvas, box, 6, card->card ? RS_PAPER : rs_mix(rs_colour_of_side(canvas, card->side), RS_INK, 0.4f));
    if (!card->card) { rs_hatch_rect(canvas, rs_rect_inset(box, 5), 7, rs_fade(RS_INK, 0.3f)); }
    rs_stroke_rect(canvas, box, 6, 2, held ? rs_colour_of_side(canvas, card->side) : RS_GOLD);
    const rs_text_style style = {13, RS_BOLD, RS_CENTRE, RS_INK, .max_width = box.w - 8, .min_size = 12};
    const rs_point middle = rs_rect_centre(box);
    if (card->card) {
        rs_draw_text(canvas, rs_point_move(middle, 0, -7), style, rs_get_text(card->event, RS_KEY(name), card->card));
    }
    rs_draw_text(canvas, rs_point_move(middle, 0, 10),
                 (rs_text_style){12, RS_SEMIBOLD, RS_CENTRE, card->card ? RS_RULE : RS_BRIGHT, .max_width = box.w - 8},
                 card->zone);
    rs_pop(canvas);
}

void rs_plain_draw_holdings(const rs_plain *scene, int side, float top)
{
    const rs_frame *frame = scene->frame;
    const rs_plain_side *page = &scene->sides[side];
    const rs_board *board = frame->moment.board;
    const size_t fit = (size_t)((frame->width / 2 - RS_PLAIN_MARGIN - 8) / (CARD_WIDTH + 4));
    size_t count = 0;
    for (size_t i = 0; i < board->card_count; i++) { count += board->cards[i].side == side; }
    const size_t skipped = count > fit ? count - fit : 0;
    for (size_t i = 0, seen = 0; i < board->card_count; i++) {
        if (board->cards[i].side != side || seen++ < skipped) { continue; }
        const float along = (float)(RS_PLAIN_MARGIN + (seen - 1 - skipped) * (CARD_WIDTH + 4));
        draw_card(frame, &board->cards[i],
                  RS_RECT(side == 0 ? along : frame->width - along - CARD_WIDTH, top, CARD_WIDTH, CARD_HEIGHT));
    }
    const bool dealt = count > 0 || board->discarded[side] > 0;
    rs_point at = {side == 0 ? RS_PLAIN_MARGIN : frame->width - RS_PLAIN_MARGIN,
                   top + (count > 0 ? CARD_HEIGHT + 17 : 12)};
    const rs_align align = side == 0 ? RS_LEFT : RS_RIGHT;
    if (dealt) {
        const rs_chip chip = {rs_words("%zu held · %" PRId64 " discarded", count, board->discarded[side]), .size = 12};
        at.x -= (rs_draw_chip(frame->canvas, &chip, at, align).w + 6) * rs_outward(side);
    }
    if (page->total > RS_PLAIN_PAGE) {
        const rs_chip chip = {
            rs_words("Units %zu to %zu of %zu", page->first + 1, page->first + page->count, page->total), .size = 12};
        rs_draw_chip(frame->canvas, &chip, at, align);
    }
}
