/* Points, rectangles, easing and noise. */
#ifndef RS_DRAW_GEOMETRY_H
#define RS_DRAW_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

#define RS_LAYOUT_WIDTH 1280.0f
#define RS_LAYOUT_HEIGHT 720.0f
#define RS_PI 3.14159265f

/* A place or an offset. */
typedef struct {
    float x, y;
} rs_point;

/* A rectangle by its top left corner and its size. */
typedef struct {
    float x, y, w, h;
} rs_rect;

/* Literals that take any kind of number. */
#define RS_POINT(x, y) ((rs_point){(float)(x), (float)(y)})
#define RS_RECT(x, y, w, h) ((rs_rect){(float)(x), (float)(y), (float)(w), (float)(h)})
/* The whole layout. */
#define RS_SCREEN RS_RECT(0, 0, RS_LAYOUT_WIDTH, RS_LAYOUT_HEIGHT)

/* `value` held between `low` and `high`. Not-a-number gives `low`. */
static inline float rs_clamp(float value, float low, float high)
{
    return value > low ? (value < high ? value : high) : low;
}

/* The lesser and the greater of two numbers, for inner loops: fminf and fmaxf are calls. */
static inline float rs_lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float rs_greater(float a, float b)
{
    return a > b ? a : b;
}

/* `from` at t = 0 and `to` at t = 1; not clamped. */
static inline float rs_lerp(float from, float to, float t)
{
    return from + (to - from) * t;
}

/* How far `value` has come from `start` to `end`, as 0 to 1. It cuts one stretch out of a longer phase. */
float rs_ramp(float value, float start, float end);
/* Starts fast and settles. Every easing clamps t to 0..1. */
float rs_ease_out(float t);
/* Starts slowly and speeds up. */
float rs_ease_in(float t);
/* Starts and ends slowly. */
float rs_ease_in_out(float t);
/* As rs_ease_out, with a 10% overshoot. */
float rs_ease_back(float t);
/* Rises from 0 to 1 and falls back: half a sine wave. */
float rs_ease_pulse(float t);
/* A number from 0 up to 1 that looks random and depends only on its arguments. */
static inline float rs_noise(uint32_t seed, uint32_t index)
{
    /* Multiplying by large odd numbers and folding the high bits down spreads each input bit over the whole word. */
    uint64_t bits = ((uint64_t)seed << 32 | index) + 1;
    for (int round = 0; round < 3; round++) {
        bits *= UINT64_C(0x9e3779b97f4a7c15);
        bits ^= bits >> 31;
    }
    return (float)(bits >> 40) / (float)(1 << 24);
}

/* `point` moved by (dx, dy). */
static inline rs_point rs_point_move(rs_point point, float dx, float dy)
{
    return (rs_point){point.x + dx, point.y + dy};
}

/* The point a share `t` of the way from `from` to `to`. */
static inline rs_point rs_point_lerp(rs_point from, rs_point to, float t)
{
    return (rs_point){rs_lerp(from.x, to.x, t), rs_lerp(from.y, to.y, t)};
}

/* As rs_point_lerp, on a parabola that rises `height` at its middle. */
rs_point rs_point_arc(rs_point from, rs_point to, float height, float t);
/* The point `distance` from `centre` in the direction `degrees`. */
rs_point rs_point_polar(rs_point centre, float distance, float degrees);
/* The direction from `from` to `to`, in degrees. */
float rs_point_angle(rs_point from, rs_point to);

/* The middle of `rect`. */
static inline rs_point rs_rect_centre(rs_rect rect)
{
    return (rs_point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* A rectangle of the given size with `centre` as its middle. */
static inline rs_rect rs_rect_around(rs_point centre, float w, float h)
{
    return (rs_rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

/* `rect` with every side moved inwards; a negative `by` grows it. */
static inline rs_rect rs_rect_inset(rs_rect rect, float by)
{
    return (rs_rect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}

/* The rectangle a share `t` of the way from `from` to `to`. */
rs_rect rs_rect_lerp(rs_rect from, rs_rect to, float t);
/* Whether `point` lies in `rect`. */
bool rs_rect_contains(rs_rect rect, rs_point point);

#endif
