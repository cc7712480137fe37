/* The scene for a battle, and what the rest of the client asks of it. */
#ifndef RS_SCENES_SCENE_H
#define RS_SCENES_SCENE_H

#include "scenes/frame.h"

/* The scene for the rules that a `start` event names; the plain one for any others, and for NULL. */
const rs_scene *rs_scene_for(const rs_value *start);

/* Times a cue as its battle's scene wants: the rs_pace_fn for every track. */
rs_pace rs_scene_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board);

/* Draws the battle's scene whole: backdrop, shake, the scene itself, and its title card or result. */
void rs_scene_draw(const rs_frame *frame);

/* Whether the battle is no contest, and so has no title card, result or odds. */
bool rs_scene_is_bare(const rs_cue_track *track);

/* Where the menu of choices goes in that frame. */
rs_rect rs_scene_menu_box(const rs_frame *frame);

/* What to call a side, given the board after every cue so far. Never NULL. */
const char *rs_scene_side_name(const rs_board *board, int side);

#endif
