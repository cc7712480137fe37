/* Scenarios that `stage` refuses, and what it says. */
#include "support/battles.h"

#define HERO "'hero':{'hp':1,'spd':1}"
#define WAVES "'waves':[{'monsters':[{'hp':1,'spd':1}]}]"
#define RIVAL "'mode':'arena','rival':{'hp':1,'spd':1}"
#define SKILL "'skills':[{'id':1234,'kind':'attack'}]"
#define WEARING(items) "'hero':{'hp':1,'spd':1,'equipment':[" items "]}," SKILL "," WAVES
#define FACING(monster) HERO "," SKILL ",'waves':[{'monsters':[{'hp':1,'spd':1},{'hp':1,'spd':1," monster "}]}]"
#define WITH(key, items) HERO "," WAVES ",'" key "':[" items "]"
#define BUFF "{'id':1,'stat':'hp','add':1,'duration':1}"

static void faults_are_named(void **state)
{
    static const struct {
        const char *members, *message;
    } rows[] = {
        {WAVES, "\"hero\" is missing"},
        {HERO, "\"waves\" is missing"},
        {HERO ",'wavs':[]", "did you mean \"waves\""},
        {HERO ",'waves':[]", "1 to 20"},
        {HERO ",'mode':'arena'", "\"rival\" is missing"},
        {HERO "," RIVAL "," WAVES, "no waves"},
        {HERO "," RIVAL ",'turn_limit':0", "at least 1"},
        {HERO "," WAVES ",'rival':{}", "a rival needs"},
        {HERO "," WAVES ",'turn_limit':10001", "turn_limit"},
        {HERO ",'stage':1", "\"tables\" is missing"},
        {HERO "," WAVES ",'stage':1,'tables':'.'", "only one of them"},
        {"'hero':{'hp':0,'spd':1}," WAVES, "hero.hp"},
        {"'hero':{'hp':1.5,'spd':1}," WAVES, "hero.hp"},
        {"'hero':{'hp':1}," WAVES, "\"spd\" is missing"},
        {WEARING("{'slot':'belt'},{'slot':'belt'}"), "equipment[1].slot: a hero wears at most one belt"},
        {WEARING("{'slot':'ring'},{'slot':'ring'},{'slot':'ring'}"), "at most two rings"},
        {WEARING("{'slot':'armour'}"), "did you mean \"armor\""},
        {WEARING("{'slot':'ring','skill':1235}"), "unknown skill 1235; did you mean \"1234\""},
        {WEARING("{'slot':'ring','skill':100000}"), "normal attack"},
        {WEARING("{'slot':'ring','skill':1234,'chance':101}"), "chance"},
        {WEARING("7"), "equipment[0]"},
        {FACING("'count':12"), "at most 12 monsters"},
        {FACING("'skills':[1234,1234]"), "skills[1]: skill 1234 is listed twice"},
        {FACING("'boost':{'hp':2147483648}"), "boost.hp"},
        {WITH("skills", "{'id':100000,'kind':'heal'}"), "normal attack"},
        {WITH("skills", "{'id':1,'kind':'heal'},{'id':1,'kind':'heal'}"), "skill 1 is defined twice"},
        {WITH("skills", "{'id':1,'kind':'heal','target':'enemy'}"), "a heal's target"},
        {WITH("skills", "{'id':1,'kind':'attack','target':'self'}"), "an attack's target"},
        {WITH("skills", "{'id':1,'kind':'buff','buffs':[2]}"), "unknown buff 2"},
        {WITH("buffs", BUFF "," BUFF), "buff 1 is defined twice"},
        {WITH("buffs", "{'id':1,'stat':'hp','duration':1}"), "\"percent\" is missing"},
        {WITH("buffs", "{'id':1,'stat':'hp','duration':1,'add':1,'percent':1}"), "not both"},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_buffer json = {0};
        rs_buffer_format(&json, "{'rules':'stage',%s}", rows[i].members);
        test_refused(json.data, rows[i].message);
        rs_buffer_free(&json);
    }
}

static void a_mistyped_key_is_warned_of_once(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario("{'rules':'stage','turn_limt':5," HERO "," WAVES "}");
    assert_contains(rs_scenario_warning(scenario, 0), "did you mean \"turn_limit\"");
    assert_null(rs_scenario_warning(scenario, 1));
    rs_scenario_free(scenario);
}

static void a_scenario_from_sheets_stands_alone(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario_file("tests/fixtures/sheets/quarry.json"), *again = NULL;
    assert_int_equal(rs_scenario_from_value(rs_scenario_document(scenario), "again", &again, NULL), RS_OK);
    assert_true(rs_equal(rs_scenario_document(scenario), rs_scenario_document(again)));
    rs_scenario_free(again);
    assert_int_equal(rs_scenario_from_value(rs_scenario_source(scenario), "source", &again, NULL), RS_BAD_INPUT);
    rs_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(a_mistyped_key_is_warned_of_once),
        cmocka_unit_test(a_scenario_from_sheets_stands_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
