/* With `all`, the rerun names each fault that was made in a random replay of each rule set, and none that only follows
 * from one. */
#include "support/generate.h"
#include "support/replays.h"
#include "support/streams.h"

enum { REPLAYS = 40, LONGEST_REPLAY = 600 };

typedef struct {
    const char *rules;
    rs_random random;
    test_events original;
    const rs_value *items[LONGEST_REPLAY + 1];
    size_t count, tried;
} trial;

static void reset(trial *t)
{
    t->count = t->original.count;
    memcpy(t->items, t->original.events, t->count * sizeof(const rs_value *));
}

static void add_to(trial *t, size_t at, const char *key, int64_t change)
{
    t->items[at] = rs_with(&t->original.arena, t->items[at], rs_int(key, rs_get_int(t->items[at], key, 0) + change));
}

/* The first hit from `from` on that leaves its target some health, or 0. */
static size_t next_hit(const trial *t, size_t from)
{
    for (size_t i = from; i < t->count; i++) {
        if (rs_event_is(t->items[i], RS_EVENT_DAMAGE) && rs_get_int(t->items[i], "hp", 0) > 1) { return i; }
    }
    return 0;
}

static void expect_faults(trial *t, const char *what, size_t first, size_t second)
{
    rs_verifier *verifier = test_verify_with((rs_event_list){t->items, t->count}, (rs_verify_options){.all = true});
    const rs_problems faults = rs_verifier_verdict(verifier)->faults;
    if (faults.count != 1U + (second > 0) || faults.items[0].event != first ||
        (second && faults.items[1].event != second)) {
        for (size_t i = 0; i < faults.count; i++) {
            print_message("%zu: %s\n", faults.items[i].event, faults.items[i].message);
        }
        fail_msg("%s: wanted events %zu and %zu", what, first, second);
    }
    rs_verifier_free(verifier);
    t->tried++;
    reset(t);
}

/* As an engine with that bug would write it: the target is a point short from there on, up to its next recovery. */
static void hit_harder(trial *t, size_t at)
{
    const char *target = rs_get_text(t->items[at], "target", "");
    add_to(t, at, "amount", 1);
    add_to(t, at, "applied", 1);
    for (size_t i = at; i < t->count; i++) {
        const rs_value *event = t->items[i];
        if (!rs_has_text(event, "target", target) || !rs_get(event, "hp")) { continue; }
        if (!rs_event_is(event, RS_EVENT_DAMAGE) || rs_get_int(event, "hp", 0) == 0) {
            if (rs_event_is(event, RS_EVENT_DAMAGE)) { add_to(t, i, "applied", -1); }
            return;
        }
        add_to(t, i, "hp", -1);
    }
}

static void try_faults(trial *t)
{
    reset(t);
    const size_t first = next_hit(t, (size_t)rs_roll_below(&t->random, (int32_t)t->count / 2));
    const size_t second = first ? next_hit(t, first + 4) : 0;
    if (!second || rs_event_is(t->items[first + 1], RS_EVENT_BRANCH)) { return; }
    add_to(t, first, "amount", 45);
    add_to(t, second, "hp", 2);
    expect_faults(t, "two slips", first, second);

    hit_harder(t, first);
    expect_faults(t, "a bug", first, 0);

    hit_harder(t, first);
    add_to(t, second, "amount", 3);
    expect_faults(t, "a bug and a slip", first, second);

    add_to(t, second, "amount", 3);
    memmove(&t->items[first], &t->items[first + 1], (--t->count - first) * sizeof(const rs_value *));
    if (rs_has_text(t->items[first], "by", "player")) { return; }
    expect_faults(t, "a lost event and a slip", first, second - 1);

    add_to(t, second, "amount", 3);
    memmove(&t->items[first + 1], &t->items[first], (t->count++ - first) * sizeof(const rs_value *));
    expect_faults(t, "a repeated event and a slip", first + 1, second + 1);
}

static void each_fault_is_named_once(void **state)
{
    trial *t = *state;
    for (int i = 0; i < REPLAYS; i++) {
        rs_scenario *scenario = test_random_replay(t->rules, &t->random, &t->original);
        if (t->original.count <= LONGEST_REPLAY) { try_faults(t); }
        rs_scenario_free(scenario);
        test_events_free(&t->original);
    }
    assert_true(t->tried >= 20);
}

int main(void)
{
    int failures = 0;
    for (size_t i = 0; rs_rules_name(i); i++) {
        trial t = {.rules = rs_rules_name(i), .random = rs_random_new(i, NULL, 0)};
        const struct CMUnitTest tests[] = {{t.rules, each_fault_is_named_once, NULL, NULL, &t}};
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
