/* The viewer's life and its share of the loop. Its keys are in viewer_input.c. */
#include "app/viewer.h"

#include <math.h>
#include <string.h>

#include "hud/badge.h"
#include "hud/hud_sound.h"
#include "page/transcript.h"
#include "platform/browser.h"

/* How far ahead art is made: before a battle's first frame, and then in spare time. */
enum { FRAMES_READY_AT_ONCE = 12, FRAMES_READY = 10 * RS_TICKS_PER_SECOND };

static double track_length(const rs_viewer *viewer)
{
    return rs_hud_lead(&viewer->hud)->track.length;
}

static bool is_moving(const rs_viewer *viewer)
{
    return !viewer->hud.playhead.paused && viewer->hud.playhead.tick < track_length(viewer);
}

static bool is_over(const rs_viewer *viewer)
{
    const rs_playhead *playhead = &viewer->hud.playhead;
    const bool stopped = playhead->paused && rs_hud_stopped(&viewer->hud);
    return stopped || (playhead->tick >= track_length(viewer) && !rs_session_growing(viewer->hud.sessions[0]));
}

static void tell_note(rs_app *app, rs_viewer *viewer)
{
    const rs_session *session = viewer->hud.sessions[0];
    if (strcmp(viewer->told.text, session->note.text) == 0) { return; }
    viewer->told = session->note;
    if (session->note.text[0] && !(session->more_battles && session->track.last.end && viewer->playlist)) {
        rs_app_notify(app, session->trouble != RS_OK, "%s", session->note.text);
    }
}

/* Takes in what a pipe has brought. Returns whether it brought anything. */
static bool poll_pipe(rs_viewer *viewer)
{
    rs_session *session = viewer->hud.sessions[0];
    rs_playhead *playhead = &viewer->hud.playhead;
    session->now = (int32_t)ceil(playhead->tick);
    return rs_session_poll(session);
}

/* Playback stops at each fault in turn. */
static void aim_at_next_fault(rs_hud *hud)
{
    const rs_session *session = hud->sessions[0];
    const rs_verdict *verdict = rs_session_verdict(session);
    if (!verdict || hud->diff) { return; }
    const size_t next = rs_session_problem_from(session, verdict->faults, floor(hud->playhead.tick) + 1);
    hud->playhead.stop =
        next < verdict->faults.count ? rs_session_problem_tick(session, &verdict->faults.items[next]) : 0;
}

static bool is_forecasting(const rs_hud *hud)
{
    for (size_t i = 0; i < RS_MAX_SESSIONS; i++) {
        if (hud->sessions[i] && hud->sessions[i]->forecast && rs_forecast_busy(hud->sessions[i]->forecast)) {
            return true;
        }
    }
    return false;
}

/* Keeps the page's log, which screen readers go by, up with a battle that grows or is replaced. */
static void transcribe(rs_viewer *viewer)
{
    const rs_session *session = viewer->hud.sessions[0];
    if (viewer->transcribed == session->track.count) { return; }
    viewer->transcribed = session->track.count;
    rs_buffer html = {0};
    rs_write_transcript(&html, session);
    if (RS_IN_BROWSER) { rs_browser_show_log(html.data); }
    rs_buffer_free(&html);
}

static rs_activity poll_viewer(rs_app *app, rs_screen *screen)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    if (viewer->record) { rs_session_record(viewer->hud.sessions[0], viewer->record); }
    viewer->record = NULL;
    rs_viewer_reload(app, viewer);
    const rs_activity choosing = rs_viewer_poll_choice(app, viewer);
    if (poll_pipe(viewer) || viewer->forecasting) { app->stale = true; }
    const bool between_battles = rs_viewer_poll_battles(app, viewer);
    const bool searching = rs_viewer_poll_search(viewer);
    const bool checking = viewer->playlist && viewer->playlist->batch;
    tell_note(app, viewer);
    viewer->forecasting = is_forecasting(&viewer->hud);
    screen->replaceable = !rs_session_growing(viewer->hud.sessions[0]);
    if (RS_IN_BROWSER) { transcribe(viewer); }
    if (viewer->quit_at_end && is_over(viewer) && !between_battles && app->stats.frames) { screen->closing = true; }
    if (is_moving(viewer) || searching || choosing == RS_SCREEN_MOVING) { return RS_SCREEN_MOVING; }
    return viewer->forecasting || viewer->hud.sessions[0]->stream || between_battles || checking ? RS_SCREEN_LISTENING
                                                                                                 : choosing;
}

