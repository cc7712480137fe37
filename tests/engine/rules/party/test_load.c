/* What a `party` scenario may and may not say (P1 to P5), and the extremes of what it may. */
#include "ringside/limits.h"
#include "support/battles.h"

#define HERO(more) "{'id':'h','side':'hero','stats':{'hp':10,'atk':5,'spd':1}" more "}"
#define FOE(more) "{'id':'f','side':'foe','stats':{'hp':100}" more "}"
#define WITH_FIGHTERS(fighters) "{'rules':'party','fighters':[" fighters "]}"
#define DUEL(more) "{'rules':'party','fighters':[" HERO("") "," FOE("") "]," more "}"

static void bad_input_names_its_key(void **state)
{
    static const char *const rows[][2] = {
        {"{'rules':'party'}", "fighters"},
        {WITH_FIGHTERS(HERO("")), "no foe"},
        {WITH_FIGHTERS(FOE("")), "no hero"},
        {WITH_FIGHTERS(HERO("") ",7"), "fighters[1]"},
        {WITH_FIGHTERS(HERO("") "," HERO("")), "fighters[1].id"},
        {WITH_FIGHTERS("{'id':'h','stats':{'hp':1}}"), "\"side\" is missing"},
        {WITH_FIGHTERS("{'id':'h','side':'heroe','stats':{'hp':1}}"), "did you mean \"hero\""},
        {WITH_FIGHTERS("{'id':'h','side':'hero','stats':{'hp':0}}"), "stats.hp"},
        {WITH_FIGHTERS(HERO(",'breaks':1.5")), "breaks"},
        {WITH_FIGHTERS(HERO(",'element':3")), "element"},
        {WITH_FIGHTERS(HERO(",'skills':[{'id':'a'}]")), "effect"},
        {WITH_FIGHTERS(HERO(",'skills':[{'id':'a','effect':'heal','target':'some'}]")), "skills[0].target"},
        {WITH_FIGHTERS(HERO(",'skills':[{'id':'a','effect':'heal'},{'id':'a','effect':'heal'}]")), "skills[1].id"},
        {DUEL("'options':{'spred':1}"), "did you mean \"spread\""},
        {DUEL("'options':{'base':1}"), "options.base"},
        {DUEL("'options':{'spread':1001}"), "options.spread"},
        {DUEL("'options':{'hasteTurns':0}"), "options.hasteTurns"},
        {DUEL("'options':{'wheel':[]}"), "options.wheel"},
        {DUEL("'options':{'wheel':{'a':1}}"), "wheel.a"},
        {DUEL("'options':{'wheel':{'a':'b','A':'b'}}"), "letter case"},
        {DUEL("'options':{'difficulty':{'fair':-1}}"), "difficulty.fair"},
        {DUEL("'maxRounds':0"), "maxRounds"},
        {DUEL("'strategy':'smrt'"), "did you mean \"smart\""},
        {DUEL("'strategy':{'heroes':'smart'}"), "strategy.heroes"},
        {DUEL("'items':[{'id':'a','effect':'boom'}]"), "items[0].effect"},
        {DUEL("'items':[{'id':'a','effect':'mp'},{'id':'a','effect':'mp','side':'foe'}]"), "items[1].id"},
        {DUEL("'script':[{'kind':'dance'}]"), "script[0].kind"},
        {DUEL("'script':[{'kind':'wait','actor':'hh'}]"), "script[0].actor"},
        {DUEL("'script':[{'kind':'skill'}]"), "\"skill\" is missing"},
        {DUEL("'script':[{'kind':'item'}]"), "\"item\" is missing"},
        {DUEL("'script':[null]"), "script[0]"},
        {DUEL("'encounter':{'groups':[{'foes':[]}]}"), "rate"},
        {DUEL("'encounter':{'rate':1,'groups':[{'weight':0,'foes':[]}]}"), "at least 1"},
        {DUEL("'encounter':{'rate':1,'groups':[{'foes':[" FOE("") "]}]}"), "repeated"},
        {DUEL("'encounter':{'rate':1,'groups':[{'foes':[{'id':'x','side':'hero','stats':{'hp':1}}]}]}"), "only foes"},
        {"{'rules':{'spread':-1},'fighters':[" HERO("") "," FOE("") "]}", "rules.spread"},
        {"{'rules':3,'fighters':[" HERO("") "," FOE("") "]}", "rules: expected the name"},
        {WITH_FIGHTERS("{'id':7,'side':'hero','stats':{'hp':1}}"), "fighters[0].id"},
        {WITH_FIGHTERS(HERO("") "," FOE(",'dropItemId':7")), "dropItemId"},
        {DUEL("'script':[{'kind':'attack','target':1}]"), "script[0].target"},
        {DUEL("'script':[{'kind':'skill','skill':1}]"), "script[0].skill"},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) { test_refused(rows[i][0], rows[i][1]); }
}

static void unknown_words_pass_with_a_warning(void **state)
{
    static const char *const rows[][2] = {
        {WITH_FIGHTERS(HERO(",'element':'fier'") "," FOE("")), "did you mean \"fire\""},
        {WITH_FIGHTERS(HERO(",'skills':[{'id':'a','effect':'damge'}]") "," FOE("")), "did you mean \"damage\""},
        {DUEL("'difficulty':'crule'"), "did you mean \"cruel\""},
        {DUEL("'script':[{'kind':'attack','traget':'f'}]"), "did you mean \"target\""},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_scenario *scenario = test_scenario(rows[i][0]);
        assert_non_null(rs_scenario_warning(scenario, 0));
        assert_contains(rs_scenario_warning(scenario, 0), rows[i][1]);
        assert_null(rs_scenario_warning(scenario, 1));
        rs_scenario_free(scenario);
    }
}

