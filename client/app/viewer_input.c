/* The viewer's keys and mouse. */
#include <math.h>
#include <stdlib.h>

#include <SDL_clipboard.h>
#include <SDL_error.h>
#include <SDL_keycode.h>

#include "app/saving.h"
#include "app/viewer.h"
#include "hud/moment_text.h"
#include "platform/browser.h"
#include "playback/highlights.h"

enum { LINES_PER_NOTCH = 3, TURNS_PER_PAGE = 10 };

static const rs_cue_track *track_of(const rs_hud *hud)
{
    return &rs_hud_lead(hud)->track;
}

static void seek(rs_hud *hud, double tick)
{
    rs_playhead_seek(&hud->playhead, fmax(tick, fmin(1, track_of(hud)->length)));
    hud->log_scroll = 0;
    if (hud->inspected == RS_INSPECT_CUE) { hud->inspected = RS_INSPECT_LATEST; }
}

/* Forwards is the end of the next turn, so that the turn's number moves by one either way. */
static void step_turn(rs_hud *hud, int direction)
{
    const rs_cue_track *track = track_of(hud);
    const double tick = hud->playhead.tick;
    const int64_t turn = rs_cue_track_turn_at(track, tick);
    if (direction < 0) {
        seek(hud, turn > 0 ? rs_cue_track_turn_end(track, turn - 1) : fmin(tick, rs_cue_track_opening(track)));
        return;
    }
    const size_t next = rs_cue_track_applied(track, rs_cue_track_turn_end(track, turn));
    seek(hud, next < track->count ? rs_cue_track_turn_end(track, track->cues[next].turn) : track->length);
}

static void step_turns(rs_hud *hud, int32_t turns)
{
    for (int32_t done = 0; done < abs(turns); done++) { step_turn(hud, turns > 0 ? 1 : -1); }
}

static void step_event(rs_hud *hud, int direction)
{
    const rs_cue_track *track = track_of(hud);
    const size_t applied = rs_cue_track_applied(track, hud->playhead.tick);
    seek(hud, rs_cue_track_cue_peak(track, direction > 0 ? applied : applied > 2 ? applied - 2 : 0));
}

static void jump_to_highlight(rs_app *app, rs_hud *hud, int direction)
{
    const int32_t tick = rs_session_highlight(hud->sessions[hud->chosen], hud->playhead.tick, direction);
    seek(hud, tick >= 0 ? tick : hud->playhead.tick);
    if (tick < 0) { rs_app_notify(app, false, "No %s highlight", direction > 0 ? "later" : "earlier"); }
}

static bool press_transport_key(rs_app *app, rs_hud *hud, int32_t key)
{
    rs_playhead *playhead = &hud->playhead;
    const double speed = playhead->speed;
    switch (key) {
    case SDLK_SPACE: playhead->paused = !playhead->paused; break;
    case SDLK_LEFT: step_turn(hud, -1); break;
    case SDLK_RIGHT: step_turn(hud, 1); break;
    case SDLK_PAGEUP: step_turns(hud, -TURNS_PER_PAGE); break;
    case SDLK_PAGEDOWN: step_turns(hud, TURNS_PER_PAGE); break;
    case ',': step_event(hud, -1); break;
    case '.': step_event(hud, 1); break;
    case '[': jump_to_highlight(app, hud, -1); break;
    case ']': jump_to_highlight(app, hud, 1); break;
    case SDLK_HOME: seek(hud, rs_cue_track_opening(track_of(hud))); break;
    case SDLK_END: seek(hud, track_of(hud)->length); break;
    case '+':
    case '=': rs_playhead_scale_speed(playhead, 2); break;
    case '-': rs_playhead_scale_speed(playhead, 0.5); break;
    case '1': playhead->speed = 1; break;
    case 'r':
        seek(hud, 0);
        playhead->paused = false;
        break;
    default: return false;
    }
    if (playhead->speed != speed) {
        app->speed = playhead->speed;
        rs_app_remember(app, rs_number("speed", app->speed));
    }
    return true;
}

/* Closes the topmost panel. Returns false if none is open. */
static bool close_panel(rs_hud *hud)
{
    if (hud->help) {
        hud->help = false;
        return true;
    }
    const rs_panel panel = rs_hud_panel_open(hud, RS_PANEL_INSPECTOR) ? RS_PANEL_INSPECTOR : RS_PANEL_LOG;
    const bool open = rs_hud_panel_open(hud, panel);
    rs_hud_set_panel(hud, panel, false);
    return open;
}

static void toggle_panel(rs_hud *hud, rs_panel panel)
{
    rs_hud_set_panel(hud, panel, !rs_hud_panel_open(hud, panel));
}

static void inspect(rs_hud *hud, rs_inspect_kind kind, int64_t index)
{
    rs_hud_set_panel(hud, RS_PANEL_INSPECTOR, true);
    hud->inspected = kind;
    hud->inspected_index = (size_t)index;
    hud->inspector_scroll = 0;
}

/* Turns the panels and the markers to that battle of a diff. */
static void choose_session(rs_viewer *viewer, size_t which)
{
    rs_hud *hud = &viewer->hud;
    if (which == hud->chosen || !hud->sessions[which]) { return; }
    hud->chosen = which;
    rs_log_filter_forget(&viewer->filter);
    hud->inspected = RS_INSPECT_LATEST;
    hud->log_scroll = hud->inspector_scroll = 0;
}

