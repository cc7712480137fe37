/* A signed-area rasteriser. Each edge adds, to the pixels that it crosses, the change in coverage that it causes; a
 * running sum along a row then gives exact coverage. A bitmap of the touched pixels lets the sum leap between edges,
 * so a shape costs its perimeter plus plain runs, and a large ring is as cheap as it looks. */
#include "render/path.h"

#include "render/pixel.h"
#include "render/state.h"

#include <stdlib.h>

enum { WORD = 64, BAND = 8 /* rows whose changes are interleaved, so that a steep edge stays in the cache */ };

void rs_cells_free(rs_cells *cells)
{
    free(cells->changes);
    free(cells->touched);
    *cells = (rs_cells){0};
}

static bool reserve(rs_cells *cells, size_t count)
{
    if (count <= cells->capacity) { return true; }
    rs_cells_free(cells);
    cells->changes = calloc(count, sizeof *cells->changes);
    cells->touched = calloc(count / WORD, sizeof *cells->touched);
    cells->capacity = cells->changes && cells->touched ? count : 0;
    return cells->capacity != 0;
}

rs_path rs_path_begin(rs_canvas *canvas)
{
    rs_box clip = canvas->state->clip;
    rs_path path = {.canvas = canvas, .width = clip.right - clip.left};
    path.stride = (path.width / WORD + 1) * WORD;
    if (rs_canvas_visible(canvas) &&
        reserve(&canvas->cells, (size_t)path.stride * (size_t)(clip.bottom - clip.top + BAND))) {
        path.top = path.height = clip.bottom - clip.top;
    }
    return path;
}

/* Where a row is kept. Pixel x has changes[x * BAND], and bit x of `touched`. */
typedef struct {
    float *changes;
    uint64_t *touched;
} cell_row;

static cell_row row_at(const rs_path *path, int y)
{
    size_t row = (size_t)y, stride = (size_t)path->stride;
    const rs_cells *cells = &path->canvas->cells;
    return (cell_row){cells->changes + (row - row % BAND) * stride + row % BAND, cells->touched + row * stride / WORD};
}

/* An edge of the given height passes through pixel x, on average `inside` from that pixel's left. */
static void add_change(cell_row row, int x, float inside, float height)
{
    size_t at = (size_t)x;
    row.changes[at * BAND] += height * (1 - inside);
    row.changes[(at + 1) * BAND] += height * inside;
    row.touched[at / WORD] |= UINT64_C(1) << at % WORD;
    row.touched[(at + 1) / WORD] |= UINT64_C(1) << (at + 1) % WORD;
}

/* The part of an edge that lies within one row. What is left of the clip counts at its border. */
static void add_crossing(const rs_path *path, int y, float left, float right, float height)
{
    cell_row row = row_at(path, y);
    if (left >= (float)path->width) { return; }
    if (right <= 0) {
        add_change(row, 0, 0, height);
        return;
    }
    int x = left > 0 ? (int)left : 0;
    if (left >= 0 && right <= (float)(x + 1)) {
        add_change(row, x, (left + right) / 2 - (float)x, height);
        return;
    }
    float slope = height / (right - left);
    if (left < 0) { add_change(row, 0, 0, -left * slope); }
    for (; x < path->width && (float)x < right; x++) {
        float from = rs_clamp(left - (float)x, 0, 1), to = rs_clamp(right - (float)x, 0, 1);
        add_change(row, x, (from + to) / 2, (to - from) * slope);
    }
}

static void add_edge(rs_path *path, rs_point from, rs_point to)
{
    float sign = from.y < to.y ? 1 : -1;
    rs_point high = sign > 0 ? from : to, low = sign > 0 ? to : from;
    float top = rs_clamp(high.y, 0, (float)path->height), bottom = rs_clamp(low.y, 0, (float)path->height);
    if (bottom - top < 1e-6f) { return; }
    float slope = (low.x - high.x) / (low.y - high.y), x = high.x + (top - high.y) * slope;
    int y = (int)top;
    if (y < path->top) { path->top = y; }
    for (; (float)y < bottom; y++) {
        float next_y = rs_clamp((float)(y + 1), 0, bottom), next_x = high.x + (next_y - high.y) * slope;
        add_crossing(path, y, x < next_x ? x : next_x, x < next_x ? next_x : x, (next_y - top) * sign);
        top = next_y;
        x = next_x;
    }
    if (y > path->bottom) { path->bottom = y; }
}

