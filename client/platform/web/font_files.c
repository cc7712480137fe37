/* The page's fonts are in a folder for each role, named so that they sort in order of preference: see page/glyphs.c. */
#include "platform/font_files.h"

#include "platform/browser.h"
#include "platform/files.h"

const char rs_no_fonts_advice[] = "the page is damaged, so export it again";

rs_font_list rs_find_fonts(rs_font_role role, rs_arena *arena)
{
    const char *path = rs_arena_format(arena, RS_BROWSER_FONTS "/%d", (int)role);
    rs_folder folder;
    rs_folder_list(path, arena, &folder);
    rs_font_file *files = rs_arena_alloc(arena, folder.count, sizeof *files);
    for (size_t i = 0; i < folder.count; i++) {
        files[i].path = rs_arena_format(arena, "%s/%s", path, folder.names[i]);
    }
    return (rs_font_list){files, folder.count};
}

bool rs_font_may_have(const rs_font_file *file, uint32_t code)
{
    (void)file, (void)code;
    return true;
}
