/* The fonts of a page. A browser lends a program none, so each one that the page's text would be drawn in here is cut
 * down to the glyphs that it needs, and carried along. */
#ifndef RS_PAGE_GLYPHS_H
#define RS_PAGE_GLYPHS_H

#include "page/bundle.h"

typedef struct rs_glyphs rs_glyphs;

/* Starts with what the interface needs, and the alphabets of Europe for a log that is dropped on the page. */
rs_glyphs *rs_glyphs_new(void);

/* Accepts NULL. */
void rs_glyphs_free(rs_glyphs *glyphs);

/* Adds the characters of a text, or of every text and key within a value. */
void rs_glyphs_add(rs_glyphs *glyphs, const char *text);
void rs_glyphs_add_value(rs_glyphs *glyphs, const rs_value *value);

/* Puts the fonts in the bundle, and appends their own notices to `notices` as HTML. */
rs_status rs_glyphs_cut_fonts(rs_glyphs *glyphs, rs_bundle *bundle, rs_buffer *notices, rs_error *err);

#endif
