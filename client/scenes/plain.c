/* The scene for rules that we do not know. It shows all that the replay format defines: both sides in ranks with their
 * plates and statuses, the round and the phase, the turn order, the skill, and each side's cards. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "scenes/parts/parts.h"
#include "scenes/scenes.h"

enum { MARGIN = 24, PAGE = 12, TOP = 16, TOP_HEIGHT = 64, CARD_WIDTH = 76, CARD_HEIGHT = 44, CARDS_TOP = 90 };

/* One side's units. A side of more than PAGE is shown a page at a time. */
typedef struct {
    int32_t units[PAGE];
    size_t count;        /* on this page, some of whom may have yet to come on */
    size_t first, total; /* the place of the page's first unit among all of the side's */
    int gauges;          /* the most that any of the page's plates shows */
} side_page;

/* Puts up to `most` of a unit's gauges on a plate, less those that can hold nothing, and returns how many. */
static int list_gauges(const rs_unit *unit, int most, rs_plate *plate)
{
    int count = 0;
    for (const rs_gauge *gauge = unit->gauges; gauge < unit->gauges + unit->gauge_count && count < most; gauge++) {
        const bool declared_empty = gauge->max == 0 && rs_get(unit->spawn, gauge->name) && gauge->value == 0;
        if (!declared_empty) { plate->gauges[count++].name = gauge->name; }
    }
    return count;
}

/* The unit of a side that was last in the thick of things. */
static int32_t last_involved(const rs_frame *frame, int side)
{
    RS_EACH_RECENT (cue, frame) {
        if (cue->type == RS_EVENT_SPAWN) { continue; }
        if (cue->target != RS_NO_UNIT && frame->moment.board->units[cue->target].side == side) { return cue->target; }
        if (cue->actor != RS_NO_UNIT && frame->moment.board->units[cue->actor].side == side) { return cue->actor; }
    }
    return RS_NO_UNIT;
}

static side_page page_of(const rs_frame *frame, int side)
{
    const rs_unit *units = frame->moment.track->last.units;
    const int32_t expected = (int32_t)rs_units_expected(frame);
    const int32_t involved = last_involved(frame, side);
    side_page page = {0};
    for (int32_t unit = 0; unit < involved && unit < expected; unit++) { page.first += units[unit].side == side; }
    page.first -= page.first % PAGE;
    for (int32_t unit = 0; unit < expected; unit++) {
        if (units[unit].side != side || page.total++ < page.first || page.count == PAGE) { continue; }
        page.units[page.count++] = unit;
        const int gauges = list_gauges(&units[unit], RS_PLATE_GAUGES, &(rs_plate){0});
        if (gauges > page.gauges) { page.gauges = gauges; }
    }
    return page;
}

static void stand_side(rs_actors *actors, const side_page *page, int side)
{
    const rs_frame *frame = actors->frame;
    const float width = frame->width / 2 - MARGIN - 20;
    const rs_formation formation = {
        .box = {side == 0 ? MARGIN : frame->width - MARGIN - width, 168, width, frame->height - 168 - 20},
        .ground = 366,
        .tallest = 300,
        .footer = rs_small_plate_height(page->gauges),
        .mirrored = side == 1,
        .count = page->count};
    for (size_t i = 0; i < page->count; i++) {
        rs_spot spot = rs_formation_spot(&formation, i);
        spot.kneels = true;
        spot.dazed = rs_unit_holds(frame->moment.board, page->units[i], "control");
        rs_actors_add(actors, page->units[i], spot);
    }
}

static void draw_plate(const rs_frame *frame, const rs_actor *player, int gauges)
{
    const rs_unit *unit = &frame->moment.board->units[player->unit];
    rs_plate plate = {.unit = player->unit,
                      .box = player->spot.plate,
                      .icon = rs_icon_for_element(rs_get_text(unit->spawn, RS_KEY(element), NULL))};
    plate.box.h = rs_small_plate_height(list_gauges(unit, gauges, &plate));
    rs_draw_small_plate(frame, &plate);
    rs_draw_tiles(frame, player->unit, player->spot.tiles);
}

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

/* A side's newest cards, from its edge of the scene inwards, and a line of counts under them. */
static void draw_holdings(const rs_frame *frame, const side_page *page, int side)
{
    const rs_board *board = frame->moment.board;
    const size_t fit = (size_t)((frame->width / 2 - MARGIN - 8) / (CARD_WIDTH + 4));
    size_t count = 0;
    for (size_t i = 0; i < board->card_count; i++) { count += board->cards[i].side == side; }
    const size_t skipped = count > fit ? count - fit : 0;
    for (size_t i = 0, seen = 0; i < board->card_count; i++) {
        if (board->cards[i].side != side || seen++ < skipped) { continue; }
        const float along = (float)(MARGIN + (seen - 1 - skipped) * (CARD_WIDTH + 4));
        draw_card(frame, &board->cards[i],
                  RS_RECT(side == 0 ? along : frame->width - along - CARD_WIDTH, CARDS_TOP, CARD_WIDTH, CARD_HEIGHT));
    }
    const bool dealt = count > 0 || board->discarded[side] > 0;
    rs_point at = {side == 0 ? MARGIN : frame->width - MARGIN, CARDS_TOP + (count > 0 ? CARD_HEIGHT + 17 : 12)};
    const rs_align align = side == 0 ? RS_LEFT : RS_RIGHT;
    if (dealt) {
        const rs_chip chip = {rs_words("%zu held · %" PRId64 " discarded", count, board->discarded[side]), .size = 12};
        at.x -= (rs_draw_chip(frame->canvas, &chip, at, align).w + 6) * rs_outward(side);
    }
    if (page->total > PAGE) {
        const rs_chip chip = {
            rs_words("Units %zu to %zu of %zu", page->first + 1, page->first + page->count, page->total), .size = 12};
        rs_draw_chip(frame->canvas, &chip, at, align);
    }
}

