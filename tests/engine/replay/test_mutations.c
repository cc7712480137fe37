/* Changes, drops, repeats or swaps one event in random replays of each rule set, played ones among them, and wants the
 * verifier to name that line. An input is different: it is caught where it first matters, or else must give a replay
 * that the rules really do write. */
#include "replay/rerun.h"
#include "replay/verifier.h"
#include "ringside/replay.h"
#include "support/generate.h"
#include "support/replays.h"
#include "support/streams.h"

enum { REPLAYS = 50, MUTATIONS_EACH = 50, LONGEST_REPLAY = 400 };

typedef enum { CHANGE, LOSE_FIELD, GAIN_FIELD, DROP, REPEAT, SWAP, MUTATION_KINDS } mutation;

typedef struct {
    const char *rules;
    rs_random random;
    rs_arena arena;
    test_events original;
    const char *secrets; /* the type of the event that the rerun takes them from, or NULL */
    const rs_value *items[LONGEST_REPLAY + 1];
    size_t count;
    size_t caught[MUTATION_KINDS], inputs;
} trial;

static size_t below(trial *t, size_t count)
{
    return (size_t)rs_roll_below(&t->random, (int32_t)count);
}

/* `value` with one leaf altered. */
static rs_value altered(trial *t, const rs_value *value)
{
    if (value->kind == RS_KIND_BOOL) { return rs_bool(value->key, !value->truth); }
    if (value->kind == RS_KIND_NUMBER) { return rs_number(value->key, value->number + (below(t, 2) ? 1 : -1)); }
    if (value->kind == RS_KIND_TEXT && value->text[0] > 0) {
        return rs_text(value->key,
                       rs_arena_format(&t->arena, "%c%s", value->text[0] == '0' ? '1' : '0', value->text + 1));
    }
    if (value->count == 0) { return rs_int(value->key, 1); }
    rs_value *items = rs_arena_alloc(&t->arena, value->count, sizeof *items);
    memcpy(items, value->items, value->count * sizeof *items);
    const size_t index = below(t, value->count);
    items[index] = altered(t, &items[index]);
    rs_value copy = *value;
    copy.items = items;
    return copy;
}

/* The event with a field that it lacks and another of its type has; or itself, if there is none. */
static const rs_value *with_stray_field(trial *t, const rs_value *event)
{
    for (size_t i = 0; i < t->count; i++) {
        if (!rs_equal(rs_get(t->items[i], "type"), rs_get(event, "type"))) { continue; }
        RS_EACH (member, t->items[i]) {
            if (!rs_get(event, member->key) && strcmp(member->key, "steps") != 0) {
                return rs_with(&t->arena, event, *member);
            }
        }
    }
    return event;
}

static void mutate(trial *t, mutation kind, size_t at)
{
    const rs_value *event = t->items[at];
    const rs_value *member = rs_at(event, below(t, event->count));
    const size_t size = sizeof(const rs_value *);
    switch (kind) {
    case CHANGE: t->items[at] = rs_with(&t->arena, event, altered(t, member)); break;
    case LOSE_FIELD:
        if (strcmp(member->key, "steps") != 0) {
            t->items[at] = rs_with(&t->arena, event, rs_keyed(member->key, NULL));
        }
        break;
    case GAIN_FIELD: t->items[at] = with_stray_field(t, event); break;
    case DROP: memmove(&t->items[at], &t->items[at + 1], (--t->count - at) * size); break;
    case REPEAT: memmove(&t->items[at + 1], &t->items[at], (t->count++ - at) * size); break;
    default:
        if (at + 1 < t->count) {
            t->items[at] = t->items[at + 1];
            t->items[at + 1] = event;
        }
    }
}

static const rs_value *item(const rs_value *const *items, size_t count, size_t index)
{
    return index < count ? items[index] : NULL;
}

static size_t first_difference(const trial *t, const test_events *other, size_t from)
{
    while (from < t->count && rs_equal(t->items[from], item(other->events, other->count, from))) { from++; }
    return from;
}

static bool is_input(const trial *t, const rs_value *event)
{
    return rs_has_text(event, "type", "branch") || rs_has_text(event, "by", "player") ||
           (t->secrets && rs_has_text(event, "type", t->secrets));
}

