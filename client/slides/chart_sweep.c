/* A sweep: side 0's win rate against the number that was varied, a curve for each scenario. */
#include <math.h>
#include <stdlib.h>

#include "scenes/parts/chip.h"
#include "slides/chart_parts.h"

enum { AXIS_WIDTH = 72, AXIS_HEIGHT = 72, KEY_HEIGHT = 32, KEY_COLUMNS = 4, INSET = 48, LEAST_PITCH = 86 };

typedef struct {
    rs_canvas *canvas;
    const rs_value *reports;
    size_t curves, points; /* on each */
    double least, most;    /* of the values */
    rs_rect box;           /* whose foot is 0 and whose top is 1 */
} plot;

static double value_of(const rs_value *report)
{
    return rs_get_number(rs_get(report, "sweep"), "value", 0);
}

static rs_phrase spelled(double value)
{
    rs_buffer text = {0};
    rs_buffer_number(&text, value);
    const rs_phrase words = rs_words("%s", rs_buffer_text(&text));
    rs_buffer_free(&text);
    return words;
}

static rs_point place(const plot *p, double value, double share)
{
    const double along = p->most > p->least ? (value - p->least) / (p->most - p->least) : 0.5;
    return RS_POINT(p->box.x + INSET + (p->box.w - 2 * INSET) * along, p->box.y + p->box.h * (1 - share));
}

static float pitch_of(const plot *p)
{
    return (p->box.w - 2 * INSET) / fmaxf((float)p->points - 1, 1);
}

/* The least round number of points, as 1, 2, 5 or 10, that spans that width. */
static size_t stride_for(const plot *p, float width)
{
    static const size_t steps[] = {1, 2, 5};
    for (size_t i = 0, tens = 1;; tens *= ++i % RS_COUNT(steps) ? 1 : 10) {
        const size_t stride = steps[i % RS_COUNT(steps)] * tens;
        if ((float)stride * pitch_of(p) >= width) { return stride; }
    }
}

static rs_colour colour_of(const plot *p, size_t curve)
{
    static const rs_colour further[] = {RS_GOLD, RS_GREEN, RS_VIOLET, RS_RED, RS_BRIGHT, RS_ORANGE, RS_ICE};
    return curve == 0 ? rs_colour_of_side(p->canvas, 0) : further[(curve - 1) % RS_COUNT(further)];
}

/* Each curve has a shape of its own, so that colour is not all that tells them apart. */
static void draw_marker(const plot *p, size_t curve, rs_point at)
{
    static const struct {
        int sides;
        float angle;
    } shapes[] = {{24, 0}, {4, 45}, {3, -90}, {4, 0}, {3, 90}, {5, -90}, {3, 0}, {3, 180}};
    const int sides = shapes[curve % RS_COUNT(shapes)].sides;
    const float angle = shapes[curve % RS_COUNT(shapes)].angle;
    const float radius = curve ? 11 : 8;
    rs_fill_regular(p->canvas, at, radius + 3, sides, angle, RS_NIGHT);
    rs_fill_regular(p->canvas, at, radius, sides, angle, colour_of(p, curve));
}

