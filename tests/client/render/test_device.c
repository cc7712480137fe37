/* The GPU back end with no window system: what frames cost, a lost device, and more than its atlas holds. */
#include <SDL.h>

#include "client/render/screen.h"
#include "draw/leaks.h"
#include "render/display.h"

enum { WIDTH = 1920, HEIGHT = 1080, SKIPPED = 77 };

static rs_display *display;
static rs_canvas *canvas;

/* Off screen, a frame stays in the buffer that it was drawn in. */
static void present_and_compare(void)
{
    static uint8_t shown[WIDTH * HEIGHT * 4];
    rs_canvas_present(canvas);
    assert_int_equal(
        SDL_RenderReadPixels(SDL_GetRenderer(display->window), NULL, SDL_PIXELFORMAT_ARGB8888, shown, WIDTH * 4), 0);
    const uint8_t *wanted = (const uint8_t *)rs_canvas_pixels(canvas, NULL, NULL);
    int strays = 0;
    for (size_t i = 0; i < sizeof shown; i++) { strays += i % 4 != 3 && abs(shown[i] - wanted[i]) > 16; }
    assert_in_range(strays, 0, 400);
}

/* Plays a stretch at four times its speed. The first frame, which uploads all the art, counts too. */
static void check_cost(rs_session *session, const char *name)
{
    enum { FIRST_TICK = 240, FRAMES = 150, SPEED = 4, MOST_CALLS = 100 };
    uint64_t uploaded = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        display->cost = (rs_render_cost){0};
        screen_draw(canvas, screen_hud(session, FIRST_TICK + frame * SPEED));
        rs_canvas_present(canvas);
        assert_in_range(display->cost.draw_calls, 1, MOST_CALLS);
        uploaded += display->cost.upload_bytes;
    }
    const double share = (double)uploaded / FRAMES / (sizeof(uint32_t) * WIDTH * HEIGHT);
    print_message("%s uploads %.1f%% of a frame\n", name, 100 * share);
    assert_true(share < 0.1);
}

static void a_frame_takes_few_calls_and_uploads_little(void **state)
{
    (void)state;
    SDL_Renderer *renderer = SDL_GetRenderer(display->window);
    assert_int_equal(SDL_RenderSetClipRect(renderer, &(SDL_Rect){0, 0, 1, 1}), 0); /* spares software its painting */
    screen_each_scene(check_cost);
    assert_int_equal(SDL_RenderSetClipRect(renderer, NULL), 0);
}

static void a_lost_device_is_made_again(void **state)
{
    (void)state;
    rs_session *session = screen_open_scene("meter");
    uint64_t uploads[3];
    for (int frame = 0; frame < 3; frame++) {
        rs_ignore_leaks();
        if (frame == 2) { display->lose(display, true); }
        display->cost = (rs_render_cost){0};
        rs_canvas_begin(canvas);
        rs_heed_leaks();
        screen_draw(canvas, screen_hud(session, 400));
        present_and_compare();
        uploads[frame] = display->cost.upload_bytes;
    }
    assert_true(uploads[0] > 0 && uploads[1] == 0 && uploads[2] == uploads[0]);
    rs_session_free(session);
}

/* Each hatching is a mask of its own, about as large as the frame. */
static void a_full_atlas_makes_room(void **state)
{
    (void)state;
    for (int frame = 0; frame < 2; frame++) {
        rs_canvas_begin(canvas);
        for (int i = 0; i < 16; i++) {
            rs_hatch_rect(canvas, RS_SCREEN, (float)(20 + frame * 16 + i) / 3, rs_fade(rs_hue((float)i * 22), 0.5f));
            rs_draw_text(canvas, RS_POINT(80, 40 + 40 * i), (rs_text_style){.size = 30}, "always there");
        }
        present_and_compare();
    }
}

static void filters_layers_and_spots_match(void **state)
{
    (void)state;
    rs_canvas_begin(canvas);
    rs_shade_rect(canvas, RS_SCREEN, 0, (rs_gradient){{300, 100}, {900, 500}, RS_RED, RS_BLUE});
    rs_push(canvas, (rs_view){.pivot = {640, 360}, .angle = 10, .fade = 0.3f, .flatten = true});
    rs_draw_shadow(canvas, RS_RECT(100, 100, 400, 300), 60, 30, RS_GOLD);
    rs_draw_figure(canvas, &(rs_figure){.feet = {400, 600}, .height = 400, .flash = 0.4f, .grey = 0.5f, .fade = 0.2f});
    rs_draw_glow(canvas, RS_POINT(500, 400), 300, 120, RS_GREEN);
    rs_pop(canvas);
    rs_push(canvas, (rs_view){.additive = true, .clip = {700, 200, 300, 300}});
    rs_draw_figure(canvas, &(rs_figure){.feet = {900, 600}, .height = 500, .mirrored = true});
    rs_pop(canvas);
    present_and_compare();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_device_is_made_again), cmocka_unit_test(a_frame_takes_few_calls_and_uploads_little),
        cmocka_unit_test(a_full_atlas_makes_room), cmocka_unit_test(filters_layers_and_spots_match)};
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    rs_ignore_leaks();
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, 0) : NULL;
    display = window ? rs_gpu_display_new(window, false) : NULL;
    rs_heed_leaks();
    canvas = display ? rs_canvas_new(display, SCREEN_ASSETS) : NULL;
    if (!canvas) { printf("skipped, for want of OpenGL: %s\n", SDL_GetError()); }
    const int status = canvas ? cmocka_run_group_tests(tests, NULL, NULL) : SKIPPED;
    rs_canvas_free(canvas);
    if (display) { display->free(display); }
    SDL_Quit();
    return status;
}
