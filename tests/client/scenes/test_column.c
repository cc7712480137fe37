/* The column scene: the carry that it reads off the track, what it keeps secret, and where it can be clicked. */
#include "client/scenes/theatre.h"

#include <stdio.h>

#include "scenes/column/carry.h"
#include "scenes/column/pace.h"
#include "scenes/column/totals.h"

static test_events played(const char *json, uint64_t seed)
{
    rs_scenario *scenario = test_scenario(json);
    test_events events = {0};
    test_play(scenario, seed, &events);
    rs_scenario_free(scenario);
    return events;
}

/* Each stage comes a beat after the last, on a cue of the right type, and the turn waits for the clearing up. */
static void check_attack(const rs_cue_track *track, const rs_cue *action)
{
    rs_cursor cursor = {0};
    const rs_frame frame = test_frame(NULL, &cursor, track, rs_cue_track_turn_end(track, action->turn));
    const rs_carry carry = rs_carry_of(&frame);
    assert_ptr_equal(carry.action, action);
    assert_int_equal(carry.reached,
                     rs_size(rs_get(action->event, "carry")) + (rs_get_int(action->event, "lp_damage", 0) > 0));
    assert_true(carry.swept == 1);
    for (const rs_carry_stop *stop = carry.stops + 1; stop < carry.stops + carry.count; stop++) {
        assert_int_equal(stop[-1].age - stop->age, RS_CARRY_BEAT_TICKS);
        if (stop->doubles) { continue; }
        assert_int_equal(stop->cue->type, stop->suit ? RS_EVENT_SHIELD : RS_EVENT_DAMAGE);
        if (!stop->suit) { assert_int_equal(rs_get_int(stop->cue->event, "amount", 0), stop[-1].value); }
    }
    rs_board_free(&cursor.board);
}

static size_t check_attacks(const char *json, uint64_t seed)
{
    test_events events = played(json, seed);
    rs_cue_track track = test_track(&events);
    size_t attacks = 0;
    for (const rs_cue *cue = track.cues; cue < track.cues + track.count; cue++) {
        if (!rs_get(cue->event, "carry")) { continue; }
        check_attack(&track, cue);
        attacks++;
    }
    rs_cue_track_free(&track);
    test_events_free(&events);
    return attacks;
}

static void the_carry_keeps_time_in_a_match(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        assert_true(check_attacks(seed % 2 ? "{'rules': 'column'}" : "{'rules': 'column', 'damage': 'classic'}", seed) >
                    0);
    }
}

static void the_carry_keeps_time_in_a_single_attack(void **state)
{
    static const char *const attackers[] = {"KC", "10S", "AH", "3C"};
    static const char *const defenders[] = {"-", "AD", "2D", "3H", "QS"};
    const size_t kinds = RS_COUNT(defenders);
    (void)state;
    for (size_t i = 0; i < RS_COUNT(attackers) * kinds * kinds * 2; i++) {
        const rs_phrase json =
            rs_words("{'rules': 'column', 'attacker': '%s', 'front': '%s', 'back': '%s', 'mode': '%s'}",
                     attackers[i / 2 / kinds / kinds], defenders[i / 2 / kinds % kinds], defenders[i / 2 % kinds],
                     i % 2 ? "historical" : "current");
        assert_int_equal(check_attacks(json.text, 1), 1);
    }
}

