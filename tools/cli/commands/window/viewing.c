#include "commands/window/viewing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "platform/program.h"
#include "ringside/file.h"

enum { SMALLEST_SIDE = 64, LARGEST_SIDE = 7680, MOST_FAULTS_TOLD = 5 };

rs_session_options rs_given_session_options(const rs_arguments *arguments)
{
    return (rs_session_options){.pace = rs_scene_pace,
                                .has_seed = rs_given(arguments, "--seed"),
                                .seed = (uint64_t)rs_given_whole(arguments, "--seed", 0),
                                .battle = (size_t)rs_given_whole(arguments, "--battle", 0),
                                .line = (size_t)rs_given_whole(arguments, "--line", 0),
                                .theme.path = rs_given_text(arguments, "--theme", NULL),
                                .check = rs_given_check(arguments),
                                .follow = rs_given(arguments, "--follow")};
}

rs_status rs_check_given_theme(const rs_arguments *arguments, rs_error *err)
{
    rs_theme *theme = NULL;
    const rs_status status = rs_theme_new(rs_given_session_options(arguments).theme, &theme, err);
    rs_theme_free(theme);
    return status;
}

void rs_report_art(const rs_theme *theme)
{
    for (size_t i = 0; rs_theme_warning(theme, i); i++) {
        fprintf(stderr, "ringside: warning: %s\n", rs_theme_warning(theme, i));
    }
}

static void report_battle(const rs_session *session)
{
    const rs_verdict *verdict = rs_session_verdict(session);
    rs_error note = session->note;
    if (!verdict && session->scenario) { rs_report_warnings(session->scenario); }
    rs_report_art(session->theme);
    rs_report(&note);
    for (size_t i = 0; verdict && i < verdict->faults.count && i < MOST_FAULTS_TOLD; i++) {
        const rs_problem *fault = &verdict->faults.items[i];
        if (fault->cut_short) { continue; }
        rs_fail(&note, RS_OK, "%s:%zu: wrong: %s", rs_file_name(session->path), fault->line, fault->message);
        rs_report(&note);
    }
    if (session->battle && session->options.check.engine) {
        rs_fail(&note, RS_OK, "warning: %s is a scenario, so --engine does not apply to it",
                rs_file_name(session->path));
        rs_report(&note);
    }
    if (verdict && session->options.has_seed) {
        rs_fail(&note, RS_OK, "warning: %s is a replay, so --seed does not apply to it", rs_file_name(session->path));
        rs_report(&note);
    }
}

void rs_report_session(const rs_session *session)
{
    for (const rs_session *each = rs_session_earliest(session); each; each = each->later) {
        if (each->trouble == RS_OK) { report_battle(each); }
    }
}

rs_status rs_open_session(const rs_arguments *arguments, const char *path, bool whole, rs_session **out, rs_error *err)
{
    const rs_session_options options = rs_given_session_options(arguments);
    *out = NULL;
    rs_status status = rs_vet_given_check(arguments, err);
    if (status == RS_OK) { status = rs_session_open(path, &options, out, err); }
    if (status != RS_OK) { return status; }
    rs_session *session = *out;
    if (whole && session->stream && !options.follow) { rs_session_complete(session); }
    const rs_verdict *verdict = rs_session_verdict(session);
    const rs_session *last = session;
    while (last->later) { last = last->later; }
    if (last->trouble != RS_OK) {
        status = rs_fail(err, last->trouble, "%s", last->note.text);
    } else if (verdict && verdict->status == RS_BAD_INPUT && verdict->level == RS_LEVEL_ENGINE) {
        status = rs_fail(err, RS_BAD_INPUT, "%s:%zu: %s", rs_file_name(path), verdict->line, verdict->message);
    } else if (session->battle && options.battle > 1) {
        status = rs_fail(err, RS_BAD_INPUT, "%s: a scenario is one battle, so there is no battle %zu",
                         rs_file_name(path), options.battle);
    } else {
        rs_report_session(session);
        return RS_OK;
    }
    rs_session_free(session);
    *out = NULL;
    return status;
}

static int moments_given(const rs_arguments *arguments)
{
    return rs_given(arguments, "--turn") + rs_given(arguments, "--line") + rs_given(arguments, "--time");
}

bool rs_moment_given(const rs_arguments *arguments)
{
    return moments_given(arguments) > 0;
}

rs_status rs_given_turn(const rs_arguments *arguments, const char *option, const rs_session *session, double *tick,
                        rs_error *err)
{
    if (!rs_given(arguments, option)) { return RS_OK; }
    const int64_t turn = rs_given_whole(arguments, option, 0);
    if (turn > rs_cue_track_turns(&session->track)) {
        return rs_fail(err, RS_BAD_INPUT, "%s: %s %lld is past the end: the battle has %lld turns",
                       rs_file_name(session->path), option, (long long)turn,
                       (long long)rs_cue_track_turns(&session->track));
    }
    *tick = rs_cue_track_turn_end(&session->track, turn);
    return RS_OK;
}

