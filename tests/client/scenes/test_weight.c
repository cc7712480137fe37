/* Weight: how blows, falls and ends look, read from what a frame draws. */
#include "client/scenes/theatre.h"

#include "draw/skills/recipes.h"
#include "draw/tags.h"
#include "scenes/parts/parts.h"

/* One battle, to be looked at. */
typedef struct {
    rs_canvas *canvas;
    test_events events;
    rs_cue_track track;
    rs_cursor cursor;
    rs_frame frame; /* its options hold for every look */
} showing;

static showing show(rs_canvas *canvas, test_events events)
{
    showing it = {canvas, events, test_track(&events)};
    it.frame = (rs_frame){canvas, .width = RS_LAYOUT_WIDTH, .height = RS_SCENE_HEIGHT, .viewer = RS_NOBODY};
    return it;
}

static showing show_file(rs_canvas *canvas, const char *path)
{
    rs_scenario *scenario = test_scenario_file(path);
    test_events events = {0};
    test_play(scenario, rs_scenario_seed(scenario), &events);
    rs_scenario_free(scenario);
    return show(canvas, events);
}

static void finish(showing *it)
{
    rs_board_free(&it->cursor.board);
    rs_cue_track_free(&it->track);
    test_events_free(&it->events);
}

static void look_at(showing *it, double tick)
{
    it->frame.moment = rs_cursor_seek(&it->cursor, &it->track, tick);
    rs_canvas_begin(it->canvas);
    rs_scene_draw(&it->frame);
}

/* The last drawing of a unit's figure, which is over any echo of it; or NULL. */
static const rs_tag *figure_of(const showing *it, const char *id)
{
    const rs_tag *found = NULL;
    RS_EACH_TAG (tag, it->canvas, RS_TAG_FIGURE) {
        if (strcmp(tag->text, id) == 0 && tag->bounds.w > 0) { found = tag; }
    }
    return found;
}

static const rs_cue *first_blow(const rs_cue_track *track, int64_t turn)
{
    const rs_cue *cue = track->cues;
    while (cue->turn < turn || cue->type != RS_EVENT_DAMAGE) { cue++; }
    return cue;
}

/* A duel in which `b`, of 100 health and that look, takes one blow. */
static test_events duel(const char *look, int damage)
{
    test_events events = {0};
    test_say(&events, "{'type': 'start', 'rules': 'meter'}");
    test_say(&events, "{'type': 'spawn', 'id': 'a', 'side': 0, 'hp': 100, 'max_hp': 100, 'look': 'knight'}");
    test_say(&events,
             rs_words("{'type': 'spawn', 'id': 'b', 'side': 1, 'hp': 100, 'max_hp': 100, 'look': '%s'}", look).text);
    test_say(&events, "{'type': 'turn', 'turn': 1, 'actor': 'a'}");
    test_say(&events, "{'type': 'action', 'actor': 'a', 'targets': ['b']}");
    test_say(&events, rs_words("{'type': 'damage', 'actor': 'a', 'target': 'b', 'amount': %d, 'applied': %d, 'hp': %d}",
                               damage, damage, 100 - damage)
                          .text);
    if (damage == 100) { test_say(&events, "{'type': 'down', 'target': 'b'}"); }
    return events;
}

static void a_blow_looks_as_hard_as_its_share_of_health(void **state)
{
    static const int damages[] = {3, 17, 60};
    double size = 0;
    float freeze = 0, recoil = 0;
    for (size_t i = 0; i < RS_COUNT(damages); i++) {
        showing it = show(*state, duel("rogue", damages[i]));
        const rs_cue *blow = first_blow(&it.track, 1);
        look_at(&it, blow->start + 2);
        assert_true(rs_blow_freeze(&it.frame, blow) > freeze);
        freeze = rs_blow_freeze(&it.frame, blow);
        assert_int_equal(rs_frame_shake(&it.frame).x != 0, damages[i] == 60);

        look_at(&it, (double)blow->start + freeze + 5);
        const rs_tag *number = rs_tag_find(*state, RS_TAG_TEXT, rs_words("%d", damages[i]).text);
        assert_true(number->value > size && rs_rect_centre(figure_of(&it, "b")->bounds).x > recoil);
        size = number->value;
        recoil = rs_rect_centre(figure_of(&it, "b")->bounds).x;
        finish(&it);
    }
}

static void nobody_dead_stays_on_their_feet(void **state)
{
    static const char *const looks[] = {"knight", "rogue", "witch", "ranger", "cleric",
                                        "golem",  "wolf",  "slime", "wisp",   "dragon"};
    for (size_t i = 0; i < 2 * RS_COUNT(looks); i++) {
        showing it = show(*state, duel(looks[i / 2], 100));
        it.frame.reduced_motion = i % 2;
        look_at(&it, rs_cue_track_opening(&it.track));
        const rs_rect standing = figure_of(&it, "b")->bounds;
        look_at(&it, it.track.length);
        const rs_tag *fallen = figure_of(&it, "b");
        if (fallen && fallen->bounds.y < standing.y + standing.h / 5) { fail_msg("the %s still stands", looks[i / 2]); }
        finish(&it);
    }
}

