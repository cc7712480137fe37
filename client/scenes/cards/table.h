/* The card table for one frame: the round, and where everything stands. A card goes from its deck to the middle, where
 * the hands are spread while they are chosen from; then face down to its slot, and back to the middle to clash. */
#ifndef RS_SCENES_CARDS_TABLE_H
#define RS_SCENES_CARDS_TABLE_H

#include "scenes/cards/face.h"
#include "scenes/cards/round.h"
#include "scenes/parts/parts.h"

/* Stretches that the pace allows for and the table acts out, in ticks from the start of their cue. */
enum {
    RS_DEAL_TICKS = 18,       /* a card flies to its place */
    RS_DISCARD_TICKS = 48,    /* a card is shown, and flies to the bar that it refills */
    RS_FACE_OFF_TICKS = 14,   /* a pair has turned over */
    RS_IMPACT_TICKS = 20,     /* and meets */
    RS_SEAL_TICKS = 130,      /* the seal is closed, or opened */
    RS_SEAL_TRAVEL_TICKS = 20 /* it flies to or from the heading */
};

/* One side's places. */
typedef struct {
    rs_rect plate, deck;
    rs_rect spread; /* its hand while cards are chosen; empty if it stays in the corner */
    rs_rect corner; /* its hand after that */
} rs_seat;

/* It lives on the stack for one frame. */
typedef struct {
    const rs_frame *frame;
    rs_canvas *canvas;
    rs_round round;
    rs_seat seats[RS_SIDES];
    rs_rect heading; /* the round, the phases and the seal */
    rs_rect middle;  /* between the fighters */
    rs_rect caption;
    rs_rect strip; /* the slots */
    rs_rect menu;
    int32_t chooser; /* the side that the prompt is for, or RS_NOBODY */
} rs_table;

/* How a card lies, at rest or in flight. */
typedef struct {
    rs_point at;
    float width; /* as shown */
    float print; /* the width that it is laid out for; 0 means `width` */
    float angle;
    float turned; /* 0 is face up and 1 is face down */
    float fade;
} rs_lie;

/* Lays the table for a frame. */
void rs_table_lay(const rs_frame *frame, rs_table *table);

/* The box of slot `index`, of `count`. */
rs_rect rs_table_slot(const rs_table *table, size_t count, size_t index);

/* How a side's card lies in a slot's box, face up. */
rs_lie rs_table_slot_lie(rs_rect slot, int side);

/* A card a share `t` of the way through its flight. Under reduced motion it fades out there and in here. */
rs_lie rs_table_fly(const rs_table *table, rs_lie from, rs_lie to, float t);

/* The box that a card covers when it is upright. */
rs_rect rs_lie_box(rs_lie lie);

/* Draws `card`, whose box is ignored, as it lies. */
void rs_table_draw_card(const rs_table *table, rs_skill_card card, rs_lie lie);

/* Names what stands at the foot of the table. */
void rs_table_draw_footnote(const rs_table *table, rs_rect under, const char *words);

/* The pieces of the picture, each in the file of its name. */

/* The decks, and every card that is in a hand or on its way to or from one. */
void rs_table_draw_hands(const rs_table *table);

/* The slots: the last round's until this one's cards are laid. */
void rs_table_draw_slots(const rs_table *table);

/* The pair that meets in the middle. */
void rs_table_draw_clash(const rs_table *table);

/* The room that it takes. */
rs_rect rs_table_clash_box(const rs_table *table);

/* The round and its phases. */
void rs_table_draw_heading(const rs_table *table);

/* One line on what is happening, and why. */
void rs_table_draw_caption(const rs_table *table);

/* The seal: at the foot of the heading, and large while it is closed and opened. */
void rs_table_draw_seal(const rs_table *table);

#endif
