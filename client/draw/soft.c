/* Shapes with soft edges. Their falloff is computed, not blurred, so they need no cache. */
#include "draw/shapes.h"

#include "render/pixel.h"
#include "render/state.h"

/* The weights, (1 - r^2)^3, at four places in a spot of radius 1. */
static rs_quad falloff(rs_floats x, rs_floats y)
{
    rs_floats left = 1 - x * x - y * y;
    left = (rs_floats)((rs_ints)left & (left > 0));
    return (rs_quad) __builtin_convertvector(left * left * left * (float)RS_FULL, rs_ints);
}

static void draw_spot(rs_canvas *canvas, rs_point centre, float rx, float ry, rs_colour colour, bool additive)
{
    const rs_view_state *state = canvas->state;
    rs_matrix matrix = rs_matrix_join(state->matrix, (rs_matrix){rx, 0, centre.x, 0, ry, centre.y}), back;
    rs_quad paint = rs_quad_of(rs_pixel_of(rs_fade(colour, state->alpha)));
    if (!paint[0] || !(rx > 0 && ry > 0) || !rs_matrix_invert(matrix, &back)) { return; }
    rs_box box = rs_box_meet(state->clip, rs_box_covering(rs_matrix_bounds(matrix, RS_RECT(-1, -1, 2, 2))));
    for (int y = box.top; y < box.bottom; y++) {
        rs_point start = rs_matrix_apply(back, (rs_point){0.5f, (float)y + 0.5f});
        for (int x = box.left; x < box.right; x += 4) {
            uint32_t *at = state->target->pixels + rs_image_index(state->target, x, y), spare[4] = {0};
            size_t short_bytes = box.right - x < 4 ? (size_t)(box.right - x) * sizeof *at : 0;
            uint32_t *four = short_bytes ? memcpy(spare, at, short_bytes) : at;
            rs_floats xs = (rs_floats){0, 1, 2, 3} + (float)x;
            rs_quad top = rs_quad_scale(paint, falloff(start.x + xs * back.xx, start.y + xs * back.yx));
            rs_quad under = rs_quad_load(four);
            rs_quad_store(four, additive ? rs_quad_add(under, top) : rs_quad_over(under, top));
            if (short_bytes) { memcpy(at, spare, short_bytes); }
        }
    }
}

void rs_draw_glow(rs_canvas *canvas, rs_point centre, float rx, float ry, rs_colour colour)
{
    draw_spot(canvas, centre, rx, ry, colour, true);
}

void rs_draw_blot(rs_canvas *canvas, rs_point centre, float rx, float ry, rs_colour colour)
{
    draw_spot(canvas, centre, rx, ry, colour, false);
}

void rs_draw_shadow(rs_canvas *canvas, rs_rect rect, float radius, float blur, rs_colour colour)
{
    /* Faint frames, each reaching less far than the last, pile up towards the rectangle. */
    const float strength = 0.7f;
    int layers = (int)rs_clamp(blur * rs_matrix_scale(canvas->state->matrix) / 2, 1, 10);
    for (int i = layers; i > 0; i--) {
        float share = (float)i / (float)layers, reach = blur * share * (0.4f + 0.6f * share);
        rs_path path = rs_path_begin(canvas);
        rs_path_rect(&path, rs_rect_inset(rect, -reach), radius + reach, false);
        rs_path_rect(&path, rs_rect_inset(rect, 1), radius - 1, true);
        rs_path_fill(&path, rs_fade(colour, strength * (1.5f - share) / (float)layers));
    }
    rs_fill_rect(canvas, rs_rect_inset(rect, 1), radius - 1, rs_fade(colour, strength));
}
