/* The skill effects: which one an action gets, and what each draws. */
#include "client/scenes/theatre.h"

#include "draw/tags.h"
#include "scenes/parts/skill_choice.h"
#include "scenes/parts/words.h"

enum { ACTION = 5 }; /* its place on the track */

static const char one_blow[] = "{'type': 'damage', 'actor': 'a', 'target': 'x', 'amount': 9, 'hp': 90}";

/* A unit of that look does one thing to those targets. Any blows are the caller's to add. */
static test_events skirmish(const char *look, const char *fields, const char *targets)
{
    test_events events = {0};
    test_say(&events, "{'type': 'start', 'rules': 'another studio'}");
    test_say(&events, rs_words("{'type': 'spawn', 'id': 'a', 'side': 0, 'hp': 99, 'look': '%s'}", look).text);
    test_say(&events, "{'type': 'spawn', 'id': 'x', 'side': 1, 'hp': 99, 'max_hp': 99}");
    test_say(&events, "{'type': 'spawn', 'id': 'y', 'side': 1, 'hp': 99, 'max_hp': 99}");
    test_say(&events, "{'type': 'turn', 'actor': 'a'}");
    test_say(&events, rs_words("{'type': 'action', 'actor': 'a', 'targets': [%s], %s}", targets, fields).text);
    return events;
}

static void an_action_gets_the_effect_that_suits_it(void **state)
{
    static const char heal[] = "{'type': 'heal', 'target': 'a', 'amount': 5}";
    static const char second_blow[] = "{'type': 'damage', 'actor': 'a', 'target': 'y', 'amount': 9}";
    static const struct {
        const char *look, *fields, *targets, *then[2], *fx;
        rs_stuff stuff;
    } rows[] = {
        {"knight", "'name': 'Fireball'", "'x'", {one_blow}, "fireball", RS_STUFF_FIRE},
        {"knight", "'name': 'Fireball', 'fx': 'Bite'", "'x'", {one_blow}, "bite", RS_STUFF_FIRE},
        {"knight", "'name': 'Fireball', 'fx': 'nonsense'", "'x'", {one_blow}, "fireball", RS_STUFF_FIRE},
        {"wolf", "'name': 'Thunderbolt'", "'x'", {one_blow}, "lightning", RS_STUFF_SPARK},
        {"wolf", "'name': 'Earthquake'", "'x'", {one_blow}, "quake", RS_STUFF_STONE},
        {"witch", "'name': 'Flame Edge'", "'x'", {one_blow}, "slash", RS_STUFF_FIRE},
        {"witch", "'name': 'Frost Lance', 'kind': 'spell'", "'x'", {one_blow}, "ice", RS_STUFF_ICE},
        {"witch", "'name': 'Heat Wave'", "'x'", {one_blow}, "fireball", RS_STUFF_FIRE},
        {"witch", "'name': 'Hail', 'element': 'water'", "'x'", {one_blow}, "meteor", RS_STUFF_ICE},
        {"witch", "'name': 'Cinder Rain'", "'x'", {one_blow}, "meteor", RS_STUFF_FIRE},
        {"witch", "'name': '氷', 'element': 'ice'", "'x', 'y'", {one_blow, second_blow}, "blizzard", RS_STUFF_ICE},
        {"golem", "'name': 'Attack', 'element': 'ice'", "'x'", {one_blow}, "smash", RS_STUFF_ICE},
        {"ranger", "'name': 'Attack'", "'x'", {one_blow}, "arrow"},
        {"ranger", "'name': 'Attack'", "'x', 'y'", {one_blow, second_blow}, "volley"},
        {"witch", "'name': 'Toll'", "'x'", {one_blow, heal}, "drain"},
        {"witch", "'name': 'Second Wind'", "'a'", {heal}, "heal", RS_STUFF_WIND},
        {"knight", "'name': 'Sword Dance'", "'a'", {NULL}, "buff"},
        {"knight",
         "'name': 'Scales'",
         "'a'",
         {"{'type': 'shield', 'target': 'a', 'name': 's', 'change': 'added'}"},
         "guard"},
        {"wolf", "'name': 'Glare'", "'x'", {NULL}, "curse"},
        {"wolf", "'name': 'Spit'", "'x'", {"{'type': 'status', 'name': 'poisoned', 'change': 'applied'}"}, "poison"},
        {"wolf", "'name': 'Flee'", "", {NULL}, ""},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        test_events events = skirmish(rows[i].look, rows[i].fields, rows[i].targets);
        for (size_t k = 0; k < 2 && rows[i].then[k]; k++) { test_say(&events, rows[i].then[k]); }
        rs_cue_track track = test_track(&events);
        const rs_skill_look look = rs_skill_look_of(&track, &track.cues[ACTION]);
        if (strcmp(rs_skill_fx_name(look.fx), rows[i].fx) != 0 || look.stuff != rows[i].stuff) {
            fail_msg("%s: got %s of stuff %d", rows[i].fields, rs_skill_fx_name(look.fx), (int)look.stuff);
        }
        if (rows[i].then[0] == one_blow) {
            assert_int_equal(rs_skill_look_of(&track, &track.cues[ACTION + 1]).fx, look.fx);
        }
        rs_cue_track_free(&track);
        test_events_free(&events);
    }
}

