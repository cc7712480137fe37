/* Highlight reels: their length, and what they may not leave out. */
#include "client/scenes/theatre.h"
#include "playback/reel.h"
#include "scenes/parts/words.h"

/* Whether the reel shows that tick, and so much before and after it without a cut. */
static bool shows(const rs_edit *reel, double tick, double around)
{
    for (const rs_take *take = reel->takes; take < reel->takes + reel->count; take++) {
        if (take->first <= tick - around && take->last >= tick + around) { return true; }
    }
    return false;
}

static void check_reel(const rs_session *session, double seconds)
{
    const rs_cue_track *track = &session->track;
    rs_edit reel = {0};
    rs_cut_reel(session, seconds, 1, &reel);
    assert_float_equal(rs_edit_seconds(&reel), seconds, 0.01);
    assert_float_equal(reel.takes[0].first, 0, 0);
    const rs_cue *blow = &track->cues[track->count - 1];
    while (blow->type != RS_EVENT_DAMAGE) { blow--; }
    if (!shows(&reel, blow->start, 20)) { fail_msg("%s: no last blow in %g s", session->path, seconds); }
    const rs_take *last = &reel.takes[reel.count - 1];
    assert_int_equal(rs_cue_track_applied(track, last->last), track->count);
    for (const rs_take *take = reel.takes; take <= last; take++) {
        const double speed = (take->last - take->first) / take->seconds / RS_TICKS_PER_SECOND;
        assert_int_equal(take->cut, take > reel.takes);
        assert_true(take == reel.takes || take->first > take[-1].last);
        if (seconds >= 15 && (speed < 0.99 || speed > 1.2)) { fail_msg("%s: a speed of %g", session->path, speed); }
    }
    rs_beat best;
    assert_int_equal(rs_best_beats(session, &best, 1), 1);
    if (seconds >= 15 && !shows(&reel, (best.first + best.last) / 2, 0)) {
        fail_msg("%s: no best beat", session->path);
    }
    rs_edit_free(&reel);
}

static void check_files(const char *pattern)
{
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) { skip(); }
    size_t checked = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        rs_session *session = NULL;
        const rs_session_options options = {rs_scene_pace, .no_forecast = i > 0};
        if (rs_session_open(found.gl_pathv[i], &options, &session, NULL) != RS_OK) { continue; }
        rs_session_complete(session);
        if (rs_cue_track_turns(&session->track) > 1) {
            check_reel(session, 15);
            check_reel(session, 3);
            checked++;
        }
        rs_session_free(session);
    }
    assert_true(checked > found.gl_pathc / 2);
    globfree(&found);
}

static void every_bundled_battle_is_cut_to_length(void **state)
{
    (void)state;
    check_files(RS_SOURCE_DIR "/assets/battles/*.json");
}

static void so_is_a_log_with_no_win_chances(void **state)
{
    (void)state;
    check_files(RS_SOURCE_DIR "/../shared/data/showdown/*.log");
}

static void the_heaviest_blow_is_the_best_beat(void **state)
{
    (void)state;
    test_events events = {0};
    test_say(&events, "{'type':'start','rules':'mine'}");
    test_say(&events, "{'type':'spawn','id':'a','side':0,'hp':900,'max_hp':900}");
    for (int turn = 1, hp = 900; turn <= 30; turn++) {
        const int amount = turn == 17 ? 200 : 10;
        hp -= amount;
        test_say(&events, rs_words("{'type':'turn','turn':%d}", turn).text);
        test_say(&events, rs_words("{'type':'damage','target':'a','applied':%d,'hp':%d}", amount, hp).text);
    }
    rs_session session = {.path = "log", .track = test_track(&events)};
    rs_beat best;
    rs_best_beats(&session, &best, 1);
    assert_int_equal(rs_cue_track_turn_at(&session.track, (best.first + best.last) / 2), 17);
    check_reel(&session, 15);

    rs_edit whole = {0};
    rs_cut_reel(&session, 600, 1, &whole);
    assert_true(whole.takes[0].first == 0 && whole.takes[0].last == session.track.length);
    rs_edit_free(&whole);
    rs_cue_track_free(&session.track);
    test_events_free(&events);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_bundled_battle_is_cut_to_length),
                                       cmocka_unit_test(so_is_a_log_with_no_win_chances),
                                       cmocka_unit_test(the_heaviest_blow_is_the_best_beat)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
