/* One use of an effect, at one moment: where its user and its targets are, and how long ago it reached each. */
#ifndef RS_DRAW_SHOT_H
#define RS_DRAW_SHOT_H

#include <stddef.h>

#include "draw/canvas.h"
#include "draw/skills/skill_fx.h"

enum { RS_SHOT_HITS = 16 };

/* The points of a figure that effects start from and land on. */
typedef struct {
    rs_point feet, chest, top;
    float scale; /* 1 for a figure 300 high */
} rs_fx_body;

/* One arrival at one target. */
typedef struct {
    rs_fx_body body;
    float age; /* in ticks; negative until it arrives */
    uint32_t seed;
    bool missed;   /* it is delivered, but has no impact */
    bool backhand; /* it comes the other way from the one before */
} rs_fx_hit;

/* It lives on the stack for one frame. */
typedef struct {
    rs_stuff stuff;
    const char *flip_book; /* or NULL */
    uint32_t seed;
    bool mirrored; /* it travels leftwards */
    rs_fx_body user;
    rs_point weapon;
    rs_rect ground;  /* holds the feet of all its targets */
    float scale;     /* of what plays over them all */
    float haste;     /* above 1, its wind-up has less time than it would like, and runs so many times as fast */
    float age, span; /* the ticks since its first arrival, and from that to its last */
    size_t count;    /* of the arrivals that are near enough to show */
    rs_fx_hit hits[RS_SHOT_HITS];
} rs_shot;

/* An effect is drawn twice a frame: before the figures, and after them. */
typedef enum { RS_BEHIND_FIGURES, RS_OVER_FIGURES } rs_fx_pass;

#endif
