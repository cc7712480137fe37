/* The viewer while a person plays a side. The engine is always waiting for the next choice already; its menu is up
 * whenever the playhead has caught up with it, so seeking back only hides the menu and can undo nothing. */
#include <math.h>

#include <SDL_keycode.h>

#include "app/viewer.h"

/* A longer gap between two polls was not spent before the menu: the process was stopped, or another screen was up. */
static const double longest_gap = 0.5;
/* Figures stop breathing when nobody has stirred for this many seconds, so that thinking costs nothing. */
static const double seconds_to_rest = 3;

bool rs_viewer_choosing(const rs_viewer *viewer)
{
    const rs_hud *hud = &viewer->hud;
    return viewer->chooser.menu.prompt && hud->playhead.tick >= hud->sessions[0]->track.length && !hud->help;
}

static void make_choice(rs_app *app, rs_viewer *viewer, const rs_value *choice)
{
    rs_error err;
    if (rs_session_choose(viewer->hud.sessions[0], choice, &err) != RS_OK) { rs_app_notify(app, true, "%s", err.text); }
    rs_chooser_close(&viewer->chooser);
    viewer->hud.playhead.paused = false;
    viewer->hud.log_scroll = 0;
    viewer->timed_at = 0;
    app->stale = true;
}

rs_activity rs_viewer_poll_choice(rs_app *app, rs_viewer *viewer)
{
    rs_chooser *chooser = &viewer->chooser;
    const rs_session *session = viewer->hud.sessions[0];
    const double now = rs_clock();
    if (!chooser->menu.prompt && rs_session_waiting(session)) {
        rs_chooser_open(chooser, session->battle);
        app->stale = true;
    }
    if (!rs_viewer_choosing(viewer)) { viewer->stirred_at = now; }
    const bool running =
        rs_viewer_choosing(viewer) && !viewer->hud.playhead.paused && !rs_window_minimised(&app->window);
    const double spent = running && viewer->timed_at > 0 ? fmin(now - viewer->timed_at, longest_gap) : 0;
    viewer->timed_at = running ? now : 0;
    if (!running) { return RS_SCREEN_STILL; }

    const bool breathing = !app->reduced_motion && now < viewer->stirred_at + seconds_to_rest;
    const bool timed = rs_get(chooser->menu.prompt, RS_KEY(timer));
    const double seconds_shown = ceil(chooser->menu.seconds_left);
    if (breathing) { viewer->hud.waited += (float)(spent * RS_TICKS_PER_SECOND); }
    const rs_value *forced = rs_chooser_spend(chooser, spent);
    if (ceil(chooser->menu.seconds_left) != seconds_shown) { app->stale = true; }
    if (forced) {
        rs_app_notify(app, false, "Time is up");
        make_choice(app, viewer, forced);
    }
    return breathing ? RS_SCREEN_MOVING : timed ? RS_SCREEN_LISTENING : RS_SCREEN_STILL;
}

static void pick(rs_app *app, rs_viewer *viewer)
{
    const bool disabled = rs_get(rs_chooser_option(&viewer->chooser), RS_KEY(disabled));
    const rs_value *choice = rs_chooser_pick(&viewer->chooser, viewer->hud.sessions[0]->battle);
    rs_speaker_play(app->speaker, disabled ? RS_SOUND_ERROR : RS_SOUND_CLICK);
    if (choice) { make_choice(app, viewer, choice); }
}

static void pick_by_digit(rs_app *app, rs_viewer *viewer, int32_t digit)
{
    rs_menu *menu = &viewer->chooser.menu;
    for (size_t i = 0; i < rs_size(rs_get(menu->prompt, RS_KEY(options))); i++) {
        if (rs_menu_digit(menu->prompt, i) == digit) {
            menu->focus = i;
            pick(app, viewer);
            return;
        }
    }
}

static void move_focus(rs_chooser *chooser, int32_t arrow)
{
    const size_t count = rs_size(rs_get(chooser->menu.prompt, RS_KEY(options)));
    chooser->menu.focus = rs_grid_move(chooser->menu.focus, count, chooser->view.columns, arrow);
}

static bool press_key(rs_app *app, rs_viewer *viewer, int32_t key)
{
    rs_chooser *chooser = &viewer->chooser;
    if (chooser->menu.released) {
        chooser->menu.released = key != SDLK_RETURN;
        return key == SDLK_RETURN;
    }
    if (key == SDLK_ESCAPE) {
        chooser->menu.released = true;
    } else if (key == SDLK_RETURN) {
        pick(app, viewer);
    } else if (key == SDLK_BACKSPACE) {
        rs_chooser_back(chooser);
    } else if (key == SDLK_UP || key == SDLK_DOWN || key == SDLK_LEFT || key == SDLK_RIGHT) {
        move_focus(chooser, key);
    } else if (key >= '0' && key <= '9') {
        pick_by_digit(app, viewer, key);
    } else if (key >= 'a' && key <= 'z') {
        rs_chooser_spell(chooser, (char)key);
    } else {
        return false;
    }
    return true;
}

