/* The board says where each card is now, and the cue that put it there says where it is flying from. A destroyed card
 * has left the board, but lies torn in its slot until the attack is over. */
#include "scenes/column/table.h"

#include <math.h>
#include <string.h>

#include "scenes/column/hands.h"
#include "scenes/column/pace.h"
#include "scenes/parts/parts.h"

enum { NO_COLUMN = -1 };

/* What every card on the table is drawn with. */
typedef struct {
    const rs_frame *frame;
    const rs_phalanx_layout *layout;
    const rs_carry *carry;
    const rs_lane *lane;
} table;

/* The `column` of an event or an option. */
static int column_of(const rs_value *event)
{
    const int64_t column = rs_get_int(event, RS_KEY(column), NO_COLUMN);
    return column >= 0 && column < RS_PHALANX_COLUMNS ? (int)column : NO_COLUMN;
}

static int attacked_column(const rs_carry *carry)
{
    return carry->action ? column_of(carry->action->event) : NO_COLUMN;
}

/* Sets `card` to the one of a `card` event, in the slot that is its `from` or `to`. False if that is no slot. */
static bool lay(const rs_phalanx_layout *layout, const rs_value *move, const char *end, rs_playing_card *card)
{
    const bool front = rs_has_text(move, end, "front");
    const int side = rs_get_int(move, RS_KEY(side), 0) != 0;
    if (column_of(move) == NO_COLUMN || (!front && !rs_has_text(move, end, "back"))) { return false; }
    *card = (rs_playing_card){rs_card_face_of(rs_get_text(move, RS_KEY(card), NULL)), side,
                              rs_phalanx_slot(layout, side, front ? RS_ROW_FRONT : RS_ROW_BACK, column_of(move)),
                              layout->card_width};
    return true;
}

/* C32. */
static int32_t unit_of(const rs_board *board, const rs_value *move)
{
    const rs_phrase id = rs_words("%d:%s", rs_get_int(move, RS_KEY(side), 0) != 0, rs_get_text(move, RS_KEY(card), ""));
    return rs_unit_index(board, id.text);
}

rs_lane rs_phalanx_lane(const rs_phalanx_layout *layout, const rs_carry *carry, rs_point player)
{
    const int column = attacked_column(carry) == NO_COLUMN ? 0 : attacked_column(carry);
    const float way = carry->side == 0 ? -1 : 1;
    const float height = layout->card_width * RS_CARD_ASPECT;
    const rs_point attacker = rs_phalanx_slot(layout, carry->side, RS_ROW_FRONT, column);
    const rs_point front = rs_phalanx_slot(layout, !carry->side, RS_ROW_FRONT, column);
    const rs_point back = rs_phalanx_slot(layout, !carry->side, RS_ROW_BACK, column);
    return (rs_lane){.places = {rs_point_move(attacker, 0, way * height / 2), front, rs_point_lerp(front, back, 0.5f),
                                back, rs_point_move(back, 0, way * height * 0.3f), player},
                     .forwards = {0, way},
                     .lunge = fabsf(front.y - attacker.y) - height + 10,
                     .card_width = layout->card_width,
                     .bounds = layout->mat};
}

/* The box round two slots and all between them. */
static rs_rect span(const rs_phalanx_layout *layout, rs_point one, rs_point other)
{
    return rs_rect_around(rs_point_lerp(one, other, 0.5f), layout->card_width + 11,
                          fabsf(one.y - other.y) + layout->card_width * RS_CARD_ASPECT + 14);
}

static rs_rect file_box(const rs_phalanx_layout *layout, int side, int column)
{
    return span(layout, rs_phalanx_slot(layout, side, RS_ROW_FRONT, column),
                rs_phalanx_slot(layout, side, RS_ROW_BACK, column));
}

static void light(rs_canvas *canvas, rs_rect box, rs_colour colour)
{
    rs_fill_rect(canvas, box, 12, rs_fade(colour, 0.3f));
    rs_stroke_rect(canvas, box, 12, 2, colour);
}

static void light_lane(rs_canvas *canvas, const rs_phalanx_layout *layout, int side, int column, float strength)
{
    const rs_point from = rs_phalanx_slot(layout, side, RS_ROW_FRONT, column);
    light(canvas, span(layout, from, rs_phalanx_slot(layout, !side, RS_ROW_BACK, column)),
          rs_fade(rs_accent(canvas), strength));
}

