#include "app/open.h"

#include "app/battle_list.h"
#include "app/presenter.h"
#include "app/scene_screens.h"
#include "platform/files.h"

static const struct rs_scene_screens *screens_for(const rs_value *start)
{
    static const struct rs_scene_screens none = {0};
    const rs_scene *scene = rs_scene_for(start);
    return scene->screens ? scene->screens : &none;
}

rs_screen *rs_screen_to_watch(const rs_hud *hud, bool quit_at_end)
{
    const struct rs_scene_screens *screens = screens_for(rs_session_start(hud->sessions[0]));
    rs_viewer *viewer = rs_viewer_new(hud);
    viewer->quit_at_end = quit_at_end;
    rs_screen *own = screens->around_viewer ? screens->around_viewer(viewer) : NULL;
    return own ? own : &viewer->screen;
}

rs_status rs_game_open(const rs_game *game, rs_scenario *scenario, rs_screen **out, rs_error *err)
{
    const struct rs_scene_screens *screens = screens_for(rs_scenario_document(scenario));
    *out = screens->before_game ? screens->before_game(game, scenario) : NULL;
    return *out ? RS_OK : rs_game_begin(game, scenario, out, err);
}

static rs_status open_battle(const rs_app *app, const char *path, rs_screen **out, rs_error *err)
{
    if (rs_path_info(path).kind == RS_PATH_FOLDER) {
        const rs_hud view = {.playhead.speed = app->speed, .clean = app->clean};
        *out = rs_battle_list_new((rs_names){&path, 1}, &(rs_session_options){.pace = rs_scene_pace}, &view, false);
        return RS_OK;
    }
    rs_session *session = NULL;
    const rs_status status = rs_session_open(path, &(rs_session_options){.pace = rs_scene_pace}, &session, err);
    if (status != RS_OK) { return status; }
    const rs_hud hud = {.sessions = {session},
                        .playhead = {.speed = app->speed, .stop = rs_session_fault_tick(session)},
                        .clean = app->clean};
    *out = rs_screen_to_watch(&hud, false);
    return RS_OK;
}

static rs_status open_presentation(const rs_app *app, const char *path, rs_screen **out, rs_error *err)
{
    rs_slideshow *slideshow = NULL;
    const rs_status status =
        rs_slideshow_load(path, &(rs_slideshow_options){.view.clean = app->clean}, &slideshow, err);
    if (status != RS_OK) { return status; }
    *out = rs_presenter_new(slideshow, &(rs_presenter_options){.speed = 1});
    rs_fail(err, RS_OK, "%s", slideshow->warning_count ? slideshow->warnings[0] : "");
    return RS_OK;
}

rs_screen *rs_open_file(rs_app *app, const char *path)
{
    rs_screen *screen = NULL;
    rs_error err = {0};
    if ((rs_is_presentation(path) ? open_presentation : open_battle)(app, path, &screen, &err) != RS_OK) {
        rs_app_notify(app, true, "%s", err.text);
        return NULL;
    }
    if (app->top && app->top->replaceable) { app->top->closing = true; }
    rs_app_push(app, screen);
    rs_app_remember_file(app, path);
    if (err.text[0]) { rs_app_notify(app, true, "%s", err.text); }
    return screen;
}
