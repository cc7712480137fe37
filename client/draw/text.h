/* Text, in Inter where the system has it, with fallback fonts for other scripts and for emoji.
 *
 * A line runs the way its first letter does, and each script in it is ordered and shaped by its own rules.
 * Any bytes are safe: bad UTF-8 shows as U+FFFD and a control character as a space. NULL is empty. A line is cut
 * after RS_TEXT_MAX bytes. Widths are in layout units and the same at every window size. */
#ifndef RS_DRAW_TEXT_H
#define RS_DRAW_TEXT_H

#include "draw/canvas.h"

#include <stddef.h>

enum { RS_TEXT_MAX = 512, RS_MAX_PARAGRAPH_LINES = 200, RS_MAX_FONT_BYTES = 64 << 20 };

/* The look's weights. */
typedef enum { RS_MEDIUM, RS_SEMIBOLD, RS_BOLD, RS_EXTRABOLD, RS_BLACK_ITALIC, RS_WEIGHT_COUNT } rs_weight;
/* Which part of a line stands at the given x. */
typedef enum { RS_LEFT, RS_CENTRE, RS_RIGHT } rs_align;

/* How text is set. The look uses 72 and 44 Black Italic, 24 ExtraBold, 18 Bold, 14 Medium and 12 SemiBold. */
typedef struct {
    float size; /* 0 means 14 */
    rs_weight weight;
    rs_align align;
    rs_colour colour;   /* 0 means RS_BRIGHT; its opacity fades the outline too */
    rs_colour gradient; /* the colour at the foot of the letters; 0 means a plain fill */
    float outline;      /* the width of an RS_INK outline: about 2 for a label, size / 10 for a damage number */
    bool tabular;       /* every digit has the same width, for numbers that count */
    float max_width;    /* a longer line is shortened with an ellipsis; 0 means no limit */
    float min_size;     /* with max_width: shrink as far as this size before shortening */
    float pop;          /* a scale about the anchor that is cheap to animate, and moves smoothly; 0 means none */
    bool sentence;      /* our own words around users' names: it runs left to right, whatever script it starts in */
} rs_text_style;

/* Draws one line and returns its width. `at.y` is the middle of the capitals, so a box's centre centres the text. */
float rs_draw_text(rs_canvas *canvas, rs_point at, rs_text_style style, const char *text);
/* As rs_draw_text, with printf's formatting. */
float rs_draw_textf(rs_canvas *canvas, rs_point at, rs_text_style style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* The width that rs_draw_text would return. */
float rs_text_width(rs_canvas *canvas, rs_text_style style, const char *text);
/* Copies `text` to `out`, shortened with an ellipsis to style.max_width and to `size` bytes. It never splits a
 * character, nor parts it from its marks, nor breaks an emoji sequence. Returns `out`. */
const char *rs_text_shorten(rs_canvas *canvas, rs_text_style style, const char *text, char *out, size_t size);

/* Draws text of any length wrapped to `box`, from its top, in lines `leading` apart. A newline starts a line. If the
 * box is too short, the last line ends in an ellipsis; a height of 0 means RS_MAX_PARAGRAPH_LINES. Returns the number
 * of lines. */
int rs_draw_paragraph(rs_canvas *canvas, rs_rect box, float leading, rs_text_style style, const char *text);
/* The number of lines that `text` takes when wrapped to `width`. */
int rs_paragraph_lines(rs_canvas *canvas, float width, rs_text_style style, const char *text);

/* Whether the system's fonts have every letter of `text`. */
bool rs_text_showable(rs_canvas *canvas, const char *text);

/* From now on, sets headings and numbers (RS_BOLD and heavier) in a user's own font, with the usual ones for any
 * character that it lacks. NULL goes back to the usual ones, and so does a file that is no font, which returns false.
 * It is cheap to switch: the file is read again only when `version` changes. */
bool rs_text_use_font(rs_canvas *canvas, const char *path, uint64_t version);
/* Whether rs_text_use_font would take a file: TrueType or OpenType, of up to RS_MAX_FONT_BYTES. */
bool rs_font_readable(const char *path);

#endif
