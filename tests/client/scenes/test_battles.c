/* Every bundled battle, in its own scene and in the plain one. */
#include "client/scenes/theatre.h"

enum { CHANGES = RS_CHANGE_REMOVED + 1, TRIES = 6 };

/* A choice shows in what follows from it, and an event that moves nothing need not show at all. */
static bool must_show(const rs_cue *cue)
{
    const bool moves_nothing = rs_get_int(cue->event, "applied", 1) == 0 && cue->type != RS_EVENT_DAMAGE;
    return cue->type != RS_EVENT_OTHER && cue->type != RS_EVENT_CHOICE && !moves_nothing;
}

/* Whether the last cue of `with` makes a difference to the picture, against a track that stops before it. */
static bool sessions(rs_canvas *canvas, const rs_cue_track *without, const rs_cue_track *with, bool reduced_motion)
{
    const rs_cue *cue = &with->cues[with->count - 1];
    const rs_cue_track *tracks[] = {without, with};
    uint64_t digests[2];
    for (size_t i = 0; i < 2; i++) {
        rs_cursor cursor = {0};
        rs_frame frame = test_frame(canvas, &cursor, tracks[i], cue->start + cue->length * 0.45);
        frame.reduced_motion = reduced_motion;
        digests[i] = test_digest(&frame);
        rs_board_free(&cursor.board);
    }
    return digests[0] != digests[1];
}

static void check_cues(rs_canvas *canvas, const char *path, const test_events *events, bool reduced_motion)
{
    int tried[RS_EVENT_TYPES][CHANGES] = {{0}};
    size_t unseen_line[RS_EVENT_TYPES][CHANGES] = {{0}};
    rs_cue_track without = {.pace = rs_scene_pace};
    rs_cue_track with = {.pace = rs_scene_pace};
    for (size_t i = 0; i < events->count; i++) {
        rs_cue_track_add(&with, events->events[i], i + 1, 0);
        const rs_cue *cue = &with.cues[i];
        if (must_show(cue) && tried[cue->type][cue->change]++ < TRIES) {
            const bool seen = sessions(canvas, &without, &with, reduced_motion);
            unseen_line[cue->type][cue->change] = seen ? 0 : cue->line;
            if (seen) { tried[cue->type][cue->change] = TRIES; }
        }
        rs_cue_track_add(&without, events->events[i], i + 1, 0);
    }
    rs_cue_track_free(&without);
    rs_cue_track_free(&with);
    for (int type = 0; type < RS_EVENT_TYPES; type++) {
        for (int change = 0; change < CHANGES; change++) {
            if (unseen_line[type][change] == 0) { continue; }
            fail_msg("%s: no `%s` like that on line %zu shows", path, rs_event_type_name((rs_event_type)type),
                     unseen_line[type][change]);
        }
    }
}

static void check_cues_in_motion(rs_canvas *canvas, const char *path, const test_events *events)
{
    check_cues(canvas, path, events, false);
}

static void check_cues_in_reduced_motion(rs_canvas *canvas, const char *path, const test_events *events)
{
    check_cues(canvas, path, events, true);
}

static void check_cues_in_the_plain_scene(rs_canvas *canvas, const char *path, const test_events *events)
{
    test_events renamed = {0};
    test_say(&renamed, "{'type': 'start', 'rules': 'another studio'}");
    for (size_t i = 1; i < events->count; i++) { test_keep_event(&renamed, events->events[i]); }
    check_cues(canvas, path, &renamed, false);
    test_events_free(&renamed);
}

static void every_type_of_event_has_a_visible_cue(void **state)
{
    test_each_battle(*state, check_cues_in_motion);
}

static void reduced_motion_shows_every_cue_at_the_same_tick(void **state)
{
    test_each_battle(*state, check_cues_in_reduced_motion);
}

static void the_plain_scene_shows_every_cue_of_every_rule_set(void **state)
{
    test_each_battle(*state, check_cues_in_the_plain_scene);
}

