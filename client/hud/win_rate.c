#include "hud/win_rate.h"

#include <math.h>

rs_phrase rs_percent(double share)
{
    if (share <= 0 || share >= 1) { return rs_words(share <= 0 ? "0%%" : "100%%"); }
    const long tenths = lround(fmax(1, fmin(share * 1000, 999)));
    return rs_words("%ld.%ld%%", tenths / 10, tenths % 10);
}

const char *rs_report_side(const rs_value *report, size_t side)
{
    const char *name = rs_as_text(rs_at(rs_get(report, "sides"), side), "");
    return *name ? name : side == 0 ? "Side 0" : "Side 1";
}

static void draw_interval(rs_canvas *canvas, const char *name, rs_odds odds, rs_rect box)
{
    const float y = rs_rect_centre(box).y;
    const double ends[] = {odds.low, odds.high};
    const float xs[] = {box.x + box.w * (float)odds.low, box.x + box.w * (float)odds.high};
    const float arm = box.h * 0.3f;
    for (int layer = 0; layer < 2; layer++) {
        const float width = layer ? 3 : 7;
        const rs_colour colour = layer ? RS_BRIGHT : RS_INK;
        rs_stroke_line(canvas, RS_POINT(xs[0], y), RS_POINT(xs[1], y), width, colour);
        for (size_t i = 0; i < RS_COUNT(ends); i++) {
            rs_push_tag(canvas, i ? RS_TAG_HIGH : RS_TAG_LOW, name, ends[i]);
            rs_stroke_line(canvas, RS_POINT(xs[i], y - arm), RS_POINT(xs[i], y + arm), width, colour);
            rs_pop(canvas);
        }
    }
}

void rs_draw_rate_bar(rs_canvas *canvas, const rs_value *report, size_t side, rs_rect box, float grown)
{
    const rs_odds odds = rs_report_odds(report, side);
    const char *name = rs_report_side(report, side);
    const float even = rs_rect_centre(box).x;
    rs_push_tag(canvas, RS_TAG_SCALE, name, 1);
    rs_fill_rect(canvas, box, 6, RS_RAISED);
    rs_pop(canvas);
    rs_push_tag(canvas, RS_TAG_RATE, name, odds.rate);
    rs_fill_rect(canvas, RS_RECT(box.x, box.y, box.w * (float)odds.rate * grown, box.h), 6,
                 rs_colour_of_side(canvas, (int32_t)side));
    rs_pop(canvas);
    rs_stroke_dashes(canvas, RS_POINT(even, box.y - 4), RS_POINT(even, box.y + box.h + 4), 2, 5, RS_BRIGHT);
    rs_push_alpha(canvas, rs_ramp(grown, 0.9f, 1));
    draw_interval(canvas, name, odds, box);
    rs_pop(canvas);
}

void rs_draw_win_rate(rs_canvas *canvas, const rs_value *report, size_t side, const char *lead, rs_rect box,
                      float grown)
{
    const float bar = roundf(box.h * 0.36f);
    const float size = roundf(box.h * 0.46f);
    const float y = box.y + (box.h - bar) * 0.42f;
    const float used = rs_draw_text(canvas, RS_POINT(box.x + box.w, y), (rs_text_style){size, RS_EXTRABOLD, RS_RIGHT},
                                    rs_percent(rs_report_odds(report, side).rate).text);
    const rs_text_style name = {fmaxf(20, roundf(size * 0.54f)), RS_BOLD, .max_width = box.w - used - 20,
                                .min_size = 16};
    rs_draw_textf(canvas, RS_POINT(box.x, y), name, "%s%s", lead, rs_report_side(report, side));
    rs_draw_rate_bar(canvas, report, side, RS_RECT(box.x, box.y + box.h - bar, box.w, bar), grown);
}
