/* What the engine's tests share: loading a scenario from a literal, and keeping a battle's events. */
#ifndef RS_TESTS_BATTLES_H
#define RS_TESTS_BATTLES_H

#include "ringside/battle.h"
#include "support/testing.h"

/* Parses JSON in which ' stands for ", so that it reads well in a C string. Fails the test on a fault. */
const rs_value *test_json(rs_arena *arena, const char *json);

/* Loads a scenario written in the same way. Fails the test on a fault. */
rs_scenario *test_scenario(const char *json);

/* Loads a scenario from a path under the project's root. Fails the test on a fault. */
rs_scenario *test_scenario_file(const char *path);

/* Fails the test unless the scenario is refused as bad input with a message that holds `wanted`. */
void test_refused(const char *json, const char *wanted);

/* Copies of events. Zero is empty. */
typedef struct {
    rs_arena arena;
    const rs_value **events;
    size_t count, capacity;
} test_events;

/* An rs_event_fn whose `user` is a test_events. */
void test_keep_event(void *user, const rs_value *event);

/* Plays a scenario to its end into `events`. Fails the test if it does not end. */
void test_play(const rs_scenario *scenario, uint64_t seed, test_events *events);

/* Event number `index` among those of that type, or NULL. */
const rs_value *test_event(const test_events *events, const char *type, size_t index);

/* Releases the events and leaves an empty list. */
void test_events_free(test_events *events);

/* Loads a scenario written as for test_json, and plays it with seed 1. */
void test_play_json(const char *json, test_events *events);

/* Fails the test unless a silent battle, copied after `steps` steps (at least 1), goes on to write just the rest of
 * `whole`, from a `turn`, and both it and its copy end as `whole` does. Returns how many events the rest is. */
size_t test_copy_goes_on(const rs_scenario *scenario, uint64_t seed, int64_t steps, const test_events *whole);

#endif
