/* The common small plate, with a fighter's element, Break points and MP added; and the tokens of a roster. */
#include <math.h>

#include "scenes/parts/motion.h"
#include "scenes/party/party.h"

enum { BADGE = 12, PIP_PITCH = 16, MOST_PIPS = 8 };

static const rs_text_style quiet = {12, RS_SEMIBOLD, .colour = RS_QUIET};

/* NULL unless the fighter has some of it at best. */
static const rs_gauge *pool_of(const rs_unit *unit, const char *name)
{
    const rs_gauge *gauge = rs_unit_gauge(unit, name);
    return gauge && gauge->max > 0 ? gauge : NULL;
}

float rs_field_plate_height(const rs_unit *unit)
{
    return rs_small_plate_height(pool_of(unit, "mana") || pool_of(unit, "break"));
}

/* The active cue that moves a fighter's Break gauge, or NULL. */
static const rs_cue *chipping(const rs_frame *frame, int32_t unit)
{
    const rs_cue *found = NULL;
    RS_EACH_ACTIVE (cue, frame) {
        if (cue->type == RS_EVENT_GAUGE && cue->target == unit && rs_has_text(cue->event, RS_KEY(gauge), "break")) {
            found = cue;
        }
    }
    return found;
}

/* Point number `index` is a crystal in a socket. It bursts as it is lost, and grows back. */
static void draw_pip(const rs_frame *frame, rs_point at, int64_t index, int64_t points, const rs_cue *change)
{
    rs_canvas *canvas = frame->canvas;
    const bool held = index < points;
    const bool changes = change && held != (index < change->before);
    const float age = changes ? rs_cue_progress(frame, change, 0, 30) : 1;
    rs_fill_regular(canvas, at, 8.5f, 4, 0, RS_RULE);
    rs_fill_regular(canvas, at, 6.8f, 4, 0, RS_NIGHT);
    const float opacity = held ? age : 1 - age;
    if (opacity <= 0) { return; }
    const float size = frame->reduced_motion ? 7.5f : 7.5f * (held ? rs_ease_back(age) : 1 + 1.4f * rs_ease_out(age));
    const rs_point facet[] = {at, {at.x - size, at.y}, {at.x, at.y - size}, {at.x + size, at.y}};
    rs_fill_regular(canvas, at, size, 4, 0, rs_fade(rs_mix(RS_ICE, RS_BLUE, 0.5f), opacity));
    rs_fill_polygon(canvas, facet, RS_COUNT(facet), rs_fade(rs_mix(RS_ICE, RS_WHITE, 0.5f), opacity));
    if (!held && !frame->reduced_motion) {
        rs_fx_shards(canvas, (rs_fx){at, rs_cue_index(frame, change), age, RS_ICE, 56});
    }
}

/* Draws the points, or one and a count where they are too many, and returns the x at which they end. */
static float draw_points(const rs_frame *frame, int32_t unit, const rs_gauge *gauge, rs_point at, float room)
{
    const rs_cue *change = chipping(frame, unit);
    if (gauge->max <= MOST_PIPS && (float)gauge->max * PIP_PITCH <= room) {
        for (int64_t i = 0; i < gauge->max; i++) {
            draw_pip(frame, rs_point_move(at, PIP_PITCH * ((float)i + 0.5f), 0), i, gauge->value, change);
        }
        return at.x + PIP_PITCH * (float)gauge->max;
    }
    const rs_text_style style = {12, RS_BOLD, .colour = RS_ICE, .max_width = fmaxf(room - PIP_PITCH, 40)};
    draw_pip(frame, rs_point_move(at, PIP_PITCH / 2.0f, 0), 0, gauge->value, change);
    at.x += PIP_PITCH + 3;
    return at.x + rs_draw_text(frame->canvas, at, style, rs_brief(gauge->value).text);
}