static void draw_heading(const rs_frame *frame)
{
    rs_canvas *canvas = frame->canvas;
    const rs_board *board = frame->moment.board;
    if (board->unit_count == 0) { return; }
    const float width = frame->width / 2 - 140 - MARGIN;
    const rs_phrase turn = board->turn ? rs_words("Turn %" PRId64, board->turn_number) : rs_words("Set-up");
    const rs_phrase title =
        board->round ? rs_words("Round %" PRId64, rs_get_int(board->round, RS_KEY(round), 0)) : turn;
    const rs_phrase phase = rs_words_of_id(rs_get_text(board->phase, RS_KEY(name), board->round ? turn.text : NULL));
    const rs_rect left = {MARGIN, TOP, fminf(width, 210), TOP_HEIGHT};
    rs_draw_panel(canvas, left, 0);
    rs_draw_text(canvas, RS_POINT(left.x + 16, TOP + (phase.text[0] ? 23 : 32)),
                 (rs_text_style){24, RS_EXTRABOLD, .max_width = left.w - 32, .min_size = 14}, title.text);
    rs_draw_text(canvas, RS_POINT(left.x + 16, TOP + 47),
                 (rs_text_style){13, RS_SEMIBOLD, .colour = RS_GOLD, .max_width = left.w - 32}, phase.text);

    const rs_value *ids = rs_get(board->round, RS_KEY(order));
    if (rs_size(ids) > 0) {
        const float wanted = fminf(width, (float)rs_size(ids) * 56 + 20);
        const rs_rect right = {frame->width - MARGIN - wanted, TOP, wanted, TOP_HEIGHT};
        const rs_cue *began = rs_latest(frame, RS_EVENT_ROUND);
        const rs_cue *latest = rs_latest(frame, RS_EVENT_TURN);
        const int32_t acting = latest && (!began || latest > began) ? rs_acting_unit(frame) : RS_NO_UNIT;
        rs_draw_panel(canvas, right, 0);
        rs_draw_order(frame, &(rs_order){rs_rect_inset(right, 7), ids, rs_order_position(board, ids, acting)});
    }
    rs_draw_skill_banner(frame, RS_RECT(frame->width / 2 - 132, TOP + 3, 264, 58));
}

/* Names the events that open a stretch of the battle. */
static void announce(const rs_frame *frame)
{
    RS_EACH_ACTIVE (cue, frame) {
        const rs_phrase type = rs_capitals(rs_event_type_name(cue->type));
        if (cue->type == RS_EVENT_ROUND) {
            rs_announce(frame, cue, rs_words("ROUND %" PRId64, rs_get_int(cue->event, RS_KEY(round), 0)).text, NULL, 0);
        } else if (cue->type == RS_EVENT_ENCOUNTER || cue->type == RS_EVENT_CLASH || cue->type == RS_EVENT_COMMIT ||
                   cue->type == RS_EVENT_REVEAL) {
            rs_announce(frame, cue, type.text, rs_get_text(cue->event, RS_KEY(outcome), NULL), RS_VIOLET);
        }
    }
}

/* A phase is worth a glance here, since we cannot know which ones are only bookkeeping. */
static rs_pace pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    rs_pace common = rs_common_pace(cue, previous, board);
    if (cue->type == RS_EVENT_PHASE) { common.hold = common.length = 10; }
    return common;
}

static void draw(const rs_frame *frame)
{
    side_page pages[RS_SIDES] = {page_of(frame, 0), page_of(frame, 1)};
    /* Both sides leave the same room for their plates, and so stand on one line. */
    const int most = pages[0].count > 4 || pages[1].count > 4 ? 2 : RS_PLATE_GAUGES;
    const int wanted = pages[0].gauges > pages[1].gauges ? pages[0].gauges : pages[1].gauges;
    pages[0].gauges = pages[1].gauges = wanted < most ? wanted : most;
    rs_actors actors = {.frame = frame};
    for (int side = 0; side < RS_SIDES; side++) { stand_side(&actors, &pages[side], side); }
    rs_draw_actors(&actors);
    for (size_t i = 0; i < actors.count; i++) { draw_plate(frame, &actors.players[i], pages[0].gauges); }
    for (int side = 0; side < RS_SIDES; side++) { draw_holdings(frame, &pages[side], side); }
    draw_heading(frame);
    rs_draw_labels(&actors, RS_RECT(MARGIN, 166, frame->width - 2 * MARGIN, frame->height - 186), NULL);
    announce(frame);
}

const rs_scene rs_plain_scene = {.backdrop = "arena", .lift = 80, .result_top = 104, .draw = draw, .pace = pace};
