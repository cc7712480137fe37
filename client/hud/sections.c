/* The pen, and the sections for a unit and a raw event. Those for `steps` are in waterfall.c. */
#include "hud/sections.h"

#include <math.h>
#include <string.h>

#include "hud/wording.h"
#include "scenes/parts/appearance.h"
#include "scenes/parts/bars.h"
#include "scenes/parts/icons.h"
#include "scenes/parts/tiles.h"

enum { LEADING = 18, MOST_ROWS = 100, KEY_WIDTH = 104 };

bool rs_pen_row(rs_pen *pen, float height)
{
    pen->row = RS_RECT(pen->window.x, pen->y, pen->window.w, height);
    pen->y += height;
    return pen->window.h > 0 && pen->y > pen->window.y && pen->row.y < pen->window.y + pen->window.h;
}

bool rs_pen_heading(rs_pen *pen, const char *title)
{
    pen->y += 6;
    const bool seen = rs_pen_row(pen, 24);
    pen->y += 3;
    if (!seen) { return false; }
    rs_draw_text(pen->canvas, RS_POINT(pen->row.x, pen->row.y + 12), RS_LABEL(.colour = RS_QUIET), title);
    rs_draw_divider(pen->canvas, pen->row.x, pen->row.y + 23, pen->row.w);
    return true;
}

void rs_pen_paragraph(rs_pen *pen, rs_text_style style, const char *text)
{
    if (rs_pen_row(pen, (float)rs_paragraph_lines(pen->canvas, pen->window.w, style, text) * LEADING)) {
        rs_draw_paragraph(pen->canvas, pen->row, LEADING, style, text);
    }
}

static void put_remainder(rs_pen *pen, size_t count)
{
    if (count > MOST_ROWS) {
        rs_pen_paragraph(pen, RS_LABEL(.colour = RS_FAINT), rs_words("and %zu more", count - MOST_ROWS).text);
    }
}

static rs_point left_of(const rs_pen *pen, float indent)
{
    return RS_POINT(pen->row.x + indent, pen->row.y + pen->row.h / 2);
}

static rs_phrase pool_numbers(int64_t value, int64_t max)
{
    return max > 0 ? rs_words("%lld / %lld", (long long)value, (long long)max) : rs_words("%lld", (long long)value);
}

/* Draws a pool's name and numbers on the next row. Returns the room for its bar, which has no width off view. Bars are
 * of one length, whatever their values, unless a maximum is very large. */
static rs_rect put_pool(rs_pen *pen, const char *name, int64_t value, int64_t max)
{
    enum { NAME_WIDTH = 68, USUAL = 100, WIDEST = 240 };
    if (!rs_pen_row(pen, 22)) { return (rs_rect){0}; }
    const rs_text_style style = RS_LABEL(.align = RS_RIGHT, .tabular = true, .max_width = WIDEST, .min_size = 10);
    const float full = rs_text_width(pen->canvas, style, pool_numbers(max, max).text);
    const float used = rs_draw_text(pen->canvas, left_of(pen, pen->row.w), style, pool_numbers(value, max).text);
    rs_draw_text(pen->canvas, left_of(pen, 0), RS_LABEL(.colour = RS_QUIET, .max_width = NAME_WIDTH - 6),
                 rs_words_of_id(name).text);
    return RS_RECT(pen->row.x + NAME_WIDTH, pen->row.y + 6,
                   pen->row.w - NAME_WIDTH - fmaxf(USUAL, fmaxf(full, used) + 10), 10);
}

static rs_phrase effect_terms(const rs_effect *effect)
{
    const rs_phrase size = effect->shield       ? rs_words("%lld left · ", (long long)effect->amount)
                           : effect->stacks > 1 ? rs_words("×%lld · ", (long long)effect->stacks)
                                                : (rs_phrase){""};
    if (effect->turns < 0) { return rs_words("%sno time limit", size.text); }
    return rs_words("%s%lld turn%s", size.text, (long long)effect->turns, rs_plural(effect->turns));
}

static void put_effect(rs_pen *pen, const rs_effect *effect)
{
    if (!rs_pen_row(pen, 24)) { return; }
    const bool helps = rs_effect_helps(effect->event);
    const rs_text_style style =
        RS_LABEL(.align = RS_RIGHT, .colour = effect->shield ? RS_ICE : RS_QUIET, .max_width = 200);
    const float terms = rs_draw_text(pen->canvas, left_of(pen, pen->row.w), style, effect_terms(effect).text);
    rs_fill_regular(pen->canvas, left_of(pen, 5), 5.5f, 3, helps ? -90 : 90, helps ? RS_GREEN : RS_RED);
    rs_draw_icon(pen->canvas, rs_status_icon(pen->canvas, effect->event), left_of(pen, 25), 20, RS_WHITE);
    rs_draw_text(pen->canvas, left_of(pen, 42), RS_BODY(.max_width = pen->row.w - 52 - terms),
                 rs_effect_title(effect->event).text);
}

