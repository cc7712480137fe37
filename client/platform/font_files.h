/* Where the fonts are. Each system answers in its own way; render/fonts.c opens the files and chooses among them. */
#ifndef RS_PLATFORM_FONT_FILES_H
#define RS_PLATFORM_FONT_FILES_H

#include <stdbool.h>

#include "ringside/memory.h"

/* What a list of fonts is for. The first five are the main face, in the order of rs_weight. */
typedef enum {
    RS_FONTS_MEDIUM,
    RS_FONTS_SEMIBOLD,
    RS_FONTS_BOLD,
    RS_FONTS_EXTRABOLD,
    RS_FONTS_BLACK_ITALIC,
    RS_FONTS_EMOJI,
    RS_FONTS_FALLBACK, /* for the characters that the main face lacks */
    RS_FONTS_BOLD_FALLBACK,
    RS_FONT_ROLES
} rs_font_role;

typedef struct {
    const char *path;
    int index;           /* of the face within the file, as FreeType counts */
    const void *letters; /* the system's own note of what it holds, or NULL */
} rs_font_file;

/* Fonts in order of preference. A file that will not open is passed over. */
typedef struct {
    const rs_font_file *files;
    size_t count;
} rs_font_list;

/* The fonts for a role, in the arena. */
rs_font_list rs_find_fonts(rs_font_role role, rs_arena *arena);

/* False if the system knows, without opening it, that the font lacks this character. */
bool rs_font_may_have(const rs_font_file *file, uint32_t code);

/* What to tell a user who has no font at all. */
extern const char rs_no_fonts_advice[];

#endif