/* Only stepping sounds, so a seek is silent. */
static void step_viewer(rs_app *app, rs_screen *screen)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    rs_playhead *playhead = &viewer->hud.playhead;
    const double from = playhead->tick;
    aim_at_next_fault(&viewer->hud);
    rs_playhead_step(playhead, track_length(viewer));
    rs_clips *clips = rs_speaker_clips(app->speaker);
    if (!clips || (playhead->paused && playhead->tick == from)) { return; }
    const rs_soundscape heard = rs_hud_sound(&viewer->hud, from, clips);
    rs_speaker_take(app->speaker, &heard);
}

static void draw_viewer(rs_app *app, rs_screen *screen, double between)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    rs_chooser *chooser = &viewer->chooser;
    static const rs_hint when_clean[] = {{"Space", "pause or play", ' '}, {"C", "controls", 'c'}, {0}};
    screen->hints = when_clean;
    rs_hud hud = viewer->hud;
    hud.playhead.tick = rs_playhead_after(&hud.playhead, between, track_length(viewer));
    hud.filter = &viewer->filter;
    hud.prompt = rs_viewer_choosing(viewer) ? chooser->menu.prompt : NULL;
    hud.focus = hud.prompt ? rs_chooser_option(chooser) : NULL;
    if (hud.prompt) { hud.keys_taken = !chooser->menu.released; }
    const rs_overlay overlay = rs_app_overlay(app, &hud);
    if (viewer->prefetch.to == 0) {
        while (rs_prefetch_ahead(&viewer->prefetch, overlay.canvas, &hud, FRAMES_READY_AT_ONCE, INFINITY)) {}
    }
    const rs_rect menu_box = rs_hud_draw(overlay.canvas, &hud, overlay.hotspots);
    if (hud.prompt) {
        chooser->menu.paused = hud.playhead.paused;
        chooser->view = rs_draw_menu(&overlay, &chooser->menu, menu_box, chooser->view);
    }
}

static void prepare_viewer(rs_app *app, rs_screen *screen, double until)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    rs_canvas *canvas = app->window.canvas;
    while (rs_clock() < until) {
        if (!rs_prefetch_ahead(&viewer->prefetch, canvas, &viewer->hud, FRAMES_READY, until - rs_clock())) {
            rs_prefetch_panel(&viewer->prefetch, canvas, &viewer->hud, until - rs_clock());
            return;
        }
    }
}

static void title_verdict(const rs_hud *hud, const rs_verdict *verdict, rs_buffer *out)
{
    const rs_session *session = hud->sessions[0];
    const rs_problem *fault = rs_session_problem_at(session, true, hud->playhead.tick);
    const rs_problem *warning = rs_session_problem_at(session, false, hud->playhead.tick);
    if (verdict->status == RS_MISMATCH) {
        fault = fault ? fault : verdict->faults.items;
        rs_buffer_format(out, " - %s at line %zu", fault->cut_short ? "cut short" : "wrong", fault->line);
    } else if (verdict->status == RS_OK && session->track.last.end) {
        const char *words = rs_level_badge(verdict->level).words;
        rs_buffer_format(out, " - %c%s", words[0] - 'A' + 'a', words + 1);
    }
    if (warning && hud->playhead.paused) { rs_buffer_format(out, " - warning at line %zu", warning->line); }
    if (hud->standing.count == 0) { return; }
    rs_buffer_format(out, " - battle %zu of %zu", hud->standing.number, hud->standing.count);
    if (hud->standing.wrong) { rs_buffer_format(out, ", %zu wrong", hud->standing.wrong); }
    if (strcmp(session->path, "-") != 0 && strcmp(rs_session_file(session), rs_session_title(session)) != 0) {
        rs_buffer_format(out, " - %s", rs_session_file(session));
    }
}

