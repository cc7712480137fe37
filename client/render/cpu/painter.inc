/* The painter, named RS_PAINT by the file that includes it. A tile is painted in a buffer that stays in the nearest
 * cache, and copied out once. The buffer has a vector to spare on each row, so a row's last vector needs no loop of its
 * own: the lanes past its end are zero, and change nothing.
 *
 * A pixel's colour is worked out from its place in the frame, never from its place in the tile, or seams would show. */
#include "render/cpu/painter.h"
#include "render/cpu/vector.h"

#include <stdlib.h>

enum { STRIDE = RS_TILE_WIDTH + RS_MAX_LANES, ONE = 1 << 16 /* pixel of an image, in fixed point */ };

typedef struct {
    _Alignas(64) uint32_t pixels[RS_TILE_HEIGHT * STRIDE];
} layer;

/* The part of a tile that one step touches. */
typedef struct {
    uint32_t *pixels; /* at its corner */
    int left, top, width, height;
} area;

static void fill(area a, uint32_t colour)
{
    const vpixels all = splat(colour);
    for (int y = 0; y < a.height; y++, a.pixels += STRIDE) {
        int x = 0;
        for (; colour >> 24 == 0xff && x + LANES <= a.width; x += LANES) { store(a.pixels + x, all); }
        for (; x < a.width; x += LANES) { lay(a.pixels + x, all & first_lanes(a.width - x)); }
    }
}

INLINE vfloats columns_from(int x)
{
    return __builtin_convertvector(lane_numbers() + x, vfloats);
}

INLINE vpixels weights_of_levels(vpixels levels)
{
    return levels + (levels >> 7);
}

INLINE vpixels shade(const rs_paint *paint, int x, int y)
{
    if (paint->from == paint->to) { return splat(paint->from); }
    const vfloats shares = (paint->base + (float)y * paint->per_y) + columns_from(x) * paint->per_x;
    return mix(splat(paint->from), splat(paint->to), weights_of(shares));
}

static void paint_flat(area a, rs_paint paint, uint8_t level)
{
    const vpixels weights = weights_of_levels(splat(level));
    if (paint.from == paint.to) {
        fill(a, rs_pixel_scale(paint.from, weights[0]));
        return;
    }
    for (int y = 0; y < a.height; y++, a.pixels += STRIDE) {
        vpixels top = scale(shade(&paint, a.left, a.top + y), weights);
        for (int x = 0; x < a.width; x += LANES) {
            if (paint.per_x != 0) { top = scale(shade(&paint, a.left + x, a.top + y), weights); }
            lay(a.pixels + x, top & first_lanes(a.width - x));
        }
    }
}

static void paint_mask(area a, rs_paint paint, const uint8_t *levels, int stride)
{
    for (int y = 0; y < a.height; y++, a.pixels += STRIDE, levels += stride) {
        for (int x = 0; x < a.width; x += LANES) {
            const vpixels weights = weights_of_levels(load_bytes(levels + x)) & first_lanes(a.width - x);
            lay(a.pixels + x, scale(shade(&paint, a.left + x, a.top + y), weights));
        }
    }
}

static void paint_piece(area a, const rs_command *shape, const rs_piece *piece)
{
    if (piece->level) {
        paint_flat(a, shape->paint, piece->level);
        return;
    }
    const rs_box box = rs_piece_box(piece, shape->box);
    const ptrdiff_t x = piece->sheet_x + a.left - box.left, y = piece->sheet_y + a.top - box.top;
    const int stride = shape->coverage->sheet_width;
    paint_mask(a, shape->paint, shape->coverage->sheet + y * stride + x, stride);
}

/* How far each number lies outside the range from -`half` to `half`. */
INLINE vfloats beyond(vfloats v, float half)
{
    return clamp_floats((vfloats)((vints)v & INT32_MAX) - half, 2);
}

static void paint_spot(area a, rs_spot spot)
{
    for (int y = 0; y < a.height; y++, a.pixels += STRIDE) {
        const rs_point start = rs_matrix_apply(spot.back, (rs_point){0.5f, (float)(a.top + y) + 0.5f});
        for (int x = 0; x < a.width; x += LANES) {
            const vfloats columns = columns_from(a.left + x);
            const vfloats u = beyond(start.x + columns * spot.back.xx, spot.core.x);
            const vfloats v = beyond(start.y + columns * spot.back.yx, spot.core.y);
            const vfloats left = clamp_floats((1 - u * u - v * v) * spot.gain, 1);
            const vpixels weights = (vpixels) __builtin_convertvector(left * left * left * (float)RS_FULL, vints);
            lay(a.pixels + x, scale(splat(spot.colour), weights & first_lanes(a.width - x)));
        }
    }
}

