/* An attack acted out along a lane of cards, which may run in any direction. */
#ifndef RS_SCENES_COLUMN_ATTACK_H
#define RS_SCENES_COLUMN_ATTACK_H

#include "scenes/column/carry.h"

/* Where an attack takes place. */
typedef struct {
    rs_point places[RS_CARRY_PLACES];
    rs_point forwards; /* a step of length 1 */
    float lunge;       /* how far the attacker goes */
    float card_width;
    rs_rect bounds; /* that words keep within */
} rs_lane;

/* Gives a card its unit's health, and its part in the attack: the lunge, the recoil, the tear. Accepts RS_NO_UNIT. */
void rs_column_cast_card(const rs_frame *frame, const rs_carry *carry, const rs_lane *lane, int32_t unit,
                         rs_playing_card *card);

/* Pins to a card, wherever it has got to, what this turn's attack took from it or why it took less. */
void rs_column_draw_toll(const rs_frame *frame, const rs_carry *carry, int32_t unit, const rs_playing_card *card);

/* Draws the attacker's skill effect. It goes under the rail, whose words must stay legible. */
void rs_column_draw_effect(const rs_frame *frame, const rs_carry *carry, const rs_lane *lane);

/* Draws what goes over the cards and the rail: the blows, the suits' effects and the carry on its way. */
void rs_column_draw_attack(const rs_frame *frame, const rs_carry *carry, const rs_lane *lane);

/* Draws the carry's number on a disc. */
void rs_column_draw_token(rs_canvas *canvas, rs_point at, float radius, rs_colour colour, int64_t value);

#endif
