/* The gallery works on one thumbnail a frame until it has them all, and then sleeps on input. */
#include "app/gallery.h"

#include <SDL_keycode.h>

#include "app/library.h"
#include "app/open.h"
#include "app/presenter.h"
#include "app/viewer.h"
#include "menus/gallery_view.h"
#include "theme/stock.h"

typedef struct {
    rs_screen screen;
    rs_library library;
    rs_gallery_view shelves;
    bool quit_at_end;
    bool painting; /* the last frame lacked a picture */
} gallery;

static const rs_session *focused(const gallery *self)
{
    return self->library.sessions[self->shelves.focus];
}

static void play(rs_app *app, const rs_session *session, int32_t side)
{
    if (!rs_scenario_has_choices(session->scenario)) {
        rs_app_notify(app, false, "This battle has no choices to make: Enter watches it");
        return;
    }
    const rs_game game = {.path = session->path,
                          .theme = session->theme,
                          .side = side,
                          .seed = rs_fresh_seed(),
                          .view = {.playhead.speed = app->speed, .clean = app->clean}};
    rs_scenario *scenario = NULL;
    rs_screen *screen = NULL;
    rs_error err;
    if (rs_scenario_load(session->path, &scenario, &err) != RS_OK ||
        rs_game_open(&game, scenario, &screen, &err) != RS_OK) {
        rs_app_notify(app, true, "%s", err.text);
        return;
    }
    rs_app_push(app, screen);
}

static void present_all(rs_app *app, const gallery *self)
{
    const rs_slideshow_options options = {.view.clean = app->clean};
    rs_app_push(app, rs_presenter_new(rs_slideshow_of_sessions(self->library.sessions, self->library.count, &options),
                                      &(rs_presenter_options){self->shelves.focus, app->speed, .full_screen = true}));
}

static void take_tour(rs_app *app)
{
    rs_buffer path = {0};
    rs_stock_path(app->assets.data, "tour/tour.json", &path);
    rs_open_file(app, path.data);
    rs_buffer_free(&path);
}

static void move_along_shelf(rs_gallery_view *shelves, int32_t arrow)
{
    const rs_shelf shelf = rs_shelf_of(shelves, shelves->focus);
    shelves->focus = shelf.first + rs_grid_move(shelves->focus - shelf.first, shelf.count, 1, arrow);
}

static void move_to_next_shelf(rs_gallery_view *shelves, bool rightwards)
{
    const rs_shelf from = rs_shelf_of(shelves, shelves->focus);
    const rs_shelf to =
        rs_shelf_of(shelves, (from.first + (rightwards ? from.count : shelves->count - 1)) % shelves->count);
    const size_t row = shelves->focus - from.first;
    shelves->focus = to.first + (row < to.count ? row : to.count - 1);
}

static bool press_key(rs_app *app, gallery *self, const rs_input *input)
{
    rs_gallery_view *shelves = &self->shelves;
    switch (input->key) {
    case SDLK_UP:
    case SDLK_DOWN: move_along_shelf(shelves, input->key); break;
    case SDLK_LEFT:
    case SDLK_RIGHT: move_to_next_shelf(shelves, input->key == SDLK_RIGHT); break;
    case SDLK_TAB:
        shelves->focus = rs_grid_move(shelves->focus, shelves->count, 1, input->shift ? SDLK_UP : SDLK_DOWN);
        break;
    case SDLK_HOME: shelves->focus = 0; break;
    case SDLK_END: shelves->focus = shelves->count - 1; break;
    case SDLK_SPACE:
    case SDLK_RETURN: rs_open_file(app, focused(self)->path); break;
    case '1':
    case '2': play(app, focused(self), input->key - '1'); break;
    case 'p': play(app, focused(self), input->shift); break;
    case 't': take_tour(app); break;
    case 'a': present_all(app, self); break;
    default: return false;
    }
    rs_speaker_play(app->speaker, RS_SOUND_CLICK);
    return true;
}

static bool input_gallery(rs_app *app, rs_screen *screen, const rs_input *input)
{
    gallery *self = (gallery *)screen;
    if (input->kind == RS_INPUT_KEY) { return press_key(app, self, input); }
    if (input->kind == RS_INPUT_WHEEL) {
        if (input->wheel) { move_along_shelf(&self->shelves, input->wheel > 0 ? SDLK_UP : SDLK_DOWN); }
    } else if (input->kind == RS_INPUT_PRESS && input->spot && input->spot->kind == RS_SPOT_RECENT) {
        rs_open_file(app, app->settings.recent[input->spot->index]);
    } else if (input->spot && input->spot->kind == RS_SPOT_OPTION) {
        self->shelves.focus = (size_t)input->spot->index;
        if (input->kind == RS_INPUT_PRESS) { rs_open_file(app, focused(self)->path); }
    }
    return true;
}

static rs_activity poll_gallery(rs_app *app, rs_screen *screen)
{
    gallery *self = (gallery *)screen;
    rs_error *warning = &self->library.warning;
    if (warning->text[0]) { rs_app_notify(app, true, "%s", warning->text); }
    warning->text[0] = '\0';
    if (self->quit_at_end && app->stats.frames && !self->painting) { screen->closing = true; }
    /* A frame that is about to be drawn may turn out to lack pictures, as after a resize. */
    return self->painting || app->stale ? RS_SCREEN_MOVING : RS_SCREEN_STILL;
}

static void draw_gallery(rs_app *app, rs_screen *screen, double between)
{
    gallery *self = (gallery *)screen;
    rs_hud view = {0};
    const rs_overlay overlay = rs_app_overlay(app, &view);
    (void)between;
    self->shelves.recent = app->settings.recent;
    self->shelves.recent_count = app->settings.recent_count;
    /* The first frame has the fonts to load, which is enough. */
    self->painting = rs_draw_gallery(&overlay, &self->shelves, app->stats.frames ? 1 : 0);
}

static void title_gallery(const rs_screen *screen, rs_buffer *out)
{
    const gallery *self = (const gallery *)screen;
    rs_buffer_format(out, "gallery - %zu of %zu - %s", self->shelves.focus + 1, self->shelves.count,
                     rs_session_title(focused(self)));
}

static void close_gallery(rs_app *app, rs_screen *screen)
{
    (void)app;
    rs_library_free(&((gallery *)screen)->library);
}

static const rs_screen_type gallery_type = {
    .input = input_gallery, .poll = poll_gallery, .draw = draw_gallery, .title = title_gallery, .close = close_gallery};

rs_status rs_gallery_new(bool quit_at_end, rs_screen **out, rs_error *err)
{
    rs_library library = {0};
    const rs_status status = rs_library_load(&library, err);
    *out = NULL;
    if (status != RS_OK) {
        rs_library_free(&library);
        return status;
    }
    gallery *self = rs_alloc(1, sizeof *self);
    *self = (gallery){{&gallery_type}, library, {library.sessions, library.count}, quit_at_end};
    *out = &self->screen;
    return RS_OK;
}
