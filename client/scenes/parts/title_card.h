/* What opens every battle. rs_scene_draw draws it. */
#ifndef RS_SCENES_TITLE_CARD_H
#define RS_SCENES_TITLE_CARD_H

#include "scenes/frame.h"

/* The scenario's title and what to watch for, while the `start` cue lasts. */
void rs_draw_title_card(const rs_frame *frame);

#endif
