/* A clean frame, read from the draw list: it says the same whatever is still to come. */
#include <string.h>

#include "client/scenes/theatre.h"
#include "draw/tags.h"
#include "hud/hud.h"

enum {
    MOMENTS = 24,
    TOLD_AHEAD = 150 /* ticks in which a scene may lead up to the next turn, as by announcing a wave */
};

/* Each text and figure, in the order drawn. */
static void read_frame(rs_canvas *canvas, rs_session *session, double tick, bool clean, rs_buffer *out)
{
    rs_buffer_truncate(out, 0);
    rs_canvas_begin(canvas);
    rs_hud_draw(canvas, &(rs_hud){.sessions = {session}, .playhead = {tick, 1}, .clean = clean}, NULL);
    size_t count = 0;
    const rs_tag *tags = rs_canvas_tags(canvas, &count);
    for (const rs_tag *tag = tags; tag < tags + count; tag++) {
        if (tag->bounds.w > 0) { rs_buffer_format(out, "%s %s\n", tag->kind, tag->text); }
    }
}

/* The battle as far as `turn`, with no future. */
static rs_session session_until(const test_events *events, int64_t turn)
{
    rs_session session = {.path = "battle.json", .track.pace = rs_scene_pace, .viewer = RS_NOBODY};
    for (size_t i = 0; i < events->count; i++) {
        const rs_value *event = events->events[i];
        if (rs_event_is(event, RS_EVENT_TURN) && rs_get_int(event, RS_KEY(turn), 0) > turn) { break; }
        rs_cue_track_add(&session.track, event, i + 1, 0);
    }
    return session;
}

static void release(rs_session *session)
{
    rs_board_free(&session->cursor.board);
    rs_cue_track_free(&session->track);
}

static void compare_with_no_future(rs_canvas *canvas, const char *name, const test_events *events)
{
    rs_session whole = session_until(events, INT64_MAX);
    rs_buffer said[2] = {{0}};
    const int64_t turns = rs_cue_track_turns(&whole.track);
    for (int i = 0; i < MOMENTS && turns > 2; i++) {
        const double tick = 100 + (rs_cue_track_turn_end(&whole.track, turns - 2) - 100.0) * i / MOMENTS;
        const int64_t turn = rs_cue_track_turn_at(&whole.track, tick + TOLD_AHEAD);
        if (turn >= turns) { continue; }
        rs_session cut = session_until(events, turn);
        for (int clean = 0; clean < 2; clean++) {
            read_frame(canvas, &whole, tick, clean, &said[0]);
            read_frame(canvas, &cut, tick, clean, &said[1]);
            /* The transport does tell them apart, so this way of reading would find it. */
            if ((strcmp(said[0].data, said[1].data) == 0) != clean) {
                fail_msg("%s at tick %g, clean %d:\n%s\nwithout its future:\n%s", name, tick, clean, said[0].data,
                         said[1].data);
            }
        }
        release(&cut);
    }
    rs_buffer_free(&said[0]);
    rs_buffer_free(&said[1]);
    release(&whole);
}

static void it_holds_nothing_of_the_future(void **state)
{
    test_each_battle(*state, compare_with_no_future);
}

static void it_has_no_seed_odds_arithmetic_or_hints(void **state)
{
    static const char *const words[] = {"text Seed 1108", "text Win chance", "text Defence", "text help", "text of "};
    rs_session *session = NULL;
    rs_buffer said = {0};
    assert_int_equal(rs_session_open(RS_SOURCE_DIR "/assets/battles/meter.json", &(rs_session_options){rs_scene_pace},
                                     &session, NULL),
                     RS_OK);
    for (int clean = 0; clean < 2; clean++) {
        read_frame(*state, session, rs_cue_track_turn_end(&session->track, 6) - 1, clean, &said);
        for (size_t i = 0; i < RS_COUNT(words); i++) {
            if ((strstr(said.data, words[i]) == NULL) != clean) {
                fail_msg("\"%s\", clean %d:\n%s", words[i], clean, said.data);
            }
        }
        float lowest = 0;
        RS_EACH_TAG (figure, *state, RS_TAG_FIGURE) { lowest = fmaxf(lowest, figure->bounds.y + figure->bounds.h); }
        assert_int_equal(lowest > RS_SCENE_HEIGHT, clean);
    }
    rs_buffer_free(&said);
    rs_session_free(session);
}

static void a_single_attack_keeps_its_answer_until_the_end(void **state)
{
    rs_session *session = NULL;
    rs_buffer said = {0};
    assert_int_equal(rs_session_open(RS_SOURCE_DIR "/assets/battles/column-calculator.json",
                                     &(rs_session_options){rs_scene_pace}, &session, NULL),
                     RS_OK);
    read_frame(*state, session, rs_cue_track_opening(&session->track), true, &said);
    assert_null(strstr(said.data, "survives"));
    assert_null(strstr(said.data, "falls"));
    read_frame(*state, session, session->track.length, true, &said);
    assert_non_null(strstr(said.data, "falls"));
    rs_buffer_free(&said);
    rs_session_free(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_holds_nothing_of_the_future),
                                       cmocka_unit_test(it_has_no_seed_odds_arithmetic_or_hints),
                                       cmocka_unit_test(a_single_attack_keeps_its_answer_until_the_end)};
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
