/* Only the lines about the visible ones are ever told, so the cost does not grow with the battle. */
#include "hud/log.h"

#include <SDL_keycode.h>

#include "hud/badge.h"
#include "hud/log_filter.h"
#include "hud/wording.h"
#include "scenes/parts/chip.h"

enum { LEADING = 17, ROW_GAP = 6, MOST_LINES = 2, MOST_ROWS = 26, HEADER = 44, FIELD_HEIGHT = 30 };

/* The rows on view. */
typedef struct {
    const rs_overlay *overlay;
    const rs_session *session;
    rs_rect box;
    bool clickable;
    size_t applied;
    float number_x, text_x;      /* where the line's number ends, and its words begin */
    const rs_log_filter *filter; /* with one, the rows are its matches; otherwise they are the cues */
    size_t total;                /* of rows */
    size_t base;                 /* the row of told[0] */
    size_t first, end;           /* the rows on view */
    rs_telling told[2 * MOST_ROWS];
} page;

static size_t cue_of(const page *log, size_t row)
{
    return log->filter ? log->filter->matches[row] : row;
}

static bool has_problem(const page *log, size_t row, bool fault)
{
    const rs_verdict *verdict = rs_session_verdict(log->session);
    if (!verdict) { return false; }
    const size_t cue = cue_of(log, row);
    const rs_problems problems = fault ? verdict->faults : verdict->warnings;
    const size_t index = rs_session_problem_from(log->session, problems, log->session->track.cues[cue].start + 1);
    return index < problems.count && problems.items[index].event == cue;
}

static bool was_checked(const page *log, size_t row)
{
    const rs_verdict *verdict = rs_session_verdict(log->session);
    const size_t cue = cue_of(log, row);
    if (cue < verdict->event) { return true; }
    const bool went_on = verdict->status == RS_MISMATCH && !verdict->cut_short && !verdict->faults.left_out;
    return went_on && (!verdict->parted_line || log->session->track.cues[cue].line < verdict->parted_line);
}

static rs_text_style style_of(const page *log, size_t row)
{
    const rs_event_type type = log->session->track.cues[cue_of(log, row)].type;
    const bool heading =
        type == RS_EVENT_TURN || type == RS_EVENT_ROUND || type == RS_EVENT_END || type == RS_EVENT_BRANCH;
    const bool fault = has_problem(log, row, true);
    rs_text_style style = {.size = 13, .weight = heading || fault ? RS_BOLD : RS_MEDIUM, .sentence = true};
    if (!fault) { style.colour = heading ? RS_GOLD : log->told[row - log->base].minor ? RS_QUIET : 0; }
    return style;
}

static float text_width(const page *log)
{
    return log->box.x + log->box.w - 6 - log->text_x;
}

static float height_of(const page *log, size_t index)
{
    const int lines = rs_paragraph_lines(log->overlay->canvas, text_width(log), style_of(log, index),
                                         log->told[index - log->base].words.text);
    return rs_clamp((float)lines, 1, MOST_LINES) * LEADING + ROW_GAP;
}

/* Fills the box upwards from the row before `end` and, if the battle's start leaves room, downwards too. */
static void choose_rows(page *log, size_t end)
{
    const rs_cue_track *track = &log->session->track;
    log->base = end > MOST_ROWS ? end - MOST_ROWS : 0;
    const size_t limit = log->base > 0 ? end : log->total < MOST_ROWS ? log->total : MOST_ROWS;
    if (!log->filter) { rs_tell_cues(track, log->base, limit - log->base, log->told); }
    for (size_t row = log->base; log->filter && row < limit; row++) {
        log->told[row - log->base] =
            (rs_telling){rs_words("%s", log->filter->lines[cue_of(log, row)].shown), cue_of(log, row) >= log->applied};
    }
    const rs_phrase widest = rs_words("%03zu", limit ? track->cues[cue_of(log, limit - 1)].line : 0);
    log->number_x = log->box.x + (rs_session_verdict(log->session) ? 26 : 10) +
                    rs_text_width(log->overlay->canvas, RS_LABEL(.tabular = true), widest.text);
    log->text_x = log->number_x + 10;
    float room = log->box.h;
    for (log->first = end; log->first > log->base; log->first--) {
        const float height = height_of(log, log->first - 1);
        if (height > room) { break; }
        room -= height;
    }
    for (log->end = end; log->first == 0 && log->end < limit; log->end++) {
        room -= height_of(log, log->end);
        if (room < 0) { break; }
    }
}

