#include "app/battle_list.h"

#include <SDL_keycode.h>

#include "app/viewer.h"
#include "menus/battle_list_view.h"
#include "platform/files.h"

enum { ROWS_PER_NOTCH = 3, LARGEST_PREVIEWED = 2 << 20 /* bytes of a file; more would hold the keys up */ };

/* A held key passes over rows without opening each. */
static const double preview_delay = 0.12;

typedef struct {
    rs_screen screen;
    rs_playlist *playlist;
    rs_battle_list_view view;
    rs_hud opening; /* how a battle opens */
    bool quit_at_end;
    bool touched;     /* until the user chooses, the choice is the top row, whatever comes to stand there */
    bool dragging;    /* the scroll bar */
    bool painting;    /* the last frame lacked its preview */
    size_t seen;      /* the item that was chosen at the last poll, and: */
    double chosen_at; /* since when, or 0 once its preview has been seen to */
} battle_list;

static size_t chosen_row(const battle_list *self)
{
    return self->playlist->current < self->playlist->count ? rs_playlist_row_of(self->playlist, self->playlist->current)
                                                           : 0;
}

static size_t moved(size_t from, int64_t by, size_t most)
{
    const int64_t to = (int64_t)from + by;
    return to < 0 ? 0 : (size_t)to > most ? most : (size_t)to;
}

static void choose_row(battle_list *self, size_t from, int64_t by)
{
    self->playlist->current = rs_playlist_item_in(self->playlist, moved(from, by, self->playlist->count - 1));
    self->view.top = rs_scroll_to(self->view.top, RS_LIST_ROWS, self->playlist->count, chosen_row(self));
    self->touched = true;
}

static void scroll_to(battle_list *self, size_t from, int64_t by)
{
    self->view.top = moved(from, by, moved(self->playlist->count, -RS_LIST_ROWS, SIZE_MAX));
}

static void open_chosen(rs_app *app, battle_list *self, size_t problem)
{
    rs_viewer *viewer = rs_viewer_of_listing(app, self->playlist, &self->opening, problem);
    self->touched = true;
    if (viewer) { rs_app_push(app, &viewer->screen); }
}

static void open_fault(rs_app *app, battle_list *self, int direction)
{
    rs_playlist *playlist = self->playlist;
    const rs_rank worst = rs_playlist_worst(playlist);
    size_t item = playlist->items[playlist->current].rank == worst ? playlist->current
                                                                   : rs_playlist_find(playlist, worst, direction);
    if (item == playlist->count) { item = rs_playlist_find(playlist, worst, -direction); }
    if (item == playlist->count) {
        rs_app_notify(app, false, playlist->batch ? "No fault so far" : "No battle has a fault");
        return;
    }
    playlist->current = item;
    open_chosen(app, self, direction > 0 ? 0 : SIZE_MAX);
}

static bool press_key(rs_app *app, battle_list *self, const rs_input *input)
{
    if (input->ctrl) { return false; }
    switch (input->key) {
    case SDLK_UP: choose_row(self, chosen_row(self), -1); break;
    case SDLK_DOWN: choose_row(self, chosen_row(self), 1); break;
    case SDLK_PAGEUP: choose_row(self, chosen_row(self), -RS_LIST_ROWS); break;
    case SDLK_PAGEDOWN: choose_row(self, chosen_row(self), RS_LIST_ROWS); break;
    case SDLK_HOME: choose_row(self, 0, 0); break;
    case SDLK_END: choose_row(self, self->playlist->count, 0); break;
    case SDLK_SPACE:
    case SDLK_RETURN: open_chosen(app, self, 0); break;
    case 'j': open_fault(app, self, 1); break;
    case 'k': open_fault(app, self, -1); break;
    case SDLK_F8: open_fault(app, self, input->shift ? -1 : 1); break;
    default: return false;
    }
    return true;
}

/* A first click on a row chooses it, and another opens it. */
static void click(rs_app *app, battle_list *self, int64_t spot)
{
    const rs_playlist *playlist = self->playlist;
    if (spot >= 0 && (size_t)spot == chosen_row(self)) {
        open_chosen(app, self, 0);
    } else if (spot >= 0) {
        choose_row(self, (size_t)spot, 0);
    } else if (spot == RS_LIST_BAR) {
        self->dragging = true;
    } else if (spot >= RS_LIST_RANK) {
        choose_row(self, rs_playlist_row_of(playlist, playlist->ranks[spot - RS_LIST_RANK].items[0]), 0);
        scroll_to(self, chosen_row(self), 0);
    } else {
        open_chosen(app, self, (size_t)(spot - RS_LIST_PROBLEM));
    }
}

