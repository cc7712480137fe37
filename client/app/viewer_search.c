/* The keys of the log's search. */
#include <SDL_keycode.h>

#include "app/viewer.h"

static const rs_cue_track *searched_track(const rs_viewer *viewer)
{
    return &viewer->hud.sessions[viewer->hud.chosen]->track;
}

static void set_typing(rs_viewer *viewer, bool typing)
{
    viewer->screen.typing = viewer->filter.typing = typing;
}

void rs_viewer_stop_searching(rs_viewer *viewer)
{
    rs_log_filter_clear(&viewer->filter);
    set_typing(viewer, false);
    viewer->hud.log_scroll = 0;
}

static void go_to_cue(rs_viewer *viewer, size_t cue)
{
    rs_playhead_seek(&viewer->hud.playhead, rs_cue_track_cue_peak(searched_track(viewer), cue));
    viewer->hud.log_scroll = 0;
    viewer->hud.inspected = RS_INSPECT_LATEST;
}

/* It goes round at either end, as a search does. */
static void step_match(rs_app *app, rs_viewer *viewer, int direction)
{
    rs_log_filter *filter = &viewer->filter;
    const rs_cue_track *track = searched_track(viewer);
    rs_log_filter_update(filter, track, SIZE_MAX);
    if (filter->match_count == 0) {
        rs_app_notify(app, false, "No line of the log matches");
        return;
    }
    const size_t applied = rs_cue_track_applied(track, viewer->hud.playhead.tick);
    const size_t index = direction > 0
                             ? rs_log_filter_before(filter, applied)
                             : rs_log_filter_before(filter, applied ? applied - 1 : 0) + filter->match_count - 1;
    go_to_cue(viewer, filter->matches[index % filter->match_count]);
}

static bool press_while_typing(rs_app *app, rs_viewer *viewer, const rs_input *input)
{
    const bool any = rs_log_filter_is_on(&viewer->filter);
    switch (input->key) {
    case SDLK_ESCAPE: rs_viewer_stop_searching(viewer); break;
    case SDLK_BACKSPACE: rs_log_filter_erase(&viewer->filter); break;
    case SDLK_RETURN: set_typing(viewer, false); break;
    default: break;
    }
    if (any && (input->key == SDLK_RETURN || input->key == SDLK_UP || input->key == SDLK_DOWN)) {
        step_match(app, viewer, input->key == SDLK_UP || input->shift ? -1 : 1);
    }
    return !input->ctrl;
}

static bool press_key(rs_app *app, rs_viewer *viewer, const rs_input *input)
{
    rs_hud *hud = &viewer->hud;
    const bool filtered = rs_log_filter_is_on(&viewer->filter) && rs_hud_panel_open(hud, RS_PANEL_LOG);
    if (viewer->filter.typing) { return press_while_typing(app, viewer, input); }
    if (input->key == '/' && !hud->help && hud->sessions[0]->track.count) {
        hud->log = true;
        hud->fault_without_log = false;
        set_typing(viewer, true);
    } else if (filtered && (input->key == SDLK_RETURN || input->key == SDLK_F3)) {
        step_match(app, viewer, input->shift ? -1 : 1);
    } else if (filtered && input->key == SDLK_ESCAPE && !hud->help) {
        rs_viewer_stop_searching(viewer);
    } else {
        return false;
    }
    return true;
}

bool rs_viewer_search_input(rs_app *app, rs_viewer *viewer, const rs_input *input)
{
    if (input->kind == RS_INPUT_TEXT) {
        rs_log_filter_type(&viewer->filter, input->text);
        viewer->hud.log_scroll = 0;
        return true;
    }
    if (input->kind == RS_INPUT_PRESS || (input->clicked && input->key != SDLK_ESCAPE)) { set_typing(viewer, false); }
    if (input->kind == RS_INPUT_KEY) { return press_key(app, viewer, input); }
    if (!rs_log_filter_is_on(&viewer->filter) || !input->spot) { return false; }
    if (input->kind == RS_INPUT_PRESS && input->spot->kind == RS_SPOT_LOG_LINE) {
        go_to_cue(viewer, (size_t)input->spot->index);
        return true;
    }
    if (input->kind != RS_INPUT_WHEEL || input->spot->kind != RS_SPOT_LOG_LINE) { return false; }
    /* Matches lie on both sides of the playhead, so this list scrolls either way from it. */
    const int64_t at = (int64_t)rs_log_filter_before(
        &viewer->filter, rs_cue_track_applied(searched_track(viewer), viewer->hud.playhead.tick));
    const int64_t back = viewer->hud.log_scroll + 3 * input->wheel;
    const int64_t least = at - (int64_t)viewer->filter.match_count;
    viewer->hud.log_scroll = (int32_t)(back < least ? least : back > at ? at : back);
    return true;
}

bool rs_viewer_poll_search(rs_viewer *viewer)
{
    enum { LINES_PER_POLL = 1500 }; /* a part of a frame */
    return rs_log_filter_update(&viewer->filter, searched_track(viewer), LINES_PER_POLL);
}

void rs_viewer_title_search(const rs_viewer *viewer, rs_buffer *out)
{
    const rs_log_filter *filter = &viewer->filter;
    if (filter->typing || filter->words.length) {
        rs_buffer_format(out, " - search \"%s\"", rs_buffer_text(&filter->words));
    }
    if (filter->by_unit) { rs_buffer_format(out, " - only %s", searched_track(viewer)->last.units[filter->unit].name); }
    if (!rs_log_filter_is_on(filter)) { return; }
    const size_t applied = rs_cue_track_applied(searched_track(viewer), viewer->hud.playhead.tick);
    rs_buffer_format(out, " - match %zu of %zu", rs_log_filter_before(filter, applied), filter->match_count);
}
