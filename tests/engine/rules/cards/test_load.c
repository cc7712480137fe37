/* Reading a duel: what is refused, what the resolved document holds, and the deck picker. */
#include "ringside/limits.h"
#include "support/battles.h"

/* A one-card duel, with more for the skill, the pool, the first fighter and the top. */
#define DUEL(skill, pool, fighter, top)                                                                       \
    "{'rules':'cards','config':{'deck_size':1},'pool':{'skills':{'cut':{'kind':'attack'" skill "}}" pool "}," \
    "'fighters':[{'stats':{'hp':9},'deck':['cut']" fighter "},{'stats':{'hp':9},'deck':['cut']}]" top "}"
#define STATUS(body) DUEL("", ",'statuses':{'ill':{" body "}}", "", "")
#define PRESETS(top) "{'rules':'cards','fighters':['knight','golem']" top "}"

static void bad_input_is_refused_with_its_cause(void **state)
{
    static const struct {
        const char *json, *wanted;
    } rows[] = {
        {"{'rules':'cards'}", "fighters"},
        {"{'rules':'cards','fighters':['knight']}", "fighters"},
        {"{'rules':'cards','fighters':['knight',[]]}", "fighters[1]"},
        {"{'rules':'cards','fighters':['knight','sorceror']}", "did you mean \"sorcerer\""},
        {"{'rules':'cards','pool':{'skills':{}},'fighters':['knight','golem']}", "no fighter \"knight\""},
        {PRESETS(",'pool':3"), "pool"},
        {PRESETS(",'config':{'round':3}"), "did you mean \"rounds\""},
        {PRESETS(",'config':{'rounds':100}"), "config.rounds"},
        {PRESETS(",'config':{'draw':4,'max_draw':3}"), "at least \"draw\""},
        {PRESETS(",'config':{'deck_size':7}"), "\"deck_size\" is 7"},
        {PRESETS(",'script':[[['slosh']],[]]"), "did you mean \"slash\""},
        {PRESETS(",'script':[['slash'],[]]"), "script[0][0]"},
        {PRESETS(",'order':[['slash'],['slash']]"), "not in the deck of side 1"},
        {PRESETS(",'order':[['slash'],[]]"), "at least one card"},
        {PRESETS(",'order':[['slash'],['crush']],'live':true"), "at most one of"},
        {PRESETS(",'secrets':['ab','cd']"), "64 lowercase hex digits"},
        {DUEL(",'requires':['blade']", "", "", ""), "requires the tag \"blade\""},
        {DUEL(",'cost':{'enrgy':1}", "", "", ""), "did you mean \"energy\""},
        {DUEL(",'guard':{'strenght':1}", "", "", ""), "did you mean \"strength\""},
        {DUEL(",'guard':10000", "", "", ""), "guard"},
        {DUEL(",'effects':[{'do':'gain','amount':1}]", "", "", ""), "gauge"},
        {DUEL(",'effects':[{'do':'cure'}]", "", "", ""), "needs a \"status\""},
        {DUEL(",'effects':[{'do':'status','status':'ill'}]", "", "", ""), "no status \"ill\""},
        {DUEL("", ",'classes':{'Mage':{}}", "", ""), "lowercase letters"},
        {DUEL("", ",'clash':{'attack':{'spel':'beats'}}", "", ""), "did you mean \"spell\""},
        {DUEL("", ",'clash':{'attack':'beats'}", "", ""), "clash.attack"},
        {DUEL("", ",'strategies':{'unused':[{'skill':'cat'}]}", "", ""), "no skill \"cat\""},
        {DUEL("", ",'fighters':{'unused':{'deck':['cut','cut']}}", "", ""), "in the deck twice"},
        {DUEL("", ",'equipment':{'cap':{}}", ",'equipment':['cap','cap']", ""), "worn twice"},
        {DUEL("", ",'classes':{'frail':{'stats':{'hp':-9}}}", ",'class':'frail'", ""), "at least 1"},
        {DUEL("", "", ",'start':{'hp':10}", ""), "start.hp"},
        {DUEL("", "", ",'start':{'mana':1}", ""), "start.mana"},
        {DUEL("", "", ",'text':1", ""), "fighters[0].text"},
        {DUEL("", ",'weapons':{'axe':{'text':1}}", "", ""), "axe.text"},
        {DUEL("", "", ",'picks':[]", ""), "as in the deck"},
        {STATUS("'phase':'end'"), "turns"},
        {STATUS("'phase':'end','turns':1,'draw':1"), "can change the draw"},
        {STATUS("'phase':'end','turns':1,'stun':true"), "can stun"},
        {STATUS("'phase':'end','turns':1,'stats':{'hp':1}"), "hp"},
        {STATUS("'phase':'end','turns':1,'effects':[{'do':'cure','status':'ill'}]"), "can only do"},
        {STATUS("'phase':'end','turns':1,'effects':[{'do':'heal','on':'foe'}]"), "lands on its bearer"},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) { test_refused(rows[i].json, rows[i].wanted); }
}

