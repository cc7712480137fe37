/* What the kinds of chart share. */
#ifndef RS_SLIDES_CHART_PARTS_H
#define RS_SLIDES_CHART_PARTS_H

#include "slides/chart.h"

/* The text of an axis or a key, with any further options. */
#define RS_AXIS_TEXT(...) ((rs_text_style){.size = 20, .weight = RS_SEMIBOLD, .colour = RS_QUIET, __VA_ARGS__})

/* What to call a report's scenario among the others: its title, or its file where titles do not tell them apart. */
const char *rs_chart_series_name(const rs_value *reports, const rs_value *report);

/* Each draws its kind of chart in `box`. */
void rs_draw_odds_chart(rs_canvas *canvas, const rs_chart *chart, rs_rect box);
void rs_draw_scenarios_chart(rs_canvas *canvas, const rs_chart *chart, rs_rect box);
void rs_draw_sweep_chart(rs_canvas *canvas, const rs_chart *chart, rs_rect box);

#endif
