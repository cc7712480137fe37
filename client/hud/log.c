/* Only the lines about the visible ones are ever told, so the cost does not grow with the battle. */
#include "hud/log.h"

#include "hud/wording.h"

enum { LEADING = 17, ROW_GAP = 6, MOST_LINES = 2, MOST_ROWS = 26, HEADER = 44 };

/* The rows on view. */
typedef struct {
    const rs_overlay *overlay;
    const rs_session *session;
    rs_rect box;
    bool clickable;
    size_t applied;
    float number_x, text_x; /* where the line's number ends, and its words begin */
    size_t base;            /* the cue of told[0] */
    size_t first, end;      /* the cues on view */
    rs_telling told[2 * MOST_ROWS];
} page;

static bool is_fault(const page *log, size_t index)
{
    const rs_verdict *verdict = rs_session_verdict(log->session);
    return verdict && verdict->status == RS_MISMATCH && verdict->event == index;
}

static rs_text_style style_of(const page *log, size_t index)
{
    const rs_event_type type = log->session->track.cues[index].type;
    const bool heading =
        type == RS_EVENT_TURN || type == RS_EVENT_ROUND || type == RS_EVENT_END || type == RS_EVENT_BRANCH;
    rs_text_style style = {.size = 13, .weight = heading || is_fault(log, index) ? RS_BOLD : RS_MEDIUM};
    if (!is_fault(log, index)) { style.colour = heading ? RS_GOLD : log->told[index - log->base].minor ? RS_QUIET : 0; }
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

/* Fills the box upwards from the cue before `end` and, if the battle's start leaves room, downwards too. */
static void choose_rows(page *log, size_t end)
{
    const rs_cue_track *track = &log->session->track;
    log->base = end > MOST_ROWS ? end - MOST_ROWS : 0;
    const size_t limit = log->base > 0 ? end : log->applied < MOST_ROWS ? log->applied : MOST_ROWS;
    rs_tell_cues(track, log->base, limit - log->base, log->told);
    const rs_phrase widest = rs_words("%03zu", limit ? track->cues[limit - 1].line : 0);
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

static void draw_backing(const page *log, size_t index, rs_rect row)
{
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
    if (is_fault(log, index)) {
        rs_draw_wash(canvas, row, RS_RED);
    } else if (chosen && log->clickable) {
        rs_stroke_rect(canvas, row, 6, 1.5f, RS_GOLD);
    }
}

static void draw_row(const page *log, size_t index, rs_rect row)
{
    rs_canvas *canvas = log->overlay->canvas;
    const rs_verdict *verdict = rs_session_verdict(log->session);
    const rs_point sign = {row.x + 14, row.y + (LEADING + ROW_GAP) / 2.0f};
    draw_backing(log, index, row);
    if (is_fault(log, index)) {
        rs_draw_cross_mark(canvas, sign, 10, RS_RED);
    } else if (verdict && index < verdict->event) {
        rs_draw_tick_mark(canvas, sign, 10, verdict->level == RS_LEVEL_RERUN ? RS_GREEN : RS_GOLD);
    }
    rs_draw_textf(canvas, RS_POINT(log->number_x, sign.y),
                  RS_LABEL(.align = RS_RIGHT, .colour = RS_FAINT, .tabular = true), "%zu",
                  log->session->track.cues[index].line);
    rs_draw_paragraph(canvas, RS_RECT(log->text_x, row.y + ROW_GAP / 2.0f, text_width(log), row.h - ROW_GAP), LEADING,
                      style_of(log, index), log->told[index - log->base].words.text);
}

static void draw_rows(page *log, size_t back)
{
    choose_rows(log, back < log->applied ? log->applied - back : log->applied > 0);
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

void rs_draw_log(const rs_overlay *overlay, double tick, rs_rect box)
{
    const rs_hud *hud = overlay->hud;
    const rs_cue_track *track = &hud->sessions[hud->chosen]->track;
    page log = {overlay, hud->sessions[hud->chosen],
                RS_RECT(box.x + 10, box.y + HEADER, box.w - 22, box.h - HEADER - 8), true,
                rs_cue_track_applied(track, tick)};
    rs_draw_titled_panel(overlay, box, hud->chosen ? "Log of B" : hud->sessions[1] ? "Log of A" : "Log", "L", 'l');
    draw_rows(&log, hud->log_scroll > 0 ? (size_t)hud->log_scroll : 0);
    if (log.end == 0) { return; }
    rs_draw_textf(overlay->canvas, RS_POINT(box.x + box.w - 48, box.y + 24),
                  RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET), "lines %zu to %zu of %zu",
                  track->cues[log.first].line, track->cues[log.end - 1].line, track->cues[track->count - 1].line);
    rs_draw_scroll_bar(overlay->canvas, RS_RECT(box.x + box.w - 8, log.box.y, 3, log.box.h), (double)log.first,
                       (double)(log.end - log.first), (double)log.applied);
}
