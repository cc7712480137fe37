/* Every hard-edged shape is an outline for the rasteriser. */
#include "draw/shapes.h"

#include "render/state.h"

rs_gradient rs_gradient_down(rs_rect rect, rs_colour top, rs_colour bottom)
{
    return (rs_gradient){{rect.x, rect.y}, {rect.x, rect.y + rect.h}, top, bottom};
}

rs_gradient rs_gradient_across(rs_rect rect, rs_colour left, rs_colour right)
{
    return (rs_gradient){{rect.x, rect.y}, {rect.x + rect.w, rect.y}, left, right};
}

/* Moves a span's ends on to whole pixels. One that is thinner than a pixel keeps its width, and so shows faintly. */
static void snap_span(float *start, float *length, float scale, float offset)
{
    float from = floorf(*start * scale + offset + 0.5f), to = floorf((*start + *length) * scale + offset + 0.5f);
    *start = (from - offset) / scale;
    if (*length * scale >= 1) { *length = (to - from) / scale; }
}

static rs_rect snap(const rs_canvas *canvas, rs_rect rect)
{
    rs_matrix m = canvas->state->matrix;
    if (rs_matrix_upright(m)) {
        snap_span(&rect.x, &rect.w, m.xx, m.dx);
        snap_span(&rect.y, &rect.h, m.yy, m.dy);
    }
    return rect;
}

void rs_shade_rect(rs_canvas *canvas, rs_rect rect, float radius, rs_gradient gradient)
{
    rs_push_tag(canvas, RS_TAG_BOX, NULL, fmin(gradient.from & 0xff, gradient.to & 0xff) / 0xff);
    rs_path path = rs_path_begin(canvas);
    rs_path_rect(&path, snap(canvas, rect), radius, false);
    rs_path_shade(&path, gradient);
    rs_pop(canvas);
}

void rs_fill_rect(rs_canvas *canvas, rs_rect rect, float radius, rs_colour colour)
{
    rs_shade_rect(canvas, rect, radius, (rs_gradient){.from = colour, .to = colour});
}

void rs_stroke_rect(rs_canvas *canvas, rs_rect rect, float radius, float width, rs_colour colour)
{
    if (!(width > 0)) { return; }
    rs_path path = rs_path_begin(canvas);
    rect = snap(canvas, rect);
    rs_path_rect(&path, rect, radius, false);
    rs_path_rect(&path, rs_rect_inset(rect, width), radius - width, true);
    rs_path_fill(&path, colour);
}

void rs_hatch_rect(rs_canvas *canvas, rs_rect rect, float spacing, rs_colour colour)
{
    const float duty = 0.4f, max_stripes = 2000;
    rect = snap(canvas, rect);
    if (!(rect.w > 0 && rect.h > 0 && spacing > 0)) { return; }
    rs_path path = rs_path_begin(canvas);
    int stripes = (int)rs_clamp(ceilf((rect.w + rect.h) / spacing), 0, max_stripes);
    for (int i = 0; i < stripes; i++) {
        /* A stripe lies between two diagonals, on which x + y is `near` and `far`; it may take in a corner. */
        float near = (float)i * spacing, far = fminf(near + spacing * duty, rect.w + rect.h);
        const float upper[] = {near, rs_clamp(rect.w, near, far), far};
        const float lower[] = {far, rs_clamp(rect.h, near, far), near};
        for (int k = 0; k < 3; k++) {
            rs_path_to(&path, (rs_point){rect.x + fminf(upper[k], rect.w), rect.y + fmaxf(upper[k] - rect.w, 0)});
        }
        for (int k = 0; k < 3; k++) {
            rs_path_to(&path, (rs_point){rect.x + fmaxf(lower[k] - rect.h, 0), rect.y + fminf(lower[k], rect.h)});
        }
        rs_path_close(&path);
    }
    rs_path_fill(&path, colour);
}

void rs_draw_panel(rs_canvas *canvas, rs_rect rect, rs_colour accent)
{
    rs_stroke_rect(canvas, (rs_rect){rect.x, rect.y + 3, rect.w, rect.h}, RS_RADIUS, 4, rs_fade(RS_NIGHT, 0.35f));
    rs_push_tag(canvas, RS_TAG_PANEL, NULL, 0);
    rs_fill_rect(canvas, rect, RS_RADIUS, RS_PANEL);
    rs_stroke_rect(canvas, rect, RS_RADIUS, accent ? 2 : 1, accent ? accent : RS_RULE);
    rs_pop(canvas);
}

