/* The running state of a `stage` battle. Only the present wave is in it: the hero is unit 0 and its opponents follow.
 * After the units come their buffs and then their cooldowns, with room for what this scenario can need. */
#ifndef RS_RULES_STAGE_STATE_H
#define RS_RULES_STAGE_STATE_H

#include "core/battle.h"
#include "rules/stage/stats.h"

/* A fighter as it stands. */
typedef struct {
    const rs_stage_fighter *fighter;
    int64_t hp;
    int64_t stats[RS_STAGE_STATS];
    int32_t turns; /* its own, begun so far */
    int32_t combo;
    int32_t held_count;
    uint32_t held_at, timers_at; /* offsets in bytes from the unit itself */
    bool down;
} rs_stage_unit;

/* A place in the queue. */
typedef struct {
    uint64_t priority; /* in units of 10^-16 */
    int32_t unit;
} rs_stage_ticket;

/* The units that wait, in the order they entered. */
typedef struct {
    int32_t count;
    rs_stage_ticket tickets[RS_STAGE_MAX_UNITS];
} rs_stage_queue;

/* The head of the block. */
typedef struct {
    int32_t waves_cleared; /* so also the index of the present wave */
    int32_t unit_count;
    int32_t front;     /* the first opponent that is not down; `unit_count` if there is none */
    int32_t instances; /* buffs tried so far */
    rs_stage_queue queue;
    rs_stage_unit units[];
} rs_stage_state;

/* A run of units, of which those that are down do not count. */
typedef struct {
    rs_stage_unit *first, *end;
} rs_stage_targets;

/* The battle's state. */
static inline rs_stage_state *rs_stage_state_of(rs_battle *battle)
{
    return (rs_stage_state *)battle->state;
}

/* The unit's buffs, lowest group first. */
static inline rs_stage_held *rs_stage_held_by(rs_stage_unit *unit)
{
    return (rs_stage_held *)((char *)unit + unit->held_at);
}

/* By an entry's `timer`: the unit's own turn on which that skill is ready again. */
static inline int32_t *rs_stage_timers_of(rs_stage_unit *unit)
{
    return (int32_t *)((char *)unit + unit->timers_at);
}

/* Whether the unit may use the entry on its present turn (S12). */
static inline bool rs_stage_ready(rs_stage_unit *unit, const rs_stage_entry *entry)
{
    return rs_stage_timers_of(unit)[entry->timer] <= unit->turns;
}

/* Whom `user` reaches with that target (S15). */
static inline rs_stage_targets rs_stage_aim(rs_stage_state *state, rs_stage_unit *user, rs_stage_target target)
{
    if (target == RS_STAGE_SELF || target == RS_STAGE_ALLY) { return (rs_stage_targets){user, user + 1}; }
    if (user != state->units) { return (rs_stage_targets){state->units, state->units + 1}; }
    rs_stage_unit *front = &state->units[state->front];
    return (rs_stage_targets){front, target == RS_STAGE_ENEMY ? front + 1 : &state->units[state->unit_count]};
}

/* S1. */
static inline int32_t rs_stage_roll(rs_battle *battle, int32_t count)
{
    return rs_roll_below(&battle->random, count);
}

#endif