static bool focus_spot(rs_viewer *viewer, const rs_hotspot *spot)
{
    rs_chooser *chooser = &viewer->chooser;
    const rs_board *board = &viewer->hud.sessions[0]->track.last;
    const size_t index = (size_t)spot->index;
    switch (spot->kind) {
    case RS_SPOT_OPTION:
        if (index >= rs_size(rs_get(chooser->menu.prompt, RS_KEY(options)))) { return false; }
        chooser->menu.focus = index;
        return true;
    case RS_SPOT_UNIT:
        return index < board->unit_count && rs_chooser_find(chooser, rs_text(RS_KEY(unit), board->units[index].id));
    case RS_SPOT_HAND: return rs_chooser_find(chooser, rs_int(RS_KEY(hand), spot->index));
    case RS_SPOT_COLUMN: return rs_chooser_find(chooser, rs_int(RS_KEY(column), spot->index));
    default: return false;
    }
}

/* Focuses the option under the pointer: its row, or what it points at on the table, even beneath a card. */
static bool focus_pointer(const rs_app *app, rs_viewer *viewer, const rs_input *input)
{
    const rs_hotspot *spot = input->spot;
    for (; spot && spot->kind != RS_SPOT_PANEL; spot = rs_hotspot_at(&app->hotspots, input->at, spot)) {
        if (focus_spot(viewer, spot)) { return true; }
    }
    return false;
}

/* The wheel stops at either end, unlike the arrows. */
static void turn_wheel(rs_chooser *chooser, int32_t notches)
{
    const size_t before = chooser->menu.focus;
    move_focus(chooser, notches > 0 ? SDLK_UP : SDLK_DOWN);
    if ((chooser->menu.focus < before) != (notches > 0)) { chooser->menu.focus = before; }
}

/* A button of the transport stands for a key, but a click on one is never meant for the menu. */
static bool is_transport_click(const rs_input *input)
{
    return input->clicked && input->key != SDLK_RETURN && input->key != SDLK_BACKSPACE && input->key != SDLK_ESCAPE;
}

/* Enter leads from a look back to the choice that is waiting. */
static bool return_to_choice(rs_viewer *viewer, const rs_input *input)
{
    rs_hud *hud = &viewer->hud;
    const bool enter = input->kind == RS_INPUT_KEY && input->key == SDLK_RETURN;
    if (!enter || !viewer->chooser.menu.prompt || !hud->playhead.paused || hud->help) { return false; }
    hud->playhead.tick = hud->sessions[0]->track.length;
    hud->playhead.paused = viewer->chooser.menu.released = false;
    return true;
}

bool rs_viewer_choice_input(rs_app *app, rs_viewer *viewer, const rs_input *input)
{
    viewer->stirred_at = rs_clock();
    if (!rs_viewer_choosing(viewer)) { return return_to_choice(viewer, input); }
    if (viewer->dragging) { return false; }
    switch (input->kind) {
    case RS_INPUT_KEY: return !input->ctrl && !is_transport_click(input) && press_key(app, viewer, input->key);
    case RS_INPUT_MOVE: return focus_pointer(app, viewer, input);
    case RS_INPUT_PRESS:
        if (!focus_pointer(app, viewer, input)) { return false; }
        viewer->chooser.menu.released = false;
        pick(app, viewer);
        app->hotspots.count = 0; /* they were the last stage's */
        return true;
    case RS_INPUT_WHEEL:
        if (!input->spot || input->spot->kind != RS_SPOT_OPTION || !input->wheel) { return false; }
        turn_wheel(&viewer->chooser, input->wheel);
        return true;
    default: return false;
    }
}

void rs_viewer_title_choice(const rs_viewer *viewer, rs_buffer *out)
{
    const rs_menu *menu = &viewer->chooser.menu;
    if (!rs_viewer_choosing(viewer)) { return; }
    rs_buffer_format(out, " - your choice: %s", rs_get_text(menu->prompt, RS_KEY(title), ""));
    if (!menu->released) {
        rs_buffer_format(out, " [%s]", rs_get_text(rs_chooser_option(&viewer->chooser), RS_KEY(label), ""));
    }
    if (rs_get(menu->prompt, RS_KEY(timer))) { rs_buffer_format(out, " - %.0f s left", ceil(menu->seconds_left)); }
}
