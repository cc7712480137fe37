/* Sums that every layout does. Side 0 is on the left. */
#ifndef RS_SCENES_MEASURES_H
#define RS_SCENES_MEASURES_H

#include <math.h>

#include "scenes/frame.h"

/* From 0 in the narrowest scene to 1 in the widest. */
static inline float rs_roominess(const rs_frame *frame)
{
    return rs_ramp(frame->width, RS_SCENE_NARROWEST, RS_LAYOUT_WIDTH);
}

/* The same box on the other side of the scene. */
static inline rs_rect rs_mirrored(const rs_frame *frame, rs_rect box)
{
    box.x = frame->width - box.x - box.w;
    return box;
}

/* The way from the middle to a side's own edge: -1 or 1. */
static inline float rs_outward(int side)
{
    return side == 0 ? -1 : 1;
}

/* The area that two boxes share. */
static inline float rs_overlap(rs_rect a, rs_rect b)
{
    const float across = rs_lesser(a.x + a.w, b.x + b.w) - rs_greater(a.x, b.x);
    const float down = rs_lesser(a.y + a.h, b.y + b.h) - rs_greater(a.y, b.y);
    return across > 0 && down > 0 ? across * down : 0;
}

#endif
