/* The inspector is one long column, written a row at a time by a pen and seen through a window. */
#ifndef RS_HUD_SECTIONS_H
#define RS_HUD_SECTIONS_H

#include "hud/mismatch.h"

/* Rows outside the window are measured and not drawn. */
typedef struct {
    rs_canvas *canvas;
    rs_rect window;
    float y;     /* where the next row goes */
    rs_rect row; /* the latest */
} rs_pen;

/* Moves on to a row of that height, and returns whether any of it is on view. */
bool rs_pen_row(rs_pen *pen, float height);

/* A section's title over a rule. Returns whether it is on view, so that the caller may add to pen->row. */
bool rs_pen_heading(rs_pen *pen, const char *title);

/* Words, wrapped. */
void rs_pen_paragraph(rs_pen *pen, rs_text_style style, const char *text);

/* An event's `steps` as a waterfall, if it has any, and where the number went. */
void rs_pen_steps(rs_pen *pen, const rs_value *event);

/* The `steps` of two events against each other, if either has any, and where they part. */
void rs_pen_compared_steps(rs_pen *pen, const rs_mismatch *mismatch);

/* A unit on the frame's board: its health, gauges, shields and statuses. */
void rs_pen_unit(rs_pen *pen, const rs_frame *frame, int32_t unit);

/* An event's fields under a title, with those of `mismatch`, which may be NULL, in `colour`. */
void rs_pen_event(rs_pen *pen, const char *title, const rs_value *event, const rs_mismatch *mismatch, rs_colour colour);

#endif
