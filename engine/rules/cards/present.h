/* The duel as it is put before a person: menus, what stays hidden, and the log. Each is the like-named member of
 * rs_rules. */
#ifndef RS_RULES_CARDS_PRESENT_H
#define RS_RULES_CARDS_PRESENT_H

#include "core/rules.h"

/* The hand to declare from, and the pool to pick a deck from. */
const rs_value *rs_cards_prompt(const rs_battle *battle, const rs_value *draft, rs_arena *arena);
const rs_value *rs_cards_loadout(const void *loaded, int side, rs_arena *arena);

/* An event without the foe's hand, its choice, or whatever would give them away. */
const rs_value *rs_cards_conceal(const rs_value *event, int viewer, rs_arena *arena);

/* See rs_rules.wordings. */
extern const rs_wording rs_cards_wordings[];

#endif
