/* Opening a slide's files. Its times are then worked out in timing.c. */
#include <string.h>

#include "slides/sources.h"
#include "slides/study.h"
#include "slides/timing.h"

enum { TRIAL_BATTLES = 100 };

static void pass_on_warnings(rs_slideshow *slideshow, const rs_value *at, const rs_scenario *scenario)
{
    for (size_t i = 0; rs_scenario_warning(scenario, i); i++) {
        rs_slideshow_warn(slideshow, at, rs_scenario_warning(scenario, i));
    }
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
    if (status != RS_OK) { return rs_slideshow_blame(slideshow, at, status, err); }
    rs_session *session = open->excerpt.hud.sessions[which];
    rs_session_complete(session);
    if (session->trouble != RS_OK) {
        return rs_slideshow_blame(slideshow, at, rs_fail(err, session->trouble, "%s", session->note.text), err);
    }
    const rs_verdict *verdict = rs_session_verdict(session);
    const bool shows_verdict = verdict && !open->excerpt.hud.clean && slide->kind == RS_SLIDE_BATTLE;
    if (!shows_verdict || verdict->status != RS_MISMATCH) { rs_slideshow_warn(slideshow, at, session->note.text); }
    rs_slideshow_warn_of_art(slideshow, session->theme);
    if (!verdict) { pass_on_warnings(slideshow, at, session->scenario); }
    if (verdict && !shows_verdict && verdict->status == RS_MISMATCH && !verdict->cut_short) {
        rs_error wrong;
        rs_fail(&wrong, RS_OK, "%s:%zu: wrong: %s", session->path, verdict->line, verdict->message);
        rs_slideshow_warn(slideshow, at, wrong.text);
    }
    if (verdict && slide->seed != RS_NOT_GIVEN) {
        rs_slideshow_warn(slideshow, rs_slide_value(slide->source, "seed"),
                          "a log is played already, so no seed applies to it");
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
    if (hud->sessions[0] && hud->sessions[1]) { compare_sessions(slideshow, open); }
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
        status = rs_slideshow_blame(slideshow, at, rs_scenario_load(slide->files[i], &scenario, err), err);
        if (status != RS_OK) { break; }
        pass_on_warnings(slideshow, at, scenario);
        if (rs_scenario_bias(scenario, 0) && !slide->fresh) {
            rs_slideshow_warn(slideshow, at,
                              rs_arena_format(&open->arena,
                                              "the scenario has %s, so the odds are biased; \"fresh\": true drops that",
                                              rs_scenario_bias(scenario, 0)));
        }
        if (slide->sweep.path) {
            status = rs_slideshow_blame(slideshow, rs_slide_value(slide->source, "sweep"),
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
            status = rs_slideshow_blame(
                slideshow, at, rs_study_play(&study, &open->arena, &reports[i * slide->sweep.count], err), err);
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
    if (status != RS_OK) { return rs_slideshow_blame(slideshow, at, status, err); }
    rs_theme_open(open->picture);
    if (rs_theme_style_of(open->picture).logo && !rs_theme_warning(open->picture, 0)) { return RS_OK; }
    const char *warning = rs_theme_warning(open->picture, 0);
    const char *cause = warning ? strstr(warning, place) : NULL;
    rs_fail(err, RS_OK, "%s", cause ? cause + strlen(place) : "expected a PNG, JPEG, WebP or SVG file");
    if (!rs_theme_style_of(open->picture).logo) { return rs_slideshow_blame(slideshow, at, RS_BAD_INPUT, err); }
    rs_slideshow_warn(slideshow, at, err->text);
    return RS_OK;
}

rs_status rs_slideshow_open(rs_slideshow *slideshow, size_t index, rs_error *err)
{
    rs_open_slide *open = &slideshow->slides[index];
    const rs_slide *slide = &open->slide;
    rs_status status = RS_OK;
    for (size_t i = 0; i < slide->file_count && status == RS_OK; i++) {
        status = rs_slideshow_blame(slideshow, slide->file_values[i], rs_slideshow_use(slideshow, slide->files[i], err),
                                    err);
    }
    if (status == RS_OK && slide->kind <= RS_SLIDE_DIFF) { status = open_excerpt(slideshow, open, err); }
    if (status == RS_OK && slide->kind == RS_SLIDE_SIM) { status = open_chart(slideshow, open, err); }
    if (status == RS_OK && slide->kind == RS_SLIDE_IMAGE) { status = open_picture(slideshow, open, err); }
    if (status == RS_OK) {
        const rs_value *at = slide->source;
        status =
            slideshow->presentation ? rs_time_slide(open, &at, err) : rs_time_battle(open, &slideshow->options, err);
        rs_slideshow_blame(slideshow, at, status, err);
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
