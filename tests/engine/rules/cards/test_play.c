/* Playing a side of a duel: the menu, choices, and what the events tell a scene. */
#include "ringside/board.h"
#include "support/battles.h"

/* Side 0 holds cut, bolt, cut, rest, with 5 energy and 2 mana, and may name two. */
static const char duel[] =
    "{'rules':'cards','config':{'deck_size':3,'draw':4,'actions':2,'rounds':2,'timer':9},'pool':{'skills':{"
    "'cut':{'name':'Cut','kind':'attack','cost':{'energy':3},'speed':1,'effects':[{'do':'damage','amount':7}]},"
    "'bolt':{'kind':'spell','cost':{'mana':2}},'rest':{'kind':'block','guard':4}}},"
    "'fighters':[{'name':'Ann','stats':{'hp':50,'energy':5,'mana':2},'deck':['cut','bolt','rest']},"
    "{'name':'Bo','stats':{'hp':50,'mana':9},'deck':['cut','bolt','rest']}],"
    "'order':[['cut','bolt','cut','rest'],['bolt','rest']],'script':[[['rest']],[]]}";

typedef struct {
    rs_arena arena;
    rs_scenario *scenario;
    rs_battle *battle;
    test_events events;
} table;

static int sit_down(void **state)
{
    table *t = *state = test_calloc(1, sizeof *t);
    t->scenario = test_scenario(duel);
    t->battle = rs_battle_new(
        &(rs_battle_options){
            .scenario = t->scenario, .on_event = test_keep_event, .user = &t->events, .played = {true}},
        1);
    return rs_battle_run(t->battle) == RS_BATTLE_WAITING ? 0 : -1;
}

static int get_up(void **state)
{
    table *t = *state;
    rs_battle_free(t->battle);
    rs_scenario_free(t->scenario);
    test_events_free(&t->events);
    rs_arena_free(&t->arena);
    test_free(t);
    return 0;
}

static const rs_value *option(const rs_value *menu, size_t index)
{
    return rs_at(rs_get(menu, "options"), index);
}

/* The menu that follows picking an option. */
static const rs_value *after(table *t, const rs_value *menu, size_t index)
{
    assert_null(rs_get(option(menu, index), "disabled"));
    return rs_battle_prompt(t->battle, rs_get(option(menu, index), "choice"), &t->arena);
}

static bool holds(table *t, const rs_value *object, const char *key, const char *json)
{
    return rs_equal(rs_get(object, key), test_json(&t->arena, json));
}

static void declare(table *t, const char *json)
{
    assert_int_equal(rs_battle_choose(t->battle, test_json(&t->arena, json), NULL), RS_OK);
    rs_battle_run(t->battle);
}

static void the_menu_locks_costs_and_takes_cards_back(void **state)
{
    enum { CUT, BOLT, OTHER_CUT, REST, DONE };
    table *t = *state;
    const rs_value *menu = rs_battle_prompt(t->battle, NULL, &t->arena);
    assert_int_equal(rs_get_int(menu, "timer", 0), 9);
    assert_true(rs_has_text(option(menu, DONE), "label", "Pass"));

    menu = after(t, menu, OTHER_CUT);
    assert_int_equal(rs_get_int(option(menu, OTHER_CUT), "picked", 0), 1);
    assert_true(rs_has_text(option(menu, CUT), "disabled", "Needs 3 energy; 2 left"));
    menu = after(t, menu, BOLT);
    assert_true(rs_has_text(option(menu, REST), "disabled", "Only 2 cards a round"));
    assert_true(holds(t, menu, "locked", "{'energy':3,'mana':2}"));
    assert_true(holds(t, menu, "left", "{'energy':2,'mana':0}"));

    menu = after(t, after(t, menu, OTHER_CUT), REST);
    assert_int_equal(rs_get_int(option(menu, BOLT), "picked", 0), 1);
    const rs_value *done = option(menu, DONE);
    assert_true(rs_get_flag(done, "final") && rs_get_flag(done, "on_timeout"));
    assert_int_equal(rs_battle_choose(t->battle, rs_get(done, "choice"), NULL), RS_OK);
    assert_true(holds(t, test_event(&t->events, "choice", 0), "cards", "['bolt','rest']"));
    assert_true(rs_has_text(test_event(&t->events, "choice", 0), "by", "player"));
}

