/* What a duel keeps hidden: the sealed order, a live duel's secrets, and all that a rollout must not know. */
#include "core/battle.h"
#include "support/battles.h"
#include "support/generate.h"

#define PRESETS(top) "{'rules':'cards','fighters':['knight','golem']" top "}"

/* Four free cards, two drawn and one played a round: a shuffle lasts two rounds. */
static const char four_cards[] =
    "{'rules':'cards','config':{'deck_size':4,'draw':2,'actions':1,'rounds':3},'pool':{'skills':{"
    "'a':{'kind':'support'},'b':{'kind':'support'},'c':{'kind':'support'},'d':{'kind':'support'}},"
    "'fighters':{'x':{'stats':{'hp':1},'deck':['a','b','c','d']}}},'fighters':['x','x']}";

static rs_battle *heard(rs_battle_options options, uint64_t seed, test_events *events)
{
    options.on_event = test_keep_event;
    options.user = events;
    return rs_battle_new(&options, seed);
}

static test_events play(rs_battle_options options, uint64_t seed)
{
    test_events events = {0};
    rs_battle *battle = heard(options, seed, &events);
    assert_int_equal(rs_battle_run(battle), RS_BATTLE_ENDED);
    rs_battle_free(battle);
    return events;
}

/* Whether `tail` is how `whole` ends. Frees `tail`. */
static bool ends_with(const test_events *whole, test_events tail)
{
    bool same = tail.count <= whole->count;
    for (size_t i = 1; same && i <= tail.count; i++) {
        same = rs_equal(whole->events[whole->count - i], tail.events[tail.count - i]);
    }
    test_events_free(&tail);
    return same;
}

static void a_live_duel_is_repeated_only_by_its_reveal(void **state)
{
    static const char *const forged[] = {"{}", "{'secrets':'x'}", "{'secrets':[1,null]}", "{'secrets':['ab']}"};
    (void)state;
    rs_arena arena = {0};
    rs_scenario *live = test_scenario(PRESETS(",'live':true"));
    test_events first = play((rs_battle_options){.scenario = live}, 1);
    assert_false(ends_with(&first, play((rs_battle_options){.scenario = live}, 1)));
    const rs_value *reveal = test_event(&first, "reveal", 0);
    assert_true(ends_with(&first, play((rs_battle_options){.scenario = live, .disclosure = reveal}, 1)));
    for (size_t i = 0; i < RS_COUNT(forged); i++) {
        const rs_battle_options options = {.scenario = live, .disclosure = test_json(&arena, forged[i])};
        assert_false(ends_with(&first, play(options, 1)));
    }
    test_events seeded = play((rs_battle_options){.scenario = live, .repeatable = true}, 1);
    assert_true(ends_with(&seeded, play((rs_battle_options){.scenario = live, .repeatable = true}, 1)));
    test_events_free(&first);
    test_events_free(&seeded);
    rs_scenario_free(live);
    rs_arena_free(&arena);
}

static void fresh_drops_the_script_and_the_deal(void **state)
{
    (void)state;
    rs_scenario *plain = test_scenario(PRESETS(""));
    rs_scenario *fixed = test_scenario(PRESETS(",'script':[[[]],[]],'order':[['slash'],['crush']]"));
    assert_null(rs_scenario_bias(plain, 0));
    assert_non_null(rs_scenario_bias(fixed, 1));
    test_events wanted = play((rs_battle_options){.scenario = plain}, 5);
    test_events got = play((rs_battle_options){.scenario = fixed, .fresh = true}, 5);
    assert_int_equal(got.count, wanted.count);
    for (size_t i = 1; i < got.count; i++) { assert_true(rs_equal(got.events[i], wanted.events[i])); }
    test_events_free(&wanted);
    test_events_free(&got);
    rs_scenario_free(plain);
    rs_scenario_free(fixed);
}

