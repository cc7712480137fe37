/* Cards, moves and scenarios: what is read, and what is refused. */
#include "rules/column/deal.h"
#include "support/battles.h"

static void cards_have_many_spellings(void **state)
{
    static const char *const rows[][2] = {{"AD", "AD"},
                                          {"1d", "AD"},
                                          {" tc\t", "10C"},
                                          {"10♣", "10C"},
                                          {"k♠\xef\xb8\x8f", "KS"},
                                          {"7♡", "7H"},
                                          {"q♢", "QD"},
                                          {"J♧", "JC"},
                                          {"", NULL},
                                          {"10", NULL},
                                          {"11C", NULL},
                                          {"0S", NULL},
                                          {"S", NULL},
                                          {"A S", NULL},
                                          {"ASS", NULL},
                                          {"A\xe2\x99", NULL},
                                          {"AS\xef\xb8\x8f", NULL}};
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        const char *spelling = rs_column_spell(rs_column_parse_card(rows[i][0], strlen(rows[i][0])));
        assert_string_equal(spelling ? spelling : "none", rows[i][1] ? rows[i][1] : "none");
    }
}

static void moves_have_one_spelling(void **state)
{
    static const char *const rows[][2] = {{" DEPLOY  t♣ 3 ", "deploy 10C 3"},
                                          {"Attack 0", "attack 0"},
                                          {"reinforce 1h", "reinforce AH"},
                                          {"PASS", "pass"},
                                          {"forfeit 1", "forfeit 1"}};
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_column_move move;
        assert_int_equal(rs_column_parse_move(rows[i][0], &move, NULL), RS_OK);
        const rs_column_label words = rs_column_spell_move(move);
        assert_string_equal(words.text, rows[i][1]);
    }
}

static void assert_deal(uint64_t seed, int side, const char *top)
{
    rs_column_deck deck;
    rs_column_shuffle(&deck, seed, side);
    rs_buffer text = {0};
    for (int i = 0; i < 6; i++) { rs_buffer_format(&text, "%s%s", i ? " " : "", rs_column_spell(deck.cards[i])); }
    assert_string_equal(rs_buffer_text(&text), top);
    rs_buffer_free(&text);
}

static void the_shuffle_is_the_games(void **state)
{
    (void)state;
    assert_deal(1, 0, "QH 6C JH JS 5C 6D");
    assert_deal(1, 1, "7S JS 6D KS 7C 8D");
    assert_deal((UINT64_C(1) << 32) + 1, 0, "QH 6C JH JS 5C 6D");
    assert_deal(0, 0, "AS 2S 3S 4S 5S 6S");
    assert_deal(0x12345678, 1, "AS 2S 3S 4S 5S 6S");
}

#define TWELVE "'AS','2S','3S','4S','5S','6S','7S','8S','9S','10S','JS','QS'"

static void bad_scenarios_are_refused(void **state)
{
    static const char *const rows[][2] = {
        {"'attacker':'11C'", "attacker: \"11C\" is not a card"},
        {"'attacker':'-'", "is not a card"},
        {"'attacker':'AS','back':5", "back"},
        {"'front':null", "attacker"},
        {"'attacker':'AS','mode':'histrical'", "did you mean \"historical\""},
        {"'attacker':'AS','lp':501", "lp"},
        {"'max_total_passes':0", "max_total_passes"},
        {"'names':['One']", "names"},
        {"'decks':[[" TWELVE "],[" TWELVE "]]", "13 to 52 cards, not 12"},
        {"'decks':[[" TWELVE ",'KS'],[" TWELVE ",'1s']]", "decks[1][12]: AS is in this deck twice"},
        {"'script':['pass','atack 1']", "did you mean \"attack\""},
        {"'script':['attack 4']", "script[0]: \"attack 4\" is not a move"},
        {"'script':['attack 10']", "from 0 to 3"},
        {"'script':['deploy 2']", "deploy CARD COLUMN"},
        {"'script':['forfeit']", "0 or 1"},
        {"'script':['pass now']", "nothing after"},
        {"'script':[3]", "script[0]"}};
    (void)state;
    rs_arena arena = {0};
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        test_refused(rs_arena_format(&arena, "{'rules':'column',%s}", rows[i][0]), rows[i][1]);
    }
    rs_arena_free(&arena);
}

static void a_mistyped_attacker_gets_a_hint(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario("{'rules':'column','atacker':'AS'}");
    assert_contains(rs_scenario_warning(scenario, 0), "did you mean \"attacker\"");
    rs_scenario_free(scenario);
}

static void illegal_scripts_stop_the_match(void **state)
{
    static const char *const rows[][2] = {
        {"'script':['pass']", "script[0]: \"pass\" is illegal: a card must be deployed"},
        {"'script':['deploy QH 0']", "not in the hand"},
        {"'script':['deploy 7S 0','deploy QH 0','deploy JS 0','deploy 6C 0','deploy 6D 0']",
         "script[4]: \"deploy 6D 0\" is illegal: that column is full"},
        {"'quick_start':true,'script':['reinforce QH']", "must attack or pass"},
        {"'quick_start':true,'script':['attack 0','attack 0']", "must reinforce or pass"},
        {"'script':['forfeit 0','pass']", "script[1]: \"pass\" is illegal: the match has ended"}};
    (void)state;
    rs_arena arena = {0};
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_scenario *scenario = test_scenario(rs_arena_format(&arena, "{'rules':'column',%s}", rows[i][0]));
        rs_battle *battle = rs_battle_new(&(rs_battle_options){.scenario = scenario}, 1);
        rs_error err;
        assert_int_equal(rs_battle_run(battle), RS_BATTLE_FAILED);
        assert_int_equal(rs_battle_fault(battle, &err), RS_BAD_INPUT);
        assert_contains(err.text, rows[i][1]);
        rs_battle_free(battle);
        rs_scenario_free(scenario);
    }
    rs_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_have_many_spellings),       cmocka_unit_test(moves_have_one_spelling),
        cmocka_unit_test(the_shuffle_is_the_games),        cmocka_unit_test(bad_scenarios_are_refused),
        cmocka_unit_test(a_mistyped_attacker_gets_a_hint), cmocka_unit_test(illegal_scripts_stop_the_match)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
