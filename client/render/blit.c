#include "render/blit.h"

#include "render/pixel.h"

static bool is_whole(float value)
{
    return fabsf(value) < 1e5f && value == floorf(value);
}

void rs_blit(rs_canvas *canvas, const rs_image *image, rs_matrix matrix, rs_filter filter)
{
    const float most_shrunken = 1e3f;
    const uint32_t tint = rs_canvas_ink(canvas, filter.tint);
    rs_matrix back;
    if (!image || !tint || !rs_matrix_invert(matrix, &back)) { return; }
    if (!(fabsf(back.xx) + fabsf(back.yx) + rs_matrix_scale(back) < most_shrunken)) { return; }
    rs_command *command =
        rs_canvas_add(canvas, RS_COMMAND_IMAGE, rs_box_covering(rs_matrix_bounds(matrix, rs_box_rect(image->box))));
    if (!command) { return; }
    const bool exact = rs_matrix_upright(matrix) && matrix.xx == 1 && is_whole(matrix.dx) && is_whole(matrix.dy);
    back.dx -= (float)image->box.left;
    back.dy -= (float)image->box.top;
    command->image = image;
    command->placement = (rs_placement){back, rs_weight_of(filter.grey), rs_weight_of(filter.flash), tint,
                                        exact ? RS_SAMPLE_COPY : RS_SAMPLE_SMOOTH};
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
