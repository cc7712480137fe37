/* A side's panel. Its row holds the whole team in one order, so that a glance tells who is out, who waits and who has
 * fallen, and a portrait always flies from and to the same place. */
#include "scenes/plain/plain.h"

enum { PANEL_HEIGHT = 106, WIDEST_PANEL = 456, PADDING = 12, FACE = 44, NAMED_PITCH = 46, SMALLEST_PITCH = 30 };

/* The portraits of one side. */
typedef struct {
    rs_rect box;
    int side;
    size_t count, standing, shown;
    float pitch, face;
} row;

rs_rect rs_plain_team_box(const rs_frame *frame, int side)
{
    const float width = fminf(WIDEST_PANEL, (frame->width - RS_PLAIN_BANNER) / 2 - RS_PLAIN_MARGIN - 8);
    const rs_rect box = {RS_PLAIN_MARGIN, RS_PLAIN_TOP, width, PANEL_HEIGHT};
    return side == 0 ? box : rs_mirrored(frame, box);
}

static row row_of(const rs_frame *frame, int side)
{
    const rs_board *board = frame->moment.board;
    row team = {rs_plain_team_box(frame, side), side};
    size_t expected = 0;
    for (size_t i = 0; i < rs_units_expected(frame); i++) {
        expected += frame->moment.track->last.units[i].side == side;
    }
    for (size_t at = 0; at < board->unit_count; at++) {
        const rs_unit *unit = &board->units[at];
        team.count += unit->side == side;
        team.standing += unit->side == side && !unit->down;
    }
    const float room = team.box.w - 2 * PADDING;
    const size_t fit = (size_t)(room / SMALLEST_PITCH);
    team.shown = expected <= fit ? expected : fit - 1;
    team.pitch = fminf(room / fmaxf((float)(expected <= fit ? expected : fit), 1), FACE + 44);
    team.face = floorf(fminf(FACE, team.pitch - 4));
    return team;
}

static rs_point seat_at(const row *team, size_t index)
{
    const float along = PADDING + team->pitch * ((float)index + 0.5f);
    return RS_POINT(team->side == 0 ? team->box.x + along : team->box.x + team->box.w - along, team->box.y + 54);
}

static rs_point seat_of(const rs_frame *frame, int32_t unit)
{
    const rs_unit *units = frame->moment.board->units;
    const row team = row_of(frame, units[unit].side);
    size_t index = 0;
    for (int32_t i = 0; i < unit; i++) { index += units[i].side == team.side; }
    return seat_at(&team, index < team.shown ? index : team.shown);
}

/* The first status that a unit has taken to the bench. */
static void draw_ailment(const rs_frame *frame, int32_t unit, rs_rect face)
{
    const rs_board *board = frame->moment.board;
    for (size_t at = 0; at < board->effect_count; at++) {
        const rs_effect *effect = &board->effects[at];
        if (effect->unit != (size_t)unit) { continue; }
        const rs_point corner = {face.x + face.w - 4, face.y + 7};
        rs_fill_circle(frame->canvas, corner, 10, RS_INK);
        rs_draw_icon(frame->canvas, rs_status_icon(frame->canvas, effect->event), corner, 16, RS_WHITE);
        return;
    }
}

static void draw_member(const rs_frame *frame, int32_t index, rs_rect face, float pitch)
{
    rs_canvas *canvas = frame->canvas;
    const rs_unit *unit = &frame->moment.board->units[index];
    const rs_point centre = rs_rect_centre(face);
    const float out = unit->down ? 0 : rs_plain_presence(frame, index);
    rs_push_alpha(canvas, rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_SPAWN, index), 0, 12));
    const bool unseen = rs_get_flag(unit->spawn, RS_KEY(hidden)) && unit->reserve && !unit->down;
    if (unseen) {
        rs_fill_circle(canvas, centre, face.w / 2 - 1, RS_NIGHT);
        rs_stroke_circle(canvas, centre, face.w / 2 - 2, 2, rs_colour_of_side(canvas, unit->side));
        rs_draw_text(canvas, centre, (rs_text_style){face.w / 2, RS_EXTRABOLD, RS_CENTRE, RS_QUIET}, "?");
    } else {
        if (out > 0) {
            rs_draw_glow(canvas, centre, face.w * 0.85f, face.w * 0.85f, rs_fade(rs_accent(canvas), 0.5f * out));
        }
        rs_draw_face(frame, index, face, out > 0.5f ? rs_accent(canvas) : 0);
    }
    if (!unit->down) { rs_draw_health(frame, index, RS_RECT(face.x + 2, face.y + face.h + 2, face.w - 4, 7), false); }
    if (pitch >= NAMED_PITCH) {
        const rs_text_style style = {12, RS_SEMIBOLD, RS_CENTRE,
                                     out > 0.5f   ? rs_accent(canvas)
                                     : unit->down ? RS_QUIET
                                                  : RS_BRIGHT,
                                     .max_width = pitch - 4};
        rs_draw_text(canvas, rs_point_move(centre, 0, face.h / 2 + 18), style,
                     unseen ? NULL : rs_display_name(canvas, frame->moment.board, index).text);
    }
    if (unit->reserve) { draw_ailment(frame, index, face); }
    if (out > 0.5f) {
        const rs_point mark = {face.x + 5, face.y + 7};
        rs_fill_circle(canvas, mark, 10, RS_INK);
        rs_draw_icon(canvas, "sword", mark, 16, RS_WHITE);
    }
    rs_pop(canvas);
    rs_hotspot_add(frame->hotspots, face, RS_SPOT_UNIT, index);
}

