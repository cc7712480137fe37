#include "hud/badge.h"

#include <math.h>

rs_badge rs_level_badge(rs_level level)
{
    switch (level) {
    case RS_LEVEL_AUDIT:
        return (rs_badge){"Audited only", "Its bookkeeping adds up, but nothing played it again.", RS_GOLD, true};
    case RS_LEVEL_FORMULA:
        return (rs_badge){"Checked by formula", "The log holds no rolls, so each hit is held to the formula's spread.",
                          RS_GOLD};
    case RS_LEVEL_ENGINE:
        return (rs_badge){"Verified", "Your engine played the battle again, and every event matches.", RS_GREEN};
    default:
        return (rs_badge){"Verified", "The battle was played again from its start, and every event matches.", RS_GREEN};
    }
}

rs_badge rs_badge_of(const rs_session *session)
{
    const rs_verdict *verdict = rs_session_verdict(session);
    if (!verdict) { return (rs_badge){0}; }
    if (verdict->status == RS_MISMATCH) {
        return (rs_badge){verdict->cut_short ? "Cut short" : "Wrong", verdict->message, RS_RED};
    }
    if (verdict->status != RS_OK) { return (rs_badge){"Not checked", verdict->message, RS_GOLD, true}; }
    if (session->trouble != RS_OK && !session->track.last.end) {
        return (rs_badge){"Cut short", session->note.text, RS_RED};
    }
    rs_badge badge = rs_level_badge(verdict->level);
    if (badge.colour == RS_GREEN && !session->track.last.end) {
        return (rs_badge){"Checking", "Nothing is wrong so far, and more is to come.", RS_QUIET};
    }
    if (verdict->level == RS_LEVEL_AUDIT && verdict->message[0]) { badge.why = verdict->message; }
    if (verdict->old_rules) {
        badge.note = rs_words("under version %d of the %s rules", (int)verdict->rules_version, verdict->old_rules);
    }
    return badge;
}

void rs_draw_warning_mark(rs_canvas *canvas, rs_point centre, float size)
{
    const rs_point corners[] = {rs_point_move(centre, 0, -0.4f * size),
                                rs_point_move(centre, 0.44f * size, 0.36f * size),
                                rs_point_move(centre, -0.44f * size, 0.36f * size)};
    rs_stroke_polygon(canvas, corners, RS_COUNT(corners), size / 7, RS_GOLD);
    rs_fill_polygon(canvas, corners, RS_COUNT(corners), RS_GOLD);
    rs_stroke_line(canvas, rs_point_move(centre, 0, -0.14f * size), rs_point_move(centre, 0, 0.08f * size), size / 8,
                   RS_INK);
    rs_fill_circle(canvas, rs_point_move(centre, 0, 0.26f * size), size / 14, RS_INK);
}

rs_rect rs_draw_badge(rs_canvas *canvas, rs_badge badge, rs_point left)
{
    if (!badge.words) { return RS_RECT(left.x, left.y, 0, 0); }
    const rs_text_style style = {.size = 12, .weight = RS_BOLD, .colour = RS_INK};
    const rs_rect box = RS_RECT(left.x, left.y - 9.5f, rs_text_width(canvas, style, badge.words) + 33, 19);
    const rs_point sign = rs_point_move(left, 13, 0);
    rs_fill_rect(canvas, box, RS_PILL, badge.colour);
    if (badge.colour == RS_GREEN) {
        rs_draw_tick_mark(canvas, sign, 10, RS_INK);
    } else if (badge.colour == RS_RED) {
        rs_draw_cross_mark(canvas, sign, 9, RS_INK);
    } else {
        rs_stroke_circle(canvas, sign, 4.5f, 1.5f, RS_INK);
        rs_fill_pie(canvas, sign, 4.5f, 90, 180, RS_INK);
    }
    rs_draw_text(canvas, rs_point_move(left, 24, 0), style, badge.words);
    return box;
}

void rs_draw_badge_reason(rs_canvas *canvas, rs_badge badge, rs_rect box)
{
    enum { LEADING = 19, MOST_LINES = 4, WIDEST = 440 };
    const rs_text_style style = RS_BODY(.colour = RS_BRIGHT);
    const float width = rs_clamp(rs_text_width(canvas, style, badge.why) + 2, 120, WIDEST);
    const float height = fminf((float)rs_paragraph_lines(canvas, width, style, badge.why), MOST_LINES) * LEADING;
    rs_rect card = RS_RECT(fminf(box.x, RS_LAYOUT_WIDTH - RS_MARGIN - width - 28), 0, width + 28, height + 42);
    card.y = box.y < RS_SCENE_HEIGHT ? box.y + box.h + 8 : RS_PANELS_BOTTOM - card.h;
    rs_draw_panel(canvas, card, badge.colour);
    rs_draw_text(canvas, RS_POINT(card.x + 14, card.y + 19), RS_STRONG(.colour = badge.colour), badge.words);
    rs_draw_paragraph(canvas, RS_RECT(card.x + 14, card.y + 32, width, height), LEADING, style, badge.why);
}
