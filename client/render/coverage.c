/* A signed-area rasteriser. Each edge adds, to the pixels that it crosses, the change in coverage that it causes; a
 * running sum along a row then gives exact coverage. Rows are done a band at a time, which stays in the nearest
 * cache, and a bitmap of the touched columns lets the sum leap between edges, so a large ring is as cheap as it looks.
 */
#include "render/coverage.h"

#include "render/pixel.h"
#include "ringside/memory.h"

#include <math.h>
#include <stdlib.h>

enum { WORD = 64, LONG_RUN = 16 /* columns that are worth pieces of their own */, MAX_OPEN = 8 };

/* Columns of one band that are all alike. */
typedef struct {
    int start, end;
    uint64_t levels; /* a byte for each row */
} run;

/* The flat pieces that reach the foot of a band, and that the next band may lengthen. */
typedef struct {
    size_t pieces[MAX_OPEN], count;
} open_pieces;

/* What is left of an edge, on the chain of the next band that it crosses. */
typedef struct {
    rs_point high;
    float slope, sign;
    float top, bottom;
    int32_t next; /* an index, or -1 */
} edge;

struct rs_rasteriser {
    edge *edges;
    int32_t *chains; /* the first edge of each band */
    size_t edge_count, edge_capacity, chain_capacity;
    float *changes;    /* for each pixel of a band, its coverage less that of the one on its left; zero between bands */
    uint64_t *touched; /* a bit for each column whose changes may not be zero */
    size_t words, word_capacity;
    int width, height;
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
    free(r->edges);
    free(r->chains);
    free(r->changes);
    free(r->touched);
    free(r->runs);
    free(r->pieces);
    free(r->sheet);
    free(r);
}

static void begin(rs_rasteriser *r, size_t corners, int width, int height)
{
    const size_t bands = (size_t)height / RS_BAND + 1;
    r->width = width;
    r->height = height;
    r->edge_count = r->piece_count = r->below.count = 0;
    r->sheet_x = r->sheet_y = 0;
    r->runs = rs_grow(r->runs, &r->run_capacity, (size_t)width + 2, sizeof *r->runs);
    r->edges = rs_grow(r->edges, &r->edge_capacity, corners, sizeof *r->edges);
    r->chains = rs_grow(r->chains, &r->chain_capacity, bands, sizeof *r->chains);
    memset(r->chains, 0xff, bands * sizeof *r->chains);
    r->words = (size_t)width / WORD + 1;
    if (r->words <= r->word_capacity) { return; }
    free(r->changes);
    free(r->touched);
    r->changes = rs_alloc(r->words * WORD, RS_BAND * sizeof *r->changes);
    r->touched = rs_alloc(r->words, sizeof *r->touched);
    r->word_capacity = r->words;
}

/* An edge of the given height passes through pixel x of a row, on average `inside` from that pixel's left. */
static inline void add_change(float *row, int x, float inside, float height)
{
    row[(size_t)x * RS_BAND] += height * (1 - inside);
    row[(size_t)(x + 1) * RS_BAND] += height * inside;
}

/* The part of an edge that lies within one row. What is left of the origin counts at the border. */
static inline void add_crossing(float *row, int width, float left, float right, float height)
{
    if (left >= (float)width) { return; }
    if (right <= 0) {
        add_change(row, 0, 0, height);
        return;
    }
    int x = left > 0 ? (int)left : 0;
    if (left >= 0 && right <= (float)(x + 1)) {
        add_change(row, x, (left + right) / 2 - (float)x, height);
        return;
    }
    const float slope = height / (right - left);
    if (left < 0) { add_change(row, 0, 0, -left * slope); }
    for (; x < width && (float)x < right; x++) {
        const float from = rs_clamp(left - (float)x, 0, 1), to = rs_clamp(right - (float)x, 0, 1);
        add_change(row, x, (from + to) / 2, (to - from) * slope);
    }
}