void rs_plain_draw_team(const rs_frame *frame, int side)
{
    rs_canvas *canvas = frame->canvas;
    const rs_board *board = frame->moment.board;
    const row team = row_of(frame, side);
    const rs_rect inner = rs_rect_inset(team.box, PADDING);
    const float ends[RS_SIDES] = {inner.x, inner.x + inner.w};
    const char *name = rs_board_side_name(board, side);
    rs_draw_panel(canvas, team.box, 0);
    const float taken = rs_draw_text(canvas, RS_POINT(ends[1 - side], team.box.y + 19),
                                     (rs_text_style){13, RS_SEMIBOLD, side == 0 ? RS_RIGHT : RS_LEFT, RS_QUIET},
                                     rs_words("%zu of %zu left", team.standing, team.count).text);
    rs_draw_text(canvas, RS_POINT(ends[side], team.box.y + 18),
                 (rs_text_style){18, RS_EXTRABOLD, side == 0 ? RS_LEFT : RS_RIGHT, rs_colour_of_side(canvas, side),
                                 .max_width = inner.w - taken - 12, .min_size = 14},
                 name ? name : rs_words("Side %d", side).text);
    size_t seated = 0;
    for (int32_t unit = 0; (size_t)unit < board->unit_count && seated < team.shown; unit++) {
        if (board->units[unit].side == side) {
            draw_member(frame, unit, rs_rect_around(seat_at(&team, seated++), team.face, team.face), team.pitch);
        }
    }
    if (team.count > team.shown) {
        rs_draw_textf(canvas, seat_at(&team, team.shown), (rs_text_style){13, RS_BOLD, RS_CENTRE, RS_QUIET}, "+%zu",
                      team.count - team.shown);
    }
}

/* A portrait on its arc, `flown` of the way from the bench to the field, with a tail behind it. */
static void draw_flight(const rs_frame *frame, int32_t unit, rs_point field, float flown, float heading)
{
    enum { TAIL = 7 };
    rs_canvas *canvas = frame->canvas;
    const rs_point seat = seat_of(frame, unit);
    const rs_colour colour = rs_colour_of_side(canvas, frame->moment.board->units[unit].side);
    rs_point at = seat;
    for (int i = TAIL; i >= 0; i--) {
        const float t = rs_clamp(flown - heading * 0.045f * (float)i, 0, 1);
        at = rs_point_move(rs_point_lerp(seat, field, t),
                           (field.x < frame->width / 2 ? 110.0f : -110.0f) * rs_ease_pulse(t), 0);
        rs_fill_circle(canvas, at, 24 - 2.6f * (float)i,
                       rs_fade(rs_mix(RS_WHITE, colour, (float)i / TAIL), 0.8f - 0.09f * (float)i));
    }
    rs_draw_glow(canvas, at, 70, 70, rs_fade(colour, 0.7f));
    rs_draw_face(frame, unit, rs_rect_around(at, 64, 64), RS_BRIGHT);
}

static void draw_burst(const rs_frame *frame, const rs_cue *cue, const rs_actor *player, float from, rs_colour colour)
{
    const float age = (rs_cue_age(&frame->moment, cue) - from) / 26;
    const float size = player->figure.height;
    const uint32_t seed = rs_cue_index(frame, cue);
    rs_fx_ring(frame->canvas, (rs_fx){player->figure.feet, seed, age, colour, size * 0.6f}, 0.8f);
    rs_fx_starburst(frame->canvas, (rs_fx){player->body.hit, seed, age * 2, colour, size * 0.34f});
    rs_fx_motes(frame->canvas, (rs_fx){player->body.hit, seed, age * 0.8f, colour, size * 0.4f});
}

void rs_plain_draw_arrivals(const rs_plain *scene)
{
    const rs_frame *frame = scene->frame;
    RS_EACH_ACTIVE (cue, frame) {
        const rs_actor *player = frame->reduced_motion ? NULL : rs_actors_find(&scene->actors, cue->target);
        if (player && cue->type == RS_EVENT_ENTER) {
            draw_burst(frame, cue, player, RS_TOSS_TICKS - 1,
                       rs_colour_of_side(frame->canvas, frame->moment.board->units[cue->target].side));
        } else if (player && rs_cue_changes_form(cue)) {
            draw_burst(frame, cue, player, 0, RS_VIOLET);
        }
    }
}

void rs_plain_draw_switches(const rs_plain *scene)
{
    const rs_frame *frame = scene->frame;
    RS_EACH_ACTIVE (cue, frame) {
        const rs_actor *player = frame->reduced_motion ? NULL : rs_actors_find(&scene->actors, cue->target);
        if (!player) { continue; }
        const float tossed = rs_cue_progress(frame, cue, 0, RS_TOSS_TICKS);
        const float recalled = rs_cue_progress(frame, cue, 3, RS_RETREAT_TICKS);
        if (cue->type == RS_EVENT_ENTER && tossed < 1) {
            draw_flight(frame, cue->target, player->body.hit, rs_ease_in_out(tossed), 1);
        } else if (cue->type == RS_EVENT_LEAVE && !frame->moment.board->units[cue->target].down && recalled > 0) {
            draw_flight(frame, cue->target, player->body.hit, 1 - rs_ease_in_out(recalled), -1);
        }
    }
}
