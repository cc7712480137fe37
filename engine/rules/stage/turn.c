/* The course of a battle: waves spawn, units take turns (S11), and it ends (S23 to S25, S32). */
#include <string.h>

#include "rules/stage/events.h"
#include "rules/stage/play.h"
#include "rules/stage/queue.h"

enum { HERO_SIDE, OPPONENT_SIDE };

/* Where the parts of the state begin, in bytes from its first unit. */

static size_t held_offset(const rs_stage_setup *setup, int32_t unit)
{
    return (size_t)setup->most_units * sizeof(rs_stage_unit) +
           (size_t)(unit * setup->group_count) * sizeof(rs_stage_held);
}

static size_t timers_offset(const rs_stage_setup *setup, int32_t unit)
{
    return held_offset(setup, setup->most_units) + (size_t)(unit * setup->most_places) * sizeof(int32_t);
}

size_t rs_stage_state_size(const void *setup)
{
    const rs_stage_setup *stage = setup;
    return sizeof(rs_stage_state) + timers_offset(stage, stage->most_units);
}

static void spawn(rs_battle *battle, int32_t index, const rs_stage_fighter *fighter)
{
    rs_stage_unit *unit = &rs_stage_state_of(battle)->units[index];
    const size_t own_offset = (size_t)index * sizeof *unit;
    *unit = (rs_stage_unit){.fighter = fighter,
                            .hp = fighter->stats[RS_STAGE_HP],
                            .held_at = (uint32_t)(held_offset(battle->setup, index) - own_offset),
                            .timers_at = (uint32_t)(timers_offset(battle->setup, index) - own_offset)};
    for (size_t stat = 0; stat < RS_STAGE_STATS; stat++) { unit->stats[stat] = fighter->stats[stat]; }
    memset(rs_stage_timers_of(unit), 0, (size_t)fighter->place_count * sizeof(int32_t));
    if (rs_heard(battle)) { rs_stage_tell_spawn(battle, unit); }
}

static void open_wave(rs_battle *battle)
{
    const rs_stage_setup *setup = battle->setup;
    rs_stage_state *state = rs_stage_state_of(battle);
    const rs_stage_wave *wave = &setup->waves[state->waves_cleared];
    if (rs_heard(battle)) { rs_stage_tell_wave(battle); }
    for (int32_t i = 0; i < wave->count; i++) { spawn(battle, i + 1, &wave->fighters[i]); }
    state->unit_count = wave->count + 1;
    state->front = 1;
    state->queue.count = 0;
    for (int32_t i = 0; i < state->unit_count; i++) {
        rs_stage_queue_enter(&state->queue, i, state->units[i].stats[RS_STAGE_SPD]);
    }
}

void rs_stage_begin(rs_battle *battle)
{
    const rs_stage_setup *setup = battle->setup;
    rs_stage_state *state = rs_stage_state_of(battle);
    state->waves_cleared = 0;
    state->instances = 0;
    spawn(battle, 0, &setup->hero);
    open_wave(battle);
}

/* S11 step 4, for those whom the user's attack could reach. */
static void fell(rs_battle *battle, rs_stage_unit *user, rs_stage_target target)
{
    rs_stage_state *state = rs_stage_state_of(battle);
    const rs_stage_targets targets = rs_stage_aim(state, user, target);
    for (rs_stage_unit *unit = targets.first; unit < targets.end; unit++) {
        if (unit->hp > 0 || unit->down) { continue; }
        unit->down = true;
        while (state->front < state->unit_count && state->units[state->front].down) { state->front++; }
        if (rs_heard(battle)) { rs_stage_tell_down(battle, unit); }
    }
}

static void use_skill(rs_battle *battle, rs_stage_unit *user, const rs_stage_entry *entry)
{
    const rs_stage_skill *skill = entry->skill;
    rs_stage_timers_of(user)[entry->timer] = user->turns + skill->cooldown + 1;
    if (skill->kind == RS_STAGE_ATTACK) { rs_stage_attack(battle, user, entry); }
    if (skill->kind == RS_STAGE_HEAL) { rs_stage_heal(battle, user, entry); }
    for (int32_t i = 0; i < skill->buff_count; i++) { rs_stage_cast(battle, user, skill->buffs[i]); }
}

/* S11. Buffs and cooldowns are kept as turn numbers, so counting this turn is all of steps 1 and 2. */
static void take_turn(rs_battle *battle, rs_stage_unit *actor)
{
    battle->progress.turns++;
    actor->turns++;
    if (rs_heard(battle)) { rs_stage_tell_turn(battle, actor); }
    const rs_stage_entry *entry = rs_stage_select(battle, actor);
    if (rs_heard(battle)) { rs_stage_tell_action(battle, actor, entry); }
    if (entry) {
        use_skill(battle, actor, entry);
    } else {
        rs_stage_normal_attack(battle, actor);
    }
    fell(battle, actor, entry ? entry->skill->target : RS_STAGE_ENEMY);
    if (actor->held_count) { rs_stage_expire(battle, actor); }
}

static void finish(rs_battle *battle, int winner, const char *reason)
{
    const rs_stage_setup *setup = battle->setup;
    const rs_value cleared = rs_int(RS_KEY(waves_cleared), rs_stage_state_of(battle)->waves_cleared);
    const rs_value extra = {.kind = RS_KIND_OBJECT, .count = 1, .items = &cleared};
    rs_finish(battle, winner, reason, setup->arena ? NULL : &extra);
}

void rs_stage_step(rs_battle *battle)
{
    const rs_stage_setup *setup = battle->setup;
    rs_stage_state *state = rs_stage_state_of(battle);
    const int32_t actor = state->queue.tickets[rs_stage_queue_next(&state->queue)].unit;
    take_turn(battle, &state->units[actor]);

    const rs_stage_unit *hero = state->units;
    const bool cleared = state->front == state->unit_count;
    state->waves_cleared += cleared;
    if (hero->down) {
        finish(battle, OPPONENT_SIDE, setup->arena ? "knockout" : "hero_down");
    } else if (state->waves_cleared == setup->wave_count) {
        finish(battle, HERO_SIDE, setup->arena ? "knockout" : "cleared");
    } else if (hero->turns == rs_stage_last_turn(setup)) {
        finish(battle, OPPONENT_SIDE, "turn_limit");
    } else if (cleared) {
        open_wave(battle);
    } else {
        rs_stage_queue_advance(&state->queue, state->units, actor);
    }
}
