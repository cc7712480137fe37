/* Weather, by the words in its name. Each particle is a function of its number and the time, in a sky that wraps. */
#include "scenes/plain/plain.h"

typedef enum { STREAKS, FLAKES, RAYS, BANKS } particle;

typedef struct {
    const char *stems, *icon;
    rs_colour light; /* over the sky */
    particle particle;
    rs_colour colour;
    rs_point velocity; /* a tick */
    uint32_t count;
} weather;

/* The first that matches wins, and the last stands for any other. */
static const weather kinds[] = {
    {"sand dust desert", "earth", 0xd9a04e99, STREAKS, RS_RGB(0xf2d08c), {-15, 1.6f}, 90},
    {"snow hail blizzard sleet frost ice", "ice", 0xcfe8ff80, FLAKES, RS_WHITE, {-1.1f, 2.2f}, 110},
    {"rain drizzle downpour shower storm thunder sea monsoon",
     "water",
     0x1c3466c0,
     STREAKS,
     RS_RGB(0xb5d9ff),
     {-3.5f, 15},
     110},
    {"sun heat drought desolate scorch", "light", 0xffc24d88, RAYS, RS_RGB(0xfff0a8)},
    {"wind gale gust stream breeze", "wind", 0x8fe0c055, STREAKS, RS_RGB(0xe0fff2), {19, -1}, 36},
    {"fog mist cloud smoke haze", "wind", 0xc4c0dc88, BANKS, RS_RGB(0xdcd8f0), {0.5f, 0}, 9},
    {"", "star", 0xb58cff66, FLAKES, RS_RGB(0xe2d0ff), {0.3f, -0.7f}, 46},
};

static const weather *weather_named(const char *name)
{
    const weather *kind = kinds;
    while (*kind->stems && !rs_mentions(name, kind->stems)) { kind++; }
    return kind;
}

const char *rs_weather_icon(const char *name)
{
    return weather_named(name)->icon;
}

static void draw_rays(const rs_frame *frame, rs_colour colour)
{
    enum { RAYS_OF_SUN = 7 };
    const rs_point sun = {frame->width / 2, -40};
    for (int i = 0; i < RAYS_OF_SUN; i++) {
        const float angle = 27 + 21 * (float)i;
        const rs_point corners[] = {sun, rs_point_polar(sun, 760, angle - 4.5f),
                                    rs_point_polar(sun, 760, angle + 4.5f)};
        rs_shade_polygon(
            frame->canvas, corners, RS_COUNT(corners),
            (rs_gradient){sun, rs_point_polar(sun, 740, angle), rs_fade(colour, 0.5f), rs_fade(colour, 0)});
    }
    rs_draw_glow(frame->canvas, sun, 420, 320, rs_fade(colour, 0.6f));
}

void rs_draw_sky(const rs_frame *frame, const char *name)
{
    const weather *kind = weather_named(name);
    const rs_rect sky = {0, 0, frame->width, frame->height};
    rs_shade_rect(frame->canvas, sky, 0, rs_gradient_down(sky, kind->light, rs_fade(kind->light, 0.2f)));
    if (kind->particle == RAYS) { draw_rays(frame, kind->colour); }
}

static float wrapped(float value, float length)
{
    return value - length * floorf(value / length);
}

/* Under reduced motion the time stands at 0, so the weather is a still picture of itself. */
void rs_draw_precipitation(const rs_frame *frame, const char *name)
{
    const weather *kind = weather_named(name);
    const float ticks = rs_idle_ticks(frame);
    const float margin = kind->particle == BANKS ? 300 : 60;
    for (uint32_t i = 0; i < kind->count; i++) {
        const float near = 0.55f + 0.45f * rs_noise(3, i);
        const rs_point step = {kind->velocity.x * near, kind->velocity.y * near};
        const float across = frame->width + 2 * margin;
        const rs_point at = {wrapped(rs_noise(1, i) * across + step.x * ticks, across) - margin,
                             wrapped(rs_noise(2, i) * frame->height + step.y * ticks, frame->height)};
        if (kind->particle == STREAKS) {
            rs_stroke_line(frame->canvas, at, rs_point_move(at, 2.2f * step.x, 2.2f * step.y), 2 * near,
                           rs_fade(kind->colour, 0.6f * near));
        } else if (kind->particle == FLAKES) {
            const float sway = 12 * sinf(ticks / 26 + (float)i);
            rs_fill_circle(frame->canvas, rs_point_move(at, sway, 0), 4.2f * near * near,
                           rs_fade(kind->colour, 0.85f * near));
        } else {
            rs_draw_blot(frame->canvas, at, 300 * near, 80 * near, rs_fade(kind->colour, 0.4f));
        }
    }
}
