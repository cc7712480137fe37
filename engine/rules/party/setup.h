/* A `party` scenario, compiled. Names of elements and effects are looked up here, once, so that a turn compares
 * numbers and pointers only. */
#ifndef RS_RULES_PARTY_SETUP_H
#define RS_RULES_PARTY_SETUP_H

#include "input/loader.h"
#include "ringside/party.h"

enum {
    RS_PARTY_MAX_SKILLS = 256,  /* of one fighter */
    RS_PARTY_MAX_ITEMS = 256,   /* of both sides */
    RS_PARTY_MAX_ENTRIES = 256, /* of the wheel, or of the table of difficulties */
    RS_PARTY_MAX_GROUPS = 1024,
    RS_PARTY_MAX_TURNS = 10000000,
    RS_PARTY_MAX_EFFORT = 200000000, /* turns times `turn_effort`, which bounds the time that a battle can take */
    RS_PARTY_MAX_WHOLE = 1000000,    /* a stat, a power, a count */
    RS_PARTY_MAX_FACTOR = 1000,      /* any other number */
    RS_PARTY_SCRIPT_END = INT32_MAX
};

/* The places in rs_party_skill_effects. */
enum { RS_PARTY_DAMAGES, RS_PARTY_HEALS, RS_PARTY_GUARDS, RS_PARTY_HASTES };

/* A skill that a fighter knows. */
typedef struct rs_party_known_skill {
    rs_party_skill skill;
    const rs_party_effect *built_in; /* NULL for an effect that only a hook could supply */
} rs_party_known_skill;

/* What an item does (P22). */
typedef enum {
    RS_PARTY_ITEM_HEAL,
    RS_PARTY_ITEM_MP,
    RS_PARTY_ITEM_REVIVE,
    RS_PARTY_ITEM_CURE,
    RS_PARTY_ITEM_REST,
    RS_PARTY_ITEM_HARM
} rs_party_item_effect;

/* One kind of item in a side's bag. */
typedef struct {
    const char *id, *name;
    rs_party_item_effect effect;
    int32_t side, count;
    int64_t power;
} rs_party_item;

/* One choice of the script. Each actor's entries form a chain, and so do those for anyone. */
typedef struct {
    rs_party_choice choice;
    int32_t next; /* in its chain, or RS_PARTY_SCRIPT_END */
} rs_party_entry;

/* Fighters as they enter: the scenario's own, or a group of an encounter. */
typedef struct {
    rs_party_fighter *fighters;
    size_t count;
    int64_t weight;
} rs_party_group;

/* How a side chooses when nobody else does. */
typedef enum { RS_PARTY_RANDOM, RS_PARTY_SMART } rs_party_strategy;

/* All of a battle that never changes. */
typedef struct {
    rs_party_tuning tuning;
    rs_party_group listed;
    size_t capacity; /* the most fighters that can meet */
    rs_party_item *items;
    size_t item_count;
    rs_party_entry *script;
    size_t script_count;
    int32_t open_script; /* the first entry that names no actor */
    rs_party_strategy strategies[RS_SIDES];
    int32_t max_rounds;
    int64_t turn_effort; /* the most fighters, blows and items that one turn can go through */
    bool can_flee;
    struct {
        double rate;
        int32_t steps;
        rs_party_group *groups;
        size_t group_count; /* 0 if there is no encounter */
        int64_t total_weight;
    } encounter;
} rs_party_setup;

/* The fixed words, each in the order of its enum and ending with NULL. */
extern const char *const rs_party_kind_words[];
extern const char *const rs_party_scope_words[];
extern const char *const rs_party_item_words[];

/* The built-in effect of that name, in any letter case, or NULL. */
const rs_party_effect *rs_party_built_in(const char *name);

/* The difficulty of that name, in any letter case, or NULL. */
const rs_party_difficulty *rs_party_find_difficulty(const rs_party_tuning *tuning, const char *name);

/* Lays `options`, which may be NULL, over `tuning`. */
bool rs_party_read_options(rs_loader *loader, const rs_value *options, rs_party_tuning *tuning);

/* Reads the `element` of a fighter or a skill, and warns of one that the wheel lacks. */
rs_party_element rs_party_read_element(rs_loader *loader, const rs_party_tuning *tuning, const rs_value *owner);

/* Reads a skill (P3). */
rs_party_skill rs_party_read_skill(rs_loader *loader, const rs_party_tuning *tuning, const rs_value *object);

/* Reads a choice, with no eye for other keys. A whole skill goes in the loader's arena. */
rs_party_choice rs_party_read_choice(rs_loader *loader, const rs_party_tuning *tuning, const rs_value *object);

/* Reads the script into a setup that has all its fighters. */
void rs_party_read_script(rs_loader *loader, const rs_value *script, rs_party_setup *setup);

/* For rs_rules: `recognises`, `resolve` and `load`. */
bool rs_party_recognises(const rs_value *source);
const rs_value *rs_party_resolve(rs_loader *loader, const rs_value *source);
const void *rs_party_load(rs_loader *loader, const rs_value *document);

#endif
