#include "draw/skills/motif.h"

#include <math.h>

#include "draw/shapes.h"
#include "draw/skills/motif_shapes.h"

enum { MOST_STEPS = 5 }; /* along a curve, for each of its points */

static const struct {
    uint32_t tones[3];
    rs_motif fleck;
} stuffs[RS_STUFF_COUNT] = {
    [RS_STUFF_STEEL] = {{0x7f92c9, 0xcfe0ff, 0xffffff}, RS_MOTIF_TWINKLE},
    [RS_STUFF_FIRE] = {{0xe0382a, 0xff8f26, 0xffe873}, RS_MOTIF_FLAME},
    [RS_STUFF_ICE] = {{0x4a90d9, 0x9be0ff, 0xf0fcff}, RS_MOTIF_CHIP},
    [RS_STUFF_SPARK] = {{0xf0a01e, 0xffe14d, 0xfffde0}, RS_MOTIF_ZIGZAG},
    [RS_STUFF_WIND] = {{0x3a9e8c, 0x8ae8c4, 0xeafff5}, RS_MOTIF_LEAF},
    [RS_STUFF_STONE] = {{0x7a523f, 0xbf8f5c, 0xf2d6a0}, RS_MOTIF_ROCK},
    [RS_STUFF_WATER] = {{0x1f56b8, 0x3f9bf5, 0xb0e6ff}, RS_MOTIF_DROP},
    [RS_STUFF_LIGHT] = {{0xf5c04a, 0xffeb9e, 0xfffffa}, RS_MOTIF_TWINKLE},
    [RS_STUFF_DARK] = {{0x2a1450, 0x7440d0, 0xd4b0ff}, RS_MOTIF_FLAME},
    [RS_STUFF_VENOM] = {{0x4a8a25, 0x93d430, 0xe4ff8a}, RS_MOTIF_BUBBLE},
    [RS_STUFF_LEAF] = {{0x238f57, 0x5fdc8b, 0xdcffd6}, RS_MOTIF_LEAF},
    [RS_STUFF_BLOOD] = {{0x99163c, 0xf0405a, 0xffc2c2}, RS_MOTIF_DROP},
    [RS_STUFF_ARCANE] = {{0x8a3fd6, 0xd98cff, 0xfdeeff}, RS_MOTIF_TWINKLE},
    [RS_STUFF_GOLD] = {{0xd9821e, 0xffc94d, 0xfff5c2}, RS_MOTIF_TWINKLE},
    [RS_STUFF_WOOD] = {{0x6e4226, 0xc48a4d, 0xf0cf96}, RS_MOTIF_CHIP},
    [RS_STUFF_BONE] = {{0xb8a8a8, 0xf2e9dc, 0xffffff}, RS_MOTIF_CHIP},
    [RS_STUFF_SMOKE] = {{0x605c80, 0x928fad, 0xcbc8dc}, RS_MOTIF_PUFF},
    [RS_STUFF_SOOT] = {{0x120d22, 0x2b2138, 0x54405a}, RS_MOTIF_PUFF},
};

rs_colour rs_stuff_tone(rs_stuff stuff, rs_tone tone)
{
    if (tone > RS_TONE_LIGHT) { return tone == RS_TONE_WHITE ? RS_WHITE : RS_INK; }
    return RS_RGB(stuffs[stuff].tones[tone]);
}

/* A facet's outline on the canvas. */
typedef struct {
    rs_point points[RS_FACET_POINTS * MOST_STEPS];
    size_t count;
} outline;

static void place_points(const rs_stamp *stamp, const rs_facet *facet, float flicker, rs_point *placed)
{
    const rs_point turn = rs_point_polar(RS_POINT(0, 0), 0.01f, stamp->angle);
    for (size_t i = 0; i < facet->count; i++) {
        float x = facet->points[2 * i], y = facet->points[2 * i + 1];
        if (flicker > 0) {
            /* By place rather than by number, so that a doubled point stays a corner. */
            const float reach = flicker * hypotf(x, y) / 100, phase = stamp->ticks * 0.45f + x * 0.07f + y * 0.06f;
            x += reach * sinf(phase);
            y += reach * 0.6f * cosf(phase * 1.3f);
        }
        x *= stamp->size.x;
        y *= stamp->size.y;
        placed[i] = rs_point_move(stamp->at, (x * turn.x - y * turn.y) * (stamp->mirrored ? -1.0f : 1.0f),
                                  (x * turn.y + y * turn.x) * (1 - stamp->flatness));
    }
}

static void add_point(outline *line, rs_point point)
{
    const rs_point *last = line->count ? &line->points[line->count - 1] : NULL;
    if (!last || fabsf(last->x - point.x) + fabsf(last->y - point.y) > 0.2f) { line->points[line->count++] = point; }
}

static void trace(const rs_stamp *stamp, const rs_facet *facet, float flicker, int steps, outline *line)
{
    rs_point placed[RS_FACET_POINTS];
    place_points(stamp, facet, flicker, placed);
    line->count = 0;
    for (size_t i = 0; i < facet->count; i++) {
        if (!(facet->style & RS_FACET_CURVED)) {
            add_point(line, placed[i]);
            continue;
        }
        const rs_point from = rs_point_lerp(placed[(i + facet->count - 1) % facet->count], placed[i], 0.5f);
        const rs_point to = rs_point_lerp(placed[i], placed[(i + 1) % facet->count], 0.5f);
        for (int step = 0; step < steps; step++) {
            const float t = (float)step / (float)steps;
            add_point(line, rs_point_lerp(rs_point_lerp(from, placed[i], t), rs_point_lerp(placed[i], to, t), t));
        }
    }
}

void rs_draw_stamp(rs_canvas *canvas, const rs_stamp *stamp)
{
    const float size = fmaxf(fabsf(stamp->size.x), fabsf(stamp->size.y));
    if (!(size >= 1) || stamp->size.y == 0) { return; }
    const rs_motif_shape *shape = &rs_motif_shapes[stamp->motif ? stamp->motif : stuffs[stamp->stuff].fleck];
    const float edge = fminf(0.9f + size * 0.035f, 2.8f), pen = fminf(size * 0.2f, 2.5f + size * 0.025f);
    const int steps = size < 24 ? 2 : size < 90 ? 3 : MOST_STEPS;
    outline lines[RS_MOTIF_FACETS];
    size_t count = 0;
    for (; count < RS_MOTIF_FACETS && shape->facets[count].points; count++) {
        const rs_facet *facet = &shape->facets[count];
        trace(stamp, facet, shape->flicker, steps, &lines[count]);
        if (facet->style & RS_FACET_EDGED) {
            rs_stroke_polygon(canvas, lines[count].points, lines[count].count,
                              2 * edge + (facet->style & RS_FACET_LINE ? pen : 0), RS_INK);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const rs_facet *facet = &shape->facets[i];
        const rs_colour colour = rs_stuff_tone(facet->stuff ? facet->stuff : stamp->stuff, facet->tone);
        if (facet->style & RS_FACET_LINE) {
            rs_stroke_polygon(canvas, lines[i].points, lines[i].count, pen, colour);
        } else {
            rs_fill_polygon(canvas, lines[i].points, lines[i].count, colour);
        }
    }
}
