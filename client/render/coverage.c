/* A signed-area rasteriser. Each edge adds, to the pixels that it crosses, the change in coverage that it causes; a
 * running sum along a row then gives exact coverage. Rows are summed a band at a time, and a bitmap of the touched
 * columns lets the sum leap between edges, so a large ring is as cheap as it looks. */
#include "render/coverage.h"

#include "render/pixel.h"
#include "ringside/memory.h"

#include <math.h>
#include <stdlib.h>

enum { WORD = 64, LONG_RUN = 16 /* columns that are worth pieces of their own */, MAX_OPEN = 8 };

/* Columns of one band that are all alike. */
typedef struct {
    int start, end;
    uint8_t levels[RS_BAND];
} run;

/* The flat pieces that reach the foot of a band, and that the next band may lengthen. */
typedef struct {
    size_t pieces[MAX_OPEN], count;
} open_pieces;

struct rs_rasteriser {
    float *changes;    /* for each pixel, its coverage less that of the one on its left; zero between shapes */
    uint64_t *touched; /* a bit for each column of each band whose changes may not be zero */
    size_t column_capacity;
    int width, height;
    size_t stride;
    run *runs;
    size_t run_capacity;
    rs_piece *pieces;
    size_t piece_count, piece_capacity;
    open_pieces above, below;
    uint8_t *sheet;
    size_t sheet_capacity;
    int sheet_x, sheet_y;
};

rs_rasteriser *rs_rasteriser_new(void)
{
    return rs_alloc(1, sizeof(rs_rasteriser));
}

void rs_rasteriser_free(rs_rasteriser *r)
{
    if (!r) { return; }
    free(r->changes);
    free(r->touched);
    free(r->runs);
    free(r->pieces);
    free(r->sheet);
    free(r);
}

static void begin(rs_rasteriser *r, int width, int height)
{
    r->width = width;
    r->height = height;
    r->stride = ((size_t)width / WORD + 1) * WORD;
    r->piece_count = r->below.count = 0;
    r->sheet_x = r->sheet_y = 0;
    r->runs = rs_grow(r->runs, &r->run_capacity, (size_t)width + 2, sizeof *r->runs);
    const size_t columns = r->stride * ((size_t)height / RS_BAND + 1);
    if (columns <= r->column_capacity) { return; }
    free(r->changes);
    free(r->touched);
    r->changes = rs_alloc(columns, RS_BAND * sizeof *r->changes);
    r->touched = rs_alloc(columns / WORD, sizeof *r->touched);
    r->column_capacity = columns;
}

/* An edge of the given height passes through pixel (x, y), on average `inside` from that pixel's left. */
static inline void add_change(rs_rasteriser *r, int x, int y, float inside, float height)
{
    const size_t column = (size_t)y / RS_BAND * r->stride + (size_t)x;
    float *change = r->changes + column * RS_BAND + (size_t)y % RS_BAND;
    change[0] += height * (1 - inside);
    change[RS_BAND] += height * inside;
    r->touched[column / WORD] |= UINT64_C(1) << column % WORD;
    r->touched[(column + 1) / WORD] |= UINT64_C(1) << (column + 1) % WORD;
}

/* The part of an edge that lies within one row. What is left of the origin counts at the border. */
static inline void add_crossing(rs_rasteriser *r, int y, float left, float right, float height)
{
    if (left >= (float)r->width) { return; }
    if (right <= 0) {
        add_change(r, 0, y, 0, height);
        return;
    }
    int x = left > 0 ? (int)left : 0;
    if (left >= 0 && right <= (float)(x + 1)) {
        add_change(r, x, y, (left + right) / 2 - (float)x, height);
        return;
    }
    const float slope = height / (right - left);
    if (left < 0) { add_change(r, 0, y, 0, -left * slope); }
    for (; x < r->width && (float)x < right; x++) {
        const float from = rs_clamp(left - (float)x, 0, 1), to = rs_clamp(right - (float)x, 0, 1);
        add_change(r, x, y, (from + to) / 2, (to - from) * slope);
    }
}

static rs_point in_pixels(rs_corner corner)
{
    return (rs_point){(float)corner.x / RS_SUBPIXELS, (float)corner.y / RS_SUBPIXELS};
}

