/* The presenter is a clock and a clicker for a slideshow. To look into a battle it lends that battle to a viewer, which
 * goes on top, so that Esc leads back to the talk as it was. */
#include "app/presenter.h"

#include <string.h>

#include <SDL_keycode.h>

#include "app/viewer.h"
#include "slides/controls.h"
#include "slides/position.h"
#include "slides/slide_view.h"

enum { FRAMES_READY = 10 * RS_TICKS_PER_SECOND };

static const double seconds_between_looks = 0.2, seconds_of_controls = 2.5;

typedef struct {
    rs_screen screen;
    rs_slideshow *slideshow;
    rs_presenter_options options;
    rs_slide_view view;
    bool begun, automatic, blank, help;
    bool entered_full_screen;
    size_t shown;          /* slides that have run to their end */
    double next_look;      /* at the files */
    double controls_until; /* when they go again, after the mouse has moved; 0 while they are away */
    rs_prefetch prefetch;
} presenter;

static const rs_open_slide *current(const presenter *self)
{
    return &self->slideshow->slides[self->view.index];
}

static bool is_talk(const presenter *self)
{
    return self->slideshow->presentation != NULL;
}

static bool loops(const presenter *self)
{
    return !is_talk(self) || self->slideshow->presentation->loop;
}

/* A plain battle is read anew each time, and one that has gone bad is passed over. */
static void go_to(rs_app *app, presenter *self, size_t index)
{
    rs_slideshow *slideshow = self->slideshow;
    rs_status status = RS_OK;
    rs_error err;
    if (!is_talk(self)) { rs_slideshow_close(slideshow, self->view.index); }
    self->view.seconds = 0;
    self->prefetch = (rs_prefetch){0};
    app->stale = true;
    for (size_t tried = 0; tried < slideshow->count; tried++) {
        self->view.index = (index + tried) % slideshow->count;
        if (current(self)->open || (status = rs_slideshow_open(slideshow, self->view.index, &err)) == RS_OK) { return; }
        rs_app_notify(app, true, "%s", err.text);
    }
    rs_app_fail(app, status, &err);
    self->screen.closing = true;
}

static void next_slide(rs_app *app, presenter *self)
{
    if (self->view.index + 1 < self->slideshow->count || loops(self)) {
        go_to(app, self, self->view.index + 1);
    } else {
        self->view.seconds = current(self)->rest;
    }
}

static void previous_slide(rs_app *app, presenter *self)
{
    const size_t index = self->view.index;
    go_to(app, self, index > 0 ? index - 1 : loops(self) ? self->slideshow->count - 1 : 0);
    if (index > 0) { self->view.seconds = rs_slide_last_hold(current(self)); }
}

static void click(rs_app *app, presenter *self, bool forward)
{
    const double seconds = (forward ? rs_slide_forward : rs_slide_back)(current(self), self->view.seconds);
    if (is_talk(self)) { self->view.paused = false; }
    if (seconds >= 0) {
        self->view.seconds = seconds;
    } else {
        (forward ? next_slide : previous_slide)(app, self);
    }
}

static bool is_waiting(const presenter *self)
{
    const bool ended = self->view.index + 1 == self->slideshow->count && !loops(self) && !self->options.quit_at_end &&
                       self->view.seconds >= current(self)->rest;
    return ended || (!self->automatic && rs_slide_waits(current(self), self->view.seconds));
}

/* The view of the slide's battle, as far as the talk has come. */
static rs_hud battle_view(const rs_slideshow *slideshow, const rs_slide_view *view)
{
    const rs_excerpt excerpt = rs_slide_excerpt(slideshow, view);
    return rs_excerpt_view(&excerpt, view->seconds - slideshow->slides[view->index].playbill);
}

