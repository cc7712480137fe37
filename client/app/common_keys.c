#include "app/common_keys.h"

#include <math.h>

#include <SDL_keycode.h>

#include "app/open.h"
#include "hud/toolbar.h"
#include "platform/dialog.h"

static void set_muted(rs_app *app, bool muted)
{
    if (muted != app->muted) { rs_app_remember(app, rs_bool("muted", muted)); }
    app->muted = muted;
    rs_speaker_set_volume(app->speaker, muted ? 0 : (float)app->settings.volume);
}

static void set_volume(rs_app *app, double step)
{
    app->settings.volume = fmin(fmax(step, 1), RS_VOLUME_STEPS) / RS_VOLUME_STEPS;
    rs_app_notify(app, false, "Volume %.0f%%", app->settings.volume * 100);
    rs_app_remember(app, rs_number("volume", app->settings.volume));
    set_muted(app, false);
    rs_speaker_play(app->speaker, RS_SOUND_CLICK);
}

static void open_dialog(rs_app *app)
{
    rs_error err;
    if (!app->dialog) {
        app->dialog = rs_dialog_open(app->window.handle, "Open a battle, a log or a presentation", &err);
    }
    if (!app->dialog) { rs_app_notify(app, true, "%s", err.text); }
}

bool rs_poll_open_dialog(rs_app *app)
{
    rs_buffer path = {0};
    rs_error err;
    const rs_dialog_state state = app->dialog ? rs_dialog_poll(app->dialog, &path, &err) : RS_DIALOG_CANCELLED;
    if (state == RS_DIALOG_OPEN) { return true; }
    rs_dialog_free(app->dialog);
    app->dialog = NULL;
    if (state == RS_DIALOG_CHOSEN) { rs_open_file(app, rs_buffer_text(&path)); }
    if (state == RS_DIALOG_FAILED) { rs_app_notify(app, true, "%s", err.text); }
    rs_buffer_free(&path);
    return false;
}

bool rs_take_reserved_input(rs_app *app, const rs_input *input)
{
    if (input->kind == RS_INPUT_PRESS && input->spot && input->spot->kind == RS_SPOT_VOLUME) {
        set_volume(app, (double)input->spot->index);
        return true;
    }
    if (input->kind != RS_INPUT_KEY) { return false; }
    const double step = round(app->settings.volume * RS_VOLUME_STEPS);
    switch (input->key | (input->ctrl ? RS_WITH_CTRL : 0)) {
    case 'o' | RS_WITH_CTRL: open_dialog(app); break;
    case SDLK_UP | RS_WITH_CTRL: set_volume(app, step + 1); break;
    case SDLK_DOWN | RS_WITH_CTRL: set_volume(app, step - 1); break;
    case 'q' | RS_WITH_CTRL: app->quitting = true; break;
    case SDLK_AC_BACK: app->top->closing = app->top->under != NULL; break;
    case SDLK_F11: rs_window_toggle_full_screen(&app->window); break;
    case SDLK_AUDIOMUTE:
        /* The keyboard's own mute key is the system's; this one comes from the toolbar. */
        if (input->clicked) { set_muted(app, !app->muted); }
        break;
    default: return false;
    }
    return true;
}

void rs_press_common_key(rs_app *app, const rs_input *input)
{
    switch (input->key) {
    case SDLK_ESCAPE: app->top->closing = true; break;
    case 'q': app->quitting = true; break;
    case 'f': rs_window_toggle_full_screen(&app->window); break;
    case 's': app->wants_screenshot = !input->ctrl; break;
    case 'm':
        rs_app_notify(app, false, "Sound %s", app->muted ? "on" : "off");
        set_muted(app, !app->muted);
        break;
    case 'v':
        app->reduced_motion = !app->reduced_motion;
        rs_app_notify(app, false, "%s motion", app->reduced_motion ? "Reduced" : "Full");
        rs_app_remember(app, rs_bool("reduced_motion", app->reduced_motion));
        break;
    default: break;
    }
}
