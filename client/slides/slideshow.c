#include "slides/slideshow.h"

#include <stdlib.h>

#include "platform/path.h"
#include "ringside/limits.h"
#include "slides/sources.h"

enum { MOST_HELD_BYTES = 4 * RS_MAX_HELD_BYTES };

static rs_slideshow *slideshow_new(size_t count, const rs_slideshow_options *options)
{
    rs_slideshow *slideshow = rs_alloc(1, sizeof *slideshow);
    slideshow->options = *options;
    slideshow->slides = rs_arena_alloc(&slideshow->arena, count, sizeof *slideshow->slides);
    slideshow->count = count;
    slideshow->given = options->session.theme;
    return slideshow;
}

/* One that the user gives wins over the presentation's. */
static rs_status open_theme(rs_slideshow *slideshow, rs_error *err)
{
    const rs_presentation *presentation = slideshow->presentation;
    const rs_value *named = slideshow->given.path ? NULL : presentation->theme;
    if (named) {
        slideshow->given = presentation->theme_path ? (rs_theme_source){presentation->theme_path}
                                                    : (rs_theme_source){presentation->path, named};
    }
    if (!slideshow->given.path) { return RS_OK; }
    if (named && presentation->theme_path && rs_slideshow_use(slideshow, presentation->theme_path, err) != RS_OK) {
        return rs_slideshow_blame(slideshow, named, RS_BAD_INPUT, err);
    }
    const rs_status status = rs_theme_new(slideshow->given, &slideshow->theme, err);
    if (status != RS_OK) { return named ? rs_slideshow_blame(slideshow, named, status, err) : status; }
    (slideshow->options.trial ? rs_theme_check : rs_theme_open)(slideshow->theme);
    rs_slideshow_warn_of_art(slideshow, slideshow->theme);
    return RS_OK;
}

static rs_status open_all(rs_slideshow *slideshow, rs_error *err)
{
    size_t held = 0;
    for (size_t i = 0; i < slideshow->count; i++) {
        rs_open_slide *open = &slideshow->slides[i];
        open->slide = slideshow->presentation->slides[i];
        const rs_status status = rs_slideshow_open(slideshow, i, err);
        if (status != RS_OK) { return status; }
        for (size_t j = 0; j < RS_MAX_SESSIONS && open->excerpt.hud.sessions[j]; j++) {
            held += open->excerpt.hud.sessions[j]->arena.bytes;
        }
        /* With no theme of its own, a talk takes after its first battle. */
        if (!slideshow->theme && rs_slide_has_excerpt(open)) {
            slideshow->theme = rs_theme_share(open->excerpt.hud.sessions[0]->theme);
        }
        if (held > MOST_HELD_BYTES) {
            rs_fail(err, RS_OK, "the battles so far take more than the limit of %d MiB", MOST_HELD_BYTES >> 20);
            return rs_slideshow_blame(slideshow, open->slide.source, RS_BAD_INPUT, err);
        }
    }
    return RS_OK;
}

rs_status rs_slideshow_load(const char *path, const rs_slideshow_options *options, rs_slideshow **out, rs_error *err)
{
    *out = NULL;
    rs_presentation *presentation = NULL;
    const rs_file_info stamp = rs_path_info(path);
    rs_status status = rs_presentation_load(path, &presentation, err);
    if (status != RS_OK) { return status; }
    rs_slideshow *slideshow = slideshow_new(presentation->count, options);
    slideshow->presentation = presentation;
    for (size_t i = 0; rs_presentation_warning(presentation, i); i++) {
        rs_slideshow_warn(slideshow, NULL, rs_presentation_warning(presentation, i));
    }
    status = rs_slideshow_use(slideshow, path, err);
    if (status == RS_OK) {
        slideshow->files[0].stamp = stamp;
        status = open_theme(slideshow, err);
    }
    if (status == RS_OK) { status = open_all(slideshow, err); }
    if (status != RS_OK) {
        rs_slideshow_free(slideshow);
        return status;
    }
    slideshow->options.known = NULL;
    *out = slideshow;
    return RS_OK;
}

rs_slideshow *rs_slideshow_of_battles(const char *const *paths, size_t count, const rs_slideshow_options *options)
{
    rs_slideshow *slideshow = slideshow_new(count, options);
    for (size_t i = 0; i < count; i++) {
        slideshow->slides[i].slide = (rs_slide){.kind = RS_SLIDE_BATTLE,
                                                .file_count = 1,
                                                .files = {rs_arena_copy(&slideshow->arena, paths[i])},
                                                .seed = RS_NOT_GIVEN,
                                                .speed = 1};
    }
    return slideshow;
}

rs_slideshow *rs_slideshow_of_sessions(rs_session *const *sessions, size_t count, const rs_slideshow_options *options)
{
    const char **paths = (const char **)rs_alloc(count, sizeof *paths);
    for (size_t i = 0; i < count; i++) { paths[i] = sessions[i]->path; }
    rs_slideshow *slideshow = rs_slideshow_of_battles(paths, count, options);
    free((void *)paths);
    return slideshow;
}

void rs_slideshow_free(rs_slideshow *slideshow)
{
    if (!slideshow) { return; }
    for (size_t i = 0; i < slideshow->count; i++) { rs_slideshow_close(slideshow, i); }
    rs_presentation_free(slideshow->presentation);
    rs_arena_free(&slideshow->arena);
    rs_theme_free(slideshow->theme);
    free((void *)slideshow->warnings);
    free(slideshow->files);
    free(slideshow);
}

bool rs_slideshow_changed(rs_slideshow *slideshow)
{
    bool changed = rs_theme_changed(slideshow->theme);
    for (size_t i = 0; i < slideshow->count; i++) {
        rs_session *const *sessions = slideshow->slides[i].excerpt.hud.sessions;
        for (size_t j = 0; j < RS_MAX_SESSIONS && sessions[j]; j++) {
            changed |= rs_theme_changed(sessions[j]->theme);
            changed |= rs_theme_scenario_changed(sessions[j]->theme);
        }
    }
    for (size_t i = 0; i < slideshow->file_count; i++) {
        rs_used_file *file = &slideshow->files[i];
        const rs_file_info stamp = rs_path_info(file->path);
        if (stamp.kind != RS_PATH_FILE) { continue; } /* an editor may remove the file as it saves */
        changed |= !rs_same_stamp(stamp, file->stamp);
        file->stamp = stamp;
    }
    return changed;
}

const rs_value *rs_slideshow_results(const rs_slideshow *slideshow, rs_arena *arena)
{
    size_t count = 0;
    for (size_t i = 0; i < slideshow->count; i++) { count += rs_size(&slideshow->slides[i].reports); }
    rs_value *values = rs_arena_alloc(arena, count + 1, sizeof *values);
    rs_value *next = values;
    *next++ = rs_list(NULL, values + 1, count);
    for (size_t i = 0; i < slideshow->count; i++) {
        RS_EACH (report, &slideshow->slides[i].reports) { *next++ = *report; }
    }
    return values;
}

const char *rs_slideshow_title(const rs_slideshow *slideshow)
{
    const rs_presentation *presentation = slideshow->presentation;
    if (!presentation) { return "Battles"; }
    return presentation->title && *presentation->title ? presentation->title : rs_path_base(presentation->path);
}
