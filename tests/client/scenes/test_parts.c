/* The shared parts, each by itself. */
#include "client/scenes/theatre.h"

#include "scenes/parts/parts.h"

static bool within(rs_rect inner, rs_rect outer)
{
    outer = rs_rect_inset(outer, -1);
    return rs_rect_contains(outer, RS_POINT(inner.x, inner.y)) &&
           rs_rect_contains(outer, RS_POINT(inner.x + inner.w, inner.y + inner.h));
}

static test_events duel(void)
{
    test_events events = {0};
    test_say(&events, "{'type': 'start', 'rules': 'meter'}");
    test_say(&events, "{'type': 'spawn', 'id': 'a', 'side': 0, 'hp': 99}");
    test_say(&events, "{'type': 'spawn', 'id': 'b', 'side': 1, 'hp': 99}");
    test_say(&events, "{'type': 'turn', 'actor': 'a'}");
    test_say(&events, "{'type': 'action', 'actor': 'a', 'targets': ['b']}");
    return events;
}

static void numbers_are_cut_short_in_a_readable_way(void **state)
{
    (void)state;
    assert_string_equal(rs_brief(99999).text, "99999");
    assert_string_equal(rs_brief(100000).text, "100k");
    assert_string_equal(rs_brief(1250000).text, "1.2M");
    assert_string_equal(rs_brief(-999999999).text, "-999M");
    assert_string_equal(rs_decimal(202.5).text, "202.5");
    assert_string_equal(rs_decimal(1.05).text, "1.05");
    assert_string_equal(rs_decimal(359.999).text, "360");
}

static void a_phrase_is_cut_between_characters(void **state)
{
    (void)state;
    rs_buffer text = {0};
    for (int i = 0; i < 100; i++) { rs_buffer_put(&text, "골"); }
    const size_t length = strlen(rs_words("%s", text.data).text);
    assert_true(length > 150 && length % 3 == 0);
    rs_buffer_free(&text);
}

static void icons_follow_the_words_of_a_name(void **state)
{
    static const struct {
        const char *event, *icon;
    } rows[] = {
        {"{'name': 'Deep Bleeding', 'kind': 'dot'}", "bleed"},
        {"{'name': 'Zzz', 'kind': 'control'}", "stun"},
        {"{'name': 'Valour', 'helps': true, 'stat': 'attack'}", "attack"},
        {"{'name': 'frostBite'}", "ice"},
        {"{'name': 'Sunburnt'}", "buff"},
        {"{'name': 'Odd', 'helps': false}", "debuff"},
        {"{'type': 'shield', 'name': 'Fire Wall'}", "shield"},
    };
    rs_arena arena = {0};
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        assert_string_equal(rs_icon_for_effect(test_json(&arena, rows[i].event)), rows[i].icon);
        assert_true(rs_icon_exists(*state, rows[i].icon));
    }
    assert_null(rs_icon_for_element("normal"));
    rs_arena_free(&arena);
}

