#include "app/assets.h"

#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include <SDL.h>

static bool try_folder(rs_buffer *out, const char *base, const char *rest)
{
    rs_buffer_truncate(out, 0);
    rs_buffer_format(out, "%s%s", base, rest);
    const size_t length = out->length;
    rs_buffer_put(out, "/figures");
    const bool found = access(out->data, R_OK) == 0;
    rs_buffer_truncate(out, length);
    return found;
}

rs_status rs_find_assets(rs_buffer *out, rs_error *err)
{
    const char *named = getenv("RINGSIDE_ASSETS");
    if (named && *named) {
        return try_folder(out, named, "") ? RS_OK : rs_fail(err, RS_SYSTEM, "RINGSIDE_ASSETS: no assets in %s", named);
    }
    char *base = SDL_GetBasePath();
    const bool beside = base && (try_folder(out, base, RS_INSTALLED_ASSETS) || try_folder(out, base, "../assets"));
    SDL_free(base);
    if (beside || try_folder(out, RS_CHECKOUT_ASSETS, "")) { return RS_OK; }
    return rs_fail(err, RS_SYSTEM, "cannot find the assets; set RINGSIDE_ASSETS to their folder");
}
