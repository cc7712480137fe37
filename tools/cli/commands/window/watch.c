/* ringside watch: opens a battle in the window; with no file, the gallery; with several or a folder, their list; with
 * --present, a programme of them. */
#include <errno.h>
#include <string.h>

#include "app/battle_list.h"
#include "app/gallery.h"
#include "app/open.h"
#include "commands/window/presenting.h"
#include "platform/files.h"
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

/* Refuses the options that are about one battle. */
static rs_status check_no_battle_options(const rs_arguments *arguments, rs_error *err)
{
    static const char *const for_a_file[] = {"--seed", "--turn", "--line", "--time", "--battle", "--follow", "--theme"};
    for (size_t i = 0; i < RS_COUNT(for_a_file); i++) {
        if (rs_given(arguments, for_a_file[i])) {
            return rs_fail(err, RS_BAD_INPUT, "%s needs %s FILE to watch", for_a_file[i],
                           arguments->operand_count ? "just one" : "a");
        }
    }
    return RS_OK;
}

static rs_status open_list(const rs_arguments *arguments, rs_screen **out, rs_error *err)
{
    for (size_t i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        const rs_path_kind kind = strcmp(path, "-") == 0 ? RS_PATH_PIPE : rs_path_info(path).kind;
        if (kind == RS_PATH_MISSING) {
            return i ? rs_fail(err, RS_BAD_INPUT, "%s: cannot open it: %s", path, strerror(errno))
                     : rs_fail(err, RS_BAD_INPUT, "expected a command or a FILE, not \"%s\". See `ringside --help`",
                               path);
        }
        if (kind != RS_PATH_FILE && kind != RS_PATH_FOLDER) {
            return rs_fail(err, RS_BAD_INPUT, "%s: a list reads each battle again, so watch a pipe by itself",
                           rs_file_name(path));
        }
    }
    if (rs_vet_given_check(arguments, err) != RS_OK) { return RS_BAD_INPUT; }
    const rs_session_options options = rs_given_session_options(arguments);
    const rs_hud view = rs_given_hud(arguments, NULL);
    *out = rs_battle_list_new((rs_names){arguments->operands, arguments->operand_count}, &options, &view,
                              rs_given(arguments, "--quit-at-end"));
    return RS_OK;
}

static rs_status open_screen(const rs_arguments *arguments, rs_screen **out, rs_error *err)
{
    const size_t count = arguments->operand_count;
    if (rs_wants_presenter(arguments)) { return rs_open_presenter(arguments, out, err); }
    if (count == 1 && rs_path_info(arguments->operands[0]).kind != RS_PATH_FOLDER) {
        return open_battle(arguments, out, err);
    }
    if (check_no_battle_options(arguments, err) != RS_OK) { return RS_BAD_INPUT; }
    return count ? open_list(arguments, out, err) : rs_gallery_new(rs_given(arguments, "--quit-at-end"), out, err);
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

const rs_command rs_watch_command = {
    "watch", "[FILE...]", "Animate a scenario, a replay or a live stream, or list a folder of them", 0, SIZE_MAX,
    options, watch};
