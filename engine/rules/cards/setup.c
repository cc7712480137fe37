/* The duel's fixed words, and questions about a loaded setup. */
#include "rules/cards/setup.h"

#include <string.h>

const char *const rs_cards_stat_words[] = {"weapon_dmg", "weapon_parry", "strength", "agility", "precision", "focus",
                                           "speed",      "hp",           "energy",   "mana",    NULL};
const char *const rs_cards_gauge_words[] = {"energy", "mana", NULL};
const char *const rs_cards_kind_words[] = {"attack", "feint", "block", "parry", "dodge", "spell", "support", NULL};
const char *const rs_cards_phase_words[] = {"draw", "declare", "resolve", "discard", "end", NULL};
const char *const rs_cards_unit_ids[RS_SIDES] = {"p0", "p1"};

int32_t rs_cards_in_deck(const cards_setup *setup, int side, const char *id)
{
    for (int32_t card = 0; card < setup->deck_size; card++) {
        if (strcmp(setup->fighters[side].deck[card]->id, id) == 0) { return card; }
    }
    return -1;
}

static bool has_tag(const cards_fighter *fighter, const rs_value *wanted)
{
    for (size_t i = 0; i < fighter->gear_count; i++) {
        RS_EACH (tag, fighter->gear[i]->tags) {
            if (rs_equal(tag, wanted)) { return true; }
        }
    }
    return false;
}

const char *rs_cards_missing_tag(const cards_fighter *fighter, const cards_skill *skill)
{
    RS_EACH (tag, skill->needed_tags) {
        if (!has_tag(fighter, tag)) { return rs_as_text(tag, ""); }
    }
    return NULL;
}
