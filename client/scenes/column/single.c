/* Nothing is cleared away here: the last frame shows what became of each card, and the whole of the rail. */
#include "scenes/column/single.h"

#include <math.h>

#include "scenes/column/attack.h"
#include "scenes/column/layout.h"
#include "scenes/column/pace.h"
#include "scenes/column/player.h"
#include "scenes/column/rail.h"
#include "scenes/column/totals.h"
#include "scenes/parts/parts.h"

enum { TOP = 16, GAP = 10, TOTALS_HEIGHT = 100, DESK_HEIGHT = 102, RAIL_ROOM = 68, FIGURE_HEIGHT = 324 };

const char *const rs_single_slot_names[RS_SINGLE_SLOTS] = {"attacker", "front", "back"};

rs_single_layout rs_single_layout_of(const rs_frame *frame)
{
    static const float across[RS_SINGLE_SLOTS] = {0.125f, 0.365f, 0.695f};
    const float room = rs_roominess(frame);
    const float margin = roundf(rs_lerp(12, 24, room));
    const float wing = roundf(rs_lerp(232, 300, room));
    const rs_rect mat = {margin, TOP, frame->width - 2 * margin - wing - 12,
                         frame->height - TOP - TOTALS_HEIGHT - DESK_HEIGHT - 3 * GAP};
    const rs_rect totals = {mat.x, mat.y + mat.h + GAP, mat.w, TOTALS_HEIGHT};
    const float desk = totals.y + totals.h + GAP;
    rs_single_layout layout = {
        .mat = mat,
        .mode = {mat.x + mat.w - 216, mat.y + 14, 200, 30},
        .totals = totals,
        .desk = {margin, desk, frame->width - 2 * margin, DESK_HEIGHT},
        .plate = {frame->width - margin - wing, TOP, wing, rs_plate_height(0)},
        .figure = {frame->width - margin - wing, desk - 26 - FIGURE_HEIGHT, wing, FIGURE_HEIGHT}};
    for (int slot = 0; slot < RS_SINGLE_SLOTS; slot++) {
        layout.slots[slot] =
            rs_playing_card_box(RS_POINT(roundf(mat.x + mat.w * across[slot]), roundf(mat.y + mat.h / 2 - 12)),
                                6 * roundf(rs_lerp(20, 24, room)));
    }
    return layout;
}

static rs_lane lane_of(const rs_single_layout *layout, rs_point player)
{
    const rs_rect *slots = layout->slots;
    const rs_point front = rs_rect_centre(slots[RS_SINGLE_FRONT]);
    const rs_point back = rs_rect_centre(slots[RS_SINGLE_BACK]);
    const float nose = slots[RS_SINGLE_ATTACKER].x + slots[RS_SINGLE_ATTACKER].w;
    const float beyond = rs_lerp(back.x + slots[RS_SINGLE_BACK].w / 2, layout->mat.x + layout->mat.w, 0.5f);
    return (rs_lane){
        .places = {{nose, front.y}, front, rs_point_lerp(front, back, 0.5f), back, {beyond, back.y}, player},
        .forwards = {1, 0},
        .lunge = slots[RS_SINGLE_FRONT].x - nose + 10,
        .card_width = slots[RS_SINGLE_FRONT].w,
        .bounds = layout->mat};
}

static void draw_heading(const rs_frame *frame, const rs_single_layout *layout)
{
    const rs_board *last = &frame->moment.track->last;
    const rs_rect mode = layout->mode;
    const float left = layout->mat.x + 22;
    const rs_phrase name = rs_words_of_id(rs_get_text(last->end, RS_KEY(mode), NULL));
    rs_draw_text(frame->canvas, RS_POINT(left, mode.y + mode.h / 2),
                 (rs_text_style){.size = 24, .weight = RS_EXTRABOLD, .max_width = mode.x - left - 12, .min_size = 18},
                 rs_get_text(rs_get(last->start, RS_KEY(scenario)), RS_KEY(title), "A single attack"));
    if (!name.text[0]) { return; }
    const rs_chip chip = {rs_words("%s mode", name.text), .colour = RS_GOLD, .edged = true, .max_width = mode.w - 30};
    rs_draw_chip(frame->canvas, &chip, RS_POINT(mode.x + mode.w, mode.y + mode.h / 2), RS_RIGHT);
}

