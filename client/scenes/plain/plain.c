/* The scene for rules that we do not know, and so for every other game's log. It shows all that the replay format
 * defines: the sides with their benches, the field, the round and the turn order, the skill, what is said, and cards.
 */
#include "scenes/plain/plain.h"

#include <inttypes.h>
#include <string.h>

#include "scenes/scenes.h"

enum { HEADING_HEIGHT = 64, BANNER_HEIGHT = 58 };

static void draw_plate(const rs_plain *scene, const rs_actor *player)
{
    const rs_frame *frame = scene->frame;
    const rs_unit *unit = &frame->moment.board->units[player->unit];
    const char *first_look = rs_get_text(unit->spawn, RS_KEY(look), "");
    const rs_phrase form = rs_capitals(unit->look);
    const rs_cue *action = rs_latest(frame, RS_EVENT_ACTION);
    rs_plate plate = {.unit = player->unit,
                      .box = player->spot.plate,
                      .mirrored = unit->side == 1,
                      .lit = action && action->actor == player->unit && rs_cue_active(&frame->moment, action),
                      .icon = rs_icon_for_element(rs_get_text(unit->spawn, RS_KEY(element), NULL)),
                      .tag = unit->look && strcmp(unit->look, first_look) != 0 ? form.text : NULL,
                      .tag_colour = RS_VIOLET};
    const int gauges = rs_plain_list_gauges(unit, scene->gauges, &plate);
    rs_push_alpha(frame->canvas, 1 - player->spot.fade);
    if (rs_plain_is_duel(scene)) {
        plate.box.h = rs_plate_height(gauges);
        rs_draw_plate(frame, &plate);
    } else {
        plate.box.h = rs_small_plate_height(gauges);
        rs_draw_small_plate(frame, &plate);
    }
    rs_draw_tiles(frame, player->unit, player->spot.tiles);
    rs_pop(frame->canvas);
}

/* The round or the turn, and under it the phase or the turn. */
static void name_the_time(const rs_board *board, rs_phrase *title, rs_phrase *note)
{
    const rs_phrase turn = board->turn ? rs_words("Turn %" PRId64, board->turn_number) : rs_words("Set-up");
    *title = board->round ? rs_words("Round %" PRId64, rs_get_int(board->round, RS_KEY(round), 0)) : turn;
    *note = rs_words_of_id(rs_get_text(board->phase, RS_KEY(name), board->round ? turn.text : NULL));
}

/* Draws the round's order in a panel within `room`, if it has one, and returns the height taken. */
static float draw_order(const rs_frame *frame, rs_rect room, float align)
{
    const rs_board *board = frame->moment.board;
    const rs_value *ids = rs_get(board->round, RS_KEY(order));
    if (rs_size(ids) == 0) { return 0; }
    const float width = fminf(room.w, (float)rs_size(ids) * 56 + 20);
    const rs_rect box = {room.x + (room.w - width) * align, room.y, width, room.h};
    const rs_cue *began = rs_latest(frame, RS_EVENT_ROUND);
    const rs_cue *latest = rs_latest(frame, RS_EVENT_TURN);
    const int32_t acting = latest && (!began || latest > began) ? rs_acting_unit(frame) : RS_NO_UNIT;
    rs_draw_panel(frame->canvas, box, 0);
    rs_draw_order(frame, &(rs_order){rs_rect_inset(box, 7), ids, rs_order_position(board, ids, acting)});
    return room.h + 6;
}

/* A turn that nobody owns has no name to head it until someone acts. */
static void draw_banner(const rs_frame *frame, float top)
{
    const rs_board *board = frame->moment.board;
    if (board->action || rs_acting_unit(frame) != RS_NO_UNIT) {
        rs_draw_skill_banner(frame, RS_RECT((frame->width - RS_PLAIN_BANNER) / 2, top, RS_PLAIN_BANNER, BANNER_HEIGHT));
    }
}

static void draw_heading(const rs_frame *frame)
{
    rs_canvas *canvas = frame->canvas;
    const float width = (frame->width - RS_PLAIN_BANNER) / 2 - RS_PLAIN_MARGIN - 8;
    const rs_rect left = {RS_PLAIN_MARGIN, RS_PLAIN_TOP, fminf(width, 210), HEADING_HEIGHT};
    rs_phrase title;
    rs_phrase note;
    name_the_time(frame->moment.board, &title, &note);
    rs_draw_panel(canvas, left, 0);
    rs_draw_text(canvas, RS_POINT(left.x + 16, left.y + (note.text[0] ? 23 : 32)),
                 (rs_text_style){24, RS_EXTRABOLD, .max_width = left.w - 32, .min_size = 14}, title.text);
    rs_draw_text(canvas, RS_POINT(left.x + 16, left.y + 47),
                 (rs_text_style){13, RS_SEMIBOLD, .colour = rs_accent(canvas), .max_width = left.w - 32}, note.text);
    draw_order(frame, rs_mirrored(frame, RS_RECT(left.x, left.y, width, left.h)), 1);
    draw_banner(frame, left.y + 3);
}

