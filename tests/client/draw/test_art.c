/* Every bundled drawing loads, and what is cached never shows in the pixels. */
#include "client/draw/fixture.h"

#include "draw/art_cache.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void for_each_asset(rs_canvas *canvas, const char *path, void (*check)(rs_canvas *, const char *))
{
    DIR *folder = opendir(path);
    int count = 0;
    assert_non_null(folder);
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        char name[256], *dot = strstr(entry->d_name, ".svg");
        if (!dot) { continue; }
        snprintf(name, sizeof name, "%.*s", (int)(dot - entry->d_name), entry->d_name);
        rs_canvas_begin(canvas);
        check(canvas, name);
        count++;
    }
    if (folder) { closedir(folder); }
    assert_true(count > 0);
}

static void check_figure(rs_canvas *canvas, const char *name)
{
    const rs_rig *rig = rs_stock_rig(canvas, name);
    if (!rig) {
        fail_msg("%s has no rig", name);
        return;
    }
    for (int joint = 0; joint < RS_JOINT_COUNT; joint++) {
        if (rig->joints[joint] < 0) { fail_msg("%s lacks joint %d", name, joint); }
    }
    assert_int_equal(rig->parts[rig->joints[RS_JOINT_WEAPON]].parent, rig->joints[RS_JOINT_FRONT_ARM]);
    assert_true(rig->glow && rig->tints[0] && rig->tints[1] && rig->tints[2]);

    /* Its parts, each cropped and drawn alone, make the same silhouette as the whole drawing. */
    rs_image *whole = rs_rig_render(rig, NULL, 0, RS_RECT(0, 0, 512, 512), 0.5f);
    float want = 0;
    for (int i = 0; i < 256 * 256; i++) { want += (float)(whole->pixels[i] >> 24) / 255; }
    free(whole);
    rs_figure figure = {.name = name, .feet = {200, 260}, .height = 220, .mirrored = true, .flash = 1};
    rs_draw_figure(canvas, &figure);
    float got = white_area(canvas), tolerance = want * 0.02f;
    assert_float_equal(got, want, tolerance);
    rs_figure_info info = rs_figure_measure(canvas, &figure);
    assert_true(rs_rect_contains(info.bounds, info.hit) && rs_rect_contains(info.bounds, info.head));
}

static void every_figure_is_rigged(void **state)
{
    for_each_asset(*state, ASSETS "/figures", check_figure);
}

static void check_icon(rs_canvas *canvas, const char *name)
{
    rs_draw_icon_flat(canvas, name, RS_POINT(32, 32), 64, RS_WHITE);
    if (white_area(canvas) < 100) { fail_msg("the icon %s is blank", name); }
}

static void every_icon_shows(void **state)
{
    (void)state;
    rs_canvas *canvas = rs_canvas_new_offscreen(640, 360, ASSETS);
    for_each_asset(canvas, ASSETS "/icons", check_icon);
    rs_canvas_free(canvas);
}

static void names_cannot_be_paths(void **state)
{
    assert_true(rs_icon_exists(*state, "burn"));
    assert_false(rs_icon_exists(*state, "../icons/burn"));
    assert_false(rs_icon_exists(*state, NULL));
    assert_false(rs_figure_exists(*state, "Knight"));
    assert_false(rs_backdrop_exists(*state, ""));
}

static void draw_scene(rs_canvas *canvas, float age)
{
    rs_fx fx = {.at = {700, 400}, .seed = 7, .age = age, .colour = RS_ICE, .size = 150};
    rs_figure figure = {"witch", rs_hue(200), {400, 580}, 300 + 20 * age, .pose = rs_pose_down(age), .fade = age / 2};
    rs_canvas_begin(canvas);
    rs_draw_backdrop(canvas, "ruins", RS_QUIET, rs_fx_shake(7, age, 8));
    rs_draw_figure(canvas, &figure);
    rs_draw_portrait(canvas, &figure, RS_RECT(20, 20, 80 + age, 80 + age), RS_CROP_HEXAGON, RS_ORANGE);
    rs_draw_icon(canvas, "burn", RS_POINT(200, 50), 40 + age, RS_WHITE);
    rs_draw_text(canvas, fx.at, (rs_text_style){44 + age, .colour = rs_fade(RS_GOLD, age), .outline = 4},
                 "405 한 น้ำ 🐉");
    rs_fx_sparks(canvas, fx);
    rs_fx_starburst(canvas, fx);
    rs_fx_bolt(canvas, fx, figure.feet);
    rs_fx_motes(canvas, fx);
    rs_fx_bubble(canvas, fx, age, age);
    rs_fx_shards(canvas, fx);
    rs_fx_ring(canvas, fx, 0.8f);
    rs_fx_speed_lines(canvas, fx);
    rs_fx_embers(canvas, (rs_fx){.age = age, .colour = RS_GOLD, .size = 3}, RS_SCREEN);
}

static bool same_pixels(const rs_canvas *a, const rs_canvas *b)
{
    int width, height;
    const uint32_t *pixels = rs_canvas_pixels(a, &width, &height);
    return memcmp(pixels, rs_canvas_pixels(b, NULL, NULL), (size_t)width * (size_t)height * sizeof *pixels) == 0;
}

static void pixels_do_not_depend_on_history(void **state)
{
    (void)state;
    rs_canvas *fresh = rs_canvas_new_offscreen(400, 225, ASSETS), *used = rs_canvas_new_offscreen(400, 225, ASSETS);
    draw_scene(fresh, 0.4f);
    for (int step = 9; step > 0; step--) {
        draw_scene(used, 0.401f * (float)step / 4);
        assert_false(same_pixels(fresh, used));
    }
    draw_scene(used, 0.4f);
    assert_true(same_pixels(fresh, used));

    /* Nor on what has been evicted, which is never anything of the frame in hand. */
    used->cache.budget = 0;
    rs_canvas_begin(used);
    rs_draw_text(used, RS_POINT(9, 9), (rs_text_style){0}, "new");
    assert_in_range(used->cache.count, 1, 9);
    draw_scene(used, 0.77f);
    draw_scene(used, 0.4f);
    assert_true(same_pixels(fresh, used));
    rs_canvas_free(fresh);
    rs_canvas_free(used);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(every_figure_is_rigged),
        cmocka_unit_test(every_icon_shows),
        CANVAS_TEST(names_cannot_be_paths),
        cmocka_unit_test(pixels_do_not_depend_on_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
