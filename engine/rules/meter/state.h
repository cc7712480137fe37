/* A duel in progress. One block holds the two fighters, then the groups, then each fighter's list of instances. */
#ifndef RS_RULES_METER_STATE_H
#define RS_RULES_METER_STATE_H

#include "core/battle.h"
#include "rules/meter/setup.h"

/* A status that a fighter holds. */
typedef struct {
    const meter_status *status;
    union {
        int64_t shield;      /* what is left of a shield */
        double first_attack; /* of any other status's caster, as it was cast */
    };
    int32_t turns;  /* left, or METER_PERMANENT */
    int32_t number; /* unique in the battle */
} meter_instance;

/* A fighter's instances of one name and kind (M31). */
typedef struct {
    int32_t size;
    int32_t max_stacks; /* of the status that began it */
} meter_group;

/* One side of the duel. */
typedef struct {
    const meter_profile *profile;
    const meter_skill *intended; /* next in the rotation */
    int64_t pool[METER_POOLS];
    int64_t meter;
    int64_t shield;            /* the sum of its shields */
    meter_stats stats;         /* worked out again only when a status that changes them comes or goes */
    int32_t held[METER_KINDS]; /* its instances by kind, so that a pass with nothing to find is skipped */
    int32_t instance_count;
    int32_t list_offset; /* in bytes from this struct to its instances, oldest first */
    int32_t side;
    int32_t turns; /* its own counter */
} meter_fighter;

/* The head of the block. */
typedef struct {
    meter_fighter fighters[RS_SIDES];
    int64_t effort;   /* instances and entries visited by actions, which bounds the time that a battle can take */
    int32_t actor;    /* whose turn it is, or is about to be */
    int32_t numbered; /* instances so far */
    bool decided;     /* someone is down, or a limit has stopped the battle */
    meter_group groups[][RS_SIDES];
} meter_state;

/* The context of the rules. They are inline, and turn.c plays a turn with `heard` as a constant, so the compiler
 * makes from the one text a second copy that has no trace of events in it. */
typedef struct {
    rs_battle *battle;
    const meter_setup *setup;
    meter_state *state;
    bool heard;
} meter_duel;

/* The context of `battle`. */
static inline meter_duel meter_duel_of(rs_battle *battle, bool heard)
{
    return (meter_duel){battle, battle->setup, (meter_state *)battle->state, heard};
}

/* The state of `battle`, to read. */
static inline const meter_state *meter_state_of(const rs_battle *battle)
{
    return (const meter_state *)battle->state;
}

/* The fighter's instances, oldest first. Like strchr, it leaves constness to the caller. */
static inline meter_instance *meter_instances(const meter_fighter *fighter)
{
    return (meter_instance *)((char *)fighter + fighter->list_offset);
}

/* The fighter on that side. A choice of two addresses, unlike an index, stays in a register all through a turn. */
static inline meter_fighter *meter_fighter_on(meter_duel duel, int32_t side)
{
    return side ? &duel.state->fighters[1] : &duel.state->fighters[0];
}

/* Whether the fighter has any health. */
static inline bool meter_stands(const meter_fighter *fighter)
{
    return fighter->pool[METER_HEALTH] > 0;
}

/* See rs_rules.state_size. */
size_t rs_meter_state_size(const void *setup);

/* Fills the state as M11 has it. */
void rs_meter_reset(rs_battle *battle);

/* See rs_rules.units. */
void rs_meter_units(const rs_battle *battle, rs_unit_fn on_unit, void *user);

#endif