static void a_malformed_draft_keeps_what_makes_sense(void **state)
{
    table *t = *state;
    const rs_value *draft = test_json(&t->arena, "{'cards':[7,'rest','nap'],'hand':[0,99,-1]}");
    const rs_value *menu = rs_battle_prompt(t->battle, draft, &t->arena);
    assert_true(holds(t, option(menu, 4), "choice", "{'cards':['rest'],'hand':[3]}"));
}

static void a_senseless_choice_changes_nothing(void **state)
{
    static const char *const choices[] = {"{}", "{'cards':'cut'}", "{'cards':['cut',1]}", "{'cards':['cut','nap']}"};
    table *t = *state;
    const size_t before = t->events.count;
    for (size_t i = 0; i < RS_COUNT(choices); i++) {
        assert_int_equal(rs_battle_choose(t->battle, test_json(&t->arena, choices[i]), NULL), RS_BAD_INPUT);
    }
    assert_int_equal(t->events.count, before);
    declare(t, "{'cards':['cut','cut','bolt','rest']}");
    assert_true(holds(t, test_event(&t->events, "choice", 0), "cards", "['cut','bolt']"));
}

static void a_clash_shows_both_cards_and_says_why(void **state)
{
    table *t = *state;
    declare(t, "{'cards':['cut','bolt']}");
    const rs_value *clash = test_event(&t->events, "clash", 0);
    assert_true(rs_has_text(clash, "why", "Attack beats a slower spell"));
    assert_true(holds(t, clash, "claims", "[2,0]") && holds(t, clash, "kinds", "['attack','spell']"));
    const rs_value *face = rs_at(rs_get(clash, "faces"), 0);
    assert_true(rs_has_text(face, "summary", "7 damage") && rs_has_text(face, "price", "3 energy"));
    clash = test_event(&t->events, "clash", 1);
    assert_true(rs_has_text(clash, "why", "Block guards against a spell"));
    assert_int_equal(rs_get_int(clash, "guard", 0), 4);
}

/* The whole log, as `viewer` reads it. */
static const char *log_for(table *t, int viewer)
{
    rs_board board = {0};
    rs_buffer log = {0};
    for (size_t i = 0; i < t->events.count; i++) {
        const rs_value *event = rs_event_conceal("cards", t->events.events[i], viewer, &t->arena);
        rs_board_apply(&board, event);
        rs_narrate(&board, event, &log);
        rs_buffer_put(&log, "\n");
    }
    const char *text = rs_arena_text(&t->arena, log.data, log.length);
    rs_buffer_free(&log);
    rs_board_free(&board);
    return text;
}

static void the_log_tells_each_viewer_only_its_own_hand(void **state)
{
    table *t = *state;
    declare(t, "{'cards':['cut']}");
    declare(t, "{'cards':[]}");
    const char *log = log_for(t, 0);
    assert_contains(log, "Ann declares Cut\n");
    assert_contains(log, "Bo chooses in secret\n");
    assert_contains(log, "Slot 1: Ann's Cut (1) meets Bo's bolt (0). Attack beats a slower spell\n");
    assert_contains(log, "Ann wins on the greater share of health after round 2\n");
    assert_null(strstr(log, "Bo draws bolt"));
    assert_null(strstr(log, "Bo discards bolt"));
    assert_contains(log_for(t, 1), "Bo discards bolt\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_menu_locks_costs_and_takes_cards_back, sit_down, get_up),
        cmocka_unit_test_setup_teardown(a_malformed_draft_keeps_what_makes_sense, sit_down, get_up),
        cmocka_unit_test_setup_teardown(a_senseless_choice_changes_nothing, sit_down, get_up),
        cmocka_unit_test_setup_teardown(a_clash_shows_both_cards_and_says_why, sit_down, get_up),
        cmocka_unit_test_setup_teardown(the_log_tells_each_viewer_only_its_own_hand, sit_down, get_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
