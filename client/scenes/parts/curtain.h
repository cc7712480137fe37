/* What opens and closes every battle. rs_scene_draw draws both. */
#ifndef RS_SCENES_CURTAIN_H
#define RS_SCENES_CURTAIN_H

#include "scenes/scene.h"

/* The scenario's title and what to watch for, while the `start` cue lasts. */
void rs_draw_title_card(const rs_frame *frame);

/* How far the scene has dimmed for its result, as 0 to 1. */
float rs_result_dimming(const rs_frame *frame);

/* Who won, why and after how many turns, from the `end` cue on. */
void rs_draw_result(const rs_frame *frame);

#endif
