/* ringside diff: says where two battles part, for every pair in two files or folders, and shows one pair side by side.
 */
#include "commands/window/diff.h"

#include <stdio.h>
#include <string.h>

#include "app/viewer.h"
#include "commands/page.h"
#include "slides/study.h"

static rs_event_list events_of(const rs_session *session)
{
    return (rs_event_list){session->events, session->track.count};
}

/* Aligns the battles and rests the playhead where they part, or where the options ask. */
static rs_status find_moment(const rs_arguments *arguments, rs_hud *hud, rs_error *err)
{
    rs_cue_track_align(&hud->sessions[0]->track, &hud->sessions[1]->track);
    hud->playhead.stop = rs_hud_stop(hud);
    if (hud->diff->parted) {
        rs_playhead_seek(&hud->playhead, hud->playhead.stop);
    } else if (rs_given(arguments, "--output")) {
        rs_playhead_seek(&hud->playhead, rs_hud_lead(hud)->track.length);
    }
    return rs_given_turn(arguments, "--turn", rs_hud_lead(hud), &hud->playhead.tick, err);
}

/* Gives the sessions to a window. The difference has been printed, so a machine with no display is only told so. */
static rs_status open_window(const rs_arguments *arguments, rs_hud *hud, rs_error *err)
{
    rs_viewer *viewer = rs_viewer_new(hud);
    viewer->quit_at_end = rs_given(arguments, "--quit-at-end");
    hud->sessions[0] = hud->sessions[1] = NULL;
    const rs_status status = rs_run_window(arguments, &viewer->screen, err);
    if (status != RS_SYSTEM) { return status; }
    const int cause = (int)strcspn(err->text, ";"); /* without the advice, which is for one battle */
    rs_fail(err, RS_OK, "no window: %.*s; -o OUT.png writes the picture", cause, err->text);
    rs_report(err);
    return RS_OK;
}

static rs_status write_view(const rs_arguments *arguments, const rs_hud *hud, rs_error *err)
{
    return RS_WITH_PAGES && rs_page_asked_for(arguments) ? rs_export_diff_page(arguments, hud, err)
                                                         : rs_export_view(arguments, hud, err);
}

static void print(rs_buffer *text)
{
    rs_print(text);
    rs_flush_output(); /* a pipe's reader should not have to wait for the window to close */
    rs_buffer_free(text);
}

static void put_win_rates(rs_buffer *out, const rs_value *reports)
{
    if (rs_size(reports) == 0) { return; }
    const rs_value *first = rs_at(reports, 0);
    rs_buffer_format(out, "Side 0's win rate, in %lld battles of each%s:\n", (long long)rs_get_int(first, "battles", 0),
                     rs_get_flag(first, "fresh") ? " without rolls or script" : "");
    RS_EACH (report, reports) {
        const rs_odds odds = rs_report_odds(report, 0);
        const bool biased = rs_size(rs_get(report, "biases")) > 0 && !rs_get_flag(report, "fresh");
        rs_buffer_format(out, "  %s: %.2f%% (%.2f%% to %.2f%%)%s\n", report == first ? "A" : "B", odds.rate * 100,
                         odds.low * 100, odds.high * 100, biased ? ", partly scripted" : "");
    }
}

/* Tells of the pair that is kept, if it is the only one, and draws it. */
static rs_status show(rs_diff_job *job, rs_error *err)
{
    const rs_arguments *arguments = job->arguments;
    const rs_names ignored = rs_given_check(arguments).ignored;
    rs_hud hud = rs_given_hud(arguments, NULL);
    rs_event_list events[RS_MAX_SESSIONS];
    rs_diff diff;
    rs_arena arena = {0};
    for (size_t i = 0; i < RS_MAX_SESSIONS; i++) {
        hud.sessions[i] = job->sessions[i];
        job->sessions[i] = NULL;
        events[i] = events_of(hud.sessions[i]);
        rs_report_session(hud.sessions[i]);
    }
    rs_diff_sources(rs_event_source_of(&events[0]), rs_event_source_of(&events[1]), ignored, &arena, &diff);
    hud.diff = &diff;
    rs_status status = find_moment(arguments, &hud, err);
    const rs_value win_rates = status == RS_OK ? rs_study_pair(&hud, NULL, &arena) : rs_null(NULL);
    hud.win_rates = &win_rates;
    if (status == RS_OK) {
        rs_buffer out = {0};
        if (job->lone.length) {
            rs_diff_put_shown(&out, &hud, ignored);
            put_win_rates(&out, &win_rates);
        }
        print(&out);
        status = rs_given(arguments, "--output") ? write_view(arguments, &hud, err) : open_window(arguments, &hud, err);
    }
    rs_session_free(hud.sessions[0]);
    rs_session_free(hud.sessions[1]);
    rs_arena_free(&arena);
    return status;
}

static rs_status show_nothing(rs_diff_job *job, rs_error *err)
{
    const bool asked = rs_given(job->arguments, "--output");
    print(&job->lone);
    if (!job->too_large && !asked) { return RS_OK; }
    rs_fail(err, RS_OK, "no %s: %s", asked ? "picture" : "window",
            job->too_large ? "the two battles are too long to show side by side" : "no battle is in both");
    rs_report(err);
    return asked ? RS_BAD_INPUT : RS_OK;
}

static void print_summary(rs_diff_job *job)
{
    rs_diff_tally *tally = &job->tally;
    const size_t pairs = tally->same + tally->different + tally->unpaired[0] + tally->unpaired[1];
    if (job->lone.length || pairs == 0 || (job->json && pairs == 1 && !tally->left_out.count)) { return; }
    rs_buffer out = {0};
    rs_diff_tally_put(&out, tally);
    rs_flush_output();
    job->json ? (void)fputs(out.data, stderr) : rs_print(&out);
    rs_buffer_free(&out);
}

static rs_status compare(const rs_arguments *arguments, rs_error *err)
{
    const bool json = rs_given(arguments, "--json");
    rs_diff_job job = {arguments, json, !json || rs_given(arguments, "--output")};
    rs_status status = rs_check_given_theme(arguments, err);
    if (status == RS_OK) { status = rs_diff_operands(&job, err); }
    print_summary(&job);
    if (status <= RS_MISMATCH) {
        /* Two battles that are the same would belie a difference elsewhere. */
        const bool fit = job.sessions[0] && job.sessions[1] &&
                         (status == RS_OK || job.shown_differs || rs_given(arguments, "--output"));
        const rs_status shown = fit ? show(&job, err) : show_nothing(&job, err);
        status = shown > status ? shown : status;
    }
    rs_session_free(job.sessions[0]);
    rs_session_free(job.sessions[1]);
    rs_diff_tally_free(&job.tally);
    rs_buffer_free(&job.lone);
    return status;
}

static const rs_option options[] = {
    RS_EXPORT_OPTIONS,
    RS_SEED_OPTION,
    {"--battle", "N", "compare only the Nth battle of each", RS_OPTION_WHOLE, 1, 1e15},
    RS_IGNORE_OPTION,
    RS_PRE_OPTION,
    RS_JSON_OPTION,
    {"--turn", "T", "show the end of turn T, not where they part", RS_OPTION_WHOLE, 0, 1e15},
    RS_VIEW_OPTIONS,
    RS_WINDOW_OPTIONS,
    {0}};

const rs_command rs_diff_command = {
    "diff", "A B", "Say where two battles, files or folders part, and show them side by side", 2, 2, options, compare};
