#include "hud/toolbar.h"

#include <SDL_keycode.h>

enum { BUTTON = 30, HEIGHT = 28, BAR_PITCH = 8, BACK_WIDTH = 58, GAP = 12 };

static float toolbar_width(const rs_hud *hud)
{
    return (hud->can_go_back ? BACK_WIDTH : 0) + 2 * BUTTON + RS_VOLUME_STEPS * BAR_PITCH + 4;
}

/* Notes a button, lights it under the mouse, and returns the colour for its sign. */
static rs_colour button(const rs_overlay *overlay, rs_rect box, int32_t key)
{
    if (!rs_button(overlay, box, key)) { return RS_BRIGHT; }
    rs_fill_rect(overlay->canvas, rs_rect_inset(box, 2), 6, RS_RULE);
    return RS_GOLD;
}

static void draw_back(const rs_overlay *overlay, rs_rect box)
{
    const rs_colour colour = button(overlay, box, SDLK_AC_BACK);
    const float y = rs_rect_centre(box).y;
    const rs_point chevron[] = {{box.x + 14, y - 5}, {box.x + 9, y}, {box.x + 14, y + 5}};
    rs_stroke_polyline(overlay->canvas, chevron, RS_COUNT(chevron), 2, colour);
    rs_draw_text(overlay->canvas, RS_POINT(box.x + 21, y), RS_LABEL(.colour = colour), "Back");
}

static void draw_mute(const rs_overlay *overlay, rs_rect box)
{
    const rs_colour colour = button(overlay, box, SDLK_AUDIOMUTE);
    const float x = box.x + 6;
    const float y = rs_rect_centre(box).y;
    const rs_point cone[] = {{x, y - 2.5f},     {x + 4, y - 2.5f}, {x + 9, y - 6.5f},
                             {x + 9, y + 6.5f}, {x + 4, y + 2.5f}, {x, y + 2.5f}};
    rs_fill_polygon(overlay->canvas, cone, RS_COUNT(cone), colour);
    if (overlay->hud->muted) {
        rs_draw_cross_mark(overlay->canvas, RS_POINT(x + 15, y), 7, RS_RED);
    } else {
        rs_stroke_arc(overlay->canvas, RS_POINT(x + 9, y), 6, -50, 100, 1.8f, colour);
    }
}

static void draw_volume(const rs_overlay *overlay, rs_point left)
{
    const rs_hud *hud = overlay->hud;
    for (int step = 1; step <= RS_VOLUME_STEPS; step++) {
        const rs_rect box = RS_RECT(left.x + (float)(step - 1) * BAR_PITCH, left.y - HEIGHT / 2.0f, BAR_PITCH, HEIGHT);
        const float height = 3 + 2 * (float)step;
        const bool reached = !hud->muted && hud->volume * RS_VOLUME_STEPS > (float)step - 0.5f;
        rs_hotspot_add(overlay->hotspots, box, RS_SPOT_VOLUME, step);
        rs_fill_rect(overlay->canvas, RS_RECT(box.x + 1, left.y + 6.5f - height, BAR_PITCH - 3, height), 1.5f,
                     rs_hovered(overlay, box) ? RS_GOLD
                     : reached                ? RS_BRIGHT
                                              : RS_RULE);
    }
}

static void draw_full_screen(const rs_overlay *overlay, rs_rect box)
{
    const rs_colour colour = button(overlay, box, SDLK_F11);
    const rs_point centre = rs_rect_centre(box);
    for (int corner = 0; corner < 4; corner++) {
        const float x = corner & 1 ? 7 : -7;
        const float y = corner & 2 ? 6 : -6;
        const rs_point angle[] = {rs_point_move(centre, x, y * 0.4f), rs_point_move(centre, x, y),
                                  rs_point_move(centre, x * 0.45f, y)};
        rs_stroke_polyline(overlay->canvas, angle, RS_COUNT(angle), 1.8f, colour);
    }
}

float rs_draw_toolbar(const rs_overlay *overlay, rs_point right)
{
    const float left = right.x - toolbar_width(overlay->hud);
    const float top = right.y - HEIGHT / 2.0f;
    const float sound = left + (overlay->hud->can_go_back ? BACK_WIDTH : 0);
    if (overlay->hud->can_go_back) { draw_back(overlay, RS_RECT(left, top, BACK_WIDTH, HEIGHT)); }
    draw_mute(overlay, RS_RECT(sound, top, BUTTON, HEIGHT));
    draw_volume(overlay, RS_POINT(sound + BUTTON, right.y));
    draw_full_screen(overlay, RS_RECT(right.x - BUTTON, top, BUTTON, HEIGHT));
    return left;
}

void rs_float_toolbar(const rs_overlay *overlay, const rs_hint *hints)
{
    for (size_t i = 0; i < overlay->hotspots->count; i++) {
        if (overlay->hotspots->spots[i].kind == RS_SPOT_VOLUME) { return; }
    }
    size_t count = 0;
    while (hints && hints[count].words) { count++; }
    const float width =
        toolbar_width(overlay->hud) + (count ? rs_hints_width(overlay->canvas, hints, count) + 2 * GAP : 0);
    const rs_rect box = RS_RECT(RS_LAYOUT_WIDTH - 20 - width - 8, RS_LAYOUT_HEIGHT - 46, width + 16, 36);
    const float y = rs_rect_centre(box).y;
    rs_hotspot_add(overlay->hotspots, box, RS_SPOT_PANEL, 0);
    rs_draw_panel(overlay->canvas, box, 0);
    const float left = rs_draw_toolbar(overlay, RS_POINT(box.x + box.w - 8, y));
    rs_draw_hints(overlay, RS_POINT(left - GAP, y), RS_RIGHT, hints, count);
}
