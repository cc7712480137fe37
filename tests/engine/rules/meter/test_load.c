/* Reading `meter` scenarios: refusals, warnings, the forms that mean the same, and the resolved document. */
#include "duels.h"

static void bad_input_names_its_place_and_cause(void **state)
{
    static const struct {
        const char *json, *wanted;
    } rows[] = {
        {"{'rules':'meter','fighter_1':{'health':1,'attack':1,'speed':1}}", "fighter_2"},
        {"{'fighter1':{'health':1,'attack':1},'fighter2':{'health':1,'attack':1,'speed':1}}", "speed"},
        {"{'id':'7','total_turn':3,'battle_event_logs':{}}", "give the request"},
        {"{'rules':{},'fighter_1':{},'fighter_2':{}}", "rules: expected the name"},
        {DUEL_WITH("'defense_scaling_factor':0", "'energy':1"), "defense_scaling_factor: expected a number above 0"},
        {DUEL_WITH("'max_turns':10001", "'energy':1"), "constants.max_turns"},
        {DUEL("'critical_rate':25"), "fighter_1.critical_rate"},
        {DUEL("'skills':[null]"), "fighter_1.skills[0]"},
        {DUEL(DOES("7")), "skills[0].actions[0]"},
        {DUEL(DOES("{'type':'atack'}")), "did you mean \"attack\""},
        {DUEL(DOES("{'type':'attack','damage_type':false}")), "actions[0].damage_type"},
        {DUEL(DOES("{'type':'attack','target_type':'enemi'}")), "did you mean \"enemy\""},
        {DUEL(DOES("{'type':'heal','heal_value':1}")), "heal_type"},
        {DUEL(DOES("{'type':'remove_status','status_to_remove':{'type_to_remove':['bufs']}}")), "type_to_remove[0]"},
        {DUEL(DOES(APPLY("'duration':0,'data':{'type':'control','data':'skip_turn'}"))), "duration"},
        {DUEL(DOES(APPLY("'data':{'type':'control','data':[]}"))), "exactly one entry"},
        {DUEL(DOES(APPLY("'data':{'type':'control','data':{'how':'skip_trun'}}"))), "did you mean \"skip_turn\""},
        {DUEL(DOES(APPLY("'data':{'type':'control'}"))), "such as \"skip_action\""},
        {DUEL(DOES(APPLY("'data':{'type':'dot','data':'flat'}"))), "expected an amount"},
        {DUEL(DOES(APPLY("'data':{'type':'dot','data':{'effect':'flat','a':1,'b':2}}"))), "exactly one number"},
        {DUEL(DOES(APPLY("'data':{'type':'dot','data':{'effect':'flat','value':'9'}}"))), "data.data.value"},
        {DUEL(DOES(APPLY("'data':{'type':'stats_up','data':[]}"))), "1 to 64 entries"},
        {DUEL(DOES(APPLY("'data':{'type':'stats_up','data':{'stat':'health','value':2}}"))), "data.data.stat"},
        {DUEL("'passive':[{'actions':[]}]"), "trigger"},
        {DUEL("'passive':[{'trigger':{'type':'turn_start','actor':'nobody'}}]"), "trigger.actor"},
        {DUEL("'passive':[{'passive_status':[{'chance_effect':3}]}]"), "chance_effect"},
        {DUEL("'passive':[{'passive_status':[{'always_a':[],'always_b':[3]}]}]"), "passive_status[0].always_b[0]"},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) { test_refused(rows[i].json, rows[i].wanted); }
}

static void lists_have_limits(void **state)
{
    static const struct {
        const char *opening, *item, *closing, *wanted;
    } rows[] = {{"'skills':[", "{}", "]", "1024"},
                {"'skills':[{'actions':[", "{'type':'attack'}", "]}]", "at most 1024 actions"},
                {"'passive':[", "{'trigger':'turn_start','actions':[{'type':'attack'}]}", "]", "1024 actions in all"}};
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_buffer list = {0};
        rs_buffer json = {0};
        for (int count = 0; count < 1024; count++) { rs_buffer_format(&list, "%s%s", count ? "," : "", rows[i].item); }
        rs_buffer_format(&json, DUEL("%s%s%s"), rows[i].opening, list.data, rows[i].closing);
        rs_scenario_free(test_scenario(json.data));
        rs_buffer_truncate(&json, 0);
        rs_buffer_format(&json, DUEL("%s%s,%s%s"), rows[i].opening, list.data, rows[i].item, rows[i].closing);
        test_refused(json.data, rows[i].wanted);
        rs_buffer_free(&list);
        rs_buffer_free(&json);
    }
}

static void an_unknown_key_warns_once(void **state)
{
    static const struct {
        const char *json, *wanted;
    } rows[] = {
        {DUEL("'critcal_rate':1"), "did you mean \"critical_rate\""},
        {DUEL(DOES("{'action':{'type':'attack','chance':1}}")), "actions[0].action.chance"},
        {DUEL(DOES(APPLY("'stack_mode':'pile','data':{'type':'control','data':'skip_turn'}"))), "stack_mode"},
        {DUEL("'passive':[{'passive_status':[{'always_a':[],'always_b':[],'chance_efect':[]}]}]"), "chance_effect"},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_scenario *scenario = test_scenario(rows[i].json);
        assert_non_null(rs_scenario_warning(scenario, 0));
        assert_contains(rs_scenario_warning(scenario, 0), rows[i].wanted);
        assert_null(rs_scenario_warning(scenario, 1));
        rs_scenario_free(scenario);
    }
}

