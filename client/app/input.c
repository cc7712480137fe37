/* Turns SDL's events into inputs for the top screen. */
#include <math.h>

#include <SDL.h>

#include "app/app.h"
#include "app/common_keys.h"
#include "app/keyboard.h"
#include "app/open.h"
#include "platform/program.h"

enum { TOOLBAR_SECONDS = 3 };

static void deliver(rs_app *app, rs_input input)
{
    input.at = app->pointer;
    input.spot = app->pointing ? rs_hotspot_at(&app->hotspots, app->pointer, NULL) : NULL;
    if (input.kind == RS_INPUT_PRESS && input.spot && input.spot->kind == RS_SPOT_KEY) {
        input.kind = RS_INPUT_KEY;
        input.clicked = true;
        input.key = (int32_t)input.spot->index & ~(RS_WITH_CTRL | RS_WITH_SHIFT);
        input.ctrl = input.spot->index & RS_WITH_CTRL;
        input.shift = input.spot->index & RS_WITH_SHIFT;
    }
    app->stale = true;
    if (rs_take_reserved_input(app, &input) || app->top->type->input(app, app->top, &input)) { return; }
    if (input.kind == RS_INPUT_KEY) { rs_press_common_key(app, &input); }
}

static void deliver_pointer(rs_app *app, rs_input_kind kind, int x, int y)
{
    /* A window that opens under a resting mouse hears of a move, which must not take the focus from the keys. */
    const bool arrival = kind == RS_INPUT_MOVE && !app->pointing;
    app->pointing = app->stale = true;
    app->pointer = rs_canvas_locate(app->window.canvas, x, y);
    if (arrival) { return; }
    app->toolbar_until = rs_clock() + TOOLBAR_SECONDS;
    deliver(app, (rs_input){.kind = kind});
}

static void take_key(rs_app *app, const SDL_Event *event)
{
    rs_input input;
    if (rs_keyboard_read(event, app->top->typing, &input)) { deliver(app, input); }
}

/* SDL adds up a touchpad's fractions, and reports no notch until there is a whole one. */
static void take_wheel(rs_app *app, const SDL_MouseWheelEvent *event)
{
    if (event->x || event->y) {
        deliver(app, (rs_input){.kind = RS_INPUT_WHEEL, .wheel = event->y, .sideways = event->x});
    }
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
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT: take_key(app, event); break;
    case SDL_MOUSEMOTION: deliver_pointer(app, RS_INPUT_MOVE, event->motion.x, event->motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button != SDL_BUTTON_LEFT) { break; }
        deliver_pointer(app, event->button.state == SDL_PRESSED ? RS_INPUT_PRESS : RS_INPUT_RELEASE, event->button.x,
                        event->button.y);
        break;
    case SDL_MOUSEWHEEL: take_wheel(app, &event->wheel); break;
    case SDL_DROPFILE:
        rs_open_file(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    default: break;
    }
}

void rs_app_take_input(rs_app *app, double seconds)
{
    if (rs_interrupted()) { app->quitting = true; }
    if (rs_poll_open_dialog(app)) { seconds = fmin(seconds, 0.05); }
    rs_app_sweep(app);
    if (!app->top) { return; }
    rs_keyboard_update(app->top->typing);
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