/* The width of what the effects draw at a tick. */
static float effect_width(rs_canvas *canvas, const rs_cue_track *track, double tick, bool reduced_motion)
{
    rs_cursor cursor = {0};
    rs_frame frame = test_frame(canvas, &cursor, track, tick);
    frame.reduced_motion = reduced_motion;
    rs_canvas_begin(canvas);
    rs_scene_draw(&frame);
    float width = 0;
    RS_EACH_TAG (tag, canvas, "effect") { width += tag->bounds.w; }
    rs_board_free(&cursor.board);
    return width;
}

static void each_effect_winds_up_lands_lingers_and_ends(void **state)
{
    uint64_t impacts[RS_FX_COUNT] = {0};
    assert_int_equal(RS_FX_COUNT - 1, 24);
    for (int fx = RS_FX_NONE + 1; fx < RS_FX_COUNT; fx++) {
        const char *name = rs_skill_fx_name((rs_skill_fx)fx);
        test_events events = skirmish("knight", rs_words("'fx': '%s'", name).text, "'x'");
        test_say(&events, one_blow);
        rs_cue_track track = test_track(&events);
        const int32_t lands = track.cues[ACTION + 1].start;
        static const int32_t shown_at[] = {-13, -2, 6, 31};
        for (size_t i = 0; i < RS_COUNT(shown_at); i++) {
            if (effect_width(*state, &track, lands + shown_at[i], false) <= 0) {
                fail_msg("%s draws nothing at tick %d", name, (int)shown_at[i]);
            }
            assert_true(effect_width(*state, &track, lands + shown_at[i], true) == 0);
        }
        assert_true(effect_width(*state, &track, track.length, false) == 0);
        impacts[fx] = test_picture(*state, &events, 1, 6, false);
        for (int other = 0; other < fx; other++) { assert_true(impacts[other] != impacts[fx]); }
        rs_cue_track_free(&track);
        test_events_free(&events);
    }
}

static void one_wave_rolls_over_a_whole_side(void **state)
{
    test_events events = skirmish("witch", "'fx': 'wave'", "'x', 'y'");
    test_say(&events, "{'type': 'miss', 'actor': 'a', 'target': 'x'}"); /* so that there is no splash */
    test_say(&events, "{'type': 'miss', 'actor': 'a', 'target': 'y'}");
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    float back = -RS_LAYOUT_WIDTH;
    bool reached_last = false;
    for (int32_t tick = track.cues[ACTION + 1].start - 12; tick < track.cues[ACTION + 2].start + 16; tick += 4) {
        const rs_frame frame = test_frame(*state, &cursor, &track, tick);
        rs_canvas_begin(*state);
        rs_scene_draw(&frame);
        size_t waves = 0;
        RS_EACH_TAG (tag, *state, "effect") {
            if (tag->bounds.w == 0) { continue; }
            waves++;
            assert_true(tag->whole.x > back);
            back = tag->whole.x;
            reached_last |= test_touch(tag->bounds, rs_tag_find(*state, RS_TAG_FIGURE, "y")->bounds);
        }
        assert_int_equal(waves, 1);
    }
    assert_true(reached_last);
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void a_blow_with_no_action_is_acted_out_too(void **state)
{
    test_events events = skirmish("knight", "'name': 'Attack'", "'x'");
    events.count--;
    test_say(&events, one_blow);
    rs_cue_track track = test_track(&events);
    assert_true(effect_width(*state, &track, track.cues[ACTION].start + 4, false) > 0);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_gets_the_effect_that_suits_it),
        cmocka_unit_test(each_effect_winds_up_lands_lingers_and_ends),
        cmocka_unit_test(one_wave_rolls_over_a_whole_side),
        cmocka_unit_test(a_blow_with_no_action_is_acted_out_too),
    };
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
