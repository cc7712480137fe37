/* A slideshow's life, and opening a slide's files. Its times are worked out in timing.c. */
#include "slides/slideshow.h"

#include <stdlib.h>
#include <string.h>

#include "platform/path.h"
#include "ringside/file.h"
#include "ringside/limits.h"
#include "slides/study.h"
#include "slides/timing.h"

enum { MOST_HELD_BYTES = 4 * RS_MAX_HELD_BYTES, TRIAL_BATTLES = 100, MOST_WARNINGS = 100 };

/* Puts the place of one of the presentation's values before the message. */
static rs_status blame(const rs_slideshow *slideshow, const rs_value *at, rs_status status, rs_error *err)
{
    if (status == RS_OK || !slideshow->presentation) { return status; }
    const rs_error cause = *err;
    rs_presentation_describe(slideshow->presentation, at, err, "%s", cause.text);
    return status;
}

/* `at` may be NULL. Plain battles are read again and again, and have been warned of already. */
static void warn(rs_slideshow *slideshow, const rs_value *at, const char *words)
{
    if (!slideshow->presentation || !*words || slideshow->warning_count == MOST_WARNINGS) { return; }
    for (size_t i = 0; i < slideshow->warning_count; i++) {
        if (!at && strcmp(slideshow->warnings[i], words) == 0) { return; }
    }
    rs_error warning;
    rs_fail(&warning, RS_OK, "%s", words);
    if (at) { blame(slideshow, at, RS_BAD_INPUT, &warning); }
    slideshow->warnings = (const char **)rs_grow((void *)slideshow->warnings, &slideshow->warning_capacity,
                                                 slideshow->warning_count + 1, sizeof *slideshow->warnings);
    const bool last = slideshow->warning_count + 1 == MOST_WARNINGS;
    slideshow->warnings[slideshow->warning_count++] =
        last ? "there are more warnings" : rs_arena_copy(&slideshow->arena, warning.text);
}

static void pass_on_art_warnings(rs_slideshow *slideshow, const rs_theme *theme)
{
    for (size_t i = 0; rs_theme_warning(theme, i); i++) { warn(slideshow, NULL, rs_theme_warning(theme, i)); }
}

static void pass_on_warnings(rs_slideshow *slideshow, const rs_value *at, const rs_scenario *scenario)
{
    for (size_t i = 0; rs_scenario_warning(scenario, i); i++) { warn(slideshow, at, rs_scenario_warning(scenario, i)); }
}

rs_status rs_check_presentable(const char *path, rs_error *err)
{
    const rs_path_kind kind = rs_path_info(path).kind;
    if (strcmp(path, "-") != 0 && kind != RS_PATH_PIPE && kind != RS_PATH_DEVICE) { return RS_OK; }
    return rs_fail(err, RS_BAD_INPUT, "%s: what is presented is read again and again, so save it to a file first",
                   rs_file_name(path));
}

/* Notes a file, before it is read. */
static rs_status use_file(rs_slideshow *slideshow, const char *path, rs_error *err)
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

/* The theme of another slide's session of that scenario, so that its art is held once; or NULL. */
static rs_theme *theme_in_use(const rs_slideshow *slideshow, const char *path)
{
    for (size_t i = 0; i < slideshow->count && slideshow->presentation; i++) {
        const rs_session *session = slideshow->slides[i].excerpt.hud.sessions[0];
        if (session && session->battle && strcmp(session->path, path) == 0) { return session->theme; }
    }
    return NULL;
}

