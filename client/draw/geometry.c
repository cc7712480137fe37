/* The small arithmetic of layout and motion. */
#include "draw/geometry.h"

#include <math.h>

float rs_ramp(float value, float start, float end)
{
    if (start == end) { return value >= end ? 1 : 0; }
    return rs_clamp((value - start) / (end - start), 0, 1);
}

float rs_ease_out(float t)
{
    return 1 - rs_ease_in(1 - rs_clamp(t, 0, 1));
}

float rs_ease_in(float t)
{
    t = rs_clamp(t, 0, 1);
    return t * t * t;
}

float rs_ease_in_out(float t)
{
    t = rs_clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

float rs_ease_back(float t)
{
    const float tension = 1.70158f; /* overshoots by 10% */
    float left = 1 - rs_clamp(t, 0, 1);
    return 1 - left * left * (left + tension * (left - 1));
}

float rs_ease_pulse(float t)
{
    return t > 0 && t < 1 ? sinf(t * RS_PI) : 0;
}

rs_point rs_point_arc(rs_point from, rs_point to, float height, float t)
{
    return rs_point_move(rs_point_lerp(from, to, t), 0, -4 * height * t * (1 - t));
}

rs_point rs_point_polar(rs_point centre, float distance, float degrees)
{
    float radians = degrees * (RS_PI / 180);
    return rs_point_move(centre, distance * cosf(radians), distance * sinf(radians));
}

float rs_point_angle(rs_point from, rs_point to)
{
    return atan2f(to.y - from.y, to.x - from.x) * (180 / RS_PI);
}

rs_rect rs_rect_lerp(rs_rect from, rs_rect to, float t)
{
    return (rs_rect){rs_lerp(from.x, to.x, t), rs_lerp(from.y, to.y, t), rs_lerp(from.w, to.w, t),
                     rs_lerp(from.h, to.h, t)};
}

bool rs_rect_contains(rs_rect rect, rs_point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y && point.y < rect.y + rect.h;
}