static void a_branch_that_is_abandoned_opens_the_same_seal(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario(PRESETS(""));
    test_events whole = play((rs_battle_options){.scenario = scenario}, 3);
    test_events events = {0};
    rs_battle *battle = heard((rs_battle_options){.scenario = scenario}, 3, &events);
    for (int i = 0; i < 3; i++) { rs_battle_step(battle); }
    rs_battle_branch(battle, 1, 99);
    assert_int_equal(rs_battle_run(battle), RS_BATTLE_WAITING);
    rs_battle_abandon(battle);
    assert_true(rs_equal(events.events[events.count - 2], test_event(&whole, "reveal", 0)));
    assert_true(rs_has_text(events.events[events.count - 1], "reason", "unfinished"));
    assert_true(rs_get_int(events.events[events.count - 1], "rounds", 0) >= 2);
    rs_battle_free(battle);
    test_events_free(&whole);
    test_events_free(&events);
    rs_scenario_free(scenario);
}

static void start_is_concealed_of_the_order_and_the_foes_plans(void **state)
{
    static const char *const secrets[] = {"\"order\"", "\"script\"", "brute", "12345"};
    (void)state;
    rs_arena arena = {0};
    rs_buffer text = {0};
    rs_scenario *scenario =
        test_scenario(PRESETS(",'seed':12345,'script':[[],[['crush']]],'order':[['slash'],['crush']]"));
    test_events events = play((rs_battle_options){.scenario = scenario}, 12345);
    rs_write_json(&text, rs_event_conceal("cards", events.events[0], 0, &arena));
    for (size_t i = 0; i < RS_COUNT(secrets); i++) { assert_null(strstr(text.data, secrets[i])); }
    assert_contains(text.data, "steady");
    test_events_free(&events);
    rs_scenario_free(scenario);
    rs_buffer_free(&text);
    rs_arena_free(&arena);
}

/* The cards of `four_cards` that a side moved to `zone` among the first `count` such moves, as a set. */
static unsigned moved(const test_events *events, int side, const char *zone, int count)
{
    unsigned cards = 0;
    for (size_t i = 0; i < events->count && count > 0; i++) {
        const rs_value *event = events->events[i];
        if (rs_has_text(event, "to", zone) && rs_get_int(event, "side", -1) == side) {
            cards |= 1U << (rs_get_text(event, "card", "a")[0] - 'a');
            count--;
        }
    }
    return cards;
}

/* A rollout from after that many turns; the true events up to there go in `past`. */
static test_events imagine(const rs_scenario *scenario, uint64_t seed, int turns, int viewer, uint64_t dream,
                           test_events *past)
{
    test_events future = {0};
    rs_battle *real = heard((rs_battle_options){.scenario = scenario}, seed, past);
    rs_battle *copy = heard((rs_battle_options){.scenario = scenario}, 0, &future);
    for (int i = 0; i <= turns; i++) { rs_battle_step(real); }
    rs_battle_copy(copy, real);
    rs_battle_imagine(copy, viewer, dream);
    assert_int_equal(rs_battle_run(copy), RS_BATTLE_ENDED);
    rs_battle_free(real);
    rs_battle_free(copy);
    return future;
}

/* The hand that a side holds as a rollout begins, known by where its cards go. */
static unsigned held(const test_events *future, int side)
{
    return moved(future, side, "table", 1) | moved(future, side, "discard", 1);
}

static void a_rollout_keeps_what_seen_cards_imply(void **state)
{
    enum { ALL = 15 };
    (void)state;
    rs_scenario *scenario = test_scenario(four_cards);
    unsigned guessed = 0, shown = 0;
    for (uint64_t dream = 0; dream < 40; dream++) {
        test_events past = {0};
        test_events future = imagine(scenario, 7, 0, RS_NOBODY, dream, &past);
        for (int side = 0; side < RS_SIDES; side++) {
            assert_int_equal(held(&future, side), moved(&past, side, "hand", 2));
            assert_int_equal(moved(&future, side, "hand", 2), ALL & ~held(&future, side));
        }
        assert_null(test_event(&future, "reveal", 0));
        test_events_free(&past);
        test_events_free(&future);

        future = imagine(scenario, 7, 2, 0, dream, &past);
        shown = moved(&past, 1, "table", 1);
        guessed |= held(&future, 1);
        test_events_free(&past);
        test_events_free(&future);
    }
    assert_int_equal(guessed, ALL & ~shown); /* even the foe's unseen discard may be in its hand */
    rs_scenario_free(scenario);
}

