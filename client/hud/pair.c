#include "hud/pair.h"

#include <math.h>
#include <string.h>

#include "hud/badge.h"
#include "hud/log.h"
#include "hud/win_rate.h"
#include "hud/wording.h"
#include "scenes/parts/chip.h"

enum { NAMES_HEIGHT = 36, SCENES_BOTTOM = 432, PANELS_TOP = 440, SEAM = 4, SETUP_WIDTH = 400, SETUP_PITCH = 20 };

rs_rect rs_pair_box(const rs_hud *hud, size_t which, float width)
{
    const float across = (width - (width < RS_LAYOUT_WIDTH ? RS_MARGIN : 0) - SEAM) / 2;
    const float room = (hud->clean ? RS_LAYOUT_HEIGHT - NAMES_HEIGHT : SCENES_BOTTOM) - NAMES_HEIGHT;
    const float height = fminf(room, floorf(across / RS_SCENE_NARROWEST * RS_LAYOUT_HEIGHT));
    return RS_RECT(which ? across + SEAM : 0, NAMES_HEIGHT + floorf((room - height) / 2), across, height);
}

double rs_pair_tick(const rs_hud *hud, size_t which)
{
    const double tick = hud->playhead.tick;
    if (!hud->diff || !hud->diff->parted || tick > rs_hud_stop(hud)) { return tick; }
    return fmin(tick,
                rs_cue_track_cue_end(&hud->sessions[which]->track, which ? hud->diff->event_b : hud->diff->event_a));
}

/* Returns the box of the battle's badge. */
static rs_rect draw_name(const rs_overlay *overlay, size_t which, rs_rect scene)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_session *session = overlay->hud->sessions[which];
    const rs_rect tag = RS_RECT(scene.x + 16, scene.y - 29, 24, 22);
    const float y = rs_rect_centre(tag).y;
    const int64_t seed = rs_get_int(rs_session_start(session), RS_KEY(seed), -1);
    const rs_phrase seed_words = seed < 0 ? (rs_phrase){""} : rs_words("Seed %lld", (long long)seed);
    const rs_badge badge = rs_badge_of(session);
    if (which == overlay->hud->chosen) { rs_stroke_rect(canvas, rs_rect_inset(tag, -3), 9, 1.5f, RS_BRIGHT); }
    rs_fill_rect(canvas, tag, 6, which ? RS_COLOUR_B : RS_COLOUR_A);
    rs_draw_text(canvas, rs_rect_centre(tag), RS_STRONG(.align = RS_CENTRE, .colour = RS_INK), which ? "B" : "A");
    float used = rs_draw_text(canvas, RS_POINT(scene.x + scene.w - 16, y),
                              RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET), seed_words.text);
    const rs_value *report = rs_at(overlay->hud->win_rates, which);
    if (report) {
        rs_point at = {scene.x + scene.w - 32 - used, y};
        at.x -= rs_draw_text(canvas, at, RS_TITLE(.align = RS_RIGHT, .colour = which ? RS_COLOUR_B : RS_COLOUR_A),
                             rs_percent(rs_report_odds(report, 0).rate).text) +
                8;
        at.x -= rs_draw_textf(canvas, at, RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET, .max_width = scene.w / 3.4f),
                              "Won by %s", rs_report_side(report, 0));
        used = scene.x + scene.w - 16 - at.x;
    }
    const float room = scene.w - 78 - used - (badge.words ? 124 : 0);
    const float width =
        rs_draw_text(canvas, RS_POINT(tag.x + 32, y), RS_STRONG(.max_width = room), rs_session_file(session));
    return rs_draw_badge(canvas, badge, RS_POINT(tag.x + 42 + width, y));
}

rs_phrase rs_difference_place(const rs_difference *difference)
{
    static const char prefix[] = "scenario.";
    const char *path = difference->path;
    if (difference->unit) { return rs_words("%s%s%s", difference->unit, *path ? ": " : "", path); }
    return rs_words("%s", strncmp(path, prefix, strlen(prefix)) == 0 ? path + strlen(prefix) : path);
}

/* A path's end says the most, so it is its start that gives way. */
static void draw_path(rs_canvas *canvas, rs_point at, float room, const char *path)
{
    const rs_text_style style = RS_LABEL(.colour = RS_BRIGHT, .max_width = room);
    const char *tail = path;
    while (strchr(tail, '.') && rs_text_width(canvas, RS_LABEL(.colour = RS_BRIGHT), tail) > room - 12) {
        tail = strchr(tail, '.') + 1;
    }
    rs_draw_textf(canvas, at, style, "%s%s", tail == path ? "" : "…", tail);
}

static void draw_difference(rs_canvas *canvas, const rs_difference *difference, rs_point at, float width)
{
    const rs_value *const values[] = {difference->a, difference->b};
    const float cell = fminf(84, width / 4);
    draw_path(canvas, at, width - 2 * cell - 4, rs_difference_place(difference).text);
    for (size_t i = 0; i < 2; i++) {
        const bool whole_unit = values[i] && difference->unit && !*difference->path;
        rs_draw_text(
            canvas, rs_point_move(at, i ? width : width - cell, 0),
            RS_LABEL(.align = RS_RIGHT, .colour = i ? RS_COLOUR_B : RS_COLOUR_A, .max_width = cell - 8, .min_size = 10),
            whole_unit ? "present" : rs_value_words(values[i]).text);
    }
}

