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

static void add_corner(rs_path *path, rs_corner corner)
{
    rs_outlines *outlines = &path->canvas->outlines;
    if (path->count == outlines->capacity) {
        outlines->corners = rs_grow(outlines->corners, &outlines->capacity, path->count + 1, sizeof corner);
    }
    outlines->corners[path->count++] = corner;
}

/* Rounds to nearest. Moving the number above zero first lets a plain conversion do it. */
static int32_t to_subpixels(float pixels)
{
    const int32_t reach = 1 << 20;
    return (int32_t)(((double)rs_clamp(pixels, (float)-reach, (float)reach) + reach) * RS_SUBPIXELS + 0.5) -
           reach * RS_SUBPIXELS;
}

void rs_path_to(rs_path *path, rs_point point)
{
    if (!path->visible) { return; }
    point = rs_matrix_apply(path->canvas->state->matrix, point);
    add_corner(path, (rs_corner){to_subpixels(point.x), to_subpixels(point.y)});
    path->open = true;
}

void rs_path_close(rs_path *path)
{
    if (path->open) { add_corner(path, (rs_corner){RS_END_OF_CONTOUR, 0}); }
    path->open = false;
}

void rs_path_arc(rs_path *path, rs_point centre, float rx, float ry, float start, float sweep)
{
    if (!path->visible) { return; }
    /* This many chords stray from the curve by under a twentieth of a pixel. */
    float pixels = fmaxf(rx, ry) * rs_matrix_scale(path->canvas->state->matrix);
    int chords = (int)rs_clamp(ceilf(fabsf(sweep) / 360 * 10 * sqrtf(pixels)), 1, 512);
    rs_point ray = rs_point_polar(RS_POINT(0, 0), 1, start);
    rs_point step = rs_point_polar(RS_POINT(0, 0), 1, sweep / (float)chords);
    for (int i = 0; i <= chords; i++) {
        rs_path_to(path, (rs_point){centre.x + ray.x * rx, centre.y + ray.y * ry});
        ray = (rs_point){ray.x * step.x - ray.y * step.y, ray.x * step.y + ray.y * step.x};
    }
}

void rs_path_rect(rs_path *path, rs_rect rect, float radius, bool hole)
{
    if (!(rect.w > 0 && rect.h > 0)) { return; }
    radius = rs_clamp(radius, 0, fminf(rect.w, rect.h) / 2);
    rs_rect r = rs_rect_inset(rect, radius);
    const rs_point corners[] = {{r.x + r.w, r.y + r.h}, {r.x, r.y + r.h}, {r.x, r.y}, {r.x + r.w, r.y}};
    for (int i = 0; i < 4; i++) {
        int corner = hole ? 3 - i : i;
        if (radius > 0) {
            rs_path_arc(path, corners[corner], radius, radius, 90 * (float)(corner + hole), hole ? -90 : 90);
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
