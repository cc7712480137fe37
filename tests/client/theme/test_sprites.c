/* The sample theme's art, read and drawn. Each frame of its sheet is one colour. */
#include "client/draw/fixture.h"
#include "ringside/event.h"
#include "theme/art.h"
#include "theme/sheet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define THEME_TEST(test) cmocka_unit_test_setup_teardown(test, open_theme, close_theme)

static const rs_colour frame_colours[] = {RS_RGB(0xff0000), RS_RGB(0x00ff00), RS_RGB(0x0000ff),
                                          RS_RGB(0xffff00), RS_RGB(0xff00ff), RS_RGB(0x00ffff)};

typedef struct {
    rs_canvas *canvas;
    rs_theme *theme;
} stage;

static int open_theme(void **state)
{
    stage *on = *state = rs_alloc(1, sizeof *on);
    on->canvas = rs_canvas_new_offscreen(1280, 720, ASSETS);
    const rs_theme_source given = {RS_SOURCE_DIR "/tests/fixtures/format-1/theme/theme.json"};
    if (!on->canvas || rs_theme_new(given, &on->theme, NULL) != RS_OK) { return -1; }
    rs_theme_open(on->theme);
    rs_use_theme(on->canvas, on->theme);
    return 0;
}

static int close_theme(void **state)
{
    stage *on = *state;
    const bool quiet = !rs_theme_warning(on->theme, 0);
    rs_canvas_free(on->canvas);
    rs_theme_free(on->theme);
    free(on);
    return quiet ? 0 : -1;
}

static rs_figure figure_named(const stage *on, const char *name)
{
    const rs_value spawn =
        RS_OBJECT(NULL, rs_text(RS_KEY(type), rs_event_type_name(RS_EVENT_SPAWN)), rs_text(RS_KEY(name), name));
    rs_theme_meet(on->theme, &spawn, 1);
    return (rs_figure){.name = rs_theme_figure(on->theme, NULL, name, NULL), .feet = {640, 600}, .height = 400};
}

/* The bounds of what has been drawn, and how many of its pixels are not exactly `colour`. */
static rs_rect drawn(const stage *on, const rs_figure *figure, rs_colour colour, int *others)
{
    rs_canvas_begin(on->canvas);
    rs_draw_figure(on->canvas, figure);
    const uint32_t *pixels = rs_canvas_pixels(on->canvas, NULL, NULL);
    int left = 1280, top = 720, right = 0, bottom = 0, count = 0;
    for (int i = 0; i < 1280 * 720; i++) {
        const int x = i % 1280, y = i / 1280;
        if (pixels[i] << 8 == (RS_NIGHT & ~0xffu)) { continue; }
        count += pixels[i] << 8 != (colour & ~0xffu);
        left = x < left ? x : left;
        right = x > right ? x : right;
        top = y < top ? y : top;
        bottom = y;
    }
    if (others) { *others = count; }
    return RS_RECT(left, top, right + 1 - left, bottom + 1 - top);
}

static void a_sheet_plays_its_tags(void **state)
{
    static const struct {
        rs_animation animation;
        float phase, clock;
        int frame;
    } rows[] = {{RS_ANIMATION_IDLE, 0, 29, 0},     {RS_ANIMATION_IDLE, 0, 31, 1},     {RS_ANIMATION_IDLE, 0, 37, 0},
                {RS_ANIMATION_ATTACK, 0.1f, 0, 2}, {RS_ANIMATION_ATTACK, 0.6f, 0, 4}, {RS_ANIMATION_ATTACK, 1, 0, 3},
                {RS_ANIMATION_HIT, 0, 0, 4},       {RS_ANIMATION_HIT, 0.9f, 0, 3},    {RS_ANIMATION_CAST, 0.9f, 0, 1},
                {RS_ANIMATION_DOWN, 1, 31, 5},     {RS_ANIMATION_VICTORY, 1, 31, 1}};
    const stage *on = *state;
    rs_figure figure = figure_named(on, "sheet");
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        figure.animation = rows[i].animation;
        figure.phase = rows[i].phase;
        figure.clock = rows[i].clock;
        rs_canvas_begin(on->canvas);
        rs_draw_figure(on->canvas, &figure);
        if (colour_at(on->canvas, 640, 550) != frame_colours[rows[i].frame]) { fail_msg("row %zu", i); }
    }
}