/* Offers a key that looks into the battle to a viewer of it. */
static void look_closer(rs_app *app, presenter *self, const rs_input *input)
{
    if (!rs_slide_has_excerpt(current(self))) {
        rs_app_notify(app, false, "This slide has no battle");
        return;
    }
    rs_hud hud = battle_view(self->slideshow, &self->view);
    hud.playhead.paused = true;
    hud.unattended = hud.captioned = hud.log = hud.inspector = false;
    if (input->key != 't') { hud.clean = false; }
    for (size_t i = 0; i < RS_MAX_SESSIONS && hud.sessions[i] && !hud.clean; i++) {
        rs_session_begin_forecast(hud.sessions[i]);
    }
    rs_viewer *viewer = rs_viewer_borrowing(&hud);
    rs_app_push(app, &viewer->screen);
    rs_window_show_pointer(true);
    self->controls_until = rs_clock();
    rs_viewer_input(app, &viewer->screen, input);
    if (input->key == 't') { viewer->screen.closing = true; }
}

static void switch_picture(presenter *self)
{
    self->view.other_picture = !self->view.other_picture;
    self->prefetch = (rs_prefetch){0};
}

static void scale_speed(presenter *self, double factor)
{
    rs_playhead playhead = {.speed = self->view.speed};
    rs_playhead_scale_speed(&playhead, factor);
    self->view.speed = playhead.speed;
}

