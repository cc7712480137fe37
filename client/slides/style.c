#include "slides/style.h"

#include <math.h>

#include "theme/theme.h"

static const float leading = 1.25f;

static bool is_light(rs_colour colour)
{
    return 30 * (colour >> 24) + 59 * (colour >> 16 & 0xff) + 11 * (colour >> 8 & 0xff) > 100 * 128;
}

rs_slide_style rs_slide_style_of(const rs_canvas *canvas)
{
    const rs_theme_style theme = rs_theme_style_of(rs_theme_in_use(canvas));
    const rs_colour accent = rs_accent(canvas);
    return (rs_slide_style){accent, is_light(accent) ? RS_INK : RS_BRIGHT, theme.logo, theme.backdrop};
}

void rs_draw_slide_ground(rs_canvas *canvas)
{
    rs_shade_rect(canvas, RS_SCREEN, 0, rs_gradient_down(RS_SCREEN, RS_PANEL, RS_NIGHT));
}

rs_text_style rs_fit_text(rs_canvas *canvas, rs_rect box, rs_text_style style, const char *text, float *height)
{
    for (;; style.size = fmaxf(floorf(style.size * 0.9f), style.min_size)) {
        *height = text ? (float)rs_paragraph_lines(canvas, box.w, style, text) * roundf(style.size * leading) : 0;
        if (*height <= box.h || style.size <= style.min_size) { return style; }
    }
}

void rs_draw_fitted_text(rs_canvas *canvas, rs_rect box, rs_text_style style, const char *text)
{
    float height = 0;
    style = rs_fit_text(canvas, box, style, text, &height);
    style.min_size = 0;
    height = fminf(height, box.h);
    if (height <= 0) { return; }
    rs_draw_paragraph(canvas, RS_RECT(box.x, roundf(box.y + (box.h - height) / 2), box.w, height + 1),
                      roundf(style.size * leading), style, text);
}

void rs_draw_slide_logo(rs_canvas *canvas, rs_rect box)
{
    const char *logo = rs_slide_style_of(canvas).logo;
    if (logo) { rs_draw_icon_in(canvas, logo, box, RS_WHITE); }
}