static void add_edge(rs_rasteriser *r, rs_corner from, rs_corner to)
{
    const float sign = from.y < to.y ? 1 : -1;
    const rs_point high = in_pixels(sign > 0 ? from : to), low = in_pixels(sign > 0 ? to : from);
    const float bottom = rs_clamp(low.y, 0, (float)r->height);
    float top = rs_clamp(high.y, 0, (float)r->height);
    if (bottom <= top) { return; }
    const float slope = (low.x - high.x) / (low.y - high.y);
    float x = high.x + (top - high.y) * slope;
    for (int y = (int)top; (float)y < bottom; y++) {
        const float next_y = rs_clamp((float)(y + 1), 0, bottom), next_x = high.x + (next_y - high.y) * slope;
        add_crossing(r, y, x < next_x ? x : next_x, x < next_x ? next_x : x, (next_y - top) * sign);
        top = next_y;
        x = next_x;
    }
}

/* Adds four changes to their sums, leaves them zero, and gives the levels that the sums now stand for. */
static inline void advance(rs_floats *sums, float *changes, uint8_t *levels)
{
    rs_floats change;
    memcpy(&change, changes, sizeof change);
    memset(changes, 0, sizeof change);
    *sums += change;
    const rs_floats size = (rs_floats)((rs_ints)*sums & INT32_MAX);
    rs_ints level = __builtin_convertvector(size * 255 + 0.5f, rs_ints);
    level |= level > 255;
    for (int i = 0; i < 4; i++) { levels[i] = (uint8_t)level[i]; }
}

/* Sums a band into r->runs, leaves its cells zero, and returns how many runs there are. */
static size_t sum_band(rs_rasteriser *r, int top)
{
    const size_t first = (size_t)top / RS_BAND * r->stride;
    rs_floats upper = {0}, lower = {0};
    run *last = r->runs;
    *last = (run){0};
    for (size_t word = 0; word < r->stride / WORD; word++) {
        for (uint64_t bits = r->touched[first / WORD + word]; bits; bits &= bits - 1) {
            const size_t x = word * WORD + (size_t)__builtin_ctzll(bits);
            run next = {.start = (int)x};
            advance(&upper, r->changes + (first + x) * RS_BAND, next.levels);
            advance(&lower, r->changes + (first + x) * RS_BAND + RS_BAND / 2, next.levels + RS_BAND / 2);
            if (next.start >= r->width || memcmp(next.levels, last->levels, RS_BAND) == 0) { continue; }
            last->end = next.start;
            *++last = next;
        }
        r->touched[first / WORD + word] = 0;
    }
    last->end = r->width;
    return (size_t)(last - r->runs) + 1;
}

static bool is_blank(const run *columns)
{
    return memcmp(columns->levels, (const uint8_t[RS_BAND]){0}, RS_BAND) == 0;
}

static bool is_even(const run *columns)
{
    return memcmp(columns->levels, columns->levels + 1, RS_BAND - 1) == 0;
}

static size_t add_piece(rs_rasteriser *r, rs_box box, uint8_t level)
{
    if (r->piece_count == r->piece_capacity) {
        r->pieces = rs_grow(r->pieces, &r->piece_capacity, r->piece_count + 1, sizeof *r->pieces);
    }
    r->pieces[r->piece_count] = (rs_piece){(int16_t)box.left, (int16_t)box.top, (int16_t)(box.right - box.left),
                                           (int16_t)(box.bottom - box.top), level};
    return r->piece_count++;
}

/* Lengthens the piece above if it matches, so that a panel's inside is one piece. */
static void add_flat(rs_rasteriser *r, rs_box box, uint8_t level)
{
    size_t index = SIZE_MAX;
    for (size_t i = 0; i < r->above.count; i++) {
        rs_piece *p = &r->pieces[r->above.pieces[i]];
        if (p->x == box.left && p->x + p->width == box.right && p->y + p->height == box.top && p->level == level) {
            p->height = (int16_t)(box.bottom - p->y);
            index = r->above.pieces[i];
        }
    }
    if (index == SIZE_MAX) { index = add_piece(r, box, level); }
    if (box.bottom % RS_BAND == 0 && r->below.count < MAX_OPEN) { r->below.pieces[r->below.count++] = index; }
}

