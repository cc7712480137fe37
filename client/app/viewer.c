/* The viewer's life and its share of the loop. Its keys are in viewer_input.c. */
#include "app/viewer.h"

#include <math.h>
#include <string.h>

#include "app/calculator.h"

/* How far ahead art is made: before a battle's first frame, and then in spare time. */
enum { FRAMES_READY_AT_ONCE = 12, FRAMES_READY = 10 * RS_TICKS_PER_SECOND };

static double reel_length(const rs_viewer *viewer)
{
    return rs_hud_lead(&viewer->hud)->reel.length;
}

static bool is_moving(const rs_viewer *viewer)
{
    return !viewer->hud.playhead.paused && viewer->hud.playhead.tick < reel_length(viewer);
}

static bool is_over(const rs_viewer *viewer)
{
    const rs_playhead *playhead = &viewer->hud.playhead;
    const bool stopped = playhead->paused && playhead->stop > 0 && playhead->tick == playhead->stop;
    return stopped || (playhead->tick >= reel_length(viewer) && !rs_show_growing(viewer->hud.shows[0]));
}

static void tell_note(rs_app *app, rs_viewer *viewer)
{
    const rs_show *show = viewer->hud.shows[0];
    if (strcmp(viewer->told.text, show->note.text) == 0) { return; }
    viewer->told = show->note;
    if (show->note.text[0]) { rs_app_notify(app, show->trouble != RS_OK, "%s", show->note.text); }
}

/* Takes in what a pipe has brought. Returns whether it brought anything. */
static bool poll_pipe(rs_viewer *viewer)
{
    rs_show *show = viewer->hud.shows[0];
    rs_playhead *playhead = &viewer->hud.playhead;
    show->now = (int32_t)ceil(playhead->tick);
    if (!rs_show_poll(show)) { return false; }
    playhead->stop = rs_show_fault_tick(show);
    return true;
}

static bool is_forecasting(const rs_hud *hud)
{
    for (size_t i = 0; i < RS_MAX_SHOWS; i++) {
        if (hud->shows[i] && hud->shows[i]->forecast && rs_forecast_busy(hud->shows[i]->forecast)) { return true; }
    }
    return false;
}

static rs_activity poll_viewer(rs_app *app, rs_screen *screen)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    if (viewer->record) { rs_show_record(viewer->hud.shows[0], viewer->record); }
    viewer->record = NULL;
    rs_viewer_reload(app, viewer);
    const rs_activity choosing = rs_viewer_poll_choice(app, viewer);
    if (poll_pipe(viewer) || viewer->forecasting) { app->stale = true; }
    viewer->forecasting = is_forecasting(&viewer->hud);
    tell_note(app, viewer);
    if (viewer->quit_at_end && is_over(viewer) && app->stats.frames) { screen->closing = true; }
    if (is_moving(viewer) || choosing == RS_SCREEN_MOVING) { return RS_SCREEN_MOVING; }
    return viewer->forecasting || viewer->hud.shows[0]->stream ? RS_SCREEN_LISTENING : choosing;
}

/* Only stepping sounds, so a seek is silent. */
static void step_viewer(rs_app *app, rs_screen *screen)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    rs_playhead *playhead = &viewer->hud.playhead;
    const rs_reel *reel = &rs_hud_lead(&viewer->hud)->reel;
    const size_t first = rs_reel_applied(reel, playhead->tick);
    rs_playhead_step(playhead, reel_length(viewer));
    const size_t end = playhead->speed <= RS_FASTEST_WITH_SOUND ? rs_reel_applied(reel, playhead->tick) : first;
    for (size_t i = first; i < end; i++) {
        rs_sound sound;
        if (rs_cue_sound(&reel->cues[i], &sound)) { rs_speaker_play(app->speaker, sound); }
    }
}

static void draw_viewer(rs_app *app, rs_screen *screen, double between)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    rs_chooser *chooser = &viewer->chooser;
    rs_hud hud = viewer->hud;
    hud.playhead.tick = rs_playhead_after(&hud.playhead, between, reel_length(viewer));
    hud.prompt = rs_viewer_choosing(viewer) ? chooser->menu.prompt : NULL;
    hud.focus = hud.prompt ? rs_chooser_option(chooser) : NULL;
    if (hud.prompt) { hud.keys_taken = !chooser->menu.released; }
    const rs_overlay overlay = rs_app_overlay(app, &hud);
    if (viewer->scout.to == 0) {
        while (rs_scout_ahead(&viewer->scout, overlay.canvas, &hud, FRAMES_READY_AT_ONCE, INFINITY)) {}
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
        if (!rs_scout_ahead(&viewer->scout, canvas, &viewer->hud, FRAMES_READY, until - rs_clock())) {
            rs_scout_panel(&viewer->scout, canvas, &viewer->hud, until - rs_clock());
            return;
        }
    }
}