/* Plays a scenario that loads with no warning. */
static test_events played(const char *json)
{
    rs_scenario *scenario = test_scenario(json);
    assert_null(rs_scenario_warning(scenario, 0));
    test_events events = {0};
    test_play(scenario, 1, &events);
    rs_scenario_free(scenario);
    return events;
}

static void fixed_words_ignore_letter_case(void **state)
{
    (void)state;
    test_events events =
        played("{'difficulty':'CRUEL','strategy':'Smart','fighters':[{'id':'h','side':'HERO','stats':{'hp':9},"
               "'skills':[{'id':'s','effect':'Damage','power':9,'element':'FIRE','target':'ALL'}]}," FOE(
                   ",'element':'Ice'") "]}");
    assert_int_equal(rs_get_int(test_event(&events, "spawn", 1), "max_hp", 0), 125);
    assert_true(rs_has_text(test_event(&events, "damage", 0), "kind", "fire"));
    assert_true(rs_get_flag(test_event(&events, "damage", 0), "weak"));
    test_events_free(&events);
}

static void the_packs_shape_resolves_to_options(void **state)
{
    (void)state;
    rs_scenario *scenario =
        test_scenario("{'rules':{'hasteTurns':3,'spread':1,'healAtk':2},'options':{'hasteTurns':null,"
                      "'spread':null,'healAtk':4},'fighters':[" HERO("") "," FOE("") "]}");
    rs_arena arena = {0};
    assert_true(rs_equal(rs_get(rs_scenario_document(scenario), "options"),
                         test_json(&arena, "{'hasteTurns':null,'spread':1,'healAtk':4}")));
    rs_arena_free(&arena);
    rs_scenario_free(scenario);
}

static void the_order_of_a_wheels_keys_does_not_show(void **state)
{
    (void)state;
    test_events one = played(DUEL("'options':{'wheel':{'a':'b','b':'none'}}"));
    test_events other = played(DUEL("'options':{'wheel':{'b':'none','a':'b'}}"));
    assert_int_equal(rs_size(rs_get(test_event(&one, "round", 0), "wheel")), 2);
    assert_true(rs_equal(test_event(&one, "round", 0), test_event(&other, "round", 0)));
    test_events_free(&one);
    test_events_free(&other);
}

static void groups_that_never_meet_share_an_id_and_its_script(void **state)
{
    (void)state;
    test_events events = played("{'rules':'party','rolls':[0,0.9],'fighters':[" HERO(
        "") "],'encounter':{'rate':1,"
            "'groups':[{'foes':[" FOE("") "]},{'foes':[" FOE("") "]}]},"
                                                                 "'script':[{'actor':'f','kind':'defend'}]}");
    assert_int_equal(rs_get_int(test_event(&events, "encounter", 0), "group", -1), 1);
    assert_true(rs_has_text(test_event(&events, "choice", 1), "kind", "defend"));
    test_events_free(&events);
}

static void the_largest_numbers_stay_exact(void **state)
{
    (void)state;
    test_events events =
        played("{'rules':'party','strategy':'smart','options':{'weakFactor':1000,'critFactor':1000,'spread':1000,"
               "'difficulty':{'fair':1000}},'rolls':[0.99,0],'fighters':[" HERO(
                   ",'element':'ice'") ","
                                       "{'id':'f','side':'foe','element':'fire','stats':{'hp':1e6,'atk':1e6,'spd':9,'"
                                       "lck':100}}]}");
    const rs_value *damage = test_event(&events, "damage", 0);
    assert_int_equal(rs_get_int(damage, "amount", 0), 1000000000);
    RS_EACH (step, rs_get(damage, "steps")) { assert_true(rs_get_number(step, "value", 0) <= (double)RS_MAX_SEED); }
    test_events_free(&events);
}

static void crowd(rs_buffer *json, int count)
{
    rs_buffer_truncate(json, 0);
    rs_buffer_put(json, "{'rules':'party','maxRounds':1,'fighters':[");
    for (int i = 0; i < count; i++) {
        rs_buffer_format(json, "%s{'id':'%d','side':'%s','stats':{'hp':99,'spd':%d}}", i ? "," : "", i,
                         i % 2 ? "hero" : "foe", i);
    }
    rs_buffer_put(json, "]}");
}

static void the_limit_on_fighters_is_reached_but_not_passed(void **state)
{
    (void)state;
    rs_buffer json = {0};
    crowd(&json, 256);
    test_events events = played(json.data);
    assert_true(rs_has_text(test_event(&events, "turn", 0), "actor", "255"));
    assert_int_equal(rs_get_int(test_event(&events, "end", 0), "turns", 0), 256);
    crowd(&json, 257);
    test_refused(json.data, "256");
    test_events_free(&events);
    rs_buffer_free(&json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_input_names_its_key),
        cmocka_unit_test(unknown_words_pass_with_a_warning),
        cmocka_unit_test(fixed_words_ignore_letter_case),
        cmocka_unit_test(the_packs_shape_resolves_to_options),
        cmocka_unit_test(the_order_of_a_wheels_keys_does_not_show),
        cmocka_unit_test(groups_that_never_meet_share_an_id_and_its_script),
        cmocka_unit_test(the_largest_numbers_stay_exact),
        cmocka_unit_test(the_limit_on_fighters_is_reached_but_not_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