/* Reaches a tick by playing, by one seek forward and by a seek back from the end. */
static void check_routes_to(rs_canvas *canvas, const char *path, const rs_cue_track *track, int32_t tick)
{
    enum { ROUTES = 3, DRAWN_ON_THE_WAY = 3 };
    rs_cursor cursors[ROUTES] = {0};
    for (int32_t played = 0; played < tick; played++) {
        const rs_frame frame = test_frame(canvas, &cursors[0], track, played);
        if (played >= tick - DRAWN_ON_THE_WAY) { test_digest(&frame); }
    }
    uint64_t digests[ROUTES];
    for (size_t i = 0; i < ROUTES; i++) {
        if (i == ROUTES - 1) {
            const rs_frame end = test_frame(canvas, &cursors[i], track, track->length);
            test_digest(&end);
        }
        const rs_frame frame = test_frame(canvas, &cursors[i], track, tick);
        digests[i] = test_digest(&frame);
        if (!rs_board_equal(&cursors[0].board, &cursors[i].board) || digests[i] != digests[0]) {
            fail_msg("%s: route %zu to tick %d differs from playing", path, i, (int)tick);
        }
    }
    for (size_t i = 0; i < ROUTES; i++) { rs_board_free(&cursors[i].board); }
}

static void check_routes(rs_canvas *canvas, const char *path, const test_events *events)
{
    rs_cue_track track = test_track(events);
    const int32_t turn_end = rs_cue_track_turn_end(&track, rs_cue_track_turns(&track) / 2);
    check_routes_to(canvas, path, &track, turn_end);
    check_routes_to(canvas, path, &track, turn_end + 50);
    rs_cue_track_free(&track);
}

static void a_moment_looks_the_same_however_it_is_reached(void **state)
{
    test_each_battle(*state, check_routes);
}

static void check_turns_end_calmly(rs_canvas *canvas, const char *path, const test_events *events)
{
    (void)canvas;
    /* Its numbers outlast their turn by design; test_stage.c checks that its figures do not. */
    if (rs_has_text(events->events[0], "rules", "stage")) { return; }
    rs_cue_track track = test_track(events);
    int32_t busy_until = 0;
    for (const rs_cue *cue = track.cues; cue < track.cues + track.count; cue++) {
        if (cue->type == RS_EVENT_TURN && cue->start < busy_until) {
            fail_msg("%s: line %zu starts early", path, cue->line);
        }
        if (cue->start + cue->length > busy_until) { busy_until = cue->start + cue->length; }
    }
    rs_cue_track_free(&track);
}

static void a_turn_waits_until_the_last_one_is_over(void **state)
{
    test_each_battle(*state, check_turns_end_calmly);
}

static void check_duel_menu(rs_canvas *canvas, const char *path, const test_events *events)
{
    static const float widths[] = {RS_SCENE_NARROWEST, RS_LAYOUT_WIDTH};
    if (!rs_has_text(events->events[0], "rules", "meter")) { return; }
    rs_cue_track track = test_track(events);
    rs_cursor cursor = {0};
    for (size_t i = 0; i < RS_COUNT(widths); i++) {
        rs_hotspots spots = {0};
        rs_frame frame = test_frame(canvas, &cursor, &track, rs_cue_track_turn_end(&track, 1));
        frame.width = widths[i];
        frame.viewer = 0;
        frame.hotspots = &spots;
        test_digest(&frame);
        assert_true(spots.count > 0);
        for (const rs_hotspot *spot = spots.spots; spot < spots.spots + spots.count; spot++) {
            if (spot->kind == RS_SPOT_UNIT && test_touch(spot->rect, rs_scene_menu_box(&frame))) {
                fail_msg("%s: at width %d the menu covers unit %d", path, (int)widths[i], (int)spot->index);
            }
        }
    }
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
}

static void the_meter_menu_covers_neither_fighter(void **state)
{
    test_each_battle(*state, check_duel_menu);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_of_event_has_a_visible_cue),
        cmocka_unit_test(reduced_motion_shows_every_cue_at_the_same_tick),
        cmocka_unit_test(the_plain_scene_shows_every_cue_of_every_rule_set),
        cmocka_unit_test(a_moment_looks_the_same_however_it_is_reached),
        cmocka_unit_test(the_meter_menu_covers_neither_fighter),
        cmocka_unit_test(a_turn_waits_until_the_last_one_is_over),
    };
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
