/* A particle's number and the effect's seed pick its direction, speed and size through rs_noise; its place is then a
 * formula in the effect's age. Most effects are drawn about the origin, rightwards, 100 units to their size. */
#include "draw/effects.h"

#include "draw/shapes.h"

#include <math.h>

#define ORIGIN RS_POINT(0, 0)

/* What each of a particle's random numbers is for. */
typedef enum { HEADING, SPEED, BULK, DELAY, SPIN, TRAITS } trait;

static float pick(const rs_fx *fx, int particle, trait which, float low, float high)
{
    return rs_lerp(low, high, rs_noise(fx->seed, (uint32_t)particle * TRAITS + which));
}

/* One of `count` directions, spread round the circle but not evenly. */
static float scatter(const rs_fx *fx, int particle, int count)
{
    return ((float)particle + pick(fx, particle, HEADING, 0, 0.9f)) * 360 / (float)count;
}

static rs_colour pale(const rs_fx *fx, float whiteness)
{
    return rs_mix(fx->colour, RS_WHITE, whiteness);
}

static bool alive(const rs_fx *fx)
{
    return fx->age >= 0 && fx->age < 1 && fx->size > 0;
}

/* Pushes the effect's own coordinates, fading from the age `fade_from` on. */
static void enter(rs_canvas *canvas, const rs_fx *fx, float fade_from)
{
    rs_push(canvas, (rs_view){.offset = fx->at,
                              .scale = fx->size / 100,
                              .squeeze = fx->mirrored ? 2 : 0,
                              .fade = fade_from < 1 ? rs_ramp(fx->age, fade_from, 1) : 0});
}

/* A kite with its point at `tail`, widest near `head`. */
static void draw_streak(rs_canvas *canvas, rs_point tail, rs_point head, float width, rs_colour colour)
{
    rs_point widest = rs_point_lerp(tail, head, 0.75f);
    float across = rs_point_angle(tail, head) + 90;
    const rs_point kite[] = {tail, rs_point_polar(widest, width, across), head, rs_point_polar(widest, -width, across)};
    rs_fill_polygon(canvas, kite, 4, colour);
}

void rs_fx_sparks(rs_canvas *canvas, rs_fx fx)
{
    enum { COUNT = 16 };
    if (!alive(&fx)) { return; }
    enter(canvas, &fx, 0.6f);
    for (int i = 0; i < COUNT; i++) {
        float heading = scatter(&fx, i, COUNT),
              reach = pick(&fx, i, SPEED, 55, 115) * rs_lerp(0.3f, 1, rs_ease_out(fx.age));
        float length = pick(&fx, i, BULK, 14, 30) * (1 - 0.8f * fx.age);
        rs_point sunk = {0, 14 * fx.age * fx.age};
        draw_streak(canvas, rs_point_polar(sunk, reach - length, heading), rs_point_polar(sunk, reach, heading),
                    length * 0.11f, pale(&fx, i % 3 ? 0.15f : 0.9f));
    }
    rs_pop(canvas);
}

void rs_fx_starburst(rs_canvas *canvas, rs_fx fx)
{
    enum { TIPS = 12 };
    if (!alive(&fx)) { return; }
    enter(canvas, &fx, 0.55f);
    float growth = rs_lerp(0.65f, 1, rs_ease_out(fx.age * 3)), core = 27 * (1 - rs_ease_in(fx.age));
    rs_draw_glow(canvas, ORIGIN, 135 * growth, 135 * growth, rs_fade(fx.colour, 0.55f));
    for (int layer = 0; layer < 2; layer++) {
        rs_point star[2 * TIPS];
        for (int i = 0; i < 2 * TIPS; i++) {
            float tip = pick(&fx, i, SPEED, 85, 105) * (i % 4 ? 0.68f : 1);
            float angle = pick(&fx, 0, SPIN, 0, 60) + (float)i * 180 / TIPS + 10 * fx.age;
            star[i] = rs_point_polar(ORIGIN, (i % 2 ? core : tip) * growth * (layer ? 0.74f : 1), angle);
        }
        rs_fill_polygon(canvas, star, sizeof star / sizeof *star, layer ? RS_WHITE : fx.colour);
    }
    rs_pop(canvas);
}

/* A round head at the origin, with tongues of flame that stream `length` to the left. */
static void draw_flame(rs_canvas *canvas, const rs_fx *fx, float radius, float length, rs_colour colour)
{
    enum { NOSE = 9, TONGUES = 5 };
    rs_point outline[NOSE + 2 * TONGUES - 1];
    for (int i = 0; i < NOSE; i++) { outline[i] = rs_point_polar(ORIGIN, radius, -90 + 180 * (float)i / (NOSE - 1)); }
    for (int i = 0; i < 2 * TONGUES - 1; i++) {
        float across = 1 - (float)i / (TONGUES - 1), flicker = 0.08f * sinf(fx->age * 25 + pick(fx, i, DELAY, 0, 6));
        float reach = (1 - 0.6f * fabsf(across)) * (i % 2 ? 0.45f : 0.92f + flicker);
        outline[NOSE + i] = (rs_point){-length * reach, radius * across * 0.9f};
    }
    rs_fill_polygon(canvas, outline, sizeof outline / sizeof *outline, colour);
}

