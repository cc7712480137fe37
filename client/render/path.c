/* An outline is known by its corners, counted from its own first pixel, so a shape is rasterised once for as long as
 * it stands still or moves by whole pixels. */
#include "render/path.h"

#include "render/hash.h"
#include "render/pixel.h"
#include "render/state.h"

rs_path rs_path_begin(rs_canvas *canvas)
{
    return (rs_path){.canvas = canvas, .visible = rs_canvas_visible(canvas)};
}

static rs_corner *add_corners(rs_path *path, size_t count)
{
    rs_outlines *outlines = &path->canvas->outlines;
    path->count += count;
    if (path->count > outlines->capacity) {
        outlines->corners = rs_grow(outlines->corners, &outlines->capacity, path->count, sizeof *outlines->corners);
    }
    return outlines->corners + path->count - count;
}

/* Rounds to nearest. Moving the number above zero first lets a plain conversion do it. */
static int32_t to_subpixels(float pixels)
{
    const int32_t reach = 1 << 20;
    return (int32_t)(((double)rs_clamp(pixels, (float)-reach, (float)reach) + reach) * RS_SUBPIXELS + 0.5) -
           reach * RS_SUBPIXELS;
}

static inline rs_corner corner_at(rs_matrix matrix, rs_point point)
{
    point = rs_matrix_apply(matrix, point);
    return (rs_corner){to_subpixels(point.x), to_subpixels(point.y)};
}

void rs_path_to(rs_path *path, rs_point point)
{
    if (!path->visible) { return; }
    *add_corners(path, 1) = corner_at(path->canvas->state->matrix, point);
    path->open = true;
}

void rs_path_close(rs_path *path)
{
    if (path->open) { *add_corners(path, 1) = (rs_corner){RS_END_OF_CONTOUR, 0}; }
    path->open = false;
}

/* This many chords stray from an arc by under a twentieth of a pixel. */
static int chords_for(const rs_path *path, float radius, float sweep)
{
    const float pixels = radius * rs_matrix_scale(path->canvas->state->matrix);
    return (int)rs_clamp(ceilf(fabsf(sweep) / 360 * 10 * sqrtf(pixels)), 1, 512);
}

/* `ray` is the direction of the first corner, and `step` that of the turn to each next one. */
static void add_chords(rs_path *path, rs_point centre, rs_point radii, rs_point ray, rs_point step, int chords)
{
    const rs_matrix matrix = path->canvas->state->matrix;
    rs_corner *out = add_corners(path, (size_t)chords + 1);
    for (int i = 0; i <= chords; i++) {
        out[i] = corner_at(matrix, (rs_point){centre.x + ray.x * radii.x, centre.y + ray.y * radii.y});
        ray = (rs_point){ray.x * step.x - ray.y * step.y, ray.x * step.y + ray.y * step.x};
    }
    path->open = true;
}

void rs_path_arc(rs_path *path, rs_point centre, float rx, float ry, float start, float sweep)
{
    if (!path->visible) { return; }
    const int chords = chords_for(path, rs_greater(rx, ry), sweep);
    add_chords(path, centre, (rs_point){rx, ry}, rs_point_polar(RS_POINT(0, 0), 1, start),
               rs_point_polar(RS_POINT(0, 0), 1, sweep / (float)chords), chords);
}

void rs_path_bend(rs_path *path, rs_point centre, float radius, rs_point from, rs_point to)
{
    if (!path->visible) { return; }
    rs_point step = {from.x * to.x + from.y * to.y, fabsf(from.x * to.y - from.y * to.x)};
    /* A chord strays by radius (1 - cos) / 4, and most bends are gentle enough for one. */
    int chords = 1;
    if (step.x < 0.5f || radius * rs_matrix_scale(path->canvas->state->matrix) * (1 - step.x) > 0.2f) {
        const float sweep = rs_point_angle(RS_POINT(0, 0), step);
        chords = chords_for(path, radius, sweep);
        step = rs_point_polar(RS_POINT(0, 0), 1, sweep / (float)chords);
    }
    add_chords(path, centre, (rs_point){radius, radius}, from, step, chords);
}

