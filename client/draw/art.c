/* Icons and backdrops are rasterised when first shown, at the size shown. */
#include "draw/art.h"

#include "render/blit.h"
#include "render/svg.h"

#include <stdio.h>

enum { MAX_CRISP_ICON = 64, MAX_ICON = 2048 /* pixels */, BACKDROP_SPARE = 80 };

bool rs_icon_exists(rs_canvas *canvas, const char *name)
{
    return rs_svg_text(canvas, "icons", name) != NULL;
}

bool rs_backdrop_exists(rs_canvas *canvas, const char *name)
{
    return rs_svg_text(canvas, "backdrops", name) != NULL;
}

static const rs_image *icon_image(rs_canvas *canvas, const char *folder, const char *name, int pixels)
{
    char key[RS_ASSET_KEY_MAX];
    void *known;
    snprintf(key, sizeof key, "%s/%s %d", folder, name, pixels);
    if (rs_canvas_settled(canvas, key, &known)) { return known; }
    return rs_canvas_keep(canvas, key,
                          rs_image_trim(rs_svg_render(rs_svg_text(canvas, folder, name), pixels, 0, 0), 1));
}

static void draw_icon(rs_canvas *canvas, const char *folder, const char *name, rs_point centre, float size,
                      rs_filter filter)
{
    float scale = rs_matrix_scale(canvas->state->matrix), shown = size * scale;
    if (!rs_asset_name_valid(name) || !(shown >= 1) || !rs_canvas_needs_art(canvas)) { return; }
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

static const rs_image *backdrop_image(rs_canvas *canvas, const char *name, float density)
{
    char key[RS_ASSET_KEY_MAX];
    void *known;
    int width = (int)ceilf((RS_LAYOUT_WIDTH + 2 * BACKDROP_SPARE) * density);
    if (!rs_asset_name_valid(name)) { return NULL; }
    snprintf(key, sizeof key, "backdrop %s %d", name, width);
    if (rs_canvas_settled(canvas, key, &known)) { return known; }
    rs_image *image = rs_svg_render(rs_svg_text(canvas, "backdrops", name), width, 0, 0);
    if (image) {
        /* A seam between two shapes must not let the frame show through. */
        for (int i = 0, count = image->width * image->height; i < count; i++) { image->pixels[i] |= 0xff000000; }
        image->opaque = true;
    }
    return rs_canvas_keep(canvas, key, image);
}

void rs_draw_backdrop(rs_canvas *canvas, const char *name, rs_colour tint, rs_point shake)
{
    if (!rs_canvas_needs_art(canvas)) { return; }
    /* Rasterising is slow, so a shrinking scene reuses the window's own size until half of that will do. */
    float density = canvas->views[0].matrix.xx, shown = rs_matrix_scale(canvas->state->matrix);
    for (int halvings = 0; halvings < 4 && shown <= density * 0.501f; halvings++) { density /= 2; }
    const rs_image *image = backdrop_image(canvas, name, density);
    if (!image) {
        rs_shade_rect(canvas, RS_SCREEN, 0, rs_gradient_down(RS_SCREEN, RS_RULE, RS_PANEL));
        return;
    }
    rs_point corner = {rs_clamp(shake.x, -BACKDROP_SPARE, BACKDROP_SPARE) - BACKDROP_SPARE, 0};
    if (shake.y != 0) {
        /* There is nothing to spare above or below, so the strip that a shake lays bare is drawn unshaken. */
        float strip = fabsf(shake.y) + 2;
        rs_push_clip(canvas, (rs_rect){0, shake.y > 0 ? 0 : RS_LAYOUT_HEIGHT - strip, RS_LAYOUT_WIDTH, strip});
        rs_blit(canvas, image, rs_blit_nearest(canvas, corner, density), (rs_filter){.tint = tint});
        rs_pop(canvas);
    }
    rs_blit(canvas, image, rs_blit_nearest(canvas, rs_point_move(corner, 0, shake.y), density),
            (rs_filter){.tint = tint});
}
