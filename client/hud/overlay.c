#include "hud/overlay.h"

#include <math.h>
#include <string.h>

#include "platform/path.h"
#include "ringside/file.h"

bool rs_hovered(const rs_overlay *overlay, rs_rect box)
{
    return overlay->pointing && rs_rect_contains(box, overlay->hud->pointer);
}

bool rs_button(const rs_overlay *overlay, rs_rect box, int32_t key)
{
    if (!key) { return false; }
    rs_hotspot_add(overlay->hotspots, box, RS_SPOT_KEY, key);
    return rs_hovered(overlay, box);
}

float rs_key_width(rs_canvas *canvas, const char *cap)
{
    return fmaxf(RS_KEY_HEIGHT, roundf(rs_text_width(canvas, RS_LABEL(.colour = RS_BRIGHT), cap) + 11));
}

float rs_draw_key(const rs_overlay *overlay, rs_point left, const char *cap, int32_t key)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_rect box = RS_RECT(left.x, left.y - RS_KEY_HEIGHT / 2.0f, rs_key_width(canvas, cap), RS_KEY_HEIGHT);
    const bool lit = rs_button(overlay, box, key);
    rs_fill_rect(canvas, box, 5, lit ? RS_RULE : RS_RAISED);
    rs_stroke_rect(canvas, box, 5, 1, lit ? RS_GOLD : RS_RULE);
    rs_draw_text(canvas, rs_rect_centre(box), RS_LABEL(.align = RS_CENTRE), cap);
    return box.w;
}

static const rs_text_style hint_words = {.size = 12, .weight = RS_SEMIBOLD, .colour = RS_QUIET, .max_width = 220};
static const float cap_gap = 6, hint_gap = 16;

static float hint_width(rs_canvas *canvas, const rs_hint *hint)
{
    return rs_key_width(canvas, hint->cap) + cap_gap + rs_text_width(canvas, hint_words, hint->words);
}

float rs_hints_width(rs_canvas *canvas, const rs_hint *hints, size_t count)
{
    float total = -hint_gap;
    for (size_t i = 0; i < count; i++) { total += hints[i].cap ? hint_width(canvas, &hints[i]) + hint_gap : 0; }
    return total;
}

void rs_draw_hints(const rs_overlay *overlay, rs_point at, rs_align align, const rs_hint *hints, size_t count)
{
    rs_canvas *canvas = overlay->canvas;
    const float total = rs_hints_width(canvas, hints, count);
    at.x -= align == RS_RIGHT ? total : align == RS_CENTRE ? total / 2 : 0;
    for (const rs_hint *hint = hints; hint < hints + count; hint++) {
        if (!hint->cap) { continue; }
        const rs_rect box = RS_RECT(at.x, at.y - 12, hint_width(canvas, hint), 24);
        const float cap = rs_draw_key(overlay, at, hint->cap, hint->key);
        rs_draw_text(canvas, rs_point_move(at, cap + cap_gap, 0), hint_words, hint->words);
        rs_button(overlay, box, hint->key);
        at.x += box.w + hint_gap;
    }
}

void rs_draw_tick_mark(rs_canvas *canvas, rs_point centre, float size, rs_colour colour)
{
    const rs_point points[] = {rs_point_move(centre, -0.46f * size, 0.02f * size),
                               rs_point_move(centre, -0.14f * size, 0.34f * size),
                               rs_point_move(centre, 0.46f * size, -0.34f * size)};
    rs_stroke_polyline(canvas, points, RS_COUNT(points), size / 5, colour);
}

void rs_draw_cross_mark(rs_canvas *canvas, rs_point centre, float size, rs_colour colour)
{
    const float arm = 0.4f * size;
    rs_stroke_line(canvas, rs_point_move(centre, -arm, -arm), rs_point_move(centre, arm, arm), size / 5, colour);
    rs_stroke_line(canvas, rs_point_move(centre, -arm, arm), rs_point_move(centre, arm, -arm), size / 5, colour);
}

void rs_draw_titled_panel(const rs_overlay *overlay, rs_rect box, const char *title, const char *cap, int32_t key)
{
    rs_hotspot_add(overlay->hotspots, box, RS_SPOT_PANEL, 0);
    rs_draw_panel(overlay->canvas, box, 0);
    rs_draw_text(overlay->canvas, RS_POINT(box.x + RS_PADDING, box.y + 24), RS_TITLE(.colour = RS_BRIGHT), title);
    if (cap) { rs_draw_key(overlay, RS_POINT(box.x + box.w - 18 - RS_KEY_HEIGHT, box.y + 24), cap, key); }
}

void rs_draw_divider(rs_canvas *canvas, float x, float y, float width)
{
    rs_fill_rect(canvas, RS_RECT(x, y, width, 1), 0, rs_fade(RS_RULE, 0.8f));
}

void rs_draw_wash(rs_canvas *canvas, rs_rect box, rs_colour colour)
{
    rs_fill_rect(canvas, box, 6, rs_fade(colour, 0.18f));
    rs_stroke_rect(canvas, box, 6, 1.5f, colour);
}

void rs_draw_scroll_bar(rs_canvas *canvas, rs_rect track, double first, double shown, double whole)
{
    if (shown >= whole) { return; }
    const float height = fmaxf(track.h * (float)(shown / whole), 18);
    const float y = track.y + (track.h - height) * rs_clamp((float)(first / (whole - shown)), 0, 1);
    rs_fill_rect(canvas, track, RS_PILL, RS_RAISED);
    rs_fill_rect(canvas, RS_RECT(track.x, y, track.w, height), RS_PILL, RS_FAINT);
}

const char *rs_session_file(const rs_session *session)
{
    return rs_path_base(rs_file_name(session->path));
}