INLINE vpixels white_out(vpixels v)
{
    const vpixels alpha = v >> 24, pair = alpha | alpha << 8;
    return pair | pair << 16;
}

INLINE vpixels filter(vpixels v, const rs_placement *how)
{
    if (how->grey) { v = mix(v, RS_GREYED(v), splat(how->grey)); }
    if (how->flash) { v = mix(v, white_out(v), splat(how->flash)); }
    if (how->tint == UINT32_MAX) { return v; }
    const vshorts p = (vshorts)v, t = (vshorts)splat(how->tint);
    return (vpixels)((p & 0xff) * ((t & 0xff) + 1) >> 8 | ((p >> 8) * ((t >> 8) + 1) & 0xff00));
}

/* Rows lie far apart, so most of the cost would be waiting for memory. While a row is read, the painter asks for the
 * same row of the next tile or, in a turned image, for the row that comes this many later. */
enum { ROWS_AHEAD = 4, CACHE_LINE = 16 /* pixels */ };

/* The pixel may lie outside the image, so its address is worked out as a number. */
INLINE void prefetch(const uint32_t *pixels, ptrdiff_t index)
{
    __builtin_prefetch(
        (const void *)((uintptr_t)pixels + (uintptr_t)index * sizeof *pixels)); // NOLINT(*-no-int-to-ptr)
}

static void copy_image(area a, const rs_image *image, rs_placement how)
{
    const ptrdiff_t stride = image->width;
    const uint32_t *source = image->pixels + (a.top + (int)how.back.dy) * stride + a.left + (int)how.back.dx;
    const bool solid = image->opaque && how.tint >> 24 == 0xff;
    for (int y = 0; y < a.height; y++, a.pixels += STRIDE, source += stride) {
        int x = 0;
        for (int i = 0; i < a.width; i += CACHE_LINE) { prefetch(source, i + RS_TILE_WIDTH); }
        for (; solid && x + LANES <= a.width; x += LANES) { store(a.pixels + x, filter(load(source + x), &how)); }
        for (; x < a.width; x += LANES) {
            lay(a.pixels + x, filter(load(source + x), &how) & first_lanes(a.width - x));
        }
    }
}

/* One coordinate of an image across an area, in fixed point. Sums are exact, so they do not depend on the area. */
typedef struct {
    vpixels start;
    uint32_t step, down; /* to the next pixel, and to the next row */
} axis;

INLINE axis axis_over(area a, float per_x, float per_y, float at_origin)
{
    const uint32_t x = (uint32_t)llrint((double)per_x * ONE), y = (uint32_t)llrint((double)per_y * ONE);
    const uint32_t origin = (uint32_t)llrint(((double)at_origin + ((double)per_x + per_y) / 2) * ONE);
    return (axis){origin + (uint32_t)a.top * y + (vpixels)(lane_numbers() + a.left) * x, x, y};
}

/* Negative in each lane that is not from `low` up to `high`. */
INLINE vints outside(vints v, int low, int high)
{
    return (v - low) | (high - 1 - v);
}

/* In 256ths of a pixel from the middle of the first, held within an image of that size. */
INLINE vints between_pixels(vpixels place, int size)
{
    return clamp_ints(((vints)place >> 8) - RS_FULL / 2, (size - 1) * RS_FULL);
}

/* The least of numbers that only rise or only fall. */
INLINE int least(vints v)
{
    return v[0] < v[LANES - 1] ? v[0] : v[LANES - 1];
}

/* The mix of the two pixels round each place along a row. */
INLINE vpixels sample_row(const uint32_t *row, vints u)
{
    vpixels left, right;
#if LANES > 4
    const int first = least(u) >> 8;
    const vints offsets = (u >> 8) - first;
    if (!any((vpixels)(offsets + 1) & ~(2u * LANES - 1))) {
        return mix(pick(row + first, offsets), pick(row + first, offsets + 1), (vpixels)u & 0xff);
    }
#endif
    gather_pairs(row, u >> 8, &left, &right);
    return mix(left, right, (vpixels)u & 0xff);
}

