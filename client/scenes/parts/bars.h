/* Health bars and gauges, which animate from the cues that change them. A mirrored bar fills from the right. */
#ifndef RS_SCENES_BARS_H
#define RS_SCENES_BARS_H

#include "scenes/frame.h"

/* A bare bar, a share of 0 to 1 full. */
void rs_draw_bar(rs_canvas *canvas, rs_rect box, float share, rs_colour colour, bool mirrored);

/* Hatches the stretch of a bar between two shares in gold, for a cost that is set aside. */
void rs_draw_lock(rs_canvas *canvas, rs_rect box, float from, float to, bool mirrored);

/* Whether a unit has so little health that its bar and its number turn red. */
bool rs_health_is_low(const rs_unit *unit);

/* A unit's health, with the trail of what it has just lost, the bright edge of a heal, and its shields hatched. */
void rs_draw_health(const rs_frame *frame, int32_t unit, rs_rect box, bool mirrored);

/* How the frame's scene wants a gauge to look. Never NULL. */
const rs_gauge_style *rs_gauge_style_of(const rs_frame *frame, const rs_gauge *gauge);

/* The value that one of a unit's gauges shows now, on its way to the board's. */
int64_t rs_gauge_shown(const rs_frame *frame, int32_t unit, const rs_gauge *gauge);

/* One of a unit's gauges, in its style. One that races flashes as it fills. */
void rs_draw_gauge(const rs_frame *frame, int32_t unit, const rs_gauge *gauge, rs_rect box, bool mirrored);

#endif
