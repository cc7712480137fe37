/* Plates. Numbers are measured first and names take what is left, so a long name never runs into one. */
#include "scenes/parts/plate.h"

#include <inttypes.h>
#include <math.h>

#include "scenes/parts/appearance.h"
#include "scenes/parts/bars.h"
#include "scenes/parts/camera.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

enum { GAUGE_PITCH = 18, SMALL_GAUGE_PITCH = 16 };
enum { NARROW = 112 }; /* on a shorter line, a long name has it all and the health goes on its bar */

/* The part of a line that is still free. Things are taken from its near end, where the portrait is, or its far one. */
typedef struct {
    rs_canvas *canvas;
    float left, right, y;
    bool mirrored;
} line;

static float room_in(const line *row)
{
    return row->right - row->left;
}

/* Takes `width` from the left or the right end, and returns the x of the left of it. */
static float take(line *row, bool right, float width, float gap)
{
    const float x = right ? row->right - width : row->left;
    *(right ? &row->right : &row->left) += right ? -(width + gap) : width + gap;
    return x;
}

static void put(line *row, bool right, rs_text_style style, const char *text, float gap)
{
    const float width = rs_text_width(row->canvas, style, text);
    rs_draw_text(row->canvas, RS_POINT(take(row, right, width, gap), row->y), style, text);
}

static rs_phrase count_of(int64_t number, bool brief)
{
    return brief ? rs_brief(number) : rs_words("%" PRId64, number);
}

/* A unit's health in few characters. */
static rs_phrase brief_health(const rs_unit *unit, int64_t health)
{
    return unit->percent ? rs_words("%" PRId64 "%%", rs_unit_percent(unit, health)) : rs_brief(health);
}

static int gauge_count(const rs_plate *plate)
{
    int count = 0;
    while (count < RS_PLATE_GAUGES && plate->gauges[count].name) { count++; }
    return count;
}

/* Draws the panel, and returns the unit; NULL if there is none. The plate is open until rs_pop. */
static const rs_unit *open_plate(const rs_frame *frame, const rs_plate *plate)
{
    const rs_board *board = frame->moment.board;
    if (!rs_unit_at(board, plate->unit)) { return NULL; }
    rs_push_alpha(frame->canvas, rs_panel_opacity(frame, plate->unit));
    float lit = plate->lit;
    if (!plate->lit && !plate->unlit && rs_acting_unit(frame) == plate->unit) {
        lit = rs_ease_out(rs_cue_progress(frame, rs_latest(frame, RS_EVENT_TURN), 0, RS_TURN_TICKS));
    }
    rs_draw_panel(frame->canvas, plate->box, lit > 0 ? rs_mix(RS_RULE, rs_accent(frame->canvas), lit) : 0);
    rs_hotspot_add(frame->hotspots, plate->box, RS_SPOT_UNIT, plate->unit);
    return &board->units[plate->unit];
}

static rs_colour health_colour(const rs_unit *unit)
{
    return rs_health_is_low(unit) ? rs_mix(RS_RED, RS_WHITE, 0.3f) : RS_BRIGHT;
}

static rs_phrase gauge_words(const rs_gauge *gauge, int64_t value)
{
    if (gauge->max <= 0) { return rs_brief(value); }
    return rs_words("%s / %s", rs_brief(value).text, rs_brief(gauge->max).text);
}

/* One gauge: its label, its bar and its numbers. On a narrow line the label goes first, and then the numbers. */
static void draw_gauge_line(const rs_frame *frame, const rs_plate *plate, int index, line row)
{
    const rs_gauge *gauge = rs_unit_gauge(&frame->moment.board->units[plate->unit], plate->gauges[index].name);
    if (!gauge) { return; }
    const int64_t locked = plate->gauges[index].locked;
    const int64_t left = plate->gauges[index].left;
    const bool roomy = room_in(&row) > 200;
    if (room_in(&row) > 130) {
        const rs_phrase label = rs_words_of_id(gauge->name);
        const rs_text_style style = {.size = 12, .weight = RS_SEMIBOLD, .colour = RS_QUIET, .max_width = 46};
        const float width = roomy ? 46 : rs_text_width(row.canvas, style, label.text);
        rs_draw_text(row.canvas, RS_POINT(take(&row, false, width, 5), row.y), style, label.text);
    }
    if (room_in(&row) > 90) {
        const int64_t value = locked > 0 ? left : rs_gauge_shown(frame, plate->unit, gauge);
        const bool ready = rs_gauge_style_of(frame, gauge)->race_ticks > 0 && value >= gauge->max;
        const rs_text_style style = {.size = 12,
                                     .weight = RS_SEMIBOLD,
                                     .align = RS_RIGHT,
                                     .tabular = true,
                                     .colour = ready || locked > 0 ? RS_GOLD : RS_BRIGHT};
        const rs_phrase words = gauge_words(gauge, value);
        const float widest = fmaxf(rs_text_width(row.canvas, style, gauge_words(gauge, gauge->max).text),
                                   rs_text_width(row.canvas, style, words.text));
        rs_draw_text(row.canvas, RS_POINT(row.right, row.y), style, words.text);
        take(&row, true, fmaxf(widest, roomy ? 76 : 0), 8);
        if (locked > 0 && roomy && widest < 60) {
            rs_draw_icon(row.canvas, "lock", RS_POINT(row.right + 14, row.y), 16, RS_WHITE);
        }
    }
    const rs_rect box = {row.left, row.y - 4.5f, room_in(&row), 9};
    rs_draw_gauge(frame, plate->unit, gauge, box, row.mirrored);
    if (locked > 0 && gauge->max > 0) {
        const float most = (float)gauge->max;
        rs_draw_lock(row.canvas, box, (float)left / most, (float)(left + locked) / most, row.mirrored);
    }
}