static rs_status open_session(rs_slideshow *slideshow, rs_open_slide *open, size_t which, rs_error *err)
{
    const rs_slide *slide = &open->slide;
    const rs_value *at = slide->file_values[which];
    rs_session_options options = slideshow->options.session;
    options.pace = rs_scene_pace;
    options.no_forecast = true;
    options.theme = slideshow->given;
    options.shared_theme = theme_in_use(slideshow, slide->files[which]);
    if (slide->seed != RS_NOT_GIVEN) {
        options.has_seed = true;
        options.seed = (uint64_t)slide->seed;
    }
    const rs_status status = rs_session_open(slide->files[which], &options, &open->excerpt.hud.sessions[which], err);
    if (status != RS_OK) { return blame(slideshow, at, status, err); }
    rs_session *session = open->excerpt.hud.sessions[which];
    rs_session_complete(session);
    if (session->trouble != RS_OK) {
        return blame(slideshow, at, rs_fail(err, session->trouble, "%s", session->note.text), err);
    }
    const rs_verdict *verdict = rs_session_verdict(session);
    warn(slideshow, at, session->note.text);
    pass_on_art_warnings(slideshow, session->theme);
    if (!verdict) { pass_on_warnings(slideshow, at, session->scenario); }
    if (verdict && verdict->status == RS_MISMATCH && !verdict->cut_short) {
        rs_error wrong;
        rs_fail(&wrong, RS_OK, "%s:%zu: wrong: %s", session->path, verdict->line, verdict->message);
        warn(slideshow, at, wrong.text);
    }
    if (verdict && slide->seed != RS_NOT_GIVEN) {
        warn(slideshow, rs_slide_value(slide->source, "seed"), "a log is played already, so no seed applies to it");
    }
    return RS_OK;
}

static void compare_sessions(const rs_slideshow *slideshow, rs_open_slide *open)
{
    rs_hud *hud = &open->excerpt.hud;
    rs_session *a = hud->sessions[0];
    rs_session *b = hud->sessions[1];
    rs_diff *diff = rs_arena_alloc(&open->arena, 1, sizeof *diff);
    rs_diff_battles((rs_event_list){a->events, a->track.count}, (rs_event_list){b->events, b->track.count},
                    &open->arena, diff);
    rs_cue_track_align(&a->track, &b->track);
    hud->diff = diff;
    hud->playhead.stop = rs_hud_stop(hud);
    if (!slideshow->options.trial) { open->reports = rs_study_pair(hud, slideshow->options.known, &open->arena); }
}

static rs_status open_excerpt(rs_slideshow *slideshow, rs_open_slide *open, rs_error *err)
{
    const rs_slide *slide = &open->slide;
    const rs_hud *view = &slideshow->options.view;
    rs_hud *hud = &open->excerpt.hud;
    *hud = (rs_hud){.playhead.speed = slide->speed,
                    .clean = slide->clean || view->clean,
                    .log = view->log,
                    .inspector = view->inspector};
    for (size_t i = 0; i < slide->file_count; i++) {
        const rs_status status = open_session(slideshow, open, i, err);
        if (status != RS_OK) { return status; }
        if (!slideshow->options.trial && (!hud->clean || slide->highlights > 0)) {
            rs_session_begin_forecast(hud->sessions[i]);
        }
    }
    if (slide->highlights > 0) { rs_session_complete(hud->sessions[0]); }
    /* A slide that shows the verdict stops on the fault, as `watch` does. */
    if (slideshow->presentation && !hud->clean && slide->highlights == 0) {
        hud->playhead.stop = rs_session_fault_tick(hud->sessions[0]);
    }
    if (slide->kind == RS_SLIDE_DIFF) { compare_sessions(slideshow, open); }
    return RS_OK;
}

static rs_status open_chart(rs_slideshow *slideshow, rs_open_slide *open, rs_error *err)
{
    const rs_slide *slide = &open->slide;
    const bool trial = slideshow->options.trial && slide->battles > TRIAL_BATTLES;
    rs_value *reports = rs_arena_alloc(&open->arena, slide->file_count * slide->sweep.count, sizeof *reports);
    rs_status status = RS_OK;
    for (size_t i = 0; i < slide->file_count && status == RS_OK; i++) {
        const rs_value *at = slide->file_values[i];
        rs_scenario *scenario = NULL;
        status = blame(slideshow, at, rs_scenario_load(slide->files[i], &scenario, err), err);
        if (status != RS_OK) { break; }
        pass_on_warnings(slideshow, at, scenario);
        if (rs_scenario_bias(scenario, 0) && !slide->fresh) {
            warn(slideshow, at,
                 rs_arena_format(&open->arena,
                                 "the scenario has %s, so the odds are biased; \"fresh\": true drops that",
                                 rs_scenario_bias(scenario, 0)));
        }
        if (slide->sweep.path) {
            status = blame(slideshow, rs_slide_value(slide->source, "sweep"),
                           rs_sweep_check(&slide->sweep, scenario, NULL, err), err);
        }
        const rs_study study = {
            {.scenario = scenario,
             .first_seed = slide->seed == RS_NOT_GIVEN ? rs_scenario_seed(scenario) : (uint64_t)slide->seed,
             .battles = trial ? TRIAL_BATTLES : (uint64_t)slide->battles,
             .fresh = slide->fresh},
            &slide->sweep,
            slide->file_count > 1 ? slide->file_values[i]->text : NULL,
            slideshow->options.known};
        if (status == RS_OK) {
            status =
                blame(slideshow, at, rs_study_play(&study, &open->arena, &reports[i * slide->sweep.count], err), err);
        }
        rs_scenario_free(scenario);
    }
    open->reports = rs_list(NULL, reports, slide->file_count * slide->sweep.count);
    return status;
}

