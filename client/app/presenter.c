/* The presenter is a clock for a slideshow, and watches its files. Its keys are in presenter_input.c. */
#include "app/presenter.h"

#include <string.h>

#include <SDL_keycode.h>

#include "app/presenter_state.h"
#include "slides/position.h"
#include "slides/slide_help.h"

enum { FRAMES_READY = 10 * RS_TICKS_PER_SECOND };

/* The first few are only for a slide that has a battle. */
enum { BATTLE_HINTS = 3 };
static const rs_hint hints[] = {{"I", "inspect", 'i'},
                                {"T", "take over", 't'},
                                {"Space", "pause", SDLK_SPACE},
                                {"←", "previous", SDLK_PAGEUP},
                                {"→", "next", SDLK_PAGEDOWN},
                                {"B", "blank", 'b'},
                                {"?", "help", '?'},
                                {0}};

static const double seconds_between_looks = 0.2;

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
static void reload(rs_app *app, rs_presenter *self)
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
    self->view.seconds = rs_slide_same_place(rs_presenter_slide(self), self->view.seconds, &fresh->slides[index]);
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

static void begin(rs_app *app, rs_presenter *self)
{
    self->begun = true;
    self->entered_full_screen = self->options.full_screen && !rs_window_full_screen(&app->window);
    if (self->entered_full_screen) { rs_window_toggle_full_screen(&app->window); }
    rs_window_show_pointer(false);
    rs_presenter_go_to(app, self, self->options.first);
}

/* Starts on the win chances of a timeline that is in sight, and returns whether they are still coming. */
static bool is_forecasting(const rs_presenter *self)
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
    rs_presenter *self = (rs_presenter *)screen;
    const double now = rs_clock();
    if (!self->begun) { begin(app, self); }
    if (!rs_presenter_slide(self)->open) { return RS_SCREEN_STILL; }
    if (rs_presenter_is_talk(self) && now >= self->next_look) {
        if (rs_slideshow_changed(self->slideshow)) { reload(app, self); }
        self->next_look = rs_clock() + seconds_between_looks;
    }
    if (self->pointer_until > 0 && now > self->pointer_until && app->toolbar_until == 0 && !self->help) {
        self->pointer_until = 0;
        rs_window_show_pointer(false);
    }
    const bool forecasting = is_forecasting(self);
    app->stale |= forecasting;
    if (!self->view.paused && !self->blank && !self->help && !rs_presenter_waits(self)) { return RS_SCREEN_MOVING; }
    return forecasting ? RS_SCREEN_LISTENING : RS_SCREEN_STILL;
}

static double seconds_after(const rs_presenter *self, double steps)
{
    if (self->view.paused || rs_presenter_waits(self)) { return self->view.seconds; }
    return rs_slide_advance(rs_presenter_slide(self), self->view.seconds,
                            steps * self->view.speed / RS_TICKS_PER_SECOND, self->automatic);
}

static void step_presenter(rs_app *app, rs_screen *screen)
{
    rs_presenter *self = (rs_presenter *)screen;
    const double from = self->view.seconds;
    rs_clips *clips = rs_speaker_clips(app->speaker);
    self->view.seconds = seconds_after(self, 1);
    if (clips) {
        const rs_soundscape heard = rs_slide_sound(self->slideshow, &self->view, from, clips);
        rs_speaker_take(app->speaker, &heard);
    }
    if (self->view.seconds < rs_presenter_slide(self)->seconds) { return; }
    const bool last = rs_presenter_is_talk(self) ? self->view.index + 1 == self->slideshow->count
                                                 : ++self->shown == self->slideshow->count;
    if (last && self->options.quit_at_end) {
        screen->closing = true;
    } else {
        rs_presenter_next(app, self);
    }
}

static void draw_presenter(rs_app *app, rs_screen *screen, double between)
{
    rs_presenter *self = (rs_presenter *)screen;
    rs_hud settings = {0};
    const rs_overlay overlay = rs_app_overlay(app, &settings);
    if (self->blank || !rs_presenter_slide(self)->open) {
        rs_fill_rect(overlay.canvas, rs_rect_inset(RS_SCREEN, -RS_LAYOUT_WIDTH), 0, RS_BLACK);
        return;
    }
    self->view.reduced_motion = settings.reduced_motion;
    rs_slide_view view = self->view;
    view.seconds = seconds_after(self, between);
    rs_draw_slide(overlay.canvas, self->slideshow, &view);
    if (self->help) { rs_draw_slide_help(&overlay); }
    screen->hints = rs_slide_has_excerpt(rs_presenter_slide(self)) ? hints : hints + BATTLE_HINTS;
}

/* A still slide spends its time on the art of the battle that follows. */
static void prepare_presenter(rs_app *app, rs_screen *screen, double until)
{
    rs_presenter *self = (rs_presenter *)screen;
    rs_slide_view view = self->view;
    if (!rs_slide_has_excerpt(rs_presenter_slide(self)) && view.index + 1 < self->slideshow->count) {
        view.index++;
        view.seconds = 0;
    }
    if (!rs_slide_has_excerpt(&self->slideshow->slides[view.index])) { return; }
    const rs_hud hud = rs_slide_battle_view(self->slideshow, &view);
    while (rs_clock() < until &&
           rs_prefetch_ahead(&self->prefetch, app->window.canvas, &hud, FRAMES_READY, until - rs_clock())) {}
}

static void title_presenter(const rs_screen *screen, rs_buffer *out)
{
    const rs_presenter *self = (const rs_presenter *)screen;
    const rs_open_slide *open = rs_presenter_slide(self);
    const rs_slide_view *view = &self->view;
    const rs_hud hud = rs_slide_has_excerpt(open) ? rs_slide_battle_view(self->slideshow, view) : (rs_hud){0};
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
    if (open->open && rs_presenter_waits(self)) { rs_buffer_put(out, " - holding"); }
    if (self->blank) { rs_buffer_put(out, " - blank"); }
    if (words) { rs_buffer_format(out, " - %s", rs_words("%s", words).text); }
    rs_buffer_format(out, " - %s",
                     session && !rs_presenter_is_talk(self) ? rs_session_title(session)
                                                            : rs_slideshow_title(self->slideshow));
}

static void close_presenter(rs_app *app, rs_screen *screen)
{
    rs_presenter *self = (rs_presenter *)screen;
    rs_slideshow_free(self->slideshow);
    if (app->quitting) { return; }
    rs_window_show_pointer(true);
    if (self->entered_full_screen && rs_window_full_screen(&app->window)) {
        rs_window_toggle_full_screen(&app->window);
    }
}

static const rs_screen_type presenter_type = {rs_presenter_input, poll_presenter,  step_presenter,   draw_presenter,
                                              title_presenter,    close_presenter, prepare_presenter};

rs_screen *rs_presenter_new(rs_slideshow *slideshow, const rs_presenter_options *options)
{
    rs_presenter *self = rs_alloc(1, sizeof *self);
    *self = (rs_presenter){{&presenter_type, .replaceable = true, .presenting = true},
                           slideshow,
                           *options,
                           {.speed = options->speed > 0 ? options->speed : 1, .paused = options->paused}};
    self->automatic = !slideshow->presentation || slideshow->presentation->automatic || options->quit_at_end;
    return &self->screen;
}