/* Fails unless the two load with no warning and give the same events after `start`. */
static void assert_same_battle(const char *left, const char *right)
{
    const char *const texts[] = {left, right};
    test_events events[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        rs_scenario *scenario = test_scenario(texts[i]);
        assert_null(rs_scenario_warning(scenario, 0));
        test_play(scenario, 1, &events[i]);
        rs_scenario_free(scenario);
    }
    assert_int_equal(events[0].count, events[1].count);
    for (size_t i = 1; i < events[0].count; i++) {
        if (!rs_equal(events[0].events[i], events[1].events[i])) { fail_msg("%s differs at event %zu", right, i); }
    }
    test_events_free(&events[0]);
    test_events_free(&events[1]);
}

#define BLEED "'data':{'type':'dot','data':{'effect':'flat','value':9}}"
#define TWICE(action) action "," action

static void other_spellings_mean_the_same(void **state)
{
    (void)state;
    assert_same_battle(DUEL("'defence':50"), DUEL("'defense':10,'defence':50.0,'skills':null"));
    assert_same_battle(DUEL("'fallback_skill':{'skill_id':'7'}"),
                       DUEL("'default_skill':{'skill_id':7,'energy_cost':'ignored'}"));
    assert_same_battle(DUEL(DOES("{'type':'attack','damage_type':'true'}")),
                       DUEL(DOES("{'data':{'type':'ATTACK','damage_type':true}}")));
    assert_same_battle(DUEL(DOES(APPLY(BLEED))),
                       DUEL(DOES(APPLY("'duration':-1,'data':{'type':'dot','how':'flat','much':9}"))));
    assert_same_battle(DUEL(DOES(TWICE(APPLY("'stacking':'stack'," BLEED)))),
                       DUEL(DOES(TWICE(APPLY("'allow_multiple':false,'shield_Stack_policy':'stack'," BLEED)))));
    assert_same_battle(DUEL(DOES(APPLY("'data':{'type':'stats_up','data':[{'stat':'defence','value':1.5}]}"))),
                       DUEL(DOES(APPLY("'data':{'type':'stats_up','stat':'defense','value':0.5}"))));
    assert_same_battle(DUEL("'passive':[{'trigger':'turn_start','actor':'opponent','actions':[{'type':'attack'}]}]"),
                       DUEL("'passives':[{'trigger':{'type':'turn_start','actor':'enemy'},'actor':'self',"
                            "'actions':[{'type':'attack'}]}]"));
}

/* Fails unless `json` resolves to `wanted`, which resolves to itself. */
static void assert_resolves(const char *json, const char *wanted)
{
    rs_scenario *written = test_scenario(json);
    rs_scenario *resolved = test_scenario(wanted);
    assert_true(rs_equal(rs_scenario_document(written), rs_scenario_source(resolved)));
    assert_true(rs_equal(rs_scenario_document(resolved), rs_scenario_source(resolved)));
    rs_scenario_free(written);
    rs_scenario_free(resolved);
}

static void the_document_does_not_hang_on_the_order_of_keys(void **state)
{
    (void)state;
    assert_resolves(DUEL(DOES(APPLY("'data':{'type':'dot','data':[{'z':'flat','a':'attack_percent','n':2}]}"))),
                    DUEL(DOES(APPLY("'data':{'type':'dot','data':[{'z':'flat','n':2}]}"))));
    assert_resolves(DUEL(DOES(APPLY("'data':{'type':'control','z':'skip_turn','a':'skip_action'}"))),
                    DUEL(DOES(APPLY("'data':{'type':'control','z':'skip_turn'}"))));
    assert_resolves(DUEL("'passive':[{'passive_status':[{'always_z':[],'always_a':[],'chance_effect':[]},{}]}]"),
                    DUEL("'passive':[{'passive_status':[{'always_z':[],'chance_effect':[]},{'always_a':[]},{}]}]"));
}

/* Fails if the scenario has a warning or forced rolls. Frees it. */
static void assert_clean(rs_scenario *scenario)
{
    assert_null(rs_scenario_warning(scenario, 0));
    assert_null(rs_scenario_bias(scenario, 0));
    rs_scenario_free(scenario);
}

static void the_starter_and_the_demos_load_cleanly(void **state)
{
    (void)state;
    assert_clean(test_scenario(rs_rules_starter("meter")));
    assert_clean(test_scenario_file("assets/battles/meter.json"));
    assert_clean(test_scenario_file("assets/battles/meter-hex.json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_input_names_its_place_and_cause),
        cmocka_unit_test(lists_have_limits),
        cmocka_unit_test(an_unknown_key_warns_once),
        cmocka_unit_test(other_spellings_mean_the_same),
        cmocka_unit_test(the_document_does_not_hang_on_the_order_of_keys),
        cmocka_unit_test(the_starter_and_the_demos_load_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
