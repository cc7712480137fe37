#include "slides/title_slide.h"

#include <math.h>

#include "menus/thumbnail.h"
#include "scenes/parts/chip.h"
#include "slides/style.h"

enum { SIDE = 110, LOGO_HEIGHT = 132, GAP = 26, RULE_WIDTH = 120, RULE_HEIGHT = 5, SLIDE_BY = 40 };

static rs_text_style headline(rs_canvas *canvas, float size)
{
    const rs_colour accent = rs_slide_style_of(canvas).accent;
    return (rs_text_style){
        size, RS_BLACK_ITALIC, RS_CENTRE, rs_mix(accent, RS_WHITE, 0.85f), rs_mix(accent, RS_WHITE, 0.15f),
        5,    .min_size = 26};
}

/* The theme's backdrop, or one of ours, sunk far enough for any words to stand out. */
static void draw_scenery(rs_canvas *canvas)
{
    const char *backdrop = rs_slide_style_of(canvas).backdrop;
    rs_draw_backdrop(canvas, backdrop ? backdrop : "ruins", RS_WHITE, RS_POINT(0, 0));
    rs_shade_rect(canvas, RS_SCREEN, 0, rs_gradient_down(RS_SCREEN, rs_fade(RS_NIGHT, 0.66f), rs_fade(RS_NIGHT, 0.9f)));
}

void rs_draw_title_slide(rs_canvas *canvas, const char *title, const char *text, rs_rect room, float entered)
{
    const rs_slide_style style = rs_slide_style_of(canvas);
    const float width = room.w - 2 * SIDE;
    const float slide = roundf(SLIDE_BY * (1 - entered));
    const float logo = style.logo ? LOGO_HEIGHT + GAP : 0;
    const float rule = title && text ? 2 * GAP + RULE_HEIGHT : 0;
    const float space = room.h - 80 - logo - rule;
    float title_height = 0;
    float text_height = 0;
    const rs_text_style large = rs_fit_text(canvas, RS_RECT(0, 0, width, space * (text ? 0.42f : 0.6f)),
                                            headline(canvas, 80), title, &title_height);
    title_height = fminf(title_height, space * (text ? 0.6f : 1));
    const rs_text_style small =
        rs_fit_text(canvas, RS_RECT(0, 0, width, space - title_height),
                    (rs_text_style){36, RS_MEDIUM, RS_CENTRE, .min_size = 16}, text, &text_height);
    text_height = fminf(text_height, space - title_height);
    float y = roundf((room.h - logo - title_height - rule - text_height) / 2);

    draw_scenery(canvas);
    rs_draw_slide_logo(canvas, RS_RECT(room.w / 2 - 240, y, 480, LOGO_HEIGHT));
    y += logo;
    rs_draw_fitted_text(canvas, RS_RECT(SIDE - slide, y, width, title_height), large, title);
    y += title_height;
    if (rule > 0) {
        rs_fill_rect(canvas, rs_rect_around(RS_POINT(room.w / 2, y + rule / 2), RULE_WIDTH * entered, RULE_HEIGHT),
                     RS_PILL, style.accent);
    }
    rs_draw_fitted_text(canvas, RS_RECT(SIDE + slide, y + rule, width, text_height), small, text);
}

/* One pip for each battle, or a count where they would be too many. */
static void draw_programme(rs_canvas *canvas, rs_point middle, size_t number, size_t count, rs_colour colour)
{
    enum { MOST_PIPS = 40, PIP_SPACING = 20 };
    if (count > MOST_PIPS) {
        rs_draw_textf(canvas, middle, RS_STRONG(.align = RS_CENTRE, .colour = RS_QUIET), "%zu of %zu", number, count);
        return;
    }
    for (size_t i = 1; count > 1 && i <= count; i++) {
        const rs_point at = rs_point_move(middle, ((float)i - (float)(count + 1) / 2) * PIP_SPACING, 0);
        rs_fill_circle(canvas, at, i == number ? 6 : 3.5f, i == number ? colour : RS_RULE);
    }
}

void rs_draw_playbill(rs_canvas *canvas, const rs_hud *hud, size_t index, size_t count, float entered)
{
    rs_session *session = hud->sessions[0];
    const rs_billing *billing = rs_billing_of(session);
    const bool branded = rs_slide_style_of(canvas).logo != NULL;
    const rs_colour colour = branded ? rs_slide_style_of(canvas).accent : billing->colour;
    const float x = RS_LAYOUT_WIDTH / 2;
    const float slide = roundf(SLIDE_BY * (1 - entered));
    const rs_rect picture = branded ? RS_RECT(280, 100, 720, 356) : RS_RECT(236, 56, 808, 400);
    const rs_chip chip = {rs_words("%s: %s", billing->name, billing->idea),
                          billing->icon,
                          colour,
                          .edged = true,
                          .size = 16,
                          .max_width = 600};
    rs_text_style title = headline(canvas, 56);
    title.max_width = 1160;

    rs_draw_slide_ground(canvas);
    rs_draw_slide_logo(canvas, RS_RECT(x - 200, 16, 400, 68));
    rs_draw_shadow(canvas, picture, RS_RADIUS, 36, rs_fade(colour, 0.45f));
    rs_draw_thumbnail(&(rs_overlay){canvas, hud}, session, picture);
    rs_stroke_rect(canvas, rs_rect_inset(picture, -2), RS_RADIUS + 2, 3, colour);
    if (rs_scene_for(rs_session_start(session))->rules && !hud->clean) {
        rs_draw_chip(canvas, &chip, RS_POINT(x, picture.y + picture.h + 8), RS_CENTRE);
    }
    rs_draw_text(canvas, RS_POINT(x - slide, 536), title, rs_session_title(session));
    rs_draw_text(canvas, RS_POINT(x + slide, 598),
                 (rs_text_style){24, RS_MEDIUM, RS_CENTRE, .max_width = 1160, .min_size = 16},
                 rs_session_about(session));
    draw_programme(canvas, RS_POINT(x, 668), index + 1, count, colour);
}
