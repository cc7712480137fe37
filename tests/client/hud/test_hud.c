/* The HUD as a whole: where things can be clicked, what it says of a replay, and that its pixels have no history. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include <SDL_keycode.h>

#include "client/draw/fixture.h"
#include "hud/badge.h"
#include "hud/graph.h"
#include "hud/inspector.h"
#include "hud/timeline.h"
#include "hud/transport.h"
#include "hud/wording.h"
#include "playback/source.h"
#include "ringside/file.h"
#include "support/battles.h"

static const rs_session_options quick = {.pace = rs_scene_pace, .no_forecast = true};

static rs_session *open_session(const char *path, const rs_session_options *options)
{
    rs_session *session;
    rs_error err;
    if (rs_session_open(path, options, &session, &err) != RS_OK) { fail_msg("%s", err.text); }
    return session;
}

static rs_session *open_demo(void)
{
    return open_session(ASSETS "/battles/meter.json", &quick);
}

static size_t first_of(const rs_session *session, rs_event_type type)
{
    size_t index = 0;
    while (session->track.cues[index].type != type) { index++; }
    return index;
}

/* How to spoil the demo's replay, at its first event of one type. */
typedef struct {
    rs_event_type type;
    rs_value member; /* replaces the one with its key */
    bool dropped, cut;
} spoiling;

static rs_session *open_replay(spoiling how)
{
    rs_session *demo = open_demo();
    const size_t at = how.type ? first_of(demo, how.type) : SIZE_MAX;
    rs_buffer text = {0};
    for (size_t i = 0; i < demo->track.count && !(i == at && how.cut); i++) {
        if (i == at && how.dropped) { continue; }
        rs_write_event(&text, i == at ? rs_with(&demo->arena, demo->events[i], how.member) : demo->events[i]);
    }
    char path[] = "/tmp/ringside-hud-XXXXXX";
    const int descriptor = mkstemp(path);
    assert_int_equal(rs_write_all(descriptor, text.data, text.length, path, NULL), RS_OK);
    close(descriptor);
    rs_session *session = open_session(path, &quick);
    unlink(path);
    rs_buffer_free(&text);
    rs_session_free(demo);
    return session;
}

static rs_hud paused_at(rs_session *session, double tick)
{
    return (rs_hud){.sessions = {session}, .playhead = {.tick = tick, .speed = 1, .paused = true}};
}

/* Draws a frame and returns a hash of its pixels. */
static uint64_t draw(rs_canvas *canvas, const rs_hud *hud, rs_hotspots *hotspots)
{
    if (hotspots) { hotspots->count = 0; }
    rs_canvas_begin(canvas);
    rs_hud_draw(canvas, hud, hotspots);
    int width, height;
    const uint32_t *pixels = rs_canvas_pixels(canvas, &width, &height);
    uint64_t hash = 0;
    for (int i = 0; i < width * height; i++) { hash = hash * 1099511628211u + pixels[i]; }
    return hash;
}

/* The last spot of that kind and, unless it is negative, that index. */
static const rs_hotspot *find(const rs_hotspots *hotspots, rs_spot_kind kind, int64_t index)
{
    for (size_t i = hotspots->count; i-- > 0;) {
        const rs_hotspot *spot = &hotspots->spots[i];
        if (spot->kind == kind && (index < 0 || spot->index == index)) { return spot; }
    }
    return NULL;
}

static void assert_clickable(const rs_hotspots *hotspots, rs_spot_kind kind, int64_t index)
{
    const rs_hotspot *spot = find(hotspots, kind, index);
    assert_non_null(spot);
    assert_ptr_equal(rs_hotspot_at(hotspots, rs_rect_centre(spot->rect), NULL), spot);
}

