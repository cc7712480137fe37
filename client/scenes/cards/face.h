/* One skill card, drawn from the fields of its face. The wider it is, the more it says. */
#ifndef RS_SCENES_CARDS_FACE_H
#define RS_SCENES_CARDS_FACE_H

#include "draw/draw.h"
#include "ringside/value.h"

/* A card's height over its width. Anything from 1.2 to 1.6 looks right. */
#define RS_SKILL_CARD_SHAPE 1.38f

/* Every card has its picture. These are the widths from which it has more. */
enum {
    RS_SKILL_CARD_NAMED = 50,    /* its name and its cost */
    RS_SKILL_CARD_SUMMED = 88,   /* its kind and its summary */
    RS_SKILL_CARD_COMPLETE = 124 /* its price and its speed, in words */
};

/* One card. Its pips and its number reach up to 9 outside the box. */
typedef struct {
    const rs_value *face; /* whatever has a face's fields: a `card` event, or a menu's option. NULL shows the back */
    rs_rect box;
    int32_t side;   /* colours its border and its back */
    float dim;      /* 0..1: cancelled, spent or disabled */
    rs_colour halo; /* for the focus or a winner; 0 for none */
    int64_t number; /* its place among those picked, on a gold tab; 0 for none */
    bool zooming;   /* it is under a view whose scale changes, so its letters should not be set anew at each size */
} rs_skill_card;

/* Draws a card. Animate it with a view, not with its box, whose width sets the size of its letters. */
void rs_draw_skill_card(rs_canvas *canvas, const rs_skill_card *card);

/* The icon that a face's picture shows. */
const char *rs_skill_card_icon(const rs_value *face);

#endif