static void title_viewer(const rs_screen *screen, rs_buffer *out)
{
    const rs_viewer *viewer = (const rs_viewer *)screen;
    const rs_hud *hud = &viewer->hud;
    const rs_session *session = hud->sessions[0];
    const rs_verdict *verdict = rs_session_verdict(session);
    rs_buffer_format(out, "turn %lld - ",
                     (long long)rs_cue_track_turn_at(&rs_hud_lead(hud)->track, hud->playhead.tick));
    rs_buffer_number(out, hud->playhead.speed);
    rs_buffer_put(out, hud->playhead.paused ? "x - paused" : "x");
    if (hud->playhead.tick >= track_length(viewer) && session->track.last.end) { rs_buffer_put(out, " - ended"); }
    rs_viewer_title_choice(viewer, out);
    rs_viewer_title_search(viewer, out);
    if (verdict) { title_verdict(hud, verdict, out); }
    const int64_t seed = rs_session_seed(session);
    if (seed >= 0) { rs_buffer_format(out, " - seed %lld", (long long)seed); }
    rs_buffer_format(out, " - %s", rs_session_title(session));
}

static void close_viewer(rs_app *app, rs_screen *screen)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    rs_hud *hud = &viewer->hud;
    rs_chooser_close(&viewer->chooser);
    rs_log_filter_clear(&viewer->filter);
    rs_playlist_free(viewer->own_playlist);
    if (viewer->borrowed) { return; }
    if (viewer->piped && app->on_piped) { app->on_piped(hud->sessions[0]); }
    for (const rs_session *later = hud->sessions[0]->later; later; later = later->later) {
        rs_app_fail(app, later->trouble, &later->note);
    }
    for (size_t i = 0; i < RS_MAX_SESSIONS && hud->sessions[i]; i++) {
        rs_session_abandon(hud->sessions[i]);
        rs_app_fail(app, hud->sessions[i]->trouble, &hud->sessions[i]->note);
        rs_session_free(hud->sessions[i]);
    }
}

static const rs_screen_type viewer_type = {rs_viewer_input, poll_viewer,  step_viewer,   draw_viewer,
                                           title_viewer,    close_viewer, prepare_viewer};

rs_viewer *rs_viewer_new(const rs_hud *hud)
{
    rs_viewer *viewer = rs_alloc(1, sizeof *viewer);
    viewer->screen.type = &viewer_type;
    viewer->screen.replaceable = !rs_session_growing(hud->sessions[0]);
    viewer->hud = *hud;
    viewer->piped = hud->sessions[0]->stream != NULL;
    return viewer;
}

rs_viewer *rs_viewer_borrowing(const rs_hud *hud)
{
    rs_viewer *viewer = rs_alloc(1, sizeof *viewer);
    *viewer = (rs_viewer){{&viewer_type, .replaceable = true}, *hud, .told = hud->sessions[0]->note, .borrowed = true};
    return viewer;
}

void rs_viewer_replace(rs_viewer *viewer, rs_session *session)
{
    rs_session *old = viewer->hud.sessions[0];
    rs_viewer_show(viewer, session);
    rs_session_free(old);
    viewer->piped = false;
}

void rs_viewer_show(rs_viewer *viewer, rs_session *session)
{
    rs_hud *hud = &viewer->hud;
    rs_chooser_close(&viewer->chooser);
    rs_log_filter_forget(&viewer->filter);
    viewer->screen.typing = false;
    hud->sessions[0] = session;
    viewer->prefetch = (rs_prefetch){0};
    viewer->transcribed = 0;
    hud->playhead.stop = 0;
    hud->inspected = RS_INSPECT_LATEST;
    hud->log_scroll = hud->inspector_scroll = 0;
}
