/* The tracker: which wave this is on the road to the boss, and how many of its turns the hero has spent. */
#include <math.h>

#include "scenes/stage/stage.h"

enum { WORDS_WIDTH = 150, PADDING = 16, LEAST_PITCH = 34, WIDEST_PITCH = 52 };

/* From this share of the limit on, the count of turns is a warning. */
static const float LATE = 0.8f;

/* The waves as nodes along a line. */
typedef struct {
    const rs_value *bosses;
    int64_t wave, waves, cleared;
} road;

static void draw_node(rs_canvas *canvas, const road *way, int64_t wave, rs_point at)
{
    const rs_value *flag = rs_at(way->bosses, (size_t)(wave - 1));
    const bool boss = rs_is(flag, RS_KIND_BOOL) && flag->truth;
    const bool done = wave <= way->cleared;
    const bool now = !done && wave == way->wave;
    const float radius = now ? 16 : 13;
    const rs_colour lit = boss ? RS_RED : rs_accent(canvas);
    if (now) { rs_draw_glow(canvas, at, 30, 30, rs_fade(lit, 0.4f)); }
    rs_fill_circle(canvas, at, radius + 2, RS_INK);
    rs_fill_circle(canvas, at, radius, done ? RS_GREEN : now ? lit : RS_RAISED);
    if (!done && !now) { rs_stroke_circle(canvas, at, radius, 1.5f, boss ? RS_RED : RS_RULE); }
    if (done) {
        rs_draw_icon_flat(canvas, "tick", at, 17, RS_INK);
    } else if (boss) {
        rs_draw_icon(canvas, "skull", at, now ? 24 : 19, RS_WHITE);
    } else {
        const rs_text_style style = {now ? 16 : 12, RS_EXTRABOLD, RS_CENTRE, now ? RS_INK : RS_QUIET, .max_width = 26};
        rs_draw_text(canvas, at, style, rs_brief(wave).text);
    }
}

/* Shows as many waves about this one as fit. The line runs on where there are more. */
static void draw_road(const rs_frame *frame, const rs_stage_layout *layout, const road *way, rs_rect box)
{
    rs_canvas *canvas = frame->canvas;
    const int64_t fit = (int64_t)(box.w / LEAST_PITCH);
    const int64_t shown = way->waves < fit ? way->waves : fit;
    if (shown < 1) { return; }
    int64_t first = way->wave - (shown - 1) / 2;
    if (first > way->waves - shown + 1) { first = way->waves - shown + 1; }
    if (first < 1) { first = 1; }
    const float pitch = fminf(WIDEST_PITCH, box.w / (float)shown);
    const rs_point start = rs_point_move(rs_rect_centre(box), -pitch * (float)(shown - 1) / 2, 0);
    const rs_point from = rs_point_move(start, first > 1 ? -22 : 0, 0);
    const rs_point to = rs_point_move(start, pitch * (float)(shown - 1) + (first + shown <= way->waves ? 22.0f : 0), 0);
    const float walked = (float)(way->wave - first) - 1 + rs_ease_out(rs_cue_progress(frame, layout->arrival, 0, 30));
    rs_stroke_line(canvas, from, to, 3, RS_RULE);
    rs_stroke_line(canvas, from, RS_POINT(rs_clamp(start.x + pitch * walked, from.x, to.x), from.y), 3,
                   rs_accent(canvas));
    for (int64_t i = 0; i < shown; i++) {
        draw_node(canvas, way, first + i, rs_point_move(start, pitch * (float)i, 0));
    }
}

static void draw_turns(rs_canvas *canvas, const rs_board *board, rs_rect box)
{
    const int64_t taken = rs_get_int(board->turn, RS_KEY(hero_turn), 0);
    const int64_t last = rs_get_int(board->phase, RS_KEY(last_turn), 0);
    if (last <= 0) { return; }
    const float spent = rs_clamp((float)taken / (float)last, 0, 1);
    const rs_text_style style = {12, RS_SEMIBOLD, .colour = spent < LATE ? RS_QUIET : RS_RED, .max_width = box.w};
    rs_draw_textf(canvas, RS_POINT(box.x, box.y), style, "%s %s of %s", last < 1000 ? "Hero’s turn" : "Turn",
                  rs_brief(taken).text, rs_brief(last).text);
    rs_draw_bar(canvas, RS_RECT(box.x, box.y + 10, box.w, 7), spent, spent < LATE ? RS_BLUE : RS_RED, false);
}

void rs_stage_draw_tracker(const rs_frame *frame, const rs_stage_layout *layout)
{
    const rs_board *board = frame->moment.board;
    if (!board->phase) { return; }
    const rs_rect box = layout->tracker;
    road way = {rs_get(board->phase, RS_KEY(bosses)), rs_get_int(board->phase, RS_KEY(wave), 1),
                rs_get_int(board->phase, RS_KEY(waves), 1)};
    way.cleared = rs_get_int(board->end, RS_KEY(waves_cleared), way.wave - 1);
    const rs_phrase title = layout->arena
                                ? rs_words("Arena")
                                : rs_words("Wave %s of %s", rs_brief(way.wave).text, rs_brief(way.waves).text);
    const float width = fminf(WORDS_WIDTH, box.w * 0.47f);
    rs_draw_panel(frame->canvas, box, 0);
    rs_draw_text(frame->canvas, RS_POINT(box.x + PADDING, box.y + 22),
                 (rs_text_style){24, RS_EXTRABOLD, .max_width = width, .min_size = 16}, title.text);
    draw_turns(frame->canvas, board, RS_RECT(box.x + PADDING, box.y + 46, width, 20));
    if (layout->arena) { return; }
    const float left = box.x + PADDING + width + 12;
    draw_road(frame, layout, &way, RS_RECT(left, box.y, box.x + box.w - 10 - left, box.h));
}
