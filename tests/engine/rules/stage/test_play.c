/* What the `stage` cases do not reach: odds, limits, snapshots, and the fields that a scene needs. */
#include <math.h>

#include "ringside/board.h"
#include "support/battles.h"
#include "support/generate.h"

static void assert_member(test_events *events, const char *type, size_t index, const char *key, const char *json)
{
    const rs_value *found = rs_get(test_event(events, type, index), key);
    assert_non_null(found);
    if (!rs_equal(found, test_json(&events->arena, json))) {
        rs_buffer text = {0};
        rs_write_json(&text, found);
        fail_msg("%s of %s %zu is %s, not %s", key, type, index, rs_buffer_text(&text), json);
    }
}

typedef struct {
    double turns, procs, firsts;
} tally;

static void count_procs(void *user, const rs_value *event)
{
    tally *count = user;
    if (!rs_has_text(event, "type", "action") || !rs_has_text(event, "actor", "hero")) { return; }
    count->turns++;
    count->procs += !rs_has_text(event, "skill", "100000");
    count->firsts += rs_has_text(event, "skill", "1");
}

/* Four standard errors either way. */
static void assert_share(double hits, double trials, double share)
{
    print_message("%.0f of %.0f: %.2f%%\n", hits, trials, 100 * hits / trials);
    assert_true(fabs(hits / trials - share) < 4 * sqrt(share * (1 - share) / trials));
}

static void six_items_proc_54_percent_and_the_first_takes_12_of_54(void **state)
{
    (void)state;
    rs_scenario *scenario =
        test_scenario("{'rules':'stage','turn_limit':9999,'hero':{'hp':1e9,'spd':100,'equipment':["
                      "{'slot':'weapon','skill':1,'chance':12},{'slot':'armor','skill':2,'chance':8},"
                      "{'slot':'belt','skill':3,'chance':8},{'slot':'necklace','skill':4,'chance':8},"
                      "{'slot':'ring','skill':5,'chance':9},{'slot':'ring','skill':6,'chance':9}]},"
                      "'skills':[{'id':1,'kind':'attack'},{'id':2,'kind':'attack'},{'id':3,'kind':'attack'},"
                      "{'id':4,'kind':'attack'},{'id':5,'kind':'attack'},{'id':6,'kind':'attack'}],"
                      "'waves':[{'monsters':[{'hp':1e9,'spd':1}]}]}");
    tally count = {0};
    rs_battle *battle =
        rs_battle_new(&(rs_battle_options){.scenario = scenario, .on_event = count_procs, .user = &count}, 0);
    for (uint64_t seed = 1; seed <= 10; seed++) {
        rs_battle_restart(battle, seed);
        rs_battle_run(battle);
    }
    assert_int_equal((int64_t)count.turns, 100000);
    assert_share(count.procs, count.turns, 0.54);
    assert_share(count.firsts, count.procs, 12.0 / 54);
    rs_battle_free(battle);
    rs_scenario_free(scenario);
}

static void stats_stop_at_their_ceiling(void **state)
{
    (void)state;
    test_events events = {0};
    test_play_json(
        "{'rules':'stage','hero':{'hp':1,'spd':1},'waves':[{'monsters':[{'hp':1e12,'atk':100,'def':1e12,'cri':3,"
        "'hit':1e12,'spd':1e12,'boost':{'hp':2147483647,'atk':2147483647,'def':9899,'cri':50,'hit':2147483647,"
        "'spd':9901}}]}]}",
        &events);
    assert_member(&events, "spawn", 1, "stats",
                  "{'hp':1e14,'atk':2147483747,'def':9999e10,'cri':4,'hit':1e14,'spd':1e14}");
    test_events_free(&events);
}

static void only_cri_hit_and_spd_keep_their_fractions(void **state)
{
    (void)state;
    test_events events = {0};
    test_play_json(
        "{'rules':'stage','turn_limit':0,'hero':{'hp':9,'spd':1},'skills':[{'id':1,'kind':'buff','buffs':[1,2,3,4]}],"
        "'buffs':[{'id':1,'stat':'atk','percent':50,'duration':9},{'id':2,'stat':'atk','percent':50,'duration':9},"
        "{'id':3,'stat':'hit','percent':50,'duration':9},{'id':4,'stat':'hit','percent':50,'duration':9}],"
        "'waves':[{'monsters':[{'hp':9,'atk':5,'hit':5,'spd':2,'skills':[1]}]}]}",
        &events);
    assert_member(&events, "status", 1, "stat_value", "9");
    assert_member(&events, "status", 3, "stat_value", "10");
    test_events_free(&events);
}