/* As between_pixels, for one place, and in whole pixels. */
INLINE int pixel_before(uint32_t place, int size)
{
    const int pixel = (int32_t)(place - ONE / 2) >> 16;
    return pixel < 0 ? 0 : pixel < size ? pixel : size - 1;
}

/* How many pixels apart the lanes of a vector can lie. */
INLINE int spread_of(axis along)
{
    return (int)((llabs((int32_t)along.step) * (LANES - 1) + ONE - 1) / ONE);
}

/* From a vector's first lane to its least. */
INLINE uint32_t to_least(axis along)
{
    return (int32_t)along.step < 0 ? along.step * (LANES - 1) : 0;
}

/* The four pixels round each place. */
typedef struct {
    vpixels upper_left, upper_right, lower_left, lower_right;
} square;

INLINE square gather_square(const rs_image *image, vints x, vints y)
{
    square s;
    gather_pairs(image->pixels, y * image->width + x, &s.upper_left, &s.upper_right);
    gather_pairs(image->pixels + image->width, y * image->width + x, &s.lower_left, &s.lower_right);
    return s;
}

/* Limbs mostly turn by little, and then a vector's places lie between a few short rows, from (left, top) on. */
INLINE square pick_square(const rs_image *image, vints x, vints y, int left, int top, int rows)
{
#if LANES > 4
    const uint32_t *row = image->pixels + (ptrdiff_t)top * image->width + left;
    x -= left;
    square s = {pick(row, x), pick(row, x + 1), pick(row + image->width, x), pick(row + image->width, x + 1)};
    row += image->width;
    for (int i = 0; i < rows; i++) {
        const vints lower = (top + i - y) >> 31;
        row += top + i < image->height ? image->width : 0;
        s = (square){choose(lower, s.lower_left, s.upper_left), choose(lower, s.lower_right, s.upper_right),
                     choose(lower, pick(row, x), s.lower_left), choose(lower, pick(row, x + 1), s.lower_right)};
    }
    return s;
#else
    (void)left, (void)top, (void)rows;
    return gather_square(image, x, y);
#endif
}

/* Three mixes, with the channels kept apart between them. */
INLINE vpixels mix_square(square s, vpixels across, vpixels down)
{
    const vshorts right = (vshorts)(across | across << 16), left = RS_FULL - right;
    const vshorts lower = (vshorts)(down | down << 16), upper = RS_FULL - lower;
    const vshorts a = (vshorts)s.upper_left, b = (vshorts)s.upper_right;
    const vshorts c = (vshorts)s.lower_left, d = (vshorts)s.lower_right;
    const vshorts even = (((a & 0xff) * left + (b & 0xff) * right) >> 8) * upper +
                         (((c & 0xff) * left + (d & 0xff) * right) >> 8) * lower;
    const vshorts odd =
        (((a >> 8) * left + (b >> 8) * right) >> 8) * upper + (((c >> 8) * left + (d >> 8) * right) >> 8) * lower;
    return (vpixels)(even >> 8 | (odd & 0xff00));
}

/* All that shows of an image lies in four strips: along its sides, and along its diagonals. These are the columns at
 * which the first row of an area enters and leaves each, with some to spare, and how they move with each row. */
typedef struct {
    rs_floats enters, leaves, drift;
} strips;

static strips strips_over(area a, const rs_image *image, rs_matrix m)
{
    const float spare = 2, flattest = 1e-3f;
    const rs_box slant = rs_image_reach(image);
    const rs_rect under = rs_matrix_bounds(m, RS_RECT(a.left, a.top, a.width, a.height));
    const rs_box read = rs_image_narrow(image, rs_box_covering(rs_rect_inset(under, -1)));
    const rs_point at = rs_matrix_apply(m, (rs_point){(float)a.left + 0.5f, (float)a.top + 0.5f});
    const rs_floats low = {(float)read.left, (float)read.top, (float)slant.left, (float)slant.top};
    const rs_floats high = {(float)read.right, (float)read.bottom, (float)slant.right, (float)slant.bottom};
    const rs_floats start = {at.x, at.y, at.x + at.y, at.x - at.y}, per_y = {m.xy, m.yy, m.xy + m.yy, m.xy - m.yy};
    rs_floats per_x = {m.xx, m.yx, m.xx + m.yx, m.xx - m.yx}, half = (high - low) / 2 + spare;
    for (int i = 0; i < 4; i++) {
        if (fabsf(per_x[i]) < flattest) { per_x[i] = flattest; }
        half[i] /= fabsf(per_x[i]);
    }
    const rs_floats middle = ((low + high) / 2 - start) / per_x;
    return (strips){middle - half, middle + half + 1, -per_y / per_x};
}

