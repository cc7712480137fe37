/* The bot places its best card, and makes the attack that does the most now (C31). */
#include "rules/column/bot.h"

#include "rules/column/strike.h"

/* What the bot thinks these are worth, where a point of a card's health is 1. */
enum { LIFE_POINT_SCORE = 3, DESTROYED_SCORE = 5 };

static rs_column_card best_card(const rs_column_player *player)
{
    rs_column_card best = RS_COLUMN_NO_CARD;
    int best_value = 0;
    for (int i = 0; i < player->hand_size; i++) {
        const int value = rs_column_value(player->hand[i]);
        if (value > best_value) {
            best = player->hand[i];
            best_value = value;
        }
    }
    return best;
}

/* The column of the first free slot, fronts before backs. */
static uint8_t open_column(const rs_column_player *player)
{
    int slot = 0;
    while (player->files[slot % RS_COLUMN_COLUMNS].cards[slot / RS_COLUMN_COLUMNS]) { slot++; }
    return (uint8_t)(slot % RS_COLUMN_COLUMNS);
}

static rs_column_move best_attack(const rs_column_setup *setup, const rs_column_match *match)
{
    int best = -1;
    int best_score = -1;
    for (int column = 0; column < RS_COLUMN_COLUMNS; column++) {
        if (!match->players[match->mover].files[column].cards[RS_COLUMN_FRONT]) { continue; }
        const rs_column_outcome outcome = rs_column_strike(setup, match, column, NULL);
        const int score = LIFE_POINT_SCORE * outcome.lp_lost + outcome.lost[RS_COLUMN_FRONT] +
                          outcome.lost[RS_COLUMN_BACK] + DESTROYED_SCORE * outcome.destroyed;
        if (score > best_score) {
            best = column;
            best_score = score;
        }
    }
    return best < 0 ? (rs_column_move){RS_COLUMN_PASS} : (rs_column_move){RS_COLUMN_ATTACK, .column = (uint8_t)best};
}

rs_column_move rs_column_bot_move(const rs_column_setup *setup, const rs_column_match *match)
{
    const rs_column_player *player = &match->players[match->mover];
    switch (match->phase) {
    case RS_COLUMN_DEPLOYING: return (rs_column_move){RS_COLUMN_DEPLOY, best_card(player), open_column(player)};
    case RS_COLUMN_REINFORCING: return (rs_column_move){RS_COLUMN_REINFORCE, best_card(player)};
    default: return best_attack(setup, match);
    }
}
