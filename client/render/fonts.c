/* A list of fonts is sought when a character first needs it, and a face is opened when one first might be in it. */
#include "render/fonts.h"

#include "base/utf8.h"
#include "render/unicode.h"
#include "ringside/error.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MASTERS = 4, SMALLEST_MASTER = 48 /* each is twice the one before */, USER_FONTS = 8 };

struct rs_face {
    rs_face_source source;
    void *bytes; /* a user's font is read whole, since they may save over it */
    size_t size;
    rs_font opened[MASTERS];
};

typedef struct {
    bool sought;
    size_t count;
    rs_face *faces;
} face_list;

typedef struct {
    rs_face face;
    char *path;
    uint64_t version;
    unsigned edition;
} user_font;

struct rs_fonts {
    rs_arena arena;
    face_list lists[RS_FONT_ROLES];
    user_font users[USER_FONTS]; /* the oldest makes way */
    user_font *in_use;
    unsigned editions;
};

static TTF_Font *open_font(const rs_face *face, int pixels)
{
    const rs_font_file *file = &face->source.file;
    SDL_RWops *stream =
        face->bytes ? SDL_RWFromConstMem(face->bytes, (int)face->size) : SDL_RWFromFile(file->path, "rb");
    return stream ? TTF_OpenFontIndexRW(stream, 1, pixels, file->index) : NULL;
}

/* A font of pictures comes in one size, whatever is asked for, which only its height tells. */
static rs_font open_master(const rs_face *face, int pixels)
{
    const float strike_height = 1.17f; /* in ems */
    rs_font master = {open_font(face, 2 * pixels), (float)pixels};
    if (!master.font) { return master; }
    const int doubled = TTF_FontHeight(master.font);
    if (TTF_SetFontSize(master.font, pixels) != 0) {
        TTF_CloseFont(master.font);
        return (rs_font){NULL, master.em};
    }
    TTF_SetFontHinting(master.font, TTF_HINTING_NONE);
    if (TTF_FontHeight(master.font) == doubled) { master.em = (float)SDL_max(doubled, 1) / strike_height; }
    return master;
}

rs_font rs_face_open(rs_face *face, float pixels)
{
    const float oversampling = 1.9f;
    int master = 0;
    while (master < MASTERS - 1 && (float)(SMALLEST_MASTER << master) < pixels * oversampling) { master++; }
    if (face->opened[master].em == 0) { face->opened[master] = open_master(face, SMALLEST_MASTER << master); }
    return face->opened[master];
}

static void close_face(rs_face *face)
{
    for (int master = 0; master < MASTERS; master++) { TTF_CloseFont(face->opened[master].font); }
    SDL_free(face->bytes);
}

const rs_face_source *rs_face_source_of(const rs_face *face)
{
    return &face->source;
}

static bool has(rs_face *face, const char *start, const char *end)
{
    while (start < end) {
        const uint32_t code = rs_utf8_next(&start);
        if (rs_is_invisible(code)) { continue; }
        TTF_Font *font = rs_font_may_have(&face->source.file, code) ? rs_face_open(face, 0).font : NULL;
        if (!font || !TTF_GlyphIsProvided32(font, code)) { return false; }
    }
    return true;
}

static rs_face *first_with(rs_fonts *fonts, rs_font_role role, const char *start, const char *end)
{
    face_list *list = &fonts->lists[role];
    if (!list->sought) {
        const rs_font_list found = rs_find_fonts(role, &fonts->arena);
        *list = (face_list){true, found.count, rs_arena_alloc(&fonts->arena, found.count, sizeof(rs_face))};
        for (size_t i = 0; i < found.count; i++) { list->faces[i].source = (rs_face_source){found.files[i], role, i}; }
    }
    for (rs_face *face = list->faces; face < list->faces + list->count; face++) {
        if (has(face, start, end) && rs_face_open(face, 0).font) { return face; }
    }
    return NULL;
}

rs_face *rs_fonts_main(rs_fonts *fonts, rs_weight weight)
{
    rs_face *face = first_with(fonts, (rs_font_role)weight, NULL, NULL);
    return face ? face : first_with(fonts, RS_FONTS_MEDIUM, NULL, NULL);
}

static bool wants_emoji(const char *start, const char *end)
{
    while (start < end) {
        if (rs_is_emoji(rs_utf8_next(&start))) { return true; }
    }
    return false;
}

