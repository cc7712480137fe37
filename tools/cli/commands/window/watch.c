/* ringside watch: opens a battle in the window; with no file, the gallery; with --present, a programme of them. */
#include <string.h>

#include "app/gallery.h"
#include "app/open.h"
#include "commands/window/presenting.h"
#include "ringside/file.h"

static rs_status open_battle(const rs_arguments *arguments, rs_screen **out, rs_error *err)
{
    rs_session *session = NULL;
    rs_status status = rs_open_session(arguments, arguments->operands[0], rs_moment_given(arguments), &session, err);
    if (status != RS_OK) { return status; }
    rs_hud hud = rs_given_hud(arguments, session);
    if (hud.playhead.paused) { hud.playhead.tick = rs_cue_track_opening(&session->track); }
    /* A line is asked for to be looked at, and so is a fault. */
    if (rs_given(arguments, "--line")) { hud.playhead.paused = true; }
    status = rs_given_moment(arguments, session, &hud.playhead.tick, err);
    if (status != RS_OK) {
        rs_session_free(session);
        return status;
    }
    *out = rs_screen_to_watch(&hud, rs_given(arguments, "--quit-at-end"));
    return RS_OK;
}

static rs_status open_gallery(const rs_arguments *arguments, rs_screen **out, rs_error *err)
{
    static const char *const for_a_file[] = {"--seed", "--turn", "--line", "--time", "--battle"};
    for (size_t i = 0; i < RS_COUNT(for_a_file); i++) {
        if (rs_given(arguments, for_a_file[i])) {
            return rs_fail(err, RS_BAD_INPUT, "%s needs a FILE to watch", for_a_file[i]);
        }
    }
    return rs_gallery_new(rs_given(arguments, "--quit-at-end"), out, err);
}

static rs_status open_screen(const rs_arguments *arguments, rs_screen **out, rs_error *err)
{
    if (rs_wants_presenter(arguments)) { return rs_open_presenter(arguments, out, err); }
    if (arguments->operand_count == 0) { return open_gallery(arguments, out, err); }
    if (arguments->operand_count == 1) { return open_battle(arguments, out, err); }
    return rs_fail(err, RS_BAD_INPUT,
                   "expected a command or one FILE, not \"%s\" and then \"%s\"; several files need --present. See "
                   "`ringside --help`",
                   arguments->operands[0], arguments->operands[1]);
}

static rs_status watch(const rs_arguments *arguments, rs_error *err)
{
    rs_screen *screen = NULL;
    const rs_status status = open_screen(arguments, &screen, err);
    return status == RS_OK ? rs_run_window(arguments, screen, err) : status;
}

static const rs_option options[] = {
    RS_SEED_OPTION,
    RS_MOMENT_OPTIONS,
    RS_SLIDE_OPTION,
    {"--follow", NULL, "keep reading a file that is still being written"},
    RS_CHECK_OPTIONS,
    RS_VIEW_OPTIONS,
    RS_WINDOW_OPTIONS,
    {"--present", NULL, "full screen: a presentation, or in a loop the files or the bundled battles"},
    {0}};

const rs_command rs_watch_command = {"watch", "[FILE]", "Animate a scenario, a replay or a live stream", 0, SIZE_MAX,
                                     options, watch};
