/* How a talk is moved: by a clicker, the keys and the mouse. To look into a battle, the presenter lends it to a viewer,
 * which goes on top, so that Esc leads back to the talk as it was. */
#include <stdlib.h>

#include <SDL_keycode.h>

#include "app/presenter_state.h"
#include "app/viewer.h"
#include "slides/position.h"

static const double seconds_of_pointer = 3;
static const float toolbar_reach = RS_LAYOUT_HEIGHT * 0.75f;

static bool loops(const rs_presenter *self)
{
    return !rs_presenter_is_talk(self) || self->slideshow->presentation->loop;
}

/* A plain battle is read anew each time, and one that has gone bad is passed over. */
void rs_presenter_go_to(rs_app *app, rs_presenter *self, size_t index)
{
    rs_slideshow *slideshow = self->slideshow;
    rs_status status = RS_OK;
    rs_error err;
    if (!rs_presenter_is_talk(self)) { rs_slideshow_close(slideshow, self->view.index); }
    self->view.seconds = 0;
    self->prefetch = (rs_prefetch){0};
    app->stale = true;
    for (size_t tried = 0; tried < slideshow->count; tried++) {
        self->view.index = (index + tried) % slideshow->count;
        if (rs_presenter_slide(self)->open ||
            (status = rs_slideshow_open(slideshow, self->view.index, &err)) == RS_OK) {
            return;
        }
        rs_app_notify(app, true, "%s", err.text);
    }
    rs_app_fail(app, status, &err);
    self->screen.closing = true;
}

void rs_presenter_next(rs_app *app, rs_presenter *self)
{
    if (self->view.index + 1 < self->slideshow->count || loops(self)) {
        rs_presenter_go_to(app, self, self->view.index + 1);
    } else {
        self->view.seconds = rs_presenter_slide(self)->rest;
    }
}

static void previous_slide(rs_app *app, rs_presenter *self)
{
    const size_t index = self->view.index;
    rs_presenter_go_to(app, self, index > 0 ? index - 1 : loops(self) ? self->slideshow->count - 1 : 0);
    if (index > 0) { self->view.seconds = rs_slide_last_hold(rs_presenter_slide(self)); }
}

static void click(rs_app *app, rs_presenter *self, bool forward)
{
    const double seconds = (forward ? rs_slide_forward : rs_slide_back)(rs_presenter_slide(self), self->view.seconds);
    if (rs_presenter_is_talk(self)) { self->view.paused = false; }
    if (seconds >= 0) {
        self->view.seconds = seconds;
    } else {
        (forward ? rs_presenter_next : previous_slide)(app, self);
    }
}

bool rs_presenter_waits(const rs_presenter *self)
{
    const bool ended = self->view.index + 1 == self->slideshow->count && !loops(self) && !self->options.quit_at_end &&
                       self->view.seconds >= rs_presenter_slide(self)->rest;
    return ended || (!self->automatic && rs_slide_waits(rs_presenter_slide(self), self->view.seconds));
}

/* Offers a key that looks into the battle to a viewer of it. */
static void look_closer(rs_app *app, rs_presenter *self, const rs_input *input)
{
    if (!rs_slide_has_excerpt(rs_presenter_slide(self))) {
        rs_app_notify(app, false, "This slide has no battle");
        return;
    }
    rs_hud hud = rs_slide_battle_view(self->slideshow, &self->view);
    hud.playhead.paused = true;
    hud.unattended = hud.captioned = hud.log = hud.inspector = false;
    if (input->key != 't') { hud.clean = false; }
    for (size_t i = 0; i < RS_MAX_SESSIONS && hud.sessions[i] && !hud.clean; i++) {
        rs_session_begin_forecast(hud.sessions[i]);
    }
    rs_viewer *viewer = rs_viewer_borrowing(&hud);
    rs_window_show_pointer(true);
    self->pointer_until = rs_clock();
    rs_viewer_input(app, &viewer->screen, input);
    /* A take-over brings a screen of its own, or says why not. A viewer that has only borrowed holds nothing. */
    input->key == 't' ? free(viewer) : rs_app_push(app, &viewer->screen);
}

