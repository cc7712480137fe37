/* The turn-meter duel: two fighters face to face, under plates whose meters race for the next turn. */
#include <math.h>

#include "scenes/parts/parts.h"
#include "scenes/scenes.h"

enum { MARGIN = 24, PLATE_TOP = 16, BANNER_WIDTH = 264, BANNER_HEIGHT = 58, TILE = 40, FIGHTER_HEIGHT = 340 };
enum { MENU_TOP = 196, MENU_GAP = 16 };
enum { RACE_TICKS = 34, FLASH_TICKS = 6, SPENT_TICKS = 26 };

static bool is_meter(const rs_cue *cue)
{
    return cue->type == RS_EVENT_GAUGE && rs_has_text(cue->event, RS_KEY(gauge), "meter");
}

static bool begins_the_fight(const rs_cue *cue)
{
    return cue->type == RS_EVENT_PHASE && rs_has_text(cue->event, RS_KEY(name), "battle_start");
}

static rs_pace pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    if (begins_the_fight(cue)) { return (rs_pace){.hold = 36, .length = 44, .settles = true}; }
    if (!is_meter(cue)) { return rs_common_pace(cue, previous, board); }
    /* A spent meter empties, and this turn's blow sinks in, before both race for the next. */
    if (rs_get_int(cue->event, RS_KEY(applied), 0) < 0) { return (rs_pace){SPENT_TICKS, SPENT_TICKS}; }
    return (rs_pace){1, RACE_TICKS + FLASH_TICKS};
}

/* Whether the meters have started to fill again since the last turn began. */
static bool racing(const rs_frame *frame)
{
    RS_EACH_RECENT (cue, frame) {
        if (is_meter(cue) || cue->type == RS_EVENT_TURN) { return rs_get_int(cue->event, RS_KEY(applied), 0) > 0; }
    }
    return false;
}

/* Whether a fighter's meter shows full, and the next turn is its own. */
static bool up_next(const rs_frame *frame, int32_t unit)
{
    const rs_gauge *meter = rs_unit_gauge(&frame->moment.board->units[unit], "meter");
    const rs_cue *turn = rs_upcoming(frame, RS_EVENT_TURN);
    return meter && turn && turn->actor == unit && meter->value >= meter->max &&
           rs_gauge_shown(frame, unit, meter) >= meter->max;
}

/* The speed at which a fighter's meter last filled. */
static int64_t speed_of(const rs_frame *frame, int32_t unit)
{
    RS_EACH_RECENT (cue, frame) {
        if (is_meter(cue) && cue->target == unit && rs_get(cue->event, RS_KEY(speed))) {
            return rs_get_int(cue->event, RS_KEY(speed), 0);
        }
    }
    return rs_get_int(frame->moment.board->units[unit].spawn, RS_KEY(speed), 0);
}

static float plate_width(const rs_frame *frame)
{
    return fminf(472, (frame->width - 2 * MARGIN - 16) / 2);
}

/* Between the plates if it fits there, or else under them. */
static rs_rect banner_box(const rs_frame *frame)
{
    const bool between = frame->width - 2 * (MARGIN + plate_width(frame)) >= BANNER_WIDTH;
    return RS_RECT((frame->width - BANNER_WIDTH) / 2, between ? 38 : 128, BANNER_WIDTH, BANNER_HEIGHT);
}

static bool is_played(const rs_frame *frame)
{
    return frame->viewer != RS_NOBODY || frame->prompt;
}

static rs_rect menu_box(const rs_frame *frame)
{
    const float width = 2 * roundf(rs_lerp(158, 170, rs_roominess(frame)));
    return RS_RECT((frame->width - width) / 2, MENU_TOP, width, frame->height - MENU_TOP - MARGIN);
}

