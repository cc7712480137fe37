/* Inside the `stage` scene: the hero and its gear on the left, a wave or the Arena's rival on the right, and above
 * them the wave tracker and the queue. */
#ifndef RS_SCENES_STAGE_H
#define RS_SCENES_STAGE_H

#include "scenes/parts/parts.h"

enum { RS_STAGE_MARGIN = 24, RS_STAGE_PROC_TICKS = 14 /* a slot flares for this long before it goes dark */ };

/* What stands where in one frame. */
typedef struct {
    bool arena;
    int32_t hero;                             /* or RS_NO_UNIT */
    int32_t first_foe;                        /* the wave on the field is this unit and those after it... */
    int32_t foe_count;                        /* ...counting any that are about to come on */
    int32_t boss;                             /* or RS_NO_UNIT */
    const rs_cue *arrival;                    /* the wave's `phase` until its first turn, or NULL */
    rs_rect plates[RS_SIDES], gear[RS_SIDES]; /* side 1 has them only in the Arena */
    rs_rect tracker, queue, banner;
} rs_stage_layout;

/* Lays a frame out. */
rs_stage_layout rs_stage_lay_out(const rs_frame *frame);

/* Stands the hero and its foes. */
void rs_stage_stand(rs_actors *actors, const rs_stage_layout *layout);

/* The wave, the waves to come and the hero's turns against the limit. */
void rs_stage_draw_tracker(const rs_frame *frame, const rs_stage_layout *layout);

/* The queue, which slides into its new order as each turn starts. */
void rs_stage_draw_queue(const rs_frame *frame, const rs_stage_layout *layout);

/* The width that a queue of that many wants, with its heading. */
float rs_stage_queue_width(int32_t count);

/* A hero's panel: its slots, its proc chance and its combo. */
void rs_stage_draw_gear(const rs_frame *frame, const rs_actor *hero, rs_rect box);

/* A monster's skills and their cooldowns, as small slots at the right of `row`. */
void rs_stage_draw_skills(const rs_frame *frame, int32_t unit, rs_rect row);

/* A hero's chance that a skill fires, in a box 32 high. */
void rs_stage_draw_chance(const rs_frame *frame, int32_t unit, rs_rect box);

/* A hero's combo, in a box 32 high. */
void rs_stage_draw_combo(const rs_frame *frame, int32_t unit, rs_rect box);

/* The unit's `action` in the turn that is under way, or NULL. */
const rs_cue *rs_stage_action(const rs_frame *frame, int32_t unit);

/* The scene's rs_pace_fn. */
rs_pace rs_stage_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board);

#endif
