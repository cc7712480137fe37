/* A moment has the same pixels however it is reached, and whatever paints it. This is the test of the painters' threads
 * under ThreadSanitizer, so the frame has enough tiles to wake them. */
#include "client/render/screen.h"

/* No multiple of a tile, so that the last ones are cut short. */
enum { WIDTH = 1000, HEIGHT = 563, TICKS_PLAYED = 24, TICKS_A_FRAME = 4 };

static rs_canvas *new_canvas(int threads, int vector_bits)
{
    rs_canvas *canvas = rs_canvas_new_offscreen(WIDTH, HEIGHT, SCREEN_ASSETS);
    assert_non_null(canvas);
    rs_canvas_limit(canvas, threads, vector_bits);
    return canvas;
}

static const uint32_t *paint(rs_canvas *canvas, rs_session *session, double tick)
{
    screen_draw(canvas, screen_hud(session, tick));
    return rs_canvas_pixels(canvas, NULL, NULL);
}

static void assert_same(const uint32_t *wanted, const uint32_t *found, const char *name, const char *how)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (found[i] != wanted[i]) {
            fail_msg("%s, %s: (%d, %d) is %08x, not %08x", name, how, i % WIDTH, i / WIDTH, found[i], wanted[i]);
        }
    }
}

/* Just after the nth blow, or the last, when most is moving. */
static double after_blow(const rs_cue_track *track, int nth)
{
    double tick = 0;
    for (size_t i = 0; i < track->count && nth > 0; i++) {
        if (track->cues[i].type != RS_EVENT_DAMAGE) { continue; }
        tick = track->cues[i].start + 6.5;
        nth--;
    }
    return tick;
}

static void check_scene(rs_session *session, const char *name)
{
    const double tick = after_blow(&session->track, 3);
    rs_canvas *fresh = new_canvas(1, 128), *used = new_canvas(4, 0);
    const uint32_t *wanted = paint(fresh, session, tick);

    for (int before = TICKS_PLAYED; before > 0; before -= TICKS_A_FRAME) { paint(used, session, tick - before); }
    assert_true(memcmp(wanted, rs_canvas_pixels(used, NULL, NULL), sizeof *wanted * WIDTH * HEIGHT) != 0);
    assert_same(wanted, paint(used, session, tick), name, "played");

    paint(used, session, session->track.length);
    assert_same(wanted, paint(used, session, tick), name, "sought");

    for (int bits = 128, threads = 2; bits <= 512; bits *= 2, threads += 3) {
        rs_canvas_limit(used, threads, bits);
        assert_same(wanted, rs_canvas_pixels(used, NULL, NULL), name, "with other threads and vectors");
    }
    rs_canvas_free(used);
    rs_canvas_free(fresh);
}

static void a_moment_is_the_same_played_sought_and_fresh(void **state)
{
    (void)state;
    screen_each_scene(check_scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_moment_is_the_same_played_sought_and_fresh)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