/* "612 / 900" and the shield's worth, at the far end. */
static void put_health(line *row, const rs_unit *unit, const char *suffix)
{
    const bool far = !row->mirrored;
    /* Long numbers are cut short where they would leave no room for the name. */
    const float room = room_in(row) - (unit->shield > 0 ? 60.0f : 0);
    const bool brief = room < 340 && unit->max_hp >= (room < 280 ? 100000 : 10000000);
    const rs_text_style strong = {.size = 18, .weight = RS_BOLD, .tabular = true, .colour = health_colour(unit)};
    const rs_text_style quiet = {.size = 14, .colour = RS_QUIET};
    const rs_phrase now =
        unit->percent ? brief_health(unit, unit->hp) : count_of(unit->hp, brief || unit->hp >= 1000000000);
    const rs_phrase most =
        unit->percent ? (rs_phrase){""}
                      : rs_words(" / %s%s%s", rs_brief(unit->max_hp).text, suffix ? " " : "", suffix ? suffix : "");
    const float width = rs_text_width(row->canvas, strong, now.text);
    const float x = take(row, far, width + rs_text_width(row->canvas, quiet, most.text), 10);
    rs_draw_text(row->canvas, RS_POINT(x, row->y), strong, now.text);
    rs_draw_text(row->canvas, RS_POINT(x + width, row->y + 1), quiet, most.text);
    if (unit->shield <= 0) { return; }

    const rs_text_style icy = {.size = 14, .weight = RS_BOLD, .colour = RS_ICE};
    const rs_phrase shield = rs_brief(unit->shield);
    const float crest = take(row, far, 19 + rs_text_width(row->canvas, icy, shield.text), 10);
    rs_draw_icon(row->canvas, "shield", RS_POINT(crest + 8, row->y), 18, RS_WHITE);
    rs_draw_text(row->canvas, RS_POINT(crest + 19, row->y + 1), icy, shield.text);
}

static void put_name(const rs_frame *frame, const rs_plate *plate, line *row)
{
    const rs_phrase name = rs_display_name(row->canvas, frame->moment.board, plate->unit);
    const rs_text_style tag = {.size = 12,
                               .weight = RS_BOLD,
                               .colour = plate->tag_colour ? plate->tag_colour : rs_accent(frame->canvas),
                               .max_width = 110};
    rs_text_style style = {.size = 18, .weight = RS_BOLD, .min_size = 14};
    const float tag_room = plate->tag ? rs_text_width(row->canvas, tag, plate->tag) + 9 : 0;
    const bool tagged =
        plate->tag && room_in(row) - tag_room >= fminf(rs_text_width(row->canvas, style, name.text), 64);
    style.max_width = fmaxf(room_in(row) - (tagged ? tag_room : 0), 1);
    put(row, row->mirrored, style, name.text, 9);
    row->y += 1.5f;
    if (tagged) { put(row, row->mirrored, tag, plate->tag, 0); }
}

float rs_plate_height(int gauges)
{
    return gauges > 0 ? (float)(68 + GAUGE_PITCH * gauges) : 72;
}

void rs_draw_plate(const rs_frame *frame, const rs_plate *plate)
{
    const rs_unit *unit = open_plate(frame, plate);
    if (!unit) { return; }
    const rs_rect box = plate->box;
    const float face = fminf(box.h - 16, box.w < 400 ? 64 : 82);
    line body = {frame->canvas, box.x + 11, box.x + box.w - 11, box.y + 20, plate->mirrored};
    const float x = take(&body, plate->mirrored, face, 12);
    take(&body, !plate->mirrored, 4, 0);
    rs_draw_face(frame, plate->unit, RS_RECT(x, box.y + (box.h - face) / 2, face, face), 0);

    line top = body;
    put_health(&top, unit, plate->suffix);
    put_name(frame, plate, &top);
    rs_draw_health(frame, plate->unit, RS_RECT(body.left, box.y + 35, room_in(&body), 22), plate->mirrored);
    for (int i = 0; i < gauge_count(plate); i++) {
        body.y = box.y + 70 + (float)(GAUGE_PITCH * i);
        draw_gauge_line(frame, plate, i, body);
    }
    rs_pop(frame->canvas);
}

