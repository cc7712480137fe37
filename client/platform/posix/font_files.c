/* Asking fontconfig for one match is quick, but ranking every font is not, so only the fallbacks are ranked. */
#include "platform/font_files.h"

#include <fontconfig/fontconfig.h>

#include "draw/leaks.h"

#define MAIN "Inter,sans\\-serif:lang=en"
#define OTHERS "Noto Sans,Noto Sans CJK SC,Noto Sans Thai,sans\\-serif:lang=en"

const char rs_no_fonts_advice[] = "install the package fonts-inter";

/* The language is fixed so that the user's locale does not change the picture. */
static const struct {
    const char *name;
    int weight;
} requests[RS_FONT_ROLES] = {
    [RS_FONTS_MEDIUM] = {MAIN, FC_WEIGHT_MEDIUM},      [RS_FONTS_SEMIBOLD] = {MAIN, FC_WEIGHT_SEMIBOLD},
    [RS_FONTS_BOLD] = {MAIN, FC_WEIGHT_BOLD},          [RS_FONTS_EXTRABOLD] = {MAIN, FC_WEIGHT_EXTRABOLD},
    [RS_FONTS_BLACK_ITALIC] = {MAIN, FC_WEIGHT_BLACK}, [RS_FONTS_EMOJI] = {"emoji:color=true", FC_WEIGHT_REGULAR},
    [RS_FONTS_FALLBACK] = {OTHERS, FC_WEIGHT_REGULAR}, [RS_FONTS_BOLD_FALLBACK] = {OTHERS, FC_WEIGHT_BOLD}};

static FcPattern *request(rs_font_role role)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)requests[role].name);
    if (!pattern) { return NULL; }
    FcPatternAddInteger(pattern, FC_WEIGHT, requests[role].weight);
    FcPatternAddInteger(pattern, FC_SLANT, role == RS_FONTS_BLACK_ITALIC ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    return pattern;
}

/* A ranked font is the configuration's own, so its set of letters lasts as long as the program. */
static rs_font_list describe(FcPattern *const *fonts, size_t count, bool ranked, rs_arena *arena)
{
    rs_font_file *files = rs_arena_alloc(arena, count, sizeof *files);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        FcChar8 *path = NULL;
        FcCharSet *letters = NULL;
        int index = 0;
        if (FcPatternGetString(fonts[i], FC_FILE, 0, &path) != FcResultMatch) { continue; }
        FcPatternGetInteger(fonts[i], FC_INDEX, 0, &index);
        if (ranked) { FcPatternGetCharSet(fonts[i], FC_CHARSET, 0, &letters); }
        files[kept++] = (rs_font_file){rs_arena_copy(arena, (const char *)path), index, letters};
    }
    return (rs_font_list){files, kept};
}

rs_font_list rs_find_fonts(rs_font_role role, rs_arena *arena)
{
    rs_ignore_leaks(); /* fontconfig 2.14 loses a few bytes, once, as it reads its own configuration */
    const bool ready = FcInit();
    rs_heed_leaks();
    FcPattern *wanted = ready ? request(role) : NULL;
    rs_font_list list = {0};
    if (!wanted) { return list; }
    FcResult result = FcResultMatch;
    const bool ranked = role == RS_FONTS_FALLBACK || role == RS_FONTS_BOLD_FALLBACK;
    FcFontSet *set = ranked ? FcFontSort(NULL, wanted, FcTrue, NULL, &result) : NULL;
    FcPattern *match = ranked ? NULL : FcFontMatch(NULL, wanted, &result);
    if (set) {
        list = describe(set->fonts, (size_t)set->nfont, true, arena);
        FcFontSetDestroy(set);
    } else if (match) {
        list = describe(&match, 1, false, arena);
        FcPatternDestroy(match);
    }
    FcPatternDestroy(wanted);
    return list;
}

bool rs_font_may_have(const rs_font_file *file, uint32_t code)
{
    return !file->letters || FcCharSetHasChar(file->letters, code);
}
