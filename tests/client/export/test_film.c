/* A film's clock: where its frames fall on the track, and where its sounds fall among them. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "export/film.h"
#include "scenes/parts/pace.h"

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

static rs_excerpt excerpt_of(rs_session *session, double first, double last, rs_playhead playhead)
{
    rs_excerpt excerpt = {{.sessions = {session}, .playhead = playhead}};
    rs_edit_play_out(&excerpt.edit, first, last, &playhead, session->track.length);
    return excerpt;
}

static rs_hud view_at(const rs_film *film, int64_t frame)
{
    return rs_excerpt_view(film->excerpt, rs_film_time(film, frame));
}

static void it_lingers_on_a_stop_and_goes_on(void **state)
{
    rs_excerpt excerpt = excerpt_of(*state, 60, 300, (rs_playhead){.speed = 2, .stop = 180});
    const rs_film film = {&excerpt, .fps = 30};
    static const struct {
        int64_t frame;
        double tick;
    } rows[] = {{0, 60}, {15, 120}, {30, 180}, {150, 180}, {165, 240}, {180, 300}, {194, 300}};
    assert_int_equal(rs_film_frames(&film), 195);
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        const rs_hud view = view_at(&film, rows[i].frame);
        assert_float_equal(view.playhead.tick, rows[i].tick, 1e-6);
        assert_int_equal(view.playhead.paused, rows[i].tick == 180);
        assert_true(view.unattended);
    }
    rs_edit_free(&excerpt.edit);
}

static void even_the_slowest_rate_shows_the_last_moment(void **state)
{
    rs_excerpt excerpt = excerpt_of(*state, 0, 70, (rs_playhead){.speed = 1});
    const rs_film film = {&excerpt, .fps = 1};
    assert_float_equal(view_at(&film, rs_film_frames(&film) - 1).playhead.tick, 70, 0);
    rs_edit_free(&excerpt.edit);
}

/* The level of the thud in a step, or 0. */
static float thud_in(const rs_film *film, int64_t step)
{
    const rs_soundscape heard = rs_film_sound(film, step, NULL);
    for (size_t i = 0; i < heard.shot_count; i++) {
        if (heard.shots[i].sound == RS_SOUND_HIT) { return heard.shots[i].gain; }
    }
    return 0;
}

static void a_sound_starts_with_its_cue(void **state)
{
    const rs_cue *cue = ((rs_session *)*state)->track.cues;
    while (cue->type != RS_EVENT_DAMAGE || rs_cue_is_stopped(cue) || rs_cue_lingers(cue)) { cue++; }
    rs_excerpt excerpt = excerpt_of(*state, cue->start - 1.5, cue->start + 1.5, (rs_playhead){.speed = 1});
    const rs_film film = {&excerpt, .fps = 30};
    assert_true(thud_in(&film, 0) == 0 && thud_in(&film, 1) > 0 && thud_in(&film, 2) == 0);
    rs_edit_free(&excerpt.edit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lingers_on_a_stop_and_goes_on),
        cmocka_unit_test(even_the_slowest_rate_shows_the_last_moment),
        cmocka_unit_test(a_sound_starts_with_its_cue),
    };
    return cmocka_run_group_tests(tests, open_session, close_session);
}
