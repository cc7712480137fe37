/* Each measure lies between its value in the narrowest scene and its value in the widest. */
#include "scenes/column/layout.h"

#include <math.h>

#include "scenes/column/card.h"
#include "scenes/parts/measures.h"

enum { CARD_GAP = 11, MIDDLE_GAP = 46, MAT_SIDE = 29, MAT_END = 18 };

static rs_wing left_wing(const rs_frame *frame, const rs_phalanx_layout *layout)
{
    const float margin = rs_lerp(12, 24, rs_roominess(frame));
    const float inner = layout->mat.x - 12;
    const float floor = frame->height;
    const float rail_x = layout->mat.x - 27;
    const rs_point deck = {margin + layout->pile_width / 2, floor - 92};
    const rs_point discard = rs_point_move(deck, layout->pile_width + 10, 0);
    const float hand_x = discard.x + layout->pile_width / 2 + 16;
    return (rs_wing){.plate = {margin, 16, inner - margin, 72},
                     .figure = {6, 130, rail_x - layout->rail_reach - 8, floor - 158 - 130},
                     .hand = {hand_x, floor - 116, inner - hand_x, 104},
                     .menu = {margin, 126, inner - margin, floor - 126 - 158},
                     .deck = deck,
                     .discard = discard,
                     .rail_x = rail_x};
}

rs_phalanx_layout rs_phalanx_layout_of(const rs_frame *frame)
{
    const float room = rs_roominess(frame);
    rs_phalanx_layout layout = {.card_width = 3 * roundf(rs_lerp(26, 31, room)),
                                .hand_width = 3 * roundf(rs_lerp(20, 24, room)),
                                .pile_width = 3 * roundf(rs_lerp(13, 16, room)),
                                .rail_reach = rs_lerp(152, 156, room)};
    const float width = RS_PHALANX_COLUMNS * (layout.card_width + CARD_GAP) - CARD_GAP + 2 * MAT_SIDE;
    const float height = 4 * layout.card_width * RS_CARD_ASPECT + 2 * CARD_GAP + MIDDLE_GAP + 2 * MAT_END;
    layout.mat = rs_rect_around(RS_POINT(frame->width / 2, frame->height / 2), width, height);
    const rs_wing left = layout.wings[0] = left_wing(frame, &layout);
    layout.wings[1] = (rs_wing){.plate = rs_mirrored(frame, left.plate),
                                .figure = rs_mirrored(frame, left.figure),
                                .hand = rs_mirrored(frame, left.hand),
                                .menu = rs_mirrored(frame, left.menu),
                                .deck = {frame->width - left.deck.x, left.deck.y},
                                .discard = {frame->width - left.discard.x, left.discard.y},
                                .rail_x = frame->width - left.rail_x};
    return layout;
}

rs_point rs_phalanx_slot(const rs_phalanx_layout *layout, int side, rs_phalanx_row row, int column)
{
    const float height = layout->card_width * RS_CARD_ASPECT;
    const float out = (MIDDLE_GAP + height) / 2 + (float)row * (height + CARD_GAP);
    return RS_POINT(layout->mat.x + MAT_SIDE + layout->card_width / 2 + (float)column * (layout->card_width + CARD_GAP),
                    rs_rect_centre(layout->mat).y + (side == 0 ? out : -out));
}

void rs_column_draw_mat(rs_canvas *canvas, rs_rect mat, bool across, rs_colour first, rs_colour last)
{
    const rs_colour from = rs_mix(RS_INK, first, 0.2f);
    const rs_colour to = rs_mix(RS_INK, last, 0.2f);
    const rs_colour brass = RS_RGB(0xb08a4a);
    rs_shade_rect(canvas, mat, 18, (across ? rs_gradient_across : rs_gradient_down)(mat, from, to));
    rs_stroke_rect(canvas, mat, 18, 2, brass);
    rs_stroke_rect(canvas, rs_rect_inset(mat, 5), 13, 1, rs_fade(brass, 0.4f));
}
