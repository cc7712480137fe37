#include "app/game.h"

#include "app/viewer.h"

rs_status rs_game_begin(const rs_game *game, rs_scenario *scenario, rs_screen **out, rs_error *err)
{
    const rs_session_options options = {.pace = rs_scene_pace,
                                        .has_seed = true,
                                        .seed = game->seed,
                                        .played = true,
                                        .side = game->side,
                                        .shared_theme = game->theme};
    rs_hud hud = game->view;
    *out = NULL;
    const rs_status status = rs_session_play(scenario, game->path, &options, &hud.sessions[0], err);
    if (status != RS_OK) { return status; }
    if (hud.playhead.paused) { hud.playhead.tick = rs_cue_track_opening(&hud.sessions[0]->track); }
    rs_viewer *viewer = rs_viewer_new(&hud);
    viewer->record = game->record;
    viewer->quit_at_end = game->quit_at_end;
    *out = &viewer->screen;
    return RS_OK;
}