static void draw_places(const rs_frame *frame, const rs_single_layout *layout)
{
    rs_canvas *canvas = frame->canvas;
    const rs_text_style label = {.size = 12, .weight = RS_BOLD, .align = RS_CENTRE, .colour = RS_QUIET};
    const rs_rect *slots = layout->slots;
    for (int slot = 0; slot < RS_SINGLE_SLOTS; slot++) {
        const rs_rect box = slots[slot];
        const float next = slot + 1 < RS_SINGLE_SLOTS ? slots[slot + 1].x : layout->mat.x + layout->mat.w;
        const rs_point gap = {(box.x + box.w + next) / 2, box.y + box.h / 2};
        const rs_point chevron[] = {{gap.x - 6, gap.y - 14}, {gap.x + 7, gap.y}, {gap.x - 6, gap.y + 14}};
        rs_draw_card_place(canvas, box, rs_fade(rs_colour_of_side(canvas, slot != RS_SINGLE_ATTACKER), 0.5f));
        if (!rs_board_unit(&frame->moment.track->last, rs_single_slot_names[slot])) {
            rs_draw_text(canvas, rs_rect_centre(box), (rs_text_style){.align = RS_CENTRE, .colour = RS_QUIET}, "empty");
        }
        rs_draw_text(canvas, RS_POINT(box.x + box.w / 2, box.y - 20), label,
                     rs_capitals(rs_single_slot_names[slot]).text);
        rs_stroke_polyline(canvas, chevron, RS_COUNT(chevron), 4, rs_fade(RS_GOLD, 0.3f));
    }
}

static void draw_cards(const rs_frame *frame, const rs_single_layout *layout, const rs_carry *carry,
                       const rs_lane *lane)
{
    const rs_board *board = frame->moment.board;
    for (int slot = RS_SINGLE_SLOTS - 1; slot >= 0; slot--) {
        const int32_t unit = rs_unit_index(board, rs_single_slot_names[slot]);
        if (unit == RS_NO_UNIT) { continue; }
        const rs_rect box = layout->slots[slot];
        const rs_cue *spawn = rs_moment_find(&frame->moment, RS_EVENT_SPAWN, unit);
        const float dealt = rs_ease_out(rs_cue_progress(frame, spawn, 0, RS_CARD_MOVE_TICKS));
        rs_playing_card card = {rs_card_face_of(rs_get_text(board->units[unit].spawn, RS_KEY(card), NULL)),
                                slot != RS_SINGLE_ATTACKER,
                                rs_rect_centre(box),
                                box.w,
                                .fade = 1 - rs_ramp(dealt, 0, 0.4f),
                                .turned = frame->reduced_motion ? 0 : 1 - dealt};
        rs_column_cast_card(frame, carry, lane, unit, &card);
        if (slot == RS_SINGLE_ATTACKER && board->turn) {
            card.halo = rs_fade(RS_GOLD, rs_cue_progress(frame, rs_latest(frame, RS_EVENT_TURN), 0, RS_FADE_TICKS));
        }
        rs_draw_playing_card(frame->canvas, &card);
        rs_hotspot_add(frame->hotspots, box, RS_SPOT_UNIT, unit);
        rs_column_draw_toll(frame, carry, unit, &card);
    }
}