void rs_path_to(rs_path *path, rs_point point)
{
    const float far = 1e6f;
    const rs_view_state *state = path->canvas->state;
    point = rs_matrix_apply(state->matrix, point);
    point = (rs_point){rs_clamp(point.x - (float)state->clip.left, -far, far),
                       rs_clamp(point.y - (float)state->clip.top, -far, far)};
    if (path->open) {
        add_edge(path, path->last, point);
    } else {
        path->first = point;
    }
    path->open = true;
    path->last = point;
}

void rs_path_close(rs_path *path)
{
    if (path->open) { add_edge(path, path->last, path->first); }
    path->open = false;
}

void rs_path_arc(rs_path *path, rs_point centre, float rx, float ry, float start, float sweep)
{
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

/* A gradient in pixels: the weight of `to` at (x, y) is base + x per_x + y per_y. */
typedef struct {
    uint32_t from, to;
    float base, per_x, per_y;
} paint;

static void shade_run(uint32_t *row, int x, int end, const paint *p, float row_share, uint32_t coverage)
{
    uint32_t buffer[RS_CHUNK];
    rs_quad from = rs_quad_of(rs_pixel_scale(p->from, coverage)), to = rs_quad_of(rs_pixel_scale(p->to, coverage));
    for (; x < end; x += RS_CHUNK) {
        int count = end - x < RS_CHUNK ? end - x : RS_CHUNK;
        for (int i = 0; i < count; i += 4) {
            rs_quad weights = {0};
            for (int k = 0; k < 4; k++) { weights[k] = rs_weight_of(row_share + (float)(x + i + k) * p->per_x); }
            rs_quad_store(buffer + i, rs_quad_mix(from, to, weights));
        }
        rs_row_over(row + x, buffer, count);
    }
}

/* One row of the target, with its paint worked out. */
typedef struct {
    uint32_t *pixels;
    const paint *paint;
    float share;
    uint32_t plain; /* the paint, if it does not vary along the row */
} scanline;

static void fill_run(const scanline *line, int x, int end, float sum)
{
    uint32_t coverage = rs_weight_of(fabsf(sum));
    if (coverage == 0 || x >= end) { return; }
    if (line->paint->per_x != 0) {
        shade_run(line->pixels, x, end, line->paint, line->share, coverage);
    } else {
        rs_row_fill(line->pixels + x, rs_pixel_scale(line->plain, coverage), end - x);
    }
}

/* Paints a row, and leaves its cells zero. */
static void sweep_row(const rs_path *path, int y, const paint *p)
{
    const rs_view_state *state = path->canvas->state;
    cell_row row = row_at(path, y);
    float sum = 0;
    scanline line = {state->target->pixels + rs_image_index(state->target, state->clip.left, state->clip.top + y), p,
                     p->base + (float)y * p->per_y};
    line.plain = rs_quad_mix(rs_quad_of(p->from), rs_quad_of(p->to), rs_quad_of(rs_weight_of(line.share)))[0];
    int start = 0;
    for (int word = 0; word < path->stride / WORD; word++) {
        for (; row.touched[word]; row.touched[word] &= row.touched[word] - 1) {
            int x = word * WORD + __builtin_ctzll(row.touched[word]);
            fill_run(&line, start, x, sum);
            sum += row.changes[(size_t)x * BAND];
            row.changes[(size_t)x * BAND] = 0;
            start = x;
        }
    }
    fill_run(&line, start, path->width, sum);
}

void rs_path_shade(rs_path *path, rs_gradient gradient)
{
    const rs_view_state *state = path->canvas->state;
    paint p = {rs_pixel_of(rs_fade(gradient.from, state->alpha)), rs_pixel_of(rs_fade(gradient.to, state->alpha))};
    rs_point along = {gradient.end.x - gradient.start.x, gradient.end.y - gradient.start.y};
    float squared = along.x * along.x + along.y * along.y;
    rs_matrix back;
    if (squared > 0 && rs_matrix_invert(state->matrix, &back)) {
        rs_point corner =
            rs_matrix_apply(back, (rs_point){(float)state->clip.left + 0.5f, (float)state->clip.top + 0.5f});
        p.base = ((corner.x - gradient.start.x) * along.x + (corner.y - gradient.start.y) * along.y) / squared;
        p.per_x = (back.xx * along.x + back.yx * along.y) / squared;
        p.per_y = (back.xy * along.x + back.yy * along.y) / squared;
    }
    rs_path_close(path);
    for (int y = path->top; y < path->bottom; y++) { sweep_row(path, y, &p); }
}

void rs_path_fill(rs_path *path, rs_colour colour)
{
    rs_path_shade(path, (rs_gradient){.from = colour, .to = colour});
}