void rs_fx_bolt(rs_canvas *canvas, rs_fx fx, rs_point from)
{
    if (!alive(&fx)) { return; }
    rs_point head = rs_point_lerp(from, fx.at, fx.age);
    float length = rs_clamp(hypotf(head.x - from.x, head.y - from.y), fx.size, fx.size * 10);
    rs_push(canvas, (rs_view){.offset = head, .angle = rs_point_angle(from, fx.at)});
    rs_draw_glow(canvas, RS_POINT(-length / 5, 0), fx.size * 3 + length / 3, fx.size * 3, rs_fade(fx.colour, 0.6f));
    draw_flame(canvas, &fx, fx.size, length, rs_fade(fx.colour, 0.9f));
    draw_flame(canvas, &fx, fx.size * 0.72f, length * 0.72f, pale(&fx, 0.45f));
    draw_flame(canvas, &fx, fx.size * 0.42f, length * 0.42f, pale(&fx, 0.92f));
    rs_pop(canvas);
}

void rs_fx_motes(rs_canvas *canvas, rs_fx fx)
{
    enum { COUNT = 16 };
    if (!alive(&fx)) { return; }
    enter(canvas, &fx, 1);
    rs_draw_glow(canvas, ORIGIN, 110, 140, rs_fade(fx.colour, 0.35f * rs_ease_pulse(fx.age)));
    for (int i = 0; i < COUNT; i++) {
        float delay = pick(&fx, i, DELAY, 0, 0.35f), life = rs_ramp(fx.age, delay, delay + 0.65f);
        float size = pick(&fx, i, BULK, 5, 10) * rs_ease_pulse(life);
        rs_point at = {scatter(&fx, i, COUNT) / 2 - 90,
                       pick(&fx, i, SPIN, -10, 90) - life * pick(&fx, i, SPEED, 70, 130)};
        rs_draw_glow(canvas, at, size * 2.6f, size * 2.6f, rs_fade(fx.colour, 0.7f));
        if (i % 2) {
            rs_fill_star(canvas, at, size, size * 0.3f, 4, pale(&fx, 0.85f));
        } else {
            rs_stroke_line(canvas, rs_point_move(at, -size * 0.7f, 0), rs_point_move(at, size * 0.7f, 0), size / 2,
                           pale(&fx, 0.4f));
            rs_stroke_line(canvas, rs_point_move(at, 0, -size * 0.7f), rs_point_move(at, 0, size * 0.7f), size / 2,
                           pale(&fx, 0.4f));
        }
    }
    rs_pop(canvas);
}

/* Jagged lines that fan out over a bubble from its left edge. */
static void draw_cracks(rs_canvas *canvas, const rs_fx *fx, float extent, float hairline)
{
    enum { COUNT = 6, JOINTS = 6 };
    const rs_point impact = {-92, 0};
    for (int i = 0; i < COUNT; i++) {
        float heading = rs_lerp(-62, 62, (float)i / (COUNT - 1));
        float length = 165 * extent * cosf(heading * (RS_PI / 180)) * pick(fx, i, SPEED, 0.7f, 1);
        rs_point line[JOINTS];
        for (int k = 0; k < JOINTS; k++) {
            float swerve = pick(fx, i * JOINTS + k, HEADING, 2, 16) * (k % 2 ? 1.0f : -1.0f) / sqrtf((float)k + 1);
            line[k] = rs_point_polar(impact, length * (float)k / (JOINTS - 1), heading + swerve);
        }
        rs_stroke_polyline(canvas, line, JOINTS, 1.8f * hairline, pale(fx, 0.9f));
    }
}

void rs_fx_bubble(rs_canvas *canvas, rs_fx fx, float flare, float cracks)
{
    if (!(fx.size > 0)) { return; }
    float hairline = 100 / fx.size;
    flare = rs_clamp(flare, 0, 1);
    enter(canvas, &fx, 1);
    rs_fill_circle(canvas, ORIGIN, 100, rs_fade(fx.colour, 0.07f + 0.12f * flare));
    for (int band = 1; band <= 4; band++) {
        float depth = 1.1f * (float)(band * band) + 2;
        rs_stroke_circle(canvas, ORIGIN, 100 - depth / 2, depth, rs_fade(fx.colour, 0.06f + 0.06f * flare));
    }
    rs_stroke_circle(canvas, ORIGIN, 100, (2 + 2 * flare) * hairline, rs_fade(pale(&fx, 0.5f), 0.7f + 0.3f * flare));
    rs_stroke_arc(canvas, ORIGIN, 89, -148, 30, 3, rs_fade(RS_WHITE, 0.5f));
    rs_stroke_arc(canvas, ORIGIN, 89, -113, 6, 3, rs_fade(RS_WHITE, 0.5f));
    if (flare > 0) {
        rs_draw_glow(canvas, RS_POINT(-86, 0), 42, 78, rs_fade(fx.colour, 0.55f * flare));
        for (int ripple = 0; ripple < 2; ripple++) {
            /* The part of a ring about the blow that lies inside the bubble. */
            float radius = rs_lerp(110, 25, flare) + 24 * (float)ripple, half = acosf(radius / 200) * (180 / RS_PI);
            rs_stroke_arc(canvas, RS_POINT(-100, 0), radius, -half, 2 * half, 2.5f * hairline,
                          rs_fade(pale(&fx, 0.6f), 0.7f * flare));
        }
    }
    if (cracks > 0) { draw_cracks(canvas, &fx, rs_clamp(cracks, 0, 1), hairline); }
    rs_pop(canvas);
}

