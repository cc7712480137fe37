/* What the CPU back end paints, and what it leaves alone. */
#include <stdlib.h>

#include "client/draw/fixture.h"
#include "render/cpu/tiles.h"
#include "render/pixel.h"
#include "render/state.h"

enum { WIDTH = 1280, HEIGHT = 720, TILE_AREA = RS_TILE_WIDTH * RS_TILE_HEIGHT };

static uint32_t pixels[WIDTH * HEIGHT];

/* Paints the frame that has been drawn, starts another, and returns how many pixels were painted. */
static int repaint(rs_tiles *tiles, rs_canvas *canvas)
{
    size_t count;
    int area = 0;
    rs_tiles_paint(tiles, canvas->list.commands, canvas->list.count, (rs_target){pixels, {0, 0, WIDTH, HEIGHT}, WIDTH},
                   rs_pixel_of(RS_NIGHT));
    const rs_box *boxes = rs_tiles_changed(tiles, &count);
    for (size_t i = 0; i < count; i++) { area += (boxes[i].right - boxes[i].left) * (boxes[i].bottom - boxes[i].top); }
    rs_canvas_limit(canvas, 1, 128);
    assert_true(memcmp(pixels, rs_canvas_pixels(canvas, NULL, NULL), sizeof pixels) == 0);
    rs_canvas_begin(canvas);
    return area;
}

static void draw_still_life(rs_canvas *canvas, float bar)
{
    rs_draw_backdrop(canvas, "ruins", RS_WHITE, RS_POINT(0, 0));
    rs_draw_figure(canvas, &(rs_figure){.feet = {300, 600}, .height = 300, .fade = 0.5f});
    rs_draw_text(canvas, RS_POINT(700, 300), (rs_text_style){0}, "still");
    rs_fill_rect(canvas, RS_RECT(10, 5, bar, 10), 0, RS_GREEN);
}

static void only_what_changes_is_painted(void **state)
{
    rs_canvas *canvas = *state;
    rs_tiles *tiles = rs_tiles_new((rs_tiles_options){0});
    draw_still_life(canvas, 900);
    assert_int_equal(repaint(tiles, canvas), WIDTH * HEIGHT);
    draw_still_life(canvas, 900);
    assert_int_equal(repaint(tiles, canvas), 0);
    draw_still_life(canvas, 903);
    assert_int_equal(repaint(tiles, canvas), TILE_AREA);
    draw_still_life(canvas, 903);
    rs_stroke_circle(canvas, RS_POINT(640, 360), 350, 2, RS_GOLD);
    assert_in_range(repaint(tiles, canvas), TILE_AREA, 700 * 700 / 2);
    rs_tiles_forget(tiles);
    draw_still_life(canvas, 903);
    assert_int_equal(repaint(tiles, canvas), WIDTH * HEIGHT);
    rs_tiles_free(tiles);
}

static int after_a_change_under(rs_canvas *canvas, rs_view view, rs_colour cover)
{
    rs_tiles *tiles = rs_tiles_new((rs_tiles_options){0});
    int area = 0;
    for (int frame = 0; frame < 2; frame++) {
        rs_fill_circle(canvas, RS_POINT(600 + frame, 300), 20, RS_GOLD);
        rs_push(canvas, view);
        if (cover) {
            rs_fill_rect(canvas, RS_RECT(200, 100, 800, 500), RS_RADIUS, cover);
        } else {
            rs_draw_backdrop(canvas, "ruins", RS_WHITE, RS_POINT(0, 0));
        }
        rs_pop(canvas);
        area = repaint(tiles, canvas);
    }
    rs_tiles_free(tiles);
    return area;
}

static void what_is_hidden_changes_nothing(void **state)
{
    assert_int_equal(after_a_change_under(*state, (rs_view){0}, RS_PANEL), 0);
    assert_int_equal(after_a_change_under(*state, (rs_view){0}, 0), 0);
    assert_int_equal(after_a_change_under(*state, (rs_view){.scale = 1.1f}, 0), 0);
    assert_true(after_a_change_under(*state, (rs_view){0}, rs_fade(RS_PANEL, 0.9f)) > 0);
    assert_true(after_a_change_under(*state, (rs_view){.additive = true}, 0) > 0);
    assert_true(after_a_change_under(*state, (rs_view){.fade = 0.1f, .flatten = true}, RS_PANEL) > 0);
}