static rs_phrase summary(const rs_diff *diff)
{
    if (!diff->parted) { return rs_words(diff->setup_count ? "No later event differs" : "The same battle"); }
    return diff->turn > 0 ? rs_words("They part in turn %lld", (long long)diff->turn)
                          : rs_words("They part before turn 1");
}

static void draw_setup(const rs_overlay *overlay, rs_rect box, bool summarised)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_diff *diff = overlay->hud->diff;
    const size_t total = diff->setup_count + diff->setup_left_out;
    const size_t rows = (size_t)((box.h - 48) / SETUP_PITCH);
    const size_t shown = total > rows ? rows - 1 : total;
    const float width = box.w - 2 * RS_PADDING;
    rs_point at = {box.x + RS_PADDING, box.y + 24};
    rs_draw_titled_panel(overlay, box, "Set-up", NULL, 0);
    if (summarised) {
        rs_draw_text(canvas, rs_point_move(at, width, 0),
                     RS_LABEL(.align = RS_RIGHT, .colour = diff->parted ? RS_GOLD : RS_GREEN), summary(diff).text);
    }
    at.y += 28;
    if (total == 0) {
        rs_draw_text(canvas, at, RS_BODY(.colour = RS_QUIET), "Both are set up alike, and every event agrees.");
    }
    for (size_t i = 0; i < shown; i++, at.y += SETUP_PITCH) { draw_difference(canvas, &diff->setup[i], at, width); }
    if (shown < total) { rs_draw_textf(canvas, at, RS_LABEL(.colour = RS_FAINT), "and %zu more", total - shown); }
}

static rs_rect panel_at(float x, float width)
{
    return RS_RECT(x, PANELS_TOP, width, RS_PANELS_BOTTOM - PANELS_TOP);
}

static void draw_logs(const rs_overlay *overlay, float width, float between)
{
    const float each = (width - 2 * RS_MARGIN - between) / 2;
    for (size_t i = 0; i < 2; i++) {
        const rs_rect box = panel_at(i ? width - RS_MARGIN - each : RS_MARGIN, each);
        rs_draw_panel(overlay->canvas, box, 0);
        rs_draw_log_tail(overlay, overlay->hud->sessions[i], rs_pair_tick(overlay->hud, i), rs_rect_inset(box, 10));
    }
}

/* Two battles of one title go by their files' names. */
static void draw_clean_pair(const rs_overlay *overlay, bool parted, float width)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_hud *hud = overlay->hud;
    const bool namesakes = strcmp(rs_session_title(hud->sessions[0]), rs_session_title(hud->sessions[1])) == 0;
    rs_rect scene = {0};
    for (size_t i = 0; i < RS_MAX_SESSIONS; i++) {
        scene = rs_pair_box(hud, i, width);
        const rs_rect tag = RS_RECT(scene.x + 16, scene.y - 46, 36, 34);
        rs_fill_rect(canvas, tag, 8, i ? RS_COLOUR_B : RS_COLOUR_A);
        rs_draw_text(canvas, rs_rect_centre(tag), RS_HEADING(.align = RS_CENTRE, .colour = RS_INK), i ? "B" : "A");
        rs_draw_text(canvas, RS_POINT(tag.x + 48, rs_rect_centre(tag).y),
                     RS_HEADING(.max_width = scene.w - 80, .min_size = 16),
                     namesakes ? rs_session_file(hud->sessions[i]) : rs_session_title(hud->sessions[i]));
    }
    if (parted) {
        rs_draw_chip(canvas, &(rs_chip){rs_words("Here they part"), .colour = RS_GOLD, .loud = true, .size = 18},
                     RS_POINT(scene.x, scene.y + scene.h), RS_CENTRE);
    }
}

void rs_draw_pair(const rs_overlay *overlay, const rs_mismatch *mismatch, float width)
{
    if (overlay->hud->clean) {
        draw_clean_pair(overlay, mismatch != NULL, width);
        return;
    }
    const rs_diff *diff = overlay->hud->diff;
    const bool listed = width == RS_LAYOUT_WIDTH && diff && (diff->setup_count || !diff->parted);
    const float beside = listed ? SETUP_WIDTH + RS_GUTTER : 0;
    if (mismatch) {
        rs_draw_mismatch(overlay, mismatch, panel_at(RS_MARGIN, width - 2 * RS_MARGIN - beside));
    } else {
        draw_logs(overlay, width, beside + RS_GUTTER);
    }
    if (listed) {
        draw_setup(overlay,
                   panel_at(mismatch ? width - RS_MARGIN - SETUP_WIDTH : (width - SETUP_WIDTH) / 2, SETUP_WIDTH),
                   !mismatch);
    }
    /* From the right, so that A's reason, if it is long, lies over B's name. */
    for (size_t i = 2; i-- > 0;) {
        const rs_rect badge = draw_name(overlay, i, rs_pair_box(overlay->hud, i, width));
        if (badge.w > 0 && rs_hovered(overlay, badge)) {
            rs_draw_badge_reason(overlay->canvas, rs_badge_of(overlay->hud->sessions[i]), badge);
        }
    }
}
