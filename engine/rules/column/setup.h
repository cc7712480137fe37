/* A column scenario once it is loaded: a single attack (C5) or a match (C15). */
#ifndef RS_RULES_COLUMN_SETUP_H
#define RS_RULES_COLUMN_SETUP_H

#include "input/loader.h"
#include "ringside/battle.h"
#include "rules/column/move.h"

enum {
    RS_COLUMN_DEAL = 12, /* the opening hand */
    RS_COLUMN_HAND = 4,  /* what a hand is drawn back up to */
    RS_COLUMN_DEFAULT_LP = 20,
    RS_COLUMN_MAX_LP = 500,
    RS_COLUMN_MAX_PASSES = 100
};

/* The two slots of a column. */
typedef enum { RS_COLUMN_FRONT, RS_COLUMN_BACK, RS_COLUMN_ROWS } rs_column_row;

/* The order of Diamond and Club in a single attack. */
typedef enum { RS_COLUMN_CURRENT, RS_COLUMN_HISTORICAL } rs_column_mode;

/* Whether wounds last. */
typedef enum { RS_COLUMN_CUMULATIVE, RS_COLUMN_CLASSIC } rs_column_damage;

/* The words for rows, modes and kinds of damage; each list ends with NULL. */
extern const char *const rs_column_rows[], *const rs_column_modes[], *const rs_column_damages[];

/* A deck, top card first. */
typedef struct {
    rs_column_card cards[RS_COLUMN_DECK];
    uint8_t size;
} rs_column_deck;

/* What only a single attack has. */
typedef struct {
    rs_column_card attacker, defenders[RS_COLUMN_ROWS];
    rs_column_mode mode;
    bool lone_diamond;
    const char *look;
} rs_column_attack;

/* All that a battle needs of its scenario. */
typedef struct {
    bool single; /* then only `lp`, `attack` and `fx` matter */
    int32_t lp;
    rs_column_attack attack;
    const char *fx[RS_COLUMN_CARD_CODES]; /* the effect of each card's attack, or NULL */

    rs_column_damage damage;
    bool quick_start, classic_aces, classic_faces;
    uint8_t deploy_first, attack_first;
    uint8_t max_consecutive_passes, max_total_passes;
    bool fixed_deal;
    rs_column_deck decks[RS_SIDES]; /* of a fixed deal */
    const rs_value *script;         /* as it was written, for messages */
    const rs_column_move *moves;    /* the same, parsed */
    uint32_t move_count;
    bool stops; /* when the script has run out */
    const char *names[RS_SIDES], *looks[RS_SIDES];
} rs_column_setup;

/* Whether a scenario is a single attack (C3). */
bool rs_column_is_single(const rs_value *document);

/* The rule set's `load`: returns an rs_column_setup. */
const void *rs_column_load(rs_loader *loader, const rs_value *document);

#endif