static void the_timeline_maps_both_ways(void **state)
{
    (void)state;
    const rs_hud hud = paused_at(open_demo(), 0);
    const int32_t length = hud.sessions[0]->track.length;
    assert_true(rs_timeline_tick(&hud, -50) == 0);
    assert_true(rs_timeline_tick(&hud, 5000) == length);
    for (int32_t tick = 0; tick <= length; tick += 37) {
        assert_int_equal(lround(rs_timeline_tick(&hud, rs_timeline_x(&hud, tick))), tick);
    }
    rs_session_free(hud.sessions[0]);
}

static void the_graph_runs_from_end_to_end_and_knows_no_future(void **state)
{
    (void)state;
    rs_session *session = open_session(ASSETS "/battles/meter.json", &(rs_session_options){.pace = rs_scene_pace});
    rs_session_complete(session);
    rs_graph graph;
    rs_graph_plot(&graph, session, RS_TIMELINE, session->track.length);
    assert_int_equal(graph.count, rs_cue_track_turns(&session->track) + 2);
    assert_true(graph.points[0].x == RS_TIMELINE.x);
    assert_true(graph.points[graph.count - 1].x == RS_TIMELINE.x + RS_TIMELINE.w);
    rs_chance chance;
    assert_true(rs_chance_at(session, rs_cue_track_turn_end(&session->track, 5) - 1, &chance));
    assert_int_equal(chance.turn, 4);
    assert_true(rs_chance_at(session, rs_cue_track_turn_end(&session->track, 5), &chance));
    assert_int_equal(chance.turn, 5);
    rs_session_free(session);
}

static void the_odds_are_known_while_a_choice_is_awaited(void **state)
{
    (void)state;
    rs_session *session =
        open_session(ASSETS "/battles/party.json", &(rs_session_options){.pace = rs_scene_pace, .played = true});
    rs_session_complete(session);
    rs_chance chance;
    assert_true(rs_chance_at(session, session->track.length, &chance));
    assert_int_equal(chance.turn, rs_cue_track_turns(&session->track) - 1);
    rs_session_free(session);
}

static void every_control_can_be_clicked(void **state)
{
    static const int32_t keys[] = {SDLK_SPACE, SDLK_LEFT, SDLK_RIGHT, '+', '-', 'i', 'l', '?'};
    rs_hud hud = paused_at(open_demo(), 900);
    rs_hotspots hotspots = {0};
    draw(*state, &hud, &hotspots);
    for (size_t i = 0; i < RS_COUNT(keys); i++) { assert_clickable(&hotspots, RS_SPOT_KEY, keys[i]); }
    assert_clickable(&hotspots, RS_SPOT_TIMELINE, 0);

    hud.help = true;
    draw(*state, &hud, &hotspots);
    assert_int_equal(rs_hotspot_at(&hotspots, rs_rect_centre(RS_TIMELINE), NULL)->index, '?');

    hud.help = false;
    hud.unattended = true;
    draw(*state, &hud, &hotspots);
    assert_null(find(&hotspots, RS_SPOT_KEY, '?'));
    rs_session_free(hud.sessions[0]);
}

static void keys_that_a_menu_has_taken_are_not_offered(void **state)
{
    static const int32_t taken[] = {SDLK_LEFT, SDLK_RIGHT, 'r', 'i', 'l'};
    rs_hud hud = paused_at(open_demo(), 900);
    hud.keys_taken = true;
    rs_hotspots hotspots = {0};
    draw(*state, &hud, &hotspots);
    for (size_t i = 0; i < RS_COUNT(taken); i++) { assert_null(find(&hotspots, RS_SPOT_KEY, taken[i])); }
    assert_clickable(&hotspots, RS_SPOT_KEY, '?');
    rs_session_free(hud.sessions[0]);
}

static void a_shrunken_scene_keeps_clear_of_the_panels(void **state)
{
    rs_hud hud = paused_at(open_demo(), 900);
    hud.log = true;
    rs_hotspots hotspots = {0};
    draw(*state, &hud, &hotspots);
    const float panels = find(&hotspots, RS_SPOT_LOG_LINE, -1)->rect.x;
    assert_non_null(find(&hotspots, RS_SPOT_UNIT, 1));
    for (const rs_hotspot *spot = hotspots.spots; spot < hotspots.spots + hotspots.count; spot++) {
        if (spot->kind == RS_SPOT_UNIT) { assert_true(spot->rect.x + spot->rect.w < panels); }
    }
    rs_session_free(hud.sessions[0]);
}

