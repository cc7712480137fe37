/* The track and the playhead, with no pixels. */
#include "playback/cue_track.h"
#include "playback/playhead.h"
#include "support/battles.h"

/* Any pace will do, so long as cues overlap and differ. */
static rs_pace test_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    (void)previous;
    (void)board;
    return (rs_pace){
        .hold = cue->type == RS_EVENT_DAMAGE ? 20 : 0, .length = 30, .settles = cue->type == RS_EVENT_TURN};
}

static rs_cue_track track_of(const char *path, uint64_t seed, test_events *events)
{
    rs_scenario *scenario = test_scenario_file(path);
    test_play(scenario, seed, events);
    rs_scenario_free(scenario);
    rs_cue_track track = {.pace = test_pace};
    for (size_t i = 0; i < events->count; i++) { rs_cue_track_add(&track, events->events[i], i + 1, 0); }
    return track;
}

static void any_seek_gives_the_board_of_a_plain_fold(void **state)
{
    (void)state;
    test_events events = {0};
    rs_cue_track track = track_of("tools/bench-meter.json", 1, &events);
    assert_true(track.checkpoint_count > 1);
    rs_board folded = {0};
    rs_cursor cursor = {0};
    for (size_t i = 0; i < events.count; i++) {
        rs_board_apply(&folded, events.events[i]);
        rs_cursor_seek(&cursor, &track, rs_cue_track_cue_end(&track, i * 7919 % events.count));
        const rs_moment moment = rs_cursor_seek(&cursor, &track, rs_cue_track_cue_end(&track, i));
        assert_int_equal(moment.applied, i + 1);
        assert_true(rs_board_equal(moment.board, &folded));
    }
    rs_board_free(&folded);
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void a_turn_ends_just_before_the_next_turn_event(void **state)
{
    (void)state;
    test_events events = {0};
    rs_cue_track track = track_of("assets/battles/party.json", 1, &events);
    for (int64_t turn = 0; turn < rs_cue_track_turns(&track); turn++) {
        const int32_t tick = rs_cue_track_turn_end(&track, turn);
        assert_ptr_equal(events.events[rs_cue_track_applied(&track, tick)], test_event(&events, "turn", (size_t)turn));
        assert_int_equal(rs_cue_track_turn_at(&track, tick), turn);
    }
    assert_int_equal(rs_cue_track_turn_end(&track, rs_cue_track_turns(&track)), track.length);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void aligned_tracks_begin_each_turn_together(void **state)
{
    (void)state;
    test_events events[2] = {0};
    rs_cue_track a = track_of("assets/battles/meter.json", 1, &events[0]);
    rs_cue_track b = track_of("assets/battles/stage.json", 2, &events[1]);
    rs_cue_track_align(&a, &b);
    for (int64_t turn = 0; turn < rs_cue_track_turns(&a) && turn < rs_cue_track_turns(&b); turn++) {
        assert_int_equal(rs_cue_track_turn_end(&a, turn), rs_cue_track_turn_end(&b, turn));
    }
    rs_cue_track *both[] = {&a, &b};
    for (size_t r = 0; r < RS_COUNT(both); r++) {
        for (size_t i = 1; i < both[r]->count; i++) {
            const rs_cue *cue = &both[r]->cues[i];
            assert_in_range(cue->start, cue[-1].start + 1, both[r]->length - cue->length);
        }
        rs_cue_track_free(both[r]);
        test_events_free(&events[r]);
    }
}

static void a_live_event_never_lands_in_the_past(void **state)
{
    (void)state;
    const rs_value event = RS_OBJECT(NULL, rs_text("type", "phase"));
    rs_cue_track track = {.pace = test_pace};
    rs_cue_track_add(&track, &event, 1, 0);
    rs_cue_track_add(&track, &event, 2, 25);
    assert_int_equal(track.cues[1].start, 25);
    rs_cue_track_free(&track);
}

static void the_playhead_stops_once_at_a_fault_and_waits_at_the_end(void **state)
{
    (void)state;
    rs_playhead playhead = {.speed = 16, .stop = 20};
    for (int i = 0; i < 9; i++) { rs_playhead_step(&playhead, 50); }
    assert_true(playhead.paused && playhead.tick == 20);
    playhead.paused = false;
    for (int i = 0; i < 9; i++) { rs_playhead_step(&playhead, 50); }
    assert_true(!playhead.paused && playhead.tick == 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_seek_gives_the_board_of_a_plain_fold),
                                       cmocka_unit_test(a_turn_ends_just_before_the_next_turn_event),
                                       cmocka_unit_test(aligned_tracks_begin_each_turn_together),
                                       cmocka_unit_test(a_live_event_never_lands_in_the_past),
                                       cmocka_unit_test(the_playhead_stops_once_at_a_fault_and_waits_at_the_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
