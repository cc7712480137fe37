#include "draw/art_cache.h"

#include "theme/picture.h"
#include "theme/stock.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_MAX_BYTES = 48, MAX_ENLARGED_SIDE = 2560 };

static bool is_stock_name(const char *name)
{
    size_t length = name ? strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-") : 0;
    return length > 0 && length <= NAME_MAX_BYTES && name[length] == '\0';
}

static rs_svg *read_drawing(const char *path)
{
    size_t size = 0;
    char *text = SDL_LoadFile(path, &size);
    rs_svg *svg = text ? rs_svg_read(text, size, path, NULL, NULL) : NULL;
    SDL_free(text);
    return svg;
}

/* Reads the overlay's drawing, or the stock one. A theme warns of an overlay's that is unusable. */
static rs_svg *read_stock(const rs_canvas *canvas, const char *file, bool overlaid)
{
    rs_buffer path = {0};
    if (!overlaid) { rs_buffer_format(&path, "%s/%s", canvas->assets, file); }
    rs_svg *svg = !overlaid || rs_overlay_path(file, &path) ? read_drawing(path.data) : NULL;
    rs_buffer_free(&path);
    return svg;
}

const rs_svg *rs_stock_svg(rs_canvas *canvas, const char *folder, const char *name)
{
    char file[RS_ASSET_KEY_MAX];
    void *known;
    if (!is_stock_name(name)) { return NULL; }
    snprintf(file, sizeof file, "%s/%s.svg", folder, name);
    if (rs_cache_find(&canvas->cache, file, &known)) { return known; }
    rs_svg *svg = read_stock(canvas, file, true);
    if (!svg) { svg = read_stock(canvas, file, false); }
    return rs_cache_add(&canvas->cache, file, svg, svg ? svg->bytes : 0);
}

const rs_rig *rs_stock_rig(rs_canvas *canvas, const char *name)
{
    char file[RS_ASSET_KEY_MAX];
    void *known;
    if (!is_stock_name(name)) { return NULL; }
    snprintf(file, sizeof file, "figures/%s.svg", name);
    if (rs_canvas_settled(canvas, file, &known)) { return known; }
    rs_rig *rig = NULL;
    for (int overlaid = 1; !rig && overlaid >= 0; overlaid--) {
        rs_svg *svg = read_stock(canvas, file, overlaid);
        rig = rs_rig_new(svg);
        free(svg);
    }
    return rs_cache_add(&canvas->cache, file, rig, rig ? rig->bytes : 0);
}

/* Pixel art is enlarged by a whole number first, so that however it then turns, only the edges of its pixels blend.
 * Anything else is only ever made smaller ahead of time. */
static float density_for(const rs_sprite *sprite, float shown)
{
    const float density = rs_blit_density(shown);
    if (density <= 1 || !sprite->crisp) { return fminf(density, 1); }
    return rs_clamp(floorf(MAX_ENLARGED_SIDE / fmaxf(sprite->extent.w, sprite->extent.h)), 1, ceilf(density));
}

void rs_draw_sprite_frame(rs_canvas *canvas, const rs_art *art, int frame, rs_matrix place, float scale,
                          rs_filter filter)
{
    if (!rs_canvas_needs_art(canvas)) { return; }
    const rs_sprite *sprite = art->sprite;
    const float density = density_for(sprite, scale * rs_matrix_scale(canvas->state->matrix));
    char key[RS_ASSET_KEY_MAX];
    void *known;
    snprintf(key, sizeof key, "frame %s %d %ld", art->name, frame, lrintf(density * 1e5f));
    const rs_image *image =
        rs_canvas_settled(canvas, key, &known)
            ? known
            : rs_canvas_keep(canvas, key,
                             rs_image_trim(rs_picture_scaled(sprite->frames[frame].image, density, true), 1));
    place = rs_matrix_join(place, rs_matrix_zoom(RS_POINT(0, 0), 1 / density));
    rs_blit(canvas, image, rs_matrix_join(canvas->state->matrix, place), filter);
}
