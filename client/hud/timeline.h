/* The timeline: the whole track from left to right, with its graph, its markers and the playhead. */
#ifndef RS_HUD_TIMELINE_H
#define RS_HUD_TIMELINE_H

#include "hud/overlay.h"

/* Where it stands in the layout. */
#define RS_TIMELINE RS_RECT(248, 642, 1008, 48)

/* The markers: the track's kinds of mark, and then the forecast's. */
enum { RS_MARK_SWING = RS_MARK_BRANCH + 1, RS_MARK_KINDS };

/* The x of a tick: the inverse of rs_timeline_tick. */
float rs_timeline_x(const rs_hud *hud, double tick);

/* Draws the timeline, and returns the kinds of marker on it, with bit 1 << kind set for each. */
unsigned rs_draw_timeline(const rs_overlay *overlay);

/* Draws one marker, about 14 wide. */
void rs_draw_marker(rs_canvas *canvas, int kind, rs_point centre);

/* What a kind of marker stands for. */
const char *rs_marker_name(int kind);

#endif
