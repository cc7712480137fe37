/* ringside watch: opens a battle in the window. */
#include "app/viewer.h"
#include "commands/window/viewing.h"

static rs_status watch(const rs_arguments *arguments, rs_error *err)
{
    rs_show *show = NULL;
    rs_status status = rs_open_show(arguments, arguments->operands[0], rs_moment_given(arguments), &show, err);
    if (status != RS_OK) { return status; }
    rs_hud hud = rs_given_hud(arguments, show);
    if (hud.playhead.paused) { hud.playhead.tick = rs_reel_opening(&show->reel); }
    /* A line is asked for to be looked at, and so is a fault. */
    if (rs_given(arguments, "--line")) { hud.playhead.paused = true; }
    status = rs_given_moment(arguments, show, &hud.playhead.tick, err);
    if (status != RS_OK) {
        rs_show_free(show);
        return status;
    }
    rs_viewer *viewer = rs_viewer_new(&hud);
    viewer->quit_at_end = rs_given(arguments, "--quit-at-end");
    return rs_run_window(arguments, &viewer->screen, err);
}

static const rs_option options[] = {RS_SEED_OPTION, RS_MOMENT_OPTIONS, RS_VIEW_OPTIONS, RS_WINDOW_OPTIONS, {0}};

const rs_command rs_watch_command = {"watch", "FILE", "Animate a scenario, a replay or a live stream", 1, 1,
                                     options, watch};