rs_face *rs_fonts_choose(rs_fonts *fonts, rs_weight weight, const char *start, const char *end)
{
    rs_face *face = wants_emoji(start, end) ? first_with(fonts, RS_FONTS_EMOJI, start, end) : NULL;
    if (!face && rs_fonts_edition(fonts, weight) && has(&fonts->in_use->face, start, end)) {
        face = &fonts->in_use->face;
    }
    if (!face) { face = first_with(fonts, (rs_font_role)weight, start, end); }
    if (!face) {
        face = first_with(fonts, weight == RS_MEDIUM ? RS_FONTS_FALLBACK : RS_FONTS_BOLD_FALLBACK, start, end);
    }
    return face;
}

rs_face *rs_fonts_need(rs_fonts *fonts, rs_weight weight, const char *start, const char *end)
{
    static atomic_flag warned = ATOMIC_FLAG_INIT; /* one command may open the fonts several times */
    rs_face *face = rs_fonts_choose(fonts, weight, start, end);
    if (face) { return face; }
    const char *at = start;
    const uint32_t code = rs_utf8_next(&at);
    if (!rs_is_control(code) && !atomic_flag_test_and_set(&warned)) {
        rs_error missing;
        rs_fail(&missing, RS_OK, "no font has \"%.*s\" (U+%04" PRIX32 ")", (int)(end - start), start, code);
        fprintf(stderr, "ringside: warning: %s, so ids or boxes stand in for such text; install Noto's fonts\n",
                missing.text);
    }
    return NULL;
}

static void forget(user_font *user)
{
    close_face(&user->face);
    free(user->path);
    *user = (user_font){0};
}

static user_font *load(rs_fonts *fonts, const char *path, uint64_t version)
{
    user_font *user = &fonts->users[fonts->editions++ % USER_FONTS];
    forget(user);
    *user = (user_font){.path = memcpy(rs_alloc(strlen(path) + 1, 1), path, strlen(path)),
                        .version = version,
                        .edition = fonts->editions};
    user->face.source = (rs_face_source){.file.path = user->path, .role = RS_FONT_ROLES};
    SDL_RWops *stream = SDL_RWFromFile(path, "rb");
    const Sint64 size = stream ? SDL_RWsize(stream) : 0;
    if (size > 0 && size <= RS_MAX_FONT_BYTES) { user->face.bytes = SDL_LoadFile_RW(stream, &user->face.size, 0); }
    if (stream) { SDL_RWclose(stream); }
    return user;
}

bool rs_fonts_use(rs_fonts *fonts, const char *path, uint64_t version)
{
    fonts->in_use = NULL;
    if (!path) { return true; }
    user_font *user = NULL;
    for (user_font *known = fonts->users; known < fonts->users + USER_FONTS && !user; known++) {
        if (known->path && known->version == version && strcmp(known->path, path) == 0) { user = known; }
    }
    if (!user) { user = load(fonts, path, version); }
    if (user->face.bytes && rs_face_open(&user->face, 0).font) { fonts->in_use = user; }
    return fonts->in_use != NULL;
}

unsigned rs_fonts_edition(const rs_fonts *fonts, rs_weight weight)
{
    return fonts->in_use && weight >= RS_BOLD ? fonts->in_use->edition : 0;
}

bool rs_font_readable(const char *path)
{
    if (TTF_Init() != 0) { return false; }
    rs_fonts *fonts = rs_alloc(1, sizeof *fonts);
    const bool readable = rs_fonts_use(fonts, path, 0);
    rs_fonts_free(fonts);
    return readable;
}

rs_fonts *rs_fonts_new(void)
{
    if (TTF_Init() != 0) { return NULL; }
    rs_fonts *fonts = rs_alloc(1, sizeof *fonts);
    if (rs_fonts_main(fonts, RS_MEDIUM)) { return fonts; }
    rs_fonts_free(fonts);
    SDL_SetError("there is no font to draw text with; %s", rs_no_fonts_advice);
    return NULL;
}

void rs_fonts_free(rs_fonts *fonts)
{
    if (!fonts) { return; }
    for (face_list *list = fonts->lists; list < fonts->lists + RS_FONT_ROLES; list++) {
        for (size_t i = 0; i < list->count; i++) { close_face(&list->faces[i]); }
    }
    for (size_t i = 0; i < USER_FONTS; i++) { forget(&fonts->users[i]); }
    rs_arena_free(&fonts->arena);
    TTF_Quit();
    free(fonts);
}
