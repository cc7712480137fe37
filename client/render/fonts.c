/* Asking fontconfig for one match is quick, but ranking every font is not, so that waits for a character that the main
 * face lacks. */
#include "render/fonts.h"

#include "render/unicode.h"

#include "draw/leaks.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum { MASTERS = 4, SMALLEST_MASTER = 48 /* each is twice the one before */ };

struct rs_face {
    FcPattern *pattern;
    rs_font opened[MASTERS];
};

/* Faces in order of preference. */
typedef struct {
    bool sought;
    int count;
    rs_face *faces;
} face_list;

struct rs_fonts {
    FcConfig *config;
    face_list main[RS_WEIGHT_COUNT], emoji, fallbacks[2]; /* regular and bold */
};

static const int weights[RS_WEIGHT_COUNT] = {FC_WEIGHT_MEDIUM, FC_WEIGHT_SEMIBOLD, FC_WEIGHT_BOLD, FC_WEIGHT_EXTRABOLD,
                                             FC_WEIGHT_BLACK};

rs_fonts *rs_fonts_new(void)
{
    rs_fonts *fonts = calloc(1, sizeof *fonts);
    if (fonts && TTF_Init() == 0) { return fonts; }
    free(fonts);
    return NULL;
}

static void free_list(face_list *list)
{
    for (int i = 0; i < list->count; i++) {
        for (int master = 0; master < MASTERS; master++) { TTF_CloseFont(list->faces[i].opened[master].font); }
        FcPatternDestroy(list->faces[i].pattern);
    }
    free(list->faces);
}

void rs_fonts_free(rs_fonts *fonts)
{
    if (!fonts) { return; }
    for (int weight = 0; weight < RS_WEIGHT_COUNT; weight++) { free_list(&fonts->main[weight]); }
    free_list(&fonts->emoji);
    free_list(&fonts->fallbacks[0]);
    free_list(&fonts->fallbacks[1]);
    if (fonts->config) { FcConfigDestroy(fonts->config); }
    TTF_Quit();
    free(fonts);
}

/* Fontconfig 2.14 loses a few bytes, once, as it reads its own configuration. */
static FcConfig *load_config(void)
{
    rs_ignore_leaks();
    FcConfig *config = FcConfigReference(NULL);
    rs_heed_leaks();
    return config;
}

/* A request for the families in `name`. The language is fixed so that the user's locale does not change the picture. */
static FcPattern *request(rs_fonts *fonts, const char *name, int weight)
{
    if (!fonts->config) { fonts->config = load_config(); }
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    if (!pattern) { return NULL; }
    FcPatternAddInteger(pattern, FC_WEIGHT, weight);
    FcPatternAddInteger(pattern, FC_SLANT, weight == FC_WEIGHT_BLACK ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcConfigSubstitute(fonts->config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    return pattern;
}

static void keep_faces(face_list *list, FcPattern **patterns, int count)
{
    list->count = 0;
    list->faces = count > 0 ? calloc((size_t)count, sizeof *list->faces) : NULL;
    for (; list->faces && list->count < count; list->count++) {
        FcPatternReference(patterns[list->count]);
        list->faces[list->count].pattern = patterns[list->count];
    }
}

/* Fills a list on first use: with the best match, or with `every` font that adds characters to those before it. */
static face_list *seek(rs_fonts *fonts, face_list *list, const char *name, int weight, bool every)
{
    FcPattern *wanted = list->sought ? NULL : request(fonts, name, weight);
    FcResult result;
    list->sought = true;
    if (!wanted) { return list; }
    FcFontSet *set = every ? FcFontSort(fonts->config, wanted, FcTrue, NULL, &result) : NULL;
    FcPattern *match = every ? NULL : FcFontMatch(fonts->config, wanted, &result);
    if (set) {
        keep_faces(list, set->fonts, set->nfont);
        FcFontSetDestroy(set);
    } else if (match) {
        keep_faces(list, &match, 1);
        FcPatternDestroy(match);
    }
    FcPatternDestroy(wanted);
    return list;
}

static rs_face *first_with(const face_list *list, const char *start, const char *end)
{
    for (int i = 0; list->faces && i < list->count; i++) {
        FcCharSet *letters;
        bool has = FcPatternGetCharSet(list->faces[i].pattern, FC_CHARSET, 0, &letters) == FcResultMatch;
        for (const char *at = start; has && at < end;) {
            uint32_t code = rs_utf8_next(&at);
            has = rs_is_invisible(code) || FcCharSetHasChar(letters, code);
        }
        if (has) { return &list->faces[i]; }
    }
    return NULL;
}

static bool wants_emoji(const char *start, const char *end)
{
    const uint32_t emoji_selector = 0xfe0f;
    while (start < end) {
        uint32_t code = rs_utf8_next(&start);
        if (code == emoji_selector || (code >= 0x1f000 && code <= 0x1faff)) { return true; }
    }
    return false;
}

static face_list *main_list(rs_fonts *fonts, rs_weight weight)
{
    return seek(fonts, &fonts->main[weight], "Inter,sans\\-serif:lang=en", weights[weight], false);
}

rs_face *rs_fonts_main(rs_fonts *fonts, rs_weight weight)
{
    return main_list(fonts, weight)->faces;
}

rs_face *rs_fonts_choose(rs_fonts *fonts, rs_weight weight, const char *start, const char *end)
{
    rs_face *face = NULL;
    if (wants_emoji(start, end)) {
        face = first_with(seek(fonts, &fonts->emoji, "emoji:color=true", FC_WEIGHT_REGULAR, false), start, end);
    }
    if (!face) { face = first_with(main_list(fonts, weight), start, end); }
    if (face) { return face; }
    bool bold = weight != RS_MEDIUM;
    face_list *fallbacks =
        seek(fonts, &fonts->fallbacks[bold], "Noto Sans,Noto Sans CJK SC,Noto Sans Thai,sans\\-serif:lang=en",
             bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, true);
    return first_with(fallbacks, start, end);
}

static rs_font open_master(const FcPattern *pattern, int pixels)
{
    const float strike_height = 1.17f; /* in ems: a font of pictures comes in one size, which only its height tells */
    FcChar8 *file = NULL;
    FcBool coloured = FcFalse, outlines = FcTrue;
    int index = 0;
    FcPatternGetString(pattern, FC_FILE, 0, &file);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    FcPatternGetBool(pattern, FC_COLOR, 0, &coloured);
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outlines);
    rs_font master = {file ? TTF_OpenFontIndex((const char *)file, pixels, index) : NULL, (float)pixels, coloured};
    if (!master.font) { return master; }
    TTF_SetFontHinting(master.font, TTF_HINTING_NONE);
    if (!outlines) { master.em = (float)SDL_max(TTF_FontHeight(master.font), 1) / strike_height; }
    return master;
}

rs_font rs_face_open(rs_face *face, float pixels)
{
    const float oversampling = 1.9f;
    int master = 0;
    while (master < MASTERS - 1 && (float)(SMALLEST_MASTER << master) < pixels * oversampling) { master++; }
    if (face->opened[master].em == 0) { face->opened[master] = open_master(face->pattern, SMALLEST_MASTER << master); }
    return face->opened[master];
}
