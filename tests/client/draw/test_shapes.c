/* Shapes cover the area that geometry says, and views move, clip and fade them. */
#include "client/draw/fixture.h"

#include <SDL.h>
#include <math.h>

static void expect_area(rs_canvas *canvas, float want)
{
    float got = white_area(canvas), tolerance = want * 0.01f;
    assert_float_equal(got, want, tolerance);
    rs_canvas_begin(canvas);
}

static void shapes_cover_their_area(void **state)
{
    rs_canvas *canvas = *state;
    rs_point centre = {300.3f, 200.6f};
    rs_fill_circle(canvas, centre, 50, RS_WHITE);
    expect_area(canvas, RS_PI * 2500);
    rs_fill_circle(canvas, RS_POINT(0, 720), 50, RS_WHITE);
    expect_area(canvas, RS_PI * 2500 / 4);
    rs_stroke_circle(canvas, centre, 100, 3, RS_WHITE);
    expect_area(canvas, 2 * RS_PI * 100 * 3);
    rs_fill_pie(canvas, centre, 60, -90, 120, RS_WHITE);
    expect_area(canvas, RS_PI * 3600 / 3);
    rs_fill_rect(canvas, RS_RECT(10, 10, 100, 20), RS_PILL, RS_WHITE);
    expect_area(canvas, 80 * 20 + RS_PI * 100);
    rs_stroke_line(canvas, centre, rs_point_move(centre, 300, 400), 10, RS_WHITE);
    expect_area(canvas, 5000 + RS_PI * 25);
    rs_stroke_polygon(canvas, (rs_point[]){{50, 50}, {150, 50}, {150, 150}, {50, 150}}, 4, 4, RS_WHITE);
    expect_area(canvas, 1600 - 16 + RS_PI * 4);
    rs_hatch_rect(canvas, RS_RECT(10, 10, 200, 40), 8, RS_WHITE);
    expect_area(canvas, 8000 * 0.4f);
    rs_shade_rect(canvas, RS_RECT(0, 0, 600, 10), 0, rs_gradient_across(RS_RECT(0, 0, 600, 10), RS_WHITE, RS_NIGHT));
    expect_area(canvas, 3000);
}

static void views_nest_and_unwind(void **state)
{
    rs_canvas *canvas = *state;
    rs_push(canvas, (rs_view){.offset = {400, 300}, .scale = 2, .angle = 30});
    rs_push_alpha(canvas, 0.5f);
    rs_fill_rect(canvas, RS_RECT(0, 0, 50, 20), 0, RS_WHITE);
    expect_area(canvas, 2000);

    rs_push_clip(canvas, RS_RECT(100, 100, 30, 10));
    for (int i = 0; i < 100; i++) { rs_push(canvas, (rs_view){0}); }
    for (int i = 0; i < 100; i++) { rs_pop(canvas); }
    rs_fill_rect(canvas, RS_SCREEN, 0, RS_WHITE);
    expect_area(canvas, 300);
}

static void a_flattened_group_fades_as_one(void **state)
{
    rs_canvas *canvas = *state;
    rs_rect square = RS_RECT(10, 10, 40, 40);
    rs_push(canvas, (rs_view){.fade = 0.5f, .flatten = true, .clip = square});
    rs_fill_rect(canvas, square, 0, RS_WHITE);
    rs_fill_rect(canvas, square, 0, RS_WHITE);
    rs_pop(canvas);
    expect_area(canvas, 800);
}

static void absurd_numbers_leave_no_trace(void **state)
{
    static const float values[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f, 1e-30f, -5, 0};
    rs_canvas *canvas = *state;
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        float v = values[i];
        rs_push_clip(canvas, RS_RECT(0, 0, 64, 64));
        rs_stroke_rect(canvas, (rs_rect){v, 5, v, 20}, v, 2, RS_RED);
        rs_stroke_line(canvas, (rs_point){v, 0}, (rs_point){9, v}, 2, RS_RED);
        rs_fill_circle(canvas, RS_POINT(9, 9), v, RS_RED);
        rs_draw_glow(canvas, (rs_point){v, 9}, 9, v, RS_RED);
        rs_draw_icon(canvas, "burn", (rs_point){v, 9}, 20, RS_WHITE);
        rs_draw_text(canvas, (rs_point){9, 9}, (rs_text_style){.size = v}, "1");
        rs_draw_figure(canvas, &(rs_figure){.feet = {30, 60}, .height = 40, .pose.lean = v, .fade = 0.5f});
        rs_canvas_begin(canvas);
    }
    rs_fill_rect(canvas, RS_RECT(0, 0, 10, 60), 0, RS_WHITE);
    expect_area(canvas, 600);
}

static void paint_white(rs_canvas *canvas, void *calls)
{
    ++*(int *)calls;
    rs_fill_rect(canvas, RS_SCREEN, 0, RS_WHITE);
}

static void a_picture_is_painted_once(void **state)
{
    rs_canvas *canvas = *state;
    rs_rect box = RS_RECT(50, 50, 160, 90);
    int calls = 0;
    assert_false(rs_picture_ready(canvas, "white", box, 10));
    for (int frame = 0; frame < 2; frame++) {
        rs_draw_picture(canvas, "white", box, 10, paint_white, &calls);
        assert_int_equal(colour_at(canvas, 50, 50), RS_NIGHT);
        expect_area(canvas, 160 * 90 - 400 + RS_PI * 100);
    }
    assert_true(rs_picture_ready(canvas, "white", box, 10));
    assert_int_equal(calls, 1);
}

static void a_frame_is_letterboxed(void **state)
{
    (void)state;
    rs_canvas *canvas = rs_canvas_new_offscreen(640, 480, ASSETS);
    rs_fill_rect(canvas, rs_rect_inset(RS_SCREEN, -100), 0, RS_GOLD);
    assert_int_equal(colour_at(canvas, 0, 59), RS_NIGHT);
    assert_int_equal(colour_at(canvas, 0, 60), RS_GOLD);
    rs_point middle = rs_canvas_locate(canvas, 320, 240);
    assert_true(middle.x == 640 && middle.y == 360);
    rs_canvas_free(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(shapes_cover_their_area),        CANVAS_TEST(views_nest_and_unwind),
        CANVAS_TEST(a_flattened_group_fades_as_one), CANVAS_TEST(absurd_numbers_leave_no_trace),
        CANVAS_TEST(a_picture_is_painted_once),      cmocka_unit_test(a_frame_is_letterboxed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
