/* Each row is sampled, unless it can be copied, then filtered and laid over the frame, four pixels at a time. */
#include "render/blit.h"

#include "render/pixel.h"

enum { CACHE_LINE = 16 /* pixels */ };

/* A filter as weights. */
typedef struct {
    uint32_t grey, flash, tint;
} effect;

static rs_quad grey_out(rs_quad quad)
{
    rs_quad level = ((quad >> 16 & 0xff) + (quad >> 7 & 0x1fe) + (quad & 0xff)) >> 2;
    rs_quad dim = level - (level >> 2);
    return (quad & 0xff000000) | dim << 16 | dim << 8 | (level - (level >> 3));
}

static rs_quad white_out(rs_quad quad)
{
    rs_quad alpha = quad >> 24, pair = alpha | alpha << 8;
    return pair | pair << 16;
}

static rs_quad multiply(rs_quad quad, uint32_t tint)
{
    rs_lanes p = (rs_lanes)quad, t = (rs_lanes)rs_quad_of(tint);
    return (rs_quad)((p & 0xff) * ((t & 0xff) + 1) >> 8 | ((p >> 8) * ((t >> 8) + 1) & 0xff00));
}

static bool changes_nothing(effect fx)
{
    return !fx.grey && !fx.flash && fx.tint == UINT32_MAX;
}

static inline rs_quad filter_quad(rs_quad quad, effect fx)
{
    if (fx.grey) { quad = rs_quad_mix(quad, grey_out(quad), rs_quad_of(fx.grey)); }
    if (fx.flash) { quad = rs_quad_mix(quad, white_out(quad), rs_quad_of(fx.flash)); }
    return multiply(quad, fx.tint);
}

/* Lays a row, filtered, over `target`. A `solid` row simply replaces it. */
static void lay_row(uint32_t *target, const uint32_t *source, int count, effect fx, bool solid)
{
    if (changes_nothing(fx) && solid) {
        memcpy(target, source, (size_t)count * sizeof *source);
    } else if (changes_nothing(fx)) {
        rs_row_over(target, source, count);
    } else {
        int i = 0;
        for (; i + 4 <= count; i += 4) {
            rs_quad quad = filter_quad(rs_quad_load(source + i), fx);
            rs_quad_store(target + i, solid ? quad : rs_quad_over(rs_quad_load(target + i), quad));
        }
        for (; i < count; i++) { target[i] = rs_pixel_over(target[i], filter_quad(rs_quad_of(source[i]), fx)[0]); }
    }
}

static void copy_image(const rs_view_state *state, const rs_image *image, int dx, int dy, effect fx)
{
    rs_box from = image->box;
    rs_box box = rs_box_meet(state->clip, (rs_box){from.left + dx, from.top + dy, from.right + dx, from.bottom + dy});
    for (int y = box.top; y < box.bottom && box.left < box.right; y++) {
        lay_row(state->target->pixels + rs_image_index(state->target, box.left, y),
                image->pixels + rs_image_index(image, box.left - dx, y - dy), box.right - box.left, fx,
                image->opaque && fx.tint >> 24 == 0xff);
    }
}

/* Coordinates in 256ths of a pixel, held where both they and the next pixel lie within `size`. */
static rs_ints to_fixed(rs_floats coordinates, int size)
{
    rs_ints fixed = __builtin_convertvector(coordinates * 256, rs_ints);
    fixed &= ~(fixed >> 31);
    rs_ints excess = fixed - ((size - 1) * 256 - 1);
    return fixed - (excess & ~(excess >> 31));
}

/* Two neighbouring pixels from each of two places. */
static rs_quad load_pairs(const uint32_t *first, const uint32_t *second)
{
    typedef uint64_t pairs __attribute__((vector_size(16)));
    uint64_t a, b;
    memcpy(&a, first, sizeof a);
    memcpy(&b, second, sizeof b);
    return (rs_quad)(pairs){a, b};
}

/* The mix of the four pixels round each of four places. */
static rs_quad interpolate(const rs_image *image, rs_ints at, rs_quad across, rs_quad down)
{
    const uint32_t *upper = image->pixels, *lower = upper + image->width;
    rs_quad a = rs_quad_mix(load_pairs(upper + at[0], upper + at[1]), load_pairs(lower + at[0], lower + at[1]),
                            (rs_quad){down[0], down[0], down[1], down[1]});
    rs_quad b = rs_quad_mix(load_pairs(upper + at[2], upper + at[3]), load_pairs(lower + at[2], lower + at[3]),
                            (rs_quad){down[2], down[2], down[3], down[3]});
    return rs_quad_mix((rs_quad){a[0], a[2], b[0], b[2]}, (rs_quad){a[1], a[3], b[1], b[3]}, across);
}

/* Bilinear samples along a line. It fills `row` up to the next multiple of four. Most of the cost would be waiting
 * for memory, so it asks early for the pixels `ahead` of these, which a later row will need. */