void rs_fill_ellipse(rs_canvas *canvas, rs_point centre, float rx, float ry, rs_colour colour)
{
    if (!(rx > 0 && ry > 0)) { return; }
    rs_path path = rs_path_begin(canvas);
    rs_path_arc(&path, centre, rx, ry, 0, 360);
    rs_path_fill(&path, colour);
}

/* The band between two arcs: out along one and back along the other. */
static void fill_band(rs_canvas *canvas, rs_point centre, rs_point radii, float start, float sweep, float width,
                      rs_colour colour)
{
    if (!(width > 0)) { return; }
    rs_path path = rs_path_begin(canvas);
    sweep = rs_clamp(sweep, -360, 360);
    rs_path_arc(&path, centre, fmaxf(radii.x + width / 2, 0), fmaxf(radii.y + width / 2, 0), start, sweep);
    rs_path_arc(&path, centre, fmaxf(radii.x - width / 2, 0), fmaxf(radii.y - width / 2, 0), start + sweep, -sweep);
    rs_path_fill(&path, colour);
}

void rs_stroke_ellipse(rs_canvas *canvas, rs_point centre, float rx, float ry, float width, rs_colour colour)
{
    fill_band(canvas, centre, (rs_point){rx, ry}, 0, 360, width, colour);
}

void rs_fill_circle(rs_canvas *canvas, rs_point centre, float radius, rs_colour colour)
{
    rs_fill_ellipse(canvas, centre, radius, radius, colour);
}

void rs_stroke_circle(rs_canvas *canvas, rs_point centre, float radius, float width, rs_colour colour)
{
    rs_stroke_ellipse(canvas, centre, radius, radius, width, colour);
}

void rs_stroke_arc(rs_canvas *canvas, rs_point centre, float radius, float start, float sweep, float width,
                   rs_colour colour)
{
    fill_band(canvas, centre, (rs_point){radius, radius}, start, sweep, width, colour);
}

void rs_fill_pie(rs_canvas *canvas, rs_point centre, float radius, float start, float sweep, rs_colour colour)
{
    rs_stroke_arc(canvas, centre, radius / 2, start, sweep, radius, colour);
}

/* One side of a stroke where it passes `at`, as its normal turns from `in` to `out`. The outside of a bend is rounded.
 * The inside is mitred, unless the bend is so sharp that the mitre would stick out. */
static void trace_join(rs_path *path, rs_point at, rs_point in, rs_point out, float half)
{
    const float sine = in.x * out.y - in.y * out.x, cosine = in.x * out.x + in.y * out.y;
    const float sharpest = -0.17f; /* the cosine of 100 degrees */
    if (sine >= 0 || (cosine < 0 && sine > -0.002f)) {
        rs_path_bend(path, at, half, in, out);
    } else if (cosine > sharpest) {
        const float reach = half / (1 + cosine);
        rs_path_to(path, rs_point_move(at, (in.x + out.x) * reach, (in.y + out.y) * reach));
    } else {
        rs_path_to(path, rs_point_move(at, in.x * half, in.y * half));
        rs_path_to(path, at);
        rs_path_to(path, rs_point_move(at, out.x * half, out.y * half));
    }
}

/* The point after `steps` steps of a walk to the end of a line and back, or round and round a polygon. */
static rs_point walk(const rs_point *points, size_t count, size_t steps, bool closed, bool backwards)
{
    size_t lap = closed ? count : 2 * count - 2, i = steps;
    while (i >= lap) { i -= lap; }
    if (i >= count) { i = lap - i; }
    return points[backwards ? count - 1 - i : i];
}

