/* The picture of a match: the table, and a player on either side of it. */
#ifndef RS_SCENES_COLUMN_MATCH_H
#define RS_SCENES_COLUMN_MATCH_H

#include "scenes/scene.h"

/* Draws a whole match. */
void rs_column_draw_match(const rs_frame *frame);

/* Where a match's menu of choices goes. */
rs_rect rs_column_menu_box(const rs_frame *frame);

#endif