static void a_replaced_buff_gives_its_stat_back(void **state)
{
    (void)state;
    test_events events = {0};
    test_play_json(
        "{'rules':'stage','turn_limit':0,'hero':{'hp':100,'spd':9,'equipment':[{'slot':'ring','skill':1,'chance':100}]"
        "},"
        "'skills':[{'id':1,'kind':'buff','buffs':[1,2,1]}],"
        "'buffs':[{'id':1,'group':7,'stat':'hp','percent':-200,'duration':3},"
        "{'id':2,'group':7,'stat':'def','add':5,'duration':0}],'waves':[{'monsters':[{'hp':9,'spd':1}]}]}",
        &events);
    assert_member(&events, "status", 0, "hp", "1");
    assert_member(&events, "status", 0, "helps", "false");
    assert_member(&events, "status", 0, "text", "'HP -200%'");
    assert_member(&events, "status", 1, "max_hp", "100");
    assert_member(&events, "status", 1, "hp", "1");
    assert_member(&events, "status", 1, "replaces", "1");
    assert_member(&events, "status", 2, "cause", "'outranked'");
    assert_member(&events, "status", 3, "change", "'expired'");
    assert_member(&events, "status", 3, "instance", "2");
    test_events_free(&events);
}

static void events_show_the_queue_and_each_slot(void **state)
{
    (void)state;
    test_events events = {0};
    test_play_json(
        "{'rules':'stage','turn_limit':2,'rolls':[0,0.99,0.5,0.5,0.5],'hero':{'hp':99,'atk':5,'spd':100,'equipment':["
        "{'slot':'belt'},{'slot':'ring','skill':1,'chance':10},{'slot':'weapon','skill':1,'chance':30}]},"
        "'skills':[{'id':1,'kind':'attack','cooldown':2}],"
        "'waves':[{'monsters':[{'hp':99,'spd':1},{'hp':99,'spd':2}]},{'boss':true,'monsters':[{'hp':1,'spd':1}]}]}",
        &events);
    assert_member(&events, "phase", 0, "bosses", "[false,true]");
    assert_member(&events, "phase", 0, "last_turn", "3");
    assert_member(&events, "turn", 0, "queue",
                  "[{'id':'hero','priority':1e13},{'id':'w1m2','priority':5e14},{'id':'w1m1','priority':1e15}]");
    assert_member(&events, "turn", 0, "proc_chance", "40");
    assert_member(&events, "action", 0, "entry", "2");
    assert_member(&events, "action", 0, "slot", "'weapon'");
    assert_member(&events, "action", 0, "cooldowns", "[0,2,2]");
    assert_member(&events, "turn", 1, "cooldowns", "[0,2,2]");
    assert_member(&events, "turn", 1, "proc_chance", "0");
    assert_member(&events, "action", 1, "cooldowns", "[0,1,1]");
    assert_member(&events, "action", 2, "cooldowns", "[0,0,0]");
    test_events_free(&events);
}

static void steps_follow_each_modes_order(void **state)
{
    (void)state;
    test_events stage = {0}, arena = {0};
    test_play_json(
        "{'rules':'stage','turn_limit':0,'rolls':[0,0],'hero':{'hp':9,'atk':90,'spd':9,'equipment':["
        "{'slot':'ring','skill':1,'chance':100,'power':20}]},'skills':[{'id':1,'kind':'attack','element':'fire',"
        "'hits':2}],'waves':[{'monsters':[{'hp':999,'def':10,'spd':1,'element':'wind'}]}]}",
        &stage);
    assert_member(&stage, "damage", 0, "steps",
                  "[{'label':'attack','value':110},{'label':'defence','value':100},{'label':'share','value':35},"
                  "{'label':'element','value':42},{'label':'critical','value':63}]");
    test_play_json("{'rules':'stage','mode':'arena','turn_limit':1,'rolls':[0,0],'hero':{'hp':9,'atk':10,'spd':9},"
                   "'rival':{'hp':9,'def':50,'spd':1}}",
                   &arena);
    assert_member(&arena, "damage", 0, "steps",
                  "[{'label':'attack','value':10},{'label':'combo','value':10},{'label':'critical','value':15},"
                  "{'label':'defence','value':-35},{'label':'minimum','value':1}]");
    test_events_free(&stage);
    test_events_free(&arena);
}

