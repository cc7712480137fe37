/* Prefetching frames makes their art, keeps to its time, and leaves no trace in any picture. */
#include <math.h>
#include <string.h>

#include "client/draw/fixture.h"
#include "draw/art.h"
#include "draw/prefetch.h"
#include "hud/prefetch.h"

enum { FRAME_BYTES = 1280 * 720 * 4 };

static rs_hud halfway_through(const char *path)
{
    rs_hud hud = {.playhead.speed = 1};
    const rs_session_options options = {.pace = rs_scene_pace, .no_forecast = true};
    assert_int_equal(rs_session_open(path, &options, &hud.sessions[0], NULL), RS_OK);
    hud.playhead.tick = floor(hud.sessions[0]->track.length / 2.0);
    return hud;
}

static bool is_ready(rs_canvas *canvas, const rs_hud *hud)
{
    rs_prefetch_begin(canvas, 0);
    rs_hud_draw(canvas, hud, NULL);
    return rs_prefetch_end(canvas);
}

static void assert_same_frames(const rs_canvas *a, const rs_canvas *b)
{
    assert_true(memcmp(rs_canvas_pixels(a, NULL, NULL), rs_canvas_pixels(b, NULL, NULL), FRAME_BYTES) == 0);
}

static void the_frames_ahead_are_made_ready(void **state)
{
    rs_hud hud = halfway_through(ASSETS "/battles/stage.json");
    rs_prefetch prefetch = {0};
    assert_true(rs_prefetch_ahead(&prefetch, *state, &hud, 60, 0));
    assert_true(prefetch.to == hud.playhead.tick);
    while (rs_prefetch_ahead(&prefetch, *state, &hud, 60, INFINITY)) {}
    assert_true(prefetch.to >= hud.playhead.tick + 60);

    hud.playhead.tick = prefetch.to;
    assert_true(is_ready(*state, &hud));
    rs_hud beside = hud;
    beside.inspector = true;
    assert_false(is_ready(*state, &beside));
    rs_prefetch_panel(&prefetch, *state, &hud, INFINITY);
    assert_true(is_ready(*state, &beside));
    rs_session_free(hud.sessions[0]);
}

static void a_prefetch_leaves_no_trace(void **state)
{
    static const char *const paths[] = {ASSETS "/battles/meter.json", ASSETS "/battles/party.json",
                                        ASSETS "/battles/stage.json", ASSETS "/battles/cards.json",
                                        ASSETS "/battles/column.json"};
    rs_canvas *plain = rs_canvas_new_offscreen(1280, 720, ASSETS);
    for (size_t i = 0; i < RS_COUNT(paths); i++) {
        const rs_hud hud = halfway_through(paths[i]);
        rs_prefetch prefetch = {0};
        rs_prefetch_ahead(&prefetch, *state, &hud, 1, 0);
        rs_prefetch_ahead(&prefetch, *state, &hud, 1, INFINITY);
        assert_same_frames(*state, plain);
        rs_canvas *const both[] = {*state, plain};
        for (size_t k = 0; k < RS_COUNT(both); k++) {
            rs_canvas_begin(both[k]);
            rs_hud_draw(both[k], &hud, NULL);
        }
        assert_same_frames(*state, plain);
        rs_session_free(hud.sessions[0]);
    }
    rs_canvas_free(plain);
}

static void draw_close_up(rs_canvas *canvas)
{
    rs_draw_backdrop_through(canvas, "ruins", RS_WHITE, RS_POINT(0, 0), (rs_view){.pivot = {900, 400}, .scale = 1.3f});
}

static bool prefetch_close_up(rs_canvas *canvas, double seconds)
{
    rs_prefetch_begin(canvas, seconds);
    draw_close_up(canvas);
    return rs_prefetch_end(canvas);
}

static void a_backdrop_is_made_on_another_thread(void **state)
{
    enum { PLENTY = 3600 /* seconds */ };
    rs_canvas *plain = rs_canvas_new_offscreen(1280, 720, ASSETS), *early = rs_canvas_new_offscreen(1280, 720, ASSETS);
    rs_canvas_begin(plain);
    draw_close_up(plain);

    rs_canvas_begin(*state);
    assert_false(prefetch_close_up(*state, PLENTY));
    while (rs_prefetch_busy(*state) || !prefetch_close_up(*state, PLENTY)) {}
    assert_true(prefetch_close_up(*state, 0));
    draw_close_up(*state);
    assert_same_frames(*state, plain);

    /* A frame that comes too soon waits for its art, and so does freeing the canvas. */
    rs_canvas_begin(early);
    assert_false(prefetch_close_up(early, PLENTY));
    draw_close_up(early);
    assert_same_frames(early, plain);
    rs_prefetch_begin(early, PLENTY);
    rs_draw_backdrop(early, "cavern", RS_WHITE, RS_POINT(0, 0));
    assert_false(rs_prefetch_end(early));
    rs_canvas_free(early);
    rs_canvas_free(plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {CANVAS_TEST(the_frames_ahead_are_made_ready),
                                       CANVAS_TEST(a_prefetch_leaves_no_trace),
                                       CANVAS_TEST(a_backdrop_is_made_on_another_thread)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
