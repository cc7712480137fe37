/* The inspector's sections for `steps`: one event's as a waterfall, and two events' matched up by their labels. */
#include <math.h>
#include <string.h>

#include "hud/sections.h"

enum { MOST_STEPS = 64, LABEL_WIDTH = 96, NUMBER_WIDTH = 76 };

static size_t count_of(const rs_value *steps)
{
    return !rs_is(steps, RS_KIND_LIST) ? 0 : rs_size(steps) < MOST_STEPS ? rs_size(steps) : MOST_STEPS;
}

static const char *label_of(const rs_value *step)
{
    return rs_get_text(step, RS_KEY(label), "?");
}

static double value_of(const rs_value *step)
{
    return rs_get_number(step, RS_KEY(value), 0);
}

/* The greatest running value, or `least`. */
static double peak_of(const rs_value *steps, double least)
{
    for (size_t i = 0; i < count_of(steps); i++) { least = fmax(least, value_of(rs_at(steps, i))); }
    return least;
}

/* Fills the part of `track` between two values, on a scale that ends at `peak`. */
static void draw_span(rs_canvas *canvas, rs_rect track, double from, double to, double peak, rs_colour colour)
{
    const float left = rs_clamp((float)(fmin(from, to) / peak), 0, 1) * track.w;
    const float right = rs_clamp((float)(fmax(from, to) / peak), 0, 1) * track.w;
    if (right > left) {
        rs_fill_rect(canvas, RS_RECT(track.x + left, track.y, fmaxf(right - left, 2), track.h), 2, colour);
    }
}

static void draw_label(const rs_pen *pen, const rs_value *step)
{
    rs_draw_text(pen->canvas, RS_POINT(pen->row.x, rs_rect_centre(pen->row).y),
                 RS_STRONG(.max_width = LABEL_WIDTH - 8, .min_size = 11), rs_words_of_id(label_of(step)).text);
}

/* The right edge of the last column of numbers, or of the one before it. */
static rs_point number_at(const rs_pen *pen, bool last)
{
    return RS_POINT(pen->row.x + pen->row.w - (last ? 0 : NUMBER_WIDTH), rs_rect_centre(pen->row).y);
}

static float draw_number(const rs_pen *pen, bool last, rs_weight weight, rs_colour colour, const char *words)
{
    const rs_text_style style = {
        .weight = weight, .align = RS_RIGHT, .colour = colour, .max_width = NUMBER_WIDTH - 6, .min_size = 9};
    return rs_draw_text(pen->canvas, number_at(pen, last), style, words);
}

static void put_header(rs_pen *pen, const char *first, const char *second)
{
    if (!rs_pen_heading(pen, "Step")) { return; }
    rs_draw_text(pen->canvas, number_at(pen, false), RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET), first);
    rs_draw_text(pen->canvas, number_at(pen, true), RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET), second);
}

static rs_rect track_of(const rs_pen *pen, float down, float height, float spare)
{
    return RS_RECT(pen->row.x + LABEL_WIDTH, rs_rect_centre(pen->row).y + down,
                   pen->row.w - LABEL_WIDTH - 2 * NUMBER_WIDTH - spare, height);
}

/* What is carried over is dim, and what the step adds or takes away floats at its end. */
static void draw_step(const rs_pen *pen, const rs_value *step, const rs_value *previous, double peak, bool last)
{
    const double value = value_of(step);
    const double before = previous ? value_of(previous) : value;
    const rs_rect track = track_of(pen, -6, 12, 0);
    const rs_colour colour = value > before ? RS_GREEN : RS_PINK;
    const rs_phrase change = rs_decimal(fabs(value - before));
    draw_label(pen, step);
    draw_span(pen->canvas, track, 0, fmin(value, before), peak, last ? RS_GOLD : previous ? RS_RULE : RS_QUIET);
    draw_span(pen->canvas, track, before, value, peak, value > before ? RS_GREEN : RS_RED);
    if (strcmp(change.text, "0") != 0) {
        draw_number(pen, false, RS_MEDIUM, colour, rs_words("%s%s", value > before ? "+" : "−", change.text).text);
    }
    draw_number(pen, true, RS_BOLD, last ? RS_GOLD : RS_BRIGHT, rs_decimal(value).text);
}

/* Says where a damage went, if not all of it went to health. */
static void put_outcome(rs_pen *pen, const char *lead, const rs_value *event)
{
    const long long amount = rs_get_int(event, RS_KEY(amount), 0);
    const long long absorbed = rs_get_int(event, RS_KEY(absorbed), 0);
    const long long applied = rs_get_int(event, RS_KEY(applied), amount);
    if (!rs_event_is(event, RS_EVENT_DAMAGE) || (absorbed == 0 && applied == amount)) { return; }
    const rs_phrase shields = absorbed ? rs_words("%lld to shields, ", absorbed) : (rs_phrase){""};
    pen->y += 2;
    rs_pen_paragraph(pen, RS_LABEL(.colour = RS_QUIET),
                     rs_words("%s %lld: %s%lld to health", lead, amount, shields.text, applied).text);
}