/* A unit that is a playing card has no face, so its suit stands in. */
static void draw_emblem(const rs_frame *frame, int32_t unit, rs_rect box)
{
    static const char letters[] = "SHDC";
    static const char *const suits[] = {"spade", "heart", "diamond", "club"};
    const char *card = rs_get_text(frame->moment.board->units[unit].spawn, RS_KEY(card), "");
    const char *suit = *card ? strchr(letters, card[strlen(card) - 1]) : NULL;
    if (!suit) {
        rs_draw_face(frame, unit, box, 0);
        return;
    }
    const bool red = *suit == 'H' || *suit == 'D';
    rs_fill_rect(frame->canvas, rs_rect_around(rs_rect_centre(box), box.w * 0.8f, box.h), 4, RS_PAPER);
    rs_draw_icon_flat(frame->canvas, suits[suit - letters], rs_rect_centre(box), box.w * 0.6f,
                      red ? RS_SUIT_RED : RS_SUIT_BLACK);
}

static void put_name(rs_pen *pen, const rs_frame *frame, int32_t unit)
{
    pen->y += 8;
    if (!rs_pen_row(pen, 44)) { return; }
    const rs_unit *it = &frame->moment.board->units[unit];
    const rs_phrase side = rs_words("side %d%s", it->side, it->down ? " · down" : "");
    rs_draw_divider(pen->canvas, pen->row.x, pen->row.y, pen->row.w);
    pen->row.y += 2;
    draw_emblem(frame, unit, rs_rect_around(left_of(pen, 15), 30, 30));
    const float used =
        rs_draw_text(pen->canvas, left_of(pen, pen->row.w), RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET), side.text);
    rs_draw_text(pen->canvas, left_of(pen, 40), RS_STRONG(.max_width = pen->row.w - 50 - used),
                 rs_display_name(pen->canvas, frame->moment.board, unit).text);
}

void rs_pen_unit(rs_pen *pen, const rs_frame *frame, int32_t unit)
{
    const rs_board *board = frame->moment.board;
    const rs_unit *it = &board->units[unit];
    put_name(pen, frame, unit);
    const rs_rect health = put_pool(pen, "health", it->hp, it->max_hp);
    if (health.w > 0) { rs_draw_health(frame, unit, health, false); }
    for (const rs_gauge *gauge = it->gauges; gauge < it->gauges + it->gauge_count; gauge++) {
        const rs_rect bar = put_pool(pen, gauge->name, gauge->value, gauge->max);
        if (bar.w > 0 && gauge->max > 0) {
            rs_frame styled = *frame;
            styled.scene = rs_scene_for(frame->moment.board->start);
            rs_draw_gauge(&styled, unit, gauge, bar, false);
        }
    }
    size_t held = 0;
    for (size_t i = 0; i < board->effect_count; i++) {
        if (board->effects[i].unit == (size_t)unit && held++ < MOST_ROWS) { put_effect(pen, &board->effects[i]); }
    }
    put_remainder(pen, held);
}

static rs_colour colour_of(const rs_value *value)
{
    return value->kind == RS_KIND_NUMBER ? RS_TRAIL : value->kind < RS_KIND_NUMBER ? RS_ICE : RS_BRIGHT;
}

static void put_field(rs_pen *pen, const rs_value *field, rs_colour marked)
{
    const rs_phrase words = rs_value_words(field);
    const rs_text_style style = {.size = 13, .colour = colour_of(field)};
    const float width = pen->window.w - KEY_WIDTH;
    const float lines = fmaxf((float)rs_paragraph_lines(pen->canvas, width, style, words.text), 1);
    if (!rs_pen_row(pen, lines * LEADING + 2)) { return; }
    const rs_rect row = pen->row;
    if (marked) {
        rs_fill_rect(pen->canvas, RS_RECT(row.x - 8, row.y + 1, row.w + 16, row.h - 2), 4, rs_fade(marked, 0.2f));
        rs_fill_rect(pen->canvas, RS_RECT(row.x - 8, row.y + 1, 3, row.h - 2), 1, marked);
    }
    rs_draw_text(pen->canvas, RS_POINT(row.x, row.y + 1 + LEADING / 2.0f),
                 RS_LABEL(.colour = RS_QUIET, .max_width = KEY_WIDTH - 8), field->key);
    rs_draw_paragraph(pen->canvas, RS_RECT(row.x + KEY_WIDTH, row.y + 1, width, 0), LEADING, style, words.text);
}

void rs_pen_event(rs_pen *pen, const char *title, const rs_value *event, const rs_mismatch *mismatch, rs_colour colour)
{
    if (!event) { return; }
    rs_pen_heading(pen, title);
    for (size_t i = 0; i < rs_size(event) && i < MOST_ROWS; i++) {
        const rs_value *field = rs_at(event, i);
        put_field(pen, field, mismatch && mismatch->alike && rs_mismatched(mismatch, field->key) ? colour : 0);
    }
    put_remainder(pen, rs_size(event));
}