static void sample_row(uint32_t *restrict row, int count, const rs_image *image, rs_point start, rs_point step,
                       int ahead)
{
    const int width = image->width, height = image->height;
    rs_floats index = {0, 1, 2, 3};
    for (int i = 0; i < count; i += 4) {
        rs_ints u = to_fixed(start.x + index * step.x, width), v = to_fixed(start.y + index * step.y, height);
        rs_ints at = (v >> 8) * width + (u >> 8);
        if ((unsigned)(at[0] + ahead) < (unsigned)(width * (height - 1))) {
            __builtin_prefetch(image->pixels + at[0] + ahead);
            __builtin_prefetch(image->pixels + at[0] + ahead + width);
        }
        rs_quad_store(row + i, interpolate(image, at, (rs_quad)(u & 0xff), (rs_quad)(v & 0xff)));
        index += 4;
    }
}

/* Narrows the range of x to where start + x step lies between `low` and `high`. */
static void narrow(float *left, float *right, float start, float step, float low, float high)
{
    if (step == 0) {
        if (start < low || start > high) { *right = *left; }
        return;
    }
    *left = rs_clamp(((step > 0 ? low : high) - start) / step, *left, *right);
    *right = rs_clamp(((step > 0 ? high : low) - start) / step + 1, *left, *right);
}

static void transform_image(const rs_view_state *state, const rs_image *image, rs_matrix matrix, rs_matrix back,
                            effect fx)
{
    const float rows_ahead = 4, filter_reach = 2;
    rs_box box = rs_box_meet(state->clip, rs_box_covering(rs_matrix_bounds(matrix, rs_box_rect(image->box))));
    rs_rect slant = rs_rect_inset(rs_box_rect(image->slant), -filter_reach);
    rs_point step = {back.xx, back.yx};
    int ahead = (int)(back.yy * rows_ahead) * image->width + (int)(back.xy * rows_ahead);
    uint32_t buffer[RS_CHUNK];
    for (int y = box.top; y < box.bottom && box.left < box.right; y++) {
        rs_point start = rs_point_move(rs_matrix_apply(back, (rs_point){0.5f, (float)y + 0.5f}), -0.5f, -0.5f);
        float left = (float)box.left, right = (float)box.right;
        narrow(&left, &right, start.x + start.y, step.x + step.y, slant.x, slant.x + slant.w);
        narrow(&left, &right, start.x - start.y, step.x - step.y, slant.y, slant.y + slant.h);
        start = rs_point_move(start, -(float)image->box.left, -(float)image->box.top);
        narrow(&left, &right, start.x, step.x, -0.5f, (float)image->width - 0.5f);
        narrow(&left, &right, start.y, step.y, -0.5f, (float)image->height - 0.5f);
        for (int x = (int)ceilf(left), end = (int)floorf(right); x < end; x += RS_CHUNK) {
            int count = end - x < RS_CHUNK ? end - x : RS_CHUNK;
            uint32_t *target = state->target->pixels + rs_image_index(state->target, x, y);
            for (int i = 0; i < count; i += CACHE_LINE) { __builtin_prefetch(target + i); }
            sample_row(buffer, count, image, rs_point_move(start, (float)x * step.x, (float)x * step.y), step, ahead);
            lay_row(target, buffer, count, fx, false);
        }
    }
}

static bool is_whole(float value)
{
    return fabsf(value) < 1e6f && value == floorf(value);
}

void rs_blit(rs_canvas *canvas, const rs_image *image, rs_matrix matrix, rs_filter filter)
{
    const rs_view_state *state = canvas->state;
    effect fx = {rs_weight_of(filter.grey), rs_weight_of(filter.flash),
                 rs_pixel_of(rs_fade(filter.tint, state->alpha))};
    rs_matrix back;
    if (!image || !fx.tint || !rs_matrix_invert(matrix, &back)) { return; }
    if (rs_matrix_upright(matrix) && matrix.xx == 1 && is_whole(matrix.dx) && is_whole(matrix.dy)) {
        copy_image(state, image, (int)matrix.dx, (int)matrix.dy, fx);
    } else if (image->width > 1 && image->height > 1 &&
               fabsf(back.xx) + fabsf(back.yx) + rs_matrix_scale(back) < 1e3f) {
        transform_image(state, image, matrix, back, fx);
    }
}

rs_matrix rs_blit_snapped(const rs_canvas *canvas, rs_point at)
{
    at = rs_matrix_apply(canvas->state->matrix, at);
    return rs_matrix_zoom((rs_point){floorf(at.x + 0.5f), floorf(at.y + 0.5f)}, 1);
}

rs_matrix rs_blit_smooth(const rs_canvas *canvas, rs_point at, float density)
{
    return rs_matrix_join(canvas->state->matrix, rs_matrix_zoom(at, 1 / density));
}

rs_matrix rs_blit_nearest(const rs_canvas *canvas, rs_point at, float density)
{
    rs_matrix view = canvas->state->matrix;
    bool exact = rs_matrix_upright(view) && fabsf(view.xx / density - 1) < 1e-4f;
    return exact ? rs_blit_snapped(canvas, at) : rs_blit_smooth(canvas, at, density);
}

float rs_blit_density(float density)
{
    const float headroom = 1.08f, steps_per_octave = 3;
    return exp2f(ceilf(log2f(rs_clamp(density * headroom, 1e-3f, 1e3f)) * steps_per_octave) / steps_per_octave);
}
