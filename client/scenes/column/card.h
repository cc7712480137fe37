/* A playing card as it is seen: pips or a portrait, a health strip, wounds, and the tear that ends it. */
#ifndef RS_SCENES_COLUMN_CARD_H
#define RS_SCENES_COLUMN_CARD_H

#include "draw/draw.h"

enum { RS_PACK_RANKS = 13, RS_PACK_SUITS = 4 };

/* A card's height over its width. */
#define RS_CARD_ASPECT (4.0f / 3)

/* One suit. */
typedef struct {
    char letter;        /* as events spell it */
    const char *name;   /* also its icon, and its label in a carry */
    const char *effect; /* in a word */
    const char *power;  /* in a line */
    rs_colour ink;      /* on paper */
    rs_colour light;    /* on a dark panel */
} rs_suit;

/* In the order in which they act on the carry. */
extern const rs_suit rs_pack_suits[RS_PACK_SUITS];

/* "A" to "K". */
extern const char *const rs_pack_ranks[RS_PACK_RANKS];

/* Which card it is. Zero is none. */
typedef struct {
    int rank; /* from 1 for an ace to 13 for a king */
    int suit; /* an index into rs_pack_suits */
} rs_card_face;

/* The card that events spell so, such as "10C"; none for anything else, and for NULL. */
rs_card_face rs_card_face_of(const char *spelling);

/* The suit of that name, or NULL. */
const rs_suit *rs_suit_named(const char *name);

/* One card at one moment. */
typedef struct {
    rs_card_face face; /* none shows the back */
    int32_t side;      /* whose back it has */
    rs_point at;       /* its middle */
    float width, angle;
    float turned;       /* 0 is face up and 1 face down */
    int64_t hp, max_hp; /* a `max_hp` of 0 leaves the strip out */
    float trail;        /* health just lost, which the strip still shows */
    float torn;         /* how far its halves have parted, from 0 to 1 */
    float flash, shade; /* 0..1 towards white, and towards the dark */
    float fade;         /* 0 is solid and 1 is gone */
    rs_colour halo;
} rs_playing_card;

/* The box of an upright card. */
rs_rect rs_playing_card_box(rs_point at, float width);

/* Draws a card. */
void rs_draw_playing_card(rs_canvas *canvas, const rs_playing_card *card);

#endif