static void a_rollout_owes_nothing_to_what_the_viewer_has_not_seen(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario(four_cards);
    test_events past = {0};
    test_events wanted = imagine(scenario, 0, 1, 1, 42, &past);
    int alike = 0;
    for (uint64_t seed = 1; seed < 100; seed++) {
        test_events other = {0};
        test_events future = imagine(scenario, seed, 1, 1, 42, &other);
        if (moved(&other, 1, "hand", 1) == moved(&past, 1, "hand", 1) &&
            moved(&other, 1, "hand", 2) == moved(&past, 1, "hand", 2)) {
            assert_true(ends_with(&wanted, future));
            alike++;
        } else {
            test_events_free(&future);
        }
        test_events_free(&other);
    }
    assert_true(alike >= 3);
    test_events_free(&past);
    test_events_free(&wanted);
    rs_scenario_free(scenario);
}

static void check_draws_follow_the_reveal(const test_events *events)
{
    const rs_value *order = rs_get(test_event(events, "reveal", 0), "order");
    size_t drawn[RS_SIDES] = {0};
    for (size_t i = 0; order && i < events->count; i++) {
        if (!rs_has_text(events->events[i], "from", "deck")) { continue; }
        const size_t side = (size_t)rs_get_int(events->events[i], "side", 0);
        assert_true(rs_equal(rs_get(events->events[i], "card"), rs_at(rs_at(order, side), drawn[side]++)));
    }
}

/* A silent duel hashes less than one that is heard, and must be the same duel all the same. */
static void generated_duels_keep_to_their_seal_heard_or_not(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        rs_random random = rs_random_new(seed, NULL, 0);
        rs_buffer json = {0};
        test_generate_cards(&random, &json);
        rs_scenario *scenario = test_scenario(json.data);
        assert_null(rs_scenario_warning(scenario, 0));
        test_events whole = play((rs_battle_options){.scenario = scenario}, seed);
        check_draws_follow_the_reveal(&whole);

        test_events tail = {0};
        rs_battle *silent = rs_battle_new(&(rs_battle_options){.scenario = scenario}, seed);
        rs_battle *copy = heard((rs_battle_options){.scenario = scenario}, 0, &tail);
        for (uint64_t i = 0; i <= seed % 9; i++) { rs_battle_step(silent); }
        rs_battle_copy(copy, silent);
        assert_int_equal(rs_battle_run(copy), RS_BATTLE_ENDED);
        assert_true(ends_with(&whole, tail));
        rs_battle_imagine(silent, test_between(&random, RS_NOBODY, 1), seed);
        assert_int_equal(rs_battle_run(silent), RS_BATTLE_ENDED);

        rs_battle_free(silent);
        rs_battle_free(copy);
        test_events_free(&whole);
        rs_scenario_free(scenario);
        rs_buffer_free(&json);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_live_duel_is_repeated_only_by_its_reveal),
                                       cmocka_unit_test(fresh_drops_the_script_and_the_deal),
                                       cmocka_unit_test(a_branch_that_is_abandoned_opens_the_same_seal),
                                       cmocka_unit_test(start_is_concealed_of_the_order_and_the_foes_plans),
                                       cmocka_unit_test(a_rollout_keeps_what_seen_cards_imply),
                                       cmocka_unit_test(a_rollout_owes_nothing_to_what_the_viewer_has_not_seen),
                                       cmocka_unit_test(generated_duels_keep_to_their_seal_heard_or_not)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