/* Clickers send Page Down and Up, or arrows; and for their other buttons B or a full stop, and F5. */
static bool press_key(rs_app *app, presenter *self, const rs_input *input)
{
    switch (input->key) {
    case SDLK_PAGEDOWN:
    case SDLK_DOWN:
    case SDLK_RETURN: click(app, self, true); break;
    case SDLK_PAGEUP:
    case SDLK_UP:
    case SDLK_BACKSPACE: click(app, self, false); break;
    case SDLK_RIGHT: is_talk(self) ? click(app, self, true) : next_slide(app, self); break;
    case SDLK_LEFT: is_talk(self) ? click(app, self, false) : previous_slide(app, self); break;
    case 'n': next_slide(app, self); break;
    case SDLK_HOME: go_to(app, self, 0); break;
    case SDLK_END: go_to(app, self, self->slideshow->count - 1); break;
    case 'r': self->view.seconds = 0; break;
    case SDLK_SPACE: is_waiting(self) ? click(app, self, true) : (void)(self->view.paused ^= true); break;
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

static bool input_presenter(rs_app *app, rs_screen *screen, const rs_input *input)
{
    presenter *self = (presenter *)screen;
    const bool pressed = input->kind == RS_INPUT_KEY || input->kind == RS_INPUT_PRESS;
    if (!current(self)->open || (input->kind == RS_INPUT_KEY && input->ctrl)) { return false; }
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
        self->controls_until = rs_clock() + seconds_of_controls;
        rs_window_show_pointer(true);
    }
    if (input->kind == RS_INPUT_PRESS && !input->spot) { click(app, self, true); }
    if (input->kind == RS_INPUT_WHEEL && input->wheel) { click(app, self, input->wheel < 0); }
    return true;
}

static bool has_warning(const rs_slideshow *slideshow, const char *warning)
{
    /* Without its place, which any edit may move. */
    const char *cause = strrchr(warning, ':');
    for (size_t i = 0; i < slideshow->warning_count; i++) {
        if (strstr(slideshow->warnings[i], cause ? cause : warning)) { return true; }
    }
    return false;
}

/* The talk stays on its slide, and as far into it. A file that has gone bad leaves the old talk up. */
static void reload(rs_app *app, presenter *self)
{
    rs_slideshow *old = self->slideshow;
    rs_slideshow *fresh = NULL;
    rs_arena arena = {0};
    rs_error err;
    rs_slideshow_options options = old->options;
    options.known = rs_slideshow_results(old, &arena);
    const rs_status status = rs_slideshow_load(old->presentation->path, &options, &fresh, &err);
    rs_arena_free(&arena);
    if (status != RS_OK) {
        rs_app_notify(app, true, "%s", err.text);
        return;
    }
    const size_t index = self->view.index < fresh->count ? self->view.index : fresh->count - 1;
    self->view.seconds = rs_slide_same_place(current(self), self->view.seconds, &fresh->slides[index]);
    self->view.index = index;
    self->prefetch = (rs_prefetch){0};
    self->slideshow = fresh;
    if (fresh->presentation->automatic != old->presentation->automatic && !self->options.quit_at_end) {
        self->automatic = fresh->presentation->automatic;
    }
    size_t news = 0;
    while (news < fresh->warning_count && has_warning(old, fresh->warnings[news])) { news++; }
    rs_slideshow_free(old);
    rs_app_notify(app, news < fresh->warning_count, "%s",
                  news < fresh->warning_count ? fresh->warnings[news] : "Reloaded");
}

static void begin(rs_app *app, presenter *self)
{
    self->begun = true;
    self->entered_full_screen = self->options.full_screen && !rs_window_full_screen(&app->window);
    if (self->entered_full_screen) { rs_window_toggle_full_screen(&app->window); }
    rs_window_show_pointer(false);
    go_to(app, self, self->options.first);
}

/* Starts on the win chances of a timeline that is in sight, and returns whether they are still coming. */
static bool is_forecasting(const presenter *self)
{
    const rs_hud hud = rs_slide_excerpt(self->slideshow, &self->view).hud;
    bool busy = false;
    for (size_t i = 0; i < RS_MAX_SESSIONS && hud.sessions[i] && !hud.clean; i++) {
        rs_session_begin_forecast(hud.sessions[i]);
        busy |= hud.sessions[i]->forecast && rs_forecast_busy(hud.sessions[i]->forecast);
    }
    return busy;
}

static rs_activity poll_presenter(rs_app *app, rs_screen *screen)
{
    presenter *self = (presenter *)screen;
    const double now = rs_clock();
    if (!self->begun) { begin(app, self); }
    if (!current(self)->open) { return RS_SCREEN_STILL; }
    if (is_talk(self) && now >= self->next_look) {
        if (rs_slideshow_changed(self->slideshow)) { reload(app, self); }
        self->next_look = rs_clock() + seconds_between_looks;
    }
    const bool pointed_at = self->help || (app->pointing && rs_hotspot_at(&app->hotspots, app->pointer, NULL));
    if (self->controls_until > 0 && now > self->controls_until && !pointed_at) {
        self->controls_until = 0;
        rs_window_show_pointer(false);
        app->stale = true;
    }
    const bool forecasting = is_forecasting(self);
    app->stale |= forecasting;
    if (!self->view.paused && !self->blank && !self->help && !is_waiting(self)) { return RS_SCREEN_MOVING; }
    return forecasting ? RS_SCREEN_LISTENING : RS_SCREEN_STILL;
}

static double seconds_after(const presenter *self, double steps)
{
    if (self->view.paused || is_waiting(self)) { return self->view.seconds; }
    return rs_slide_advance(current(self), self->view.seconds, steps * self->view.speed / RS_TICKS_PER_SECOND,
                            self->automatic);
}

static void step_presenter(rs_app *app, rs_screen *screen)
{
    presenter *self = (presenter *)screen;
    const double from = self->view.seconds;
    rs_clips *clips = rs_speaker_clips(app->speaker);
    self->view.seconds = seconds_after(self, 1);
    if (clips) {
        const rs_soundscape heard = rs_slide_sound(self->slideshow, &self->view, from, clips);
        rs_speaker_take(app->speaker, &heard);
    }
    if (self->view.seconds < current(self)->seconds) { return; }
    const bool last =
        is_talk(self) ? self->view.index + 1 == self->slideshow->count : ++self->shown == self->slideshow->count;
    if (last && self->options.quit_at_end) {
        screen->closing = true;
    } else {
        next_slide(app, self);
    }
}

static void draw_presenter(rs_app *app, rs_screen *screen, double between)
{
    presenter *self = (presenter *)screen;
    rs_hud settings = {0};
    const rs_overlay overlay = rs_app_overlay(app, &settings);
    if (self->blank || !current(self)->open) {
        rs_fill_rect(overlay.canvas, rs_rect_inset(RS_SCREEN, -RS_LAYOUT_WIDTH), 0, RS_BLACK);
        return;
    }
    self->view.reduced_motion = settings.reduced_motion;
    rs_slide_view view = self->view;
    view.seconds = seconds_after(self, between);
    rs_draw_slide(overlay.canvas, self->slideshow, &view);
    if (self->help) {
        rs_draw_slide_help(&overlay);
    } else if (self->controls_until > 0) {
        rs_draw_slide_controls(&overlay, view.index, self->slideshow->count, rs_slide_has_excerpt(current(self)));
    }
}

/* A still slide spends its time on the art of the battle that follows. */
static void prepare_presenter(rs_app *app, rs_screen *screen, double until)
{
    presenter *self = (presenter *)screen;
    rs_slide_view view = self->view;
    if (!rs_slide_has_excerpt(current(self)) && view.index + 1 < self->slideshow->count) {
        view.index++;
        view.seconds = 0;
    }
    if (!rs_slide_has_excerpt(&self->slideshow->slides[view.index])) { return; }
    const rs_hud hud = battle_view(self->slideshow, &view);
    while (rs_clock() < until &&
           rs_prefetch_ahead(&self->prefetch, app->window.canvas, &hud, FRAMES_READY, until - rs_clock())) {}
}

static void title_presenter(const rs_screen *screen, rs_buffer *out)
{
    const presenter *self = (const presenter *)screen;
    const rs_open_slide *open = current(self);
    const rs_slide_view *view = &self->view;
    const rs_hud hud = rs_slide_has_excerpt(open) ? battle_view(self->slideshow, view) : (rs_hud){0};
    const rs_session *session = hud.sessions[0] ? rs_hud_lead(&hud) : NULL;
    const char *words = open->open ? rs_slide_words(open, view->seconds) : NULL;
    rs_buffer_format(out, "presenting %zu of %zu - ", view->index + 1, self->slideshow->count);
    if (view->seconds < open->playbill || open->slide.kind == RS_SLIDE_TITLE) { rs_buffer_put(out, "title card - "); }
    if (session) {
        rs_buffer_format(out, "turn %lld - ", (long long)rs_cue_track_turn_at(&session->track, hud.playhead.tick));
    }
    rs_buffer_number(out, session ? hud.playhead.speed : view->speed);
    rs_buffer_put(out, view->paused ? "x - paused" : "x");
    if (session && hud.playhead.tick >= session->track.length) { rs_buffer_put(out, " - ended"); }
    if (open->open && is_waiting(self)) { rs_buffer_put(out, " - holding"); }
    if (self->blank) { rs_buffer_put(out, " - blank"); }
    if (words) { rs_buffer_format(out, " - %s", rs_words("%s", words).text); }
    rs_buffer_format(out, " - %s",
                     session && !is_talk(self) ? rs_session_title(session) : rs_slideshow_title(self->slideshow));
}

static void close_presenter(rs_app *app, rs_screen *screen)
{
    presenter *self = (presenter *)screen;
    rs_slideshow_free(self->slideshow);
    if (app->quitting) { return; }
    rs_window_show_pointer(true);
    if (self->entered_full_screen && rs_window_full_screen(&app->window)) {
        rs_window_toggle_full_screen(&app->window);
    }
}

static const rs_screen_type presenter_type = {input_presenter, poll_presenter,  step_presenter,   draw_presenter,
                                              title_presenter, close_presenter, prepare_presenter};

rs_screen *rs_presenter_new(rs_slideshow *slideshow, const rs_presenter_options *options)
{
    presenter *self = rs_alloc(1, sizeof *self);
    *self = (presenter){{&presenter_type, .replaceable = true},
                        slideshow,
                        *options,
                        {.speed = options->speed > 0 ? options->speed : 1, .paused = options->paused}};
    self->automatic = !slideshow->presentation || slideshow->presentation->automatic || options->quit_at_end;
    return &self->screen;
}
