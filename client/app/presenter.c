/* The presenter keeps a viewer of its own, off the stack of screens, and holds it still before and after the battle. */
#include "app/presenter.h"

#include <stdlib.h>
#include <string.h>

#include <SDL_keycode.h>

#include "app/viewer.h"
#include "menus/thumbnail.h"

enum { CARD_TICKS = 4 * RS_TICKS_PER_SECOND, RESULT_TICKS = 3 * RS_TICKS_PER_SECOND };

typedef enum { TITLE_CARD, BATTLE, RESULT } act;

typedef struct {
    rs_screen screen;
    rs_programme programme;
    rs_arena arena;    /* holds its paths */
    rs_viewer *viewer; /* NULL only before the first poll, and once closing */
    size_t index;      /* of the battle that is on */
    size_t shown;      /* battles so far */
    act act;
    double age;          /* of the card or the result, in ticks */
    bool entered_screen; /* the window was not full screen before */
} presenter;

static void drop_viewer(rs_app *app, presenter *self)
{
    if (!self->viewer) { return; }
    self->programme.view.playhead = self->viewer->hud.playhead;
    self->viewer->screen.type->close(app, &self->viewer->screen);
    free(self->viewer);
    self->viewer = NULL;
}

/* Puts on the battle at `index`, or the first after it that still opens. */
static void put_on(rs_app *app, presenter *self, size_t index)
{
    const rs_programme *programme = &self->programme;
    drop_viewer(app, self);
    rs_hud hud = programme->view;
    rs_status status = RS_OK;
    rs_error err;
    for (size_t tried = 0; tried < programme->count && !hud.sessions[0]; tried++) {
        self->index = (index + tried) % programme->count;
        status = rs_session_open(programme->paths[self->index], &programme->options, &hud.sessions[0], &err);
        if (status != RS_OK) { rs_app_notify(app, true, "%s", err.text); }
    }
    if (status != RS_OK) {
        rs_app_fail(app, status, &err);
        self->screen.closing = true;
        return;
    }
    /* The scene's own title card would only repeat ours. */
    const rs_cue_track *track = &hud.sessions[0]->track;
    hud.playhead.tick = track->count > 1 ? track->cues[1].start : 0;
    hud.playhead.stop = 0;
    hud.unattended = true;
    self->viewer = rs_viewer_new(&hud);
    self->act = TITLE_CARD;
    self->age = 0;
    app->stale = true;
}

static bool input_presenter(rs_app *app, rs_screen *screen, const rs_input *input)
{
    presenter *self = (presenter *)screen;
    if (input->kind != RS_INPUT_KEY || !self->viewer) { return false; }
    switch (input->key) {
    case 'n':
    case SDLK_PAGEDOWN:
    case SDLK_RIGHT: put_on(app, self, self->index + 1); return true;
    case SDLK_PAGEUP:
    case SDLK_LEFT: put_on(app, self, self->index + self->programme.count - 1); return true;
    case SDLK_SPACE:
    case '+':
    case '=':
    case '-':
    case '1': return rs_viewer_input(app, &self->viewer->screen, input);
    default: return false;
    }
}

static rs_activity poll_presenter(rs_app *app, rs_screen *screen)
{
    presenter *self = (presenter *)screen;
    if (!self->viewer) {
        self->entered_screen = !rs_window_full_screen(&app->window);
        if (self->entered_screen) { rs_window_toggle_full_screen(&app->window); }
        rs_window_show_pointer(false);
        put_on(app, self, self->programme.first);
    }
    if (!self->viewer) { return RS_SCREEN_STILL; }
    const rs_activity activity = self->viewer->screen.type->poll(app, &self->viewer->screen);
    return self->viewer->hud.playhead.paused ? activity : RS_SCREEN_MOVING;
}

static void step_presenter(rs_app *app, rs_screen *screen)
{
    presenter *self = (presenter *)screen;
    const rs_hud *hud = &self->viewer->hud;
    if (self->act == BATTLE) {
        self->viewer->screen.type->step(app, &self->viewer->screen);
        if (hud->playhead.tick >= hud->sessions[0]->track.length) { self->act = RESULT; }
        return;
    }
    self->age += hud->playhead.speed;
    if (self->age < (self->act == TITLE_CARD ? CARD_TICKS : RESULT_TICKS)) { return; }
    self->age = 0;
    if (self->act == TITLE_CARD) {
        self->act = BATTLE;
    } else if (++self->shown == self->programme.count && self->programme.quit_at_end) {
        screen->closing = true;
    } else {
        put_on(app, self, self->index + 1);
    }
}

static void draw_presenter(rs_app *app, rs_screen *screen, double between)
{
    const presenter *self = (const presenter *)screen;
    rs_viewer *viewer = self->viewer;
    app->pointing = false;
    if (self->act == TITLE_CARD) {
        const rs_overlay overlay = rs_app_overlay(app, &viewer->hud);
        rs_draw_playbill(&overlay, viewer->hud.sessions[0], self->index + 1, self->programme.count, (float)self->age,
                         CARD_TICKS);
    } else {
        viewer->screen.type->draw(app, &viewer->screen, between);
    }
}

static void prepare_presenter(rs_app *app, rs_screen *screen, double until)
{
    rs_screen *viewer = &((presenter *)screen)->viewer->screen;
    viewer->type->prepare(app, viewer, until);
}

static void title_presenter(const rs_screen *screen, rs_buffer *out)
{
    const presenter *self = (const presenter *)screen;
    rs_buffer_format(out, "presenting %zu of %zu - %s", self->index + 1, self->programme.count,
                     self->act == TITLE_CARD ? "title card - " : "");
    self->viewer->screen.type->title(&self->viewer->screen, out);
}

static void close_presenter(rs_app *app, rs_screen *screen)
{
    presenter *self = (presenter *)screen;
    drop_viewer(app, self);
    rs_arena_free(&self->arena);
    if (app->quitting) { return; }
    rs_window_show_pointer(true);
    if (self->entered_screen && rs_window_full_screen(&app->window)) { rs_window_toggle_full_screen(&app->window); }
}

static const rs_screen_type presenter_type = {input_presenter, poll_presenter,  step_presenter,   draw_presenter,
                                              title_presenter, close_presenter, prepare_presenter};

rs_screen *rs_presenter_new(const rs_programme *programme)
{
    presenter *self = rs_alloc(1, sizeof *self);
    const char **paths = rs_arena_alloc(&self->arena, programme->count, sizeof *paths);
    for (size_t i = 0; i < programme->count; i++) {
        paths[i] = rs_arena_text(&self->arena, programme->paths[i], strlen(programme->paths[i]));
    }
    self->screen.type = &presenter_type;
    self->programme = *programme;
    self->programme.paths = paths;
    return &self->screen;
}

rs_screen *rs_presenter_of_library(const rs_library *library, rs_programme programme)
{
    const char **paths = rs_alloc(library->count, sizeof *paths);
    for (size_t i = 0; i < library->count; i++) { paths[i] = library->sessions[i]->path; }
    programme.paths = paths;
    programme.count = library->count;
    rs_screen *screen = rs_presenter_new(&programme);
    free(paths);
    return screen;
}