static void the_starter_loads_without_a_warning(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario(rs_rules_starter("cards"));
    assert_null(rs_scenario_warning(scenario, 0));
    rs_scenario_free(scenario);
}

static void the_default_pool_is_the_asset(void **state)
{
    static const char json[] = "{\"rules\":\"cards\",\"pool\":\"pool.json\",\"fighters\":[\"knight\",\"golem\"]}";
    (void)state;
    rs_scenario *built_in = test_scenario(PRESETS(""));
    rs_scenario *from_file = NULL;
    assert_int_equal(rs_scenario_parse(json, strlen(json), RS_SOURCE_DIR "/assets/cards/duel.json", &from_file, NULL),
                     RS_OK);
    assert_true(rs_equal(rs_scenario_document(built_in), rs_scenario_document(from_file)));
    rs_scenario_free(built_in);
    rs_scenario_free(from_file);
}

static void the_picker_lists_the_pool_and_says_what_is_not_allowed(void **state)
{
    (void)state;
    rs_arena arena = {0};
    rs_scenario *scenario = test_scenario(PRESETS(""));
    const rs_value *loadout = rs_scenario_loadout(scenario, 0, &arena);
    assert_int_equal(rs_get_int(loadout, "size", 0), 8);
    assert_string_equal(rs_as_text(rs_at(rs_get(loadout, "chosen"), 0), ""), "slash");
    assert_int_equal(rs_size(rs_get(loadout, "options")), 42);
    size_t allowed = 0;
    RS_EACH (option, rs_get(loadout, "options")) {
        allowed += !rs_get(option, "disabled");
        if (rs_has_text(option, "id", "lunge")) { assert_contains(rs_get_text(option, "disabled", ""), "light"); }
        if (rs_has_text(option, "id", "slash")) { assert_true(rs_has_text(option, "summary", "15 damage")); }
        if (rs_has_text(option, "id", "feint")) { assert_true(rs_has_text(option, "summary", "4-10 damage")); }
    }
    assert_int_equal(allowed, 20);
    rs_scenario_free(scenario);
    rs_arena_free(&arena);
}

static rs_status pick(const rs_scenario *base, const char *ids, rs_scenario **out, rs_error *err)
{
    rs_arena arena = {0};
    const rs_value *edited = NULL;
    const char *path = rs_get_text(rs_scenario_loadout(base, 0, &arena), "path", "");
    assert_int_equal(rs_with_path(&arena, rs_scenario_document(base), path, *test_json(&arena, ids), &edited, err),
                     RS_OK);
    const rs_status status = rs_scenario_vary(base, edited, out, err);
    rs_arena_free(&arena);
    return status;
}

