/* Filling outlines with exact coverage. Trace any number of closed contours, then fill them at once. Contours that
 * run the same way merge, and one that runs the other way cuts a hole. */
#ifndef RS_RENDER_PATH_H
#define RS_RENDER_PATH_H

#include "draw/shapes.h"

/* An outline being traced. */
typedef struct {
    rs_canvas *canvas;
    size_t count; /* of its corners, which the canvas holds */
    bool visible, open;
} rs_path;

/* Starts an outline. It must be filled before anything else is drawn. */
rs_path rs_path_begin(rs_canvas *canvas);
/* Adds a corner to the contour, or starts one. */
void rs_path_to(rs_path *path, rs_point point);
/* Adds the corners of an elliptical arc. */
void rs_path_arc(rs_path *path, rs_point centre, float rx, float ry, float start, float sweep);
/* Adds an arc of at most half a turn, clockwise from one unit vector to another. */
void rs_path_bend(rs_path *path, rs_point centre, float radius, rs_point from, rs_point to);
/* Adds a whole rounded rectangle, clockwise, or anticlockwise for a hole. */
void rs_path_rect(rs_path *path, rs_rect rect, float radius, bool hole);
/* Ends the contour. */
void rs_path_close(rs_path *path);
/* Fills the outline with a colour. */
void rs_path_fill(rs_path *path, rs_colour colour);
/* Fills the outline with a gradient. */
void rs_path_shade(rs_path *path, rs_gradient gradient);

#endif
