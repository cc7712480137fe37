/* A card as people read it. Events, the prompt and the deck picker all show the same face. */
#ifndef RS_RULES_CARDS_FACE_H
#define RS_RULES_CARDS_FACE_H

#include "rules/cards/setup.h"

enum { CARDS_FACE_MEMBERS = 10, CARDS_PHRASE_BYTES = 48 };

/* Points into itself, so it stays where it was filled. */
typedef struct {
    rs_value members[CARDS_FACE_MEMBERS]; /* card, name, kind, cost, speed, text, summary, price, icon, status */
    rs_value cost[CARDS_GAUGES];
    char summary[CARDS_PHRASE_BYTES]; /* "18 damage" */
    char price[CARDS_PHRASE_BYTES];   /* "2 energy, 3 mana" */
} cards_face;

/* Fills in the face that a skill has for a user with those values, and returns it as an object. */
rs_value rs_cards_face(cards_face *face, const cards_setup *setup, const cards_skill *skill,
                       const int32_t values[CARDS_VALUES]);

/* An object of one number for each resource, whose members go in `members`. */
rs_value rs_cards_resources(const char *key, const int32_t amounts[CARDS_GAUGES], rs_value members[CARDS_GAUGES]);

/* Puts amounts of the resources in words: "3 energy", "2 energy, 3 mana", or "free" for none. */
void rs_cards_price(char text[CARDS_PHRASE_BYTES], const int32_t amounts[CARDS_GAUGES]);

#endif