void rs_path_rect(rs_path *path, rs_rect rect, float radius, bool hole)
{
    if (!path->visible || !(rect.w > 0 && rect.h > 0)) { return; }
    radius = rs_clamp(radius, 0, rs_lesser(rect.w, rect.h) / 2);
    rs_rect r = rs_rect_inset(rect, radius);
    const rs_point corners[] = {{r.x + r.w, r.y + r.h}, {r.x, r.y + r.h}, {r.x, r.y}, {r.x + r.w, r.y}};
    static const rs_point rays[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    const int chords = chords_for(path, radius, 90);
    const rs_point step = rs_point_polar(RS_POINT(0, 0), 1, (hole ? -90.0f : 90.0f) / (float)chords);
    for (int i = 0; i < 4; i++) {
        int corner = hole ? 3 - i : i;
        if (radius > 0) {
            add_chords(path, corners[corner], (rs_point){radius, radius}, rays[corner + hole], step, chords);
        } else {
            rs_path_to(path, corners[corner]);
        }
    }
    rs_path_close(path);
}

static rs_box bounds_of(const rs_corner *corners, size_t count)
{
    rs_corner low = corners[0], high = corners[0];
    for (const rs_corner *c = corners; c < corners + count; c++) {
        if (c->x == RS_END_OF_CONTOUR) { continue; }
        low = (rs_corner){c->x < low.x ? c->x : low.x, c->y < low.y ? c->y : low.y};
        high = (rs_corner){c->x > high.x ? c->x : high.x, c->y > high.y ? c->y : high.y};
    }
    return (rs_box){low.x / RS_SUBPIXELS - (low.x < 0), low.y / RS_SUBPIXELS - (low.y < 0),
                    (high.x + RS_SUBPIXELS - 1) / RS_SUBPIXELS, (high.y + RS_SUBPIXELS - 1) / RS_SUBPIXELS};
}

static const rs_coverage *coverage_of(rs_outlines *outlines, size_t count, rs_box box)
{
    const int size[] = {box.right - box.left, box.bottom - box.top};
    for (rs_corner *c = outlines->corners; c < outlines->corners + count; c++) {
        if (c->x == RS_END_OF_CONTOUR) { continue; }
        *c = (rs_corner){c->x - box.left * RS_SUBPIXELS, c->y - box.top * RS_SUBPIXELS};
    }
    const uint64_t id =
        rs_hash_block(rs_hash_block(0, size, sizeof size), outlines->corners, count * sizeof *outlines->corners);
    void *known;
    if (rs_cache_find_variant(&outlines->cache, "", id, &known)) { return known; }
    rs_coverage *coverage = rs_rasterise(outlines->rasteriser, outlines->corners, count, size[0], size[1]);
    coverage->id = id;
    return rs_cache_add_variant(&outlines->cache, "", id, coverage, coverage->bytes);
}

static rs_paint paint_of(const rs_canvas *canvas, rs_gradient gradient)
{
    rs_paint p = {rs_canvas_ink(canvas, gradient.from), rs_canvas_ink(canvas, gradient.to)};
    const rs_point along = {gradient.end.x - gradient.start.x, gradient.end.y - gradient.start.y};
    const float squared = along.x * along.x + along.y * along.y;
    rs_matrix back;
    if (p.from == p.to || !(squared > 1e-6f) || !rs_matrix_invert(canvas->state->matrix, &back)) {
        return (rs_paint){p.from, p.from};
    }
    const rs_point corner = rs_matrix_apply(back, (rs_point){0.5f, 0.5f});
    p.base = ((corner.x - gradient.start.x) * along.x + (corner.y - gradient.start.y) * along.y) / squared;
    p.per_x = (back.xx * along.x + back.yx * along.y) / squared;
    p.per_y = (back.xy * along.x + back.yy * along.y) / squared;
    return isfinite(p.base + p.per_x + p.per_y) ? p : (rs_paint){p.from, p.from};
}

void rs_path_shade(rs_path *path, rs_gradient gradient)
{
    rs_canvas *canvas = path->canvas;
    rs_path_close(path);
    if (path->count == 0) { return; }
    const rs_paint paint = paint_of(canvas, gradient);
    const rs_box whole = bounds_of(canvas->outlines.corners, path->count);
    const rs_box box = rs_box_meet(whole, canvas->state->clip);
    if (!(paint.from | paint.to) || rs_box_empty(box)) { return; }
    const rs_coverage *coverage = coverage_of(&canvas->outlines, path->count, box);
    rs_command *command = coverage ? rs_canvas_add(canvas, RS_COMMAND_SHAPE, whole) : NULL;
    if (!command) { return; }
    command->coverage = coverage;
    command->paint = paint;
}

void rs_path_fill(rs_path *path, rs_colour colour)
{
    rs_path_shade(path, (rs_gradient){.from = colour, .to = colour});
}
