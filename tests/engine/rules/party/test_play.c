/* Playing `party` through the core: a person's choices and their menu, the log, and generated battles. */
#include "ringside/board.h"
#include "ringside/party.h"
#include "support/battles.h"
#include "support/generate.h"

enum { GENERATED = 150 };

static const char camp[] =
    "{'rules':'party','canFlee':false,'options':{'spread':0},'fighters':["
    "{'id':'h','name':'Ayla','side':'hero','stats':{'hp':60,'mp':5,'atk':12,'spd':9},'skills':["
    " {'id':'ember','name':'Ember','effect':'damage','element':'fire','power':8,'mp':4},"
    " {'id':'nova','effect':'damage','target':'all','mp':9}]},"
    "{'id':'g','name':'Bram','side':'hero','hp':0,'stats':{'hp':40}},"
    "{'id':'f','name':'Yeti','side':'foe','element':'ice','breaks':1,'stats':{'hp':200,'def':4}}],"
    "'items':[{'id':'potion','effect':'heal','power':5},{'id':'feather','effect':'revive'},"
    "{'id':'tent','effect':'rest','count':0},{'id':'bomb','effect':'harm','side':'foe'}]}";

/* A battle whose heroes a person plays, run up to the first choice. */
typedef struct {
    rs_scenario *scenario;
    rs_battle *battle;
    test_events heard;
    rs_arena arena;
} table;

static void sit_down(table *t, const char *json)
{
    *t = (table){.scenario = test_scenario(json)};
    t->battle = rs_battle_new(&(rs_battle_options){t->scenario, test_keep_event, &t->heard, .played = {true}}, 1);
    assert_int_equal(rs_battle_run(t->battle), RS_BATTLE_WAITING);
}

static void leave(table *t)
{
    rs_battle_free(t->battle);
    rs_scenario_free(t->scenario);
    test_events_free(&t->heard);
    rs_arena_free(&t->arena);
}

static void a_refused_choice_is_an_event_and_nonsense_is_not(void **state)
{
    static const char *const nonsense[] = {"{}", "7", "{'kind':'dance'}", "{'kind':'skill','skill':{'id':'x'}}",
                                           "{'kind':'attack','target':[]}"};
    (void)state;
    table t;
    sit_down(&t, camp);
    const size_t before = t.heard.count;
    rs_error err;
    assert_int_equal(rs_battle_choose(t.battle, NULL, &err), RS_BAD_INPUT);
    for (size_t i = 0; i < RS_COUNT(nonsense); i++) {
        assert_int_equal(rs_battle_choose(t.battle, test_json(&t.arena, nonsense[i]), &err), RS_BAD_INPUT);
    }
    assert_int_equal(t.heard.count, before);

    assert_int_equal(rs_battle_choose(t.battle, test_json(&t.arena, "{'kind':'skill','skill':'nova'}"), &err), RS_OK);
    assert_int_equal(t.heard.count, before + 1);
    assert_true(rs_equal(t.heard.events[before], test_json(&t.arena, "{'type':'choice','by':'player','actor':'h',"
                                                                     "'kind':'skill','skill':'nova','refused':'mp'}")));
    assert_int_equal(rs_battle_progress(t.battle)->state, RS_BATTLE_WAITING);
    assert_int_equal(rs_battle_choose(t.battle, test_json(&t.arena, "{'kind':'wait'}"), &err), RS_OK);
    assert_int_equal(rs_battle_progress(t.battle)->state, RS_BATTLE_READY);
    leave(&t);
}

static void the_menu_goes_in_stages_and_gives_reasons(void **state)
{
    static const struct {
        const char *draft;
        size_t count, index;
        const char *key, *text;
    } rows[] = {
        {"null", 6, 4, "disabled", "There is no escape from this battle"},
        {"{'kind':'skill'}", 2, 0, "detail", "4 MP, fire +8"},
        {"{'kind':'skill'}", 2, 1, "disabled", "Needs 9 MP, has 5"},
        {"{'kind':'skill','skill':'unknown'}", 2, 0, "label", "Ember"},
        {"{'kind':'skill','skill':'ember'}", 1, 0, "detail", "200 / 200 HP, takes about 27, weak"},
        {"{'kind':'attack'}", 1, 0, "unit", "f"},
        {"{'kind':'item'}", 3, 0, "disabled", "It would do nothing now"},
        {"{'kind':'item'}", 3, 2, "disabled", "None left"},
        {"{'kind':'item','item':'feather'}", 2, 0, "disabled", "Is not down"},
        {"{'kind':'item','item':'potion'}", 2, 0, "disabled", "Has full health"},
        {"{'kind':'item','item':'potion'}", 2, 1, "disabled", "Is down"},
    };
    (void)state;
    table t;
    sit_down(&t, camp);
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        const rs_value *prompt = rs_battle_prompt(t.battle, test_json(&t.arena, rows[i].draft), &t.arena);
        const rs_value *options = rs_get(prompt, "options");
        assert_int_equal(rs_size(options), rows[i].count);
        assert_string_equal(rs_get_text(rs_at(options, rows[i].index), rows[i].key, ""), rows[i].text);
    }
    leave(&t);
}

