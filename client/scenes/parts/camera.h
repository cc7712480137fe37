/* The camera is still, which keeps frames cheap, but for a shake under a heavy blow and a move in on a finishing one.
 * Under reduced motion it is always still. */
#ifndef RS_SCENES_CAMERA_H
#define RS_SCENES_CAMERA_H

#include "scenes/frame.h"

/* How far a heavy blow shakes the world now. The backdrop and the actors apply it themselves; plates stand still. */
rs_point rs_frame_shake(const rs_frame *frame);

/* How far a spell or a finishing blow has dimmed the backdrop, from 0 to 1. */
float rs_frame_gloom(const rs_frame *frame);

/* The finishing blow that the camera has moved in on, or NULL. */
const rs_cue *rs_close_up(const rs_frame *frame);

/* How far it has moved in, from 0 to 1. */
float rs_closeness(const rs_frame *frame);

/* The camera's view as it moves in on `subject`. It pans to keep that in the picture, and if there is room, an
 * attacker who strikes from its own place. */
rs_view rs_camera_on(const rs_frame *frame, rs_rect subject, rs_rect attacker);

/* How far the frame's camera moves a point of the world. */
rs_point rs_camera_shift(const rs_frame *frame, rs_point point);

/* Draws the lines that rush in on the subject of a close-up. They go behind the scene. */
void rs_draw_focus_lines(const rs_frame *frame);

#endif