/* `rows` is for pick_square, or 0 to gather. */
INLINE void turn_rows(area a, const rs_image *image, const rs_placement *how, axis us, axis vs, int rows, bool filtered)
{
    const int width = image->width, height = image->height;
    const int below =
        ((int)(how->back.yy * ROWS_AHEAD) + rows) * width + (int)(how->back.xy * ROWS_AHEAD) + CACHE_LINE / 2;
    const vpixels lanes_u = us.start - us.start[0], lanes_v = vs.start - vs.start[0];
    const uint32_t least_u = to_least(us), least_v = to_least(vs);
    const strips shown = strips_over(a, image, how->back);
    for (int y = 0; y < a.height; y++, a.pixels += STRIDE) {
        const rs_floats enters = shown.enters + shown.drift * (float)y, leaves = shown.leaves + shown.drift * (float)y;
        const float from = rs_greater(rs_greater(enters[0], enters[1]), rs_greater(enters[2], enters[3]));
        const float to = rs_lesser(rs_lesser(leaves[0], leaves[1]), rs_lesser(leaves[2], leaves[3]));
        const int first = (int)rs_clamp(from, 0, (float)a.width), end = (int)rs_clamp(to, 0, (float)a.width);
        uint32_t u = us.start[0] + (uint32_t)y * us.down + (uint32_t)first * us.step;
        uint32_t v = vs.start[0] + (uint32_t)y * vs.down + (uint32_t)first * vs.step;
        for (int x = first; x < end; x += LANES, u += us.step * LANES, v += vs.step * LANES) {
            const int left = pixel_before(u + least_u, width), top = pixel_before(v + least_v, height);
            const ptrdiff_t soon = (ptrdiff_t)top * width + left + below;
            for (int i = 0; i < 4; i++) {
                prefetch(image->pixels, soon + (i & 2 ? width : 0) + (i & 1 ? CACHE_LINE : 0));
            }
            const vints missed =
                outside((vints)(lanes_u + u) >> 16, 0, width) | outside((vints)(lanes_v + v) >> 16, 0, height);
            const vints across = between_pixels(lanes_u + u, width), down = between_pixels(lanes_v + v, height);
            const square s = rows ? pick_square(image, across >> 8, down >> 8, left, top, rows)
                                  : gather_square(image, across >> 8, down >> 8);
            const vpixels mixed = mix_square(s, (vpixels)across & 0xff, (vpixels)down & 0xff);
            lay(a.pixels + x,
                (filtered ? filter(mixed, how) : mixed) & ~(vpixels)(missed >> 31) & first_lanes(end - x));
        }
    }
}

static void turn_image(area a, const rs_image *image, rs_placement how)
{
    enum { MOST_ROWS = LANES / 2 }; /* past which a gather is quicker */
    const axis us = axis_over(a, how.back.xx, how.back.xy, how.back.dx);
    const axis vs = axis_over(a, how.back.yx, how.back.yy, how.back.dy);
    const int rows = spread_of(us) + 1 >= 2 * LANES || spread_of(vs) > MOST_ROWS ? 0 : spread_of(vs) + !vs.step;
    /* The commonest case, a figure at rest, has a loop of its own. */
    if (rows == 1 && !how.grey && !how.flash && how.tint == UINT32_MAX) {
        turn_rows(a, image, &how, us, vs, 1, false);
    } else {
        turn_rows(a, image, &how, us, vs, rows, true);
    }
}

/* An image that is not turned, as a backdrop is under a zoom: each of its rows is scaled once, and then serves all the
 * rows of the frame that lie next to it. */
