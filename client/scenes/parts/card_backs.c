/* Every measure follows from the card's width. */
#include "scenes/parts/card_backs.h"

#include "scenes/parts/appearance.h"

float rs_card_corner(rs_rect box)
{
    return rs_clamp(box.w * 0.085f, 4, 14);
}

void rs_draw_card_back(rs_canvas *canvas, rs_rect box, int32_t side)
{
    const rs_colour thread = rs_colour_of_side(canvas, side);
    const rs_colour cloth = side == 0 ? RS_RGB(0x2f5fc0) : RS_RGB(0xc04a2a);
    const rs_rect field = rs_rect_inset(box, box.w * 0.07f);
    const rs_point centre = rs_rect_centre(box);
    const float radius = box.w * 0.28f;
    rs_shade_rect(canvas, box, rs_card_corner(box), rs_gradient_down(box, cloth, rs_mix(cloth, RS_INK, 0.4f)));
    rs_stroke_rect(canvas, field, rs_card_corner(field) / 2, rs_clamp(box.w / 48, 1, 2), thread);
    rs_fill_star(canvas, centre, field.w * 0.48f, radius * 0.8f, 12, rs_fade(thread, 0.3f));
    if (side == 0) {
        rs_fill_circle(canvas, centre, radius, rs_accent(canvas));
        rs_fill_circle(canvas, centre, radius * 0.88f, RS_INK);
    } else {
        rs_fill_regular(canvas, centre, radius * 1.1f, 6, -90, rs_accent(canvas));
        rs_fill_regular(canvas, centre, radius * 0.96f, 6, -90, RS_INK);
    }
    rs_fill_star(canvas, centre, radius * 0.68f, radius * 0.2f, 4, rs_accent(canvas));
}

rs_rect rs_draw_card_pile(rs_canvas *canvas, rs_rect box, int64_t layers)
{
    enum { MOST_LAYERS = 3, THICKNESS = 3 };
    for (int64_t layer = 0; layer < layers && layer < MOST_LAYERS; layer++) {
        rs_fill_rect(canvas, rs_rect_inset(box, -1), rs_card_corner(box) + 1, RS_INK);
        rs_fill_rect(canvas, box, rs_card_corner(box), RS_RGB(0xcdbfa8));
        box.y -= THICKNESS;
    }
    return box;
}

void rs_draw_card_place(rs_canvas *canvas, rs_rect box, rs_colour colour)
{
    rs_fill_rect(canvas, box, rs_card_corner(box), rs_fade(RS_NIGHT, 0.4f));
    rs_stroke_rect(canvas, box, rs_card_corner(box), 1.5f, colour);
}
