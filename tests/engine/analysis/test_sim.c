/* The simulator against battles played one by one, on random scenarios of every rule set. */
#include "analysis/tally.h"
#include "support/replays.h"

enum { SCENARIOS = 25, BATTLES = 12, FIRST_SEED = 40 };

static const rs_value *simulate(const rs_sim_options *options, rs_arena *arena)
{
    rs_tally *tally = NULL;
    rs_error err;
    if (rs_simulate(options, &tally, &err) != RS_OK) { fail_msg("%s", err.text); }
    const rs_value *report = rs_copy(arena, rs_tally_report(tally, arena));
    rs_tally_free(tally);
    return report;
}

static void add_damage(void *user, const rs_value *event)
{
    if (rs_has_text(event, "type", "damage")) { *(int64_t *)user += rs_get_int(event, "applied", 0); }
}

static void check_scenario(const rs_scenario *scenario)
{
    int64_t damage = 0;
    int64_t turns = 0;
    int64_t outcomes[RS_OUTCOMES] = {0};
    const rs_battle_options aloud = {scenario, add_damage, &damage, .repeatable = true};
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + BATTLES; seed++) {
        rs_battle *battle = rs_battle_new(&aloud, seed);
        assert_int_equal(rs_battle_run(battle), RS_BATTLE_ENDED);
        const rs_progress *end = rs_battle_progress(battle);
        outcomes[end->winner == RS_NOBODY ? RS_DRAW : end->winner]++;
        turns += end->turns;
        rs_battle_free(battle);
    }

    rs_arena arena = {0};
    const rs_value *silent = simulate(&(rs_sim_options){scenario, FIRST_SEED, BATTLES, .jobs = 1}, &arena);
    const rs_value *heard =
        simulate(&(rs_sim_options){scenario, FIRST_SEED, BATTLES, .jobs = 3, .detail = true}, &arena);
    assert_int_equal(rs_as_int(rs_at(rs_get(silent, "wins"), 0), -1), outcomes[0]);
    assert_int_equal(rs_get_int(silent, "draws", -1), outcomes[RS_DRAW]);
    assert_true(rs_get_number(silent, "mean_turns", -1) == (double)turns / BATTLES);
    assert_true(rs_equal(rs_get(silent, "histogram"), rs_get(heard, "histogram")));
    assert_true(rs_equal(rs_get(silent, "watch"), rs_get(heard, "watch")));
    RS_EACH (unit, rs_get(heard, "units")) { damage -= rs_get_int(unit, "taken", 0); }
    assert_int_equal(damage, 0);
    rs_arena_free(&arena);
}

static void a_tally_is_the_sum_of_its_battles(void **state)
{
    (void)state;
    rs_random random = rs_random_new(1, NULL, 0);
    for (size_t rules = 0; rs_rules_name(rules); rules++) {
        for (int i = 0; i < SCENARIOS; i++) {
            rs_scenario *scenario = test_random_scenario(rs_rules_name(rules), &random);
            check_scenario(scenario);
            rs_scenario_free(scenario);
        }
    }
}

static bool stop(void *user, uint64_t done)
{
    (void)user;
    assert_true(done > 0);
    return false;
}

static void a_stopped_run_is_a_shorter_run(void **state)
{
    (void)state;
    rs_arena arena = {0};
    rs_scenario *scenario = test_scenario_file("tools/bench-meter.json");
    const rs_value *stopped =
        simulate(&(rs_sim_options){scenario, 0, RS_MAX_SEED, .jobs = 4, .on_progress = stop}, &arena);
    const uint64_t played = (uint64_t)rs_get_int(stopped, "battles", 0);
    assert_true(rs_equal(stopped, simulate(&(rs_sim_options){scenario, 0, played}, &arena)));
    rs_scenario_free(scenario);
    rs_arena_free(&arena);
}

static void ranges_join_and_never_overlap(void **state)
{
    (void)state;
    static const struct {
        rs_seed_range range;
        int64_t clash;
        size_t ranges;
    } rows[] = {{{10, 19}, -1, 1}, {{30, 39}, -1, 2}, {{0, 8}, -1, 3},   {{19, 25}, 19, 3}, {{20, 30}, 30, 3},
                {{9, 99}, 10, 3},  {{33, 33}, 33, 3}, {{20, 29}, -1, 2}, {{9, 9}, -1, 1},   {{40, 40}, -1, 1}};
    rs_tally *tally = rs_alloc(1, sizeof *tally);
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        int64_t clash = -1;
        assert_int_equal(rs_tally_add_seeds(tally, rows[i].range, &clash), rows[i].clash < 0);
        assert_int_equal(clash, rows[i].clash);
        assert_int_equal(tally->ranges.count, rows[i].ranges);
    }
    rs_tally_free(tally);
}

static void a_sum_stops_where_json_would_round_it(void **state)
{
    (void)state;
    rs_tally *tally = rs_alloc(1, sizeof *tally);
    const rs_record record = {.id = "a", .name = "A", .counts = {[RS_DEALT] = RS_MAX_SEED - 1}};
    rs_tally_add_record(tally, &record);
    assert_int_equal(rs_tally_add_record(tally, &record)->counts[RS_DEALT], RS_MAX_SEED);
    rs_tally_free(tally);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tally_is_the_sum_of_its_battles),
        cmocka_unit_test(a_stopped_run_is_a_shorter_run),
        cmocka_unit_test(ranges_join_and_never_overlap),
        cmocka_unit_test(a_sum_stops_where_json_would_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
