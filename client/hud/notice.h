/* A passing message, over any screen. */
#ifndef RS_HUD_NOTICE_H
#define RS_HUD_NOTICE_H

#include "draw/canvas.h"

/* Draws `text`, wrapped, on a panel above the transport. */
void rs_draw_notice(rs_canvas *canvas, const char *text, bool bad);

#endif
