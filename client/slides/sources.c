#include "slides/sources.h"

#include <string.h>

#include "ringside/file.h"

enum { MOST_WARNINGS = 100 };

rs_status rs_slideshow_blame(const rs_slideshow *slideshow, const rs_value *at, rs_status status, rs_error *err)
{
    if (status == RS_OK || !slideshow->presentation) { return status; }
    const rs_error cause = *err;
    rs_presentation_describe(slideshow->presentation, at, err, "%s", cause.text);
    return status;
}

void rs_slideshow_warn(rs_slideshow *slideshow, const rs_value *at, const char *words)
{
    if (!slideshow->presentation || !*words || slideshow->warning_count == MOST_WARNINGS) { return; }
    for (size_t i = 0; i < slideshow->warning_count; i++) {
        if (!at && strcmp(slideshow->warnings[i], words) == 0) { return; }
    }
    rs_error warning;
    rs_fail(&warning, RS_OK, "%s", words);
    if (at) { rs_slideshow_blame(slideshow, at, RS_BAD_INPUT, &warning); }
    slideshow->warnings = (const char **)rs_grow((void *)slideshow->warnings, &slideshow->warning_capacity,
                                                 slideshow->warning_count + 1, sizeof *slideshow->warnings);
    const bool last = slideshow->warning_count + 1 == MOST_WARNINGS;
    slideshow->warnings[slideshow->warning_count++] =
        last ? "there are more warnings" : rs_arena_copy(&slideshow->arena, warning.text);
}

void rs_slideshow_warn_of_art(rs_slideshow *slideshow, const rs_theme *theme)
{
    for (size_t i = 0; rs_theme_warning(theme, i); i++) {
        rs_slideshow_warn(slideshow, NULL, rs_theme_warning(theme, i));
    }
}

rs_status rs_check_presentable(const char *path, rs_error *err)
{
    const rs_path_kind kind = rs_path_info(path).kind;
    if (strcmp(path, "-") != 0 && kind != RS_PATH_PIPE && kind != RS_PATH_DEVICE) { return RS_OK; }
    return rs_fail(err, RS_BAD_INPUT, "%s: what is presented is read again and again, so save it to a file first",
                   rs_file_name(path));
}

rs_status rs_slideshow_use(rs_slideshow *slideshow, const char *path, rs_error *err)
{
    const rs_status status = rs_check_presentable(path, err);
    if (status != RS_OK || !slideshow->presentation) { return status; }
    for (size_t i = 0; i < slideshow->file_count; i++) {
        if (strcmp(slideshow->files[i].path, path) == 0) { return RS_OK; }
    }
    slideshow->files =
        rs_grow(slideshow->files, &slideshow->file_capacity, slideshow->file_count + 1, sizeof *slideshow->files);
    slideshow->files[slideshow->file_count++] =
        (rs_used_file){rs_arena_copy(&slideshow->arena, path), rs_path_info(path)};
    return RS_OK;
}