static void the_log_ends_at_the_playhead_and_scrolls_back(void **state)
{
    rs_hud hud = paused_at(open_demo(), 900);
    const size_t applied = rs_cue_track_applied(&hud.sessions[0]->track, 900);
    rs_hotspots hotspots = {0};
    hud.log = true;
    draw(*state, &hud, &hotspots);
    assert_int_equal(find(&hotspots, RS_SPOT_LOG_LINE, -1)->index, applied - 1);
    hud.log_scroll = 9;
    draw(*state, &hud, &hotspots);
    assert_int_equal(find(&hotspots, RS_SPOT_LOG_LINE, -1)->index, applied - 10);
    hud.log_scroll = INT32_MAX;
    draw(*state, &hud, &hotspots);
    assert_clickable(&hotspots, RS_SPOT_LOG_LINE, 0);
    assert_clickable(&hotspots, RS_SPOT_LOG_LINE, 10);
    rs_session_free(hud.sessions[0]);
}

static void the_inspector_stays_on_the_turns_number(void **state)
{
    (void)state;
    rs_hud hud = paused_at(open_demo(), 0);
    const rs_cue_track *track = &hud.sessions[0]->track;
    for (int64_t turn = 1; turn <= rs_cue_track_turns(track); turn++) {
        const rs_moment moment = rs_session_moment(hud.sessions[0], rs_cue_track_turn_end(track, turn));
        const rs_cue *shown = rs_inspected_cue(&hud, &moment);
        assert_int_equal(shown->turn, turn);
        assert_false(shown->type == RS_EVENT_HEAL && rs_get_flag(shown->event, "regen"));
        for (const rs_cue *cue = track->cues; cue < track->cues + moment.applied; cue++) {
            if (cue->turn == turn && cue->type == RS_EVENT_DAMAGE) {
                assert_true(shown >= cue && (shown->type == RS_EVENT_DAMAGE || shown->type == RS_EVENT_HEAL));
            }
        }
    }
    rs_session_free(hud.sessions[0]);
}

static void the_inspector_scrolls_as_far_as_its_hotspot_says(void **state)
{
    rs_hud hud = paused_at(open_demo(), 900);
    rs_hotspots hotspots = {0};
    hud.inspector = hud.log = true;
    hud.inspected = RS_INSPECT_CUE;
    hud.inspected_index = first_of(hud.sessions[0], RS_EVENT_DAMAGE);
    draw(*state, &hud, &hotspots);
    const int64_t lines = rs_hotspot_at(&hotspots, RS_POINT(1000, 200), NULL)->index;
    assert_true(lines > 0);
    hud.inspector_scroll = (int32_t)lines - 1;
    const uint64_t nearly = draw(*state, &hud, NULL);
    hud.inspector_scroll++;
    const uint64_t last = draw(*state, &hud, NULL);
    hud.inspector_scroll = INT32_MAX;
    assert_int_not_equal(nearly, last);
    assert_int_equal(draw(*state, &hud, NULL), last);
    rs_session_free(hud.sessions[0]);
}

static void pixels_depend_on_nothing_but_the_state(void **state)
{
    rs_session *session = open_replay((spoiling){RS_EVENT_DAMAGE, rs_int("amount", 999999999)});
    rs_hud views[] = {paused_at(session, 900), paused_at(session, rs_session_fault_tick(session)),
                      paused_at(session, 1500), paused_at(session, 0), paused_at(session, session->track.length)};
    views[0].log = views[0].inspector = views[3].log = views[3].inspector = views[4].help = true;
    views[2].inspector = true;
    views[2].inspected = RS_INSPECT_UNIT;
    uint64_t first[RS_COUNT(views)];
    rs_hotspots hotspots = {0};
    for (size_t i = 0; i < RS_COUNT(views); i++) { first[i] = draw(*state, &views[i], NULL); }
    for (size_t i = RS_COUNT(views); i-- > 0;) { assert_int_equal(draw(*state, &views[i], &hotspots), first[i]); }
    rs_session_free(session);
}

