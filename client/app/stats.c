#include "app/stats.h"

#include <math.h>

#include "ringside/value.h"

void rs_stats_add(rs_stats *stats, double start, double end)
{
    if (stats->frames == 0) { stats->first_shown = end; }
    if (stats->frames == 1) { *stats = (rs_stats){stats->began, stats->first_shown, .frames = 1}; }
    stats->frames++;
    stats->longest = fmax(stats->longest, end - start);
    stats->bins[(size_t)fmin((end - start) * 1000 * RS_STATS_BINS_PER_MS, RS_STATS_BINS - 1)]++;
}

static double milliseconds(double seconds)
{
    return round(seconds * 1e5) / 100;
}

/* The time within which that share of the frames were done, rounded up to its bin's end. */
static double percentile(const rs_stats *stats, double share)
{
    const double counted = (double)(stats->frames > 1 ? stats->frames - 1 : stats->frames);
    const double longest = milliseconds(stats->longest);
    size_t bins = 0;
    for (uint64_t passed = 0; (double)passed < share * counted;) { passed += stats->bins[bins++]; }
    return bins == RS_STATS_BINS ? longest : fmin((double)bins / RS_STATS_BINS_PER_MS, longest);
}

void rs_stats_write(const rs_stats *stats, rs_buffer *out)
{
    const rs_value report =
        RS_OBJECT(NULL, rs_int("frames", (int64_t)stats->frames), rs_number("p50_ms", percentile(stats, 0.5)),
                  rs_number("p99_ms", percentile(stats, 0.99)), rs_number("max_ms", milliseconds(stats->longest)),
                  rs_number("first_frame_ms", stats->frames ? milliseconds(stats->first_shown - stats->began) : 0));
    rs_write_json(out, &report);
    rs_buffer_put(out, "\n");
}
