/* What a slideshow keeps of where it came from, while its files are read: which they were, and what was amiss. */
#ifndef RS_SLIDES_SOURCES_H
#define RS_SLIDES_SOURCES_H

#include "slides/slideshow.h"

/* Notes a file before it is read, or refuses it as rs_check_presentable does. */
rs_status rs_slideshow_use(rs_slideshow *slideshow, const char *path, rs_error *err);

/* Puts the place of one of the presentation's values before a failure's message. Returns `status`. */
rs_status rs_slideshow_blame(const rs_slideshow *slideshow, const rs_value *at, rs_status status, rs_error *err);

/* Keeps a warning, with the place of `at` unless that is NULL. Plain battles are read again and again, and keep none.
 */
void rs_slideshow_warn(rs_slideshow *slideshow, const rs_value *at, const char *words);

/* Keeps a theme's warnings. */
void rs_slideshow_warn_of_art(rs_slideshow *slideshow, const rs_theme *theme);

#endif