static bool input_list(rs_app *app, rs_screen *screen, const rs_input *input)
{
    battle_list *self = (battle_list *)screen;
    if (self->playlist->count == 0) { return false; }
    if (input->kind == RS_INPUT_KEY) { return press_key(app, self, input); }
    if (input->kind == RS_INPUT_WHEEL) { scroll_to(self, self->view.top, -input->wheel * (int64_t)ROWS_PER_NOTCH); }
    if (input->kind == RS_INPUT_RELEASE) { self->dragging = false; }
    if (input->kind == RS_INPUT_PRESS && input->spot && input->spot->kind == RS_SPOT_OPTION) {
        click(app, self, input->spot->index);
    }
    if (self->dragging) { self->view.top = rs_battle_list_top_at(self->playlist, input->at.y); }
    return true;
}

/* The verdict is known already, so the battle is only read. */
static void open_preview(battle_list *self)
{
    const rs_listing *item = &self->playlist->items[self->playlist->current];
    const rs_file_info file = rs_path_info(item->path);
    rs_session_options options = self->playlist->options;
    options.check = (rs_verify_options){RS_LEVEL_AUDIT, .pre = options.check.pre};
    options.battle = item->battle;
    options.no_forecast = true;
    if (file.kind == RS_PATH_FILE && file.size <= LARGEST_PREVIEWED) {
        rs_session_open(item->path, &options, &self->view.preview, NULL);
    }
}

static void follow_choice(rs_app *app, battle_list *self)
{
    if (self->seen != self->playlist->current) {
        rs_session_free(self->view.preview);
        self->view.preview = NULL;
        self->view.top = rs_scroll_to(self->view.top, RS_LIST_ROWS, self->playlist->count, chosen_row(self));
        self->seen = self->playlist->current;
        self->chosen_at = rs_clock();
        app->stale = true;
    } else if (self->chosen_at > 0 && rs_clock() > self->chosen_at + preview_delay) {
        open_preview(self);
        self->chosen_at = 0;
        self->painting = true;
    }
}

static rs_activity poll_list(rs_app *app, rs_screen *screen)
{
    battle_list *self = (battle_list *)screen;
    rs_playlist *playlist = self->playlist;
    if (rs_playlist_poll(playlist)) { app->stale = true; }
    if (playlist->count && !self->touched) { playlist->current = rs_playlist_item_in(playlist, 0); }
    if (playlist->count) { follow_choice(app, self); }
    if (self->quit_at_end && !playlist->batch && app->stats.frames && !app->stale) { screen->closing = true; }
    if (self->painting || playlist->batch) { return RS_SCREEN_MOVING; }
    return self->chosen_at > 0 ? RS_SCREEN_LISTENING : RS_SCREEN_STILL;
}

static void draw_list(rs_app *app, rs_screen *screen, double between)
{
    battle_list *self = (battle_list *)screen;
    rs_hud hud = {0};
    const rs_overlay overlay = rs_app_overlay(app, &hud);
    (void)between;
    self->painting = rs_draw_battle_list(&overlay, &self->view);
}

static void title_list(const rs_screen *screen, rs_buffer *out)
{
    const battle_list *self = (const battle_list *)screen;
    const rs_playlist *playlist = self->playlist;
    rs_buffer_format(out, "list - %zu of %zu - %zu wrong%s", playlist->count ? chosen_row(self) + 1 : 0,
                     playlist->count, playlist->ranks[RS_RANK_WRONG].count, playlist->batch ? " - checking" : "");
    if (playlist->current < playlist->count) {
        rs_buffer_format(out, " - %s", playlist->items[playlist->current].name);
    }
}

static void close_list(rs_app *app, rs_screen *screen)
{
    battle_list *self = (battle_list *)screen;
    (void)app;
    rs_session_free(self->view.preview);
    rs_playlist_free(self->playlist);
}

static const rs_screen_type list_type = {
    .input = input_list, .poll = poll_list, .draw = draw_list, .title = title_list, .close = close_list};

rs_screen *rs_battle_list_new(rs_names paths, const rs_session_options *options, const rs_hud *view, bool quit_at_end)
{
    battle_list *self = rs_alloc(1, sizeof *self);
    rs_playlist *playlist = rs_playlist_new(paths, options);
    *self = (battle_list){{&list_type}, playlist, {playlist}, *view, quit_at_end, .seen = SIZE_MAX};
    return &self->screen;
}