static void controls_answer_to_the_mouse(void **state)
{
    rs_hud hud = paused_at(open_demo(), 900);
    rs_hotspots hotspots = {0};
    hud.log = true;
    const uint64_t plain = draw(*state, &hud, &hotspots);
    static const rs_spot_kind kinds[] = {RS_SPOT_KEY, RS_SPOT_TIMELINE, RS_SPOT_LOG_LINE, RS_SPOT_UNIT};
    hud.pointing = true;
    for (size_t i = 0; i < RS_COUNT(kinds); i++) {
        hud.pointer = rs_rect_centre(find(&hotspots, kinds[i], -1)->rect);
        assert_int_not_equal(draw(*state, &hud, NULL), plain);
    }
    rs_session_free(hud.sessions[0]);
}

static void each_kind_of_replay_has_its_badge_and_its_stop(void **state)
{
    const struct {
        spoiling how;
        const char *badge;
        const char *field; /* the one that is marked, where there are two versions of an event */
        bool stops;
    } rows[] = {{{0}, "Verified"},
                {{RS_EVENT_DAMAGE, rs_text("note", "someone else's field")}, "Verified"},
                {{RS_EVENT_START, rs_text("rules", "theirs")}, "Audited only"},
                {{RS_EVENT_DAMAGE, rs_int("hp", 1)}, "Wrong", "hp", true},
                {{RS_EVENT_DAMAGE, rs_keyed("crit", NULL)}, "Wrong", "crit", true},
                {{RS_EVENT_DAMAGE, .dropped = true}, "Wrong", NULL, true},
                {{RS_EVENT_DAMAGE, .cut = true}, "Cut short", NULL, true}};
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_session *session = open_replay(rows[i].how);
        const rs_hud hud = paused_at(session, rs_session_fault_tick(session));
        rs_hotspots hotspots = {0};
        assert_string_equal(rs_badge_of(session).words, rows[i].badge);
        assert_int_equal(rs_hud_stopped(&hud), rows[i].stops);
        draw(*state, &hud, &hotspots);
        assert_int_equal(find(&hotspots, RS_SPOT_LOG_LINE, -1) != NULL, rows[i].stops);
        if (rows[i].stops) {
            const rs_mismatch mismatch = rs_mismatch_of(&hud);
            assert_string_equal(rs_transport_state_of(&hud).words, "stopped");
            assert_int_equal(mismatch.alike, rows[i].field != NULL);
            assert_true(!mismatch.alike || (mismatch.field_count == 1 && rs_mismatched(&mismatch, rows[i].field)));
        }
        rs_session_free(session);
    }
}

static void the_panels_of_a_fault_close_there_alone(void **state)
{
    rs_session *session = open_replay((spoiling){RS_EVENT_DAMAGE, rs_int("amount", 999)});
    rs_hud hud = paused_at(session, rs_session_fault_tick(session));
    rs_hotspots *hotspots = rs_alloc(1, sizeof *hotspots);
    const rs_point in_panel = {1000, 500};
    assert_true(rs_hud_panel_open(&hud, RS_PANEL_LOG) && rs_hud_panel_open(&hud, RS_PANEL_INSPECTOR));
    rs_hud_set_panel(&hud, RS_PANEL_LOG, false);
    rs_hud_draw(*state, &hud, hotspots);
    assert_int_equal(rs_hotspot_at(hotspots, in_panel, NULL)->kind, RS_SPOT_PANEL);
    rs_hud_set_panel(&hud, RS_PANEL_INSPECTOR, false);
    hotspots->count = 0;
    rs_hud_draw(*state, &hud, hotspots);
    for (size_t i = 0; i < hotspots->count; i++) {
        assert_false(hotspots->spots[i].kind == RS_SPOT_PANEL && rs_rect_contains(hotspots->spots[i].rect, in_panel));
    }
    rs_hud_set_panel(&hud, RS_PANEL_LOG, true);
    hud.playhead.tick++;
    assert_false(rs_hud_panel_open(&hud, RS_PANEL_LOG));
    free(hotspots);
    rs_session_free(session);
}