static rs_spot spot_of(const rs_frame *frame, int32_t unit)
{
    const rs_board *board = frame->moment.board;
    const bool right = board->units[unit].side == 1;
    /* They step back to make room for the result. */
    const float apart =
        frame->width * 0.235f + (frame->reduced_motion ? 0 : 56 * rs_ease_out(rs_result_dimming(frame)));
    const float width = plate_width(frame);
    const float row = fminf(width, banner_box(frame).x - MARGIN) - 16;
    const float top = PLATE_TOP + rs_plate_height(2) + 12;
    return (rs_spot){
        .feet = {roundf(frame->width / 2 + (right ? apart : -apart)), frame->height - 66},
        .height = FIGHTER_HEIGHT,
        .max_width = frame->width * (is_played(frame) ? 0.3f : 0.36f),
        .mirrored = right,
        .dazed = rs_unit_holds(board, unit, "control"),
        .plate = {right ? frame->width - MARGIN - width : MARGIN, PLATE_TOP, width, rs_plate_height(2)},
        .tiles = {{right ? frame->width - MARGIN - 8 - row : MARGIN + 4, top, row, TILE}, right ? RS_RIGHT : RS_LEFT}};
}

/* For as long as a person plays, a fighter stands back from where the menu comes up. Its figure need not be centred
 * on its feet, so it is measured first. */
static rs_spot clear_of_menu(const rs_frame *frame, int32_t unit, rs_spot spot)
{
    if (!is_played(frame)) { return spot; }
    rs_actors trial = {.frame = frame};
    const rs_actor *player = rs_actors_add(&trial, unit, spot);
    if (!player) { return spot; }
    const rs_rect body = player->body.bounds;
    const rs_rect aisle = rs_rect_inset(menu_box(frame), -MENU_GAP);
    spot.feet.x += roundf(spot.mirrored ? fmaxf(aisle.x + aisle.w - body.x, 0) : fminf(aisle.x - body.x - body.w, 0));
    return spot;
}

static void draw_plate(const rs_frame *frame, const rs_actor *player)
{
    const bool race = racing(frame) && !frame->moment.board->end;
    const bool next = race && up_next(frame, player->unit);
    const bool acting = !race && rs_acting_unit(frame) == player->unit;
    const rs_phrase speed = rs_words("SPEED %s", rs_brief(speed_of(frame, player->unit)).text);
    rs_draw_plate(frame, &(rs_plate){.unit = player->unit,
                                     .box = player->spot.plate,
                                     .mirrored = player->spot.mirrored,
                                     .unlit = race,
                                     .tag = acting ? "ACTING"
                                            : next ? "UP NEXT"
                                                   : speed.text,
                                     .tag_colour = acting || next ? rs_accent(frame->canvas) : RS_QUIET,
                                     .gauges = {{"energy"}, {"meter"}}});
    rs_draw_tiles(frame, player->unit, player->spot.tiles);
}

/* One lane of the race, along which a fighter's face runs. */
static void draw_runner(const rs_frame *frame, int32_t unit, rs_rect lane)
{
    const rs_gauge *meter = rs_unit_gauge(&frame->moment.board->units[unit], "meter");
    if (!meter || meter->max <= 0) { return; }
    const float share = rs_clamp((float)rs_gauge_shown(frame, unit, meter) / (float)meter->max, 0, 1);
    const rs_point at = {lane.x + lane.w * share, lane.y + lane.h / 2};
    rs_draw_bar(frame->canvas, lane, share, rs_colour_of_side(frame->canvas, unit), false);
    if (share >= 1) { rs_draw_glow(frame->canvas, at, 44, 36, rs_accent(frame->canvas)); }
    rs_draw_face(frame, unit, rs_rect_around(at, 34, 34), share >= 1 ? rs_accent(frame->canvas) : 0);
}

