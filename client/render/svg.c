/* SDL_image gives only pixels, so the few attributes that we need are read from the text. */
#include "render/svg.h"

#include <SDL_image.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool rs_asset_name_valid(const char *name)
{
    size_t length = name ? strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-") : 0;
    return length > 0 && length <= RS_ASSET_NAME_MAX && name[length] == '\0';
}

const char *rs_svg_text(rs_canvas *canvas, const char *folder, const char *name)
{
    char key[RS_ASSET_KEY_MAX], path[PATH_MAX];
    void *known;
    if (!rs_asset_name_valid(name)) { return NULL; }
    snprintf(key, sizeof key, "%s/%s.svg", folder, name);
    if (rs_cache_find(&canvas->cache, key, &known)) { return known; }
    if (snprintf(path, sizeof path, "%s/%s", canvas->assets, key) >= (int)sizeof path) { return NULL; }
    size_t size = 0;
    char *loaded = SDL_LoadFile(path, &size), *text = loaded ? strdup(loaded) : NULL;
    SDL_free(loaded);
    return rs_cache_add(&canvas->cache, key, text, size);
}

rs_image *rs_svg_render(const char *text, int width, int left, int top)
{
    SDL_RWops *stream = text ? SDL_RWFromConstMem(text, (int)strlen(text)) : NULL;
    if (!stream) { return NULL; }
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(stream, width, 0);
    SDL_RWclose(stream);
    return rs_image_from_surface(surface, left, top);
}

const char *rs_svg_attribute(const char *tag, const char *name)
{
    size_t length = strlen(name);
    for (; *tag && *tag != '>'; tag++) {
        if (SDL_isspace(*tag) && strncmp(tag + 1, name, length) == 0 && strncmp(tag + 1 + length, "=\"", 2) == 0) {
            return tag + length + 3;
        }
    }
    return "";
}
