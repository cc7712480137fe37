/* A film's clock: where its frames fall on the track, and where its sounds fall among them. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "export/film.h"

static int open_session(void **state)
{
    const rs_session_options options = {.pace = rs_scene_pace, .no_forecast = true};
    return rs_session_open(RS_SOURCE_DIR "/assets/battles/meter.json", &options, (rs_session **)state, NULL) == RS_OK
               ? 0
               : -1;
}

static int close_session(void **state)
{
    rs_session_free(*state);
    return 0;
}

static rs_film film_of(rs_session *session, double first, double last, double speed)
{
    return (rs_film){{.sessions = {session}, .playhead = {.speed = speed}}, first, last, 30};
}

static void it_lingers_on_a_stop_and_goes_on(void **state)
{
    rs_film film = film_of(*state, 60, 300, 2);
    film.hud.playhead.stop = 180;
    static const struct {
        int64_t frame;
        double tick;
    } rows[] = {{0, 60}, {15, 120}, {30, 180}, {150, 180}, {165, 240}, {180, 300}, {194, 300}};
    assert_int_equal(rs_film_frames(&film), 195);
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        const rs_hud view = rs_film_view(&film, rows[i].frame);
        assert_float_equal(view.playhead.tick, rows[i].tick, 1e-6);
        assert_int_equal(view.playhead.paused, rows[i].tick == 180);
        assert_true(view.unattended);
    }
}

static void even_the_slowest_rate_shows_the_last_moment(void **state)
{
    rs_film film = film_of(*state, 0, 70, 1);
    film.fps = 1;
    assert_float_equal(rs_film_view(&film, rs_film_frames(&film) - 1).playhead.tick, 70, 0);
}

static void a_sound_starts_with_its_cue(void **state)
{
    const rs_cue_track *track = &((rs_session *)*state)->track;
    const rs_cue *cue = track->cues;
    rs_sound sound;
    while (cue->type != RS_EVENT_DAMAGE || !rs_cue_sound(cue, &sound)) { cue++; }
    enum { LEAD = RS_SOUND_RATE / RS_TICKS_PER_SECOND / 2, COUNT = 4 * LEAD };
    const rs_film film = film_of(*state, cue->start - 0.5, cue->start + 0.5, 1);
    int16_t heard[COUNT];
    int16_t wanted[COUNT] = {0};
    rs_film_sound(&film, 0, heard, COUNT);
    rs_sound_mix(sound, LEAD, wanted, COUNT);
    assert_memory_equal(heard, wanted, sizeof heard);
}

static void blocks_of_sound_join_without_a_seam(void **state)
{
    enum { BLOCK = 1001, COUNT = 200 * BLOCK };
    const rs_film film = film_of(*state, 0, 900, 4);
    int16_t *whole = rs_alloc(COUNT, sizeof *whole);
    rs_film_sound(&film, 0, whole, COUNT);
    for (int64_t start = 0; start < COUNT; start += BLOCK) {
        int16_t block[BLOCK];
        rs_film_sound(&film, start, block, BLOCK);
        assert_memory_equal(block, whole + start, sizeof block);
    }
    free(whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lingers_on_a_stop_and_goes_on),
        cmocka_unit_test(even_the_slowest_rate_shows_the_last_moment),
        cmocka_unit_test(a_sound_starts_with_its_cue),
        cmocka_unit_test(blocks_of_sound_join_without_a_seam),
    };
    return cmocka_run_group_tests(tests, open_session, close_session);
}
