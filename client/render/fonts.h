/* The system's fonts, found and opened as they are needed. */
#ifndef RS_RENDER_FONTS_H
#define RS_RENDER_FONTS_H

#include "draw/text.h"

#include <SDL_ttf.h>

typedef struct rs_fonts rs_fonts;
typedef struct rs_face rs_face;

/* A face opened at one size. */
typedef struct {
    TTF_Font *font; /* NULL if it would not open */
    float em;       /* its size in pixels */
    bool coloured;  /* its glyphs are pictures */
} rs_font;

/* Touches no font yet. NULL on failure. */
rs_fonts *rs_fonts_new(void);
/* Accepts NULL. */
void rs_fonts_free(rs_fonts *fonts);
/* The best face that has the character from `start` to `end`, or NULL. The answer never depends on earlier calls. */
rs_face *rs_fonts_choose(rs_fonts *fonts, rs_weight weight, const char *start, const char *end);
/* The main face of a weight; NULL only on a system with no fonts. */
rs_face *rs_fonts_main(rs_fonts *fonts, rs_weight weight);
/* A face at one of a few master sizes, large enough to be shrunk well to `pixels`. */
rs_font rs_face_open(rs_face *face, float pixels);

#endif
