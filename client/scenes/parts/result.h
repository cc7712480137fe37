/* What closes every battle. rs_scene_draw draws it all. */
#ifndef RS_SCENES_RESULT_H
#define RS_SCENES_RESULT_H

#include "scenes/scene.h"

/* The side that an `end` or a `clash` says has won, or RS_NOBODY. Accepts NULL. */
int rs_winner_of(const rs_value *event);

/* How far the scene has dimmed for its result, as 0 to 1. */
float rs_result_dimming(const rs_frame *frame);

/* The embers that rise after a victory. They go behind the scene, so as to spoil no words. */
void rs_draw_embers(const rs_frame *frame);

/* Who won, why and after how many turns, from the `end` cue on. */
void rs_draw_result(const rs_frame *frame);

#endif
