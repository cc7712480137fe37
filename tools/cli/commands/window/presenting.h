/* What `watch`, `export` and `check` do with a presentation. */
#ifndef RS_TOOLS_PRESENTING_H
#define RS_TOOLS_PRESENTING_H

#include "commands/window/viewing.h"
#include "slides/slideshow.h"

// clang-format off
#define RS_SLIDE_OPTION {"--slide", "N", "slide N of a presentation, from 1", RS_OPTION_WHOLE, 1, RS_MAX_SLIDES}
// clang-format on

/* Loads a presentation as the options ask, and prints its warnings. An option that is for one battle is bad input,
 * and so is a --slide past the end. */
rs_status rs_open_slideshow(const rs_arguments *arguments, const char *path, rs_slideshow **out, rs_error *err);

/* The index of the slide that --slide names, or else 0. */
size_t rs_given_slide(const rs_arguments *arguments);

/* Whether `watch` has been asked to present: with --present, or by a presentation among its files. */
bool rs_wants_presenter(const rs_arguments *arguments);

/* Makes the screen for that, having checked every file. */
rs_status rs_open_presenter(const rs_arguments *arguments, rs_screen **out, rs_error *err);

#endif
