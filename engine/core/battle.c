/* The battle handle: all that is the same under every rule set. */
#include "core/battle.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/scenario.h"

enum { MAX_END_MEMBERS = 24 };

rs_battle *rs_battle_new(const rs_battle_options *options, uint64_t seed)
{
    const rs_scenario *scenario = options->scenario;
    rs_battle *battle = rs_alloc(1, sizeof *battle + scenario->state_size);
    battle->options = *options;
    battle->rules = scenario->rules;
    battle->setup = scenario->setup;
    rs_battle_restart(battle, seed);
    return battle;
}

void rs_battle_free(rs_battle *battle)
{
    free(battle);
}

void rs_battle_restart(rs_battle *battle, uint64_t seed)
{
    const rs_battle_options *options = &battle->options;
    const rs_scenario *scenario = options->scenario;
    battle->progress = (rs_progress){.side = RS_NOBODY, .winner = RS_NOBODY};
    battle->random = rs_random_new(seed, scenario->rolls, options->fresh ? 0 : scenario->roll_count);
    battle->seed = seed;
    battle->begun = false;
    battle->fresh = options->fresh;
    memcpy(battle->played, options->played, sizeof battle->played);
}

void rs_battle_copy(rs_battle *to, const rs_battle *from)
{
    assert(to->options.scenario == from->options.scenario);
    const size_t first = offsetof(rs_battle, progress);
    const size_t end = offsetof(rs_battle, state) + from->options.scenario->state_size;
    memmove((char *)to + first, (const char *)from + first, end - first);
    if (from->progress.state == RS_BATTLE_FAILED) { to->fault = from->fault; }
}

RS_COLD static void emit_start(rs_battle *battle)
{
    rs_value played[RS_SIDES];
    size_t count = 0;
    for (int side = 0; side < RS_SIDES; side++) {
        if (battle->played[side]) { played[count++] = rs_int(NULL, side); }
    }
    RS_EMIT(battle, RS_EVENT_START, rs_int(RS_KEY(format), RS_REPLAY_FORMAT),
            rs_text(RS_KEY(rules), battle->rules->name),
            rs_int(RS_KEY(rules_version), rs_scenario_rules_version(battle->options.scenario)),
            rs_int(RS_KEY(seed), (int64_t)battle->seed), rs_list(RS_KEY(played), played, count),
            rs_keyed(RS_KEY(scenario), battle->options.scenario->document));
}

rs_battle_state rs_battle_step(rs_battle *battle)
{
    if (!rs_playing(battle)) { return battle->progress.state; }
    if (battle->begun) {
        battle->rules->step(battle);
    } else {
        battle->begun = true;
        if (rs_heard(battle)) { emit_start(battle); }
        battle->rules->begin(battle);
    }
    return battle->progress.state;
}

rs_battle_state rs_battle_run(rs_battle *battle)
{
    void (*const step)(rs_battle *) = battle->rules->step;
    rs_battle_step(battle);
    if (battle->rules->run_silently && !rs_heard(battle)) { battle->rules->run_silently(battle); }
    while (rs_playing(battle)) { step(battle); }
    return battle->progress.state;
}

const rs_progress *rs_battle_progress(const rs_battle *battle)
{
    return &battle->progress;
}

rs_status rs_battle_fault(const rs_battle *battle, rs_error *err)
{
    if (battle->progress.state != RS_BATTLE_FAILED) { return RS_OK; }
    return rs_fail(err, RS_BAD_INPUT, "%s", battle->fault.text);
}

rs_status rs_rehearse_script(const rs_scenario *scenario, rs_error *err)
{
    if (!scenario->rules->strict_script) { return RS_OK; }
    rs_battle *battle = rs_battle_new(&(rs_battle_options){.scenario = scenario}, scenario->seed);
    rs_battle_run(battle);
    const rs_status status = rs_battle_fault(battle, err);
    rs_battle_free(battle);
    return status;
}

const rs_value *rs_battle_prompt(const rs_battle *battle, const rs_value *draft, rs_arena *arena)
{
    return battle->progress.state == RS_BATTLE_WAITING ? battle->rules->prompt(battle, draft, arena) : NULL;
}

rs_status rs_battle_choose(rs_battle *battle, const rs_value *choice, rs_error *err)
{
    if (battle->progress.state != RS_BATTLE_WAITING) { return rs_fail(err, RS_BAD_INPUT, "no choice is awaited"); }
    battle->progress.state = RS_BATTLE_READY;
    const rs_status status = battle->rules->choose(battle, choice, err);
    if (status != RS_OK) { battle->progress.state = RS_BATTLE_WAITING; }
    return status;
}

void rs_battle_abandon(rs_battle *battle)
{
    if (battle->progress.state != RS_BATTLE_WAITING) { return; }
    if (battle->rules->abandon) {
        battle->rules->abandon(battle);
    } else {
        rs_finish(battle, RS_NOBODY, "unfinished", NULL);
    }
}

/* Leaves the scenario's track. Returns false if the battle is not between two turns. */
static bool diverge(rs_battle *battle, int played_side, uint64_t seed)
{
    if (!battle->begun || !rs_playing(battle)) { return false; }
    battle->random = rs_random_new(seed, NULL, 0);
    battle->fresh = true;
    for (int side = 0; side < RS_SIDES; side++) { battle->played[side] = side == played_side; }
    return true;
}

void rs_battle_branch(rs_battle *battle, int side, uint64_t seed)
{
    if (!diverge(battle, side, seed)) { return; }
    RS_EMIT(battle, RS_EVENT_BRANCH, rs_int(RS_KEY(turn), battle->progress.turns), rs_int_or_null(RS_KEY(side), side),
            rs_int(RS_KEY(seed), (int64_t)seed));
}

void rs_battle_imagine(rs_battle *battle, int viewer, uint64_t seed)
{
    if (diverge(battle, RS_NOBODY, seed) && battle->rules->forget) { battle->rules->forget(battle, viewer); }
}

void rs_battle_units(const rs_battle *battle, rs_unit_fn on_unit, void *user)
{
    if (battle->begun) { battle->rules->units(battle, on_unit, user); }
}

RS_COLD static void emit_end(const rs_battle *battle, const rs_value *extra)
{
    const rs_progress *progress = &battle->progress;
    rs_value members[MAX_END_MEMBERS];
    size_t count = 0;
    members[count++] = rs_text(RS_KEY(type), rs_event_type_name(RS_EVENT_END));
    members[count++] = rs_int_or_null(RS_KEY(winner), progress->winner);
    members[count++] = rs_text(RS_KEY(reason), progress->reason);
    members[count++] = rs_int(RS_KEY(turns), progress->turns);
    assert(count + rs_size(extra) <= MAX_END_MEMBERS);
    RS_EACH (member, extra) { members[count++] = *member; }
    const rs_value event = rs_object(NULL, members, count);
    battle->options.on_event(battle->options.user, &event);
}

void rs_finish(rs_battle *battle, int winner, const char *reason, const rs_value *extra)
{
    battle->progress.state = RS_BATTLE_ENDED;
    battle->progress.winner = winner;
    battle->progress.reason = reason;
    if (rs_heard(battle)) { emit_end(battle, extra); }
}

void rs_halt(rs_battle *battle, const rs_value *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rs_load_describe(&battle->options.scenario->loader, at, &battle->fault, format, arguments);
    va_end(arguments);
    battle->progress.state = RS_BATTLE_FAILED;
}
