/* The stage scene: who it finds on the field, where it puts them, and its pace. */
#include "client/scenes/theatre.h"

#include "scenes/stage/stage.h"

static void say_wave(test_events *events, int wave, int monsters)
{
    test_say(events, rs_words("{'type': 'phase', 'wave': %d, 'waves': 2, 'bosses': [false, true]}", wave).text);
    for (int i = 0; i < monsters; i++) {
        test_say(events, rs_words("{'type': 'spawn', 'id': 'w%dm%d', 'side': 1, 'wave': %d, 'hp': %d, 'max_hp': 99}",
                                  wave, i, wave, i == monsters / 2 ? 99 : 9)
                             .text);
    }
}

static void say_stage(test_events *events, int monsters)
{
    test_say(events, "{'type': 'start', 'rules': 'stage'}");
    test_say(events, "{'type': 'spawn', 'id': 'hero', 'side': 0, 'hp': 9, 'equipment': [{}, {}, {}, {}, {}, {}]}");
    say_wave(events, 1, monsters);
    test_say(events, "{'type': 'turn', 'turn': 1, 'actor': 'hero'}");
    say_wave(events, 2, monsters);
}

static void only_the_latest_wave_is_on_the_field(void **state)
{
    test_events events = {0};
    say_stage(&events, 3);
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};

    rs_frame frame = test_frame(*state, &cursor, &track, track.cues[3].start + 1);
    rs_stage_layout layout = rs_stage_lay_out(&frame);
    assert_int_equal(layout.first_foe, 1);
    assert_int_equal(layout.foe_count, 3); /* two of them still to come */
    assert_int_equal(layout.boss, RS_NO_UNIT);

    frame = test_frame(*state, &cursor, &track, track.length);
    layout = rs_stage_lay_out(&frame);
    assert_int_equal(layout.first_foe, 4);
    assert_int_equal(layout.foe_count, 3);
    assert_int_equal(layout.boss, 5);
    assert_non_null(layout.arrival);
    assert_string_equal(rs_scene_side_name(&track.last, 1), "Waves");
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void assert_panels_are_apart(const rs_frame *frame)
{
    const rs_stage_layout layout = rs_stage_lay_out(frame);
    rs_actors actors = {.frame = frame};
    rs_stage_stand(&actors, &layout);
    assert_int_equal(actors.count, layout.foe_count + 1);
    rs_rect boxes[RS_ACTORS_MAX + 4] = {layout.gear[0], layout.tracker, layout.queue, layout.banner};
    size_t count = 4;
    for (size_t i = 0; i < actors.count; i++) { boxes[count++] = actors.players[i].spot.plate; }
    for (size_t i = 0; i < count; i++) {
        const rs_rect a = boxes[i];
        assert_true(a.x >= 0 && a.y >= 0 && a.x + a.w <= frame->width && a.y + a.h <= frame->height);
        for (size_t j = 0; j < i; j++) { assert_false(test_touch(a, boxes[j])); }
    }
}

static void panels_never_overlap(void **state)
{
    for (int monsters = 1; monsters <= 12; monsters++) {
        test_events events = {0};
        say_stage(&events, monsters);
        rs_cue_track track = test_track(&events);
        rs_cursor cursor = {0};
        const int32_t ticks[] = {rs_cue_track_turn_end(&track, 0), track.length};
        for (size_t i = 0; i < RS_COUNT(ticks); i++) {
            rs_frame frame = test_frame(*state, &cursor, &track, ticks[i]);
            for (int width = 960; width <= 1280; width += 80) {
                frame.width = (float)width;
                assert_panels_are_apart(&frame);
            }
        }
        rs_board_free(&cursor.board);
        rs_cue_track_free(&track);
        test_events_free(&events);
    }
}

/* For how many ticks a cue moves a figure or a tile, as against a label. */
static int32_t ticks_of_motion(const rs_cue *cue)
{
    switch (cue->type) {
    case RS_EVENT_DAMAGE:
    case RS_EVENT_MISS:
    case RS_EVENT_DOWN: return 46;
    case RS_EVENT_STATUS: return cue->change == RS_CHANGE_EXPIRED ? cue->length : 0;
    case RS_EVENT_HEAL: return 36;
    default: return cue->length;
    }
}

/* A paused turn is at rest, and still shows its last number unless a wave has come since. */
static void check_turn_ends(rs_canvas *canvas, const char *path, const test_events *events)
{
    (void)canvas;
    if (!rs_has_text(events->events[0], "rules", "stage")) { return; }
    rs_cue_track track = test_track(events);
    const rs_cue *number = NULL;
    int32_t busy_until = 0;
    for (const rs_cue *cue = track.cues; cue < track.cues + track.count; cue++) {
        if (cue->type == RS_EVENT_TURN && cue->start < busy_until) {
            fail_msg("%s: line %zu starts early", path, cue->line);
        }
        if (cue->start + ticks_of_motion(cue) > busy_until) { busy_until = cue->start + ticks_of_motion(cue); }
        if (cue->type == RS_EVENT_TURN && number && number->start + number->length <= cue->start) {
            fail_msg("%s: the number of line %zu is gone by the end of its turn", path, number->line);
        }
        if (cue->type == RS_EVENT_TURN || cue->type == RS_EVENT_PHASE) { number = NULL; }
        if (cue->type == RS_EVENT_DAMAGE || cue->type == RS_EVENT_MISS || cue->type == RS_EVENT_HEAL) { number = cue; }
    }
    rs_cue_track_free(&track);
}

static void a_turn_ends_at_rest_on_its_number(void **state)
{
    test_each_battle(*state, check_turn_ends);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_the_latest_wave_is_on_the_field),
                                       cmocka_unit_test(panels_never_overlap),
                                       cmocka_unit_test(a_turn_ends_at_rest_on_its_number)};
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
