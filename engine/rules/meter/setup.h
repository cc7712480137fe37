/* A `meter` scenario, compiled: all that stays the same from the first turn of a duel to the last.
 * Rule numbers (M13) are those of docs/rules/meter.md. */
#ifndef RS_RULES_METER_SETUP_H
#define RS_RULES_METER_SETUP_H

#include "ringside/battle.h"

enum {
    METER_MAX_AMOUNT = 1000000000, /* a stat, a pool, or any rounded number */
    METER_MAX_SKILLS = 1024,       /* in one rotation */
    METER_MAX_ACTIONS = 1024,      /* in one skill, and in all of a fighter's passives together */
    METER_MAX_ENTRIES = 64,        /* in one status that changes stats */
    METER_MAX_INSTANCES = 4096,    /* held by one fighter at once */
    METER_PERMANENT = -1           /* in place of a number of turns */
};

/* The stats that a status can change. */
typedef enum {
    METER_ATTACK,
    METER_DEFENCE,
    METER_SPEED,
    METER_DAMAGE_MULTIPLIER,
    METER_CRITICAL_DAMAGE,
    METER_CRITICAL_RATE, /* this one and the rest are shares, from 0 to 1 */
    METER_CRITICAL_RESISTANCE,
    METER_DAMAGE_REDUCTION,
    METER_DOT_REDUCTION,
    METER_HEALTH_REGEN_1,
    METER_HEALTH_REGEN_2,
    METER_ENERGY_REGEN_1,
    METER_ENERGY_REGEN_2,
    METER_STATS,
    METER_FIRST_SHARE = METER_CRITICAL_RATE
} meter_stat;

/* What a heal can fill. */
typedef enum { METER_HEALTH, METER_ENERGY, METER_POOLS } meter_pool;

/* What the amount of a heal or a DOT is a multiple of (M28, M35). */
typedef enum { METER_FLAT, METER_OF_CURRENT, METER_OF_MAXIMUM, METER_OF_ATTACK, METER_OF_FIRST_ATTACK } meter_base;

/* The kinds of status. A shield is the one thing that the scenario's `utility` can be. */
typedef enum { METER_STATS_UP, METER_STATS_DOWN, METER_DOT, METER_CONTROL, METER_SHIELD, METER_KINDS } meter_kind;

/* Sets of kinds, a bit for each. */
enum {
    METER_BUFFS = 1 << METER_STATS_UP | 1 << METER_SHIELD,
    METER_DEBUFFS = 1 << METER_STATS_DOWN | 1 << METER_DOT | 1 << METER_CONTROL
};

/* One change to one stat, with M34's cases already told apart. */
typedef struct {
    meter_stat stat;
    enum { METER_MULTIPLY, METER_DIVIDE, METER_ADD } operation;
    double operand;
} meter_entry;

/* A status as an action brings it. */
typedef struct {
    meter_kind kind;
    int32_t caster;     /* the side whose action this is */
    int32_t group;      /* the same for every status of this name and kind (M31) */
    int32_t id;         /* the same for every status with this `status_id` */
    int32_t duration;   /* or METER_PERMANENT */
    int32_t max_stacks; /* 0 if it replaces */
    bool removable;
    bool skips_turn; /* a control status that takes the whole turn */
    meter_base base; /* of a DOT */
    double amount;   /* of a DOT or a shield */
    uint32_t stats;  /* a bit for each stat that `entries` change */
    int32_t entry_count;
    const meter_entry *entries;

    const char *name;
    const char *effect; /* its word (M5), or NULL */
    const char *stat;   /* of its first entry, or NULL */
    const char *text;   /* what it does, for people */
    const rs_value *source;
} meter_status;

/* Which instances a `remove_status` takes (M37). */
typedef struct {
    int32_t id;     /* as in meter_status, or -1 to go by `kinds` */
    uint32_t kinds; /* a bit for each */
    int32_t count;
} meter_removal;

/* Whom an action reaches. */
typedef enum { METER_AT_ENEMY, METER_AT_SELF, METER_AT_ALL } meter_aim;

/* What an action does. */
typedef enum { METER_STRIKE, METER_HEAL, METER_APPLY, METER_REMOVE } meter_deed;

/* One step of a skill or a passive. */
typedef struct {
    meter_deed deed;
    meter_aim aim;
    double chance;
    double value;     /* of a strike or a heal */
    bool true_damage; /* of a strike */
    meter_pool pool;  /* of a heal */
    meter_base base;  /* of a heal */
    const meter_status *status;
    meter_removal removal;
    const char *name; /* or NULL */
} meter_action;

/* A skill, a fallback or a passive. */
typedef struct meter_skill {
    int64_t cost;
    double chance;
    const struct meter_skill *next; /* in the rotation, which is a ring; a fallback is a ring of its own */
    const meter_action *actions, *actions_end;
    int32_t owner;
    int32_t target_count;
    int32_t targets[RS_SIDES]; /* the sides that its actions aim at, in order of first mention */
    const char *id, *name, *fx;
} meter_skill;

/* Passives that fire together, in order. */
typedef struct {
    int32_t count;
    meter_skill *items;
} meter_passives;

/* A fighter's effective stats (M34), and the parts of the rules' formulas that hang on them alone. */
typedef struct {
    double of[METER_STATS];
    double past_defence;        /* the share of normal damage that defence lets through */
    double past_reduction;      /* and the share of that which `damage_reduction` does */
    int64_t speed;              /* rounded */
    int64_t regen[METER_POOLS]; /* gained each turn, or METER_REGEN_VARIES */
} meter_stats;

/* In place of a regeneration that depends on how full the pool is. */
enum { METER_REGEN_VARIES = -1 };

/* A fighter as the scenario describes it. */
typedef struct {
    int64_t maximum[METER_POOLS];
    double configured[METER_STATS];
    meter_stats stats; /* with no status */
    int32_t skill_count;
    const meter_skill *skills;
    meter_skill fallback;
    meter_passives opening;
    meter_passives on_turn; /* that fire on this fighter's turns: its own, then its foe's (M15) */
    int32_t capacity;       /* the most instances that it can come to hold */
    const char *id, *name, *look;
} meter_profile;

/* The whole scenario. */
typedef struct {
    int64_t meter_full, max_turns;
    double defence_scale, min_past_defence;
    bool hold_rotation;
    int32_t group_count;
    meter_profile fighters[RS_SIDES];
} meter_setup;

#endif
