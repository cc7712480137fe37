/* Inter comes in the zip. For what it lacks, Windows' own fonts are tried, and then all others that are installed. */
#include "platform/font_files.h"

#include <stdlib.h>

#include "platform/folders.h"
#include "platform/path.h"
#include "platform/windows/win32.h"

enum { MOST_FONTS = 2000, LONGEST_NAME = 1024 };

const char rs_no_fonts_advice[] = "unpack the whole zip, which has the folder fonts";

/* With Segoe UI in case the zip was not unpacked whole. */
static const struct {
    const char *ours, *windows;
} main_faces[] = {[RS_FONTS_MEDIUM] = {"Inter-Medium.otf", "segoeui.ttf"},
                  [RS_FONTS_SEMIBOLD] = {"Inter-SemiBold.otf", "seguisb.ttf"},
                  [RS_FONTS_BOLD] = {"Inter-Bold.otf", "segoeuib.ttf"},
                  [RS_FONTS_EXTRABOLD] = {"Inter-ExtraBold.otf", "seguibl.ttf"},
                  [RS_FONTS_BLACK_ITALIC] = {"Inter-BlackItalic.otf", "seguibli.ttf"}};

/* Regular and bold. */
static const char *const fallbacks[][2] = {
    {"segoeui.ttf", "segoeuib.ttf"},  /* Arabic, Armenian, Georgian, Hebrew */
    {"msyh.ttc", "msyhbd.ttc"},       /* Chinese */
    {"YuGothM.ttc", "YuGothB.ttc"},   /* Japanese */
    {"malgun.ttf", "malgunbd.ttf"},   /* Korean */
    {"Nirmala.ttf", "NirmalaB.ttf"},  /* the scripts of India, on Windows 10 */
    {"Nirmala.ttc", "Nirmala.ttc"},   /* and on Windows 11 */
    {"LeelawUI.ttf", "LeelaUIb.ttf"}, /* Khmer, Lao, Thai */
    {"seguisym.ttf", "seguisym.ttf"}, /* symbols */
};

typedef struct {
    rs_arena *arena;
    rs_font_file *files;
    size_t count;
} listing;

static void add(listing *list, const char *folder, const char *name)
{
    if (list->count == MOST_FONTS) { return; }
    rs_buffer path = {0};
    rs_path_join(&path, folder, name);
    list->files[list->count++].path = rs_arena_copy(list->arena, path.data);
    rs_buffer_free(&path);
}

/* Adds the installed fonts whose names hold `word`. */
static void add_installed(listing *list, HKEY owner, const char *folder, const wchar_t *word)
{
    HKEY key = NULL;
    if (RegOpenKeyExW(owner, L"Software\\Microsoft\\Windows NT\\CurrentVersion\\Fonts", 0, KEY_READ, &key) != 0) {
        return;
    }
    for (DWORD i = 0;; i++) {
        wchar_t name[LONGEST_NAME] = {0};
        wchar_t file[LONGEST_NAME] = {0};
        DWORD name_length = LONGEST_NAME - 1;
        DWORD file_bytes = sizeof file - sizeof *file;
        const LSTATUS status = RegEnumValueW(key, i, name, &name_length, NULL, NULL, (BYTE *)file, &file_bytes);
        if (status != ERROR_SUCCESS && status != ERROR_MORE_DATA) { break; }
        if (status != ERROR_SUCCESS || !wcsstr(name, word)) { continue; }
        char *narrow = rs_narrow(file);
        if (!rs_path_has_extension(narrow, ".fon")) { add(list, folder, narrow); }
        free(narrow);
    }
    RegCloseKey(key);
}

static const char *system_folder(rs_arena *arena)
{
    wchar_t wide[MAX_PATH] = {0};
    GetWindowsDirectoryW(wide, MAX_PATH);
    char *windows = rs_narrow(wide);
    const char *folder = rs_arena_format(arena, "%s\\Fonts", windows);
    free(windows);
    return folder;
}

rs_font_list rs_find_fonts(rs_font_role role, rs_arena *arena)
{
    listing list = {arena, rs_arena_alloc(arena, MOST_FONTS, sizeof(rs_font_file))};
    const char *system = system_folder(arena);
    if (role < RS_FONTS_EMOJI) {
        rs_buffer ours = {0};
        if (rs_program_folder(&ours)) {
            add(&list, rs_arena_format(arena, "%sfonts", ours.data), main_faces[role].ours);
        }
        add(&list, system, main_faces[role].windows);
        rs_buffer_free(&ours);
    } else if (role == RS_FONTS_EMOJI) {
        add_installed(&list, HKEY_LOCAL_MACHINE, system, L"Emoji");
    } else {
        for (size_t i = 0; i < RS_COUNT(fallbacks); i++) {
            add(&list, system, fallbacks[i][role == RS_FONTS_BOLD_FALLBACK]);
        }
        add_installed(&list, HKEY_LOCAL_MACHINE, system, L"");
        add_installed(&list, HKEY_CURRENT_USER, system, L"");
    }
    return (rs_font_list){list.files, list.count};
}

bool rs_font_may_have(const rs_font_file *file, uint32_t code)
{
    (void)file;
    (void)code;
    return true;
}
