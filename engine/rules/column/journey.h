/* The journey of the carry down one column: front card, back card, player, and the suit effects between them.
 * The single attack and the match work it out by different rules, and tell it with the same events (C4). */
#ifndef RS_RULES_COLUMN_JOURNEY_H
#define RS_RULES_COLUMN_JOURNEY_H

#include "core/battle.h"
#include "rules/column/setup.h"

/* What the carry meets. Each comes at most once in a journey. */
typedef enum {
    RS_COLUMN_HIT_FRONT = RS_COLUMN_FRONT,
    RS_COLUMN_HIT_BACK = RS_COLUMN_BACK,
    RS_COLUMN_HIT_PLAYER,
    RS_COLUMN_BASE,
    RS_COLUMN_DIAMOND,
    RS_COLUMN_CLUB,
    RS_COLUMN_HEART,
    RS_COLUMN_SPADE,
    RS_COLUMN_STAGE_KINDS
} rs_column_stage_kind;

/* One thing that happened to the carry. */
typedef struct {
    rs_column_stage_kind kind;
    rs_column_card card; /* that was hit, or whose suit acted */
    int carry;           /* after it */
    int applied, hp;     /* of a hit: the health lost, and what is left */
    const char *guard;   /* of a hit: "ace", "face" or NULL */
} rs_column_stage;

/* The stages in order, from the base for as long as the carry is above 0. Zero is empty. */
typedef struct {
    rs_column_stage stages[RS_COLUMN_STAGE_KINDS];
    size_t count;
} rs_column_journey;

/* Whether the stage is a hit on a card or on the player. */
static inline bool rs_column_is_hit(const rs_column_stage *stage)
{
    return stage->kind <= RS_COLUMN_HIT_PLAYER;
}

/* Notes a stage and returns the carry after it. `journey` is NULL when only the outcome matters. */
static RS_INLINE int rs_column_note(rs_column_journey *journey, rs_column_stage stage)
{
    if (journey) { journey->stages[journey->count++] = stage; }
    return stage.carry;
}

/* The carry past the shield of a diamond or a heart. */
static RS_INLINE int rs_column_shield(rs_column_journey *journey, rs_column_stage_kind kind, rs_column_card card,
                                      int carry)
{
    if (carry == 0) { return 0; }
    const int left = carry - rs_column_value(card);
    return rs_column_note(journey, (rs_column_stage){kind, card, left > 0 ? left : 0});
}

/* The carry doubled by a club or a spade. */
static RS_INLINE int rs_column_double(rs_column_journey *journey, rs_column_stage_kind kind, rs_column_card card,
                                      int carry)
{
    return carry == 0 ? 0 : rs_column_note(journey, (rs_column_stage){kind, card, carry * 2});
}

/* The life points that a player who has `lp` loses to the carry. */
static RS_INLINE int rs_column_hit_player(rs_column_journey *journey, int lp, int carry)
{
    const int applied = carry < lp ? carry : lp;
    if (carry > 0) {
        rs_column_note(journey,
                       (rs_column_stage){RS_COLUMN_HIT_PLAYER, .carry = carry, .applied = applied, .hp = lp - applied});
    }
    return applied;
}

/* What reached the player, however few life points there were to lose. */
static inline int rs_column_lp_damage(const rs_column_journey *journey)
{
    return journey->stages[journey->count - 1].carry;
}

/* Who is in an attack. */
typedef struct {
    const char *actor;
    const char *targets[RS_COLUMN_HIT_PLAYER + 1]; /* ids: the front, the back and the player; NULL for an empty slot */
} rs_column_cast;

/* Writes the attack's `action`, with the two members that the caller adds to it. */
void rs_column_tell_action(rs_battle *battle, const rs_column_cast *cast, const rs_column_journey *journey,
                           rs_value place, rs_value setting);

/* Writes the events of stage number `index`, if it has any. */
void rs_column_tell_stage(rs_battle *battle, const rs_column_cast *cast, const rs_column_journey *journey,
                          size_t index);

/* Writes the `spawn` of a card. `row` is NULL for a lone attacker, and `column` negative outside a match. */
void rs_column_tell_spawn(rs_battle *battle, const char *id, int side, rs_column_card card, const char *row,
                          int column);

#endif