static void light_columns(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_carry *carry)
{
    const rs_board *board = frame->moment.board;
    const int focus = column_of(frame->focus);
    const int chooser = rs_get_int(frame->prompt, RS_KEY(side), 0) != 0;
    const int gap =
        rs_has_text(board->phase, RS_KEY(name), "reinforce") && !board->end ? column_of(board->phase) : NO_COLUMN;
    if (attacked_column(carry) != NO_COLUMN) {
        const float strength =
            rs_cue_progress(frame, carry->action, 0, RS_FADE_TICKS) * rs_lerp(0.9f, 0.5f, carry->swept);
        light_lane(frame->canvas, layout, carry->side, attacked_column(carry), strength);
    }
    if (gap != NO_COLUMN) {
        const int side = rs_get_int(board->phase, RS_KEY(side), 0) != 0;
        light(frame->canvas, file_box(layout, side, gap), rs_colour_of_side(frame->canvas, side));
    }
    if (focus != NO_COLUMN && rs_get(frame->focus, RS_KEY(unit))) {
        light_lane(frame->canvas, layout, chooser, focus, 1);
    } else if (focus != NO_COLUMN) {
        light(frame->canvas, file_box(layout, chooser, focus), rs_accent(frame->canvas));
    }
}

static void draw_row(rs_canvas *canvas, const rs_phalanx_layout *layout, int side, rs_phalanx_row row)
{
    const rs_point label = {layout->mat.x + 15, rs_phalanx_slot(layout, side, row, 0).y};
    rs_push(canvas, (rs_view){.pivot = label, .angle = -90});
    rs_draw_text(canvas, label,
                 (rs_text_style){.size = 12, .weight = RS_SEMIBOLD, .align = RS_CENTRE, .colour = RS_QUIET},
                 row == RS_ROW_FRONT ? "FRONT" : "BACK");
    rs_pop(canvas);
    for (int column = 0; column < RS_PHALANX_COLUMNS; column++) {
        rs_draw_card_place(canvas, rs_playing_card_box(rs_phalanx_slot(layout, side, row, column), layout->card_width),
                           rs_fade(rs_colour_of_side(canvas, side), 0.4f));
    }
}

/* A column's number, which turns into an arrowhead when an attack goes along it. */
static void draw_number(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_carry *carry, int column)
{
    const rs_point at = {rs_phalanx_slot(layout, 0, RS_ROW_FRONT, column).x, rs_rect_centre(layout->mat).y};
    const bool attacked = column == attacked_column(carry);
    const bool lit = attacked || column == column_of(frame->focus);
    const rs_text_style style = {.size = 13, .weight = RS_BOLD, .align = RS_CENTRE, .colour = lit ? RS_INK : RS_QUIET};
    if (attacked) {
        const float way = carry->side == 0 ? -1 : 1;
        rs_fill_regular(frame->canvas, rs_point_move(at, 0, -2 * way), 21, 3, 90 * way, rs_accent(frame->canvas));
    } else {
        rs_fill_circle(frame->canvas, at, 12, lit ? rs_accent(frame->canvas) : RS_PANEL);
        rs_stroke_circle(frame->canvas, at, 12, 1.5f, lit ? rs_accent(frame->canvas) : RS_RULE);
    }
    rs_draw_textf(frame->canvas, at, style, "%d", column);
}

void rs_phalanx_draw_mat(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_carry *carry)
{
    const rs_rect mat = layout->mat;
    rs_column_draw_mat(frame->canvas, mat, false, RS_RGB(0xff5a4a), RS_RGB(0x3d7dff));
    rs_fill_rect(frame->canvas, RS_RECT(mat.x + 16, mat.y + mat.h / 2 - 1, mat.w - 32, 2), 0,
                 rs_fade(rs_accent(frame->canvas), 0.3f));
    light_columns(frame, layout, carry);
    for (int side = 0; side < RS_SIDES; side++) {
        draw_row(frame->canvas, layout, side, RS_ROW_FRONT);
        draw_row(frame->canvas, layout, side, RS_ROW_BACK);
    }
    for (int column = 0; column < RS_PHALANX_COLUMNS; column++) { draw_number(frame, layout, carry, column); }
}

