/* Charts of what `sim` finds, sized for a projector. They are drawn from its reports, and work nothing out anew. */
#ifndef RS_SLIDES_CHART_H
#define RS_SLIDES_CHART_H

#include "hud/win_rate.h"

/* More kinds of tag. A point's text is its sweep's value, and a bar's its least number of turns. */
#define RS_TAG_POINT "point"   /* its value is side 0's win rate */
#define RS_TAG_BAND "band"     /* of a curve's intervals */
#define RS_TAG_EVEN "even"     /* the line at 50% */
#define RS_TAG_LENGTH "length" /* its value is a number of battles */

/* Which chart it is follows from the reports: a sweep's curves, several scenarios side by side, or else one's win
 * rates and lengths. */
typedef struct {
    const rs_value *reports; /* a list, as `sim --json` prints them, of up to RS_MAX_CHART_SCENARIOS scenarios */
    const char *heading;     /* or NULL */
    rs_rect room;            /* as wide as the layout */
    float grown;             /* from 0 to 1, as it comes in */
} rs_chart;

/* Fills the layout. */
void rs_draw_chart(rs_canvas *canvas, const rs_chart *chart);

#endif