/* A picture is read, bounded and scaled as a theme's logo is, but no stock art can stand in for it. */
static rs_status open_picture(rs_slideshow *slideshow, rs_open_slide *open, rs_error *err)
{
    static const char place[] = "logo: ";
    const rs_value *at = open->slide.file_values[0];
    const rs_value theme = RS_OBJECT(NULL, rs_text("logo", at->text));
    const rs_status status =
        rs_theme_new((rs_theme_source){slideshow->presentation->path, &theme}, &open->picture, err);
    if (status != RS_OK) { return blame(slideshow, at, status, err); }
    rs_theme_open(open->picture);
    if (rs_theme_style_of(open->picture).logo && !rs_theme_warning(open->picture, 0)) { return RS_OK; }
    const char *warning = rs_theme_warning(open->picture, 0);
    const char *cause = warning ? strstr(warning, place) : NULL;
    rs_fail(err, RS_OK, "%s", cause ? cause + strlen(place) : "expected a PNG, JPEG, WebP or SVG file");
    if (!rs_theme_style_of(open->picture).logo) { return blame(slideshow, at, RS_BAD_INPUT, err); }
    warn(slideshow, at, err->text);
    return RS_OK;
}

rs_status rs_slideshow_open(rs_slideshow *slideshow, size_t index, rs_error *err)
{
    rs_open_slide *open = &slideshow->slides[index];
    const rs_slide *slide = &open->slide;
    rs_status status = RS_OK;
    for (size_t i = 0; i < slide->file_count && status == RS_OK; i++) {
        status = blame(slideshow, slide->file_values[i], use_file(slideshow, slide->files[i], err), err);
    }
    if (status == RS_OK && slide->kind <= RS_SLIDE_DIFF) { status = open_excerpt(slideshow, open, err); }
    if (status == RS_OK && slide->kind == RS_SLIDE_SIM) { status = open_chart(slideshow, open, err); }
    if (status == RS_OK && slide->kind == RS_SLIDE_IMAGE) { status = open_picture(slideshow, open, err); }
    if (status == RS_OK) {
        const rs_value *at = slide->source;
        status =
            slideshow->presentation ? rs_time_slide(open, &at, err) : rs_time_battle(open, &slideshow->options, err);
        blame(slideshow, at, status, err);
    }
    open->open = true;
    if (status != RS_OK) { rs_slideshow_close(slideshow, index); }
    return status;
}

void rs_slideshow_close(rs_slideshow *slideshow, size_t index)
{
    rs_open_slide *open = &slideshow->slides[index];
    for (size_t i = 0; i < RS_MAX_SESSIONS; i++) { rs_session_free(open->excerpt.hud.sessions[i]); }
    rs_theme_free(open->picture);
    rs_edit_free(&open->excerpt.edit);
    rs_arena_free(&open->arena);
    *open = (rs_open_slide){open->slide};
}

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
    if (named && presentation->theme_path && use_file(slideshow, presentation->theme_path, err) != RS_OK) {
        return blame(slideshow, named, RS_BAD_INPUT, err);
    }
    const rs_status status = rs_theme_new(slideshow->given, &slideshow->theme, err);
    if (status != RS_OK) { return named ? blame(slideshow, named, status, err) : status; }
    (slideshow->options.trial ? rs_theme_check : rs_theme_open)(slideshow->theme);
    pass_on_art_warnings(slideshow, slideshow->theme);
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
            return blame(slideshow, open->slide.source, RS_BAD_INPUT, err);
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
        warn(slideshow, NULL, rs_presentation_warning(presentation, i));
    }
    status = use_file(slideshow, path, err);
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
