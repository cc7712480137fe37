/* Going from fault to fault, and from battle to battle. The other battles are a playlist's, which can be opened again
 * at any time, or a pipe's, which the session keeps beside it. */
#include <math.h>

#include "app/viewer.h"
#include "platform/files.h"

/* How long the result stands before a pipe's next battle comes on, or is given up. */
static const double seconds_between_battles = 1.5;

static rs_problems problems_in(const rs_session *session, bool faults)
{
    const rs_verdict *verdict = rs_session_verdict(session);
    return !verdict ? (rs_problems){0} : faults ? verdict->faults : verdict->warnings;
}

/* Rests the playhead on a problem of a battle that has just come on: its faults, or else its warnings. */
static void rest_on_problem(rs_hud *hud, size_t number)
{
    const rs_session *session = hud->sessions[0];
    const rs_problems problems = problems_in(session, problems_in(session, true).count > 0);
    if (problems.count == 0) { return; }
    const rs_problem *problem = &problems.items[number < problems.count ? number : problems.count - 1];
    rs_playhead_seek(&hud->playhead, rs_session_problem_tick(session, problem));
}

static rs_session *open_listed(rs_app *app, const rs_playlist *playlist, size_t item)
{
    rs_session *session = NULL;
    rs_error err;
    if (rs_playlist_open(playlist, item, &session, &err) != RS_OK) { rs_app_notify(app, true, "%s", err.text); }
    return session;
}

/* A game's own record is played as a scenario, so only its verdict knows where it goes wrong. */
static void rest_on_listed_problem(rs_hud *hud, const rs_listing *item, size_t number)
{
    if (item->rank == RS_RANK_WRONG && item->battle == 0) {
        rs_playhead_seek(&hud->playhead, rs_cue_track_turn_end(&hud->sessions[0]->track, item->turns));
    }
    rest_on_problem(hud, number);
}

rs_viewer *rs_viewer_of_listing(rs_app *app, rs_playlist *playlist, const rs_hud *view, size_t problem)
{
    rs_hud hud = *view;
    hud.sessions[0] = open_listed(app, playlist, playlist->current);
    if (!hud.sessions[0]) { return NULL; }
    rest_on_listed_problem(&hud, &playlist->items[playlist->current], problem);
    rs_viewer *viewer = rs_viewer_new(&hud);
    viewer->playlist = playlist;
    return viewer;
}

static void start_afresh(rs_viewer *viewer)
{
    viewer->hud.playhead = (rs_playhead){.speed = viewer->hud.playhead.speed};
    viewer->ended_at = 0;
}

static bool show_listed(rs_app *app, rs_viewer *viewer, size_t item)
{
    rs_session *session = open_listed(app, viewer->playlist, item);
    viewer->playlist->current = item;
    if (!session) { return false; }
    rs_viewer_replace(viewer, session);
    start_afresh(viewer);
    return true;
}

static void show_piped(rs_viewer *viewer, rs_session *other)
{
    rs_session_turn_to(viewer->hud.sessions[0], other);
    rs_viewer_show(viewer, other);
    start_afresh(viewer);
}

static rs_session *neighbour(const rs_session *session, int direction)
{
    return direction > 0 ? session->later : session->earlier;
}

static void tell_of_none(rs_app *app, const rs_viewer *viewer, int direction, const char *what)
{
    const bool coming =
        direction > 0 && (viewer->hud.sessions[0]->stream || (viewer->playlist && viewer->playlist->batch));
    rs_app_notify(app, false, "No %s %s%s", direction > 0 ? "later" : "earlier", what, coming ? " so far" : "");
}

void rs_viewer_step_battle(rs_app *app, rs_viewer *viewer, int direction)
{
    const rs_playlist *playlist = viewer->playlist;
    rs_session *piped = neighbour(viewer->hud.sessions[0], direction);
    if (piped) {
        show_piped(viewer, piped);
        return;
    }
    for (size_t item = playlist ? playlist->current + (size_t)direction : 0; playlist && item < playlist->count;
         item += (size_t)direction) {
        if (playlist->items[item].rank == RS_RANK_LEFT_OUT) { continue; }
        show_listed(app, viewer, item);
        return;
    }
    tell_of_none(app, viewer, direction, "battle");
}

static size_t wrong_battles(const rs_viewer *viewer)
{
    if (viewer->playlist) { return viewer->playlist->ranks[RS_RANK_WRONG].count; }
    size_t wrong = 0;
    for (const rs_session *each = rs_session_earliest(viewer->hud.sessions[0]); each; each = each->later) {
        wrong += problems_in(each, true).count > 0;
    }
    return wrong;
}

