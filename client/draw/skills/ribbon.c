#include "draw/skills/ribbon.h"

#include <math.h>

#include "draw/shapes.h"

void rs_ribbon_add(rs_ribbon *ribbon, rs_point point, float width)
{
    if (ribbon->count == RS_RIBBON_POINTS) { return; }
    ribbon->points[ribbon->count] = point;
    ribbon->widths[ribbon->count++] = width;
}

/* Fills a `share` of the ribbon's width, and `extra` beyond that. */
static void fill_band(rs_canvas *canvas, const rs_ribbon *ribbon, const rs_point *normals, float share, float extra,
                      rs_colour colour)
{
    rs_point outline[2 * RS_RIBBON_POINTS];
    for (size_t i = 0; i < ribbon->count; i++) {
        const float width = ribbon->widths[i] * share + fminf(extra, ribbon->widths[i] * 1.5f);
        outline[i] = rs_point_move(ribbon->points[i], normals[i].x * width, normals[i].y * width);
        outline[2 * ribbon->count - 1 - i] =
            rs_point_move(ribbon->points[i], -normals[i].x * width, -normals[i].y * width);
    }
    rs_fill_polygon(canvas, outline, 2 * ribbon->count, colour);
}

void rs_draw_ribbon(rs_canvas *canvas, const rs_ribbon *ribbon)
{
    if (ribbon->count < 2) { return; }
    rs_point normals[RS_RIBBON_POINTS];
    float widest = 0;
    for (size_t i = 0; i < ribbon->count; i++) {
        const rs_point from = ribbon->points[i > 0 ? i - 1 : i], to = ribbon->points[i + 1 < ribbon->count ? i + 1 : i];
        const float length = fmaxf(hypotf(to.x - from.x, to.y - from.y), 1e-3f);
        normals[i] = RS_POINT((from.y - to.y) / length, (to.x - from.x) / length);
        widest = fmaxf(widest, ribbon->widths[i]);
    }
    const rs_stuff stuff = ribbon->stuff;
    if (!ribbon->bare) { fill_band(canvas, ribbon, normals, 1, 2.6f, RS_INK); }
    if (ribbon->sombre) {
        fill_band(canvas, ribbon, normals, 1, 0, rs_stuff_tone(stuff, RS_TONE_LIGHT));
        fill_band(canvas, ribbon, normals, 0.78f, 0, rs_stuff_tone(stuff, RS_TONE_MID));
        fill_band(canvas, ribbon, normals, 0.46f, 0, rs_stuff_tone(stuff, RS_TONE_DARK));
        return;
    }
    const bool broad = widest > 7;
    if (broad) { fill_band(canvas, ribbon, normals, 1, 0, rs_stuff_tone(stuff, RS_TONE_DARK)); }
    fill_band(canvas, ribbon, normals, broad ? 0.76f : 1, 0, rs_stuff_tone(stuff, RS_TONE_MID));
    fill_band(canvas, ribbon, normals, 0.45f, 0, rs_stuff_tone(stuff, RS_TONE_LIGHT));
}