/* Traces the left side of a whole lap. Going to the end of a line and back, that is both sides and both caps. */
static void trace_lap(rs_path *path, const rs_point *points, size_t count, float half, bool closed, bool backwards)
{
    size_t lap = closed ? count : 2 * count - 2;
    bool moving = false;
    rs_point normal = {0}, next = walk(points, count, 0, closed, backwards);
    for (size_t step = 0, joins = 0; step < 2 * lap && joins < lap; step++) {
        const rs_point at = next;
        next = walk(points, count, step + 1, closed, backwards);
        joins += moving;
        const float dx = next.x - at.x, dy = next.y - at.y, length = sqrtf(dx * dx + dy * dy);
        if (!(length > 0)) { continue; }
        const rs_point onward = {dy / length, -dx / length};
        if (moving) { trace_join(path, at, normal, onward, half); }
        moving = true;
        normal = onward;
    }
    rs_path_close(path);
}

static void stroke(rs_canvas *canvas, const rs_point *points, size_t count, float width, bool closed, rs_colour colour)
{
    if (count < 2 || !(width > 0) || !rs_canvas_visible(canvas)) { return; }
    rs_path path = rs_path_begin(canvas);
    trace_lap(&path, points, count, width / 2, closed, false);
    if (closed) { trace_lap(&path, points, count, width / 2, closed, true); }
    rs_path_fill(&path, colour);
}

void rs_stroke_polyline(rs_canvas *canvas, const rs_point *points, size_t count, float width, rs_colour colour)
{
    stroke(canvas, points, count, width, false, colour);
}

void rs_stroke_polygon(rs_canvas *canvas, const rs_point *points, size_t count, float width, rs_colour colour)
{
    stroke(canvas, points, count, width, true, colour);
}

void rs_stroke_line(rs_canvas *canvas, rs_point from, rs_point to, float width, rs_colour colour)
{
    stroke(canvas, (rs_point[]){from, to}, 2, width, false, colour);
}

void rs_stroke_dashes(rs_canvas *canvas, rs_point from, rs_point to, float width, float dash, rs_colour colour)
{
    /* An odd number of pieces starts and ends with a dash. */
    int pieces = (int)rs_clamp(hypotf(to.x - from.x, to.y - from.y) / dash, 1, 2000) | 1;
    rs_point side = rs_point_polar(RS_POINT(0, 0), width / 2, rs_point_angle(from, to) + 90);
    rs_path path = rs_path_begin(canvas);
    for (int i = 0; i < pieces; i += 2) {
        rs_point a = rs_point_lerp(from, to, (float)i / (float)pieces);
        rs_point b = rs_point_lerp(from, to, (float)(i + 1) / (float)pieces);
        rs_path_to(&path, rs_point_move(a, side.x, side.y));
        rs_path_to(&path, rs_point_move(a, -side.x, -side.y));
        rs_path_to(&path, rs_point_move(b, -side.x, -side.y));
        rs_path_to(&path, rs_point_move(b, side.x, side.y));
        rs_path_close(&path);
    }
    rs_path_fill(&path, colour);
}

void rs_shade_polygon(rs_canvas *canvas, const rs_point *points, size_t count, rs_gradient gradient)
{
    rs_path path = rs_path_begin(canvas);
    for (size_t i = 0; i < count; i++) { rs_path_to(&path, points[i]); }
    rs_path_shade(&path, gradient);
}

void rs_fill_polygon(rs_canvas *canvas, const rs_point *points, size_t count, rs_colour colour)
{
    rs_shade_polygon(canvas, points, count, (rs_gradient){.from = colour, .to = colour});
}

/* A polygon whose corners are evenly spaced and lie by turns at two distances. */
static void fill_spokes(rs_canvas *canvas, rs_point centre, float even, float odd, int corners, float angle,
                        rs_colour colour)
{
    rs_path path = rs_path_begin(canvas);
    for (int i = 0; i < corners; i++) {
        rs_path_to(&path, rs_point_polar(centre, i % 2 ? odd : even, angle + 360 * (float)i / (float)corners));
    }
    rs_path_fill(&path, colour);
}

void rs_fill_regular(rs_canvas *canvas, rs_point centre, float radius, int sides, float angle, rs_colour colour)
{
    fill_spokes(canvas, centre, radius, radius, sides, angle, colour);
}

void rs_fill_star(rs_canvas *canvas, rs_point centre, float outer, float inner, int tips, rs_colour colour)
{
    fill_spokes(canvas, centre, outer, inner, 2 * tips, -90, colour);
}