static bool step_within(rs_hud *hud, bool faults, int direction)
{
    const rs_session *session = hud->sessions[0];
    const rs_problems problems = problems_in(session, faults);
    const size_t later =
        rs_session_problem_from(session, problems, direction > 0 ? floor(hud->playhead.tick) + 1 : hud->playhead.tick);
    const size_t index = direction > 0 ? later : later - 1;
    if (index < problems.count) {
        rs_playhead_seek(&hud->playhead, rs_session_problem_tick(session, &problems.items[index]));
    }
    return index < problems.count;
}

/* Warnings are visited only where there is no fault to visit, in this battle or another. */
void rs_viewer_step_fault(rs_app *app, rs_viewer *viewer, int direction)
{
    rs_hud *hud = &viewer->hud;
    const rs_playlist *playlist = viewer->playlist;
    const bool faults = problems_in(hud->sessions[0], true).count || wrong_battles(viewer);
    const size_t number = direction > 0 ? 0 : SIZE_MAX;
    hud->log_scroll = 0;
    hud->inspected = RS_INSPECT_LATEST;
    if (hud->diff && hud->diff->parted) {
        rs_playhead_seek(&hud->playhead, rs_hud_stop(hud));
        return;
    }
    if (step_within(hud, problems_in(hud->sessions[0], true).count > 0, direction)) { return; }
    rs_session *piped = neighbour(hud->sessions[0], direction);
    while (piped && problems_in(piped, faults).count == 0) { piped = neighbour(piped, direction); }
    const size_t item = playlist ? rs_playlist_find(playlist, rs_playlist_worst(playlist), direction) : 0;
    if (piped) {
        show_piped(viewer, piped);
        rest_on_problem(hud, number);
    } else if (!playlist || item == playlist->count) {
        tell_of_none(app, viewer, direction, "fault");
    } else if (show_listed(app, viewer, item)) {
        rest_on_listed_problem(hud, &playlist->items[item], number);
    }
}

/* A file that holds further battles becomes a playlist, so that none of them goes unchecked. */
static void list_own_file(rs_viewer *viewer)
{
    const rs_session *session = viewer->hud.sessions[0];
    const char *path = session->path;
    if (viewer->playlist || !session->more_battles || viewer->borrowed || viewer->hud.sessions[1] ||
        rs_path_info(path).kind != RS_PATH_FILE) {
        return;
    }
    viewer->playlist = viewer->own_playlist = rs_playlist_new((rs_names){&path, 1}, &session->options);
    viewer->playlist->current = session->number - 1;
}

static rs_standing standing_of(const rs_viewer *viewer)
{
    const rs_playlist *playlist = viewer->playlist;
    const rs_session *session = viewer->hud.sessions[0];
    if (playlist) {
        size_t before = 0;
        while (before < playlist->ranks[RS_RANK_LEFT_OUT].count &&
               playlist->ranks[RS_RANK_LEFT_OUT].items[before] < playlist->current) {
            before++;
        }
        return (rs_standing){playlist->current + 1 - before, playlist->count - playlist->ranks[RS_RANK_LEFT_OUT].count,
                             wrong_battles(viewer), playlist->ranks[RS_RANK_UNCHECKED].count, playlist->batch != NULL};
    }
    const rs_session *last = session;
    while (last->later) { last = last->later; }
    if (!session->earlier && last == session) { return (rs_standing){0}; }
    return (rs_standing){session->number, last->number, wrong_battles(viewer), last->trouble != RS_OK,
                         session->stream != NULL};
}

static bool rests_at_end(const rs_viewer *viewer)
{
    const rs_session *session = viewer->hud.sessions[0];
    return viewer->hud.playhead.tick >= session->track.length && !viewer->hud.playhead.paused &&
           !rs_session_growing(session);
}

bool rs_viewer_poll_battles(rs_app *app, rs_viewer *viewer)
{
    rs_session *session = viewer->hud.sessions[0];
    list_own_file(viewer);
    if (viewer->playlist && rs_playlist_poll(viewer->playlist)) { app->stale = true; }
    viewer->hud.standing = standing_of(viewer);
    if (!rests_at_end(viewer)) {
        viewer->ended_at = 0;
        return false;
    }
    if (viewer->ended_at == 0) { viewer->ended_at = rs_clock(); }
    const double waited = rs_clock() - viewer->ended_at;
    if (!session->later) { return session->stream && waited < seconds_between_battles; }
    if (waited * viewer->hud.playhead.speed >= seconds_between_battles) {
        show_piped(viewer, session->later);
        app->stale = true;
    }
    return true;
}
