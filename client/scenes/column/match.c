/* An attack's rail stands on the defender's side of the table, and runs the way that the attack does. */
#include "scenes/column/match.h"

#include <math.h>

#include "scenes/column/hands.h"
#include "scenes/column/pace.h"
#include "scenes/column/player.h"
#include "scenes/column/rail.h"
#include "scenes/column/table.h"
#include "scenes/parts/parts.h"

/* What a side is doing, or NULL if it is waiting for the other. */
static const char *doing(const rs_frame *frame, int side)
{
    const rs_board *board = frame->moment.board;
    if (board->end || !board->phase) { return NULL; }
    if (rs_has_text(board->phase, RS_KEY(name), "deploy")) {
        const rs_cue *card = rs_latest(frame, RS_EVENT_CARD);
        const rs_value *mover = frame->prompt                                 ? frame->prompt
                                : card && rs_get(card->event, RS_KEY(column)) ? card->event
                                                                              : board->phase;
        return rs_get_int(mover, RS_KEY(side), RS_NOBODY) == side ? "DEPLOYS" : NULL;
    }
    if (rs_get_int(board->phase, RS_KEY(side), RS_NOBODY) != side) { return NULL; }
    if (rs_has_text(board->phase, RS_KEY(name), "reinforce")) { return "REINFORCES"; }
    if (rs_has_text(board->phase, RS_KEY(name), "draw")) { return "DRAWS"; }
    return rs_has_text(board->action, RS_KEY(skill), "pass") ? "PASSES" : board->action ? "ATTACKS" : "TO MOVE";
}

/* A side's pass counts: this turn's `action` has newer ones than its `turn`. */
static const rs_value *passes_of(const rs_board *board, int side)
{
    const rs_unit *actor = rs_board_unit(board, rs_get_text(board->action, RS_KEY(actor), NULL));
    return actor && actor->side == side ? rs_get(board->action, RS_KEY(passes))
                                        : rs_at(rs_get(board->turn, RS_KEY(passes)), (size_t)side);
}

static void draw_passes(const rs_frame *frame, const rs_wing *wing, int32_t unit, int side)
{
    const rs_board *board = frame->moment.board;
    const rs_value *limits = rs_get(board->units[unit].spawn, RS_KEY(pass_limits));
    if (!limits || !board->turn) { return; }
    const rs_value *passes = passes_of(board, side);
    const long long run = rs_get_int(passes, RS_KEY(consecutive), 0),
                    longest = rs_get_int(limits, RS_KEY(consecutive), 0);
    const long long total = rs_get_int(passes, RS_KEY(total), 0), most = rs_get_int(limits, RS_KEY(total), 0);
    const bool last_chance = total > 0 && (run + 1 >= longest || total + 1 >= most);
    const rs_chip chip = {run > 0 ? rs_words("Passes %lld of %lld, %lld of %lld in a row", total, most, run, longest)
                                  : rs_words("Passes %lld of %lld", total, most),
                          .colour = last_chance ? RS_RED
                                    : total > 0 ? RS_BRIGHT
                                                : RS_QUIET,
                          .edged = last_chance, .size = 12, .max_width = wing->plate.w - 30};
    const rs_rect plate = wing->plate;
    rs_draw_chip(frame->canvas, &chip, RS_POINT(side == 0 ? plate.x : plate.x + plate.w, plate.y + plate.h + 18),
                 side == 0 ? RS_LEFT : RS_RIGHT);
}

static void draw_plate(const rs_frame *frame, const rs_wing *wing, int side)
{
    const int32_t unit = rs_column_player_unit(frame->moment.board, side);
    const char *tag = doing(frame, side);
    if (unit == RS_NO_UNIT) { return; }
    rs_draw_plate(frame, &(rs_plate){.unit = unit,
                                     .box = wing->plate,
                                     .mirrored = side == 1,
                                     .unlit = true,
                                     .lit = tag != NULL,
                                     .tag = tag,
                                     .suffix = "LP"});
    draw_passes(frame, wing, unit, side);
}

