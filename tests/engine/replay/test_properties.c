/* What holds in every battle, tried on random scenarios of each rule set with random choices and branches.
 * An argument gives another number of battles, for a longer search. */
#include <stdlib.h>

#include "core/battle.h"
#include "replay/compare.h"
#include "ringside/board.h"
#include "support/generate.h"
#include "support/replays.h"
#include "support/streams.h"

enum { MAX_MOVES = 100000, MAX_SHAPES = 512 };

/* How often an event's field, or a field of the objects in one of its lists, has been seen. */
typedef struct {
    const char *type, *list, *key; /* an empty key counts the objects themselves */
    size_t count;
} shape;

typedef struct {
    const char *rules;
    uint64_t battles, seed;
    rs_board board;
    shape shapes[MAX_SHAPES];
    size_t shape_count, player_choices;
    rs_arena arena;
} trial;

#define REQUIRE(t, condition, detail)                                                                            \
    do {                                                                                                         \
        if (!(condition)) { fail_msg("%s, battle %d: %s: %s", (t)->rules, (int)(t)->seed, #condition, detail); } \
    } while (0)

static void board_agrees(void *user, const rs_unit_report *report)
{
    const trial *t = user;
    const rs_unit *unit = rs_board_unit(&t->board, report->id);
    REQUIRE(t, unit, report->id);
    if (!unit) { return; }
    REQUIRE(t, unit->side == report->side && unit->hp == report->hp, report->id);
    REQUIRE(t, unit->max_hp == report->max_hp && unit->shield == report->shield, report->id);
    for (size_t i = 0; i < RS_COUNT(report->gauges) && report->gauges[i].name; i++) {
        const rs_gauge *gauge = rs_unit_gauge(unit, report->gauges[i].name);
        REQUIRE(t, gauge && gauge->value == report->gauges[i].value, report->gauges[i].name);
    }
}

/* A turn meter alone may run past its mark. */
static void pools_are_in_range(const trial *t, const rs_unit *unit)
{
    int64_t shields = 0;
    for (size_t i = 0; i < t->board.effect_count; i++) {
        if (&t->board.units[t->board.effects[i].unit] == unit) { shields += t->board.effects[i].amount; }
    }
    REQUIRE(t, unit->hp >= 0 && unit->hp <= unit->max_hp && unit->shield == shields, unit->id);
    for (const rs_gauge *gauge = unit->gauges; gauge < unit->gauges + unit->gauge_count; gauge++) {
        REQUIRE(t, gauge->value >= 0 && (gauge->value <= gauge->max || !strcmp(gauge->name, "meter")), gauge->name);
    }
}

static shape *shape_of(trial *t, const char *type, const char *list, const char *key)
{
    for (shape *s = t->shapes; s < t->shapes + t->shape_count; s++) {
        if (!strcmp(s->key, key) && !strcmp(s->type, type) && !strcmp(s->list, list)) { return s; }
    }
    assert_true(t->shape_count < MAX_SHAPES);
    t->shapes[t->shape_count] = (shape){rs_arena_format(&t->arena, "%s", type), rs_arena_format(&t->arena, "%s", list),
                                        rs_arena_format(&t->arena, "%s", key), 0};
    return &t->shapes[t->shape_count++];
}

static void count_shapes(trial *t, const char *type, const char *list, const rs_value *value)
{
    if (value->kind == RS_KIND_OBJECT) { shape_of(t, type, list, "")->count++; }
    RS_EACH (item, value) {
        if (item->key) { shape_of(t, type, list, item->key)->count++; }
        if (!item->key || item->kind == RS_KIND_LIST) { count_shapes(t, type, item->key ? item->key : list, item); }
    }
}

/* Otherwise the verifier would take such a field, wrongly present, for someone else's. */
static void occasional_fields_are_declared(trial *t)
{
    rs_buffer missing = {0};
    for (const shape *s = t->shapes; s < t->shapes + t->shape_count; s++) {
        if (s->count < shape_of(t, s->type, s->list, "")->count && strcmp(s->key, "steps") != 0 &&
            !rs_loose_field_find(rs_rules_find(t->rules), s->type, s->key)) {
            rs_buffer_format(&missing, " %s.%s", s->type, s->key);
        }
    }
    if (missing.length) { fail_msg("the loose_fields of %s lack%s", t->rules, missing.data); }
}

static void fold(trial *t, const rs_value *event)
{
    rs_buffer line = {0};
    rs_board_apply(&t->board, event);
    rs_narrate(&t->board, event, &line);
    REQUIRE(t, line.length > 0, rs_get_text(event, "type", ""));
    rs_buffer_free(&line);
    const rs_unit *target = rs_board_unit(&t->board, rs_get_text(event, "target", NULL));
    t->player_choices += rs_has_text(event, "by", "player");
    if (target) { pools_are_in_range(t, target); }
    count_shapes(t, rs_get_text(event, "type", ""), "", event);
}

static void same_events(const trial *t, const test_events *all, size_t first, const test_events *rest)
{
    REQUIRE(t, first + rest->count == all->count, "");
    for (size_t i = 0; i < rest->count; i++) {
        REQUIRE(t, rs_equal(all->events[first + i], rest->events[i]), rs_get_text(rest->events[i], "type", ""));
    }
}

static void passes(const trial *t, const test_events *events, rs_level level)
{
    rs_verifier *verifier = test_verify_with(test_list(events), (rs_verify_options){.level = level, .strict = true});
    const rs_verdict *verdict = rs_verifier_verdict(verifier);
    REQUIRE(t, verdict->status == RS_OK && verdict->event == events->count, verdict->message);
    rs_verifier_free(verifier);
}

/* A point between two turns, with what it takes to go on from there in the same way. */
typedef struct {
    rs_battle *battle;
    rs_random moves;
    size_t events;
    int64_t turn;
} bookmark;

static void goes_on_alike(const trial *t, const rs_scenario *scenario, const bookmark *mark, const test_events *events)
{
    test_events rest = {0};
    rs_battle *copy = rs_battle_new(&(rs_battle_options){scenario, test_keep_event, &rest}, 0);
    for (int rebuilt = 0; rebuilt < 2; rebuilt++) {
        size_t used = mark->events;
        rs_error err;
        if (rebuilt) {
            /* This stands after any branch that closes the turn, so only then does it stand at the mark. */
            REQUIRE(t, rs_rerun_to(scenario, test_list(events), mark->turn, copy, &used, &err) == RS_OK, err.text);
            if (rs_has_text(events->events[mark->events], "type", "branch")) { break; }
        } else {
            rs_battle_copy(copy, mark->battle);
        }
        rs_random moves = mark->moves;
        while (rs_battle_progress(copy)->state != RS_BATTLE_ENDED) { test_random_move(scenario, copy, &moves); }
        same_events(t, events, used, &rest);
        test_events_free(&rest);
    }
    rs_battle_free(copy);
}

typedef struct {
    const trial *trial;
    const test_events *events;
    int64_t turn; /* whose end is due */
} turn_walk;

static bool see_turn_end(void *user, const rs_battle *battle, size_t events)
{
    turn_walk *walk = user;
    const bool last = events == walk->events->count;
    REQUIRE(walk->trial, rs_battle_progress(battle)->turns == walk->turn, "");
    REQUIRE(walk->trial, last || rs_has_text(walk->events->events[events], "type", "turn"), "");
    walk->turn++;
    return true;
}

static void each_turn_is_rebuilt(const trial *t, const rs_scenario *scenario, const test_events *events,
                                 rs_battle *spare)
{
    turn_walk walk = {t, events, 0};
    size_t used;
    REQUIRE(t, rs_rerun_turns(scenario, test_list(events), see_turn_end, &walk, NULL) == RS_OK, "");
    REQUIRE(t, walk.turn == t->board.turn_number + 1, "");
    REQUIRE(t, rs_rerun_to(scenario, test_list(events), walk.turn, spare, &used, NULL) == RS_BAD_INPUT, "");
    const rs_event_list headless = {events->events + 1, events->count - 1};
    REQUIRE(t, rs_rerun_to(scenario, headless, 0, spare, &used, NULL) == RS_MISMATCH, "");
}

static void try_battle(trial *t)
{
    rs_random random = rs_random_new(t->seed, NULL, 0);
    test_events events = {0};
    rs_scenario *scenario = test_random_scenario(t->rules, &random);
    const rs_battle_options options = test_random_options(scenario, &random, &events);
    rs_battle *battle = rs_battle_new(&options, t->seed);
    const rs_progress *progress = rs_battle_progress(battle);
    const int64_t marked_turn = test_between(&random, 0, 30);
    bookmark mark = {rs_battle_new(&(rs_battle_options){.scenario = scenario}, 0)};
    size_t folded = 0;
    for (int moves = 0; progress->state != RS_BATTLE_ENDED; moves++) {
        REQUIRE(t, moves < MAX_MOVES, "it does not end");
        test_random_move(scenario, battle, &random);
        while (folded < events.count) { fold(t, events.events[folded++]); }
        rs_battle_units(battle, board_agrees, t);
        if (progress->state == RS_BATTLE_READY && events.count && progress->turns <= marked_turn) {
            rs_battle_copy(mark.battle, battle);
            mark = (bookmark){mark.battle, random, events.count, progress->turns};
        }
    }
    REQUIRE(t, t->board.end == events.events[events.count - 1] && t->board.turn_number == progress->turns, "");
    passes(t, &events, RS_LEVEL_AUDIT);
    passes(t, &events, RS_LEVEL_RERUN);
    if (mark.events) { goes_on_alike(t, scenario, &mark, &events); }
    each_turn_is_rebuilt(t, scenario, &events, mark.battle);
    rs_board_free(&t->board);
    rs_battle_free(mark.battle);
    rs_battle_free(battle);
    rs_scenario_free(scenario);
    test_events_free(&events);
}

static void every_battle_is_sound(void **state)
{
    trial *t = *state;
    for (t->seed = 0; t->seed < t->battles; t->seed++) { try_battle(t); }
    occasional_fields_are_declared(t);
    print_message("%zu branches, %zu choices by players\n", shape_of(t, "branch", "", "")->count, t->player_choices);
    rs_arena_free(&t->arena);
}

int main(int argc, char **argv)
{
    int failures = 0;
    for (size_t i = 0; rs_rules_name(i); i++) {
        trial t = {.rules = rs_rules_name(i), .battles = argc > 1 ? strtoull(argv[1], NULL, 10) : 150};
        const struct CMUnitTest tests[] = {{t.rules, every_battle_is_sound, NULL, NULL, &t}};
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
