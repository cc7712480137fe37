/* What holds in every match. The engine judges C28 with a few counters; here it is judged the long way, as written. */
#include "rules/column/state.h"
#include "support/battles.h"
#include "support/generate.h"

enum { MAX_TURNS = 200, MATCHES = 1500 };

/* All of C28's position, but that the discards are left to follow from the rest. */
typedef struct {
    int mover;
    struct {
        int lp, consecutive, total, deck;
        rs_column_file files[RS_COLUMN_COLUMNS];
        rs_column_card hand[RS_COLUMN_HAND];
    } sides[RS_SIDES];
} position;

typedef struct {
    int lp, health, decks, in_play;
} sums;

static position position_of(const rs_column_match *match, sums *sum)
{
    position now = {match->mover};
    *sum = (sums){0};
    for (int side = 0; side < RS_SIDES; side++) {
        const rs_column_player *player = &match->players[side];
        now.sides[side].lp = player->lp;
        now.sides[side].consecutive = player->consecutive_passes;
        now.sides[side].total = player->total_passes;
        now.sides[side].deck = rs_column_deck_left(player);
        memcpy(now.sides[side].files, player->files, sizeof player->files);
        memcpy(now.sides[side].hand, player->hand, player->hand_size);
        sum->lp += player->lp;
        sum->decks += rs_column_deck_left(player);
        sum->in_play += rs_column_deck_left(player) + player->hand_size;
        for (int slot = 0; slot < RS_COLUMN_SLOTS; slot++) {
            const int hp = player->files[slot / RS_COLUMN_ROWS].hp[slot % RS_COLUMN_ROWS];
            sum->health += hp;
            sum->in_play += hp > 0;
        }
    }
    return now;
}

typedef struct {
    position positions[MAX_TURNS + 1];
    sums last;
    int turns, idle;
} history;

/* Records the position after a turn, and returns the reason that it ends the match, or "". */
static const char *verdict(history *past, const rs_column_setup *setup, const rs_column_match *match)
{
    const sums before = past->last;
    const position now = past->positions[++past->turns] = position_of(match, &past->last);
    const bool progress = past->last.lp < before.lp || past->last.health < before.health ||
                          past->last.decks < before.decks || past->last.in_play < before.in_play;
    past->idle = progress ? 0 : past->idle + 1;
    int times = 0;
    for (int i = 0; i <= past->turns; i++) { times += memcmp(&past->positions[i], &now, sizeof now) == 0; }

    for (int side = 0; side < RS_SIDES; side++) {
        if (now.sides[side].consecutive >= setup->max_consecutive_passes ||
            now.sides[side].total >= setup->max_total_passes) {
            return "passes";
        }
    }
    if (now.sides[0].deck == 0 || now.sides[1].deck == 0) { return "deck"; }
    if (times >= 3) { return "repetition"; }
    if (past->idle >= 50) { return "no_progress"; }
    return past->turns == MAX_TURNS ? "turn_limit" : "";
}

/* Timid play, which is what reaches the draws: many passes, and attacks from the weakest column. */
static void move_timidly(rs_battle *battle, rs_random *random, int32_t passes)
{
    const rs_column_match *match = rs_column_view_of(battle);
    const rs_column_player *player = &match->players[match->mover];
    rs_column_move move = {RS_COLUMN_PASS};
    if (!test_percent(random, passes)) {
        int weakest = RS_COLUMN_CARD_CODES;
        for (int column = 0; column < RS_COLUMN_COLUMNS; column++) {
            const rs_column_card card = player->files[column].cards[RS_COLUMN_FRONT];
            if (!card || card >= weakest) { continue; }
            weakest = card;
            move = (rs_column_move){RS_COLUMN_ATTACK, .column = (uint8_t)column};
        }
        if (match->phase == RS_COLUMN_REINFORCING) { move = (rs_column_move){RS_COLUMN_REINFORCE, player->hand[0]}; }
    }
    const rs_column_label words = rs_column_spell_move(move);
    const rs_value choice = RS_OBJECT(NULL, rs_text("move", words.text));
    assert_int_equal(rs_battle_choose(battle, &choice, NULL), RS_OK);
}

static const char *play_and_judge(const rs_scenario *scenario, uint64_t seed)
{
    static const int32_t pass_rates[] = {0, 10, 40, 70, 95, 100};
    rs_random random = rs_random_new(seed, NULL, 0);
    const int32_t passes = TEST_PICK(&random, pass_rates);
    rs_battle *battle = rs_battle_new(&(rs_battle_options){.scenario = scenario, .played = {true, true}}, seed);
    const rs_progress *progress = rs_battle_progress(battle);
    rs_battle_step(battle);
    history past = {.turns = 0};
    past.positions[0] = position_of(rs_column_view_of(battle), &past.last);
    while (rs_battle_step(battle) == RS_BATTLE_WAITING) {
        while (progress->state == RS_BATTLE_WAITING) { move_timidly(battle, &random, passes); }
        const char *reason = progress->state == RS_BATTLE_ENDED ? progress->reason : "";
        if (strcmp(reason, "lp") != 0) {
            assert_string_equal(reason, verdict(&past, battle->setup, rs_column_view_of(battle)));
        }
    }
    const char *reason = progress->reason;
    rs_battle_free(battle);
    return reason;
}

static void matches_end_as_the_rule_is_written(void **state)
{
    (void)state;
    rs_scenario *scenarios[] = {
        test_scenario(
            "{'rules':'column','quick_start':true,'lp':500,'max_consecutive_passes':100,'max_total_passes':100}"),
        test_scenario("{'rules':'column','quick_start':true,'lp':60,'damage':'classic',"
                      "'max_consecutive_passes':12,'max_total_passes':100}")};
    rs_buffer reasons = {0};
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        const char *reason = play_and_judge(scenarios[seed % 2], seed);
        if (!strstr(rs_buffer_text(&reasons), reason)) { rs_buffer_format(&reasons, "%s ", reason); }
    }
    static const char *const wanted[] = {"lp", "passes", "deck", "repetition", "no_progress", "turn_limit"};
    for (size_t i = 0; i < RS_COUNT(wanted); i++) { assert_contains(rs_buffer_text(&reasons), wanted[i]); }
    rs_buffer_free(&reasons);
    rs_scenario_free(scenarios[0]);
    rs_scenario_free(scenarios[1]);
}

static void generated_scenarios_end_and_can_be_copied(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        rs_random random = rs_random_new(seed, NULL, 0);
        rs_buffer json = {0};
        test_events events = {0};
        test_generate_column(&random, &json);
        rs_scenario *scenario = test_scenario(rs_buffer_text(&json));
        assert_null(rs_scenario_warning(scenario, 0));
        test_play(scenario, 5, &events);
        test_copy_goes_on(scenario, 5, test_between(&random, 1, 12), &events);
        test_events_free(&events);
        rs_scenario_free(scenario);
        rs_buffer_free(&json);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(matches_end_as_the_rule_is_written),
                                       cmocka_unit_test(generated_scenarios_end_and_can_be_copied)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