/* A tile's edge falls elsewhere in the picture when all of it moves, so any seam would move too. */
static void tiles_leave_no_seams(void **state)
{
    enum { SHIFT = 19, SIDE = 400 };
    rs_canvas *canvas = *state;
    for (int shift = 0; shift <= SHIFT; shift += SHIFT) {
        rs_canvas_begin(canvas);
        rs_push(canvas, (rs_view){.offset = RS_POINT(shift, shift), .pivot = {200, 200}, .angle = 20});
        rs_shade_rect(canvas, RS_RECT(60, 60, 280, 280), 30,
                      rs_gradient_across(RS_RECT(90, 0, 200, 1), RS_RED, RS_BLUE));
        rs_draw_glow(canvas, RS_POINT(200, 200), 150, 90, RS_GOLD);
        rs_draw_figure(canvas, &(rs_figure){.feet = {200, 330}, .height = 260, .fade = 0.2f});
        rs_pop(canvas);
        if (shift == 0) { memcpy(pixels, rs_canvas_pixels(canvas, NULL, NULL), sizeof pixels); }
    }
    const uint8_t *first = (const uint8_t *)pixels;
    const uint8_t *moved = (const uint8_t *)(rs_canvas_pixels(canvas, NULL, NULL) + (size_t)SHIFT * WIDTH + SHIFT);
    for (size_t y = 0; y < SIDE; y++) {
        for (size_t i = y * WIDTH * 4; i < (y * WIDTH + SIDE) * 4; i++) { assert_true(abs(first[i] - moved[i]) <= 6); }
    }
}

static void light_adds_and_stops_at_white(void **state)
{
    rs_canvas *canvas = *state;
    rs_fill_rect(canvas, RS_SCREEN, 0, RS_RGB(0x10f020));
    rs_push(canvas, (rs_view){.additive = true});
    rs_fill_rect(canvas, RS_SCREEN, 0, RS_RGB(0x203000));
    rs_pop(canvas);
    assert_int_equal(colour_at(canvas, 9, 9), RS_RGB(0x30ff20));
}

static void tags_say_what_was_drawn_and_where(void **state)
{
    rs_canvas *canvas = *state;
    rs_draw_panel(canvas, RS_RECT(100, 100, 300, 80), 0);
    rs_push_tag(canvas, "bar", "wins", 0.75);
    rs_push_clip(canvas, RS_RECT(0, 0, 150, 720));
    rs_fill_rect(canvas, RS_RECT(120, 110, 200, 20), 0, RS_BLUE);
    rs_pop(canvas);
    rs_push_alpha(canvas, 0.5f);
    rs_draw_text(canvas, RS_POINT(120, 150), (rs_text_style){.max_width = 60}, "A name that is far too long");
    rs_pop(canvas);
    rs_pop(canvas);
    rs_push_alpha(canvas, 0);
    rs_draw_text(canvas, RS_POINT(120, 150), (rs_text_style){0}, "unseen");
    rs_pop(canvas);

    const rs_tag *bar = rs_tag_find(canvas, "bar", "wins"), *text = rs_tag_next(canvas, RS_TAG_TEXT, NULL);
    const rs_tag *box = rs_tag_next(canvas, RS_TAG_BOX, bar);
    assert_true(bar->value == 0.75 && box->bounds.x == 120 && box->bounds.w == 30 && box->whole.w == 200);
    assert_non_null(strstr(text->text, "…"));
    assert_true(text->opacity == 0.5f && text->bounds.w > 30 && text->bounds.w < 64);
    assert_ptr_equal(rs_tag_within(canvas, text, "bar"), bar);
    assert_ptr_equal(rs_tag_beneath(canvas, text, RS_TAG_PANEL), rs_tag_next(canvas, RS_TAG_PANEL, NULL));
    assert_null(rs_tag_next(canvas, RS_TAG_TEXT, text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(only_what_changes_is_painted),
        CANVAS_TEST(what_is_hidden_changes_nothing),
        CANVAS_TEST(tiles_leave_no_seams),
        CANVAS_TEST(light_adds_and_stops_at_white),
        CANVAS_TEST(tags_say_what_was_drawn_and_where),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
