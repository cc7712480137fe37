/* The log: the events up to the playhead, in their game's own words. */
#ifndef RS_HUD_LOG_H
#define RS_HUD_LOG_H

#include "hud/overlay.h"

/* Draws the panel for the HUD's chosen show, as at `tick`. */
void rs_draw_log(const rs_overlay *overlay, double tick, rs_rect box);

/* Draws just the latest lines of any show that fit in `box`, with nothing to click. */
void rs_draw_log_tail(const rs_overlay *overlay, const rs_session *session, double tick, rs_rect box);

#endif
