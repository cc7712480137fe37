/* Turns SDL's events into inputs for the top screen, and acts on the keys that work everywhere. */
#include <ctype.h>
#include <math.h>

#include <SDL.h>

#include "app/app.h"
#include "app/open.h"

static void press_common_key(rs_app *app, const rs_input *input)
{
    switch (input->key) {
    case SDLK_ESCAPE: app->top->closing = true; break;
    case 'q': app->quitting = true; break;
    case SDLK_F11:
    case 'f': rs_window_toggle_full_screen(&app->window); break;
    case 's': app->wants_screenshot = !input->ctrl; break;
    case 'm':
        app->muted = !app->muted;
        rs_speaker_set_volume(app->speaker, app->muted ? 0 : 1);
        rs_app_notify(app, false, "Sound %s", app->muted ? "off" : "on");
        break;
    default: break;
    }
}

static void deliver(rs_app *app, rs_input input)
{
    input.at = app->pointer;
    input.spot = app->pointing ? rs_hotspot_at(&app->hotspots, app->pointer, NULL) : NULL;
    if (input.kind == RS_INPUT_PRESS && input.spot && input.spot->kind == RS_SPOT_KEY) {
        input.kind = RS_INPUT_KEY;
        input.clicked = true;
        input.key = (int32_t)input.spot->index;
    }
    app->stale = true;
    if (!app->top->type->input(app, app->top, &input) && input.kind == RS_INPUT_KEY) { press_common_key(app, &input); }
}

static void deliver_pointer(rs_app *app, rs_input_kind kind, int x, int y)
{
    /* A window that opens under a resting mouse hears of a move, which must not take the focus from the keys. */
    const bool arrival = kind == RS_INPUT_MOVE && !app->pointing;
    app->pointing = app->stale = true;
    app->pointer = rs_canvas_locate(app->window.canvas, x, y);
    if (!arrival) { deliver(app, (rs_input){.kind = kind}); }
}

/* Digits and symbols sit on different keys in different layouts, so they are taken from the text that is typed. */
static bool is_typed(int32_t key)
{
    return key > ' ' && key < SDLK_DELETE && !isalpha(key);
}

static void take_key(rs_app *app, const SDL_KeyboardEvent *event)
{
    const SDL_Keycode key = event->keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event->keysym.sym;
    const bool repeats = key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_UP || key == SDLK_DOWN;
    if (is_typed(key) || (event->repeat && !repeats) || (event->keysym.mod & (KMOD_LALT | KMOD_GUI))) { return; }
    deliver(app, (rs_input){.kind = RS_INPUT_KEY,
                            .key = key,
                            .ctrl = event->keysym.mod & KMOD_CTRL,
                            .shift = event->keysym.mod & KMOD_SHIFT});
}

static void take_window_event(rs_app *app, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_LEAVE) { app->pointing = false; }
    if (event->event != SDL_WINDOWEVENT_MOVED) { app->stale = true; }
}

static void take_event(rs_app *app, const SDL_Event *event)
{
    if (rs_window_take_event(&app->window, event)) { app->stale = true; }
    switch (event->type) {
    case SDL_QUIT: app->quitting = true; break;
    case SDL_WINDOWEVENT: take_window_event(app, &event->window); break;
    case SDL_KEYDOWN: take_key(app, &event->key); break;
    case SDL_TEXTINPUT:
        if (is_typed(event->text.text[0])) {
            deliver(app, (rs_input){.kind = RS_INPUT_KEY, .key = event->text.text[0]});
        }
        break;
    case SDL_MOUSEMOTION: deliver_pointer(app, RS_INPUT_MOVE, event->motion.x, event->motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button != SDL_BUTTON_LEFT) { break; }
        deliver_pointer(app, event->button.state == SDL_PRESSED ? RS_INPUT_PRESS : RS_INPUT_RELEASE, event->button.x,
                        event->button.y);
        break;
    case SDL_MOUSEWHEEL: deliver(app, (rs_input){.kind = RS_INPUT_WHEEL, .wheel = event->wheel.y}); break;
    case SDL_DROPFILE:
        rs_open_file(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    default: break;
    }
}

void rs_app_take_input(rs_app *app, double seconds)
{
    SDL_Event event;
    bool came = seconds > 0 ? SDL_WaitEventTimeout(&event, (int)ceil(seconds * 1000)) : SDL_PollEvent(&event);
    for (; came && app->top; came = SDL_PollEvent(&event)) {
        take_event(app, &event);
        rs_app_sweep(app);
        /* The next key must find what this one led to: a menu opened, a screenshot taken. */
        if (event.type == SDL_KEYDOWN && !event.key.repeat) {
            SDL_FlushEvent(SDL_POLLSENTINEL); /* or the next poll would stop at it, with nothing taken */
            break;
        }
    }
}