/* Draws a card of the board if it is among the `raised`, which go over the rest, or else if it is not. */
static void draw_standing(const table *t, const rs_card *standing, bool raised)
{
    const rs_frame *frame = t->frame;
    const rs_board *board = frame->moment.board;
    rs_playing_card card;
    if (!lay(t->layout, standing->event, "to", &card)) { return; }
    const int32_t unit = unit_of(board, standing->event);
    const rs_cue *arrival = rs_column_arrival(frame, standing);
    const float way = rs_cue_progress(frame, arrival, 0, RS_CARD_MOVE_TICKS);
    if (raised != (way < 1 || (t->carry->action && t->carry->action->actor == unit))) { return; }

    if (unit != RS_NO_UNIT) {
        rs_hotspot_add(frame->hotspots, rs_playing_card_box(card.at, card.width), RS_SPOT_UNIT, unit);
    }
    rs_column_cast_card(frame, t->carry, t->lane, unit, &card);
    if (unit != RS_NO_UNIT && rs_has_text(frame->focus, RS_KEY(unit), board->units[unit].id)) { card.halo = RS_GOLD; }
    card.shade = 0.55f * rs_result_dimming(frame);
    if (way < 1) {
        rs_playing_card from;
        if (!lay(t->layout, standing->event, "from", &from)) { from = rs_column_held_card(frame, t->layout, arrival); }
        card = rs_column_flying_card(frame, &from, card, way);
    }
    rs_draw_playing_card(frame->canvas, &card);
    rs_column_draw_toll(frame, t->carry, unit, &card);
}

static void draw_fallen(const table *t)
{
    const rs_frame *frame = t->frame;
    const rs_cue *end = frame->moment.track->cues + frame->moment.applied;
    for (const rs_cue *cue = t->carry->action; cue && cue < end && t->carry->swept < 1; cue++) {
        rs_playing_card card;
        if (!rs_has_text(cue->event, RS_KEY(to), "discard") || !lay(t->layout, cue->event, "from", &card)) { continue; }
        const int32_t unit = unit_of(frame->moment.board, cue->event);
        rs_column_cast_card(frame, t->carry, t->lane, unit, &card);
        if (frame->reduced_motion) {
            card.fade = t->carry->swept;
        } else {
            const float way = rs_ease_in_out(t->carry->swept);
            card.at = rs_point_arc(card.at, t->layout->wings[card.side].discard, 24, way);
            card.width = rs_lerp(card.width, t->layout->pile_width, way);
        }
        rs_draw_playing_card(frame->canvas, &card);
        rs_column_draw_toll(frame, t->carry, unit, &card);
    }
}

/* The card of the option in focus, faintly, where it would go. */
static void draw_proposal(const rs_frame *frame, const rs_phalanx_layout *layout)
{
    const int side = rs_get_int(frame->prompt, RS_KEY(side), 0) != 0;
    const int column = column_of(frame->focus);
    if (column == NO_COLUMN || !rs_get(frame->focus, RS_KEY(row))) { return; }
    const rs_phalanx_row row = rs_has_text(frame->focus, RS_KEY(row), "front") ? RS_ROW_FRONT : RS_ROW_BACK;
    rs_draw_playing_card(frame->canvas,
                         &(rs_playing_card){rs_card_face_of(rs_get_text(frame->focus, RS_KEY(card), NULL)), side,
                                            rs_phalanx_slot(layout, side, row, column), layout->card_width,
                                            .fade = 0.4f});
}

/* While a column is being asked for, a click anywhere on it picks it. */
static void note_columns(const rs_frame *frame, const rs_phalanx_layout *layout)
{
    RS_EACH (option, rs_get(frame->prompt, RS_KEY(options))) {
        const int column = column_of(option);
        if (column == NO_COLUMN) { continue; }
        const rs_rect box = span(layout, rs_phalanx_slot(layout, 0, RS_ROW_BACK, column),
                                 rs_phalanx_slot(layout, 1, RS_ROW_BACK, column));
        rs_hotspot_add(frame->hotspots, box, RS_SPOT_COLUMN, column);
    }
}

void rs_phalanx_draw_cards(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_carry *carry,
                           const rs_lane *lane)
{
    const table t = {frame, layout, carry, lane};
    const rs_board *board = frame->moment.board;
    for (size_t i = 0; i < board->card_count; i++) { draw_standing(&t, &board->cards[i], false); }
    draw_fallen(&t);
    for (size_t i = 0; i < board->card_count; i++) { draw_standing(&t, &board->cards[i], true); }
    draw_proposal(frame, layout);
    note_columns(frame, layout);
}

void rs_phalanx_add_labelled(rs_actors *actors, const rs_phalanx_layout *layout)
{
    const rs_moment *moment = &actors->frame->moment;
    for (size_t i = 0; i < moment->board->card_count; i++) {
        const rs_value *move = moment->board->cards[i].event;
        rs_playing_card card;
        if (!lay(layout, move, "to", &card)) { continue; }
        const int32_t unit = unit_of(moment->board, move);
        const bool pinned = actors->frame->pinned && actors->frame->pinned->target == unit;
        if (unit != RS_NO_UNIT && (pinned || rs_moment_find(moment, RS_EVENT_HEAL, unit))) {
            rs_actors_add(actors, unit, (rs_spot){.prop = rs_playing_card_box(card.at, card.width), .height = 220});
        }
    }
}