static void add_flats(rs_rasteriser *r, const run *columns, int top)
{
    for (int row = 0, end = 1; row < RS_BAND; row = end++) {
        const uint8_t level = columns->levels[row];
        while (end < RS_BAND && columns->levels[end] == level) { end++; }
        if (level) { add_flat(r, (rs_box){columns->start, top + row, columns->end, top + end}, level); }
    }
}

/* Copies runs, which are not all blank and fit in a row of the sheet, into one mask. */
static void add_mask(rs_rasteriser *r, const run *first, const run *last, int top)
{
    const int width = last->end - first->start;
    if (r->sheet_x + width > RS_SHEET_WIDTH) {
        r->sheet_x = 0;
        r->sheet_y += RS_BAND;
    }
    const size_t strip = (size_t)r->sheet_y * RS_SHEET_WIDTH, strip_size = (size_t)RS_BAND * RS_SHEET_WIDTH;
    if (r->sheet_x == 0) { r->sheet = rs_grow(r->sheet, &r->sheet_capacity, strip + strip_size, 1); }
    uint8_t *out = r->sheet + strip + r->sheet_x, used[RS_BAND] = {0};
    for (const run *columns = first; columns <= last; columns++) {
        for (int row = 0; row < RS_BAND; row++) { used[row] |= columns->levels[row]; }
        for (int x = columns->start; x < columns->end; x++, out++) {
            for (size_t row = 0; row < RS_BAND; row++) { out[row * RS_SHEET_WIDTH] = columns->levels[row]; }
        }
    }
    int from = 0, to = RS_BAND;
    while (from < to - 1 && !used[from]) { from++; }
    while (from < to - 1 && !used[to - 1]) { to--; }
    const size_t index = add_piece(r, (rs_box){first->start, top + from, last->end, top + to}, 0);
    r->pieces[index].sheet_x = (uint8_t)r->sheet_x;
    r->pieces[index].sheet_y = r->sheet_y + from;
    r->sheet_x += width;
}

static void cut_band(rs_rasteriser *r, int top)
{
    const run *end = r->runs + sum_band(r, top);
    bool even = true;
    for (const run *columns = r->runs; even && columns < end; columns++) { even = is_even(columns); }
    r->above = r->below;
    r->below.count = 0;
    for (const run *first = r->runs, *last; first < end; first = last + 1) {
        last = first;
        if (is_blank(first)) { continue; }
        if (even || first->end - first->start >= LONG_RUN) {
            add_flats(r, first, top);
            continue;
        }
        while (last + 1 < end && last[1].end - last[1].start < LONG_RUN &&
               last[1].end - first->start <= RS_SHEET_WIDTH) {
            last++;
        }
        add_mask(r, first, last - is_blank(last), top);
    }
}

static rs_coverage *finish(const rs_rasteriser *r)
{
    const size_t width = r->sheet_y ? RS_SHEET_WIDTH : (size_t)r->sheet_x;
    const size_t height = width ? (size_t)r->sheet_y + RS_BAND : 0;
    const size_t bytes = sizeof(rs_coverage) + r->piece_count * sizeof(rs_piece) + width * height + RS_MAX_LANES;
    rs_coverage *coverage = rs_alloc(1, bytes);
    uint8_t *sheet = (uint8_t *)(coverage->pieces + r->piece_count);
    *coverage = (rs_coverage){0, sheet, (int)width, (int)height, bytes, r->piece_count};
    for (size_t i = 0; i < r->piece_count; i++) {
        const rs_piece *piece = &r->pieces[i];
        coverage->pieces[i] = *piece;
        for (size_t row = 0; !piece->level && row < (size_t)piece->height; row++) {
            const size_t y = (size_t)piece->sheet_y + row;
            memcpy(sheet + y * width + piece->sheet_x, r->sheet + y * RS_SHEET_WIDTH + piece->sheet_x,
                   (size_t)piece->width);
        }
    }
    return coverage;
}

rs_coverage *rs_rasterise(rs_rasteriser *r, const rs_corner *corners, size_t count, int width, int height)
{
    begin(r, width, height);
    for (size_t i = 0, first = 0; i < count; i++) {
        if (corners[i].x == RS_END_OF_CONTOUR) {
            first = i + 1;
        } else {
            add_edge(r, corners[i], corners[corners[i + 1].x == RS_END_OF_CONTOUR ? first : i + 1]);
        }
    }
    for (int top = 0; top < height; top += RS_BAND) { cut_band(r, top); }
    return finish(r);
}
