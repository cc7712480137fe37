/* Anti-aliased shapes. The outline of a rectangle lies inside it; every other stroke is centred on its line. */
#ifndef RS_DRAW_SHAPES_H
#define RS_DRAW_SHAPES_H

#include "draw/canvas.h"

#include <stddef.h>

/* The look's corner radius. Any radius is cut down to fit, so RS_PILL makes round ends. */
#define RS_RADIUS 10.0f
#define RS_PILL 1e4f

/* A blend from the colour `from` at `start` to the colour `to` at `end`. */
typedef struct {
    rs_point start, end;
    rs_colour from, to;
} rs_gradient;

/* The gradient that runs down `rect`. */
rs_gradient rs_gradient_down(rs_rect rect, rs_colour top, rs_colour bottom);
/* The gradient that runs across `rect`. */
rs_gradient rs_gradient_across(rs_rect rect, rs_colour left, rs_colour right);

/* A rectangle; a `radius` of 0 gives square corners. Upright rectangles snap to whole pixels, to stay crisp. */
void rs_fill_rect(rs_canvas *canvas, rs_rect rect, float radius, rs_colour colour);
/* A rectangle filled with a gradient. */
void rs_shade_rect(rs_canvas *canvas, rs_rect rect, float radius, rs_gradient gradient);
/* A rectangle's outline. */
void rs_stroke_rect(rs_canvas *canvas, rs_rect rect, float radius, float width, rs_colour colour);
/* Diagonal stripes, `spacing` apart, over a rectangle. */
void rs_hatch_rect(rs_canvas *canvas, rs_rect rect, float spacing, rs_colour colour);
/* The look's panel, with its shadow. `accent` gives it a thicker border of that colour; 0 gives the plain one. */
void rs_draw_panel(rs_canvas *canvas, rs_rect rect, rs_colour accent);

/* A disc. */
void rs_fill_circle(rs_canvas *canvas, rs_point centre, float radius, rs_colour colour);
/* A ring. */
void rs_stroke_circle(rs_canvas *canvas, rs_point centre, float radius, float width, rs_colour colour);
/* An ellipse with the radii `rx` and `ry`. */
void rs_fill_ellipse(rs_canvas *canvas, rs_point centre, float rx, float ry, rs_colour colour);
/* An ellipse's outline. */
void rs_stroke_ellipse(rs_canvas *canvas, rs_point centre, float rx, float ry, float width, rs_colour colour);
/* A slice of a disc, from the angle `start` through `sweep`. A timer starts at -90. */
void rs_fill_pie(rs_canvas *canvas, rs_point centre, float radius, float start, float sweep, rs_colour colour);
/* A part of a ring. */
void rs_stroke_arc(rs_canvas *canvas, rs_point centre, float radius, float start, float sweep, float width,
                   rs_colour colour);

/* A line with round ends. */
void rs_stroke_line(rs_canvas *canvas, rs_point from, rs_point to, float width, rs_colour colour);
/* A line of dashes and gaps, each about `dash` long. */
void rs_stroke_dashes(rs_canvas *canvas, rs_point from, rs_point to, float width, float dash, rs_colour colour);
/* An open line through `points`, with round ends and joins. */
void rs_stroke_polyline(rs_canvas *canvas, const rs_point *points, size_t count, float width, rs_colour colour);
/* The same, closed. */
void rs_stroke_polygon(rs_canvas *canvas, const rs_point *points, size_t count, float width, rs_colour colour);
/* Any polygon, convex or not. */
void rs_fill_polygon(rs_canvas *canvas, const rs_point *points, size_t count, rs_colour colour);
/* A polygon filled with a gradient. */
void rs_shade_polygon(rs_canvas *canvas, const rs_point *points, size_t count, rs_gradient gradient);
/* A regular polygon with a corner towards `angle`: 3 sides make a pip or an arrowhead, 4 a diamond. */
void rs_fill_regular(rs_canvas *canvas, rs_point centre, float radius, int sides, float angle, rs_colour colour);
/* A star whose tips reach `outer`, one of them straight up, and whose notches reach `inner`. */
void rs_fill_star(rs_canvas *canvas, rs_point centre, float outer, float inner, int tips, rs_colour colour);

/* Soft light, added to what is beneath. It dies away at the radii `rx` and `ry`. */
void rs_draw_glow(rs_canvas *canvas, rs_point centre, float rx, float ry, rs_colour colour);
/* The same soft spot as paint: a shadow on the ground, or a puff of dust. */
void rs_draw_blot(rs_canvas *canvas, rs_point centre, float rx, float ry, rs_colour colour);
/* A soft edge that reaches `blur` outside a rectangle: a card's shadow or, in a bright colour, its halo. */
void rs_draw_shadow(rs_canvas *canvas, rs_rect rect, float radius, float blur, rs_colour colour);

#endif
