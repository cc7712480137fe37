/* ringside watch: opens a battle in the window; with no file, the gallery; with --present, a programme of them. */
#include <string.h>
#include <sys/stat.h>

#include "app/gallery.h"
#include "app/open.h"
#include "app/presenter.h"
#include "commands/window/viewing.h"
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

/* Nobody will be there to hear of a bad file later. */
static rs_status check_presentable(const rs_arguments *arguments, const char *path, rs_error *err)
{
    struct stat file;
    if (strcmp(path, "-") == 0 || (stat(path, &file) == 0 && !S_ISREG(file.st_mode) && !S_ISDIR(file.st_mode))) {
        return rs_fail(err, RS_BAD_INPUT, "%s: --present reads each battle again and again, so save it to a file first",
                       rs_file_name(path));
    }
    rs_session *session = NULL;
    const rs_status status = rs_open_session(arguments, path, true, &session, err);
    rs_session_free(session);
    return status;
}

static rs_status open_presenter(const rs_arguments *arguments, rs_screen **out, rs_error *err)
{
    if (rs_moment_given(arguments)) {
        return rs_fail(err, RS_BAD_INPUT, "--present shows whole battles, so it takes no --turn, --line or --time");
    }
    const rs_programme programme = {.paths = arguments->operands,
                                    .count = arguments->operand_count,
                                    .options = rs_given_session_options(arguments),
                                    .view = rs_given_hud(arguments, NULL),
                                    .quit_at_end = rs_given(arguments, "--quit-at-end")};
    if (programme.count) {
        const rs_status status = rs_each_operand(arguments, check_presentable);
        if (status == RS_OK) { *out = rs_presenter_new(&programme); }
        return status;
    }
    rs_library library = {0};
    const rs_status status = rs_library_load(&library, err);
    rs_report(&library.warning);
    if (status == RS_OK) { *out = rs_presenter_of_library(&library, programme); }
    rs_library_free(&library);
    return status;
}

static rs_status open_screen(const rs_arguments *arguments, rs_screen **out, rs_error *err)
{
    if (rs_given(arguments, "--present")) { return open_presenter(arguments, out, err); }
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
    {"--follow", NULL, "keep reading a file that is still being written"},
    RS_CHECK_OPTIONS,
    RS_VIEW_OPTIONS,
    RS_WINDOW_OPTIONS,
    {"--present", NULL, "show the files, or the bundled battles, full screen and in a loop"},
    {0}};

const rs_command rs_watch_command = {"watch", "[FILE]", "Animate a scenario, a replay or a live stream", 0, SIZE_MAX,
                                     options, watch};
