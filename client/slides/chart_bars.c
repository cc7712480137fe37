/* The charts made of bars: one scenario's win rates and lengths, and several scenarios side by side. */
#include <math.h>

#include "slides/chart_parts.h"
#include "slides/style.h"

enum { PADDING = 28, GUTTER = 24, TITLE_HEIGHT = 44, LEAST_LABEL_PITCH = 62 };

static const rs_text_style panel_title = {.size = 24, .weight = RS_BOLD};

/* Draws a panel, and returns the room under its title. */
static rs_rect open_panel(rs_canvas *canvas, rs_rect box, const char *title, const char *aside)
{
    const rs_rect inside = rs_rect_inset(box, PADDING);
    rs_draw_panel(canvas, box, 0);
    const float used = rs_draw_text(canvas, RS_POINT(inside.x, inside.y + 10), panel_title, title);
    rs_draw_text(canvas, RS_POINT(inside.x + inside.w, inside.y + 11),
                 RS_AXIS_TEXT(.align = RS_RIGHT, .max_width = inside.w - used - 16, .min_size = 16), aside);
    return RS_RECT(inside.x, inside.y + TITLE_HEIGHT, inside.w, inside.h - TITLE_HEIGHT);
}

static rs_phrase interval_of(const rs_value *report, size_t side)
{
    const rs_odds odds = rs_report_odds(report, side);
    return rs_words("%s to %s", rs_percent(odds.low).text, rs_percent(odds.high).text);
}

static void draw_rates(rs_canvas *canvas, const rs_value *report, rs_rect panel, float grown)
{
    const double draws = rs_get_number(report, "draws", 0) / fmax(rs_get_number(report, "battles", 1), 1);
    const rs_rect box =
        open_panel(canvas, panel, "Who wins", draws > 0 ? rs_words("%s drawn", rs_percent(draws).text).text : NULL);
    const float pitch = box.h / RS_SIDES;
    const float height = fminf(124, pitch - 56);
    for (size_t side = 0; side < RS_SIDES; side++) {
        const rs_rect row = {box.x, box.y + pitch * (float)side + (pitch - height - 40) / 2, box.w, height};
        rs_draw_win_rate(canvas, report, side, "", row, grown);
        rs_draw_text(canvas, RS_POINT(row.x + row.w / 2, row.y + row.h + 24), RS_AXIS_TEXT(.align = RS_CENTRE), "50%");
        rs_draw_text(canvas, RS_POINT(row.x + row.w, row.y + row.h + 24), RS_AXIS_TEXT(.align = RS_RIGHT),
                     interval_of(report, side).text);
    }
}

/* Side 0's wins lie at the foot, and draws on top. `box` is as high as the tallest bin. */
static void draw_bin(rs_canvas *canvas, const rs_length_bins *bins, size_t index, rs_rect box)
{
    const long long least = bins->shortest + (int64_t)index * bins->width;
    float y = box.y + box.h;
    rs_push_tag(canvas, RS_TAG_LENGTH, rs_words("%lld", least).text, bins->totals[index]);
    for (int32_t outcome = 0; outcome <= RS_SIDES; outcome++) {
        const double battles = bins->battles[index][outcome];
        const float height = battles > 0 ? fmaxf(box.h * (float)(battles / bins->tallest), 1) : 0;
        y -= height;
        rs_fill_rect(canvas, RS_RECT(box.x, y, box.w, height), 0,
                     outcome < RS_SIDES ? rs_colour_of_side(canvas, outcome) : RS_QUIET);
    }
    rs_pop(canvas);
}

static void draw_lengths(rs_canvas *canvas, const rs_value *report, rs_rect panel, float grown)
{
    const rs_length_bins bins = rs_report_lengths(report);
    const int64_t median = rs_get_int(report, "median_turns", 0);
    const rs_rect box = open_panel(canvas, panel, "How long",
                                   rs_words("median %s turn%s", rs_brief(median).text, rs_plural(median)).text);
    const rs_rect plot = {box.x, box.y + 36, box.w, box.h - 94};
    const float pitch = fminf(plot.w / (float)bins.count, 120);
    const float left = plot.x + (plot.w - pitch * (float)bins.count) / 2;
    const size_t stride = (size_t)ceilf(LEAST_LABEL_PITCH / pitch);
    const float foot = plot.y + plot.h;
    bool topped = false;
    for (size_t i = 0; i < bins.count; i++) {
        const float x = left + pitch * ((float)i + 0.5f);
        draw_bin(canvas, &bins, i, RS_RECT(x - pitch / 2 + 2, foot - plot.h * grown, pitch - 4, plot.h * grown));
        if (i % stride == 0) {
            rs_draw_text(canvas, RS_POINT(x, foot + 20), RS_AXIS_TEXT(.align = RS_CENTRE),
                         rs_brief(bins.shortest + (int64_t)i * bins.width).text);
        }
        if (bins.totals[i] == bins.tallest && !topped) {
            topped = true;
            rs_draw_text(canvas, RS_POINT(x, foot - plot.h * grown - 18), (rs_text_style){20, RS_BOLD, RS_CENTRE},
                         rs_percent(bins.tallest / rs_get_number(report, "battles", 1)).text);
        }
    }
    rs_fill_rect(canvas, RS_RECT(plot.x, foot, plot.w, 2), 0, RS_RULE);
    rs_draw_text(canvas, RS_POINT(plot.x + plot.w / 2, foot + 50), RS_AXIS_TEXT(.align = RS_CENTRE),
                 bins.width > 1 ? rs_words("turns, %s to a bar, by winner", rs_brief(bins.width).text).text
                                : "turns, by winner");
}