static void a_finishing_blow_slows_time_and_moves_the_camera_in(void **state)
{
    showing it = show(*state, duel("rogue", 100));
    const rs_cue *blow = first_blow(&it.track, 1);
    const double tick = blow->start + 28;
    look_at(&it, tick);
    assert_true(rs_cue_age(&it.frame.moment, blow) == 7);
    const float near = figure_of(&it, "a")->whole.h;
    const uint64_t played = test_digest(&it.frame);

    look_at(&it, it.track.length);
    assert_true(rs_closeness(&it.frame) == 0 && !rs_next_active(&it.frame, NULL));
    look_at(&it, tick);
    assert_true(test_digest(&it.frame) == played);

    it.frame.reduced_motion = true;
    look_at(&it, tick);
    assert_true(near > figure_of(&it, "a")->whole.h * 1.15f);
    assert_true(rs_frame_shake(&it.frame).x == 0 && rs_frame_gloom(&it.frame) == 0 && rs_closeness(&it.frame) == 0);
    finish(&it);
}

static void a_close_up_pans_to_keep_its_fighters_in_the_picture(void **state)
{
    static const struct {
        const char *path, *id;
    } cases[] = {{"assets/battles/cards.json", "p0"},            /* the target, at the edge */
                 {"assets/battles/party-ambush.json", "oswin"}}; /* the caster, far from its target */
    for (size_t i = 0; i < RS_COUNT(cases); i++) {
        showing it = show_file(*state, cases[i].path);
        const rs_cue *blow = it.track.cues + it.track.count - 1;
        while (blow->slow == 0) { blow--; }
        look_at(&it, blow->start + 28);
        const rs_tag *figure = figure_of(&it, cases[i].id);
        assert_non_null(figure);
        assert_true(figure->bounds.w > 0.95f * figure->whole.w); /* a recoil may swing a cape out */
        finish(&it);
    }
}

static void check_finishes(rs_canvas *canvas, const char *path, const test_events *events)
{
    rs_cue_track track = test_track(events);
    const rs_cue *last = NULL;
    size_t slow = 0;
    for (const rs_cue *cue = track.cues; cue < track.cues + track.count; cue++) {
        slow += cue->slow > 0;
        if (cue->type == RS_EVENT_DAMAGE && cue->before > 0) { last = cue; }
    }
    const bool knockout = last && rs_get_int(last->event, RS_KEY(hp), 1) == 0 && !rs_scene_is_bare(&track);
    if (slow > 2 || (knockout && last->slow == 0)) { fail_msg("%s: %zu slow blows, or not the last", path, slow); }
    (void)canvas;
    rs_cue_track_free(&track);
}

static void a_battle_has_few_slow_blows_and_ends_on_one(void **state)
{
    test_each_battle(*state, check_finishes);
}

static void a_status_shows_on_its_holder(void **state)
{
    static const struct {
        const char *name;
        rs_body_fx fx;
    } rows[] = {{"Burn", RS_BODY_BURNING},
                {"badly poisoned", RS_BODY_POISONED},
                {"Frozen", RS_BODY_FROZEN},
                {"Stunned", RS_BODY_DAZED}};
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        test_events events = duel("wolf", 1);
        test_say(&events,
                 rs_words("{'type': 'status', 'target': 'b', 'change': 'applied', 'name': '%s'}", rows[i].name).text);
        showing it = show(*state, events);
        look_at(&it, it.track.length);
        bool on_the_body = false;
        RS_EACH_TAG (tag, *state, "aura") {
            assert_int_equal(tag->value, rows[i].fx);
            on_the_body |= test_touch(tag->bounds, figure_of(&it, "b")->bounds);
        }
        assert_true(on_the_body);
        finish(&it);
    }
}

static void a_tally_sits_on_its_own_fighter(void **state)
{
    showing it = show_file(*state, "tests/fixtures/scenes/boss.json");
    rs_hotspots spots = {0};
    it.frame.hotspots = &spots;
    look_at(&it, rs_cue_track_turn_end(&it.track, 5));
    size_t tallies = 0;
    for (const rs_hotspot *spot = spots.spots; spot < spots.spots + spots.count; spot++) {
        if (spot->kind != RS_SPOT_CUE || spot->rect.y < 200) { continue; } /* the arithmetic is above */
        tallies++;
        const rs_unit *owner = &it.track.last.units[it.track.cues[spot->index].target];
        const rs_point at = rs_rect_centre(spot->rect);
        const float own = fabsf(rs_rect_centre(figure_of(&it, owner->id)->bounds).x - at.x);
        RS_EACH_TAG (tag, *state, RS_TAG_FIGURE) { assert_true(fabsf(rs_rect_centre(tag->bounds).x - at.x) >= own); }
        assert_true(rs_rect_contains(figure_of(&it, owner->id)->bounds, at));
    }
    assert_int_equal(tallies, 3);
    finish(&it);
}