static void draw_team_heading(const rs_frame *frame)
{
    rs_phrase title;
    rs_phrase note;
    name_the_time(frame->moment.board, &title, &note);
    const rs_chip time = {note.text[0] ? rs_words("%.40s · %.100s", title.text, note.text) : title,
                          .colour = rs_accent(frame->canvas), .edged = true, .size = 16,
                          .max_width = RS_PLAIN_BANNER - 40};
    for (int side = 0; side < RS_SIDES; side++) { rs_plain_draw_team(frame, side); }
    rs_draw_chip(frame->canvas, &time, RS_POINT(frame->width / 2, RS_PLAIN_TOP + 15), RS_CENTRE);
    draw_banner(frame, RS_PLAIN_TOP + 38);
}

/* Under the heading are three columns: each side's field effects and cards, and between them what concerns both. */
static void draw_columns(const rs_plain *scene)
{
    enum { TALLEST = 140 };
    const rs_frame *frame = scene->frame;
    const float width = rs_lerp(440, 620, rs_roominess(frame));
    const rs_rect edge = {RS_PLAIN_MARGIN, scene->top, (frame->width - width) / 2 - RS_PLAIN_MARGIN - 6, 90};
    for (int side = 0; side < RS_SIDES; side++) {
        const float taken = rs_plain_draw_field_names(scene, side, side == 0 ? edge : rs_mirrored(frame, edge));
        rs_plain_draw_holdings(scene, side, scene->top + taken);
    }
    rs_rect middle = {(frame->width - width) / 2, scene->top - 2, width, 30};
    float taken = scene->teams ? draw_order(frame, RS_RECT(middle.x, middle.y, width, HEADING_HEIGHT), 0.5f) : 0;
    middle.y += taken;
    rs_push_alpha(frame->canvas, 1 - rs_result_dimming(frame));
    taken += rs_plain_draw_field_names(scene, RS_NOBODY, middle);
    rs_pop(frame->canvas);
    const float cards = frame->moment.board->card_count ? 76 : 0;
    rs_plain_draw_commentary(frame,
                             RS_RECT(middle.x, scene->top + taken + cards, width, fmaxf(TALLEST - taken - cards, 56)));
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

/* Whatever is read needs time by its length. */
static rs_pace speech_pace(const rs_cue *cue)
{
    enum { LONGEST = 100 };
    const size_t length = strlen(rs_get_text(cue->event, RS_KEY(text), ""));
    const int32_t hold = 12 + (int32_t)(length < LONGEST ? length : LONGEST) * 2 / 3;
    return (rs_pace){.hold = hold, .length = hold};
}

static rs_pace pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    const rs_unit *target = rs_unit_at(board, cue->target);
    rs_pace common = rs_common_pace(cue, previous, board);
    if (rs_cue_is_quiet(cue)) { return (rs_pace){.hold = 1, .length = 1}; }
    switch (cue->type) {
    /* A phase is worth a glance here, since we cannot know which ones are only bookkeeping. */
    case RS_EVENT_PHASE: common.hold = common.length = 10; break;
    case RS_EVENT_SPAWN: common.hold = target && target->reserve && common.hold > 2 ? 2 : common.hold; break;
    /* In a shared turn, each action has the stage to itself, as it would in a turn of its own. */
    case RS_EVENT_ACTION:
        common.settles |= !rs_get_text(board->turn, RS_KEY(actor), NULL) && !rs_get_flag(cue->event, RS_KEY(passive));
        break;
    case RS_EVENT_LEAVE: return (rs_pace){.hold = RS_RETREAT_TICKS, .length = RS_RETREAT_TICKS, .settles = true};
    case RS_EVENT_ENTER:
        return (rs_pace){.hold = RS_TOSS_TICKS + RS_LANDING_TICKS, .length = 60, .settles = common.settles};
    case RS_EVENT_FIELD: return cue->change == RS_CHANGE_TICKED ? common : (rs_pace){.hold = 26, .length = 56};
    case RS_EVENT_UPDATE: return rs_cue_changes_form(cue) ? (rs_pace){.hold = 30, .length = 64} : common;
    case RS_EVENT_SAY: return speech_pace(cue);
    default: break;
    }
    return common;
}

static void draw(const rs_frame *frame)
{
    rs_plain scene = {frame};
    rs_plain_lay_out(&scene);
    rs_plain_draw_field_behind(&scene);
    rs_draw_actors(&scene.actors);
    rs_plain_draw_arrivals(&scene);
    rs_plain_draw_field_before(&scene);
    for (size_t i = 0; i < scene.actors.count; i++) { draw_plate(&scene, &scene.actors.players[i]); }
    if (frame->moment.board->unit_count > 0) { (scene.teams ? draw_team_heading : draw_heading)(frame); }
    draw_columns(&scene);
    rs_plain_draw_switches(&scene);
    const float top = scene.top + (scene.teams ? 118 : 76);
    rs_draw_labels(&scene.actors,
                   RS_RECT(RS_PLAIN_MARGIN, top, frame->width - 2 * RS_PLAIN_MARGIN, frame->height - top - 20),
                   rs_plain_reword);
    announce(frame);
}

const rs_scene rs_plain_scene = {.backdrop = "arena", .lift = 80, .result_top = 152, .draw = draw, .pace = pace};