static void draw_backing(const page *log, size_t number, rs_rect row)
{
    const size_t index = cue_of(log, number);
    rs_canvas *canvas = log->overlay->canvas;
    const rs_hud *hud = log->overlay->hud;
    const bool chosen =
        rs_hud_panel_open(hud, RS_PANEL_INSPECTOR) && hud->inspected == RS_INSPECT_CUE && hud->inspected_index == index;
    if (log->clickable) { rs_hotspot_add(log->overlay->hotspots, row, RS_SPOT_LOG_LINE, (int64_t)index); }
    if (log->clickable && rs_hovered(log->overlay, row)) {
        rs_fill_rect(canvas, row, 6, rs_fade(RS_RULE, 0.8f));
    } else if (index + 1 == log->applied) {
        rs_fill_rect(canvas, row, 6, RS_RAISED);
    }
    if (has_problem(log, number, true)) {
        rs_draw_wash(canvas, row, RS_RED);
    } else if ((chosen && log->clickable) || (log->filter && index + 1 == log->applied)) {
        rs_stroke_rect(canvas, row, 6, 1.5f, RS_GOLD);
    }
}

static void draw_row(const page *log, size_t index, rs_rect row)
{
    rs_canvas *canvas = log->overlay->canvas;
    const rs_verdict *verdict = rs_session_verdict(log->session);
    const rs_point sign = {row.x + 14, row.y + (LEADING + ROW_GAP) / 2.0f};
    draw_backing(log, index, row);
    if (has_problem(log, index, true)) {
        rs_draw_cross_mark(canvas, sign, 10, RS_RED);
    } else if (has_problem(log, index, false)) {
        rs_draw_warning_mark(canvas, sign, 14);
    } else if (verdict && was_checked(log, index)) {
        rs_draw_tick_mark(canvas, sign, 10, rs_level_badge(verdict->level).colour);
    }
    rs_draw_textf(canvas, RS_POINT(log->number_x, sign.y),
                  RS_LABEL(.align = RS_RIGHT, .colour = RS_FAINT, .tabular = true), "%zu",
                  log->session->track.cues[cue_of(log, index)].line);
    rs_draw_paragraph(canvas, RS_RECT(log->text_x, row.y + ROW_GAP / 2.0f, text_width(log), row.h - ROW_GAP), LEADING,
                      style_of(log, index), log->told[index - log->base].words.text);
}

/* A filter's matches lie on both sides of the playhead, and a few of those to come are kept in sight. */
static void draw_rows(page *log, int32_t back)
{
    enum { MATCHES_AHEAD = 3 };
    log->total = log->filter ? log->filter->match_count : log->applied;
    const int64_t latest =
        (int64_t)(log->filter ? rs_log_filter_before(log->filter, log->applied) + MATCHES_AHEAD : log->applied);
    const size_t end = latest - back > 1 ? (size_t)(latest - back) : 1;
    choose_rows(log, end < log->total ? end : log->total);
    rs_rect row = {log->box.x, log->box.y, log->box.w, 0};
    for (size_t i = log->first; i < log->end; i++) {
        row.y += row.h;
        row.h = height_of(log, i);
        draw_row(log, i, row);
    }
}

void rs_draw_log_tail(const rs_overlay *overlay, const rs_session *session, double tick, rs_rect box)
{
    draw_rows(&(page){overlay, session, box, false, rs_cue_track_applied(&session->track, tick)}, 0);
}

static void draw_lens(rs_canvas *canvas, rs_point centre, rs_colour colour)
{
    rs_stroke_circle(canvas, rs_point_move(centre, -1, -1), 4.5f, 1.6f, colour);
    rs_stroke_line(canvas, rs_point_move(centre, 2.5f, 2.5f), rs_point_move(centre, 6, 6), 1.8f, colour);
}