void rs_draw_odds_chart(rs_canvas *canvas, const rs_chart *chart, rs_rect box)
{
    const rs_value *report = rs_at(chart->reports, 0);
    const float width = roundf((box.w - GUTTER) * 0.54f);
    draw_rates(canvas, report, RS_RECT(box.x, box.y, width, box.h), chart->grown);
    draw_lengths(canvas, report, RS_RECT(box.x + width + GUTTER, box.y, box.w - width - GUTTER, box.h), chart->grown);
}

/* From the shortest battle to the longest, on a scale that all rows share, with the median marked. */
static void draw_span(rs_canvas *canvas, const rs_value *report, double longest, rs_rect box)
{
    const rs_length_bins bins = rs_report_lengths(report);
    const int64_t median = rs_get_int(report, "median_turns", 0);
    const float scale = (box.w - 76) / (float)longest;
    const float y = rs_rect_centre(box).y;
    rs_stroke_line(canvas, RS_POINT(box.x, y), RS_POINT(box.x + box.w - 76, y), 2, RS_RAISED);
    rs_stroke_line(canvas, RS_POINT(box.x + scale * (float)bins.shortest, y),
                   RS_POINT(box.x + scale * (float)bins.longest, y), 8, RS_RULE);
    rs_fill_circle(canvas, RS_POINT(box.x + scale * (float)median, y), 8, rs_accent(canvas));
    rs_draw_text(canvas, RS_POINT(box.x + box.w, y), (rs_text_style){24, RS_BOLD, RS_RIGHT}, rs_brief(median).text);
}

void rs_draw_scenarios_chart(rs_canvas *canvas, const rs_chart *chart, rs_rect box)
{
    enum { NAME_WIDTH = 290, RATE_WIDTH = 148, SPAN_WIDTH = 200, HEADS = 34, ROOMY_ROW = 76, TALLEST_ROW = 150 };
    const rs_value *first = rs_at(chart->reports, 0);
    const rs_rect inside = rs_rect_inset(box, PADDING);
    const float count = (float)rs_size(chart->reports);
    const float pitch = fminf((inside.h - HEADS + 12) / count, TALLEST_ROW);
    const float bar_x = inside.x + NAME_WIDTH + 16;
    const float bar_width = inside.w - NAME_WIDTH - RATE_WIDTH - SPAN_WIDTH - 56;
    const float bar_height = fminf(roundf(pitch * 0.56f), 60);
    float y = inside.y + HEADS + (inside.h - HEADS + 12 - pitch * count) / 2;
    const bool roomy = pitch >= ROOMY_ROW;
    double longest = 1;
    bool one_side = true;
    RS_EACH (report, chart->reports) {
        longest = fmax(longest, (double)rs_report_lengths(report).longest);
        one_side &= rs_equal(rs_at(rs_get(report, "sides"), 0), rs_at(rs_get(first, "sides"), 0));
    }
    rs_draw_panel(canvas, box, 0);
    rs_draw_textf(canvas, RS_POINT(bar_x, y - HEADS + 8), RS_AXIS_TEXT(.max_width = bar_width + RATE_WIDTH),
                  "Won by %s; the dashes mark 50%%", one_side ? rs_report_side(first, 0) : "the first side");
    rs_draw_text(canvas, RS_POINT(inside.x + inside.w, y - HEADS + 8), RS_AXIS_TEXT(.align = RS_RIGHT), "Median turns");
    RS_EACH (report, chart->reports) {
        const float middle = y + pitch / 2;
        rs_fill_rect(canvas, RS_RECT(inside.x, y, inside.w, 1), 0, RS_RULE);
        rs_draw_fitted_text(canvas, RS_RECT(inside.x, y + 4, NAME_WIDTH, pitch - 8),
                            (rs_text_style){28, RS_BOLD, .min_size = 18}, rs_chart_series_name(chart->reports, report));
        rs_draw_rate_bar(canvas, report, 0, RS_RECT(bar_x, middle - bar_height / 2, bar_width, bar_height),
                         chart->grown);
        rs_draw_text(canvas, RS_POINT(bar_x + bar_width + RATE_WIDTH, roomy ? middle - 12 : middle),
                     (rs_text_style){fminf(38, roundf(pitch * 0.6f)), RS_EXTRABOLD, RS_RIGHT},
                     rs_percent(rs_report_odds(report, 0).rate).text);
        if (roomy) {
            rs_draw_text(canvas, RS_POINT(bar_x + bar_width + RATE_WIDTH, middle + 22),
                         (rs_text_style){16, RS_SEMIBOLD, RS_RIGHT, RS_QUIET}, interval_of(report, 0).text);
        }
        draw_span(canvas, report, longest, RS_RECT(inside.x + inside.w - SPAN_WIDTH, y, SPAN_WIDTH, pitch));
        y += pitch;
    }
}