static void draw_rail(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_carry *carry)
{
    enum { LONGEST = 300, STRIDE = 58, ATTACKER = 84, FURTHEST = 160 }; /* the last two from the middle */
    const float way = carry->side == 0 ? -1 : 1;
    const float stride = fminf(STRIDE, LONGEST / fmaxf((float)carry->count - 1, 1));
    const float middle = frame->height / 2 + 2;
    /* It starts level with the attacker, unless it is too long for that. */
    const float start = middle - way * fmaxf(ATTACKER, stride * (float)(carry->count - 1) - FURTHEST);
    rs_rail rail = {.radius = 17, .reach = layout->rail_reach, .side = carry->side == 0 ? RS_RIGHT : RS_LEFT};
    for (size_t i = 0; i < carry->count; i++) {
        rail.points[i] = RS_POINT(layout->wings[!carry->side].rail_x, roundf(start + way * stride * (float)i));
    }
    rs_column_draw_rail(frame, carry, &rail);
}

/* The last turn's rail fades as this one begins. */
static void draw_old_rail(const rs_frame *frame, const rs_phalanx_layout *layout)
{
    const rs_cue *turn = rs_moment_find(&frame->moment, RS_EVENT_TURN, RS_NO_UNIT);
    const float gone = rs_cue_progress(frame, turn, 0, RS_TURN_TICKS);
    const rs_carry carry = gone < 1 ? rs_carry_before(frame, turn) : (rs_carry){0};
    if (!carry.action) { return; }
    rs_push_alpha(frame->canvas, 1 - gone);
    draw_rail(frame, layout, &carry);
    rs_pop(frame->canvas);
}

/* A move that moves no card is said aloud, until the turn ends. */
static void draw_remark(const rs_frame *frame, const rs_phalanx_layout *layout)
{
    const rs_board *board = frame->moment.board;
    const rs_cue *choice = rs_latest(frame, RS_EVENT_CHOICE);
    const rs_cue *turn = rs_latest(frame, RS_EVENT_TURN);
    if (!choice || !turn || choice < turn || board->end || !rs_has_text(choice->event, RS_KEY(move), "pass")) {
        return;
    }
    const int side = rs_get_int(choice->event, RS_KEY(side), 0) != 0;
    const rs_wing *wing = &layout->wings[side];
    const bool declines = rs_get_flag(choice->event, RS_KEY(declines));
    const rs_chip chip = {rs_words(declines ? "Leaves the gap" : "Pass"), .colour = RS_GOLD, .loud = true,
                          .size = declines ? 14 : 22};
    const float x = side == 0 ? wing->plate.x : wing->plate.x + wing->plate.w;
    rs_push_alpha(frame->canvas, rs_cue_progress(frame, choice, 0, RS_FADE_TICKS));
    const rs_rect box = rs_draw_chip(frame->canvas, &chip, RS_POINT(x, 148), side == 0 ? RS_LEFT : RS_RIGHT);
    rs_fill_regular(frame->canvas, RS_POINT(box.x + box.w / 2, box.y + box.h + 1), 10, 3, 90, RS_GOLD);
    rs_pop(frame->canvas);
}

void rs_column_draw_match(const rs_frame *frame)
{
    const rs_phalanx_layout layout = rs_phalanx_layout_of(frame);
    const rs_carry carry = rs_carry_of(frame);
    rs_actors actors = {.frame = frame};
    rs_point hits[RS_SIDES];
    for (int side = 0; side < RS_SIDES; side++) {
        hits[side] = rs_column_stand_player(&actors, &carry, side, layout.wings[side].figure);
    }
    const rs_lane lane = rs_phalanx_lane(&layout, &carry, hits[!carry.side]);

    rs_draw_actors(&actors);
    rs_phalanx_draw_mat(frame, &layout, &carry);
    for (int side = 0; side < RS_SIDES; side++) {
        draw_plate(frame, &layout.wings[side], side);
        if (frame->moment.board->unit_count > (size_t)side) { rs_column_draw_holdings(frame, &layout, &carry, side); }
    }
    rs_phalanx_draw_cards(frame, &layout, &carry, &lane);
    rs_column_draw_effect(frame, &carry, &lane);
    draw_old_rail(frame, &layout);
    if (carry.action) { draw_rail(frame, &layout, &carry); }
    rs_column_draw_attack(frame, &carry, &lane);
    draw_remark(frame, &layout);

    rs_actors cards = {.frame = frame};
    rs_phalanx_add_labelled(&cards, &layout);
    rs_draw_actors(&cards);
    rs_draw_labels(&cards, layout.mat, rs_column_reword);
    const rs_rect figure = layout.wings[!carry.side].figure;
    rs_draw_labels(&actors, RS_RECT(figure.x, 120, figure.w, figure.y + figure.h - 120), rs_column_reword);
}

rs_rect rs_column_menu_box(const rs_frame *frame)
{
    return rs_phalanx_layout_of(frame).wings[frame->viewer == 1].menu;
}
