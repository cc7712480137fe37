/* A sweep: the same scenario with one number changed. Every point plays the same seeds, which steadies the curve. */
#include "ringside/sweep.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ringside/limits.h"

enum { FROM, TO, STEP, PARTS };
enum { MAX_POINTS = 10000, MAX_DECIMALS = 15 };

static bool read_parts(const char *text, double parts[PARTS])
{
    if (strspn(text, "0123456789.eE+-:") != strlen(text)) { return false; }
    for (int i = 0; i < PARTS; i++) {
        char *end = NULL;
        parts[i] = strtod(text, &end);
        if (end == text || *end != (i == STEP ? '\0' : ':')) { return false; }
        text = end + 1;
    }
    return true;
}

/* The least power of ten that makes all the parts whole and exact, or 0. */
static double scale_of(const double parts[PARTS])
{
    double scale = 1;
    for (int decimals = 0; decimals <= MAX_DECIMALS; decimals++) {
        bool whole = true;
        for (int i = 0; i < PARTS; i++) {
            const double scaled = round(parts[i] * scale);
            whole = whole && fabs(scaled) <= (double)RS_MAX_SEED && scaled / scale == parts[i];
        }
        if (whole) { return scale; }
        scale *= 10;
    }
    return 0;
}

rs_status rs_sweep_parse(const char *text, rs_arena *arena, rs_sweep *out, rs_error *err)
{
    const char *equals = strrchr(text, '=');
    double parts[PARTS];
    if (!equals || equals == text || !read_parts(equals + 1, parts)) {
        return rs_fail(err, RS_BAD_INPUT, "expected PATH=FROM:TO:STEP, as in fighter_1.attack=100:140:10, not \"%s\"",
                       text);
    }
    const double scale = scale_of(parts);
    if (scale == 0) { return rs_fail(err, RS_BAD_INPUT, "%s needs more than 15 digits", equals + 1); }
    const double first = round(parts[FROM] * scale);
    const double span = round(parts[TO] * scale) - first;
    const double step = round(parts[STEP] * scale);
    if (step == 0 || span * step < 0) {
        return rs_fail(err, RS_BAD_INPUT, "steps of %.15g never lead from %.15g to %.15g", parts[STEP], parts[FROM],
                       parts[TO]);
    }
    const double count = floor(span / step) + 1;
    if (count > MAX_POINTS) {
        return rs_fail(err, RS_BAD_INPUT, "%.0f values are more than the limit of %d", count, MAX_POINTS);
    }
    *out = (rs_sweep){rs_arena_text(arena, text, (size_t)(equals - text)), first, step, scale, (size_t)count};
    return RS_OK;
}

double rs_sweep_value(const rs_sweep *sweep, size_t index)
{
    return (sweep->first + (double)index * sweep->step) / sweep->scale;
}

rs_status rs_sweep_scenario(const rs_sweep *sweep, size_t index, const rs_scenario *base, rs_scenario **out,
                            rs_error *err)
{
    *out = NULL;
    rs_arena arena = {0};
    const rs_value value = rs_number(NULL, rs_sweep_value(sweep, index));
    const rs_value *edited = NULL;
    /* A number that comes from a sheet or a card pool is found only in the resolved document. */
    if (rs_with_path(&arena, rs_scenario_source(base), sweep->path, value, &edited, err) != RS_OK) {
        rs_with_path(&arena, rs_scenario_document(base), sweep->path, value, &edited, NULL);
    }
    const rs_status status = edited ? rs_scenario_vary(base, edited, out, err) : RS_BAD_INPUT;
    if (status != RS_OK && edited) { rs_fail(err, status, "with %s=%.15g: %s", sweep->path, value.number, err->text); }
    rs_arena_free(&arena);
    return status;
}

const rs_value *rs_sweep_mark(const rs_sweep *sweep, size_t index, const rs_value *report, rs_arena *arena)
{
    const rs_value point =
        RS_OBJECT("sweep", rs_text("path", sweep->path), rs_number("value", rs_sweep_value(sweep, index)));
    return rs_with(arena, report, *rs_copy(arena, &point));
}

static size_t count_warnings(const rs_scenario *scenario)
{
    size_t count = 0;
    while (rs_scenario_warning(scenario, count)) { count++; }
    return count;
}

/* Whether the scenario, as it was written, has nothing at the path to take away. */
static bool is_new_key(const rs_scenario *base, const char *path)
{
    rs_arena arena = {0};
    const rs_value *source = rs_scenario_source(base);
    const rs_value *without = NULL;
    rs_with_path(&arena, source, path, rs_keyed(NULL, NULL), &without, NULL);
    const bool is_new = !without || rs_equal(source, without);
    rs_arena_free(&arena);
    return is_new;
}

rs_status rs_sweep_check(const rs_sweep *sweep, const rs_scenario *base, void (*on_warnings)(const rs_scenario *point),
                         rs_error *err)
{
    size_t points_warned_of = 0;
    for (size_t i = 0; i < sweep->count; i++) {
        rs_scenario *scenario = NULL;
        const rs_status status = rs_sweep_scenario(sweep, i, base, &scenario, err);
        if (status != RS_OK) { return status; }
        if (count_warnings(scenario) > count_warnings(base) && points_warned_of++ == 0 && on_warnings) {
            on_warnings(scenario);
        }
        rs_scenario_free(scenario);
    }
    /* A mistyped key is only a warning to some rule sets, and would give a flat table that looks like a finding. */
    if (points_warned_of == sweep->count && is_new_key(base, sweep->path)) {
        return rs_fail(err, RS_BAD_INPUT, "the rules make no use of %s", sweep->path);
    }
    return RS_OK;
}
