#include "support/battles.h"

#include <stdlib.h>

static char *with_double_quotes(rs_arena *arena, const char *json)
{
    char *text = rs_arena_text(arena, json, strlen(json));
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) { *quote = '"'; }
    return text;
}

const rs_value *test_json(rs_arena *arena, const char *json)
{
    const rs_value *value = NULL;
    rs_error err;
    if (rs_parse_json(arena, with_double_quotes(arena, json), strlen(json), "test.json", 1, &value, &err) != RS_OK) {
        fail_msg("%s", err.text);
    }
    return value;
}

static rs_status parse_scenario(const char *json, rs_scenario **out, rs_error *err)
{
    rs_arena arena = {0};
    const rs_status status = rs_scenario_parse(with_double_quotes(&arena, json), strlen(json), "test.json", out, err);
    rs_arena_free(&arena);
    return status;
}

rs_scenario *test_scenario(const char *json)
{
    rs_scenario *scenario = NULL;
    rs_error err;
    if (parse_scenario(json, &scenario, &err) != RS_OK) { fail_msg("%s", err.text); }
    return scenario;
}

rs_scenario *test_scenario_file(const char *path)
{
    rs_buffer whole = {0};
    rs_buffer_format(&whole, "%s/%s", RS_SOURCE_DIR, path);
    rs_scenario *scenario = NULL;
    rs_error err;
    const rs_status status = rs_scenario_load(whole.data, &scenario, &err);
    rs_buffer_free(&whole);
    if (status != RS_OK) { fail_msg("%s", err.text); }
    return scenario;
}

void test_refused(const char *json, const char *wanted)
{
    rs_scenario *scenario = NULL;
    rs_error err = {0};
    const rs_status status = parse_scenario(json, &scenario, &err);
    rs_scenario_free(scenario);
    if (status != RS_BAD_INPUT) { fail_msg("not refused for \"%s\": %s", wanted, json); }
    assert_contains(err.text, wanted);
}

void test_keep_event(void *user, const rs_value *event)
{
    test_events *events = user;
    events->events = rs_grow(events->events, &events->capacity, events->count + 1, sizeof(const rs_value *));
    events->events[events->count++] = rs_copy(&events->arena, event);
}

void test_play(const rs_scenario *scenario, uint64_t seed, test_events *events)
{
    const rs_battle_options options = {.scenario = scenario, .on_event = test_keep_event, .user = events};
    rs_battle *battle = rs_battle_new(&options, seed);
    rs_error err = {"the battle did not end"};
    const rs_battle_state state = rs_battle_run(battle);
    rs_battle_fault(battle, &err);
    rs_battle_free(battle);
    if (state != RS_BATTLE_ENDED) { fail_msg("%s", err.text); }
}

const rs_value *test_event(const test_events *events, const char *type, size_t index)
{
    for (size_t i = 0; i < events->count; i++) {
        if (rs_has_text(events->events[i], "type", type) && index-- == 0) { return events->events[i]; }
    }
    return NULL;
}

void test_events_free(test_events *events)
{
    rs_arena_free(&events->arena);
    free(events->events);
    *events = (test_events){0};
}

void test_play_json(const char *json, test_events *events)
{
    rs_scenario *scenario = test_scenario(json);
    test_play(scenario, 1, events);
    rs_scenario_free(scenario);
}

static void assert_ends_as(rs_battle *battle, const rs_value *end)
{
    assert_int_equal(rs_battle_run(battle), RS_BATTLE_ENDED);
    assert_int_equal(rs_battle_progress(battle)->winner, rs_get_int(end, "winner", RS_NOBODY));
    assert_int_equal(rs_battle_progress(battle)->turns, rs_get_int(end, "turns", -1));
}

size_t test_copy_goes_on(const rs_scenario *scenario, uint64_t seed, int64_t steps, const test_events *whole)
{
    test_events rest = {0};
    rs_battle *silent = rs_battle_new(&(rs_battle_options){scenario}, seed);
    rs_battle *copy = rs_battle_new(&(rs_battle_options){scenario, test_keep_event, &rest}, 0);
    for (int64_t i = 0; i < steps; i++) { rs_battle_step(silent); }
    rs_battle_copy(copy, silent);
    assert_ends_as(copy, test_event(whole, "end", 0));
    assert_ends_as(silent, test_event(whole, "end", 0));
    const size_t count = rest.count;
    assert_true(count < whole->count);
    assert_true(count == 0 || rs_has_text(rest.events[0], "type", "turn"));
    for (size_t i = 0; i < count; i++) {
        assert_true(rs_equal(rest.events[i], whole->events[whole->count - count + i]));
    }
    rs_battle_free(silent);
    rs_battle_free(copy);
    test_events_free(&rest);
    return count;
}
