/* A breakdown says why a number was what it was. */
#ifndef RS_SCENES_DAMAGE_BREAKDOWN_H
#define RS_SCENES_DAMAGE_BREAKDOWN_H

#include "scenes/frame.h"

/* The arithmetic of this turn's latest blow, from its `steps`, or that it missed: one line centred in `box`, which is
 * 26 high. */
void rs_draw_damage_breakdown(const rs_frame *frame, rs_rect box);

#endif
