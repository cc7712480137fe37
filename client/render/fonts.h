/* Choosing a font for each character, and opening it as it is needed. */
#ifndef RS_RENDER_FONTS_H
#define RS_RENDER_FONTS_H

#include "draw/text.h"
#include "platform/font_files.h"

#include <SDL_ttf.h>

typedef struct rs_fonts rs_fonts;
typedef struct rs_face rs_face;

/* A face opened at one size. */
typedef struct {
    TTF_Font *font; /* NULL if it would not open */
    float em;       /* its size in pixels */
} rs_font;

/* NULL, with the cause in SDL_GetError, if there is no font at all. */
rs_fonts *rs_fonts_new(void);
/* Accepts NULL. */
void rs_fonts_free(rs_fonts *fonts);

/* See rs_text_use_font. */
bool rs_fonts_use(rs_fonts *fonts, const char *path, uint64_t version);
/* A number for the user's font that this weight is now set in, for a cache's key. 0 if there is none. */
unsigned rs_fonts_edition(const rs_fonts *fonts, rs_weight weight);

/* The best face that has the character from `start` to `end`, or NULL. The answer never depends on earlier calls. */
rs_face *rs_fonts_choose(rs_fonts *fonts, rs_weight weight, const char *start, const char *end);
/* The same, for a character that is to be shown. The first that no face has draws a warning on standard error. */
rs_face *rs_fonts_need(rs_fonts *fonts, rs_weight weight, const char *start, const char *end);
/* The main face of a weight. */
rs_face *rs_fonts_main(rs_fonts *fonts, rs_weight weight);

/* A face at one of a few master sizes, large enough to be shrunk well to `pixels`. */
rs_font rs_face_open(rs_face *face, float pixels);

/* Where a face came from. A system that lists the same faces in the same order makes the same choices. */
typedef struct {
    rs_font_file file;
    rs_font_role role; /* RS_FONT_ROLES for the user's own */
    size_t rank;       /* in rs_find_fonts' list */
} rs_face_source;

const rs_face_source *rs_face_source_of(const rs_face *face);

#endif
