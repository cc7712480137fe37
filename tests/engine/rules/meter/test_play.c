/* Playing `meter`: choices, the fields that a scene needs, limits, and the silent copy of the rules. */
#include "duels.h"
#include "ringside/limits.h"
#include "rules/meter/statuses.h"
#include "support/generate.h"

static rs_status pick(rs_battle *battle, const char *json, rs_error *err)
{
    rs_arena arena = {0};
    const rs_status status = rs_battle_choose(battle, test_json(&arena, json), err);
    rs_arena_free(&arena);
    return status;
}

static void a_person_picks_any_affordable_skill(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario(DUEL_WITH(
        "'max_turns':6", "'skills':[{'name':'Jab'},{'name':'Nova','energy_cost':60,'actions':[{'type':'attack'}]}]"));
    test_events events = {0};
    rs_battle *battle = rs_battle_new(&(rs_battle_options){scenario, test_keep_event, &events, .played = {true}}, 1);
    rs_error err;
    assert_int_equal(rs_battle_run(battle), RS_BATTLE_WAITING);
    assert_int_equal(pick(battle, "{'index':1}", &err), RS_OK);
    assert_int_equal(rs_get_int(test_event(&events, "choice", 0), "index", 9), 1);
    assert_true(rs_has_text(test_event(&events, "action", 0), "name", "Nova"));
    assert_int_equal(rs_battle_run(battle), RS_BATTLE_WAITING);

    rs_arena arena = {0};
    const rs_value *options = rs_get(rs_battle_prompt(battle, NULL, &arena), "options");
    assert_int_equal(rs_size(options), 3);
    assert_null(rs_get(rs_at(options, 0), "disabled"));
    assert_true(rs_has_text(rs_at(options, 1), "disabled", "needs 60 energy, has 40"));
    assert_true(rs_has_text(rs_at(options, 1), "detail", "60 energy: 100% damage"));

    static const char *const bad[] = {"{'index':1}",   "{'index':2}",     "{'index':-2}", "{'index':0.5}",
                                      "{'index':'0'}", "{'index':1e300}", "{}",           "3"};
    const size_t before = events.count;
    for (size_t i = 0; i < RS_COUNT(bad); i++) { assert_int_equal(pick(battle, bad[i], &err), RS_BAD_INPUT); }
    assert_int_equal(events.count, before);

    assert_int_equal(rs_battle_choose(battle, rs_get(rs_at(options, 2), "choice"), &err), RS_OK);
    assert_true(rs_get_flag(test_event(&events, "action", 2), "fallback"));

    /* The picks left the rotation where it began. */
    rs_battle_branch(battle, RS_NOBODY, 2);
    assert_int_equal(rs_battle_run(battle), RS_BATTLE_ENDED);
    assert_true(rs_has_text(test_event(&events, "action", 4), "name", "Jab"));
    rs_arena_free(&arena);
    rs_battle_free(battle);
    test_events_free(&events);
    rs_scenario_free(scenario);
}

static void a_blocked_fighter_is_not_asked(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario(DUEL(DOES(APPLY("'data':{'type':'control','data':'skip_action'}"))));
    rs_battle *battle = rs_battle_new(&(rs_battle_options){scenario, .played = {false, true}}, 1);
    assert_int_equal(rs_battle_run(battle), RS_BATTLE_ENDED);
    rs_battle_free(battle);
    rs_scenario_free(scenario);
}

#define WALL APPLY("'duration':3,'data':{'type':'utility','effect':'shield_up','value':0.2}")

static void shields_are_numbered_and_count_down_on_the_meter(void **state)
{
    (void)state;
    test_events events = {0};
    test_play_json(DUEL(DOES(WALL "," WALL)), &events);
    const rs_value *replaced = test_event(&events, "shield", 1);
    assert_int_equal(rs_get_int(replaced, "replaces", 0), rs_get_int(test_event(&events, "shield", 0), "instance", -1));
    assert_int_equal(rs_get_int(replaced, "instance", 0), 2);
    assert_true(rs_get_flag(replaced, "helps"));
    assert_true(rs_has_text(replaced, "text", "absorbs 20% of maximum health"));
    const rs_value *drop = test_event(&events, "gauge", 2);
    assert_true(rs_equal(rs_get(drop, "shield_turns"), test_json(&events.arena, "[{'instance':2,'turns':2}]")));
    test_events_free(&events);
}

static void a_replacement_undoes_the_stats_of_the_old_instance(void **state)
{
    (void)state;
    test_events events = {0};
    test_play_json(DUEL(DOES(APPLY("'data':{'type':'stats_up','stat':'attack','value':2}") "," APPLY(
                       "'data':{'type':'stats_up','stat':'speed','value':2}") ",{'type':'attack'}")),
                   &events);
    assert_int_equal(rs_get_int(test_event(&events, "damage", 0), "amount", 0), 100);
    test_events_free(&events);
}

static void the_largest_numbers_stay_exact_in_json(void **state)
{
    (void)state;
    test_events events = {0};
    test_play_json("{'constants':{'turn_meter_full':1},'fighter_2':{'health':1e9,'attack':0,'speed':1e-9},"
                   "'fighter_1':{'health':1,'attack':1e9,'speed':1e9,'damage_multiplier':1000,'critical_rate':1,"
                   "'critical_damage':1000," DOES("{'type':'attack','damage_value':1e6}") "}}",
                   &events);
    const rs_value *damage = test_event(&events, "damage", 0);
    assert_int_equal(rs_get_int(damage, "amount", 0), 1000000000);
    assert_int_equal(rs_size(rs_get(damage, "steps")), 5);
    RS_EACH (step, rs_get(damage, "steps")) { assert_true(rs_get_number(step, "value", 1e99) <= (double)RS_MAX_SEED); }
    test_events_free(&events);
}

