/* How long frames take, kept as a histogram so that a window left open for days needs no more memory. */
#ifndef RS_APP_STATS_H
#define RS_APP_STATS_H

#include <stdint.h>

#include "render/renderer.h"
#include "ringside/memory.h"

enum { RS_STATS_BINS_PER_MS = 50, RS_STATS_BINS = 250 * RS_STATS_BINS_PER_MS };

/* Zero, with `began` set from rs_clock, is no frames yet. */
typedef struct {
    double began, first_shown;
    double longest; /* seconds */
    uint64_t frames, late_frames;
    rs_renderer renderer;
    rs_render_cost cost; /* of all the frames */
    double last_shown;
    uint64_t bins[RS_STATS_BINS];
} rs_stats;

/* One frame. */
typedef struct {
    double start, end; /* of its work, which does not include cost.waited */
    double due;        /* seconds after the frame before it; 0 if that one did not call for another */
    rs_render_cost cost;
} rs_frame_work;

/* Notes a frame. It is late if it took half as long again as was due. The first loads the fonts and the art, so its
 * time has a figure of its own, and counts in the others only until there is a second. */
void rs_stats_add(rs_stats *stats, rs_frame_work frame);

/* Appends one line of JSON, as docs/watching.md describes it. */
void rs_stats_write(const rs_stats *stats, rs_buffer *out);

#endif
