/* Words across the scene: the skill's name, and announcements. */
#ifndef RS_SCENES_BANNER_H
#define RS_SCENES_BANNER_H

#include "scenes/frame.h"

/* A dark band between gold rules, which fades out at both ends. */
void rs_draw_band(rs_canvas *canvas, rs_rect box, rs_colour rule);

/* A band with a title and, if there is one, an icon before it and a note under it. It is about 56 high with a note. */
void rs_draw_banner(rs_canvas *canvas, rs_rect box, const char *icon, const char *title, const char *note);

/* The banner of this turn: whose it is, then the skill's name or why there is none. It stays until the next turn. */
void rs_draw_skill_banner(const rs_frame *frame, rs_rect box);

/* Large words across the middle of the scene while `cue` is active, as for a wave or a round. Accepts a NULL cue and a
 * NULL note; a `colour` of 0 means gold. rs_scene_draw announces a `branch` itself. */
void rs_announce(const rs_frame *frame, const rs_cue *cue, const char *title, const char *note, rs_colour colour);

#endif
