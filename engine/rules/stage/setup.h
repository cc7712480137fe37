/* A `stage` scenario compiled for play: one hero against waves of monsters, or against a rival in the Arena.
 * Rule numbers are those of docs/rules/stage.md. */
#ifndef RS_RULES_STAGE_SETUP_H
#define RS_RULES_STAGE_SETUP_H

#include <stdbool.h>
#include <stdint.h>

#include "ringside/value.h"

enum {
    RS_STAGE_NORMAL_ATTACK = 100000, /* its skill id */
    RS_STAGE_MAX_WAVES = 20,
    RS_STAGE_MAX_MONSTERS = 12, /* in one wave */
    RS_STAGE_MAX_UNITS = 1 + RS_STAGE_MAX_MONSTERS,
    RS_STAGE_MAX_ITEMS = 6,
    RS_STAGE_MAX_SKILLS = 64,
    RS_STAGE_MAX_BUFFS = 64, /* in a scenario, and in one skill's list */
    RS_STAGE_MAX_HITS = 10,
    RS_STAGE_MAX_COMBO = 5,
    RS_STAGE_MAX_LEVEL = 9999,
    RS_STAGE_MAX_WAIT = 9999, /* a cooldown or a duration */
    RS_STAGE_MAX_PERCENT = 10000,
    RS_STAGE_MAX_TURN_LIMIT = 10000,
    RS_STAGE_MAX_BOOST = INT32_MAX
};

/* The largest stat, power or `add` that a scenario may write, and the largest id. */
#define RS_STAGE_MAX_NUMBER INT64_C(1000000000000)
#define RS_STAGE_MAX_ID INT64_C(9007199254740991)

/* A unit's six stats. */
typedef enum {
    RS_STAGE_HP,
    RS_STAGE_ATK,
    RS_STAGE_DEF,
    RS_STAGE_CRI,
    RS_STAGE_HIT,
    RS_STAGE_SPD,
    RS_STAGE_STATS
} rs_stage_stat;

/* In the order that the game's sheets number them. */
typedef enum { RS_STAGE_NORMAL, RS_STAGE_FIRE, RS_STAGE_WATER, RS_STAGE_LAND, RS_STAGE_WIND } rs_stage_element;

typedef enum { RS_STAGE_ENEMY, RS_STAGE_ENEMIES, RS_STAGE_SELF, RS_STAGE_ALLY } rs_stage_target;
typedef enum { RS_STAGE_ATTACK, RS_STAGE_HEAL, RS_STAGE_BUFF } rs_stage_kind;
typedef enum { RS_STAGE_WEAPON, RS_STAGE_ARMOR, RS_STAGE_BELT, RS_STAGE_NECKLACE, RS_STAGE_RING } rs_stage_slot;

/* The words for each of those, ending with NULL. */
extern const char *const rs_stage_stat_words[], *const rs_stage_element_words[], *const rs_stage_target_words[],
                                                                                     *const rs_stage_kind_words[],
                                                                                         *const rs_stage_slot_words[];

/* A change to one stat, for a while. */
typedef struct {
    int64_t id, group;
    const char *label; /* the id as text */
    const char *name;
    const char *text; /* what it does: "ATK +50%" */
    rs_stage_stat stat;
    rs_stage_target target;
    int64_t percent, add; /* at most one is not 0 */
    int32_t duration, chance;
} rs_stage_buff;

/* An attack, a heal or a casting of buffs, whoever has it. */
typedef struct {
    int64_t id;
    const char *label; /* the id as text */
    const char *name, *fx;
    rs_stage_kind kind;
    rs_stage_element element;
    rs_stage_target target;
    int32_t hits, cooldown, buff_count;
    const rs_stage_buff **buffs;
} rs_stage_skill;

/* A skill as one unit has it (S13), or an item with no skill. */
typedef struct {
    const rs_stage_skill *skill; /* NULL for such an item */
    int64_t power;
    int32_t chance;
    int32_t place; /* in the unit's `equipment` or `skills` */
    int32_t timer; /* the first place with this skill, whose cooldown it shares (S12) */
} rs_stage_entry;

/* What shows of a piece of equipment. Its stats are in its wearer's base. */
typedef struct {
    const char *name;
    rs_stage_slot slot;
    rs_stage_element element;
} rs_stage_item;

/* How a unit's normal attacks build on each other (S17). */
typedef struct {
    int32_t from_level, longest;
    int32_t cri_bonus[RS_STAGE_MAX_COMBO]; /* at count 1, 2... */
} rs_stage_combo;

/* All that never changes about a unit. */
typedef struct {
    const char *id, *name, *look;
    int64_t character; /* -1 if it has none */
    int32_t level;
    bool doubled;                             /* its HP, in the Arena */
    rs_stage_element element, normal_element; /* that it defends with, and of its normal attack */
    int64_t base[RS_STAGE_STATS], boost[RS_STAGE_STATS];
    int64_t stats[RS_STAGE_STATS]; /* at spawn */
    const rs_stage_combo *combo;
    const rs_stage_item *items;    /* one for each place; NULL for a monster */
    const rs_stage_entry *listed;  /* one for each place */
    const rs_stage_entry *entries; /* those with a skill, in the order that selection walks them */
    int32_t place_count, entry_count;
} rs_stage_fighter;

/* The hero's opponents for a while. The Arena is one wave that holds the rival. */
typedef struct {
    const char *name;
    rs_stage_fighter fighters[RS_STAGE_MAX_MONSTERS];
    int32_t count;
    bool boss;
} rs_stage_wave;

/* The whole scenario. */
typedef struct {
    bool arena;
    bool decimal; /* from version 2, picks and shares round as the game's 28-place decimals do (S14, S18) */
    int32_t turn_limit;
    rs_stage_fighter hero;
    rs_stage_wave *waves;
    rs_stage_skill *skills;
    rs_stage_buff *buffs;
    int32_t wave_count, skill_count, buff_count;
    int32_t most_units, most_places, group_count; /* what a battle's state needs room for */
} rs_stage_setup;

/* The number of the hero's last turn. A stage's limit must be exceeded, as in the game (S24, S32). */
static inline int32_t rs_stage_last_turn(const rs_stage_setup *setup)
{
    return setup->arena ? setup->turn_limit : setup->turn_limit + 1;
}

/* The least that a scenario may give a unit for a stat. */
static inline int64_t rs_stage_least(rs_stage_stat stat)
{
    return stat == RS_STAGE_HP || stat == RS_STAGE_SPD;
}

/* Whether a skill of that kind may have that target. */
static inline bool rs_stage_target_suits(rs_stage_kind kind, rs_stage_target target)
{
    const bool hostile = target == RS_STAGE_ENEMY || target == RS_STAGE_ENEMIES;
    return kind == RS_STAGE_BUFF || hostile == (kind == RS_STAGE_ATTACK);
}

#endif