static void copy_moment(rs_app *app, const rs_hud *hud)
{
    if (hud->sessions[0]->track.count == 0) { return; }
    rs_buffer text = {0};
    rs_put_moment(&text, hud);
    if (RS_IN_BROWSER) { rs_browser_copy(text.data); }
    if (SDL_SetClipboardText(text.data) == 0) {
        rs_app_notify(app, false, "Copied this moment, with the command that opens it");
    } else {
        rs_app_notify(app, true, "Cannot copy: %s", SDL_GetError());
    }
    rs_buffer_free(&text);
}

static bool press_key(rs_app *app, rs_viewer *viewer, const rs_input *input)
{
    rs_hud *hud = &viewer->hud;
    /* What is clicked in the help is to be seen, so the sheet gives way. */
    if (input->clicked && input->key != '?' && input->key != SDLK_ESCAPE) { hud->help = false; }
    if (input->ctrl) {
        if (input->key == 's') { rs_save_replay(app, hud->sessions[hud->chosen]); }
        if (input->key == 'c') { copy_moment(app, hud); }
        if (input->key == SDLK_PAGEUP || input->key == SDLK_PAGEDOWN) {
            rs_viewer_step_battle(app, viewer, input->key == SDLK_PAGEUP ? -1 : 1);
        }
        return true;
    }
    switch (input->key) {
    case SDLK_ESCAPE:
        if (!hud->help) { rs_viewer_stop_searching(viewer); }
        /* At a fault the panels opened by themselves, so Esc leads straight back to the list. */
        if (!hud->help && viewer->playlist != viewer->own_playlist && rs_hud_stopped(hud)) { return false; }
        return (hud->help || !viewer->borrowed) && close_panel(hud);
    case SDLK_F1:
    case '?': hud->help = !hud->help; break;
    case 'c': app->clean = hud->clean = !hud->clean; break;
    case 'l': toggle_panel(hud, RS_PANEL_LOG); break;
    case 'i':
        toggle_panel(hud, RS_PANEL_INSPECTOR);
        hud->inspected = RS_INSPECT_LATEST;
        break;
    case SDLK_TAB: choose_session(viewer, !hud->chosen); break;
    case 'j': rs_viewer_step_fault(app, viewer, 1); break;
    case 'k': rs_viewer_step_fault(app, viewer, -1); break;
    case SDLK_F8: rs_viewer_step_fault(app, viewer, input->shift ? -1 : 1); break;
    case '>': rs_viewer_step_battle(app, viewer, 1); break;
    case '<': rs_viewer_step_battle(app, viewer, -1); break;
    case 'n': rs_viewer_next_seed(app, viewer); break;
    case 't': rs_viewer_take_over(app, viewer, input->shift ? 1 : 0); break;
    default: return press_transport_key(app, hud, input->key);
    }
    return true;
}

static void click(rs_viewer *viewer, const rs_hotspot *spot, rs_point at)
{
    rs_hud *hud = &viewer->hud;
    if (spot->kind == RS_SPOT_CUE || spot->kind == RS_SPOT_UNIT || spot->kind == RS_SPOT_EFFECT) {
        choose_session(viewer, rs_hud_show_at(hud, at.x));
    }
    switch (spot->kind) {
    case RS_SPOT_TIMELINE: viewer->dragging = true; break;
    case RS_SPOT_MOMENT: seek(hud, (double)spot->index); break;
    case RS_SPOT_CUE:
    case RS_SPOT_LOG_LINE:
        hud->playhead.paused = true;
        inspect(hud, RS_INSPECT_CUE, spot->index);
        break;
    case RS_SPOT_UNIT:
        rs_log_filter_toggle_unit(&viewer->filter, (int32_t)spot->index);
        hud->log_scroll = 0;
        inspect(hud, RS_INSPECT_UNIT, spot->index);
        break;
    case RS_SPOT_EFFECT: inspect(hud, RS_INSPECT_UNIT, spot->index); break;
    default: break;
    }
}

static void scroll(rs_hud *hud, const rs_input *input)
{
    const int32_t lines = input->wheel * LINES_PER_NOTCH;
    if (input->spot && input->spot->kind == RS_SPOT_TIMELINE) {
        step_turns(hud, input->sideways - input->wheel);
    } else if (input->spot && input->spot->kind == RS_SPOT_PANEL && input->spot->index > 0) {
        hud->inspector_scroll = (int32_t)fmax(0, fmin(hud->inspector_scroll - lines, (double)input->spot->index));
    } else if (rs_hud_panel_open(hud, RS_PANEL_LOG)) {
        const double shown = (double)rs_cue_track_applied(&hud->sessions[hud->chosen]->track, hud->playhead.tick);
        hud->log_scroll = (int32_t)fmax(0, fmin(hud->log_scroll + lines, shown - 1));
    }
}

bool rs_viewer_input(rs_app *app, rs_screen *screen, const rs_input *input)
{
    rs_viewer *viewer = (rs_viewer *)screen;
    rs_hud *hud = &viewer->hud;
    if (!screen->typing && rs_viewer_choice_input(app, viewer, input)) { return true; }
    if (rs_viewer_search_input(app, viewer, input)) { return true; }
    switch (input->kind) {
    case RS_INPUT_KEY: return press_key(app, viewer, input);
    case RS_INPUT_WHEEL: scroll(hud, input); break;
    case RS_INPUT_RELEASE: viewer->dragging = false; break;
    case RS_INPUT_PRESS:
        if (input->spot) { click(viewer, input->spot, input->at); }
        break;
    default: break;
    }
    if (viewer->dragging) { seek(hud, round(rs_timeline_tick(hud, input->at.x))); }
    return true;
}
