/* The turn order. Every portrait is drawn at one size and scaled, so that the row rasterises each face once. */
#include "scenes/parts/order.h"

#include <math.h>

#include "ringside/limits.h"
#include "scenes/parts/appearance.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

enum { WORD_ROOM = 18 };

int32_t rs_order_position(const rs_board *board, const rs_value *ids, int32_t unit)
{
    for (size_t i = 0; unit != RS_NO_UNIT && i < rs_size(ids) && i < RS_MAX_UNITS; i++) {
        if (rs_unit_index(board, rs_as_text(rs_at(ids, i), NULL)) == unit) { return (int32_t)i; }
    }
    return -1;
}

static void draw_entry(const rs_frame *frame, const rs_order *order, int32_t position, rs_rect face, float arrived)
{
    rs_canvas *canvas = frame->canvas;
    const int32_t unit = rs_unit_index(frame->moment.board, rs_as_text(rs_at(order->ids, (size_t)position), NULL));
    if (unit == RS_NO_UNIT) { return; }
    const bool now = position == order->now;
    const bool done = position < order->now;
    const rs_point centre = rs_rect_centre(face);
    rs_push(canvas,
            (rs_view){.pivot = centre, .scale = now ? rs_lerp(0.84f, 1, arrived) : 0.84f, .fade = done ? 0.55f : 0});
    rs_draw_face(frame, unit, face, now ? rs_accent(canvas) : 0);
    rs_pop(canvas);
    rs_hotspot_add(frame->hotspots, face, RS_SPOT_UNIT, unit);
    if (order->box.h < 70) { return; }

    const char *own = order->word ? order->word(frame, unit) : NULL;
    const char *word = now ? "NOW" : done ? "done" : position == order->now + 1 ? "next" : NULL;
    if (!now && frame->moment.board->units[unit].down) { word = "down"; }
    const rs_text_style style = {12, RS_SEMIBOLD, RS_CENTRE, now || own ? rs_accent(canvas) : RS_QUIET,
                                 .max_width = face.w + 4};
    rs_draw_text(canvas, RS_POINT(centre.x, face.y + face.h + WORD_ROOM / 2.0f), style, own ? own : word);
}

void rs_draw_order(const rs_frame *frame, const rs_order *order)
{
    const rs_rect box = order->box;
    const int32_t count = (int32_t)(rs_size(order->ids) < RS_MAX_UNITS ? rs_size(order->ids) : RS_MAX_UNITS);
    const float roomy = box.h - (box.h >= 70 ? WORD_ROOM : 0);
    const float size = floorf(rs_clamp(box.w / (float)(count > 0 ? count : 1) - 2, fminf(roomy, 40), roomy));
    const int32_t fit = (int32_t)fmaxf(box.w / (size + 2), 1);
    const int32_t shown = count <= fit ? count : fit - 1;
    const float pitch = fminf(box.w / (float)(count <= fit ? count : fit), size + 12);
    const int32_t first = (int32_t)rs_clamp((float)order->now - 1, 0, (float)(count - shown));
    const float arrived = rs_ease_out(rs_cue_progress(frame, rs_latest(frame, RS_EVENT_TURN), 0, RS_TURN_TICKS));

    rs_rect face = {box.x + (pitch - size) / 2, box.y + (roomy - size) / 2, size, size};
    rs_push_clip(frame->canvas, rs_rect_inset(box, -4));
    for (int32_t i = first; i < first + shown; i++) {
        draw_entry(frame, order, i, face, arrived);
        face.x += pitch;
    }
    if (first + shown < count) {
        const rs_text_style style = {14, RS_BOLD, RS_CENTRE, RS_QUIET};
        rs_draw_textf(frame->canvas, rs_rect_centre(face), style, "+%d", (int)(count - first - shown));
    }
    rs_pop(frame->canvas);
}
