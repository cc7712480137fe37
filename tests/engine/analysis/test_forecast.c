/* The win-chance graph: repeatable, calibrated, and ignorant of what its viewer cannot know. */
#include <math.h>

#include "core/battle.h"
#include "ringside/forecast.h"
#include "support/battles.h"

enum { MAX_CHANCES = 300 };

typedef struct {
    rs_chance chances[MAX_CHANCES];
    size_t count;
} graph;

/* A short and even duel, in which critical hits decide much. */
#define DUEL(more)                                                                                                \
    "{'rules': 'meter', " more "'fighter_1': {'fighter_id': 'a', 'health': 500, 'attack': 60, 'speed': 100,"      \
    " 'critical_rate': 0.4, 'critical_damage': 3}, 'fighter_2': {'fighter_id': 'b', 'health': 560, 'attack': 60," \
    " 'speed': 100, 'critical_rate': 0.4, 'critical_damage': 3}}"

/* Rates what has been added, and frees the forecast. */
static graph finish(rs_forecast *forecast)
{
    graph found = {0};
    rs_forecast_start(forecast);
    rs_forecast_wait(forecast);
    assert_false(rs_forecast_busy(forecast));
    const rs_chance *chances = rs_forecast_chances(forecast, &found.count);
    assert_in_range(found.count, 0, MAX_CHANCES);
    for (size_t i = 0; i < found.count; i++) { found.chances[i] = chances[i]; }
    rs_forecast_free(forecast);
    return found;
}

/* The graph of a whole battle. With `piecemeal`, it is started and read after every turn, as in `play`. */
static graph graph_of(const rs_scenario *scenario, uint64_t seed, bool piecemeal)
{
    rs_battle *battle = rs_battle_new(&(rs_battle_options){.scenario = scenario}, seed);
    rs_forecast *forecast = rs_forecast_new(scenario, RS_NOBODY);
    for (bool more = true; more;) {
        more = rs_battle_step(battle) == RS_BATTLE_READY;
        rs_forecast_add(forecast, battle);
        size_t known = 0;
        if (piecemeal) {
            rs_forecast_start(forecast);
            rs_forecast_chances(forecast, &known);
        }
    }
    rs_battle_free(battle);
    return finish(forecast);
}

static rs_battle *battle_after(const rs_battle_options *options, uint64_t seed, int turns)
{
    rs_battle *battle = rs_battle_new(options, seed);
    for (int i = 0; i <= turns; i++) { assert_int_equal(rs_battle_step(battle), RS_BATTLE_READY); }
    return battle;
}

static double chance_of(const rs_scenario *scenario, const rs_battle *battle, int viewer)
{
    rs_forecast *forecast = rs_forecast_new(scenario, viewer);
    rs_forecast_add(forecast, battle);
    return finish(forecast).chances[0].wins[0];
}

static void the_same_battle_gives_the_same_graph(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario(DUEL(""));
    const graph whole = graph_of(scenario, 3, false);
    const graph pieces = graph_of(scenario, 3, true);
    assert_true(whole.count > 4);
    assert_memory_equal(&whole, &pieces, sizeof whole);
    for (size_t i = 0; i < whole.count; i++) { assert_int_equal(whole.chances[i].turn, i); }
    const double *last = whole.chances[whole.count - 1].wins;
    assert_true(fmax(last[0], last[1]) == 1 && fmin(last[0], last[1]) == 0);
    rs_scenario_free(scenario);
}

/* One moment is taken from each battle, since those of one battle share its luck. With over 500 of them, the share
 * that is won has a standard error of 2%. */
static void of_moments_rated_near_70_percent_about_70_percent_are_won(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario(DUEL(""));
    double moments = 0;
    double won = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        rs_battle *battle = battle_after(&(rs_battle_options){.scenario = scenario}, seed, 1 + (int)(seed % 4));
        const double chance = chance_of(scenario, battle, RS_NOBODY);
        const int favourite = chance < 0.5;
        rs_battle_run(battle);
        if (fabs(fmax(chance, 1 - chance) - 0.7) <= 0.05) {
            moments++;
            won += rs_battle_progress(battle)->winner == favourite;
        }
        rs_battle_free(battle);
    }
    print_message("%.0f of %.0f moments were won\n", won, moments);
    assert_true(moments > 500);
    assert_true(fabs(won / moments - 0.7) < 0.04);
    rs_scenario_free(scenario);
}

/* The chance at the end of the set-up. */
static double opening_chance(const rs_scenario *scenario, uint64_t seed)
{
    rs_battle *battle = battle_after(&(rs_battle_options){.scenario = scenario}, seed, 0);
    const double chance = chance_of(scenario, battle, RS_NOBODY);
    rs_battle_free(battle);
    return chance;
}

static void a_rollout_knows_neither_the_seed_nor_the_rolls(void **state)
{
    (void)state;
    rs_scenario *plain = test_scenario(DUEL(""));
    rs_scenario *rigged = test_scenario(DUEL("'rolls': [0, 0.9, 0, 0.9, 0], "));
    const graph rigged_graph = graph_of(rigged, 1, false);
    assert_true(rigged_graph.chances[rigged_graph.count - 1].wins[0] == 1);
    assert_true(rigged_graph.chances[0].wins[0] == opening_chance(plain, 2));
    assert_true(fabs(rigged_graph.chances[0].wins[0] - 0.5) < 0.2);
    rs_scenario_free(plain);
    rs_scenario_free(rigged);
}