static void a_picked_card_stands_in_for_the_one_that_left(void **state)
{
    static const char picks[] = "['rend','bash','feint','brace','riposte','war_cry','second_wind','strike']";
    (void)state;
    rs_arena arena = {0};
    rs_error err;
    rs_scenario *base = test_scenario("{'rules':'cards','Fighters':['knight','golem'],"
                                      "'script':[[null,['slash','rend']],[]],'order':[['bash','slash'],['crush']]}");
    rs_scenario *picked = NULL;
    assert_int_equal(pick(base, picks, &picked, &err), RS_OK);
    const rs_value *document = rs_scenario_document(picked);
    const rs_value *fighter = rs_at(rs_get(document, "Fighters"), 0);
    assert_true(rs_equal(rs_get(fighter, "deck"), test_json(&arena, picks)));
    assert_null(rs_get(fighter, "picks"));
    assert_true(rs_equal(rs_get(document, "script"), test_json(&arena, "[[null,['strike','rend']],[]]")));
    assert_true(rs_equal(rs_get(document, "order"), test_json(&arena, "[['bash','strike'],['crush']]")));
    rs_scenario_free(picked);

    assert_int_equal(pick(base, "['rend','bash','feint','brace','riposte','war_cry','slash','quake']", &picked, &err),
                     RS_BAD_INPUT);
    assert_contains(err.text, "earth");
    rs_scenario_free(base);
    rs_arena_free(&arena);
}

static void the_largest_duel_plays_to_its_end(void **state)
{
    enum { DECK = 32, ROUNDS = 99, HAND = 16 };
    (void)state;
    rs_buffer skills = {0}, deck = {0}, json = {0};
    for (int i = 0; i < DECK; i++) {
        rs_buffer_format(&skills,
                         "'s%d':{'kind':'support','effects':[{'do':'heal','amount':{'base':9999,'focus':9999}}]},", i);
        rs_buffer_format(&deck, "'s%d',", i);
    }
    rs_buffer_format(&json,
                     "{'rules':'cards','config':{'deck_size':32,'rounds':99,'draw':12,'max_draw':16,'actions':16},"
                     "'pool':{'skills':{%s},'statuses':{'rich':{'phase':'draw','turns':99,'draw':9999}},"
                     "'fighters':{'a':{'stats':{'hp':1,'focus':9999},'statuses':['rich'],'deck':[%s]}}},"
                     "'fighters':['a','a']}",
                     skills.data, deck.data);
    rs_scenario *scenario = test_scenario(json.data);
    test_events events = {0};
    test_play(scenario, RS_MAX_SEED, &events);
    assert_non_null(test_event(&events, "clash", ROUNDS * HAND - 1));
    assert_int_equal(rs_size(rs_at(rs_get(test_event(&events, "reveal", 0), "order"), 1)), 1600);
    test_events_free(&events);
    rs_scenario_free(scenario);
    rs_buffer_free(&skills);
    rs_buffer_free(&deck);
    rs_buffer_free(&json);
}

static void every_stock_fighter_picks_from_twenty_cards_listed_first(void **state)
{
    static const char *const duels[] = {"{'rules': 'cards', 'fighters': ['knight', 'sorcerer']}",
                                        "{'rules': 'cards', 'fighters': ['duelist', 'golem']}"};
    (void)state;
    for (size_t i = 0; i < RS_COUNT(duels) * RS_SIDES; i++) {
        rs_arena arena = {0};
        rs_scenario *scenario = test_scenario(duels[i / RS_SIDES]);
        const rs_value *options = rs_get(rs_scenario_loadout(scenario, (int)(i % RS_SIDES), &arena), "options");
        for (size_t at = 0; at < rs_size(options); at++) {
            assert_int_equal(rs_get(rs_at(options, at), "disabled") == NULL, at < 20);
        }
        rs_scenario_free(scenario);
        rs_arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(bad_input_is_refused_with_its_cause),
                                       cmocka_unit_test(the_starter_loads_without_a_warning),
                                       cmocka_unit_test(the_default_pool_is_the_asset),
                                       cmocka_unit_test(every_stock_fighter_picks_from_twenty_cards_listed_first),
                                       cmocka_unit_test(the_picker_lists_the_pool_and_says_what_is_not_allowed),
                                       cmocka_unit_test(a_picked_card_stands_in_for_the_one_that_left),
                                       cmocka_unit_test(the_largest_duel_plays_to_its_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