float rs_small_plate_height(int gauges)
{
    return (float)(42 + SMALL_GAUGE_PITCH * gauges);
}

/* Returns whether there was room for the health. */
static bool put_small_heading(const rs_frame *frame, const rs_plate *plate, const rs_unit *unit, line row)
{
    const float room = room_in(&row);
    const float size = room < 130 ? 12 : plate->portrait ? 16 : 14;
    const rs_phrase name = rs_display_name(row.canvas, frame->moment.board, plate->unit);
    rs_text_style style = {
        .size = size, .weight = RS_BOLD, .min_size = 12, .colour = unit->down ? RS_QUIET : RS_BRIGHT};
    const rs_text_style digits = {
        .size = fmaxf(size - 2, 12), .weight = RS_SEMIBOLD, .tabular = true, .colour = health_colour(unit)};
    if (plate->icon && room >= 100) {
        rs_draw_icon(row.canvas, plate->icon, RS_POINT(take(&row, false, 16, 3) + 8, row.y), 17, RS_WHITE);
    }
    /* The maximum gives way to the name. */
    rs_phrase health = rs_words("%s / %s", rs_brief(unit->hp).text, rs_brief(unit->max_hp).text);
    const float wanted = fminf(rs_text_width(row.canvas, style, name.text), 110) + 6;
    if (room_in(&row) - rs_text_width(row.canvas, digits, health.text) < wanted || unit->percent) {
        health = brief_health(unit, unit->hp);
    }
    const float fullest = rs_text_width(row.canvas, digits, brief_health(unit, unit->max_hp).text);
    const bool counted = room >= NARROW || room_in(&row) - fullest >= wanted;
    if (counted) { put(&row, true, digits, health.text, 5); }
    style.max_width = room_in(&row);
    if (style.max_width >= 20) { put(&row, false, style, name.text, 0); }
    return counted;
}

rs_rect rs_draw_small_plate(const rs_frame *frame, const rs_plate *plate)
{
    const rs_rect box = plate->box;
    const rs_unit *unit = open_plate(frame, plate);
    if (!unit) { return box; }
    const float margin = box.w < 130 ? 6 : 9;
    line body = {frame->canvas, box.x + margin, box.x + box.w - margin, box.y + (plate->portrait ? 18 : 14)};
    if (plate->portrait) {
        const float face = fminf(box.h - 16, box.w / 4);
        rs_draw_face(frame, plate->unit, RS_RECT(take(&body, false, face, 8), box.y + (box.h - face) / 2, face, face),
                     0);
    }
    const bool narrow = !put_small_heading(frame, plate, unit, body);
    const rs_rect bar = {body.left, body.y + (plate->portrait ? 13 : 11), room_in(&body), plate->portrait ? 14 : 10};
    rs_draw_health(frame, plate->unit, narrow ? RS_RECT(bar.x, bar.y - 2, bar.w, bar.h + 3) : bar, false);
    if (narrow && !unit->down) {
        const rs_text_style digits = {12, RS_BOLD, RS_CENTRE, .outline = 2};
        rs_draw_text(frame->canvas, rs_rect_centre(bar), digits, brief_health(unit, unit->hp).text);
    }
    float y = bar.y + bar.h + (plate->portrait ? 5 : 3);
    for (int i = 0; i < gauge_count(plate); i++) {
        body.y = y + SMALL_GAUGE_PITCH / 2.0f;
        draw_gauge_line(frame, plate, i, body);
        y += SMALL_GAUGE_PITCH;
    }
    if (unit->down && !plate->portrait) { rs_draw_cross(frame->canvas, RS_POINT(box.x + box.w / 2, bar.y + 5), 1); }
    rs_pop(frame->canvas);
    return RS_RECT(body.left, y, room_in(&body), fmaxf(box.y + box.h - 3 - y, 0));
}

float rs_panel_opacity(const rs_frame *frame, int32_t unit)
{
    enum { FADE_IN_TICKS = 16 };
    const rs_cue *finish = rs_close_up(frame);
    const float aside = finish && finish->target != unit ? 0.85f * rs_closeness(frame) : 0;
    return rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_SPAWN, unit), 0, FADE_IN_TICKS) * (1 - aside);
}