/* Whether the rules, given the mutated replay's inputs, write that very replay. */
static bool is_true_replay(const trial *t)
{
    test_events again = {0};
    rs_scenario *scenario = NULL;
    assert_int_equal(rs_replay_scenario(t->items[0], &scenario, NULL), RS_OK);
    rs_battle_options options = {.scenario = scenario, .on_event = test_keep_event, .user = &again};
    const rs_value *played = rs_get(t->items[0], "played");
    RS_EACH (side, played) { options.played[side->number == 1] = true; }
    options.disclosure = t->secrets ? t->items[t->count - 2] : NULL;
    rs_battle *battle = rs_battle_new(&options, (uint64_t)rs_get_int(t->items[0], "seed", 0));
    const rs_progress *progress = rs_battle_progress(battle);
    while (progress->state <= RS_BATTLE_WAITING && again.count < t->count) {
        const rs_value *next = t->items[again.count];
        if (progress->state == RS_BATTLE_WAITING) {
            if (!rs_has_text(next, "type", "choice") || rs_battle_choose(battle, next, NULL)) {
                rs_battle_abandon(battle);
            }
        } else if (rs_has_text(next, "type", "branch")) {
            rs_battle_branch(battle, (int)rs_get_int(next, "side", RS_NOBODY), (uint64_t)rs_get_int(next, "seed", 0));
        } else {
            rs_battle_step(battle);
        }
    }
    const bool same = again.count == t->count && first_difference(t, &again, 1) == t->count;
    rs_battle_free(battle);
    rs_scenario_free(scenario);
    test_events_free(&again);
    return same;
}

/* Shows the verifier the event at the fault as text first, as a file would. */
static rs_verifier *verify(const trial *t, size_t fault)
{
    rs_verifier *verifier = rs_verifier_new(RS_LEVEL_RERUN);
    rs_buffer text = {0};
    for (size_t i = 0; i < t->count; i++) {
        if (i == fault) { rs_write_json(&text, t->items[i]); }
        if (i == fault && rs_verifier_feed_text(verifier, text.data, text.length)) { continue; }
        rs_verifier_feed(verifier, t->items[i], i + 1);
    }
    rs_verifier_finish(verifier, t->count + 1, false);
    rs_buffer_free(&text);
    return verifier;
}

static bool judged_rightly(trial *t, mutation kind, size_t fault, const rs_verdict *verdict)
{
    const rs_value *was = item(t->original.events, t->original.count, fault);
    const rs_value *is = item(t->items, t->count, fault);
    const bool new_start = fault == 0 && rs_has_text(is, "type", "start");
    if (!new_start && !is_input(t, was) && !is_input(t, is)) {
        t->caught[kind]++;
        return verdict->status == RS_MISMATCH && verdict->line == fault + 1 && verdict->event == fault;
    }
    t->inputs++;
    if (verdict->status == RS_OK) { return is_true_replay(t); }
    if (verdict->status == RS_BAD_INPUT) { return new_start; }
    return verdict->line > fault || (t->secrets && rs_has_text(was, "type", t->secrets));
}

static void try_mutation(trial *t)
{
    mutation kind = CHANGE;
    size_t fault = 0;
    do {
        t->count = t->original.count;
        memcpy(t->items, t->original.events, t->count * sizeof(const rs_value *));
        kind = (mutation)below(t, MUTATION_KINDS);
        const size_t at = below(t, t->count);
        mutate(t, kind, at);
        fault = first_difference(t, &t->original, at);
    } while (fault == t->count && t->count == t->original.count);

    rs_verifier *verifier = verify(t, fault);
    const rs_verdict *verdict = rs_verifier_verdict(verifier);
    if (!judged_rightly(t, kind, fault, verdict)) {
        rs_buffer text = {0};
        if (fault < t->original.count) { rs_write_json(&text, t->original.events[fault]); }
        if (fault < t->count) { rs_write_json(&text, t->items[fault]); }
        fail_msg("mutation %d at line %zu gave status %d at line %zu: %s\n%s", kind, fault + 1, verdict->status,
                 verdict->line, verdict->message, rs_buffer_text(&text));
    }
    rs_verifier_free(verifier);
    rs_arena_clear(&t->arena);
}

static void each_mutation_is_caught_at_its_line(void **state)
{
    trial *t = *state;
    for (int replays = 0; replays < REPLAYS;) {
        rs_scenario *scenario = test_random_replay(t->rules, &t->random, &t->original);
        t->secrets = rs_rerun_needs(scenario);
        if (t->original.count <= LONGEST_REPLAY) {
            replays++;
            for (int i = 0; i < MUTATIONS_EACH; i++) { try_mutation(t); }
        }
        rs_scenario_free(scenario);
        test_events_free(&t->original);
    }
    rs_arena_free(&t->arena);
    size_t caught = 0;
    for (size_t kind = 0; kind < MUTATION_KINDS; kind++) { caught += t->caught[kind]; }
    print_message("%zu caught at their line, and %zu of inputs\n", caught, t->inputs);
    assert_true(caught >= 2000 && t->inputs > 0);
}

int main(void)
{
    int failures = 0;
    for (size_t i = 0; rs_rules_name(i); i++) {
        trial t = {.rules = rs_rules_name(i), .random = rs_random_new(i, NULL, 0)};
        const struct CMUnitTest tests[] = {{t.rules, each_mutation_is_caught_at_its_line, NULL, NULL, &t}};
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