void rs_fx_shards(rs_canvas *canvas, rs_fx fx)
{
    enum { COUNT = 22 };
    if (!alive(&fx)) { return; }
    enter(canvas, &fx, 0.65f);
    for (int i = 0; i < COUNT; i++) {
        float reach = pick(&fx, i, DELAY, 35, 75) + pick(&fx, i, SPEED, 20, 70) * rs_ease_out(fx.age);
        rs_point at = rs_point_polar(RS_POINT(0, (95 * fx.age - 35) * fx.age), reach, scatter(&fx, i, COUNT));
        float size = pick(&fx, i, BULK, 5, 13), spin = pick(&fx, i, SPIN, -420, 420) * (fx.age + 1);
        const rs_point corners[] = {rs_point_polar(at, size, spin), rs_point_polar(at, size * 0.7f, spin + 135),
                                    rs_point_polar(at, size * 0.6f, spin + 230)};
        rs_fill_polygon(canvas, corners, 3, rs_fade(fx.colour, 0.85f));
        rs_fill_polygon(canvas, (rs_point[]){corners[0], corners[1], at}, 3, pale(&fx, 0.7f));
        rs_stroke_polygon(canvas, corners, 3, 0.7f, pale(&fx, 0.9f));
    }
    rs_pop(canvas);
}

void rs_fx_ring(rs_canvas *canvas, rs_fx fx, float flatness)
{
    if (!alive(&fx)) { return; }
    enter(canvas, &fx, 0.3f);
    float rx = rs_lerp(25, 100, rs_ease_out(fx.age)), ry = rx * (1 - flatness), width = rs_lerp(5, 0.8f, fx.age);
    rs_stroke_ellipse(canvas, ORIGIN, rx, ry, width * 2.6f, rs_fade(fx.colour, 0.25f));
    rs_stroke_ellipse(canvas, ORIGIN, rx, ry, width, pale(&fx, 0.35f));
    rs_pop(canvas);
}

void rs_fx_embers(rs_canvas *canvas, rs_fx fx, rs_rect area)
{
    int count = (int)rs_clamp(area.w / 36, 6, 48);
    for (int i = 0; i < count; i++) {
        /* Whole numbers of climbs to a loop, so that the loop has no seam. */
        float climbs = fx.age * (i % 3 ? 1.0f : 2.0f) + pick(&fx, i, DELAY, 0, 1), life = climbs - floorf(climbs);
        float drift = sinf((life * 1.5f + pick(&fx, i, SPIN, 0, 1)) * 2 * RS_PI) * fx.size * 5;
        rs_point at = {area.x + area.w * scatter(&fx, i, count) / 360 + drift, area.y + area.h * (1 - life)};
        float radius = fx.size * pick(&fx, i, BULK, 0.45f, 1), brightness = rs_ease_pulse(life);
        rs_draw_glow(canvas, at, radius * 5, radius * 5, rs_fade(fx.colour, 0.5f * brightness));
        rs_fill_circle(canvas, at, radius * 0.75f, rs_fade(pale(&fx, 0.5f), brightness));
    }
}

void rs_fx_speed_lines(rs_canvas *canvas, rs_fx fx)
{
    enum { COUNT = 8 };
    if (!alive(&fx)) { return; }
    enter(canvas, &fx, 0.3f);
    for (int i = 0; i < COUNT; i++) {
        float length = pick(&fx, i, SPEED, 50, 110), head = -pick(&fx, i, DELAY, 15, 55) - 30 * fx.age;
        rs_rect line = {head - length, scatter(&fx, i, COUNT) / 3.3f - 55, length, pick(&fx, i, BULK, 0.7f, 1.4f)};
        rs_shade_rect(canvas, line, 0, rs_gradient_across(line, rs_fade(fx.colour, 0), rs_fade(pale(&fx, 0.4f), 0.8f)));
    }
    rs_pop(canvas);
}

rs_point rs_fx_shake(uint32_t seed, float age, float size)
{
    if (!(age >= 0 && age < 1)) { return ORIGIN; }
    float phase = rs_noise(seed, 0) * 2 * RS_PI, reach = size * (1 - age) * (1 - age);
    return (rs_point){0.85f * reach * cosf(phase + age * 26), 0.5f * reach * sinf(phase + age * 37)};
}
