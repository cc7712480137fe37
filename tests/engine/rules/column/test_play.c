/* A person at the table: menus, choices, and what stays secret. */
#include "core/battle.h"
#include "rules/column/state.h"
#include "support/battles.h"

/* A battle under test, on seed 1, that has played as far as it can. */
typedef struct {
    rs_scenario *scenario;
    rs_battle *battle;
    test_events events;
    rs_arena arena;
} table;

static void sit_down(table *t, const char *json, rs_battle_options options)
{
    *t = (table){test_scenario(json)};
    options.scenario = t->scenario;
    options.on_event = test_keep_event;
    options.user = &t->events;
    t->battle = rs_battle_new(&options, 1);
    rs_battle_run(t->battle);
}

static void get_up(table *t)
{
    rs_battle_free(t->battle);
    rs_scenario_free(t->scenario);
    test_events_free(&t->events);
    rs_arena_free(&t->arena);
}

static const rs_value *options_of(table *t, const rs_value *draft)
{
    return rs_get(rs_battle_prompt(t->battle, draft, &t->arena), "options");
}

static void choose(table *t, const char *choice)
{
    assert_int_equal(rs_battle_choose(t->battle, test_json(&t->arena, choice), NULL), RS_OK);
    rs_battle_run(t->battle);
}

static void assert_member(table *t, const rs_value *object, const char *key, const char *json)
{
    if (!rs_equal(rs_get(object, key), test_json(&t->arena, json))) { fail_msg("%s is not %s", key, json); }
}

static void deploying_takes_a_card_and_then_a_column(void **state)
{
    (void)state;
    table t;
    sit_down(&t, "{'rules':'column'}", (rs_battle_options){.played = {true, false}});
    choose(&t, "{'move':'deploy QH 2'}");
    choose(&t, "{'move':'deploy JH 2'}");

    const rs_value *cards = options_of(&t, NULL);
    assert_int_equal(rs_size(cards), 10 + 2);
    assert_member(&t, rs_at(cards, 1), "card", "'JS'");
    assert_member(&t, rs_at(cards, 1), "hand", "1");
    assert_member(&t, rs_at(cards, 1), "final", "false");
    assert_non_null(rs_get(rs_at(cards, 10), "disabled"));
    assert_member(&t, rs_at(cards, 11), "choice", "{'side':0,'move':'forfeit 0'}");

    const rs_value *columns = options_of(&t, rs_get(rs_at(cards, 1), "choice"));
    assert_int_equal(rs_size(columns), 4);
    assert_member(&t, rs_at(columns, 2), "disabled", "'that column is full'");
    assert_member(&t, rs_at(columns, 3), "choice", "{'side':0,'move':'deploy JS 3'}");
    assert_member(&t, rs_at(columns, 3), "final", "true");
    get_up(&t);
}

static void an_attack_says_what_it_would_do(void **state)
{
    (void)state;
    table t;
    sit_down(&t, "{'rules':'column','quick_start':true,'max_total_passes':1}",
             (rs_battle_options){.played = {true, true}});
    const rs_value *options = options_of(&t, NULL);
    assert_member(&t, rs_at(options, 0), "detail", "'7S falls, JS takes 4'");
    assert_member(&t, rs_at(options, 0), "unit", "'0:QH'");
    assert_member(&t, rs_at(options, 4), "detail", "'One pass too many: you lose'");

    choose(&t, "{'side':0,'move':'attack 0'}");
    assert_member(&t, test_event(&t.events, "action", 0), "carry",
                  "[{'label':'base','value':11},{'label':'front','value':4},{'label':'back','value':0}]");
    assert_int_equal(rs_battle_progress(t.battle)->side, 1);
    assert_member(&t, rs_at(options_of(&t, NULL), 0), "final", "true");

    choose(&t, "{'move':'pass'}");
    assert_member(&t, test_event(&t.events, "turn", 1), "actor", "'p0'");
    assert_member(&t, test_event(&t.events, "turn", 1), "passes",
                  "[{'consecutive':0,'total':0},{'consecutive':0,'total':0}]");
    assert_member(&t, test_event(&t.events, "turn", 1), "decks", "[40,40]");
    get_up(&t);
}

static void a_bad_choice_changes_nothing(void **state)
{
    static const char *const rows[][2] = {{"{}", "needs a \"move\""},
                                          {"{'move':7}", "needs a \"move\""},
                                          {"{'move':'attack 9'}", "from 0 to 3"},
                                          {"{'move':'deploy QH 0'}", "must attack or pass"},
                                          {"{'move':'pass','side':1}", "side 0's"},
                                          {"{'move':'forfeit 1'}", "no person plays that side"}};
    (void)state;
    table t;
    sit_down(&t, "{'rules':'column','quick_start':true}", (rs_battle_options){.played = {true, false}});
    const size_t heard = t.events.count;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_error err;
        assert_int_equal(rs_battle_choose(t.battle, test_json(&t.arena, rows[i][0]), &err), RS_BAD_INPUT);
        assert_contains(err.text, rows[i][1]);
    }
    assert_int_equal(t.events.count, heard);

    rs_battle_abandon(t.battle);
    const rs_value *end = test_event(&t.events, "end", 0);
    assert_member(&t, end, "reason", "'unfinished'");
    assert_member(&t, end, "lp", "[20,20]");
    assert_string_equal(rs_as_text(rs_at(rs_at(rs_get(end, "board"), 0), 4), ""), "6C:6");
    get_up(&t);
}