static void title_viewer(const rs_screen *screen, rs_buffer *out)
{
    const rs_viewer *viewer = (const rs_viewer *)screen;
    const rs_hud *hud = &viewer->hud;
    const rs_show *show = hud->shows[0];
    const rs_verdict *verdict = rs_show_verdict(show);
    rs_buffer_format(out, "turn %lld - ", (long long)rs_reel_turn_at(&rs_hud_lead(hud)->reel, hud->playhead.tick));
    rs_buffer_number(out, hud->playhead.speed);
    rs_buffer_put(out, hud->playhead.paused ? "x - paused" : "x");
    if (hud->playhead.tick >= reel_length(viewer) && show->reel.last.end) { rs_buffer_put(out, " - ended"); }
    rs_viewer_title_choice(viewer, out);
    if (verdict && verdict->status == RS_MISMATCH) {
        rs_buffer_format(out, " - %s at line %zu", verdict->cut_short ? "cut short" : "wrong", verdict->line);
    } else if (verdict && verdict->status == RS_OK && show->reel.last.end) {
        rs_buffer_put(out, verdict->level == RS_LEVEL_RERUN ? " - verified" : " - audited only");
    }
    const int64_t seed = rs_show_seed(show);
    if (seed >= 0) { rs_buffer_format(out, " - seed %lld", (long long)seed); }
    rs_buffer_format(out, " - %s", rs_show_title(show));
}

static void close_viewer(rs_app *app, rs_screen *screen)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    rs_hud *hud = &viewer->hud;
    rs_chooser_close(&viewer->chooser);
    if (viewer->piped && app->on_piped && hud->shows[0]->trouble == RS_OK) { app->on_piped(hud->shows[0]); }
    for (size_t i = 0; i < RS_MAX_SHOWS && hud->shows[i]; i++) {
        rs_show_abandon(hud->shows[i]);
        rs_app_fail(app, hud->shows[i]->trouble, &hud->shows[i]->note);
        rs_show_free(hud->shows[i]);
    }
}

static const rs_screen_type viewer_type = {rs_viewer_input, poll_viewer,  step_viewer,   draw_viewer,
                                           title_viewer,    close_viewer, prepare_viewer};

rs_viewer *rs_viewer_new(const rs_hud *hud)
{
    rs_viewer *viewer = rs_alloc(1, sizeof *viewer);
    viewer->screen.type = &viewer_type;
    viewer->hud = *hud;
    viewer->piped = hud->shows[0]->stream != NULL;
    rs_viewer_watch_file(viewer);
    return viewer;
}

rs_screen *rs_screen_to_watch(const rs_hud *hud, bool quit_at_end)
{
    rs_viewer *viewer = rs_viewer_new(hud);
    viewer->quit_at_end = quit_at_end;
    return rs_calculator_suits(viewer) ? rs_calculator_new(viewer) : &viewer->screen;
}

rs_screen *rs_viewer_open(rs_app *app, const char *path)
{
    rs_show *show = NULL;
    rs_error err;
    if (rs_show_open(path, &(rs_show_options){.pace = rs_scene_pace}, &show, &err) != RS_OK) {
        rs_app_notify(app, true, "%s", err.text);
        return NULL;
    }
    const rs_viewer *old = app->top && app->top->type == &viewer_type ? (const rs_viewer *)app->top : NULL;
    if (app->top && (rs_is_calculator(app->top) || (old && !rs_show_growing(old->hud.shows[0])))) {
        app->top->closing = true;
    }
    const rs_hud hud = {.shows = {show}, .playhead = {.speed = app->speed, .stop = rs_show_fault_tick(show)}};
    rs_app_push(app, rs_screen_to_watch(&hud, false));
    return app->top;
}

void rs_viewer_replace(rs_viewer *viewer, rs_show *show)
{
    rs_hud *hud = &viewer->hud;
    rs_chooser_close(&viewer->chooser);
    rs_show_free(hud->shows[0]);
    hud->shows[0] = show;
    viewer->scout = (rs_scout){0};
    viewer->piped = false;
    hud->playhead.stop = 0;
    hud->inspected = RS_INSPECT_LATEST;
    hud->log_scroll = hud->inspector_scroll = 0;
}
