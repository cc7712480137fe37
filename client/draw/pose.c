/* Each action is a key pose or two, and an easing between them. */
#include "draw/pose.h"

#include <math.h>

/* The angles are: torso, head, front arm, weapon, back arm, front leg, back leg. */
static const rs_pose rest = {{0}};
static const rs_pose coiled = {{-9, 3, -38, 8, 10, -4, -3}, .offset = {-14, 0}, .sway = -5, .punch = -0.75f};
static const rs_pose lunging = {{11, -7, -4, 42, -8, -16, 22}, .offset = {16, 4}, .sway = 13, .punch = 1};
static const rs_pose casting = {{-5, -5, -30, 36, 22, -3, 3}, .offset = {0, -3}, .sway = 9, .punch = 0.6f};
static const rs_pose reeling = {{-12, -11, -12, 18, 18, -9, 2}, .lean = -4, .sway = -12, .wince = 1};
static const rs_pose braced = {{7, 6, 12, -26, -26, -8, 10}, .offset = {-6, 5}, .sway = 3, .punch = 0.5f};
static const rs_pose buckled = {{20, 18, 22, 24, -6, -22, 24}, .offset = {0, 12}, .sway = -6, .wince = 1};
static const rs_pose fallen = {{2, 8, 66, 82, -24, -14, -18}, .fall = 1, .sway = -46, .wince = 1};
static const rs_pose sprawled = {
    {3, 16, -72, 20, -66, 70, 76}, .offset = {0, 74}, .sway = -24, .wince = 1, .squash = 0.16f};
static const rs_pose cheering = {{-6, -8, -58, 58, 20, -4, 5}, .sway = 8, .punch = 0.8f};

/* a times `of_a`, plus b times `of_b`. */
static rs_pose combine(rs_pose a, float of_a, rs_pose b, float of_b)
{
    rs_pose sum = {
        .offset = {a.offset.x * of_a + b.offset.x * of_b, a.offset.y * of_a + b.offset.y * of_b},
        .lean = a.lean * of_a + b.lean * of_b,
        .fall = a.fall * of_a + b.fall * of_b,
        .breath = a.breath * of_a + b.breath * of_b,
        .sway = a.sway * of_a + b.sway * of_b,
        .punch = a.punch * of_a + b.punch * of_b,
        .wince = a.wince * of_a + b.wince * of_b,
        .squash = a.squash * of_a + b.squash * of_b,
    };
    for (int i = 0; i < RS_JOINT_COUNT; i++) { sum.angles[i] = a.angles[i] * of_a + b.angles[i] * of_b; }
    return sum;
}

rs_pose rs_pose_blend(rs_pose from, rs_pose to, float t)
{
    return combine(from, 1 - t, to, t);
}

rs_pose rs_pose_add(rs_pose a, rs_pose b)
{
    return combine(a, 1, b, 1);
}

rs_pose rs_pose_idle(float ticks)
{
    const float loop = 120;
    float turn = fmodf(ticks, loop) / loop * 2 * RS_PI;
    float breath = sinf(turn), lagging = sinf(turn - 0.7f), trailing = sinf(turn - 1.4f);
    return (rs_pose){{0.6f * breath, -1.1f * lagging, -1.6f * lagging, 1.4f * trailing, 1.8f * lagging},
                     .breath = 2.5f * breath,
                     .sway = 3 * trailing};
}

rs_pose rs_pose_wind_up(float phase)
{
    return rs_pose_blend(rest, coiled, rs_ease_out(phase));
}

rs_pose rs_pose_strike(float phase)
{
    return rs_pose_blend(coiled, lunging, rs_ease_in_out(phase));
}

rs_pose rs_pose_cast(float phase)
{
    return rs_pose_blend(rest, casting, rs_ease_out(phase));
}

rs_pose rs_pose_flinch(float phase)
{
    const float peak = 0.15f;
    float amount =
        phase < peak ? rs_lerp(0.6f, 1, rs_ramp(phase, 0, peak)) : 1 - rs_ease_in_out(rs_ramp(phase, peak, 1));
    return rs_pose_blend(rest, reeling, amount);
}

rs_pose rs_pose_guard(float phase)
{
    return rs_pose_blend(rest, braced, rs_ease_out(phase));
}

rs_pose rs_pose_down(float phase)
{
    float fall = rs_ramp(phase, 0.3f, 0.85f);
    rs_pose pose = rs_pose_blend(rest, buckled, rs_ease_out(rs_ramp(phase, 0, 0.35f)));
    pose = rs_pose_blend(pose, fallen, fall * fall);
    pose.fall -= 0.05f * rs_ease_pulse(rs_ramp(phase, 0.85f, 1)); /* a bounce */
    return pose;
}

rs_pose rs_pose_collapse(float phase)
{
    const float fall = rs_ramp(phase, 0.25f, 0.8f);
    rs_pose pose = rs_pose_blend(rs_pose_blend(rest, reeling, rs_ease_out(phase * 4)), sprawled, fall * fall);
    pose.squash += 0.08f * rs_ease_pulse(rs_ramp(phase, 0.8f, 1));
    return pose;
}

rs_pose rs_pose_melt(float phase)
{
    const float swell = 0.14f * rs_ease_pulse(rs_ramp(phase, 0, 0.35f));
    return (rs_pose){.wince = 1, .squash = 0.72f * rs_ease_in_out(rs_ramp(phase, 0.2f, 1)) - swell};
}

rs_pose rs_pose_victory(float phase)
{
    rs_pose pose = rs_pose_blend(rest, cheering, rs_ease_back(phase));
    pose.offset.y -= 26 * rs_ease_pulse(rs_ramp(phase, 0, 0.7f));
    return pose;
}