#define DECK "['AS','2S','3S','4S','5S','6S','7S','8S','9S','10S','JS','QS','KS']"

static const char fixed[] =
    "{'rules':'column','seed':1,'decks':[" DECK "," DECK "],'script':['deploy AS 0'],'after_script':'stop'}";

static void a_fresh_match_drops_the_script_and_the_deal(void **state)
{
    (void)state;
    table t;
    sit_down(&t, fixed, (rs_battle_options){.fresh = true});
    assert_string_equal(rs_scenario_bias(t.scenario, 0), "a script");
    assert_string_equal(rs_scenario_bias(t.scenario, 1), "a fixed deal");
    assert_member(&t, test_event(&t.events, "card", 0), "card", "'QH'");
    assert_member(&t, test_event(&t.events, "choice", 0), "by", "'strategy'");
    assert_string_not_equal(rs_battle_progress(t.battle)->reason, "unfinished");
    get_up(&t);
}

static void a_viewer_sees_no_deck_and_no_foes_hand(void **state)
{
    (void)state;
    table t;
    sit_down(&t, fixed, (rs_battle_options){0});
    const rs_value *start = rs_event_conceal("column", test_event(&t.events, "start", 0), 0, &t.arena);
    assert_member(&t, start, "seed", "null");
    assert_member(&t, start, "scenario", "{'rules':'column','after_script':'stop'}");

    const rs_value *own = test_event(&t.events, "card", 0);
    const rs_value *foes = test_event(&t.events, "card", 12);
    const rs_value *placed = test_event(&t.events, "card", 24);
    assert_ptr_equal(rs_event_conceal("column", own, 0, &t.arena), own);
    assert_ptr_equal(rs_event_conceal("column", placed, 0, &t.arena), placed);
    assert_member(&t, rs_event_conceal("column", foes, 0, &t.arena), "card", "null");
    assert_member(&t, rs_event_conceal("column", foes, 0, &t.arena), "hidden", "true");
    get_up(&t);
}

/* The cards in a hand and a deck, as a set. */
static uint64_t cards_held(const rs_column_player *player)
{
    uint64_t set = 0;
    for (int i = 0; i < player->hand_size; i++) { set |= UINT64_C(1) << player->hand[i]; }
    for (int i = player->drawn; i < player->deck.size; i++) { set |= UINT64_C(1) << player->deck.cards[i]; }
    return set;
}

static void a_future_owes_nothing_to_the_unseen_cards(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario("{'rules':'column','quick_start':true}");
    enum { TWINS = 2 };
    rs_battle *battles[TWINS];
    for (size_t i = 0; i < TWINS; i++) {
        battles[i] = rs_battle_new(&(rs_battle_options){.scenario = scenario}, 1);
        rs_battle_step(battles[i]);
    }
    const rs_column_match before = *rs_column_view_of(battles[0]);
    rs_column_player *foe = &rs_column_match_of(battles[1])->players[1];
    foe->hand[0] = foe->deck.cards[20];
    foe->deck.cards[20] = before.players[1].hand[0];
    for (size_t i = 0; i < TWINS; i++) { rs_battle_imagine(battles[i], 0, 9); }

    const rs_column_player *after = rs_column_view_of(battles[0])->players;
    assert_memory_equal(after[1].hand, foe->hand, RS_COLUMN_HAND);
    assert_memory_equal(after[1].deck.cards, foe->deck.cards, RS_COLUMN_DECK);
    assert_memory_equal(after[0].hand, before.players[0].hand, RS_COLUMN_HAND);
    assert_memory_not_equal(after[1].hand, before.players[1].hand, RS_COLUMN_HAND);
    for (int side = 0; side < RS_SIDES; side++) {
        assert_memory_not_equal(after[side].deck.cards, before.players[side].deck.cards, RS_COLUMN_DECK);
        assert_int_equal(cards_held(&after[side]), cards_held(&before.players[side]));
    }
    for (size_t i = 0; i < TWINS; i++) { rs_battle_free(battles[i]); }
    rs_scenario_free(scenario);
}

static void a_single_attack_has_no_choices_and_no_secrets(void **state)
{
    (void)state;
    table t;
    sit_down(&t, "{'rules':'column','attacker':'KS','front':' Empty '}", (rs_battle_options){.played = {true, true}});
    assert_false(rs_scenario_has_choices(t.scenario));
    assert_int_equal(rs_battle_progress(t.battle)->winner, 0);
    const rs_value *start = test_event(&t.events, "start", 0);
    assert_ptr_equal(rs_event_conceal("column", start, 0, &t.arena), start);
    get_up(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(deploying_takes_a_card_and_then_a_column),
                                       cmocka_unit_test(an_attack_says_what_it_would_do),
                                       cmocka_unit_test(a_bad_choice_changes_nothing),
                                       cmocka_unit_test(a_fresh_match_drops_the_script_and_the_deal),
                                       cmocka_unit_test(a_viewer_sees_no_deck_and_no_foes_hand),
                                       cmocka_unit_test(a_future_owes_nothing_to_the_unseen_cards),
                                       cmocka_unit_test(a_single_attack_has_no_choices_and_no_secrets)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