static void draw_axes(const plot *p)
{
    rs_canvas *canvas = p->canvas;
    const rs_rect box = p->box;
    for (int percent = 0; percent <= 100; percent += 25) {
        const float y = place(p, 0, percent / 100.0).y;
        rs_text_style style = RS_AXIS_TEXT(.align = RS_RIGHT);
        if (percent == 50) {
            style.colour = RS_BRIGHT;
            rs_push_tag(canvas, RS_TAG_EVEN, NULL, 0.5);
            rs_stroke_dashes(canvas, RS_POINT(box.x, y), RS_POINT(box.x + box.w, y), 2.5f, 10, RS_BRIGHT);
            rs_pop(canvas);
        } else {
            rs_fill_rect(canvas, RS_RECT(box.x, y - 1, box.w, 2), 0, percent ? RS_RAISED : RS_RULE);
        }
        rs_draw_textf(canvas, RS_POINT(box.x - 12, y), style, "%d%%", percent);
    }
    float widest = 0;
    for (size_t i = 0; i < p->points; i += p->points / 16 + 1) {
        widest = fmaxf(widest, rs_text_width(canvas, RS_AXIS_TEXT(.align = RS_LEFT),
                                             spelled(value_of(rs_at(p->reports, i))).text));
    }
    const size_t stride = stride_for(p, widest + 36);
    for (size_t i = 0; i < p->points; i += stride) {
        const double value = value_of(rs_at(p->reports, i));
        const rs_point foot = place(p, value, 0);
        rs_fill_rect(canvas, RS_RECT(foot.x - 1, foot.y, 2, 8), 0, RS_RULE);
        rs_draw_text(canvas, rs_point_move(foot, 0, 26), RS_AXIS_TEXT(.align = RS_CENTRE), spelled(value).text);
    }
    rs_draw_text(canvas, RS_POINT(box.x + box.w / 2, box.y + box.h + 62),
                 (rs_text_style){22, RS_BOLD, RS_CENTRE, .max_width = box.w, .min_size = 16},
                 rs_get_text(rs_get(rs_at(p->reports, 0), "sweep"), "path", ""));
}

static void draw_curve(const plot *p, size_t curve)
{
    rs_canvas *canvas = p->canvas;
    const rs_value *reports = rs_at(p->reports, curve * p->points);
    const size_t count = p->points;
    rs_point *line = rs_alloc(3 * count, sizeof *line);
    rs_point *band = line + count;
    for (size_t i = 0; i < count; i++) {
        const rs_odds odds = rs_report_odds(&reports[i], 0);
        line[i] = place(p, value_of(&reports[i]), odds.rate);
        band[i] = place(p, value_of(&reports[i]), odds.high);
        band[2 * count - 1 - i] = place(p, value_of(&reports[i]), odds.low);
    }
    rs_push_tag(canvas, RS_TAG_BAND, NULL, (double)curve);
    rs_fill_polygon(canvas, band, 2 * count, rs_fade(colour_of(p, curve), 0.38f));
    rs_stroke_polygon(canvas, band, 2 * count, count > 1 ? 1.5f : 6, rs_fade(colour_of(p, curve), 0.6f));
    rs_pop(canvas);
    if (count > 1) { rs_stroke_polyline(canvas, line, count, 3.5f, colour_of(p, curve)); }
    const size_t stride = stride_for(p, 30);
    for (size_t i = 0; i < count; i += stride) {
        rs_push_tag(canvas, RS_TAG_POINT, spelled(value_of(&reports[i])).text, rs_report_odds(&reports[i], 0).rate);
        draw_marker(p, curve, line[i]);
        rs_pop(canvas);
    }
    free(line);
}

/* Each goes above its point, to the side that the curve falls away from, and clear of the line at 50%. */
static void draw_rates(const plot *p)
{
    const float even = place(p, 0, 0.5).y;
    for (size_t i = 0; i < p->points; i++) {
        const rs_value *report = rs_at(p->reports, i);
        const rs_odds odds = rs_report_odds(report, 0);
        const rs_point before =
            place(p, value_of(i ? report - 1 : report), rs_report_odds(i ? report - 1 : report, 0).rate);
        const rs_value *next = i + 1 < p->points ? report + 1 : report;
        const rs_point after = place(p, value_of(next), rs_report_odds(next, 0).rate);
        const float slope = after.x != before.x ? (after.y - before.y) / (after.x - before.x) : 0;
        rs_point at = rs_point_move(place(p, value_of(report), odds.high), rs_clamp(slope * 40, -30, 30), -26);
        if (fabsf(at.y - even) < 16) { at.y = even - 16; }
        rs_draw_text(p->canvas, at, (rs_text_style){22, RS_EXTRABOLD, RS_CENTRE, .outline = 3},
                     rs_percent(odds.rate).text);
    }
}