static void check_reach(showing *it, const rs_cue *blow)
{
    const rs_unit *units = it->track.last.units;
    for (int ticks = -4; ticks <= 20; ticks += 3) {
        look_at(it, blow->start + ticks);
        const rs_tag *attacker = figure_of(it, units[blow->actor].id);
        assert_null(rs_tag_next(it->canvas, RS_TAG_FIGURE, attacker));
        if (ticks == 2) { assert_true(test_touch(attacker->bounds, figure_of(it, units[blow->target].id)->bounds)); }
    }
    finish(it);
}

static void an_attacker_passes_in_front_and_reaches_its_target(void **state)
{
    showing party = show_file(*state, "tests/fixtures/scenes/boss.json");
    check_reach(&party, first_blow(&party.track, 2));
    showing cards = show_file(*state, "assets/battles/cards.json");
    check_reach(&cards, first_blow(&cards.track, 1));
}

static void a_party_wipe_is_a_defeat(void **state)
{
    static const struct {
        int32_t viewer;
        const char *shown, *hidden;
    } rows[] = {{RS_NOBODY, "DEFEAT", "VICTORY"}, {0, "DEFEAT", "VICTORY"}, {1, "VICTORY", "DEFEAT"}};
    showing it = show_file(*state, "tests/fixtures/scenes/wipe.json");
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        it.frame.viewer = rows[i].viewer;
        look_at(&it, it.track.length);
        assert_non_null(rs_tag_find(*state, RS_TAG_TEXT, rows[i].shown));
        assert_null(rs_tag_find(*state, RS_TAG_TEXT, rows[i].hidden));
    }
    finish(&it);
}

static void the_foe_stays_in_sight_while_a_menu_is_open(void **state)
{
    static const char *const paths[] = {"assets/battles/cards.json", "assets/battles/column.json",
                                        "assets/battles/meter.json"};
    for (size_t i = 0; i < RS_SIDES * RS_COUNT(paths); i++) {
        showing it = show_file(*state, paths[i / RS_SIDES]);
        it.frame.viewer = (int32_t)(i % RS_SIDES);
        it.frame.prompt =
            test_json(&it.events.arena, rs_words("{'side': %d, 'options': []}", (int)it.frame.viewer).text);
        look_at(&it, rs_cue_track_turn_end(&it.track, 0));
        const rs_tag *foe = figure_of(&it, it.track.last.units[!it.frame.viewer].id);
        assert_true(foe && foe->opacity == 1 && !test_touch(foe->bounds, rs_scene_menu_box(&it.frame)));
        finish(&it);
    }
}

static void the_meters_are_seen_to_race(void **state)
{
    showing it = show_file(*state, "assets/battles/meter.json");
    const int32_t turn = rs_cue_track_turn_end(&it.track, 1);
    float reached = 0;
    for (int32_t tick = turn - 32; tick < turn - 6; tick += 8) {
        look_at(&it, tick);
        float runner = 0; /* its face is the last to be drawn */
        RS_EACH_TAG (tag, *state, RS_TAG_PORTRAIT) { runner = tag->bounds.x; }
        assert_true(runner > reached);
        reached = runner;
    }
    finish(&it);
}

static void each_suit_that_acts_adds_a_note_to_the_carry(void **state)
{
    showing it = show_file(*state, "assets/battles/column.json");
    size_t most = 0;
    for (const rs_cue *cue = it.track.cues; cue < it.track.cues + it.track.count; cue++) {
        size_t suits = 0;
        RS_EACH (stage, rs_get(cue->event, RS_KEY(carry))) {
            suits += rs_mentions(rs_get_text(stage, RS_KEY(label), NULL), "diamond club heart spade");
        }
        int32_t ticks[RS_MOST_NOTES];
        assert_int_equal(rs_scene_for(it.track.last.start)->notes(&it.track, cue, ticks), suits);
        for (size_t i = 0; i < suits; i++) { assert_true(ticks[i] > (i > 0 ? ticks[i - 1] : 0)); }
        most = suits > most ? suits : most;
    }
    assert_true(most >= 2);
    finish(&it);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_looks_as_hard_as_its_share_of_health),
        cmocka_unit_test(nobody_dead_stays_on_their_feet),
        cmocka_unit_test(a_finishing_blow_slows_time_and_moves_the_camera_in),
        cmocka_unit_test(a_close_up_pans_to_keep_its_fighters_in_the_picture),
        cmocka_unit_test(a_battle_has_few_slow_blows_and_ends_on_one),
        cmocka_unit_test(a_status_shows_on_its_holder),
        cmocka_unit_test(a_tally_sits_on_its_own_fighter),
        cmocka_unit_test(an_attacker_passes_in_front_and_reaches_its_target),
        cmocka_unit_test(a_party_wipe_is_a_defeat),
        cmocka_unit_test(the_foe_stays_in_sight_while_a_menu_is_open),
        cmocka_unit_test(the_meters_are_seen_to_race),
        cmocka_unit_test(each_suit_that_acts_adds_a_note_to_the_carry),
    };
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