static void a_rollout_ignores_the_script(void **state)
{
    (void)state;
    rs_arena arena = {0};
    rs_scenario *scripted = test_scenario_file("assets/battles/party.json");
    rs_scenario *free_play = NULL;
    const rs_value *without = rs_with(&arena, rs_scenario_source(scripted), rs_keyed("script", NULL));
    assert_int_equal(rs_scenario_vary(scripted, without, &free_play, NULL), RS_OK);
    assert_string_equal(rs_scenario_bias(scripted, 0), "a script");
    assert_null(rs_scenario_bias(free_play, 0));
    const double chance = opening_chance(scripted, 1);
    assert_true(chance > 0 && chance < 1);
    assert_true(chance == opening_chance(free_play, 1));
    rs_scenario_free(scripted);
    rs_scenario_free(free_play);
    rs_arena_free(&arena);
}

/* Two battles that differ only in what the viewer has not seen must be rated alike, though one who saw all would not.
 */
static void check_hand_is_hidden(const char *path, int viewer, int turns)
{
    rs_scenario *scenario = test_scenario_file(path);
    const rs_battle_options options = {.scenario = scenario};
    rs_battle *battle = battle_after(&options, 5, turns);
    rs_battle *redealt = rs_battle_new(&options, 0);
    rs_battle_copy(redealt, battle);
    rs_battle_imagine(redealt, viewer, 99);
    assert_true(chance_of(scenario, battle, viewer) == chance_of(scenario, redealt, viewer));
    assert_true(chance_of(scenario, battle, RS_NOBODY) != chance_of(scenario, redealt, RS_NOBODY));
    rs_battle_free(battle);
    rs_battle_free(redealt);
    rs_scenario_free(scenario);
}

static void a_viewer_learns_nothing_of_a_hidden_hand(void **state)
{
    (void)state;
    for (int viewer = 0; viewer < RS_SIDES; viewer++) {
        for (int turns = 0; turns < 4; turns++) {
            check_hand_is_hidden("assets/battles/cards.json", viewer, turns);
            check_hand_is_hidden("assets/battles/column.json", viewer, turns);
        }
    }
}

static void a_long_battle_is_thinned_evenly_and_keeps_its_end(void **state)
{
    (void)state;
    rs_scenario *scenario =
        test_scenario("{'rules': 'meter', 'constants': {'max_turns': 1001},"
                      " 'fighter_1': {'fighter_id': 'a', 'health': 90000, 'attack': 2, 'speed': 9},"
                      " 'fighter_2': {'fighter_id': 'b', 'health': 90000, 'attack': 1, 'speed': 9}}");
    const graph found = graph_of(scenario, 1, false);
    assert_int_equal(found.count, 252);
    for (size_t i = 0; i + 1 < found.count; i++) { assert_int_equal(found.chances[i].turn, 4 * i); }
    assert_int_equal(found.chances[found.count - 1].turn, 1001);
    rs_scenario_free(scenario);
}

static void quitting_is_not_rated(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario(DUEL(""));
    rs_battle *battle = rs_battle_new(&(rs_battle_options){.scenario = scenario, .played = {true, true}}, 1);
    assert_int_equal(rs_battle_run(battle), RS_BATTLE_WAITING);
    rs_battle_abandon(battle);
    rs_forecast *forecast = rs_forecast_new(scenario, 0);
    rs_forecast_add(forecast, battle);
    assert_int_equal(finish(forecast).count, 0);
    rs_battle_free(battle);
    rs_scenario_free(scenario);
}

/* The sanitizers are the judges here. */
static void it_can_be_freed_while_it_works(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario_file("tools/bench-meter.json");
    rs_battle *battle = battle_after(&(rs_battle_options){.scenario = scenario}, 1, 0);
    rs_forecast *forecast = rs_forecast_new(scenario, RS_NOBODY);
    while (rs_battle_step(battle) == RS_BATTLE_READY) {
        rs_forecast_add(forecast, battle);
        if (rs_battle_progress(battle)->turns == 40) { rs_forecast_start(forecast); }
    }
    size_t known = 0;
    rs_forecast_chances(forecast, &known);
    assert_in_range(known, 0, 40);
    rs_forecast_free(forecast);
    rs_battle_free(battle);
    rs_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_battle_gives_the_same_graph),
        cmocka_unit_test(of_moments_rated_near_70_percent_about_70_percent_are_won),
        cmocka_unit_test(a_rollout_knows_neither_the_seed_nor_the_rolls),
        cmocka_unit_test(a_rollout_ignores_the_script),
        cmocka_unit_test(a_viewer_learns_nothing_of_a_hidden_hand),
        cmocka_unit_test(a_long_battle_is_thinned_evenly_and_keeps_its_end),
        cmocka_unit_test(quitting_is_not_rated),
        cmocka_unit_test(it_can_be_freed_while_it_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