/* Marks the columns that an edge between these two places changes. */
static void touch(rs_rasteriser *r, float a, float b)
{
    const size_t first = (size_t)rs_clamp(a < b ? a : b, 0, (float)r->width);
    const size_t last = (size_t)rs_clamp((a < b ? b : a) + 1, 1, (float)r->width);
    for (size_t word = first / WORD; word <= last / WORD; word++) {
        const uint64_t from = word == first / WORD ? UINT64_MAX << first % WORD : UINT64_MAX;
        r->touched[word] |= word == last / WORD ? from & UINT64_MAX >> (WORD - 1 - last % WORD) : from;
    }
}

static void chain(rs_rasteriser *r, edge *e)
{
    int32_t *first = &r->chains[(int)e->top / RS_BAND];
    e->next = *first;
    *first = (int32_t)(e - r->edges);
}

/* Adds the part of an edge that lies in its band, and chains the rest to the next. */
static void cross_band(rs_rasteriser *r, edge *e, int band_bottom)
{
    const edge line = *e;
    const float bottom = rs_clamp(line.bottom, 0, (float)band_bottom);
    const float start = line.high.x + (line.top - line.high.y) * line.slope;
    float top = line.top, x = start;
    for (int y = (int)top; top < bottom; y++) {
        const float next_y = (float)(y + 1) < bottom ? (float)(y + 1) : bottom;
        const float next_x = line.high.x + (next_y - line.high.y) * line.slope;
        add_crossing(r->changes + (unsigned)y % RS_BAND, r->width, x < next_x ? x : next_x, x < next_x ? next_x : x,
                     (next_y - top) * line.sign);
        top = next_y;
        x = next_x;
    }
    touch(r, start, x);
    e->top = bottom;
    if (bottom < line.bottom) { chain(r, e); }
}

static rs_point in_pixels(rs_corner corner)
{
    return (rs_point){(float)corner.x / RS_SUBPIXELS, (float)corner.y / RS_SUBPIXELS};
}

static void add_edge(rs_rasteriser *r, rs_corner from, rs_corner to)
{
    const float sign = from.y < to.y ? 1 : -1;
    const rs_point high = in_pixels(sign > 0 ? from : to), low = in_pixels(sign > 0 ? to : from);
    const float top = rs_clamp(high.y, 0, (float)r->height), bottom = rs_clamp(low.y, 0, (float)r->height);
    if (bottom <= top) { return; }
    r->edges[r->edge_count] = (edge){high, (low.x - high.x) / (low.y - high.y), sign, top, bottom};
    chain(r, &r->edges[r->edge_count++]);
}

/* Adds four changes to their sums, leaves them zero, and gives the levels that the sums now stand for. */
static inline rs_ints advance(rs_floats *sums, float *changes)
{
    rs_floats change;
    memcpy(&change, changes, sizeof change);
    memset(changes, 0, sizeof change);
    *sums += change;
    const rs_floats size = (rs_floats)((rs_ints)*sums & INT32_MAX);
    const rs_ints levels = __builtin_convertvector(size * 255 + 0.5f, rs_ints);
    return (levels | (levels > 255)) & 0xff;
}

/* Eight levels as the bytes of a word, the first lowest. */
static inline uint64_t pack(rs_ints upper, rs_ints lower)
{
    typedef uint64_t words __attribute__((vector_size(16)));
    const words a = (words)upper | (words)upper >> 24, b = (words)lower | (words)lower >> 24;
    return (a[0] & 0xffff) | (a[1] & 0xffff) << 16 | (b[0] & 0xffff) << 32 | b[1] << 48;
}