static void switch_picture(rs_presenter *self)
{
    self->view.other_picture = !self->view.other_picture;
    self->prefetch = (rs_prefetch){0};
}

static void scale_speed(rs_presenter *self, double factor)
{
    rs_playhead playhead = {.speed = self->view.speed};
    rs_playhead_scale_speed(&playhead, factor);
    self->view.speed = playhead.speed;
}

/* Clickers send Page Down and Up, or arrows; and for their other buttons B or a full stop, and F5. */
static bool press_key(rs_app *app, rs_presenter *self, const rs_input *input)
{
    switch (input->key) {
    case SDLK_PAGEDOWN:
    case SDLK_DOWN:
    case SDLK_RETURN: click(app, self, true); break;
    case SDLK_PAGEUP:
    case SDLK_UP:
    case SDLK_BACKSPACE: click(app, self, false); break;
    case SDLK_RIGHT: rs_presenter_is_talk(self) ? click(app, self, true) : rs_presenter_next(app, self); break;
    case SDLK_LEFT: rs_presenter_is_talk(self) ? click(app, self, false) : previous_slide(app, self); break;
    case 'n': rs_presenter_next(app, self); break;
    case SDLK_HOME: rs_presenter_go_to(app, self, 0); break;
    case SDLK_END: rs_presenter_go_to(app, self, self->slideshow->count - 1); break;
    case 'r': self->view.seconds = 0; break;
    case SDLK_SPACE: rs_presenter_waits(self) ? click(app, self, true) : (void)(self->view.paused ^= true); break;
    case 'a':
        self->automatic = !self->automatic;
        rs_app_notify(app, false, self->automatic ? "It runs by itself" : "It waits for clicks");
        break;
    case 'b':
    case '.': self->blank = true; break;
    case 'c': switch_picture(self); break;
    case 'i':
    case 'l':
    case 't': look_closer(app, self, input); break;
    case '+':
    case '=': scale_speed(self, 2); break;
    case '-': scale_speed(self, 0.5); break;
    case '1': self->view.speed = 1; break;
    case SDLK_F1:
    case '?': self->help = true; break;
    case SDLK_F5:
        if (!rs_window_full_screen(&app->window)) { rs_window_toggle_full_screen(&app->window); }
        break;
    default: return false;
    }
    return true;
}

bool rs_presenter_input(rs_app *app, rs_screen *screen, const rs_input *input)
{
    rs_presenter *self = (rs_presenter *)screen;
    const bool pressed = input->kind == RS_INPUT_KEY || input->kind == RS_INPUT_PRESS;
    if (!rs_presenter_slide(self)->open || (input->kind == RS_INPUT_KEY && input->ctrl)) { return false; }
    if (self->blank) {
        self->blank = !pressed;
        return input->kind != RS_INPUT_KEY || input->key != 'q';
    }
    if (self->help && pressed) {
        self->help = false;
        if (input->kind == RS_INPUT_PRESS || input->key == '?' || input->key == SDLK_F1 || input->key == SDLK_ESCAPE) {
            return true;
        }
    }
    if (input->kind == RS_INPUT_KEY) { return press_key(app, self, input); }
    if (input->kind == RS_INPUT_MOVE) {
        self->pointer_until = rs_clock() + seconds_of_pointer;
        rs_window_show_pointer(true);
    }
    /* The toolbar lies over the caption, so a mouse that only clicks, or points at the battle, does not bring it. */
    if (self->pointer_until == 0 || input->at.y < toolbar_reach) { app->toolbar_until = 0; }
    if (input->kind == RS_INPUT_PRESS && !input->spot) { click(app, self, true); }
    if (input->kind == RS_INPUT_WHEEL && input->wheel) { click(app, self, input->wheel < 0); }
    return true;
}