static void the_state_is_named(void **state)
{
    (void)state;
    rs_hud hud = paused_at(open_demo(), 900);
    assert_null(rs_badge_of(hud.sessions[0]).words);
    assert_string_equal(rs_transport_state_of(&hud).words, "paused");
    hud.playhead.paused = false;
    assert_string_equal(rs_transport_state_of(&hud).words, "playing");
    hud.playhead.tick = hud.sessions[0]->track.length;
    assert_string_equal(rs_transport_state_of(&hud).words, "ended");
    rs_session_free(hud.sessions[0]);

    rs_session_options played = quick;
    played.played = true;
    hud.sessions[0] = open_session(ASSETS "/battles/party.json", &played);
    hud.playhead.tick = hud.sessions[0]->track.length;
    assert_string_equal(rs_transport_state_of(&hud).words, "your choice");
    assert_false(rs_transport_state_of(&hud).counted);
    rs_session_free(hud.sessions[0]);
}

static void an_empty_session_tells_its_trouble(void **state)
{
    rs_hud hud = paused_at(rs_session_new("-", &quick), 0);
    hud.log = hud.inspector = true;
    const uint64_t silent = draw(*state, &hud, NULL);
    hud.sessions[0]->trouble = rs_fail(&hud.sessions[0]->note, RS_BAD_INPUT, "<stdin>:1:1: not JSON");
    assert_int_not_equal(draw(*state, &hud, NULL), silent);
    rs_session_free(hud.sessions[0]);
}

static void long_values_are_shortened_between_characters(void **state)
{
    (void)state;
    rs_arena arena = {0};
    const rs_value *event = test_json(&arena, "{'type': 'x', 'a': [1, 2.5, null], 'b': {'c': ''}, 'steps': []}");
    assert_string_equal(rs_field_words(event).text, "a: [1, 2.5, null], b: {c: \"\"}");
    rs_buffer text = {0};
    for (int i = 0; i < 500; i++) { rs_buffer_put(&text, "竜"); }
    const rs_value value = rs_text(NULL, text.data);
    const rs_phrase words = rs_value_words(&value);
    assert_string_equal(words.text + strlen(words.text) - strlen("竜…"), "竜…");
    rs_buffer_free(&text);
    rs_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_timeline_maps_both_ways),
        cmocka_unit_test(the_graph_runs_from_end_to_end_and_knows_no_future),
        cmocka_unit_test(the_odds_are_known_while_a_choice_is_awaited),
        CANVAS_TEST(every_control_can_be_clicked),
        CANVAS_TEST(keys_that_a_menu_has_taken_are_not_offered),
        CANVAS_TEST(a_shrunken_scene_keeps_clear_of_the_panels),
        CANVAS_TEST(the_log_ends_at_the_playhead_and_scrolls_back),
        cmocka_unit_test(the_inspector_stays_on_the_turns_number),
        CANVAS_TEST(the_inspector_scrolls_as_far_as_its_hotspot_says),
        CANVAS_TEST(pixels_depend_on_nothing_but_the_state),
        CANVAS_TEST(controls_answer_to_the_mouse),
        CANVAS_TEST(each_kind_of_replay_has_its_badge_and_its_stop),
        CANVAS_TEST(the_panels_of_a_fault_close_there_alone),
        cmocka_unit_test(the_state_is_named),
        CANVAS_TEST(an_empty_session_tells_its_trouble),
        cmocka_unit_test(long_values_are_shortened_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