static void twins_are_told_apart(void **state)
{
    test_events events = {0};
    test_say(&events, "{'type': 'spawn', 'id': 'a', 'side': 1, 'name': 'Green Ooze'}");
    test_say(&events, "{'type': 'spawn', 'id': 'b', 'side': 1, 'name': 'Green Ooze'}");
    test_say(&events, "{'type': 'spawn', 'id': 'c', 'side': 1, 'name': 'Ooze', 'look': 'witch'}");
    rs_cue_track track = test_track(&events);
    assert_string_equal(rs_appearance_of(*state, &track.last, 0).figure, "slime");
    assert_string_equal(rs_appearance_of(*state, &track.last, 2).figure, "witch");
    assert_int_not_equal(rs_appearance_of(*state, &track.last, 0).tint, rs_appearance_of(*state, &track.last, 1).tint);
    assert_string_equal(rs_display_name(*state, &track.last, 0).text, "Green Ooze A");
    assert_string_equal(rs_display_name(*state, &track.last, 1).text, "Green Ooze B");
    assert_string_equal(rs_display_name(*state, &track.last, 2).text, "Ooze");
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void a_formation_keeps_its_plates_apart_and_in_its_box(void **state)
{
    (void)state;
    rs_formation formation = {.box = {24, 160, 560, 450}, .ground = 370, .tallest = 300, .footer = 42};
    for (formation.count = 1; formation.count <= 24; formation.count++) {
        for (size_t i = 0; i < formation.count; i++) {
            const rs_spot spot = rs_formation_spot(&formation, i);
            assert_true(within(spot.plate, formation.box));
            assert_true(spot.feet.y >= formation.ground && spot.feet.y - spot.height >= formation.box.y);
            for (size_t other = 0; other < i; other++) {
                assert_false(test_touch(spot.plate, rs_formation_spot(&formation, other).plate));
            }
        }
    }
}

static void an_act_counts_only_its_own_blows(void **state)
{
    test_events events = duel();
    test_say(&events, "{'type': 'miss', 'actor': 'a', 'target': 'b'}");
    test_say(&events, "{'type': 'damage', 'actor': 'a', 'target': 'b'}");
    test_say(&events, "{'type': 'damage', 'actor': 'a', 'target': 'b', 'kind': 'dot'}");
    test_say(&events, "{'type': 'action', 'actor': 'a'}");
    test_say(&events, "{'type': 'heal', 'actor': 'a', 'target': 'a'}");
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    const rs_frame frame = test_frame(*state, &cursor, &track, track.cues[5].start + 1);
    const rs_act attack = rs_act_of(&frame, &track.cues[4]);
    assert_ptr_equal(attack.landed, &track.cues[5]);
    assert_ptr_equal(attack.coming, &track.cues[6]);
    assert_ptr_equal(attack.last, &track.cues[6]);
    assert_null(rs_act_of(&frame, &track.cues[8]).first);
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void labels_never_cover_each_other_or_leave_the_scene(void **state)
{
    test_events events = duel();
    for (int i = 0; i < 8; i++) {
        test_say(&events,
                 "{'type': 'damage', 'actor': 'a', 'target': 'b', 'amount': 999999999, 'absorbed': 5, 'crit': true}");
        test_say(&events, "{'type': 'status', 'target': 'b', 'change': 'applied', 'name': 'A name of forty characters, "
                          "more or less'}");
        test_say(&events, "{'type': 'heal', 'target': 'a', 'applied': 7}");
    }
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    size_t most = 0;
    for (int32_t tick = track.cues[5].start; tick < track.length; tick += 7) {
        rs_hotspots spots = {0};
        rs_frame frame = test_frame(*state, &cursor, &track, tick);
        frame.width = RS_SCENE_NARROWEST;
        frame.hotspots = &spots;
        test_digest(&frame);
        size_t count = 0;
        for (const rs_hotspot *spot = spots.spots; spot < spots.spots + spots.count; spot++) {
            if (spot->kind != RS_SPOT_CUE) { continue; }
            assert_true(within(spot->rect, RS_RECT(0, 0, frame.width, frame.height)));
            for (const rs_hotspot *other = spots.spots; other < spot; other++) {
                assert_false(other->kind == RS_SPOT_CUE && test_touch(spot->rect, other->rect));
            }
            if (++count > most) { most = count; }
        }
    }
    assert_true(most >= 3);
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

/* The box of the latest label of a cue; empty if it has none. */
static rs_rect label_box(rs_frame frame, size_t cue)
{
    rs_hotspots spots = {0};
    rs_rect box = {0};
    frame.hotspots = &spots;
    test_digest(&frame);
    for (const rs_hotspot *spot = spots.spots; spot < spots.spots + spots.count; spot++) {
        if (spot->kind == RS_SPOT_CUE && spot->index == (int64_t)cue) { box = spot->rect; }
    }
    return box;
}

static void a_pinned_label_outlasts_its_cue(void **state)
{
    test_events events = duel();
    test_say(&events, "{'type': 'damage', 'actor': 'a', 'target': 'b', 'amount': 7}");
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    rs_frame frame = test_frame(*state, &cursor, &track, track.length);
    const uint64_t faded = test_digest(&frame);
    assert_true(label_box(frame, 5).w == 0);
    frame.pinned = &track.cues[5];
    assert_true(label_box(frame, 5).w > 0);
    assert_int_not_equal(test_digest(&frame), faded);
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void a_number_in_a_crowd_is_no_wider_than_its_place(void **state)
{
    test_events events = {0};
    test_say(&events, "{'type': 'start', 'rules': 'unknown'}");
    for (int i = 0; i < 12; i++) { test_say(&events, rs_words("{'type': 'spawn', 'id': 'u%d', 'side': 1}", i).text); }
    test_say(&events, "{'type': 'damage', 'target': 'u5', 'amount': 999999999, 'crit': true}");
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    const rs_frame frame = test_frame(*state, &cursor, &track, track.cues[track.count - 1].start + 20);
    assert_in_range(label_box(frame, track.count - 1).w, 60, 130);
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void reduced_motion_neither_shakes_nor_sways(void **state)
{
    test_events events = duel();
    test_say(&events, "{'type': 'damage', 'actor': 'a', 'target': 'b', 'crit': true}");
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    for (int reduced = 0; reduced < 2; reduced++) {
        rs_frame frame = test_frame(*state, &cursor, &track, track.cues[5].start + 3);
        frame.reduced_motion = reduced;
        const rs_point shake = rs_frame_shake(&frame);
        assert_int_equal(shake.x == 0 && shake.y == 0, reduced);

        frame.moment = rs_cursor_seek(&cursor, &track, track.length);
        const uint64_t at_rest = test_digest(&frame);
        frame.waited = 45;
        assert_int_equal(test_digest(&frame) == at_rest, reduced);
    }
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_cut_short_in_a_readable_way),
        cmocka_unit_test(a_phrase_is_cut_between_characters),
        cmocka_unit_test(icons_follow_the_words_of_a_name),
        cmocka_unit_test(twins_are_told_apart),
        cmocka_unit_test(a_formation_keeps_its_plates_apart_and_in_its_box),
        cmocka_unit_test(an_act_counts_only_its_own_blows),
        cmocka_unit_test(labels_never_cover_each_other_or_leave_the_scene),
        cmocka_unit_test(a_pinned_label_outlasts_its_cue),
        cmocka_unit_test(a_number_in_a_crowd_is_no_wider_than_its_place),
        cmocka_unit_test(reduced_motion_neither_shakes_nor_sways),
    };
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
