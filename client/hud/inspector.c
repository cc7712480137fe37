/* Chooses what the inspector is about, and scrolls its sections. */
#include "hud/inspector.h"

#include <math.h>

#include "hud/sections.h"
#include "hud/wording.h"
#include "scenes/parts/timing.h"

enum { HEADER = 40, FOOTER = 8, LINE = 20 /* what one line of scrolling moves */ };

/* What the sections are written from. */
typedef struct {
    rs_frame frame; /* at the moment that is inspected */
    const rs_cue *cue;
    rs_telling telling;          /* of that cue */
    const rs_mismatch *mismatch; /* if it is that which is inspected */
    int32_t unit;
} subject;

/* The regeneration that ends a turn would hide the blow that the turn was about. */
static bool is_number(const rs_cue *cue)
{
    return cue->type == RS_EVENT_DAMAGE || (cue->type == RS_EVENT_HEAL && !rs_get_flag(cue->event, RS_KEY(regen)));
}

const rs_cue *rs_inspected_cue(const rs_hud *hud, const rs_moment *moment)
{
    const rs_cue *cues = moment->track->cues;
    if (hud->inspected == RS_INSPECT_UNIT && hud->inspected_index < moment->board->unit_count) { return NULL; }
    if (hud->inspected == RS_INSPECT_CUE && hud->inspected_index < moment->track->count) {
        return &cues[hud->inspected_index];
    }
    if (moment->applied == 0) { return NULL; }
    const rs_cue *latest = &cues[moment->applied - 1];
    for (size_t back = 0; back < moment->applied && back < RS_REACH && (latest - back)->turn == latest->turn; back++) {
        if (is_number(latest - back)) { return latest - back; }
    }
    return latest;
}

static void put_mismatch(rs_pen *pen, const subject *it)
{
    rs_pen_compared_steps(pen, it->mismatch);
    for (size_t i = 0; i < 2; i++) {
        rs_pen_event(pen, it->mismatch->names[i], it->mismatch->events[i], it->mismatch, it->mismatch->colours[i]);
    }
}

/* Writes every section from `y`, and returns their height. */
static float put_sections(rs_canvas *canvas, const subject *it, rs_rect window, float y)
{
    rs_pen pen = {canvas, window, y};
    const rs_text_style lead = RS_BODY(.colour = RS_QUIET);
    if (it->cue) { rs_pen_paragraph(&pen, lead, it->telling.words.text); }
    if (it->mismatch) {
        if (!it->cue) { rs_pen_paragraph(&pen, lead, "There are no more events."); }
        put_mismatch(&pen, it);
    } else if (it->cue) {
        rs_pen_steps(&pen, it->cue->event);
        if (it->unit != RS_NO_UNIT) { rs_pen_unit(&pen, &it->frame, it->unit); }
        rs_pen_event(&pen, rs_words("Event on line %zu", it->cue->line).text, it->cue->event, NULL, 0);
    } else if (it->unit != RS_NO_UNIT) {
        rs_pen_unit(&pen, &it->frame, it->unit);
        rs_pen_event(&pen, "As it came on", it->frame.moment.board->units[it->unit].spawn, NULL, 0);
    } else {
        rs_pen_paragraph(&pen, lead, "Click a number, a unit, a status or a line of the log.");
    }
    return pen.y - y;
}

/* `cursor` is for the moment just after the cue, which the playhead may have left. */
static subject subject_of(const rs_hud *hud, const rs_frame *frame, const rs_mismatch *mismatch, rs_cursor *cursor)
{
    const rs_cue_track *track = frame->moment.track;
    subject it = {.frame = *frame, .cue = rs_inspected_cue(hud, &frame->moment), .unit = RS_NO_UNIT};
    it.frame.hotspots = NULL;
    if (mismatch && (hud->inspected == RS_INSPECT_LATEST ||
                     (hud->inspected == RS_INSPECT_CUE && hud->inspected_index == mismatch->cue))) {
        it.mismatch = mismatch;
        it.cue = mismatch->cue < track->count ? &track->cues[mismatch->cue] : NULL;
    }
    if (it.cue) {
        const size_t index = (size_t)(it.cue - track->cues);
        rs_tell_cues(track, index, 1, &it.telling);
        it.unit = it.cue->target != RS_NO_UNIT ? it.cue->target : it.cue->actor;
        if (hud->inspected == RS_INSPECT_CUE) {
            it.frame.moment = rs_cursor_seek(cursor, track, rs_cue_track_cue_end(track, index));
        }
    } else if (hud->inspected == RS_INSPECT_UNIT) {
        it.unit = (int32_t)hud->inspected_index;
    }
    if ((size_t)it.unit >= it.frame.moment.board->unit_count) { it.unit = RS_NO_UNIT; }
    return it;
}

/* Rows fade out where the column goes on, rather than being cut through. */
static void draw_edges(rs_canvas *canvas, rs_rect view, bool more_above, bool more_below)
{
    const rs_rect top = RS_RECT(view.x, view.y, view.w, 16);
    const rs_rect bottom = RS_RECT(view.x, view.y + view.h - 24, view.w, 24);
    if (more_above) { rs_shade_rect(canvas, top, 0, rs_gradient_down(top, RS_PANEL, rs_fade(RS_PANEL, 0))); }
    if (more_below) { rs_shade_rect(canvas, bottom, 0, rs_gradient_down(bottom, rs_fade(RS_PANEL, 0), RS_PANEL)); }
}

void rs_draw_inspector(const rs_overlay *overlay, const rs_frame *frame, const rs_mismatch *mismatch, rs_rect box)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_hud *hud = overlay->hud;
    rs_cursor cursor = {0};
    const subject it = subject_of(hud, frame, mismatch, &cursor);
    const rs_rect window = RS_RECT(box.x + RS_PADDING, box.y + HEADER, box.w - 2 * RS_PADDING, box.h - HEADER - FOOTER);
    const rs_rect view = RS_RECT(window.x - 10, window.y, window.w + 20, window.h);
    const float height = put_sections(canvas, &it, RS_RECT(window.x, 0, window.w, 0), 0);
    const float hidden_lines = ceilf(fmaxf(height - window.h, 0) / LINE);
    const float lines = rs_clamp((float)hud->inspector_scroll, 0, hidden_lines);

    const char *title = !hud->sessions[1] || it.mismatch ? "Inspector" : hud->chosen ? "Inspector: B" : "Inspector: A";
    rs_draw_titled_panel(overlay, box, title, "I", 'i');
    rs_hotspot_add(overlay->hotspots, RS_RECT(box.x, window.y, box.w, window.h), RS_SPOT_PANEL, (int64_t)hidden_lines);
    if (it.cue) {
        rs_draw_textf(canvas, RS_POINT(box.x + box.w - 48, box.y + 24), RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET),
                      "turn %lld · line %zu", (long long)it.cue->turn, it.cue->line);
    }
    rs_push_clip(canvas, view);
    put_sections(canvas, &it, window, window.y - lines * LINE);
    rs_pop(canvas);
    draw_edges(canvas, view, lines > 0, lines < hidden_lines);
    rs_draw_scroll_bar(canvas, RS_RECT(box.x + box.w - 8, window.y, 3, window.h), lines * LINE, window.h,
                       window.h + hidden_lines * LINE);
    rs_board_free(&cursor.board);
}