void rs_pen_steps(rs_pen *pen, const rs_value *event)
{
    const rs_value *steps = rs_get(event, RS_KEY(steps));
    const size_t count = count_of(steps);
    const double peak = peak_of(steps, 1);
    if (count) { put_header(pen, "Change", "Value"); }
    for (size_t i = 0; i < count; i++) {
        if (rs_pen_row(pen, 25)) {
            draw_step(pen, rs_at(steps, i), i ? rs_at(steps, i - 1) : NULL, peak, i + 1 == count);
        }
    }
    put_outcome(pen, "Of", event);
}

static bool comes_later(const rs_value *steps, size_t from, const char *label)
{
    for (size_t i = from; i < count_of(steps); i++) {
        if (strcmp(label_of(rs_at(steps, i)), label) == 0) { return true; }
    }
    return false;
}

/* Takes the next row's steps from the two lists: one of each if their labels agree, or else the one without a match. */
static void take_pair(const rs_value *const lists[2], size_t next[2], const rs_value *pair[2])
{
    for (size_t i = 0; i < 2; i++) { pair[i] = next[i] < count_of(lists[i]) ? rs_at(lists[i], next[i]) : NULL; }
    if (pair[0] && pair[1] && strcmp(label_of(pair[0]), label_of(pair[1])) != 0) {
        pair[comes_later(lists[1], next[1], label_of(pair[0])) ? 0 : 1] = NULL;
    }
    for (size_t i = 0; i < 2; i++) { next[i] += pair[i] != NULL; }
}

static void draw_pair(const rs_pen *pen, const rs_mismatch *mismatch, const rs_value *const pair[2], double peak,
                      bool differs)
{
    draw_label(pen, pair[0] ? pair[0] : pair[1]);
    for (size_t i = 0; i < 2; i++) {
        const rs_colour colour = differs ? mismatch->colours[i] : RS_QUIET;
        const rs_phrase words = pair[i] ? rs_decimal(value_of(pair[i])) : rs_words(differs ? "none" : "–");
        draw_span(pen->canvas, track_of(pen, i ? 1 : -7, 6, 12), 0, value_of(pair[i]), peak, colour);
        const float width =
            draw_number(pen, i, differs ? RS_BOLD : RS_MEDIUM, colour == RS_RED ? RS_PINK : colour, words.text);
        if (colour == RS_RED) {
            rs_draw_cross_mark(pen->canvas, rs_point_move(number_at(pen, i), -width - 10, 0), 9, colour);
        }
    }
}

/* Returns the label of the first step that differs, or NULL. Steps that one event does without are no difference. */
static const char *put_pairs(rs_pen *pen, const rs_mismatch *mismatch, const rs_value *const lists[2])
{
    const double peak = peak_of(lists[0], peak_of(lists[1], 1));
    const bool both = count_of(lists[0]) && count_of(lists[1]);
    const char *parting = NULL;
    for (size_t next[2] = {0}; next[0] < count_of(lists[0]) || next[1] < count_of(lists[1]);) {
        const rs_value *pair[2];
        take_pair(lists, next, pair);
        const bool differs = both && (!pair[0] || !pair[1] || value_of(pair[0]) != value_of(pair[1]));
        const bool first = differs && !parting;
        if (first) { parting = label_of(pair[0] ? pair[0] : pair[1]); }
        if (!rs_pen_row(pen, 28)) { continue; }
        if (first) {
            rs_draw_wash(pen->canvas, RS_RECT(pen->row.x - 8, pen->row.y, pen->row.w + 16, pen->row.h),
                         mismatch->verdict ? RS_RED : RS_GOLD);
        }
        draw_pair(pen, mismatch, pair, peak, differs);
    }
    return parting;
}

void rs_pen_compared_steps(rs_pen *pen, const rs_mismatch *mismatch)
{
    const rs_value *const lists[] = {rs_get(mismatch->events[0], RS_KEY(steps)),
                                     rs_get(mismatch->events[1], RS_KEY(steps))};
    if (!mismatch->alike || (!count_of(lists[0]) && !count_of(lists[1]))) { return; }
    put_header(pen, mismatch->names[0], mismatch->names[1]);
    const char *parting = put_pairs(pen, mismatch, lists);
    pen->y += 6;
    if (parting) {
        rs_pen_paragraph(pen, RS_STRONG(.colour = RS_BRIGHT),
                         rs_words("The steps part at “%s”.", rs_words_of_id(parting).text).text);
    } else if (count_of(lists[0]) && count_of(lists[1])) {
        rs_pen_paragraph(pen, RS_STRONG(.colour = RS_BRIGHT), "The steps agree; the difference is elsewhere.");
    }
    if (mismatch->verdict) { put_outcome(pen, "Expected", mismatch->events[1]); }
}
