/* The rules of a duel, by the file that holds them. */
#ifndef RS_RULES_CARDS_DUEL_H
#define RS_RULES_CARDS_DUEL_H

#include "rules/cards/state.h"

/* round.c: see `begin`, `step`, `choose`, `abandon` and `forget` in rs_rules. */
void rs_cards_begin(rs_battle *battle);
void rs_cards_step(rs_battle *battle);
rs_status rs_cards_choose(rs_battle *battle, const rs_value *choice, rs_error *err);
void rs_cards_abandon(rs_battle *battle);
void rs_cards_forget(rs_battle *battle, int viewer);

/* declare.c */

/* A declaration of no cards. */
static inline cards_declaration cards_pass(const cards_duelist *duelist)
{
    return (cards_declaration){.left = {duelist->gauges[CARDS_ENERGY], duelist->gauges[CARDS_MANA]}};
}

/* Names the card at that position in the hand, unless it is named already, cannot be paid for, or is one too many. */
bool rs_cards_name(const rs_battle *battle, int side, cards_declaration *declaration, int32_t position);

/* The same for the leftmost copy of `card` that is not yet named (D21). */
void rs_cards_click(const rs_battle *battle, int side, cards_declaration *declaration, int32_t card);

/* Adds the cards that the side's strategy would name (D20). */
void rs_cards_prefer(const rs_battle *battle, int side, cards_declaration *declaration);

/* clash.c */

/* How strongly a card opposes the one that it meets (D15), and what comes of it (D16). */
typedef enum { CARDS_NO_CLAIM, CARDS_CLAIM_GUARD, CARDS_CLAIM_BEAT } cards_claim;
typedef enum { CARDS_CANCEL, CARDS_GUARD, CARDS_BOTH, CARDS_UNOPPOSED } cards_outcome;

/* The cards in one slot. */
typedef struct {
    int32_t slot;                        /* from 0 */
    const cards_skill *skills[RS_SIDES]; /* NULL for a side that has none */
    int32_t initiative[RS_SIDES];
    cards_claim claims[RS_SIDES];
    cards_outcome outcome;
    int winner, first;
    int32_t guard;           /* the winner's allowance, if it guards */
    int32_t dealt[RS_SIDES]; /* what each card took from the foe's health */
} cards_clash;

/* The number of slots in use this round. */
static inline int32_t cards_slots(const cards_state *state)
{
    const int32_t counts[] = {state->duelists[0].declared.count, state->duelists[1].declared.count};
    return counts[0] > counts[1] ? counts[0] : counts[1];
}

/* Whether both fighters still stand. */
static inline bool cards_both_stand(const cards_state *state)
{
    return state->duelists[0].hp > 0 && state->duelists[1].hp > 0;
}

/* Resolves the declared cards slot by slot, stopping as soon as a fighter falls. */
void rs_cards_play_slots(rs_battle *battle);

/* effects.c */

/* Runs the effects of the side's card in a clash, and notes what it dealt. */
void rs_cards_act(rs_battle *battle, cards_clash *clash, int side);

/* Applies or renews a status (D9). */
void rs_cards_apply_status(rs_battle *battle, int source, int target, int32_t status);

/* Fires the side's statuses of that phase (D8). */
void rs_cards_fire_statuses(rs_battle *battle, int side, cards_phase phase);

/* Moves a resource by a signed amount, within its range. `cause` is the event's. */
static inline void cards_move_gauge(rs_battle *battle, int side, cards_gauge gauge, int32_t amount, const char *cause)
{
    const cards_setup *setup = battle->setup;
    const int32_t max = setup->fighters[side].stats[CARDS_MAX_ENERGY + gauge];
    int32_t *value = &cards_state_of(battle)->duelists[side].gauges[gauge];
    const int32_t before = *value;
    const int32_t wanted = before + amount;
    *value = wanted < 0 ? 0 : wanted > max ? max : wanted;
    RS_EMIT(battle, RS_EVENT_GAUGE, rs_text(RS_KEY(target), rs_cards_unit_ids[side]),
            rs_text(RS_KEY(gauge), rs_cards_gauge_words[gauge]), rs_int(RS_KEY(amount), amount),
            rs_int(RS_KEY(applied), *value - before), rs_int(RS_KEY(value), *value), rs_text(RS_KEY(cause), cause));
}

#endif
