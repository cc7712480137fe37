/* What stands in for the scene while a session has no events. */
#ifndef RS_HUD_WAITING_H
#define RS_HUD_WAITING_H

#include "hud/overlay.h"

/* Says that the pipe is awaited or, if it has failed, why. It stands still, so that waiting costs nothing. */
void rs_draw_waiting(rs_canvas *canvas, const rs_session *session);

#endif