static void the_totals_are_the_engines(void **state)
{
    static const int64_t wanted[RS_TOTAL_COUNT] = {10, 9, 17, 12, 12};
    (void)state;
    test_events events =
        played("{'rules': 'column', 'attacker': '10C', 'front': '1D', 'back': '5S', 'mode': 'historical'}", 1);
    rs_cue_track track = test_track(&events);
    const rs_totals totals = rs_totals_of(&track);
    assert_memory_equal(totals.values, wanted, sizeof wanted);
    assert_int_equal(totals.front, RS_FATE_SAVED);
    assert_int_equal(totals.back, RS_FATE_FALLS);
    assert_int_equal(totals.lp_left, 8);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void check_reachable(const rs_hotspots *hotspots, rs_rect menu, rs_spot_kind kind, int64_t index)
{
    for (const rs_hotspot *spot = hotspots->spots; spot < hotspots->spots + hotspots->count; spot++) {
        const rs_point corner = {spot->rect.x + 8, spot->rect.y + 14};
        if (spot->kind != kind || spot->index != index) { continue; }
        assert_ptr_equal(rs_hotspot_at(hotspots, corner, NULL), spot);
        assert_false(rs_rect_contains(menu, corner));
        return;
    }
    fail_msg("no hotspot %d of kind %d", (int)index, (int)kind);
}

static void every_card_of_the_deal_and_every_column_can_be_clicked(void **state)
{
    enum { DEAL = 12, COLUMNS = 4 };
    test_events events = played("{'rules': 'column', 'after_script': 'stop'}", 1);
    events.count--; /* its `end` */
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    for (int i = 0; i < 2 * RS_SIDES; i++) {
        rs_hotspots hotspots = {0};
        rs_frame frame = test_frame(*state, &cursor, &track, track.length);
        frame.width = i / 2 ? RS_SCENE_NARROWEST : RS_LAYOUT_WIDTH;
        frame.viewer = i % 2;
        frame.hotspots = &hotspots;
        frame.prompt = test_json(
            &events.arena,
            rs_words("{'side': %d, 'options': [{'column': 0}, {'column': 1}, {'column': 2}, {'column': 3}]}", i % 2)
                .text);
        test_digest(&frame);
        const rs_rect menu = rs_scene_menu_box(&frame);
        for (int card = 0; card < DEAL; card++) { check_reachable(&hotspots, menu, RS_SPOT_HAND, card); }
        for (int column = 0; column < COLUMNS; column++) { check_reachable(&hotspots, menu, RS_SPOT_COLUMN, column); }
    }
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

/* The deal, as side 0 sees it while side 1 is being dealt a deck that starts with `top`. */
static uint64_t digest_of_deal(rs_canvas *canvas, const char *top, int viewer)
{
    const char *rest = "'2S', '3S', '4S', '5S', '6S', '7S', '8S', '9S', '10S', 'JS', 'QS', 'KS'";
    char json[320];
    snprintf(json, sizeof json, "{'rules': 'column', 'after_script': 'stop', 'decks': [['AS', %s], ['%s', %s]]}", rest,
             top, rest);
    test_events events = played(json, 1);
    for (size_t i = 0; i < events.count; i++) {
        events.events[i] = rs_event_conceal("column", events.events[i], viewer, &events.arena);
    }
    const uint64_t digest = test_picture(canvas, &events, 3, 0, false);
    test_events_free(&events);
    return digest;
}

static void the_foes_hand_is_face_down(void **state)
{
    assert_int_equal(digest_of_deal(*state, "AH", 0), digest_of_deal(*state, "KC", 0));
    assert_int_not_equal(digest_of_deal(*state, "AH", RS_NOBODY), digest_of_deal(*state, "KC", RS_NOBODY));
}

static void odd_cards_and_carries_draw_without_harm(void **state)
{
    static const char *const starts[] = {"{'type': 'start', 'rules': 'column'}",
                                         "{'type': 'start', 'rules': 'column', 'scenario': {'attacker': 1}}"};
    static const char *const lines[] = {
        "{'type': 'spawn', 'id': '0:KC', 'card': 'KC', 'hp': -9e15, 'max_hp': 9e15}",
        "{'type': 'spawn', 'id': 'back', 'side': 1, 'card': '1000Z', 'hp': 9e15, 'max_hp': 1}",
        "{'type': 'card', 'side': 0, 'card': 'KC', 'from': 'nowhere', 'to': 'front', 'column': 3, 'deck': -9e15}",
        "{'type': 'card', 'side': 1, 'card': '', 'from': 'back', 'to': 'back', 'column': 4}",
        "{'type': 'action', 'actor': '0:KC', 'column': -1, 'lp_damage': 9e15, 'carry': [{'label': 'club'}, 3, "
        "{'label': 'heart', 'value': -9e15},"
        " {'label': 'front'}, {'label': 'front'}, {'label': 'spade'}, {'label': 'spade'}, {'label': 'back'}]}",
        "{'type': 'damage', 'target': '0:KC', 'applied': 9e15, 'hp': 0, 'guard': 7}",
        "{'type': 'shield', 'target': 'nobody', 'change': 'added'}",
        "{'type': 'card', 'side': 0, 'from': 'front', 'to': 'discard', 'column': 3}",
        "{'type': 'damage', 'target': 'back'}",
        "{'type': 'end', 'base': 9e15, 'lp_damage': -9e15, 'back_survives': 1, 'mode': 3}"};
    for (size_t kind = 0; kind < RS_COUNT(starts); kind++) {
        test_events events = {0};
        test_say(&events, starts[kind]);
        for (int i = 0; i < 40; i++) { test_say(&events, "{'type': 'card', 'side': 0, 'to': 'hand', 'card': '9H'}"); }
        for (size_t i = 0; i < RS_COUNT(lines); i++) { test_say(&events, lines[i]); }
        rs_cue_track track = test_track(&events);
        rs_cursor cursor = {0};
        for (int32_t tick = 0; tick <= track.length; tick += 11) {
            const rs_frame frame = test_frame(*state, &cursor, &track, tick);
            assert_int_equal(test_digest(&frame), test_digest(&frame));
        }
        rs_board_free(&cursor.board);
        rs_cue_track_free(&track);
        test_events_free(&events);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_carry_keeps_time_in_a_match),
        cmocka_unit_test(the_carry_keeps_time_in_a_single_attack),
        cmocka_unit_test(the_totals_are_the_engines),
        cmocka_unit_test(every_card_of_the_deal_and_every_column_can_be_clicked),
        cmocka_unit_test(the_foes_hand_is_face_down),
        cmocka_unit_test(odd_cards_and_carries_draw_without_harm),
    };
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