/* Each stop stands under its place. Two that share a place stand to either side of it. */
static void draw_rail(const rs_frame *frame, const rs_single_layout *layout, const rs_carry *carry, const rs_lane *lane)
{
    const float stride = (lane->places[RS_AT_BACK].x - lane->places[RS_AT_FRONT].x) / 3;
    const float end = layout->mat.x + layout->mat.w - 40;
    const rs_rect card = layout->slots[RS_SINGLE_FRONT];
    const float y = fminf(layout->mat.y + layout->mat.h - RAIL_ROOM, card.y + card.h + 60);
    rs_rail rail = {.radius = 18, .reach = 76, .side = RS_CENTRE};
    for (size_t i = 0; i < carry->count; i++) {
        const rs_carry_place place = carry->stops[i].place;
        const bool first = i + 1 < carry->count && carry->stops[i + 1].place == place;
        const bool second = i > 0 && carry->stops[i - 1].place == place;
        float x = lane->places[place].x + (float)(second - first) * stride / 2;
        if (place == RS_AT_ATTACKER) { x = rs_rect_centre(layout->slots[RS_SINGLE_ATTACKER]).x; }
        if (place >= RS_AT_BEYOND) {
            const float share = (float)(carry->count - 1 - i) / 3;
            x = rs_lerp(end, lane->places[RS_AT_BACK].x, share);
        }
        rail.points[i] = RS_POINT(roundf(x), y);
    }
    rs_column_draw_rail(frame, carry, &rail);
}

/* What the suits do, with those that have acted lit. */
static void draw_legend(rs_canvas *canvas, rs_rect desk, const rs_carry *carry)
{
    const float width = (desk.w - 12) / RS_PACK_SUITS;
    rs_draw_panel(canvas, desk, 0);
    for (int i = 0; i < RS_PACK_SUITS; i++) {
        const rs_suit *suit = &rs_pack_suits[i];
        const rs_rect cell = {desk.x + 6 + (float)i * width, desk.y + 8, width, desk.h - 16};
        const rs_point badge = {cell.x + 34, cell.y + cell.h / 2};
        for (const rs_carry_stop *stop = carry->stops; stop < carry->stops + carry->reached; stop++) {
            if (stop->suit != suit) { continue; }
            const rs_rect lit = {cell.x + 2, cell.y, cell.w - 4, cell.h};
            rs_fill_rect(canvas, lit, 8, RS_RAISED);
            rs_stroke_rect(canvas, lit, 8, 1.5f, rs_carry_colour(stop));
        }
        rs_fill_circle(canvas, badge, 21, RS_PAPER);
        rs_draw_icon(canvas, suit->name, badge, 26, suit->ink);
        rs_draw_textf(canvas, RS_POINT(cell.x + 66, cell.y + 21), (rs_text_style){.size = 16, .weight = RS_BOLD},
                      "%s %s", rs_words_of_id(suit->name).text, suit->effect);
        rs_draw_paragraph(canvas, RS_RECT(cell.x + 66, cell.y + 35, fminf(cell.w - 72, 190), 40), 18,
                          (rs_text_style){.size = 13, .colour = RS_QUIET}, suit->power);
    }
}

void rs_column_draw_single(const rs_frame *frame)
{
    const rs_single_layout layout = rs_single_layout_of(frame);
    const rs_carry carry = rs_carry_of(frame);
    rs_actors actors = {.frame = frame};
    const rs_lane lane = lane_of(&layout, rs_column_stand_player(&actors, &carry, 1, layout.figure));
    const rs_totals totals = rs_totals_of(frame->moment.track);

    rs_draw_actors(&actors);
    rs_draw_plate(frame, &(rs_plate){.unit = rs_column_player_unit(frame->moment.board, 1),
                                     .box = layout.plate,
                                     .mirrored = true,
                                     .suffix = "LP"});
    rs_column_draw_mat(frame->canvas, layout.mat, true, RS_RGB(0x3d7dff), RS_RGB(0xff5a4a));
    draw_heading(frame, &layout);
    draw_places(frame, &layout);
    if (!frame->clean || frame->moment.board->end) { rs_draw_totals(frame->canvas, layout.totals, &totals, NULL); }
    draw_legend(frame->canvas, layout.desk, &carry);
    draw_cards(frame, &layout, &carry, &lane);
    rs_column_draw_effect(frame, &carry, &lane);
    draw_rail(frame, &layout, &carry, &lane);
    rs_column_draw_attack(frame, &carry, &lane);
    rs_draw_labels(&actors, RS_RECT(layout.figure.x, 96, layout.figure.w, layout.totals.y - 96), rs_column_reword);
}