static void too_many_instances_stop_the_battle(void **state)
{
    (void)state;
    rs_scenario *scenario =
        test_scenario("{'constants':{'max_turns':10000},'fighter_2':{'health':1,'attack':0,'speed':0},"
                      "'fighter_1':{'health':1,'attack':0,'speed':1," DOES(APPLY(
                          "'stacking':'stack','max_stacks':1e9,'data':{'type':'dot','effect':'flat','value':0}")) "}}");
    rs_battle *battle = rs_battle_new(&(rs_battle_options){scenario}, 1);
    rs_error err;
    assert_int_equal(rs_battle_run(battle), RS_BATTLE_FAILED);
    assert_int_equal(rs_battle_progress(battle)->turns, 4097);
    assert_int_equal(rs_battle_fault(battle, &err), RS_BAD_INPUT);
    assert_contains(err.text, "status_to_apply: fighter_2 would hold more than 4096");
    rs_battle_free(battle);
    rs_scenario_free(scenario);
}

static void too_much_work_stops_the_battle(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario(DUEL(DOES(APPLY("'data':{'type':'stats_up','stat':'attack','value':2}"))));
    rs_battle *battle = rs_battle_new(&(rs_battle_options){scenario}, 1);
    rs_error err;
    rs_battle_step(battle);
    meter_duel_of(battle, false).state->effort = METER_MAX_EFFORT; /* getting here honestly takes seconds */
    assert_int_equal(rs_battle_run(battle), RS_BATTLE_FAILED);
    assert_int_equal(rs_battle_fault(battle, &err), RS_BAD_INPUT);
    assert_contains(err.text, "lower max_stacks or max_turns");
    rs_battle_free(battle);
    rs_scenario_free(scenario);
}

static void a_silent_battle_is_the_same_battle(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        rs_random random = rs_random_new(seed, NULL, 0);
        rs_buffer json = {0};
        test_events whole = {0};
        test_generate_meter(&random, &json);
        rs_scenario *scenario = test_scenario(json.data);
        assert_null(rs_scenario_warning(scenario, 0));
        test_play(scenario, seed, &whole);
        test_copy_goes_on(scenario, seed, test_between(&random, 1, 20), &whole);
        test_events_free(&whole);
        rs_scenario_free(scenario);
        rs_buffer_free(&json);
    }
}

static void the_benchmark_has_its_known_odds(void **state)
{
    enum { BATTLES = 5000 };
    (void)state;
    rs_scenario *scenario = test_scenario_file("tools/bench-meter.json");
    rs_battle *battle = rs_battle_new(&(rs_battle_options){scenario}, 0);
    int64_t wins = 0;
    int64_t turns = 0;
    for (uint64_t seed = 1; seed <= BATTLES; seed++) {
        rs_battle_restart(battle, seed);
        rs_battle_run(battle);
        wins += rs_battle_progress(battle)->winner == 0;
        turns += rs_battle_progress(battle)->turns;
    }
    assert_in_range(wins * 100 / BATTLES, 45, 49);
    assert_in_range(turns * 10 / BATTLES, 626, 631);
    rs_battle_free(battle);
    rs_scenario_free(scenario);
}

/* Whether some event has all the members of `pattern`. */
static bool shows(const test_events *events, const rs_value *pattern)
{
    for (size_t i = 0; i < events->count; i++) {
        bool all = true;
        RS_EACH (member, pattern) { all = all && rs_equal(member, rs_get(events->events[i], member->key)); }
        if (all) { return true; }
    }
    return false;
}

static void the_demo_shows_every_effect(void **state)
{
    static const char *const patterns[] = {"{'crit':true}",
                                           "{'kind':'true'}",
                                           "{'type':'damage','kind':'dot'}",
                                           "{'change':'absorbed'}",
                                           "{'change':'broken'}",
                                           "{'type':'shield','stacks':2}",
                                           "{'type':'status','stacks':2}",
                                           "{'type':'miss'}",
                                           "{'kind':'stats_up'}",
                                           "{'kind':'stats_down'}",
                                           "{'passive':true}",
                                           "{'fallback':true}",
                                           "{'skipped':true}",
                                           "{'type':'heal','amount':108}",
                                           "{'type':'heal','regen':true,'applied':23}",
                                           "{'reason':'knockout','turns':24}"};
    (void)state;
    rs_scenario *scenario = test_scenario_file("assets/battles/meter.json");
    test_events events = {0};
    test_play(scenario, rs_scenario_seed(scenario), &events);
    for (size_t i = 0; i < RS_COUNT(patterns); i++) {
        if (!shows(&events, test_json(&events.arena, patterns[i]))) { fail_msg("no event like %s", patterns[i]); }
    }
    test_events_free(&events);
    rs_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_person_picks_any_affordable_skill),
        cmocka_unit_test(a_blocked_fighter_is_not_asked),
        cmocka_unit_test(shields_are_numbered_and_count_down_on_the_meter),
        cmocka_unit_test(a_replacement_undoes_the_stats_of_the_old_instance),
        cmocka_unit_test(the_largest_numbers_stay_exact_in_json),
        cmocka_unit_test(too_many_instances_stop_the_battle),
        cmocka_unit_test(too_much_work_stops_the_battle),
        cmocka_unit_test(a_silent_battle_is_the_same_battle),
        cmocka_unit_test(the_benchmark_has_its_known_odds),
        cmocka_unit_test(the_demo_shows_every_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