/* MP in whatever room there is from `at` to `right`: its number goes first, and then its label. */
static void draw_mana(const rs_frame *frame, int32_t unit, const rs_gauge *mana, rs_point at, float right)
{
    const rs_text_style digits = {12, RS_SEMIBOLD, RS_RIGHT, .tabular = true};
    if (right - at.x >= 52) { at.x += rs_draw_text(frame->canvas, at, quiet, "MP") + 5; }
    const rs_phrase most = right - at.x >= 110 ? rs_words(" / %s", rs_brief(mana->max).text) : (rs_phrase){""};
    const float number =
        rs_text_width(frame->canvas, digits, rs_words("%s%s", rs_brief(mana->max).text, most.text).text) + 6;
    if (right - at.x - number >= 22) {
        rs_draw_textf(frame->canvas, RS_POINT(right, at.y), digits, "%s%s",
                      rs_brief(rs_gauge_shown(frame, unit, mana)).text, most.text);
        right -= number;
    }
    if (right - at.x >= 12) { rs_draw_gauge(frame, unit, mana, RS_RECT(at.x, at.y - 4.5f, right - at.x, 9), false); }
}

/* A plate's last row: the Break points, and then the MP or, while the fighter is broken, its fate. */
static void draw_pools(const rs_frame *frame, int32_t unit, rs_rect row)
{
    rs_canvas *canvas = frame->canvas;
    const rs_unit *fighter = &frame->moment.board->units[unit];
    const rs_gauge *mana = pool_of(fighter, "mana");
    const rs_gauge *points = pool_of(fighter, "break");
    const float right = row.x + row.w;
    rs_point at = {row.x, row.y + 8};
    if (points && row.w >= (mana ? 170 : 90)) { at.x += rs_draw_text(canvas, at, quiet, "Break") + 5; }
    if (points) { at.x = draw_points(frame, unit, points, at, (right - at.x) * (mana ? 0.65f : 1)) + 9; }

    if (points && rs_unit_holds(frame->moment.board, unit, "broken")) {
        const rs_text_style loud = {12, RS_BOLD, RS_RIGHT, RS_GOLD};
        const char *words = right - at.x >= 84 ? "loses its turn" : right - at.x >= 42 ? "broken" : NULL;
        rs_draw_text(canvas, RS_POINT(right, at.y), loud, words);
    } else if (mana) {
        draw_mana(frame, unit, mana, at, right);
    }
}

static void draw_badge(rs_canvas *canvas, const char *element, rs_point centre, float radius)
{
    const rs_colour colour = rs_element_colour(element);
    rs_fill_circle(canvas, centre, radius + 1, colour ? rs_mix(colour, RS_RULE, 0.4f) : RS_RULE);
    rs_fill_circle(canvas, centre, radius - 0.5f, RS_NIGHT);
    rs_field_draw_element(canvas, element, centre, radius * 1.55f);
}

/* How much of a plate shows: the fallen are dimmed, and what the result would cover makes way for it. */
static float plate_opacity(const rs_frame *frame, const rs_actor *player)
{
    const rs_spot *spot = &player->spot;
    const float ending = spot->plate.y < spot->feet.y ? 1 - rs_result_dimming(frame) : 1;
    if (!frame->moment.board->units[player->unit].down) { return ending; }
    return ending *
           (1 - 0.4f * rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_DOWN, player->unit), 20, 50));
}

