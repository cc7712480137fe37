/* The party battle: heroes and foes in ranks, under the round's order and the wheel of elements. */
#include "scenes/party/party.h"

#include <math.h>

#include "scenes/scenes.h"

enum { PANEL_TOP = 16, PANEL_HEIGHT = 84, GAP = 8, HEADING_WIDTH = 124, FLIGHT_TICKS = 30 };

static rs_pace pace_alone(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    rs_pace timed = rs_common_pace(cue, previous, board);
    if (rs_field_is_break(cue)) {
        const rs_unit *broken = rs_unit_at(board, cue->target);
        const bool falls = broken && broken->hp <= 0; /* which is the greater event */
        return (rs_pace){.hold = falls ? 1 : 44, .length = falls ? 14 : 84, .marked = true, .mark = RS_MARK_BREAK};
    }
    if (rs_field_is_flight(cue)) { return (rs_pace){.hold = 76, .length = 90}; }
    if (cue->type == RS_EVENT_GAUGE && rs_has_text(cue->event, RS_KEY(gauge), "break")) {
        return (rs_pace){.hold = 6, .length = 52};
    }
    if (cue->type == RS_EVENT_CHOICE && rs_get(cue->event, RS_KEY(refused))) {
        return (rs_pace){.hold = 48, .length = 64};
    }
    if (cue->type == RS_EVENT_ENCOUNTER) {
        timed = (rs_pace){.hold = RS_FIELD_WALK_TICKS + 58, .length = RS_FIELD_WALK_TICKS + 70, .settles = true};
    } else if (cue->type == RS_EVENT_ACTION && rs_has_text(cue->event, RS_KEY(kind), "item")) {
        timed.hold = 44; /* while the item travels */
    } else if (cue->type == RS_EVENT_DROP) {
        timed.settles = !previous || previous->type != RS_EVENT_DROP;
    }
    return timed;
}

/* A skill that reaches a crowd sweeps through it, or one turn would take minutes. */
static rs_pace pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    enum { CROWD = 12, SWEEP_TICKS = 3 };
    rs_pace timed = pace_alone(cue, previous, board);
    const bool sweeps = cue->target != RS_NO_UNIT && rs_size(rs_get(board->action, RS_KEY(targets))) > CROWD;
    if (sweeps && timed.hold > SWEEP_TICKS) { timed.hold = SWEEP_TICKS; }
    return timed;
}

static const char *order_word(const rs_frame *frame, int32_t unit)
{
    const rs_board *board = frame->moment.board;
    const bool loses_this = rs_acting_unit(frame) == unit && rs_get_flag(board->turn, RS_KEY(skipped)) &&
                            rs_get_int(board->turn, RS_KEY(round), 0) == rs_get_int(board->round, RS_KEY(round), 0);
    return loses_this || rs_unit_holds(board, unit, "broken") ? "broken" : NULL;
}

static void draw_order(const rs_frame *frame, rs_rect box)
{
    const rs_board *board = frame->moment.board;
    const rs_value *ids = rs_get(board->round, RS_KEY(order));
    const int64_t round = rs_get_int(board->round, RS_KEY(round), 0);
    const bool begun = rs_get_int(board->turn, RS_KEY(round), round - 1) == round;
    const float fresh = 1 - rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_ROUND, RS_NO_UNIT), 20, 44);
    box.w = fminf(box.w, HEADING_WIDTH + GAP + 68 * fmaxf((float)rs_size(ids), 1));
    rs_draw_panel(frame->canvas, box, fresh > 0 ? rs_mix(RS_RULE, rs_accent(frame->canvas), fresh) : 0);

    const rs_text_style heading = {24, RS_EXTRABOLD, .colour = rs_mix(RS_BRIGHT, rs_accent(frame->canvas), fresh),
                                   .max_width = HEADING_WIDTH - 20, .min_size = 15};
    rs_draw_textf(frame->canvas, RS_POINT(box.x + 16, box.y + 30), heading, "Round %s", rs_brief(round).text);
    rs_draw_text(frame->canvas, RS_POINT(box.x + 16, box.y + 56), (rs_text_style){12, RS_SEMIBOLD, .colour = RS_QUIET},
                 "Turn order");
    int32_t now = begun ? (int32_t)rs_clamp((float)rs_get_int(board->turn, RS_KEY(place), 0), 0, RS_FIELD_MAX) : -1;
    if (board->end) { now = (int32_t)fminf((float)rs_size(ids), RS_FIELD_MAX); }
    rs_draw_order(frame, &(rs_order){.box = {box.x + HEADING_WIDTH, box.y + 6, box.w - HEADING_WIDTH - GAP, box.h - 9},
                                     .ids = ids,
                                     .now = now,
                                     .word = order_word});
}

/* The common banner, but for the opening, the outcome of a flight, and a turn lost to a Break. */
static void draw_banner(const rs_frame *frame, rs_rect box)
{
    const rs_turn_cues turn = rs_field_turn(frame);
    const rs_cue *action =
        turn.first != turn.end && frame->moment.board->action ? rs_latest(frame, RS_EVENT_ACTION) : NULL;
    if (!frame->moment.board->turn) {
        rs_draw_banner(frame->canvas, box, NULL, "To battle!", "the fastest go first");
    } else if (action && rs_field_is_flight(action) && rs_cue_age(&frame->moment, action) > FLIGHT_TICKS) {
        rs_draw_banner(frame->canvas, box, "flee", rs_get_flag(action->event, RS_KEY(ok)) ? "Got away" : "No escape",
                       rs_display_name(frame->canvas, frame->moment.board, action->actor).text);
    } else if (turn.first != turn.end && rs_get_flag(turn.first->event, RS_KEY(skipped))) {
        rs_draw_banner(
            frame->canvas, box, "break", "Turn lost",
            rs_words("Broken: %s", rs_display_name(frame->canvas, frame->moment.board, turn.first->actor).text).text);
    } else {
        rs_draw_skill_banner(frame, box);
    }
}

