/* The rail is the carry's record: a token and a caption for each stage so far. It stays up until the turn ends. */
#ifndef RS_SCENES_COLUMN_RAIL_H
#define RS_SCENES_COLUMN_RAIL_H

#include "scenes/column/carry.h"

/* Where the stops stand. */
typedef struct {
    rs_point points[RS_CARRY_STOPS];
    float radius;  /* of a token */
    float reach;   /* the most room for a caption */
    rs_align side; /* where the captions go: RS_LEFT or RS_RIGHT of the tokens, or RS_CENTRE for under them */
} rs_rail;

/* Draws the rail, and notes a hotspot for each stop that has a cue. */
void rs_column_draw_rail(const rs_frame *frame, const rs_carry *carry, const rs_rail *rail);

#endif
