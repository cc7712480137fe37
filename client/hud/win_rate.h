/* One side's win rate, from a report of `sim`. */
#ifndef RS_HUD_WIN_RATE_H
#define RS_HUD_WIN_RATE_H

#include "draw/draw.h"
#include "ringside/sweep.h"
#include "scenes/parts/words.h"

/* The kinds of tag on what is plotted. Each has the side's name, or its series', and a fraction as its value. */
#define RS_TAG_SCALE "scale" /* the room for 0 to 1 */
#define RS_TAG_RATE "rate"
#define RS_TAG_LOW "low" /* the ends of its interval */
#define RS_TAG_HIGH "high"

/* A share as "47.3%". It is "0%" or "100%" only if it is just that. */
rs_phrase rs_percent(double share);

/* What a report calls a side. */
const char *rs_report_side(const rs_value *report, size_t side);

/* Draws a bar in `box`, `grown` of the way from 0 to 1, with its interval and the mark of even chances. */
void rs_draw_rate_bar(rs_canvas *canvas, const rs_value *report, size_t side, rs_rect box, float grown);

/* Draws `lead`, the side's name and its rate over such a bar. The words are sized by the box's height. */
void rs_draw_win_rate(rs_canvas *canvas, const rs_value *report, size_t side, const char *lead, rs_rect box,
                      float grown);

#endif
