#include "slides/caption.h"

#include <math.h>

#include "slides/style.h"

enum { SIDE = 40, LOGO_WIDTH = 132, PADDING = 10, ASIDE_HEIGHT = 24, TALLEST = 600 };

static const rs_text_style large = {32, RS_BOLD, RS_CENTRE, .min_size = 20};

/* The band that has room for `text`, and for `more` under it. */
static rs_rect band_for(rs_canvas *canvas, const char *text, float side, float more)
{
    const float usual = RS_LAYOUT_HEIGHT - RS_CAPTION_TOP;
    float height = 0;
    rs_fit_text(canvas, RS_RECT(0, 0, RS_LAYOUT_WIDTH - 2 * side, usual - 2 * PADDING - more), large, text, &height);
    height = rs_clamp(height + more + 2 * PADDING, usual, TALLEST);
    return RS_RECT(0, RS_LAYOUT_HEIGHT - height, RS_LAYOUT_WIDTH, height);
}

static rs_rect words_in(rs_rect band, float side, float more)
{
    return RS_RECT(side, band.y + PADDING, band.w - 2 * side, band.h - 2 * PADDING - more);
}

static void draw_note(rs_canvas *canvas, const rs_caption *caption, const rs_slide_style *style)
{
    const rs_rect band = band_for(canvas, caption->note, SIDE, 0);
    rs_text_style words = large;
    words.weight = RS_EXTRABOLD;
    words.colour = style->on_accent;
    rs_push_clip(canvas, rs_rect_around(rs_rect_centre(band), band.w * caption->shown, band.h));
    rs_fill_rect(canvas, band, 0, style->accent);
    rs_draw_fitted_text(canvas, words_in(band, SIDE, 0), words, caption->note);
    rs_pop(canvas);
}

void rs_draw_caption(rs_canvas *canvas, const rs_caption *caption)
{
    const rs_slide_style style = rs_slide_style_of(canvas);
    const char *text = caption->text ? caption->text : caption->aside;
    const float more = caption->text && caption->aside && *caption->aside ? ASIDE_HEIGHT : 0;
    const float side = style.logo ? SIDE + LOGO_WIDTH : SIDE;
    const rs_rect band = band_for(canvas, text, side, more);
    const rs_rect words = words_in(band, side, more);
    rs_fill_rect(canvas, band, 0, RS_NIGHT);
    rs_fill_rect(canvas, RS_RECT(0, band.y, band.w, 3), 0, style.accent);
    rs_draw_slide_logo(canvas, RS_RECT(24, RS_CAPTION_TOP + 16, LOGO_WIDTH, 58));
    rs_draw_fitted_text(canvas, words, large, text);
    if (more > 0) {
        rs_draw_text(canvas, RS_POINT(band.w / 2, words.y + words.h + more / 2),
                     (rs_text_style){18, RS_SEMIBOLD, RS_CENTRE, RS_QUIET, .max_width = words.w, .min_size = 14},
                     caption->aside);
    }
    if (caption->note) { draw_note(canvas, caption, &style); }
}