/* While the meters fill, both fighters run for a line under the banner. */
static void draw_race(const rs_actors *actors, rs_rect banner)
{
    const rs_frame *frame = actors->frame;
    const rs_cue *fill = NULL;
    float shown = 1;
    RS_EACH_RECENT (cue, frame) {
        const bool fills = is_meter(cue) && rs_get_int(cue->event, RS_KEY(applied), 0) > 0;
        if (!fills && (fill || is_meter(cue) || cue->type == RS_EVENT_END)) { break; }
        if (fills) { fill = cue; }
        if (cue->type == RS_EVENT_TURN) { shown *= 1 - rs_cue_progress(frame, cue, 2, RS_TURN_TICKS - 2); }
    }
    if (!fill || shown <= 0 || frame->prompt) { return; }
    const rs_rect box = {banner.x - 8, fmaxf(banner.y + banner.h + 8, 128), banner.w + 16, 72};
    rs_push_alpha(frame->canvas, shown * rs_cue_progress(frame, fill, 0, 5));
    rs_draw_panel(frame->canvas, box, 0);
    const rs_rect line = {box.x + box.w - 34, box.y + 6, 12, box.h - 12};
    rs_fill_rect(frame->canvas, line, 0, RS_BRIGHT);
    rs_hatch_rect(frame->canvas, line, 10, RS_INK);
    for (size_t i = 0; i < actors->count; i++) {
        draw_runner(frame, actors->players[i].unit, RS_RECT(box.x + 24, box.y + 15 + 32 * (float)i, box.w - 52, 10));
    }
    rs_pop(frame->canvas);
}

static void reword(const rs_frame *frame, const rs_cue *cue, rs_label *label)
{
    (void)frame;
    if (is_meter(cue)) { *label = (rs_label){.unit = RS_NO_UNIT}; }
    if (cue->type == RS_EVENT_DAMAGE && rs_has_text(cue->event, RS_KEY(kind), "true") && label->chip_count == 0) {
        rs_label_add(label, (rs_chip){rs_words("ignores defence"), NULL, RS_VIOLET});
    }
}

static void draw(const rs_frame *frame)
{
    const rs_board *board = frame->moment.board;
    rs_actors actors = {.frame = frame};
    for (int32_t unit = 0; unit < RS_SIDES && (size_t)unit < board->unit_count; unit++) {
        rs_actors_add(&actors, unit, clear_of_menu(frame, unit, spot_of(frame, unit)));
    }
    rs_draw_actors(&actors);
    for (size_t i = 0; i < actors.count; i++) { draw_plate(frame, &actors.players[i]); }

    const rs_rect banner = banner_box(frame);
    if (rs_has_text(board->phase, RS_KEY(name), "preparation")) {
        rs_draw_banner(frame->canvas, banner, NULL, "Preparation", "passives take effect");
    }
    rs_draw_skill_banner(frame, banner);
    draw_race(&actors, banner);
    rs_draw_damage_breakdown(frame, RS_RECT(MARGIN, frame->height - 46, frame->width - 2 * MARGIN, 26));
    const float top = fmaxf(banner.y + banner.h, PLATE_TOP + rs_plate_height(2)) + 4;
    rs_draw_labels(&actors, RS_RECT(MARGIN, top, frame->width - 2 * MARGIN, frame->height - 50 - top), reword);
    const rs_cue *phase = rs_latest(frame, RS_EVENT_PHASE);
    if (phase && begins_the_fight(phase)) { rs_announce(frame, phase, "FIGHT!", NULL, 0); }
}

static const rs_ending endings[] = {{"stalemate", "Neither can act"}, {0}};

static const rs_gauge_style gauges[] = {{"meter", RS_GOLD, RACE_TICKS}, {0}};

const rs_scene rs_meter_scene = {.rules = "meter",
                                 .backdrop = "ruins",
                                 .draw = draw,
                                 .pace = pace,
                                 .menu_box = menu_box,
                                 .billing = {"Meter", "Duels where speed sets the turns", "haste", RS_GOLD},
                                 .endings = endings,
                                 .gauges = gauges};
