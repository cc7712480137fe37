/* The viewer's life and its share of the loop. Its keys are in viewer_input.c. */
#include "app/viewer.h"

#include <math.h>
#include <string.h>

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
    const bool stopped = playhead->paused && playhead->stop > 0 && playhead->tick == playhead->stop;
    return stopped || (playhead->tick >= track_length(viewer) && !rs_session_growing(viewer->hud.sessions[0]));
}

static void tell_note(rs_app *app, rs_viewer *viewer)
{
    const rs_session *session = viewer->hud.sessions[0];
    if (strcmp(viewer->told.text, session->note.text) == 0) { return; }
    viewer->told = session->note;
    if (session->note.text[0]) { rs_app_notify(app, session->trouble != RS_OK, "%s", session->note.text); }
}

/* Takes in what a pipe has brought. Returns whether it brought anything. */
static bool poll_pipe(rs_viewer *viewer)
{
    rs_session *session = viewer->hud.sessions[0];
    rs_playhead *playhead = &viewer->hud.playhead;
    session->now = (int32_t)ceil(playhead->tick);
    if (!rs_session_poll(session)) { return false; }
    playhead->stop = rs_session_fault_tick(session);
    return true;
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
    viewer->forecasting = is_forecasting(&viewer->hud);
    screen->replaceable = !rs_session_growing(viewer->hud.sessions[0]);
    tell_note(app, viewer);
    if (RS_IN_BROWSER) { transcribe(viewer); }
    if (viewer->quit_at_end && is_over(viewer) && app->stats.frames) { screen->closing = true; }
    if (is_moving(viewer) || choosing == RS_SCREEN_MOVING) { return RS_SCREEN_MOVING; }
    return viewer->forecasting || viewer->hud.sessions[0]->stream ? RS_SCREEN_LISTENING : choosing;
}

/* Only stepping sounds, so a seek is silent. */
static void step_viewer(rs_app *app, rs_screen *screen)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    rs_playhead *playhead = &viewer->hud.playhead;
    const double from = playhead->tick;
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
    rs_hud hud = viewer->hud;
    hud.playhead.tick = rs_playhead_after(&hud.playhead, between, track_length(viewer));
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
    if (verdict && verdict->status == RS_MISMATCH) {
        rs_buffer_format(out, " - %s at line %zu", verdict->cut_short ? "cut short" : "wrong", verdict->line);
    } else if (verdict && verdict->status == RS_OK && session->track.last.end) {
        rs_buffer_put(out, verdict->level == RS_LEVEL_RERUN ? " - verified" : " - audited only");
    }
    const int64_t seed = rs_session_seed(session);
    if (seed >= 0) { rs_buffer_format(out, " - seed %lld", (long long)seed); }
    rs_buffer_format(out, " - %s", rs_session_title(session));
}

static void close_viewer(rs_app *app, rs_screen *screen)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    rs_hud *hud = &viewer->hud;
    rs_chooser_close(&viewer->chooser);
    if (viewer->borrowed) { return; }
    if (viewer->piped && app->on_piped && hud->sessions[0]->trouble == RS_OK) { app->on_piped(hud->sessions[0]); }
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
    rs_hud *hud = &viewer->hud;
    rs_chooser_close(&viewer->chooser);
    rs_session_free(hud->sessions[0]);
    hud->sessions[0] = session;
    viewer->prefetch = (rs_prefetch){0};
    viewer->piped = false;
    viewer->transcribed = 0;
    hud->playhead.stop = 0;
    hud->inspected = RS_INSPECT_LATEST;
    hud->log_scroll = hud->inspector_scroll = 0;
}