static void the_log_and_the_scene_have_what_they_need(void **state)
{
    static const char *const choices[] = {"{'kind':'flee'}", "{'kind':'skill','skill':'ember'}",
                                          "{'kind':'item','item':'feather','target':'g'}"};
    static const char *const lines[] = {"Ayla cannot flee: there is no escape", "Ayla uses Ember on Yeti (4 MP)",
                                        "Weak! Yeti takes 27 fire damage (173 HP left)", "BREAK! Yeti is broken",
                                        "Bram stands again with 1 HP"};
    (void)state;
    table t;
    sit_down(&t, camp);
    for (size_t i = 0; i < RS_COUNT(choices); i++) {
        assert_int_equal(rs_battle_choose(t.battle, test_json(&t.arena, choices[i]), NULL), RS_OK);
        rs_battle_run(t.battle);
    }
    rs_board board = {0};
    rs_buffer log = {0};
    for (size_t i = 0; i < t.heard.count; i++) {
        rs_board_apply(&board, t.heard.events[i]);
        rs_narrate(&board, t.heard.events[i], &log);
    }
    for (size_t i = 0; i < RS_COUNT(lines); i++) { assert_contains(rs_buffer_text(&log), lines[i]); }
    assert_true(rs_get_flag(test_event(&t.heard, "damage", 0), "breaks"));
    assert_int_equal(rs_get_int(rs_at(rs_get(test_event(&t.heard, "round", 0), "items"), 1), "count", -1), 1);
    assert_int_equal(rs_get_int(rs_at(rs_get(test_event(&t.heard, "action", 1), "items"), 1), "count", -1), 0);
    rs_board_free(&board);
    rs_buffer_free(&log);
    leave(&t);
}

static rs_scenario *generated(uint64_t seed)
{
    rs_random random = rs_random_new(seed, NULL, 0);
    rs_buffer json = {0};
    test_generate_party(&random, &json);
    rs_scenario *scenario = test_scenario(json.data);
    assert_null(rs_scenario_warning(scenario, 0));
    rs_buffer_free(&json);
    return scenario;
}

static void a_games_loop_gives_the_events_of_a_run(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < GENERATED; seed++) {
        rs_scenario *scenario = generated(seed);
        test_events run = {0};
        test_play(scenario, seed, &run);
        rs_party *party = rs_party_new(scenario, NULL, seed);
        while (rs_party_next(party)) {
            const rs_party_choice choice = rs_party_auto(party);
            assert_true(rs_party_act(party, &choice));
        }
        const rs_value *events = rs_party_drain(party);
        assert_int_equal(rs_size(events), run.count);
        for (size_t i = 0; i < run.count; i++) { assert_true(rs_equal(rs_at(events, i), run.events[i])); }
        rs_party_free(party);
        test_events_free(&run);
        rs_scenario_free(scenario);
    }
}

/* Walks the menu at random to a final option. An enabled one must never lead to a stage with none enabled. */
static const rs_value *wander(const rs_battle *battle, rs_random *random, rs_arena *arena)
{
    const rs_value *option = NULL;
    while (!rs_get_flag(option, "final")) {
        const rs_value *options = rs_get(rs_battle_prompt(battle, rs_get(option, "choice"), arena), "options");
        int32_t enabled = 0;
        RS_EACH (candidate, options) {
            if (!rs_get(candidate, "disabled") && rs_roll_below(random, ++enabled) == 0) { option = candidate; }
        }
        assert_true(enabled > 0);
    }
    return rs_get(option, "choice");
}

static void the_menu_offers_nothing_that_is_refused(void **state)
{
    (void)state;
    rs_arena arena = {0};
    for (uint64_t seed = 0; seed < GENERATED; seed++) {
        rs_scenario *scenario = generated(seed);
        rs_random random = rs_random_new(seed, NULL, 0);
        test_events heard = {0};
        const rs_battle_options options = {scenario, test_keep_event, &heard, .played = {true, true}, .fresh = true};
        rs_battle *battle = rs_battle_new(&options, seed);
        while (rs_battle_run(battle) == RS_BATTLE_WAITING) {
            const size_t before = heard.count;
            assert_int_equal(rs_battle_choose(battle, wander(battle, &random, &arena), NULL), RS_OK);
            assert_null(rs_get(heard.events[before], "refused"));
            rs_arena_clear(&arena);
        }
        for (size_t i = 0; i < heard.count; i++) { assert_false(rs_has_text(heard.events[i], "by", "script")); }
        rs_battle_free(battle);
        test_events_free(&heard);
        rs_scenario_free(scenario);
    }
    rs_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_choice_is_an_event_and_nonsense_is_not),
        cmocka_unit_test(the_menu_goes_in_stages_and_gives_reasons),
        cmocka_unit_test(the_log_and_the_scene_have_what_they_need),
        cmocka_unit_test(a_games_loop_gives_the_events_of_a_run),
        cmocka_unit_test(the_menu_offers_nothing_that_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