/* The field that holds what is searched for: the unit as a chip, and then the words. */
static void draw_field(const rs_overlay *overlay, const rs_log_filter *filter, const rs_cue_track *track, rs_rect box)
{
    rs_canvas *canvas = overlay->canvas;
    const float y = rs_rect_centre(box).y;
    const float right = box.x + box.w - rs_key_width(canvas, "Esc") - 6;
    float x = box.x + 30;
    rs_button(overlay, box, filter->typing ? 0 : '/');
    rs_fill_rect(canvas, box, 7, RS_NIGHT);
    rs_stroke_rect(canvas, box, 7, filter->typing ? 1.5f : 1, filter->typing ? RS_GOLD : RS_RULE);
    draw_lens(canvas, RS_POINT(box.x + 16, y), filter->typing ? RS_GOLD : RS_QUIET);
    if (filter->by_unit) {
        const rs_unit *unit = &track->last.units[filter->unit];
        const rs_chip chip = {rs_words("%s", unit->name), .colour = rs_colour_of_side(canvas, unit->side), .loud = true,
                              .size = 11, .max_width = 110};
        x += rs_draw_chip(canvas, &chip, RS_POINT(x, y), RS_LEFT).w + 6;
    }
    if (filter->words.length) {
        x += rs_draw_text(canvas, RS_POINT(x, y), RS_BODY(.max_width = right - x - 8, .min_size = 10),
                          filter->words.data);
    } else if (!filter->by_unit) {
        rs_draw_text(canvas, RS_POINT(x + 5, y), RS_BODY(.colour = RS_FAINT), "A skill, a name, a number…");
    }
    if (filter->typing) { rs_fill_rect(canvas, RS_RECT(x + 1, y - 8, 1.5f, 16), 0, RS_GOLD); }
    rs_draw_key(overlay, RS_POINT(right, y), "Esc", SDLK_ESCAPE);
}

static rs_phrase extent_of(const page *log)
{
    const rs_cue_track *track = &log->session->track;
    if (log->filter) {
        const size_t at = rs_log_filter_before(log->filter, log->applied);
        if (log->total == 0) { return rs_words(log->filter->tried < track->count ? "searching" : "no match"); }
        return at ? rs_words("%zu of %zu · Enter for next", at, log->total)
                  : rs_words("%zu ahead · Enter for next", log->total);
    }
    if (log->end == 0) { return (rs_phrase){""}; }
    return rs_words("lines %zu to %zu of %zu", track->cues[log->first].line, track->cues[log->end - 1].line,
                    track->cues[track->count - 1].line);
}

void rs_draw_log(const rs_overlay *overlay, double tick, rs_rect box)
{
    const rs_hud *hud = overlay->hud;
    const rs_cue_track *track = &hud->sessions[hud->chosen]->track;
    const bool filtered = rs_log_filter_is_on(hud->filter);
    const bool searching = filtered || (hud->filter && hud->filter->typing);
    const float top = HEADER + (searching ? FIELD_HEIGHT + 6 : 0);
    page log = {
        overlay, hud->sessions[hud->chosen],        RS_RECT(box.x + 10, box.y + top, box.w - 22, box.h - top - 8),
        true,    rs_cue_track_applied(track, tick), .filter = filtered ? hud->filter : NULL};
    rs_draw_titled_panel(overlay, box, hud->chosen ? "Log of B" : hud->sessions[1] ? "Log of A" : "Log", "L", 'l');
    float right = box.x + box.w - 48;
    if (searching) {
        draw_field(overlay, hud->filter, track, RS_RECT(box.x + 12, box.y + HEADER - 2, box.w - 30, FIELD_HEIGHT));
    } else if (hud->filter) {
        const rs_point lens = {right - 5, box.y + 24};
        draw_lens(overlay->canvas, lens, rs_button(overlay, rs_rect_around(lens, 22, 22), '/') ? RS_GOLD : RS_QUIET);
        right -= 24;
    }
    draw_rows(&log, filtered || hud->log_scroll > 0 ? hud->log_scroll : 0);
    rs_draw_text(overlay->canvas, RS_POINT(right, box.y + 24), RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET),
                 extent_of(&log).text);
    rs_draw_scroll_bar(overlay->canvas, RS_RECT(box.x + box.w - 8, log.box.y, 3, log.box.h), (double)log.first,
                       (double)(log.end - log.first), (double)log.total);
}
