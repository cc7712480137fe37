/* Side 0's chance of winning, as a line along the timeline. */
#ifndef RS_HUD_GRAPH_H
#define RS_HUD_GRAPH_H

#include "hud/overlay.h"

/* However long the battle, points stand at least RS_GRAPH_STEP apart. */
enum { RS_GRAPH_STEP = 3, RS_GRAPH_POINTS = 1008 / RS_GRAPH_STEP + 2 };

/* In the layout, from left to right. */
typedef struct {
    rs_point points[RS_GRAPH_POINTS];
    size_t count;
    rs_rect box;
} rs_graph;

/* Plots as much of a session's forecast as is known, in a box that spans `length` ticks. */
void rs_graph_plot(rs_graph *graph, const rs_session *session, rs_rect box, int32_t length);

/* The height of the line at `x`; that of even chances where there is no line. */
float rs_graph_y(const rs_graph *graph, float x);

/* Draws the line, filled from even chances in the colour of the side that leads. */
void rs_draw_graph(rs_canvas *canvas, const rs_graph *graph);

/* Sets *chance to the latest that is known at `tick`. Returns false if the forecast does not reach that far. */
bool rs_chance_at(const rs_session *session, double tick, rs_chance *chance);

#endif
