#include "menus/controls.h"

#include <SDL_keycode.h>

#include "hud/toolbar.h"

void rs_draw_hint_bar(const rs_overlay *overlay, const rs_hint *left, size_t left_count, const rs_hint *right,
                      size_t right_count)
{
    rs_fill_rect(overlay->canvas, RS_RECT(0, 684, RS_LAYOUT_WIDTH, 36), 0, RS_NIGHT);
    rs_draw_divider(overlay->canvas, 0, 684, RS_LAYOUT_WIDTH);
    rs_draw_hints(overlay, RS_POINT(RS_MARGIN, 702), RS_LEFT, left, left_count);
    const float toolbar = rs_draw_toolbar(overlay, RS_POINT(RS_LAYOUT_WIDTH - RS_MARGIN + 8, 702));
    rs_draw_hints(overlay, RS_POINT(toolbar - RS_GUTTER, 702), RS_RIGHT, right, right_count);
}

void rs_draw_button(const rs_overlay *overlay, rs_rect box, const rs_button_face *button)
{
    rs_canvas *canvas = overlay->canvas;
    const bool large = box.h >= 36;
    const float radius = large ? RS_RADIUS : 7;
    const rs_colour fill =
        rs_mix(button->colour ? button->colour : RS_RAISED, RS_WHITE, rs_button(overlay, box, button->key) ? 0.3f : 0);
    rs_fill_rect(canvas, rs_rect_inset(box, -2), radius + 2, RS_INK);
    rs_shade_rect(canvas, box, radius,
                  rs_gradient_down(box, rs_mix(fill, RS_WHITE, 0.18f), rs_mix(fill, RS_INK, 0.14f)));

    const float cap = button->cap ? rs_key_width(canvas, button->cap) + 10 : 0;
    const rs_text_style style = {.size = large ? 18 : 13,
                                 .weight = RS_BOLD,
                                 .colour = button->colour ? RS_INK : RS_BRIGHT,
                                 .max_width = box.w - cap - 10};
    const float width = rs_text_width(canvas, style, button->label);
    const rs_point at = rs_point_move(rs_rect_centre(box), -(width + cap) / 2, 0);
    rs_draw_text(canvas, at, style, button->label);
    if (button->cap) { rs_draw_key(overlay, rs_point_move(at, width + 10, 0), button->cap, 0); }
}

size_t rs_scroll_to(size_t top, size_t shown, size_t total, size_t wanted)
{
    if (shown >= total) { return 0; }
    if (wanted < top) { top = wanted; }
    if (wanted >= top + shown) { top = wanted + 1 - shown; }
    return top < total - shown ? top : total - shown;
}

size_t rs_grid_move(size_t index, size_t count, size_t columns, int32_t key)
{
    if (!count || !columns) { return index; }
    const size_t last_row = (count - 1) / columns;
    const size_t row = index / columns;
    size_t next = index;
    switch (key) {
    case SDLK_LEFT: return (index + count - 1) % count;
    case SDLK_RIGHT: return (index + 1) % count;
    case SDLK_UP: next = row > 0 ? index - columns : index + last_row * columns; break;
    case SDLK_DOWN: next = row < last_row ? index + columns : index % columns; break;
    default: break;
    }
    return next < count ? next : count - 1;
}