/* The frame as it was before a new round began. A round's last turn ends on that `round`, and must still be told. */
static rs_frame before_new_round(const rs_frame *frame)
{
    rs_frame earlier = *frame;
    rs_moment *moment = &earlier.moment;
    if (moment->applied > 0 && moment->track->cues[moment->applied - 1].type == RS_EVENT_ROUND) { moment->applied--; }
    if (moment->recent > moment->applied) { moment->recent = moment->applied; }
    return earlier;
}

static void draw_panels(const rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    if (!frame->moment.board->round) { return; }
    const float room = frame->width - 2 * RS_FIELD_MARGIN;
    const float wheel = roundf(rs_lerp(244, 300, rs_roominess(frame)));
    const float banner = roundf(room * 0.235f);
    const float order = room - wheel - banner - 2 * GAP;
    const float bag = roundf(room * 0.24f);
    const rs_cue *round = rs_moment_find(&frame->moment, RS_EVENT_ROUND, RS_NO_UNIT);
    const float arrived = frame->moment.board->turn ? 1 : rs_cue_progress(frame, round, 0, 14);
    const rs_frame told = before_new_round(frame);
    if (rs_result_dimming(frame) >= 1) { return; }
    rs_push_alpha(frame->canvas, arrived * (1 - rs_result_dimming(frame)));
    draw_order(frame, RS_RECT(RS_FIELD_MARGIN, PANEL_TOP, order, PANEL_HEIGHT));
    draw_banner(&told, RS_RECT(RS_FIELD_MARGIN + order + GAP, PANEL_TOP + 13, banner, 58));
    rs_field_draw_wheel(frame, RS_RECT(RS_FIELD_MARGIN + room - wheel, PANEL_TOP, wheel, PANEL_HEIGHT));
    rs_draw_damage_breakdown(&told, RS_RECT(RS_FIELD_MARGIN + bag + GAP, RS_FIELD_SHELF, room - 2 * (bag + GAP), 26));
    rs_field_draw_items(actors, bag);
    rs_pop(frame->canvas);
}

static void announce_flight(const rs_frame *frame)
{
    const rs_cue *cue = rs_latest(frame, RS_EVENT_ACTION);
    if (!cue || !rs_field_is_flight(cue)) { return; }
    const bool escapes = rs_get_flag(cue->event, RS_KEY(ok));
    rs_cue outcome = *cue;
    outcome.start += FLIGHT_TICKS;
    outcome.length -= FLIGHT_TICKS;
    rs_announce(frame, &outcome, escapes ? "GOT AWAY!" : "NO ESCAPE!", escapes ? NULL : "The turn is wasted",
                escapes ? RS_GREEN : RS_RED);
}

static void draw_in_world(const rs_actors *actors, void (*draw_part)(const rs_actors *))
{
    rs_push(actors->frame->canvas, actors->frame->camera);
    draw_part(actors);
    rs_pop(actors->frame->canvas);
}

static void draw(const rs_frame *frame)
{
    rs_field_plan field;
    rs_field_lay_out(&field, frame);
    rs_actors *actors = &field.actors;
    rs_field_direct(actors);

    const rs_point shake = rs_field_draw_break_rays(actors);
    rs_field_draw_rosters(&field);
    rs_push(frame->canvas, (rs_view){.offset = shake});
    draw_in_world(actors, rs_field_draw_wakes);
    rs_draw_actors(actors);
    draw_in_world(actors, rs_field_draw_marks);
    draw_in_world(actors, rs_field_draw_cracks);
    rs_pop(frame->canvas);

    rs_field_draw_plates(&field);
    rs_field_draw_tallies(actors);
    draw_panels(actors);
    rs_field_draw_drops(actors);
    draw_in_world(actors, rs_field_draw_break);
    rs_draw_labels(actors,
                   RS_RECT(RS_FIELD_MARGIN, RS_FIELD_TOP - 4, frame->width - 2 * RS_FIELD_MARGIN,
                           frame->height - RS_FIELD_TOP - GAP),
                   rs_field_reword);
    announce_flight(frame);
    rs_field_draw_encounter(frame);
}

static const char *team_name(const rs_board *board, int side)
{
    (void)board;
    return side == 0 ? "Heroes" : "Foes";
}

static const rs_ending endings[] = {{"win", "Every foe has fallen"},
                                    {"lose", "Every hero has fallen"},
                                    {"limit", "The round limit was reached"},
                                    {"flee", "The heroes fled", "ESCAPED"},
                                    {"no_encounter", "No foe appeared", "ALL QUIET"},
                                    {0}};

static const rs_gauge_style gauges[] = {{"break", RS_ICE}, {0}};

const rs_scene rs_party_scene = {.rules = "party",
                                 .backdrop = "cavern",
                                 .lift = 80,
                                 .result_top = RS_FIELD_RESULT,
                                 .team_name = team_name,
                                 .draw = draw,
                                 .pace = pace,
                                 .menu_box = rs_field_aisle,
                                 .billing = {"Party", "Elements, weak spots and Break", "fire", RS_ORANGE},
                                 .endings = endings,
                                 .gauges = gauges,
                                 .heroic = true};
