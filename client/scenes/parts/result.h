/* What closes every battle. rs_scene_draw draws it all. */
#ifndef RS_SCENES_RESULT_H
#define RS_SCENES_RESULT_H

#include "scenes/frame.h"

/* The side that an `end` or a `clash` says has won, or RS_NOBODY. Accepts NULL. */
int rs_winner_of(const rs_value *event);

/* Whether an `end` is a defeat: for the side that a person plays or, where nobody does, for the scene's heroes. */
bool rs_is_defeat(const rs_scene *scene, const rs_value *end, int32_t viewer);

/* How far the scene has dimmed for its result, as 0 to 1. */
float rs_result_dimming(const rs_frame *frame);

/* The embers that rise after a victory. They go behind the scene, so as to spoil no words. */
void rs_draw_embers(const rs_frame *frame);

/* Who won, why and after how many turns, from the `end` cue on. `team` is the winning side's own name, or NULL. */
void rs_draw_result(const rs_frame *frame, const char *team);

#endif
