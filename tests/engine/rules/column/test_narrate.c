/* The log, in the game's words. */
#include "ringside/board.h"
#include "support/battles.h"

/* Fails unless the log of the scenario holds each of `lines`, which ends with NULL. */
static void assert_log(const char *json, const char *const *lines)
{
    rs_scenario *scenario = test_scenario(json);
    test_events events = {0};
    rs_board board = {0};
    rs_buffer log = {0};
    test_play(scenario, 1, &events);
    for (size_t i = 0; i < events.count; i++) {
        rs_board_apply(&board, events.events[i]);
        rs_narrate(&board, events.events[i], &log);
        rs_buffer_put(&log, "\n");
    }
    for (; *lines; lines++) { assert_contains(rs_buffer_text(&log), *lines); }
    rs_buffer_free(&log);
    rs_board_free(&board);
    test_events_free(&events);
    rs_scenario_free(scenario);
}

static void a_single_attack_tells_the_carry(void **state)
{
    (void)state;
    static const char *const lines[] = {"10 hits AD: the ace is saved",
                                        "The diamond shield of AD keeps 1 from 5S",
                                        "16 hits 5S, doubled by the club",
                                        "5S is destroyed",
                                        "11 hits Player: 9 LP left",
                                        "LP damage 11",
                                        NULL};
    assert_log("{'rules':'column','attacker':'10C','front':'AD','back':'5S'}", lines);
}

static void a_match_tells_its_moves(void **state)
{
    (void)state;
    static const char *const lines[] = {"East places 6C at the back of column 0",
                                        "QH attacks down column 0",
                                        "JS moves up to the front of column 0",
                                        "West leaves the column open",
                                        "JS recovers to 11",
                                        "East passes (1 of 1 in a row, 1 of 5 in all)",
                                        "West wins: East passed too often",
                                        NULL};
    assert_log("{'rules':'column','names':['East','West'],'quick_start':true,'damage':'classic',"
               "'max_consecutive_passes':1,'script':['attack 0','pass','pass']}",
               lines);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_single_attack_tells_the_carry),
                                       cmocka_unit_test(a_match_tells_its_moves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