static void pixel_art_stands_on_its_feet_and_stays_crisp(void **state)
{
    const stage *on = *state;
    const rs_figure figure = figure_named(on, "sheet");
    int blended;
    const rs_rect box = drawn(on, &figure, frame_colours[0], &blended);
    assert_true(fabsf(box.y + box.h - 600) <= 1 && fabsf(box.h - 200) <= 2);
    assert_true((float)blended < 4 * (box.w + box.h)); /* no more than a fine edge */
    const rs_figure_info info = rs_figure_measure(on->canvas, &figure);
    assert_true(info.picture && info.head.y < box.y + box.h * 0.4f && rs_rect_contains(box, info.hit));
}

static void a_still_breathes_lunges_and_lies_down(void **state)
{
    static const char *const names[] = {"drawing", "token", "grid"};
    const stage *on = *state;
    for (size_t i = 0; i < RS_COUNT(names); i++) {
        rs_figure figure = figure_named(on, names[i]);
        const rs_rect rest = drawn(on, &figure, 0, NULL);
        assert_true(fabsf(rest.y + rest.h - 600) <= 2 && fmaxf(rest.w, rest.h) > 240);
        figure.pose = rs_pose_idle(30);
        assert_true(i == 2 || drawn(on, &figure, 0, NULL).y < rest.y);
        figure.animation = RS_ANIMATION_ATTACK;
        figure.pose = rs_pose_strike(1);
        assert_true(rs_rect_centre(drawn(on, &figure, 0, NULL)).x > rs_rect_centre(rest).x + 15);
        figure.animation = RS_ANIMATION_DOWN;
        figure.pose = rs_pose_down(1);
        const rs_rect down = drawn(on, &figure, 0, NULL);
        assert_true(600 - down.y < rest.h * 0.7f && down.y + down.h > 590);
    }
}

static void what_a_theme_says_of_a_figure_holds(void **state)
{
    const stage *on = *state;
    const rs_figure right = figure_named(on, "sheet"), left = figure_named(on, "grid"),
                    wolf = figure_named(on, "knight");
    assert_true(rs_figure_measure(on->canvas, &right).head.x > 640 &&
                rs_figure_measure(on->canvas, &left).head.x < 640);
    assert_true(rs_figure_measure(on->canvas, &left).ranged && !rs_figure_measure(on->canvas, &right).ranged);
    assert_float_equal(rs_figure_measure(on->canvas, &wolf).bounds.h, 200, 0.1f);
    assert_true(rs_theme_art(on->theme, figure_named(on, "token").name)->sprite->token);
    assert_null(figure_named(on, "nobody").name);
    assert_int_equal(rs_colour_of_side(on->canvas, 1), RS_RGB(0xcc6644));
}

static void a_skill_has_its_effect_icon_and_sound(void **state)
{
    const stage *on = *state;
    const rs_value rend = RS_OBJECT(NULL, rs_text(RS_KEY(type), rs_event_type_name(RS_EVENT_ACTION)),
                                    rs_text(RS_KEY(name), "Rend"), rs_text(RS_KEY(fx), "slash"));
    const rs_value ink = RS_OBJECT(NULL, rs_text(RS_KEY(type), rs_event_type_name(RS_EVENT_ACTION)),
                                   rs_text(RS_KEY(skill), "ink"), rs_text(RS_KEY(name), "Rend"));
    rs_theme_meet(on->theme, &rend, 1);
    assert_string_equal(rs_theme_skill(on->theme, &rend).fx, "wave");
    assert_string_equal(rs_theme_skill(NULL, &rend).fx, "slash");
    assert_non_null(strstr(rs_theme_skill(on->theme, &rend).sound, "theme/click.wav"));
    rs_draw_icon(on->canvas, rs_theme_skill(on->theme, &rend).icon, RS_POINT(50, 50), 40, RS_WHITE);
    assert_int_equal(colour_at(on->canvas, 50, 50), RS_RGB(0x4080c0));
    for (size_t i = 0; rs_theme_file(on->theme, i); i++) { assert_null(strstr(rs_theme_file(on->theme, i), "blocks")); }

    rs_theme_meet(on->theme, &ink, 2);
    rs_draw_flip_book(on->canvas, rs_theme_skill(on->theme, &ink).fx, RS_POINT(300, 300), 100, 0.95f, false, 1);
    assert_int_equal(colour_at(on->canvas, 300, 300), frame_colours[5]);
}