/* Marks where the curve crosses even chances, if it does so just once. */
static void draw_crossing(const plot *p)
{
    size_t crossings = 0;
    double value = 0;
    bool falling = false;
    for (size_t i = 1; i < p->points; i++) {
        const rs_value *report = rs_at(p->reports, i);
        const double from = rs_report_odds(report - 1, 0).rate - 0.5;
        const double to = rs_report_odds(report, 0).rate - 0.5;
        if ((from < 0) == (to < 0)) { continue; }
        crossings++;
        value = value_of(report - 1) + (value_of(report) - value_of(report - 1)) * from / (from - to);
        falling = (to < from) == (value_of(report) > value_of(report - 1));
    }
    if (crossings != 1) { return; }
    const double scale = pow(10, ceil(log10(10 * ((double)p->points - 1) / (p->most - p->least)) - 0.5));
    const rs_point at = place(p, value, 0.5);
    const rs_chip chip = {rs_words("even at about %s", spelled(round(value * scale) / scale).text),
                          .colour = rs_accent(p->canvas), .edged = true, .size = 20};
    const float room = rs_chip_size(p->canvas, &chip).x + 16;
    const bool leftwards = falling ? at.x - room > p->box.x : at.x + room > p->box.x + p->box.w;
    rs_stroke_dashes(p->canvas, at, place(p, value, 0), 2, 6, rs_accent(p->canvas));
    rs_draw_chip(p->canvas, &chip, RS_POINT(at.x + (leftwards ? -12 : 12), place(p, value, 0.125).y),
                 leftwards ? RS_RIGHT : RS_LEFT);
}

/* Returns the height that it takes. */
static float draw_key(const plot *p, rs_rect box)
{
    const size_t columns = p->curves < KEY_COLUMNS ? p->curves : KEY_COLUMNS;
    const float width = box.w / (float)columns;
    float height = 0;
    for (size_t i = 0; i < p->curves; i++) {
        const rs_value *report = rs_at(p->reports, i * p->points);
        if (i % columns == 0) { height += KEY_HEIGHT; }
        const rs_point at = {box.x + width * (float)(i % columns) + 12, box.y + height - KEY_HEIGHT + 8};
        const rs_text_style style = {22, RS_BOLD, .max_width = width - 48, .min_size = 16};
        draw_marker(p, i, at);
        if (p->curves > 1) {
            rs_draw_text(p->canvas, rs_point_move(at, 22, 0), style, rs_chart_series_name(p->reports, report));
        } else {
            rs_draw_textf(p->canvas, rs_point_move(at, 22, 0), style, "Won by %s", rs_report_side(report, 0));
        }
    }
    return height;
}

void rs_draw_sweep_chart(rs_canvas *canvas, const rs_chart *chart, rs_rect box)
{
    const size_t count = rs_size(chart->reports);
    const double first = value_of(rs_at(chart->reports, 0));
    plot p = {canvas, chart->reports, .points = 1};
    while (p.points < count && value_of(rs_at(chart->reports, p.points)) != first) { p.points++; }
    p.curves = count / p.points;
    p.least = fmin(first, value_of(rs_at(chart->reports, p.points - 1)));
    p.most = fmax(first, value_of(rs_at(chart->reports, p.points - 1)));
    const float top = draw_key(&p, box) + 34;
    p.box = RS_RECT(box.x + AXIS_WIDTH, box.y + top, box.w - AXIS_WIDTH, box.h - top - AXIS_HEIGHT);
    rs_push_tag(canvas, RS_TAG_SCALE, NULL, 1);
    rs_fill_rect(canvas, p.box, 0, rs_fade(RS_NIGHT, 0.5f));
    rs_pop(canvas);
    draw_axes(&p);
    rs_push_clip(canvas, RS_RECT(0, 0, rs_lerp(p.box.x, RS_LAYOUT_WIDTH, chart->grown), RS_LAYOUT_HEIGHT));
    if (p.curves == 1) { draw_crossing(&p); }
    for (size_t i = 0; i < p.curves; i++) { draw_curve(&p, i); }
    if (p.curves == 1 && pitch_of(&p) >= LEAST_PITCH) { draw_rates(&p); }
    rs_pop(canvas);
}
