/* A duel in progress. Between steps it always stands in the declare phase: both hands are drawn, and either nobody has
 * chosen or only side 0 has. */
#ifndef RS_RULES_CARDS_STATE_H
#define RS_RULES_CARDS_STATE_H

#include "core/battle.h"
#include "core/steps.h"
#include "rules/cards/deal.h"
#include "rules/cards/setup.h"

/* The cards that a side has named so far (D13). */
typedef struct {
    uint8_t positions[CARDS_MAX_HAND]; /* in the hand, by slot */
    int32_t count;
    uint32_t taken;             /* the same positions, as a set */
    int32_t left[CARDS_GAUGES]; /* what they have not locked */
} cards_declaration;

/* A status on its bearer. */
typedef struct {
    int32_t status, source, turns, instance;
    int32_t values[CARDS_VALUES]; /* the source's when it was applied, which fix its amounts and their steps (D9) */
} cards_lasting;

/* A fighter as it stands. */
typedef struct {
    int32_t hp, gauges[CARDS_GAUGES];
    int32_t values[CARDS_VALUES]; /* with this round's modifiers, and so maybe below 0: see cards_value */
    int32_t draw;                 /* likewise */
    bool stunned;
    uint8_t hand[CARDS_MAX_HAND];
    int32_t hand_count;
    cards_declaration declared;
    int32_t lasting_count;
    uint8_t firing[CARDS_PHASES]; /* how many of those belong to each phase; most phases have none */
} cards_duelist;

/* The whole of it. */
typedef struct {
    int32_t round;
    int32_t chooser;   /* the side whose turn is open or next */
    int32_t instances; /* statuses applied so far */
    cards_duelist duelists[RS_SIDES];
    cards_deal deal;
    cards_lasting lasting[]; /* for each side, room for every status of the pool; oldest first */
} cards_state;

/* A battle's state, to change or only to read. */
static inline cards_state *cards_state_of(rs_battle *battle)
{
    return (cards_state *)battle->state;
}

static inline const cards_state *cards_view(const rs_battle *battle)
{
    return (const cards_state *)battle->state;
}

/* The skill at that position in the side's hand. */
static inline const cards_skill *cards_in_hand(const rs_battle *battle, int side, int32_t position)
{
    const cards_setup *setup = battle->setup;
    return setup->fighters[side].deck[cards_view(battle)->duelists[side].hand[position]];
}

/* The side that breaks ties this round (D11). */
static inline int cards_lead(const cards_state *state)
{
    return state->round % 2 ? 0 : 1;
}

/* A stat as the rules read it: never below 0 (D10). */
static inline int32_t cards_value(const int32_t values[CARDS_VALUES], int32_t stat)
{
    return values[stat] > 0 ? values[stat] : 0;
}

/* What an amount is worth to someone with those values (D6). The limits on input keep it below 2^29. */
static inline int32_t cards_worth(const cards_amount *amount, const int32_t values[CARDS_VALUES], rs_steps *steps)
{
    int64_t total = rs_whole_step(steps, "base", amount->base);
    for (int32_t i = 0; i < amount->term_count; i++) {
        const int32_t stat = amount->terms[i].stat;
        total += (int64_t)cards_value(values, stat) * amount->terms[i].percent / 100;
        if (steps) { rs_whole_step(steps, rs_cards_stat_words[stat], total); }
    }
    return (int32_t)total;
}

#endif
