#include "app/stats.h"

#include <math.h>
#include <string.h>

#include "ringside/value.h"

void rs_stats_add(rs_stats *stats, rs_frame_work frame)
{
    const double lateness = 1.5, seconds = fmax(frame.end - frame.start - frame.cost.waited, 0);
    if (stats->frames == 0) { stats->first_shown = frame.end; }
    if (stats->frames == 1) {
        stats->longest = 0;
        memset(stats->bins, 0, sizeof stats->bins);
    }
    stats->late_frames += stats->frames > 0 && frame.due > 0 && frame.end - stats->last_shown > lateness * frame.due;
    stats->last_shown = frame.end;
    stats->frames++;
    stats->longest = fmax(stats->longest, seconds);
    stats->bins[(size_t)fmin(seconds * 1000 * RS_STATS_BINS_PER_MS, RS_STATS_BINS - 1)]++;
    stats->cost.draw_calls += frame.cost.draw_calls;
    stats->cost.upload_bytes += frame.cost.upload_bytes;
    stats->cost.vertex_bytes += frame.cost.vertex_bytes;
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

static double mean(const rs_stats *stats, uint64_t total)
{
    return stats->frames ? round(10 * (double)total / (double)stats->frames) / 10 : 0;
}

void rs_stats_write(const rs_stats *stats, rs_buffer *out)
{
    const size_t of_the_gpu = 3;
    rs_value fields[] = {
        rs_int("frames", (int64_t)stats->frames),
        rs_number("p50_ms", percentile(stats, 0.5)),
        rs_number("p99_ms", percentile(stats, 0.99)),
        rs_number("max_ms", milliseconds(stats->longest)),
        rs_number("first_frame_ms", stats->frames ? milliseconds(stats->first_shown - stats->began) : 0),
        rs_text("renderer", rs_renderer_name(stats->renderer)),
        rs_int("late_frames", (int64_t)stats->late_frames),
        rs_number("draw_calls", mean(stats, stats->cost.draw_calls)),
        rs_number("upload_bytes", mean(stats, stats->cost.upload_bytes)),
        rs_number("vertex_bytes", mean(stats, stats->cost.vertex_bytes)),
    };
    const rs_value report =
        rs_object(NULL, fields, RS_COUNT(fields) - (stats->renderer == RS_RENDERER_GPU ? 0 : of_the_gpu));
    rs_write_json(out, &report);
    rs_buffer_put(out, "\n");
}
