/* The app's life, its stack of screens and its messages. */
#include "app/app.h"

#include <stdlib.h>

#include "app/keyboard.h"
#include "platform/browser.h"
#include "platform/dialog.h"
#include "platform/files.h"
#include "platform/path.h"
#include "theme/stock.h"

enum { GOOD_NOTICE_SECONDS = 3, BAD_NOTICE_SECONDS = 12 };

rs_app *rs_app_new(void)
{
    rs_app *app = rs_alloc(1, sizeof *app);
    app->stats.began = rs_clock();
    return app;
}

static void heed_settings(rs_app *app, rs_status status, const rs_error *err)
{
    if (status == RS_OK) { return; }
    app->remembers = false;
    rs_app_notify(app, true, "Settings are not kept. %s", err->text);
}

void rs_app_remember(rs_app *app, rs_value setting)
{
    rs_error err;
    if (app->remembers) { heed_settings(app, rs_settings_save(setting, &err), &err); }
}

/* A bundled battle is in the gallery already, and a pipe cannot be opened again. */
void rs_app_remember_file(rs_app *app, const char *path)
{
    rs_error err;
    char *real = app->remembers ? rs_real_path(path) : NULL;
    char *assets = real ? rs_real_path(rs_buffer_text(&app->assets)) : NULL;
    if (real && rs_path_info(real).kind < RS_PATH_LINK && !(assets && rs_path_is_within(real, assets))) {
        heed_settings(app, rs_settings_note_recent(&app->settings, real, &err), &err);
    }
    free(assets);
    free(real);
}

rs_status rs_app_open(rs_app *app, const rs_app_options *options, rs_error *err)
{
    rs_error unread;
    app->settings = (rs_settings){.speed = 1, .volume = 1};
    app->remembers = options->remembers;
    if (app->remembers) { heed_settings(app, rs_settings_load(&app->settings, &unread), &unread); }
    app->reduced_motion = options->reduced_motion || app->settings.reduced_motion;
    app->muted = options->muted || app->settings.muted;
    app->clean = options->clean;
    app->on_piped = options->on_piped;
    app->speed = options->speed > 0 ? options->speed : app->settings.speed;
    rs_status status = rs_find_assets(&app->assets, err);
    if (status == RS_OK) {
        status =
            rs_window_open(&app->window, options->width, options->height, options->renderer, app->assets.data, err);
    }
    if (status != RS_OK) { return status; }
    app->stats.renderer = rs_window_renderer(&app->window);
    if (options->full_screen) { rs_window_toggle_full_screen(&app->window); }
    app->speaker = rs_speaker_new();
    rs_speaker_set_volume(app->speaker, app->muted ? 0 : (float)app->settings.volume);
    rs_keyboard_start();
    if (options->opened) { rs_app_remember_file(app, options->opened); }
    return RS_OK;
}

void rs_app_free(rs_app *app)
{
    if (!app) { return; }
    app->quitting = true;
    rs_app_sweep(app);
    rs_dialog_free(app->dialog);
    rs_arena_free(&app->settings.arena);
    rs_speaker_free(app->speaker);
    rs_window_close(&app->window);
    rs_buffer_free(&app->assets);
    free(app);
}

/* The old picture's hotspots mean nothing to another screen. */
static void change_screen(rs_app *app)
{
    app->hotspots.count = 0;
    app->stale = true;
}

void rs_app_push(rs_app *app, rs_screen *screen)
{
    screen->under = app->top;
    app->top = screen;
    change_screen(app);
}

/* A page has nowhere to quit to, so its last screen stays. */
static void keep_a_screen(rs_app *app)
{
    const rs_screen *staying = app->top;
    while (staying && staying->closing) { staying = staying->under; }
    if (!staying && app->top) { app->top->closing = false; }
    app->quitting = false;
}

void rs_app_sweep(rs_app *app)
{
    if (RS_IN_BROWSER && app->window.canvas) { keep_a_screen(app); }
    for (rs_screen **link = &app->top; *link;) {
        rs_screen *screen = *link;
        if (!screen->closing && !app->quitting) {
            link = &screen->under;
            continue;
        }
        *link = screen->under;
        if (screen->type->close) { screen->type->close(app, screen); }
        free(screen);
        if (!app->notice.bad) { app->notice.message.text[0] = '\0'; } /* it was about that screen */
        change_screen(app);
    }
}

rs_overlay rs_app_overlay(rs_app *app, rs_hud *hud)
{
    hud->reduced_motion = app->reduced_motion;
    hud->muted = app->muted;
    hud->volume = (float)app->settings.volume;
    hud->can_go_back = app->top && app->top->under;
    hud->pointing = app->pointing;
    hud->pointer = app->pointer;
    return (rs_overlay){app->window.canvas, hud, &app->hotspots, app->pointing};
}

void rs_app_notify(rs_app *app, bool bad, const char *format, ...)
{
    rs_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(&text, format, arguments);
    va_end(arguments);
    rs_fail(&app->notice.message, RS_OK, "%s", rs_buffer_text(&text));
    rs_buffer_free(&text);
    app->notice.bad = bad;
    app->notice.until = rs_clock() + (bad ? BAD_NOTICE_SECONDS : GOOD_NOTICE_SECONDS);
    app->stale = true;
    if (bad) { rs_speaker_play(app->speaker, RS_SOUND_ERROR); }
}

void rs_app_fail(rs_app *app, rs_status status, const rs_error *error)
{
    if (status <= app->status) { return; }
    app->status = status;
    app->error = *error;
}
