#include "support/replays.h"

#include "support/generate.h"

enum { MAX_MOVES = 1000000, MAX_STAGES = 1000 };

rs_scenario *test_random_scenario(const char *rules, rs_random *random)
{
    static const struct {
        const char *rules;
        void (*generate)(rs_random *random, rs_buffer *json);
    } generators[] = {{"meter", test_generate_meter},
                      {"party", test_generate_party},
                      {"stage", test_generate_stage},
                      {"cards", test_generate_cards},
                      {"column", test_generate_column}};
    rs_buffer json = {0};
    for (size_t i = 0; i < RS_COUNT(generators); i++) {
        if (strcmp(generators[i].rules, rules) == 0) { generators[i].generate(random, &json); }
    }
    rs_scenario *scenario = NULL;
    rs_error err;
    if (rs_scenario_parse(rs_buffer_text(&json), json.length, rules, &scenario, &err) != RS_OK) {
        fail_msg("%s\n%s", err.text, rs_buffer_text(&json));
    }
    rs_buffer_free(&json);
    return scenario;
}

rs_battle_options test_random_options(const rs_scenario *scenario, rs_random *random, test_events *events)
{
    rs_battle_options options = {.scenario = scenario, .on_event = test_keep_event, .user = events, .repeatable = true};
    /* A script that was legal as written need not be after a person's moves. */
    for (size_t i = 0; rs_scenario_bias(scenario, i); i++) {
        if (strstr(rs_scenario_bias(scenario, i), "script")) { return options; }
    }
    for (int side = 0; side < RS_SIDES; side++) {
        options.played[side] = test_percent(random, 35) && rs_scenario_has_choices(scenario);
    }
    return options;
}

/* One of the menu's options, each of which is as likely as another. */
static const rs_value *pick(const rs_value *prompt, bool legal_only, rs_random *random)
{
    const rs_value *options = rs_get(prompt, "options");
    const rs_value *picked = NULL;
    int32_t seen = 0;
    RS_EACH (option, options) {
        if (rs_get(option, "disabled") && (legal_only || !rs_get_flag(option, "final"))) { continue; }
        if (rs_roll_below(random, ++seen) == 0) { picked = option; }
    }
    if (!picked) { fail_msg("the menu \"%s\" has no legal option", rs_get_text(prompt, "title", "")); }
    return picked;
}

static void choose(rs_battle *battle, rs_random *random)
{
    const bool legal_only = test_percent(random, 90);
    rs_arena arena = {0};
    const rs_value *option = NULL;
    for (int stage = 0; !rs_get_flag(option, "final"); stage++) {
        assert_true(stage < MAX_STAGES);
        option = pick(rs_battle_prompt(battle, rs_get(option, "choice"), &arena), legal_only, random);
    }
    rs_error err;
    if (rs_battle_choose(battle, rs_get(option, "choice"), &err) != RS_OK && !rs_get(option, "disabled")) {
        fail_msg("the legal option \"%s\" was refused: %s", rs_get_text(option, "label", ""), err.text);
    }
    rs_arena_free(&arena);
}

void test_random_move(const rs_scenario *scenario, rs_battle *battle, rs_random *random)
{
    const rs_progress *progress = rs_battle_progress(battle);
    const bool rarely = test_percent(random, 1);
    if (progress->state == RS_BATTLE_WAITING) {
        rarely ? rs_battle_abandon(battle) : choose(battle, random);
    } else if (rarely) {
        const int side = rs_scenario_has_choices(scenario) ? test_between(random, RS_NOBODY, 1) : RS_NOBODY;
        rs_battle_branch(battle, side, (uint64_t)test_between(random, 0, 1000000));
    } else {
        rs_battle_step(battle);
    }
    rs_error err;
    if (rs_battle_fault(battle, &err) != RS_OK) { fail_msg("%s", err.text); }
}

rs_scenario *test_random_replay(const char *rules, rs_random *random, test_events *events)
{
    rs_scenario *scenario = test_random_scenario(rules, random);
    const rs_battle_options options = test_random_options(scenario, random, events);
    rs_battle *battle = rs_battle_new(&options, rs_random_bits(random) >> 11);
    for (int moves = 0; rs_battle_progress(battle)->state != RS_BATTLE_ENDED; moves++) {
        assert_true(moves < MAX_MOVES);
        test_random_move(scenario, battle, random);
    }
    rs_battle_free(battle);
    return scenario;
}
