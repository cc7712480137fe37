/* The main loop: a fixed step with an accumulator, a frame drawn between steps, and sleep whenever nothing moves. */
#include <math.h>

#include <SDL_events.h>

#include "app/app.h"
#include "app/saving.h"
#include "base/utf8.h"
#include "hud/notice.h"
#include "hud/toolbar.h"
#include "platform/browser.h"
#include "platform/screensaver.h"
#include "playback/cue.h"

enum { LONGEST_TITLE = 300 /* bytes */ };

static const double tick_seconds = 1.0 / RS_TICKS_PER_SECOND;
/* A longer gap was a stall (a stopped process, a dragged window): playback carries on where it was. */
static const double longest_gap = 0.25;
/* A frame that is done within the first time gives the rest to those to come, and a slower one gives the second. */
static const double busy_seconds = 0.008, least_spare_seconds = 0.002;
/* How long the loop may sleep on input, by the screen's activity. */
static const double naps[] = {[RS_SCREEN_STILL] = 0.25, [RS_SCREEN_LISTENING] = 0.03};

typedef struct {
    double last; /* when time was last counted */
    double owed; /* time that has passed and has not been stepped */
    double next_frame;
    bool moving;
} pacer;

static rs_activity poll_world(rs_app *app, double now)
{
    rs_speaker_update(app->speaker, now);
    if (app->notice.message.text[0] && now > app->notice.until) {
        app->notice.message.text[0] = '\0';
        app->stale = true;
    }
    if (app->toolbar_until > 0 && now > app->toolbar_until) {
        app->toolbar_until = 0;
        app->stale = true;
    }
    rs_screen *screen = app->top;
    const rs_activity activity = screen->type->poll ? screen->type->poll(app, screen) : RS_SCREEN_STILL;
    const bool seen = !rs_window_minimised(&app->window);
    rs_screensaver_hold_off(app->window.handle, seen && (activity == RS_SCREEN_MOVING || screen->presenting));
    return activity == RS_SCREEN_MOVING && !seen ? RS_SCREEN_STILL : activity;
}

static void take_steps(rs_app *app, pacer *pace, double now)
{
    rs_screen *screen = app->top;
    const double gap = now - pace->last;
    pace->owed = pace->moving && gap < longest_gap ? pace->owed + gap : tick_seconds;
    while (pace->owed >= tick_seconds) {
        pace->owed -= tick_seconds;
        if (screen->type->step && screen == app->top && !screen->closing) { screen->type->step(app, screen); }
    }
    if (now >= pace->next_frame) {
        pace->next_frame = fmax(pace->next_frame + rs_window_frame_seconds(&app->window), now);
        app->stale = true;
    }
}

static void update_title(rs_app *app)
{
    rs_buffer words = {0};
    rs_buffer title = {0};
    app->top->type->title(app->top, &words);
    rs_utf8_shorten(&words, LONGEST_TITLE);
    rs_buffer_put(&title, "Ringside - ");
    rs_buffer_printable(&title, rs_buffer_text(&words));
    rs_window_title(&app->window, title.data);
    rs_buffer_free(&title);
    rs_buffer_free(&words);
}

static void draw_frame(rs_app *app, double between)
{
    rs_canvas *canvas = app->window.canvas;
    app->stale = false;
    app->hotspots.count = 0;
    rs_canvas_begin(canvas);
    app->top->type->draw(app, app->top, between);
    if (app->wants_screenshot) { rs_save_screenshot(app); }
    if (app->toolbar_until > 0) {
        rs_hud view = {0};
        const rs_overlay overlay = rs_app_overlay(app, &view);
        rs_float_toolbar(&overlay, app->top->hints);
    }
    if (app->notice.message.text[0]) { rs_draw_notice(canvas, app->notice.message.text, app->notice.bad); }
    rs_canvas_present(canvas);
}

/* Goes round once, and returns how long the loop may then sleep. */
static double go_round(rs_app *app, pacer *pace)
{
    const double now = rs_clock();
    const rs_activity activity = poll_world(app, now);
    const bool moving = activity == RS_SCREEN_MOVING;
    const double due = moving && pace->moving ? rs_window_frame_seconds(&app->window) : 0;
    if (moving) { take_steps(app, pace, now); }
    if (pace->moving && !moving) { app->stale = true; }
    pace->moving = moving;
    pace->last = now;

    const rs_screen *polled = app->top;
    rs_app_sweep(app);
    if (app->top != polled) { return 0; }
    if (app->stale && !rs_window_minimised(&app->window)) {
        draw_frame(app, moving ? pace->owed / tick_seconds : 0);
        const double until = fmax(now + busy_seconds, rs_clock() + least_spare_seconds);
        if (app->top->type->prepare) { app->top->type->prepare(app, app->top, until); }
        rs_stats_add(&app->stats, (rs_frame_work){now, rs_clock(), due, rs_window_take_cost(&app->window)});
    }
    update_title(app);
    return moving ? pace->next_frame - rs_clock() : naps[activity];
}

typedef struct {
    rs_app *app;
    pacer pace;
} browser_loop;

/* The browser does the waiting. */
static double go_round_in_browser(void *user)
{
    browser_loop *loop = user;
    rs_app_take_input(loop->app, 0);
    const double nap = go_round(loop->app, &loop->pace);
    return SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1) ? 0 : nap;
}

rs_status rs_app_run(rs_app *app, const rs_app_options *options, rs_error *err)
{
    if (rs_app_open(app, options, err) != RS_OK) { return RS_SYSTEM; }
    if (RS_IN_BROWSER) { rs_browser_run(go_round_in_browser, &(browser_loop){app}); }
    pacer pace = {0};
    while (app->top) { rs_app_take_input(app, go_round(app, &pace)); }
    return app->status == RS_OK ? RS_OK : rs_fail(err, app->status, "%s", app->error.text);
}