static void scale_image(area a, const rs_image *image, rs_placement how)
{
    const int width = image->width, height = image->height, ahead = (int)(how.back.xx * RS_TILE_WIDTH);
    const bool solid = image->opaque && how.tint >> 24 == 0xff;
    axis us = axis_over(a, how.back.xx, 0, how.back.dx);
    const axis vs = axis_over(a, 0, how.back.yy, how.back.dy);
    for (int x = 0; x < a.width; x += LANES, us.start += us.step * LANES) {
        const vpixels inside = ~(vpixels)(outside((vints)us.start >> 16, 0, width) >> 31) & first_lanes(a.width - x);
        const vints u = between_pixels(us.start, width);
        const bool replaces = solid && !any(~inside);
        vpixels upper = {0}, lower = {0};
        int held = -2; /* the row that `upper` is */
        uint32_t *out = a.pixels + x, place = vs.start[0];
        for (int y = 0; y < a.height; y++, out += STRIDE, place += vs.down) {
            if (place >> 16 >= (uint32_t)height) { continue; }
            const int v = between_pixels(splat(place), height)[0];
            const uint32_t *row = image->pixels + (ptrdiff_t)(v >> 8) * width;
            if (v >> 8 != held) {
                prefetch(row, width + (u[0] >> 8) + ahead);
                upper = v >> 8 == held + 1 ? lower : sample_row(row, u);
                lower = sample_row(row + width, u);
                held = v >> 8;
            }
            const vpixels top = filter(mix(upper, lower, splat((uint32_t)v & 0xff)), &how);
            if (replaces) {
                store(out, top);
            } else {
                lay(out, top & inside);
            }
        }
    }
}

static void paint_image(area a, const rs_image *image, const rs_placement *how)
{
    /* Both ways give the same pixels. Scaling pays when rows serve twice, or the vectors are too short to pick. */
    const bool upright = how->back.xy == 0 && how->back.yx == 0;
    if (how->sampling == RS_SAMPLE_COPY) {
        copy_image(a, image, *how);
    } else if (upright && (LANES == 4 || image->opaque || how->back.yy <= 1)) {
        scale_image(a, image, *how);
    } else {
        turn_image(a, image, *how);
    }
}

static void clear(area a, uint32_t colour)
{
    for (int y = 0; y < a.height; y++, a.pixels += STRIDE) {
        for (int x = 0; x < a.width; x += LANES) { store(a.pixels + x, splat(colour)); }
    }
}

static void lay_layer(area a, uint32_t *under, uint32_t opacity)
{
    for (int y = 0; y < a.height; y++, a.pixels += STRIDE, under += STRIDE) {
        for (int x = 0; x < a.width; x += LANES) {
            lay(under + x, scale(load(a.pixels + x), splat(opacity) & first_lanes(a.width - x)));
        }
    }
}

static void copy_out(area a, const rs_target *target)
{
    uint32_t *row = target->pixels + (size_t)(a.top - target->box.top) * target->stride + (a.left - target->box.left);
    for (int y = 0; y < a.height; y++, a.pixels += STRIDE, row += target->stride) {
        int x = 0;
        for (; x + LANES <= a.width; x += LANES) { store(row + x, load(a.pixels + x)); }
        for (int i = 0; i < a.width; i += CACHE_LINE) { prefetch(row, i + RS_TILE_WIDTH); }
        for (; x < a.width; x++) { row[x] = a.pixels[x]; }
    }
}

INLINE area area_of(layer *on, rs_box tile, rs_box box)
{
    box = rs_box_meet(tile, box);
    return (area){on->pixels + (ptrdiff_t)(box.top - tile.top) * STRIDE + (box.left - tile.left), box.left, box.top,
                  box.right - box.left, box.bottom - box.top};
}

void RS_PAINT(const rs_tile_job *job)
{
    layer layers[RS_MAX_LAYERS + 1], *top = layers;
    if (!job->covered) { clear(area_of(top, job->box, job->box), job->background); }
    for (int32_t i = job->first; i >= 0; i = job->steps[i].next) {
        const rs_command *command = job->steps[i].command;
        const rs_piece *piece = job->steps[i].piece;
        top += command->kind == RS_COMMAND_OPEN_LAYER;
        const area a = area_of(top, job->box, piece ? rs_piece_box(piece, command->box) : command->box);
        if (piece) {
            paint_piece(a, command, piece);
        } else if (command->kind == RS_COMMAND_IMAGE) {
            paint_image(a, command->image, &command->placement);
        } else if (command->kind == RS_COMMAND_SPOT) {
            paint_spot(a, command->spot);
        } else if (command->kind == RS_COMMAND_OPEN_LAYER) {
            clear(a, 0);
        } else {
            lay_layer(a, area_of(--top, job->box, command->box).pixels, command->opacity);
        }
    }
    copy_out(area_of(top, job->box, job->box), job->target);
}