static void a_trimmed_and_rotated_frame_is_put_back(void **state)
{
    static const char json[] = "{\"frames\": [{\"filename\": \"orc/Attack_10.png\", \"frame\": {\"x\": 0, \"y\": 0, "
                               "\"w\": 2, \"h\": 3}, \"rotated\": true,"
                               " \"spriteSourceSize\": {\"x\": 5, \"y\": 7}, \"sourceSize\": {\"w\": 16, \"h\": 16}},"
                               " {\"filename\": \"orc/Attack_2.png\", \"frame\": {\"w\": 1, \"h\": 1}}, {\"filename\": "
                               "\"orc/idle.png\", \"frame\": {\"w\": 1, \"h\": 1}}],"
                               " \"meta\": {\"version\": 1, \"version\": 2}}";
    rs_loader loader = {.name = "a.json", .repeats_pass = true};
    rs_image *picture = rs_image_new((rs_box){0, 0, 3, 2});
    rs_sprite sprite = {0};
    (void)state;
    for (uint32_t i = 0; i < 6; i++) { picture->pixels[i] = 0xff000000 | i; }
    assert_true(rs_sprite_sheet_cut(&loader, rs_load_json(&loader, loader.name, json, strlen(json)), picture, &sprite));
    const rs_image *frame = sprite.frames[0].image;
    assert_memory_equal(&frame->box, (&(rs_box){5, 7, 7, 10}), sizeof(rs_box));
    assert_int_equal(frame->pixels[0], 0xff000002); /* its top left was turned to the top right */
    assert_int_equal(frame->pixels[5], 0xff000003);
    assert_true(rs_sprite_finish(&sprite));
    rs_sprite_find_clips(&sprite);
    assert_memory_equal(sprite.clips[RS_ANIMATION_ATTACK].frames, ((int[]){1, 0}), 2 * sizeof(int));
    assert_int_equal(sprite.clips[RS_ANIMATION_IDLE].frames[0], 2);
    rs_sprite_free(&sprite);
    rs_arena_free(&loader.arena);
    free(picture);
}

static void a_picture_covers_the_layout_and_far_layers_lag(void **state)
{
    enum { SKY_Y = 150, GROUND_Y = 690 };
    const stage *on = *state;
    rs_draw_backdrop(on->canvas, rs_theme_style_of(on->theme).backdrop, RS_WHITE, RS_POINT(60, 0));
    assert_int_equal(colour_at(on->canvas, 0, 0), colour_at(on->canvas, 1279, 719));
    assert_int_not_equal(colour_at(on->canvas, 0, 0), RS_NIGHT);

    rs_colour rows[2][2][400];
    for (int moved = 0; moved < 2; moved++) {
        rs_canvas_begin(on->canvas);
        rs_draw_backdrop_through(on->canvas, "ruins", RS_WHITE, RS_POINT(0, 0),
                                 (rs_view){.offset.x = 20 + 40.0f * (float)moved});
        for (int x = 0; x < 400; x++) {
            rows[moved][0][x] = colour_at(on->canvas, 440 + x, SKY_Y);
            rows[moved][1][x] = colour_at(on->canvas, 440 + x + 40 * moved, GROUND_Y);
        }
    }
    assert_memory_equal(rows[0], rows[1], sizeof rows[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {THEME_TEST(a_sheet_plays_its_tags),
                                       THEME_TEST(pixel_art_stands_on_its_feet_and_stays_crisp),
                                       THEME_TEST(a_still_breathes_lunges_and_lies_down),
                                       THEME_TEST(what_a_theme_says_of_a_figure_holds),
                                       THEME_TEST(a_skill_has_its_effect_icon_and_sound),
                                       cmocka_unit_test(a_trimmed_and_rotated_frame_is_put_back),
                                       THEME_TEST(a_picture_covers_the_layout_and_far_layers_lag)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
