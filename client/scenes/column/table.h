/* The table of a match, and the cards on it. */
#ifndef RS_SCENES_COLUMN_TABLE_H
#define RS_SCENES_COLUMN_TABLE_H

#include "scenes/column/attack.h"
#include "scenes/column/layout.h"
#include "scenes/parts/actors.h"

/* The lane of this turn's attack, which ends at the point `player`. */
rs_lane rs_phalanx_lane(const rs_phalanx_layout *layout, const rs_carry *carry, rs_point player);

/* Draws the mat with its slots, and lights the column that is attacked, to be filled, or in focus. */
void rs_phalanx_draw_mat(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_carry *carry);

/* Draws the cards on the table, and those on their way to it or from it, and notes their hotspots. */
void rs_phalanx_draw_cards(const rs_frame *frame, const rs_phalanx_layout *layout, const rs_carry *carry,
                           const rs_lane *lane);

/* Adds to a actors the cards that need a number over them: those that heal, and a pinned cue's. */
void rs_phalanx_add_labelled(rs_actors *actors, const rs_phalanx_layout *layout);

#endif
