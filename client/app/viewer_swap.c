/* The ways in which a viewer comes to show another battle: the next seed, a take-over, a file saved anew. */
#include <math.h>

#include "app/viewer.h"
#include "platform/program.h"
#include "ringside/file.h"
#include "ringside/limits.h"

enum { FRESH_SEEDS = 1000000000 };

static const double seconds_between_looks = 0.2;

uint64_t rs_fresh_seed(void)
{
    return rs_entropy() % FRESH_SEEDS;
}

/* The options for playing the session's scenario again, `ahead` seeds on. */
static rs_session_options options_again(const rs_session *session, uint64_t ahead)
{
    const uint64_t seed = session->battle && session->options.has_seed
                              ? session->options.seed
                              : (uint64_t)rs_get_int(session->events[0], RS_KEY(seed), 0);
    rs_session_options options = session->options;
    options.has_seed = true;
    options.seed = (seed + ahead) & RS_MAX_SEED;
    return options;
}

static bool is_swappable(rs_app *app, const rs_viewer *viewer)
{
    const rs_session *session = viewer->hud.sessions[0];
    const char *reason = viewer->hud.sessions[1] ? "Not while two battles are being compared"
                         : session->recorder     ? "Not while this battle is being recorded"
                         : !session->scenario    ? "This replay holds no scenario that Ringside can play"
                                                 : NULL;
    if (reason) { rs_app_notify(app, false, "%s", reason); }
    return !reason;
}

void rs_viewer_next_seed(rs_app *app, rs_viewer *viewer)
{
    if (viewer->borrowed) { rs_app_notify(app, false, "Not during a presentation"); }
    if (viewer->borrowed || !is_swappable(app, viewer)) { return; }
    const rs_session *old = viewer->hud.sessions[0];
    rs_session_options options = options_again(old, 1);
    options.shared_theme = old->theme;
    rs_scenario *scenario = NULL;
    rs_session *session = NULL;
    rs_error err;
    if (rs_scenario_from_value(rs_scenario_document(old->scenario), rs_file_name(old->path), &scenario, &err) !=
            RS_OK ||
        rs_session_play(scenario, old->path, &options, &session, &err) != RS_OK) {
        rs_app_notify(app, true, "%s", err.text);
        return;
    }
    rs_viewer_replace(viewer, session);
    viewer->hud.playhead = (rs_playhead){.speed = viewer->hud.playhead.speed};
    rs_app_notify(app, false, "Seed %llu", (unsigned long long)options.seed);
}

void rs_viewer_take_over(rs_app *app, rs_viewer *viewer, int side)
{
    if (!is_swappable(app, viewer)) { return; }
    rs_hud *hud = &viewer->hud;
    const int64_t turn = rs_cue_track_turn_at(&hud->sessions[0]->track, hud->playhead.tick);
    rs_session *branch = NULL;
    rs_error err;
    if (rs_session_branch(hud->sessions[0], turn, side, rs_fresh_seed(), &branch, &err) != RS_OK) {
        rs_app_notify(app, false, "%s", err.text);
        return;
    }
    /* The branch goes on top, so that Esc leads back to the battle as it was. */
    rs_hud next = {.sessions = {branch},
                   .log = hud->log,
                   .clean = hud->clean,
                   .playhead = {hud->playhead.tick, hud->playhead.speed}};
    next.playhead.tick = fmin(next.playhead.tick, rs_cue_track_turn_end(&branch->track, turn));
    hud->playhead.paused = true;
    viewer->screen.closing |= viewer->borrowed;
    rs_app_push(app, &rs_viewer_new(&next)->screen);
    if (branch->viewer == RS_NOBODY) {
        rs_app_notify(app, false, "New rolls from turn %lld. Ctrl-S saves the branch", (long long)turn + 1);
    } else {
        rs_app_notify(app, false, "You play %s from turn %lld. Ctrl-S saves the branch",
                      rs_scene_side_name(&branch->track.last, side), (long long)turn + 1);
    }
}

/* The same turn on another track, and as far from its end. */
static double same_moment(const rs_cue_track *old, double tick, const rs_cue_track *track)
{
    const int64_t turn = rs_cue_track_turn_at(old, tick);
    if (turn > rs_cue_track_turns(track)) { return track->length; }
    const double first = turn > 0 ? rs_cue_track_turn_end(track, turn - 1) + 1 : 1;
    return fmax(first, rs_cue_track_turn_end(track, turn) - (rs_cue_track_turn_end(old, turn) - tick));
}

static void tell_reloaded(rs_app *app, const rs_session *session)
{
    const char *warning = session->battle ? rs_scenario_warning(session->scenario, 0) : NULL;
    if (!warning) { warning = rs_theme_warning(session->theme, 0); }
    rs_app_notify(app, warning != NULL, "%s", warning ? warning : "Reloaded");
}

static void reload_scenario(rs_app *app, rs_viewer *viewer)
{
    const rs_session *old = viewer->hud.sessions[0];
    const rs_session_options options = options_again(old, 0);
    rs_scenario *scenario = NULL;
    rs_session *session = NULL;
    rs_error err;
    if (rs_scenario_load(old->path, &scenario, &err) != RS_OK ||
        rs_session_play(scenario, old->path, &options, &session, &err) != RS_OK) {
        rs_app_notify(app, true, "%s", err.text);
        return;
    }
    viewer->hud.playhead.tick = same_moment(&old->track, viewer->hud.playhead.tick, &session->track);
    rs_viewer_replace(viewer, session);
    tell_reloaded(app, session);
}

static void reload_theme(rs_app *app, rs_viewer *viewer, rs_session *session)
{
    rs_error err;
    if (rs_session_reload_theme(session, &err) != RS_OK) {
        rs_app_notify(app, true, "%s", err.text);
        return;
    }
    viewer->prefetch = (rs_prefetch){0};
    tell_reloaded(app, session);
}

void rs_viewer_reload(rs_app *app, rs_viewer *viewer)
{
    if (rs_clock() < viewer->next_look) { return; }
    viewer->next_look = rs_clock() + seconds_between_looks;
    rs_session *const *sessions = viewer->hud.sessions;
    const bool only_watched = sessions[0]->battle && !sessions[0]->options.played && !sessions[0]->track.last.branch &&
                              !sessions[1] && !viewer->borrowed;
    if (only_watched && rs_theme_scenario_changed(sessions[0]->theme)) { reload_scenario(app, viewer); }
    for (size_t i = 0; i < RS_MAX_SESSIONS && sessions[i]; i++) {
        if (rs_theme_changed(sessions[i]->theme)) { reload_theme(app, viewer, sessions[i]); }
    }
}
