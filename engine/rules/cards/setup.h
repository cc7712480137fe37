/* A card duel as it is loaded: the pool's skills and statuses, the two fighters, and where the draws come from.
 * A card is a position in its fighter's deck, so a set of cards fits in 32 bits. Rule numbers are those of
 * docs/rules/cards.md. */
#ifndef RS_RULES_CARDS_SETUP_H
#define RS_RULES_CARDS_SETUP_H

#include "ringside/battle.h"

enum {
    CARDS_MAX_DECK = 32,
    CARDS_MAX_ROUNDS = 99,
    CARDS_MAX_HAND = 16,
    CARDS_MAX_EFFECTS = 8,
    CARDS_MAX_EQUIPMENT = 8,
    CARDS_MAX_GEAR = CARDS_MAX_EQUIPMENT + 2, /* with a class and a weapon */
    CARDS_HASH_BYTES = 32,                    /* a secret's too */
    CARDS_HEX_DIGITS = 2 * CARDS_HASH_BYTES
};

/* A hash or a secret, in the lowercase hex in which it is itself hashed (D24). */
typedef struct {
    char digits[CARDS_HEX_DIGITS + 1];
} cards_hex;

/* D3. The first CARDS_VALUES of them feed amounts and can be modified; the rest are maxima. */
typedef enum {
    CARDS_WEAPON_DMG,
    CARDS_WEAPON_PARRY,
    CARDS_STRENGTH,
    CARDS_AGILITY,
    CARDS_PRECISION,
    CARDS_FOCUS,
    CARDS_SPEED,
    CARDS_MAX_HP,
    CARDS_MAX_ENERGY,
    CARDS_MAX_MANA,
    CARDS_STATS,
    CARDS_VALUES = CARDS_MAX_HP
} cards_stat;

/* The resources that cards cost. */
typedef enum { CARDS_ENERGY, CARDS_MANA, CARDS_GAUGES } cards_gauge;

/* The kinds of skill (D5). */
typedef enum {
    CARDS_ATTACK,
    CARDS_FEINT,
    CARDS_BLOCK,
    CARDS_PARRY,
    CARDS_DODGE,
    CARDS_SPELL,
    CARDS_SUPPORT,
    CARDS_KINDS
} cards_kind;

/* The phases of a round (D11). */
typedef enum { CARDS_DRAW, CARDS_DECLARE, CARDS_RESOLVE, CARDS_DISCARD, CARDS_END, CARDS_PHASES } cards_phase;

/* What one kind does to another (D15). */
typedef enum { CARDS_BEATS, CARDS_BEATS_SLOWER, CARDS_GUARDS, CARDS_IGNORES } cards_relation;

/* An effect's `do`, `on` and `when` (D7). */
typedef enum { CARDS_DAMAGE, CARDS_HEAL, CARDS_GAIN, CARDS_DRAIN, CARDS_STATUS, CARDS_CURE } cards_deed;
typedef enum { CARDS_ON_SELF, CARDS_ON_FOE } cards_aim;
typedef enum { CARDS_ALWAYS, CARDS_IF_WON, CARDS_IF_HIT } cards_condition;

/* The words for the enums above, each ending with NULL, and the units' ids by side. */
extern const char *const rs_cards_stat_words[];
extern const char *const rs_cards_gauge_words[];
extern const char *const rs_cards_kind_words[];
extern const char *const rs_cards_phase_words[];
extern const char *const rs_cards_unit_ids[RS_SIDES];

/* A base, and a percentage of each stat that it names (D6). */
typedef struct {
    int32_t base, term_count;
    struct {
        int16_t stat, percent;
    } terms[CARDS_VALUES];
} cards_amount;

/* One thing that a skill or a status does (D7). */
typedef struct {
    cards_deed deed;
    cards_aim on;
    cards_condition when;
    cards_gauge gauge;
    int32_t status; /* an index in the setup's `statuses` */
    cards_amount amount;
} cards_effect;

/* D5. */
typedef struct {
    const char *id, *name, *text, *fx;
    cards_kind kind;
    int32_t cost[CARDS_GAUGES];
    int32_t speed;
    const rs_value *needed_tags;
    cards_amount guard;
    int32_t effect_count;
    cards_effect effects[CARDS_MAX_EFFECTS];
} cards_skill;

/* D8 to D10. */
typedef struct {
    const char *id, *name, *text;
    cards_phase phase;
    int32_t turns, draw;
    bool stun;
    int32_t stats[CARDS_VALUES];
    int32_t effect_count;
    cards_effect effects[CARDS_MAX_EFFECTS];
} cards_status;

/* A class, a weapon or a piece of equipment (D3). */
typedef struct {
    const char *name, *text;
    int32_t stats[CARDS_STATS];
    const rs_value *tags;
} cards_gear;

/* One line of a strategy, fitted to a deck (D20). */
typedef struct {
    uint32_t cards; /* the set that it matches */
    int32_t hp_below, foe_hp_below, keep;
} cards_preference;

/* Small indices in a row: cards or statuses. `items` is NULL for a list that was not given. */
typedef struct {
    const uint8_t *items;
    size_t count;
} cards_list;

/* D3, with the side's own part of `script` and `order`. */
typedef struct {
    const char *name, *look;
    int32_t stats[CARDS_STATS];
    int32_t first_hp, first_gauges[CARDS_GAUGES];
    const cards_gear *gear[CARDS_MAX_GEAR];
    size_t gear_count;
    const cards_skill *deck[CARDS_MAX_DECK];
    const cards_preference *preferences;
    size_t preference_count;
    cards_list statuses, order;
    cards_list script[CARDS_MAX_ROUNDS];
} cards_fighter;

/* Where the draws come from (D25, D26). */
typedef enum { CARDS_FROM_SEED, CARDS_FROM_SECRETS, CARDS_FROM_ENTROPY, CARDS_FROM_ORDER } cards_source;

/* The whole scenario. */
typedef struct {
    int32_t deck_size, rounds, draw, max_draw, actions, timer, refund; /* D1 */
    cards_relation clash[CARDS_KINDS][CARDS_KINDS];
    const cards_skill *skills; /* sorted by id, as are the statuses */
    const cards_status *statuses;
    size_t skill_count, status_count;
    cards_fighter fighters[RS_SIDES];
    const char *fighters_key; /* as the document spells it */
    bool scripted;
    cards_source source;
    cards_hex secrets[RS_SIDES];
    int32_t shuffles; /* K in D23 */
    cards_hex hash;   /* `setup` in D24 */
} cards_setup;

/* The side that is not `side`. */
static inline int cards_foe(int side)
{
    return 1 - side;
}

/* The set that holds only `member`: a card, or a position in a hand. */
static inline uint32_t cards_bit(int32_t member)
{
    return UINT32_C(1) << member;
}

/* The card of that id in the side's deck, or -1. */
int32_t rs_cards_in_deck(const cards_setup *setup, int side, const char *id);

/* A tag that the skill needs and the fighter lacks, or NULL if it may bring the skill (D4). */
const char *rs_cards_missing_tag(const cards_fighter *fighter, const cards_skill *skill);

#endif
