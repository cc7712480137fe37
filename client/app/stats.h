/* How long frames take, kept as a histogram so that a window left open for days needs no more memory. */
#ifndef RS_APP_STATS_H
#define RS_APP_STATS_H

#include <stdint.h>

#include "ringside/memory.h"

enum { RS_STATS_BINS_PER_MS = 50, RS_STATS_BINS = 250 * RS_STATS_BINS_PER_MS };

/* Zero, with `began` set from rs_clock, is no frames yet. */
typedef struct {
    double began, first_shown;
    double longest; /* seconds */
    uint64_t frames;
    uint64_t bins[RS_STATS_BINS];
} rs_stats;

/* Notes a frame whose work ran from `start` to `end`. The first loads the fonts and the art, so it has a figure of its
 * own, and counts in the others only until there is a second. */
void rs_stats_add(rs_stats *stats, double start, double end);

/* Appends one line of JSON: frames, p50_ms, p99_ms, max_ms and first_frame_ms. */
void rs_stats_write(const rs_stats *stats, rs_buffer *out);

#endif
