/* What the commands that show a battle share: their options, opening the file, and finding the moment asked for. */
#ifndef RS_TOOLS_VIEWING_H
#define RS_TOOLS_VIEWING_H

#include "app/screen.h"
#include "command.h"
#include "commands/verify.h"
#include "export/formats.h"
#include "hud/hud.h"

// clang-format off
#define RS_MOMENT_OPTIONS \
    {"--turn", "T", "the end of turn T; 0 is the set-up", RS_OPTION_WHOLE, 0, 1e15}, \
    {"--line", "L", "the event on line L of the replay", RS_OPTION_WHOLE, 1, 1e15}, \
    {"--time", "SECONDS", "that far in, at normal speed", RS_OPTION_NUMBER, 0, 1e7}, \
    {"--battle", "N", "the Nth battle of a replay that holds several", RS_OPTION_WHOLE, 1, 1e15}
#define RS_VIEW_OPTIONS \
    {"--size", "WxH", "in pixels; 1280x720 by default", RS_OPTION_TEXT}, \
    {"--speed", "X", "play at X times normal speed, 0.25 to 16", RS_OPTION_NUMBER, RS_SLOWEST, RS_FASTEST}, \
    RS_THEME_OPTION, \
    {"--log", NULL, "show the log"}, \
    {"--inspector", NULL, "show the inspector"}, \
    {"--clean", NULL, "only what a player would see: no transport, odds or arithmetic"}, \
    {"--reduced-motion", NULL, "no flashes, shakes or dashes"}, \
    {"--mute", NULL, "no sound"}
#define RS_WINDOW_OPTIONS \
    {"--paused", NULL, "start paused"}, \
    {"--quit-at-end", NULL, "close the window when the battle is over"}, \
    {"--renderer", "NAME", "draw with auto, gpu or cpu; auto takes a real GPU where there is one", RS_OPTION_TEXT}, \
    {"--stats", NULL, "print frame times as JSON on exit"}
#define RS_EXPORT_OPTIONS \
    {"--output", "OUT", "the file to write: .png, .mp4, .webm, .gif or .html", RS_OPTION_TEXT, .brief = "-o"}, \
    {"--from", "T", "start the video with turn T", RS_OPTION_WHOLE, 0, 1e15}, \
    {"--to", "T", "end the video with turn T", RS_OPTION_WHOLE, 0, 1e15}, \
    {"--fps", "N", "frames a second; 30 by default, 15 for a GIF", RS_OPTION_WHOLE, 1, RS_HIGHEST_FPS}
// clang-format on

/* The options of a session that --seed, --battle, --line, --theme, --follow and RS_CHECK_OPTIONS ask for. */
rs_session_options rs_given_session_options(const rs_arguments *arguments);

/* Prints what there is to say of a session, and of the other battles of its pipe. */
void rs_report_session(const rs_session *session);

/* Reads the theme that --theme gives, to refuse a bad one before any window opens. */
rs_status rs_check_given_theme(const rs_arguments *arguments, rs_error *err);

/* Prints a theme's warnings on standard error. */
void rs_report_art(const rs_theme *theme);

/* Opens a scenario or a replay, and prints what there is to say of it. With `whole`, waits for a pipe to end. */
rs_status rs_open_session(const rs_arguments *arguments, const char *path, bool whole, rs_session **out, rs_error *err);

/* Whether --turn, --line or --time was given. */
bool rs_moment_given(const rs_arguments *arguments);

/* Sets *tick to the end of the turn that the option names, if it was given. One past the end is bad input. */
rs_status rs_given_turn(const rs_arguments *arguments, const char *option, const rs_session *session, double *tick,
                        rs_error *err);

/* Sets *tick to the moment that --turn, --line or --time names, if one was given. */
rs_status rs_given_moment(const rs_arguments *arguments, const rs_session *session, double *tick, rs_error *err);

/* A view of `session` from its start, as RS_VIEW_OPTIONS and --paused ask. */
rs_hud rs_given_hud(const rs_arguments *arguments, rs_session *session);

/* The size that --size gives, or else the layout's. */
rs_status rs_given_size(const rs_arguments *arguments, int *width, int *height, rs_error *err);

/* Opens the window on `screen`, which it takes over even on failure, and runs it until it closes. */
rs_status rs_run_window(const rs_arguments *arguments, rs_screen *screen, rs_error *err);

/* Writes the file that --output names, as RS_EXPORT_OPTIONS ask: a picture of the moment at the playhead, or a video,
 * which starts at the playhead if rs_moment_given. */
rs_status rs_export_view(const rs_arguments *arguments, const rs_hud *hud, rs_error *err);

#endif
