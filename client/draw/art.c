/* Icons are rasterised when first shown, at the size shown. */
#include "draw/art.h"

#include "draw/art_cache.h"
#include "draw/text.h"
#include "theme/picture.h"

#include <stdio.h>

enum { MAX_CRISP_ICON = 64, MAX_ICON = 2048 /* pixels */ };

const rs_theme *rs_use_theme(rs_canvas *canvas, const rs_theme *theme)
{
    const rs_theme *before = canvas->theme;
    const rs_theme_style style = rs_theme_style_of(theme);
    canvas->theme = theme;
    rs_text_use_font(canvas, style.font, style.font_version);
    return before;
}

const rs_theme *rs_theme_in_use(const rs_canvas *canvas)
{
    return canvas->theme;
}

rs_colour rs_colour_of_side(const rs_canvas *canvas, int32_t side)
{
    const rs_colour own = rs_theme_colour(canvas->theme, side == 0 ? RS_THEME_SIDE0 : RS_THEME_SIDE1);
    return own ? own : side == 0 ? RS_BLUE : RS_ORANGE;
}

rs_colour rs_accent(const rs_canvas *canvas)
{
    const rs_colour own = rs_theme_colour(canvas->theme, RS_THEME_ACCENT);
    return own ? own : RS_GOLD;
}

static const rs_art *sprite_named(const rs_canvas *canvas, const char *name)
{
    const rs_art *art = rs_theme_art(canvas->theme, name);
    return art && art->sprite ? art : NULL;
}

bool rs_icon_exists(rs_canvas *canvas, const char *name)
{
    return sprite_named(canvas, name) || rs_stock_svg(canvas, "icons", name);
}

static rs_rect fit_sprite(rs_canvas *canvas, const rs_art *art, rs_rect box, rs_filter filter)
{
    const int frame = art->sprite->clips[RS_ANIMATION_IDLE].frames[0];
    const rs_image *image = art->sprite->frames[frame].image;
    const rs_rect shown = image ? rs_box_rect(image->box) : art->sprite->extent;
    const float scale = fminf(box.w / shown.w, box.h / shown.h);
    const rs_matrix place = rs_matrix_place(rs_rect_centre(shown), rs_rect_centre(box), scale, scale, 0);
    if (scale > 0) { rs_draw_sprite_frame(canvas, art, frame, place, scale, filter); }
    return rs_matrix_bounds(place, shown);
}

static const rs_image *icon_image(rs_canvas *canvas, const char *folder, const char *name, int pixels)
{
    char key[RS_ASSET_KEY_MAX];
    void *known;
    snprintf(key, sizeof key, "%s/%s %d", folder, name, pixels);
    if (rs_canvas_settled(canvas, key, &known)) { return known; }
    const rs_svg *svg = rs_stock_svg(canvas, folder, name);
    if (!svg) { return NULL; }
    const float side = fmaxf(svg->view.w, svg->view.h), density = (float)pixels / side;
    rs_image *image = rs_svg_render(svg, (rs_svg_job){rs_rect_around(rs_rect_centre(svg->view), side, side), density});
    return rs_canvas_keep(canvas, key, rs_image_trim(rs_picture_at_origin(image), 1));
}

static void draw_icon(rs_canvas *canvas, const char *folder, const char *name, rs_point centre, float size,
                      rs_filter filter)
{
    float scale = rs_matrix_scale(canvas->state->matrix), shown = size * scale;
    if (!name || !(shown >= 1) || !rs_canvas_needs_art(canvas)) { return; }
    const rs_art *art = sprite_named(canvas, name);
    if (art) {
        fit_sprite(canvas, art, rs_rect_around(centre, size, size), filter);
        return;
    }
    bool crisp = rs_matrix_upright(canvas->state->matrix) && shown <= MAX_CRISP_ICON;
    float pixels = roundf(crisp ? shown : fminf(rs_blit_density(shown / 16) * 16, MAX_ICON));
    float half = (crisp ? pixels / scale : size) / 2;
    rs_point corner = rs_point_move(centre, -half, -half);
    rs_blit(canvas, icon_image(canvas, folder, name, (int)pixels),
            crisp ? rs_blit_snapped(canvas, corner) : rs_blit_smooth(canvas, corner, pixels / size), filter);
}

void rs_draw_icon(rs_canvas *canvas, const char *name, rs_point centre, float size, rs_colour tint)
{
    draw_icon(canvas, "icons", name, centre, size, (rs_filter){.tint = tint});
}

void rs_draw_icon_flat(rs_canvas *canvas, const char *name, rs_point centre, float size, rs_colour colour)
{
    draw_icon(canvas, "icons", name, centre, size, (rs_filter){.flash = 1, .tint = colour});
}

void rs_draw_logo(rs_canvas *canvas, rs_point centre, float size)
{
    draw_icon(canvas, ".", "ringside", centre, size, (rs_filter){.tint = RS_WHITE});
}

rs_rect rs_draw_icon_in(rs_canvas *canvas, const char *name, rs_rect box, rs_colour tint)
{
    const rs_art *art = sprite_named(canvas, name);
    return art ? fit_sprite(canvas, art, box, (rs_filter){.tint = tint}) : rs_rect_around(rs_rect_centre(box), 0, 0);
}

bool rs_flip_book_exists(rs_canvas *canvas, const char *name)
{
    return sprite_named(canvas, name) != NULL;
}

void rs_draw_flip_book(rs_canvas *canvas, const char *name, rs_point centre, float size, float phase, bool mirrored,
                       float opacity)
{
    const rs_art *art = sprite_named(canvas, name);
    if (!art || !(size > 0) || !(phase >= 0 && phase <= 1)) { return; }
    const rs_sprite *sprite = art->sprite;
    const float scale = size * (art->height > 0 ? art->height : 1) / fmaxf(sprite->extent.w, sprite->extent.h);
    const float across = mirrored != (art->faces == RS_FACES_LEFT) ? -scale : scale;
    const int frame = rs_clip_frame(sprite, sprite->all, phase * rs_clip_ticks(sprite, sprite->all));
    /* One still has no motion of its own, so it swells and fades. */
    const bool still = sprite->frame_count == 1;
    const float swell = still ? rs_lerp(0.4f, 1, rs_ease_back(rs_ramp(phase, 0, 0.4f))) : 1;
    if (still) { opacity *= 1 - rs_ramp(phase, 0.65f, 1); }
    rs_draw_sprite_frame(canvas, art, frame,
                         rs_matrix_place(rs_rect_centre(sprite->extent), centre, across * swell, scale * swell, 0),
                         scale, (rs_filter){.tint = rs_fade(RS_WHITE, opacity)});
}