static void draw_plate(const rs_frame *frame, const rs_actor *player)
{
    const rs_board *board = frame->moment.board;
    const rs_unit *unit = &board->units[player->unit];
    const char *element = rs_field_element(unit);

    rs_plate plate = {.unit = player->unit,
                      .box = player->spot.plate,
                      .portrait = player->spot.plate.h > rs_small_plate_height(1),
                      .lit = rs_focused_unit(frame) == player->unit};
    rs_point badge = {plate.box.x + 14, plate.box.y + plate.box.h - 16};
    if (element && !plate.portrait) {
        badge = RS_POINT(plate.box.x + BADGE / 2.0f, plate.box.y + 15);
        plate.box.x += BADGE + 2;
        plate.box.w -= BADGE + 2;
    }
    /* One that floats over its figure stays there in a close-up. */
    const bool floats = plate.box.y < player->spot.feet.y;
    const float pan = floats ? rs_camera_shift(frame, rs_rect_centre(plate.box)).x : 0;
    rs_push(frame->canvas, (rs_view){.offset = {pan, 0}, .fade = 1 - plate_opacity(frame, player)});
    const rs_rect rest = rs_draw_small_plate(frame, &plate);
    rs_push_alpha(frame->canvas, rs_panel_opacity(frame, player->unit));
    draw_pools(frame, player->unit, rest);
    if (element) { draw_badge(frame->canvas, element, badge, BADGE - (plate.portrait ? 0 : 1)); }
    if (rs_get_flag(unit->spawn, RS_KEY(boss))) {
        rs_draw_icon(frame->canvas, "crown", RS_POINT(rs_rect_centre(plate.box).x, plate.box.y - 3), 20, RS_WHITE);
    }
    rs_draw_tiles(frame, player->unit, player->spot.tiles);
    rs_pop(frame->canvas);
    rs_pop(frame->canvas);
}

void rs_field_draw_plates(const rs_field_plan *field)
{
    const rs_actors *actors = &field->actors;
    for (const rs_actor *player = actors->players; player < actors->players + actors->count; player++) {
        if (!rs_player_is_prop(player)) { draw_plate(actors->frame, player); }
    }
}

static void draw_token(const rs_frame *frame, const rs_token *token, bool lit)
{
    static const struct {
        const char *status, *icon;
    } signs[] = {{"broken", "break"}, {"guard", "guard"}, {"haste", "haste"}};
    const rs_board *board = frame->moment.board;
    const rs_unit *unit = &board->units[token->unit];
    const rs_rect box = token->box;
    rs_hotspot_add(frame->hotspots, box, RS_SPOT_UNIT, token->unit);
    if (lit) {
        rs_draw_glow(frame->canvas, rs_rect_centre(box), box.w, box.w, rs_fade(rs_accent(frame->canvas), 0.8f));
    }
    rs_push_alpha(frame->canvas, unit->down ? 0.45f : 1);
    rs_draw_face(frame, token->unit, box, lit ? rs_accent(frame->canvas) : 0);
    rs_pop(frame->canvas);
    if (unit->down) { return; }

    rs_draw_health(frame, token->unit, RS_RECT(box.x, box.y + box.h, box.w, fmaxf(box.h * 0.15f, 4)), false);
    const float sign = fmaxf(box.w * 0.36f, 10);
    if (rs_field_element(unit) && box.w >= 30) {
        draw_badge(frame->canvas, rs_field_element(unit), RS_POINT(box.x + sign * 0.4f, box.y + sign * 0.4f), sign / 2);
    }
    rs_point at = {box.x + box.w - sign * 0.35f, box.y + sign * 0.4f};
    for (size_t i = 0; i < RS_COUNT(signs); i++) {
        if (!rs_unit_holds(board, token->unit, signs[i].status)) { continue; }
        rs_fill_circle(frame->canvas, at, sign * 0.55f, RS_NIGHT);
        rs_draw_icon(frame->canvas, signs[i].icon, at, sign, RS_WHITE);
        at.y += sign;
    }
}

void rs_field_draw_rosters(const rs_field_plan *field)
{
    const rs_frame *frame = field->actors.frame;
    const int32_t acting = rs_acting_unit(frame);
    const int32_t focus = rs_focused_unit(frame);
    for (int side = 0; side < RS_SIDES; side++) {
        if (field->rosters[side].w > 0) { rs_draw_panel(frame->canvas, field->rosters[side], 0); }
    }
    for (const rs_token *token = field->tokens; token < field->tokens + field->token_count; token++) {
        draw_token(frame, token, token->unit == acting || token->unit == focus);
    }
}
