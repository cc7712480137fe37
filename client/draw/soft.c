/* Shapes with soft edges. Their falloff is computed, not blurred, so they need no cache. */
#include "draw/shapes.h"

#include "render/pixel.h"
#include "render/state.h"

/* A spot whose core reaches `core` from its centre, and which dies away at `reach` beyond that. It is at full strength
 * for the first share of that way, `plateau`. */
typedef struct {
    rs_point centre, core, reach;
    float plateau;
} spot;

static void draw_spot(rs_canvas *canvas, spot s, uint32_t colour)
{
    const rs_matrix matrix =
        rs_matrix_join(canvas->state->matrix, (rs_matrix){s.reach.x, 0, s.centre.x, 0, s.reach.y, s.centre.y});
    rs_matrix back;
    if (!colour || !(s.reach.x > 0 && s.reach.y > 0) || !rs_matrix_invert(matrix, &back)) { return; }
    const rs_point core = {rs_clamp(s.core.x / s.reach.x, 0, 1e4f), rs_clamp(s.core.y / s.reach.y, 0, 1e4f)};
    const rs_rect whole = rs_rect_around(RS_POINT(0, 0), 2 * core.x + 2, 2 * core.y + 2);
    rs_command *command = rs_canvas_add(canvas, RS_COMMAND_SPOT, rs_box_covering(rs_matrix_bounds(matrix, whole)));
    if (command) { command->spot = (rs_spot){back, core, 1 / (1 - s.plateau * s.plateau), colour}; }
}

void rs_draw_glow(rs_canvas *canvas, rs_point centre, float rx, float ry, rs_colour colour)
{
    draw_spot(canvas, (spot){centre, .reach = {rx, ry}}, rs_pixel_as_light(rs_canvas_ink(canvas, colour)));
}

void rs_draw_blot(rs_canvas *canvas, rs_point centre, float rx, float ry, rs_colour colour)
{
    draw_spot(canvas, (spot){centre, .reach = {rx, ry}}, rs_canvas_ink(canvas, colour));
}

void rs_draw_shadow(rs_canvas *canvas, rs_rect rect, float radius, float blur, rs_colour colour)
{
    const float strength = 0.7f;
    if (!(rect.w > 0 && rect.h > 0)) { return; }
    radius = rs_clamp(radius, 0, fminf(rect.w, rect.h) / 2);
    const float reach = radius + fmaxf(blur, 1);
    const spot s = {rs_rect_centre(rect),
                    {rect.w / 2 - radius, rect.h / 2 - radius},
                    {reach, reach},
                    rs_clamp((radius - 1) / reach, 0, 0.99f)};
    draw_spot(canvas, s, rs_canvas_ink(canvas, rs_fade(colour, strength)));
}
