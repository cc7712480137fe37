/* The duel's events (D28, D29). Call these only when someone listens; they read the state and never change it. */
#ifndef RS_RULES_CARDS_EVENTS_H
#define RS_RULES_CARDS_EVENTS_H

#include "rules/cards/duel.h"

/* Where an effect comes from: a skill or else a status. */
typedef struct {
    int actor;
    const int32_t *values; /* that its amounts are worked out from */
    const cards_skill *skill;
    const cards_status *status;
} cards_cause;

/* One `damage` as it turned out. */
typedef struct {
    int32_t amount, applied;
    int32_t guarded; /* what a guard cut from it, or -1 if none covered it */
} cards_blow;

/* `spawn`, `round`, `phase`, `turn` and `choice`. */
RS_COLD void rs_cards_tell_spawn(rs_battle *battle, int side);
RS_COLD void rs_cards_tell_round(rs_battle *battle);
RS_COLD void rs_cards_tell_phase(rs_battle *battle, cards_phase phase);
RS_COLD void rs_cards_tell_turn(rs_battle *battle, int side);
RS_COLD void rs_cards_tell_choice(rs_battle *battle, int side, const char *by);

/* `card`: a whole hand from the deck, one card to the table or the discards, and a slot's cards once they are spent. */
RS_COLD void rs_cards_tell_draws(rs_battle *battle, int side);
RS_COLD void rs_cards_tell_laid(rs_battle *battle, int side, int32_t slot);
RS_COLD void rs_cards_tell_discard(rs_battle *battle, int side, int32_t position);
RS_COLD void rs_cards_tell_spent(rs_battle *battle, const cards_clash *clash);

/* `clash`, with the `miss` of a cancelled card; and `action`. */
RS_COLD void rs_cards_tell_clash(rs_battle *battle, const cards_clash *clash);
RS_COLD void rs_cards_tell_action(rs_battle *battle, const cards_clash *clash, int side);

/* `damage` and `heal`, after health has changed. */
RS_COLD void rs_cards_tell_damage(rs_battle *battle, const cards_cause *cause, int target, const cards_amount *amount,
                                  cards_blow blow);
RS_COLD void rs_cards_tell_heal(rs_battle *battle, const cards_cause *cause, int target, int32_t amount,
                                int32_t applied);

/* `status`, for one that stays and for one that goes. `replaces` is an instance, or 0. */
RS_COLD void rs_cards_tell_status(rs_battle *battle, int side, const cards_lasting *lasting, const char *change,
                                  int32_t replaces);
RS_COLD void rs_cards_tell_status_gone(rs_battle *battle, int side, const cards_lasting *lasting, const char *change);

#endif
