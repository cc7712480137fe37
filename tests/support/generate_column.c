/* Random column scenarios: single attacks, and matches with every setting. A script comes only with a fixed deal, so
 * that it is legal under any seed. */
#include <string.h>

#include "ringside/battle.h"
#include "support/generate.h"

enum { RANKS = 13, DECK = 52 };

static const char *truth(rs_random *random, int32_t percent)
{
    return test_percent(random, percent) ? "true" : "false";
}

static void put_card(rs_buffer *json, int32_t card)
{
    static const char *const ranks[RANKS] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    rs_buffer_format(json, "\"%s%c\"", ranks[card % RANKS], "SHDC"[card / RANKS]);
}

static void put_single(rs_random *random, rs_buffer *json)
{
    static const char *const slots[] = {"front", "back"};
    rs_buffer_put(json, ",\"attacker\":");
    put_card(json, rs_roll_below(random, DECK));
    for (size_t i = 0; i < RS_COUNT(slots); i++) {
        if (test_percent(random, 20)) { continue; }
        rs_buffer_format(json, ",\"%s\":", slots[i]);
        put_card(json, rs_roll_below(random, DECK));
    }
    rs_buffer_format(json, ",\"mode\":\"%s\"", test_percent(random, 50) ? "current" : "historical");
    rs_buffer_format(json, ",\"lone_diamond\":%s", truth(random, 30));
}

static void put_deck(rs_random *random, rs_buffer *json)
{
    int32_t cards[DECK] = {0};
    for (int32_t i = 0; i < DECK; i++) {
        const int32_t other = rs_roll_below(random, i + 1);
        cards[i] = cards[other];
        cards[other] = i;
    }
    const int32_t size = test_between(random, RANKS, DECK);
    for (int32_t i = 0; i < size; i++) {
        rs_buffer_put(json, i ? "," : "[");
        put_card(json, cards[i]);
    }
    rs_buffer_put(json, "]");
}

static void put_settings(rs_random *random, rs_buffer *json)
{
    static const int32_t pass_limits[] = {1, 2, 3, 5, 100, 100};
    rs_buffer_format(json, ",\"damage\":\"%s\"", test_percent(random, 50) ? "classic" : "cumulative");
    rs_buffer_format(json, ",\"quick_start\":%s", truth(random, 50));
    rs_buffer_format(json, ",\"classic_aces\":%s", truth(random, 75));
    rs_buffer_format(json, ",\"classic_faces\":%s", truth(random, 75));
    rs_buffer_format(json, ",\"deploy_first\":%d", test_between(random, 0, 1));
    rs_buffer_format(json, ",\"attack_first\":%d", test_between(random, 0, 1));
    rs_buffer_format(json, ",\"max_consecutive_passes\":%d", TEST_PICK(random, pass_limits));
    rs_buffer_format(json, ",\"max_total_passes\":%d", TEST_PICK(random, pass_limits));
    if (test_percent(random, 50)) {
        rs_buffer_put(json, ",\"names\":[\"North\",\"South\"],\"looks\":[\"knight\",\"witch\"]");
    }
}

/* Walks the menus at random to a legal move, seldom a forfeit. */
static const rs_value *pick_move(rs_random *random, const rs_battle *battle, rs_arena *arena)
{
    const rs_value *options = rs_get(rs_battle_prompt(battle, NULL, arena), "options");
    for (;;) {
        const rs_value *option = rs_at(options, (size_t)rs_roll_below(random, (int32_t)rs_size(options)));
        if (rs_get(option, "disabled")) { continue; }
        if (rs_has_text(option, "label", "Forfeit") && !test_percent(random, 3)) { continue; }
        if (rs_get_flag(option, "final")) { return rs_get(option, "choice"); }
        options = rs_get(rs_battle_prompt(battle, rs_get(option, "choice"), arena), "options");
    }
}

/* Plays the scenario that starts at byte `first` and is still open, and appends the moves. */
static void put_script(rs_random *random, rs_buffer *json, size_t first)
{
    rs_arena arena = {0};
    rs_scenario *scenario = NULL;
    const char *settings = rs_arena_format(&arena, "%s}", json->data + first);
    rs_buffer_put(json, ",\"script\":[");
    if (rs_scenario_parse(settings, strlen(settings), "generated", &scenario, NULL) == RS_OK) {
        rs_battle *battle = rs_battle_new(&(rs_battle_options){.scenario = scenario, .played = {true, true}}, 1);
        const int32_t length = test_between(random, 1, 120);
        for (int32_t i = 0; i < length && rs_battle_run(battle) == RS_BATTLE_WAITING; i++) {
            rs_arena_clear(&arena);
            const rs_value *choice = pick_move(random, battle, &arena);
            rs_buffer_format(json, "%s\"%s\"", i ? "," : "", rs_get_text(choice, "move", ""));
            rs_battle_choose(battle, choice, NULL);
        }
        rs_battle_free(battle);
    }
    rs_buffer_format(json, "],\"after_script\":\"%s\"", test_percent(random, 20) ? "stop" : "bot");
    rs_scenario_free(scenario);
    rs_arena_free(&arena);
}

void test_generate_column(rs_random *random, rs_buffer *json)
{
    static const int32_t life_points[] = {1, 8, 20, 20, 60, 500};
    const size_t first = json->length;
    rs_buffer_format(json, "{\"rules\":\"column\",\"seed\":%d", test_between(random, 0, 1000000));
    rs_buffer_format(json, ",\"lp\":%d", TEST_PICK(random, life_points));
    if (test_percent(random, 15)) {
        put_single(random, json);
    } else {
        put_settings(random, json);
        if (test_percent(random, 50)) {
            rs_buffer_put(json, ",\"decks\":[");
            put_deck(random, json);
            rs_buffer_put(json, ",");
            put_deck(random, json);
            rs_buffer_put(json, "]");
            if (test_percent(random, 80)) { put_script(random, json, first); }
        }
    }
    rs_buffer_put(json, "}");
}
