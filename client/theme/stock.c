#include "theme/stock.h"

#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/folders.h"
#include "platform/path.h"
#include "platform/program.h"

#define OVERLAY "RINGSIDE_ASSETS"

static bool try_folder(rs_buffer *out, const char *base, const char *rest)
{
    rs_buffer_truncate(out, 0);
    rs_buffer_format(out, "%s%s", base, rest);
    const size_t length = out->length;
    rs_buffer_put(out, "/figures");
    const bool found = rs_path_info(out->data).kind == RS_PATH_FOLDER;
    rs_buffer_truncate(out, length);
    return found;
}

rs_status rs_find_assets(rs_buffer *out, rs_error *err)
{
    char *overlay = rs_environment(OVERLAY);
    rs_buffer base = {0};
    const bool beside =
        rs_program_folder(&base) && (try_folder(out, base.data, RS_INSTALLED_ASSETS) ||
                                     try_folder(out, base.data, "assets") || try_folder(out, base.data, "../assets"));
    rs_status status = RS_OK;
    if (overlay && rs_path_info(overlay).kind != RS_PATH_FOLDER) {
        status = rs_fail(err, RS_SYSTEM, OVERLAY ": no assets in %s, which is not a folder", overlay);
    } else if (!beside && !try_folder(out, RS_CHECKOUT_ASSETS, "") && !(overlay && try_folder(out, overlay, ""))) {
        status = rs_fail(err, RS_SYSTEM, "cannot find the assets; set " OVERLAY " to their folder");
    }
    rs_buffer_free(&base);
    free(overlay);
    return status;
}

bool rs_overlay_path(const char *file, rs_buffer *out)
{
    char *overlay = rs_environment(OVERLAY);
    if (!overlay) { return false; }
    rs_buffer_truncate(out, 0);
    rs_path_join(out, overlay, file);
    free(overlay);
    return rs_path_info(out->data).kind != RS_PATH_MISSING;
}

void rs_stock_path(const char *assets, const char *file, rs_buffer *out)
{
    if (rs_overlay_path(file, out)) { return; }
    rs_buffer_truncate(out, 0);
    rs_path_join(out, assets, file);
}

const char *const *rs_stock_names(const char *assets, const char *folder, const char *extension, rs_arena *arena)
{
    rs_folder lists[2] = {{0}};
    rs_folder_list(rs_arena_format(arena, "%s/%s", assets, folder), arena, &lists[0]);
    rs_buffer overlaid = {0};
    if (rs_overlay_path(folder, &overlaid)) { rs_folder_list(overlaid.data, arena, &lists[1]); }
    rs_buffer_free(&overlaid);
    const char **names = rs_arena_alloc(arena, lists[0].count + lists[1].count + 1, sizeof *names);
    size_t count = 0;
    for (const rs_folder *list = lists; list < lists + RS_COUNT(lists); list++) {
        for (size_t i = 0; i < list->count; i++) {
            const char *file = list->names[i];
            if (!rs_path_has_extension(file, extension)) { continue; }
            const char *name = rs_arena_text(arena, file, strlen(file) - strlen(extension));
            size_t at = 0;
            while (at < count && strcmp(names[at], name) != 0) { at++; }
            if (at == count) { names[count++] = name; }
        }
    }
    return names;
}