/* Sums a band into r->runs, leaves its cells zero, and returns how many runs there are. */
static size_t sum_band(rs_rasteriser *r, int top)
{
    for (int32_t i = r->chains[top / RS_BAND], next; i >= 0; i = next) {
        next = r->edges[i].next;
        cross_band(r, &r->edges[i], top + RS_BAND);
    }
    rs_floats upper = {0}, lower = {0};
    uint64_t before = 0;
    run *last = r->runs;
    *last = (run){0};
    for (size_t word = 0; word < r->words; word++) {
        for (uint64_t bits = r->touched[word]; bits; bits &= bits - 1) {
            const size_t x = word * WORD + (size_t)__builtin_ctzll(bits);
            float *changes = r->changes + x * RS_BAND;
            const uint64_t levels = pack(advance(&upper, changes), advance(&lower, changes + RS_BAND / 2));
            /* A run is always written, and kept only if it is new, since a branch here could not be predicted. */
            last->end = (int)x;
            last[1] = (run){.start = (int)x, .levels = levels};
            last += ((int)x < r->width) & (levels != before);
            before = levels;
        }
        r->touched[word] = 0;
    }
    last->end = r->width;
    return (size_t)(last - r->runs) + 1;
}

static uint8_t level_in(uint64_t levels, int row)
{
    return (uint8_t)(levels >> 8 * row);
}

static bool is_blank(const run *columns)
{
    return columns->levels == 0;
}

static bool is_even(const run *columns)
{
    return columns->levels == (columns->levels >> 8 | columns->levels << 56);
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
        const uint8_t level = level_in(columns->levels, row);
        while (end < RS_BAND && level_in(columns->levels, end) == level) { end++; }
        if (level) { add_flat(r, (rs_box){columns->start, top + row, columns->end, top + end}, level); }
    }
}

/* Interleaves the bytes of two vectors. */
static inline void zip(rs_bytes a, rs_bytes b, rs_bytes *low, rs_bytes *high)
{
    *low = __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    *high = __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/* Writes eight columns to the sheet as eight rows. Three perfect shuffles transpose them. */
static void transpose(const uint64_t *columns, uint8_t *out)
{
    rs_bytes v[4];
    memcpy(v, columns, sizeof v);
    for (int pass = 0; pass < 3; pass++) {
        const rs_bytes second = v[1], fourth = v[3];
        zip(v[0], v[2], &v[0], &v[1]);
        zip(second, fourth, &v[2], &v[3]);
    }
    for (size_t row = 0; row < RS_BAND; row++) {
        memcpy(out + row * RS_SHEET_WIDTH, (const uint8_t *)v + row * RS_BAND, RS_BAND);
    }
}

/* Copies runs, which are not all blank and fit in a row of the sheet, into one mask. */
static void add_mask(rs_rasteriser *r, const run *first, const run *last, int top)
{
    const int width = last->end - first->start;
    if (r->sheet_x + (width + RS_BAND - 1) / RS_BAND * RS_BAND > RS_SHEET_WIDTH) {
        r->sheet_x = 0;
        r->sheet_y += RS_BAND;
    }
    const size_t strip = (size_t)r->sheet_y * RS_SHEET_WIDTH, strip_size = (size_t)RS_BAND * RS_SHEET_WIDTH;
    if (r->sheet_x == 0) {
        r->sheet = rs_grow(r->sheet, &r->sheet_capacity, strip + strip_size, 1);
        memset(r->sheet + strip, 0, strip_size);
    }
    /* Runs are short and uneven, so each is written at the greatest length, and the next overwrites the excess. */
    uint64_t levels[RS_SHEET_WIDTH + LONG_RUN], used = 0;
    for (const run *columns = first; columns <= last; columns++) {
        used |= columns->levels;
        for (int i = 0; i < LONG_RUN; i++) { levels[columns->start - first->start + i] = columns->levels; }
    }
    memset(levels + width, 0, RS_BAND * sizeof *levels);
    for (int x = 0; x < width; x += RS_BAND) { transpose(levels + x, r->sheet + strip + r->sheet_x + x); }
    const int from = __builtin_ctzll(used) / 8, to = RS_BAND - __builtin_clzll(used) / 8;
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
    if (r->piece_count) { memcpy(coverage->pieces, r->pieces, r->piece_count * sizeof(rs_piece)); }
    for (size_t y = 0; y < height; y++) { memcpy(sheet + y * width, r->sheet + y * RS_SHEET_WIDTH, width); }
    return coverage;
}

rs_coverage *rs_rasterise(rs_rasteriser *r, const rs_corner *corners, size_t count, int width, int height)
{
    begin(r, count, width, height);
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