static rs_status find_line(const rs_session *session, size_t line, double *tick, rs_error *err)
{
    const rs_cue_track *track = &session->track;
    const rs_verdict *verdict = rs_session_verdict(session);
    for (size_t i = 0; verdict && i < verdict->faults.count; i++) {
        if (verdict->faults.items[i].line == line) { /* even if the fault is that nothing is there */
            *tick = rs_session_problem_tick(session, &verdict->faults.items[i]);
            return RS_OK;
        }
    }
    for (size_t i = 0; i < track->count; i++) {
        if (track->cues[i].line == line) {
            *tick = rs_cue_track_cue_peak(track, i);
            return RS_OK;
        }
    }
    return rs_fail(err, RS_BAD_INPUT, "%s: line %zu holds no event of this battle, which is on lines %zu to %zu",
                   rs_file_name(session->path), line, track->cues[0].line, track->cues[track->count - 1].line);
}

rs_status rs_given_moment(const rs_arguments *arguments, const rs_session *session, double *tick, rs_error *err)
{
    if (moments_given(arguments) > 1) { return rs_fail(err, RS_BAD_INPUT, "give one of --turn, --line and --time"); }
    if (rs_given(arguments, "--line")) {
        return find_line(session, (size_t)rs_given_whole(arguments, "--line", 0), tick, err);
    }
    if (rs_given(arguments, "--time")) {
        *tick = rs_given_number(arguments, "--time", 0) * RS_TICKS_PER_SECOND;
        if (*tick <= session->track.length) { return RS_OK; }
        return rs_fail(err, RS_BAD_INPUT, "%s: --time is past the end: the battle takes %.1f seconds",
                       rs_file_name(session->path), (double)session->track.length / RS_TICKS_PER_SECOND);
    }
    return rs_given_turn(arguments, "--turn", session, tick, err);
}

/* An export and a presentation are the same for everybody. A fault in the settings is told in the window. */
static double given_speed(const rs_arguments *arguments)
{
    rs_settings settings = {.speed = 1};
    if (!rs_given(arguments, "--output") && !rs_given(arguments, "--present")) { rs_settings_load(&settings, NULL); }
    rs_arena_free(&settings.arena);
    return rs_given_number(arguments, "--speed", settings.speed);
}

rs_hud rs_given_hud(const rs_arguments *arguments, rs_session *session)
{
    return (rs_hud){.sessions = {session},
                    .playhead = {.speed = given_speed(arguments),
                                 .stop = session ? rs_session_fault_tick(session) : 0,
                                 .paused = rs_given(arguments, "--paused")},
                    .reduced_motion = rs_given(arguments, "--reduced-motion"),
                    .muted = rs_given(arguments, "--mute"),
                    .volume = 1,
                    .clean = rs_given(arguments, "--clean"),
                    .log = rs_given(arguments, "--log"),
                    .inspector = rs_given(arguments, "--inspector")};
}

rs_status rs_given_size(const rs_arguments *arguments, int *width, int *height, rs_error *err)
{
    const char *text = rs_given_text(arguments, "--size", "1280x720");
    char *end = NULL;
    const long across = strtol(text, &end, 10);
    const long down = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || across < SMALLEST_SIDE || across > LARGEST_SIDE || down < SMALLEST_SIDE || down > LARGEST_SIDE) {
        return rs_fail(err, RS_BAD_INPUT, "--size: expected WIDTHxHEIGHT, each from %d to %d, not \"%s\"",
                       SMALLEST_SIDE, LARGEST_SIDE, text);
    }
    *width = (int)across;
    *height = (int)down;
    return RS_OK;
}

static rs_status given_renderer(const rs_arguments *arguments, rs_renderer *out, rs_error *err)
{
    const char *name = rs_given_text(arguments, "--renderer", rs_renderer_name(RS_RENDERER_AUTO));
    for (*out = RS_RENDERER_AUTO; *out < RS_RENDERER_COUNT; ++*out) {
        if (strcmp(name, rs_renderer_name(*out)) == 0) { return RS_OK; }
    }
    return rs_fail(err, RS_BAD_INPUT, "--renderer: expected auto, gpu or cpu, not \"%s\"", name);
}

rs_status rs_run_window(const rs_arguments *arguments, rs_screen *screen, rs_error *err)
{
    rs_app_options options = {.full_screen = rs_given(arguments, "--present"),
                              .reduced_motion = rs_given(arguments, "--reduced-motion"),
                              .muted = rs_given(arguments, "--mute"),
                              .clean = rs_given(arguments, "--clean"),
                              .speed = given_speed(arguments),
                              .remembers = true,
                              .opened = arguments->operand_count == 1 ? arguments->operands[0] : NULL,
                              .on_piped = rs_report_session};
    rs_interrupts_hold();
    rs_app *app = rs_app_new();
    rs_app_push(app, screen);
    rs_status status = rs_given_size(arguments, &options.width, &options.height, err);
    if (status == RS_OK) { status = rs_check_given_theme(arguments, err); }
    if (status == RS_OK) { status = given_renderer(arguments, &options.renderer, err); }
    if (status == RS_OK) { status = rs_app_run(app, &options, err); }
    if (app->stats.frames && rs_given(arguments, "--stats")) {
        rs_buffer line = {0};
        rs_stats_write(&app->stats, &line);
        rs_print(&line);
        rs_buffer_free(&line);
    }
    rs_app_free(app);
    rs_flush_output();
    rs_interrupts_release();
    return status;
}
