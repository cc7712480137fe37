/* The card table: what it reads off the track, where it puts things, and what it keeps secret. */
#include "client/scenes/theatre.h"

#include "scenes/cards/table.h"

static void say_opening(test_events *events)
{
    test_say(events, "{'type': 'start', 'rules': 'cards'}");
    test_say(events, "{'type': 'spawn', 'id': 'p0', 'side': 0, 'hp': 9, 'max_hp': 9, 'energy': 9, 'max_energy': 9}");
    test_say(events, "{'type': 'spawn', 'id': 'p1', 'side': 1, 'hp': 9, 'max_hp': 9}");
    test_say(events, "{'type': 'round', 'round': 1, 'actions': 16}");
    test_say(events, "{'type': 'phase', 'name': 'draw'}");
}

static void say_draw(test_events *events, const char *card)
{
    test_say(events, rs_words("{'type': 'card', 'side': 0, 'from': 'deck', 'to': 'hand', 'card': '%s'}", card).text);
}

static void a_cost_is_locked_until_its_card_is_spent(void **state)
{
    (void)state;
    test_events events = {0};
    say_opening(&events);
    say_draw(&events, "jab");
    say_draw(&events, "hook");
    say_draw(&events, "jab");
    test_say(&events, "{'type': 'choice', 'side': 0, 'cards': ['hook', 'jab']}");
    test_say(&events, "{'type': 'card', 'side': 0, 'from': 'hand', 'to': 'table', 'hand': 1, 'slot': 1}");
    test_say(&events, "{'type': 'gauge', 'target': 'p0', 'gauge': 'energy', 'applied': -3, 'cause': 'cost'}");
    test_say(&events, "{'type': 'card', 'side': 0, 'from': 'hand', 'to': 'table', 'hand': 0, 'slot': 2}");
    test_say(&events, "{'type': 'gauge', 'target': 'p0', 'gauge': 'energy', 'applied': -2, 'cause': 'cost'}");
    test_say(&events, "{'type': 'clash', 'slot': 1, 'outcome': 'unopposed'}");
    test_say(&events, "{'type': 'card', 'side': 0, 'from': 'table', 'to': 'spent', 'slot': 1}");
    rs_cue_track track = test_track(&events);
    rs_round round;

    rs_round_read(&track, 6, &round);
    assert_int_equal(round.hands[0].count, 3); /* two of them still to come */
    assert_null(round.hands[0].cards[1].drawn);

    rs_round_read(&track, track.count - 1, &round);
    assert_int_equal(round.hands[0].cards[0].pick, 2);
    assert_int_equal(round.hands[0].cards[1].pick, 1);
    assert_int_equal(round.hands[0].cards[2].pick, 0);
    assert_int_equal(rs_round_locked(&round, 0, 0), 5);
    assert_int_equal(rs_round_locked(&round, 1, 0), 0);

    rs_round_read(&track, track.count, &round);
    assert_int_equal(rs_round_locked(&round, 0, 0), 2);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void places_off_the_table_are_passed_over(void **state)
{
    static const char *const places[] = {"-1", "0", "1", "16", "17", "1e300", "null", "'x'"};
    static const char *const kinds[] = {"'card', 'from': 'hand', 'to': 'table'", "'clash', 'faces': [{}, {}]",
                                        "'card', 'from': 'table', 'to': 'spent'",
                                        "'card', 'from': 'hand', 'to': 'discard'"};
    test_events events = {0};
    say_opening(&events);
    for (int i = 0; i < RS_ROUND_CARDS + 4; i++) { say_draw(&events, "jab"); }
    for (size_t i = 0; i < RS_COUNT(kinds) * RS_COUNT(places); i++) {
        const char *place = places[i % RS_COUNT(places)];
        test_say(&events, rs_words("{'type': %s, 'slot': %s, 'hand': %s, 'winner': %s}", kinds[i / RS_COUNT(places)],
                                   place, place, place)
                              .text);
    }
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    for (size_t i = 0; i < track.count; i++) {
        const rs_frame frame = test_frame(*state, &cursor, &track, track.cues[i].start + 3);
        test_digest(&frame);
    }
    rs_round round;
    rs_round_read(&track, track.count, &round);
    assert_int_equal(round.hands[0].count, RS_ROUND_CARDS);
    assert_int_equal(round.slot_count, RS_ROUND_CARDS);
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void check_hand_spots(rs_frame frame, size_t count)
{
    rs_hotspots spots = {0};
    frame.hotspots = &spots;
    test_digest(&frame);
    const rs_rect menu = rs_scene_menu_box(&frame);
    size_t found = 0;
    for (const rs_hotspot *spot = spots.spots; spot < spots.spots + spots.count; spot++) {
        if (spot->kind != RS_SPOT_HAND) { continue; }
        assert_int_equal(spot->index, found++);
        assert_ptr_equal(rs_hotspot_at(&spots, rs_rect_centre(spot->rect), NULL), spot);
        assert_false(test_touch(spot->rect, menu));
        assert_true(spot->rect.w >= RS_SKILL_CARD_NAMED);
    }
    assert_int_equal(found, count);
}

static void every_card_of_a_hand_can_be_read_and_clicked(void **state)
{
    test_events events = {0};
    rs_value options[RS_ROUND_CARDS];
    say_opening(&events);
    for (size_t count = 1; count <= RS_ROUND_CARDS; count++) {
        say_draw(&events, "jab");
        options[count - 1] = *test_json(&events.arena, rs_words("{'hand': %zu}", count - 1).text);
        const rs_value prompt = RS_OBJECT(NULL, rs_int("side", 0), rs_list("options", options, count));
        rs_cue_track track = test_track(&events);
        rs_cursor cursor = {0};
        rs_frame frame = test_frame(*state, &cursor, &track, track.length);
        frame.prompt = &prompt;
        check_hand_spots(frame, count);
        frame.width = RS_SCENE_NARROWEST;
        check_hand_spots(frame, count);
        rs_board_free(&cursor.board);
        rs_cue_track_free(&track);
    }
    test_events_free(&events);
}

/* A frame just before a clash that will show the foe's card to be of that kind. */
static uint64_t digest_before_clash(rs_canvas *canvas, const char *kind)
{
    test_events events = {0};
    say_opening(&events);
    test_say(&events, "{'type': 'card', 'side': 1, 'from': 'deck', 'to': 'hand', 'card': null}");
    test_say(&events, "{'type': 'card', 'side': 1, 'from': 'hand', 'to': 'table', 'slot': 1, 'card': null}");
    test_say(&events, "{'type': 'phase', 'name': 'resolve'}");
    test_say(&events, rs_words("{'type': 'clash', 'slot': 1, 'faces': [null, {'kind': '%s'}]}", kind).text);
    const uint64_t digest = test_picture(canvas, &events, 1, 0, false);
    test_events_free(&events);
    return digest;
}

static void a_hidden_card_shows_nothing_before_it_clashes(void **state)
{
    assert_int_equal(digest_before_clash(*state, "attack"), digest_before_clash(*state, "spell"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cost_is_locked_until_its_card_is_spent),
        cmocka_unit_test(places_off_the_table_are_passed_over),
        cmocka_unit_test(every_card_of_a_hand_can_be_read_and_clicked),
        cmocka_unit_test(a_hidden_card_shows_nothing_before_it_clashes),
    };
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