/* Plays some turns in silence, then the rest aloud in a copy, which must end as the whole battle does. */
static void check_snapshot(const rs_scenario *scenario, uint64_t seed)
{
    test_events whole = {0};
    test_play(scenario, seed, &whole);
    const int64_t turns = rs_get_int(test_event(&whole, "end", 0), "turns", 0);
    assert_true(test_copy_goes_on(scenario, seed, turns / 2 + 1, &whole) > 0);
    test_events_free(&whole);
}

static void a_silent_snapshot_gives_the_same_remaining_events(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        rs_random random = rs_random_new(seed, NULL, 0);
        rs_buffer json = {0};
        test_generate_stage(&random, &json);
        rs_scenario *scenario = test_scenario(json.data);
        assert_null(rs_scenario_warning(scenario, 0));
        check_snapshot(scenario, seed);
        rs_scenario_free(scenario);
        rs_buffer_free(&json);
    }
}

static void the_log_speaks_of_waves_procs_and_combos(void **state)
{
    (void)state;
    test_events events = {0};
    test_play_json("{'rules':'stage','rolls':[0,0,0.5,0,0,0.5,0,0.5],'hero':{'name':'Tam','hp':9,'atk':10,'spd':999,"
                   "'equipment':[{'slot':'ring','skill':1,'chance':50}]},"
                   "'skills':[{'id':1,'name':'Flare','kind':'attack','element':'fire','cooldown':9,'buffs':[1]}],"
                   "'buffs':[{'id':1,'name':'Seared','stat':'hit','add':-2,'duration':1,'target':'enemy'}],"
                   "'waves':[{'boss':true,'monsters':[{'name':'Moth','element':'wind','hp':40,'spd':1}]}]}",
                   &events);
    rs_board board = {0};
    rs_buffer log = {0};
    for (size_t i = 0; i < events.count; i++) {
        rs_board_apply(&board, events.events[i]);
        rs_narrate(&board, events.events[i], &log);
        rs_buffer_put(&log, "\n");
    }
    assert_contains(rs_buffer_text(&log), "Wave 1 of 1: the boss\nMoth enters: level 1, wind, 40 HP\n");
    assert_contains(rs_buffer_text(&log),
                    "Tam's ring procs Flare (cooldown 9)\nMoth takes 12 fire damage, strong (28 HP left)\n"
                    "Moth suffers Seared: HIT -2 for 1 turn\n");
    assert_contains(rs_buffer_text(&log), "Moth takes 20 damage, combo x2 (0 HP left)\n");
    assert_contains(rs_buffer_text(&log), "Tam clears the stage after 3 turns, with 1 wave cleared\n");
    rs_buffer_free(&log);
    rs_board_free(&board);
    test_events_free(&events);
}

static void the_starter_plays(void **state)
{
    (void)state;
    test_events events = {0};
    test_play_json(rs_rules_starter("stage"), &events);
    assert_member(&events, "phase", 1, "boss", "true");
    test_events_free(&events);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_items_proc_54_percent_and_the_first_takes_12_of_54),
        cmocka_unit_test(stats_stop_at_their_ceiling),
        cmocka_unit_test(only_cri_hit_and_spd_keep_their_fractions),
        cmocka_unit_test(a_replaced_buff_gives_its_stat_back),
        cmocka_unit_test(events_show_the_queue_and_each_slot),
        cmocka_unit_test(steps_follow_each_modes_order),
        cmocka_unit_test(a_silent_snapshot_gives_the_same_remaining_events),
        cmocka_unit_test(the_log_speaks_of_waves_procs_and_combos),
        cmocka_unit_test(the_starter_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
