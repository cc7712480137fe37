/* ringside play: the user makes one side's choices. */
#include <string.h>

#include "app/open.h"
#include "app/viewer.h"
#include "commands/window/viewing.h"
#include "platform/files.h"
#include "ringside/file.h"

/* Finds out now, and without touching an old file, what would otherwise go wrong once the game is under way. */
static rs_status check_record(const char *record, const char *scenario, rs_error *err)
{
    if (!*record || strcmp(record, "-") == 0) { return rs_fail(err, RS_BAD_INPUT, "--record: expected a file's name"); }
    const rs_file_info old = rs_path_info(record);
    if (rs_same_file(old, rs_path_info(scenario))) {
        return rs_fail(err, RS_BAD_INPUT, "%s: the record would replace the scenario; give it another name", record);
    }
    if (old.kind == RS_PATH_PIPE) { return RS_OK; } /* its reader would take a trial for the end */
    rs_draft trial = {0};
    const rs_status status = rs_draft_open(&trial, record, err);
    rs_draft_discard(&trial);
    return status;
}

static rs_status play(const rs_arguments *arguments, rs_error *err)
{
    rs_game game = {.path = arguments->operands[0],
                    .side = (int32_t)rs_given_whole(arguments, "--side", 0),
                    .seed = (uint64_t)rs_given_whole(arguments, "--seed", (int64_t)rs_fresh_seed()),
                    .record = rs_given_text(arguments, "--record", NULL),
                    .quit_at_end = rs_given(arguments, "--quit-at-end"),
                    .view = rs_given_hud(arguments, NULL)};
    rs_scenario *scenario = NULL;
    rs_screen *screen = NULL;
    rs_status status = rs_load_and_warn(game.path, &scenario, err);
    if (status == RS_OK && game.record) { status = check_record(game.record, game.path, err); }
    if (status == RS_OK) { status = rs_theme_new(rs_given_session_options(arguments).theme, &game.theme, err); }
    if (status != RS_OK) {
        rs_scenario_free(scenario);
        return status;
    }
    if (!rs_scenario_has_choices(scenario)) {
        rs_fail(err, RS_OK, "%s: this battle has no choices, so it plays itself", rs_file_name(game.path));
        rs_report(err);
    }
    rs_theme_add_scenario(game.theme, scenario, game.path);
    rs_theme_open(game.theme);
    rs_theme_foresee(game.theme, rs_scenario_document(scenario));
    rs_report_art(game.theme);
    status = rs_game_open(&game, scenario, &screen, err);
    if (status == RS_OK) { status = rs_run_window(arguments, screen, err); }
    rs_theme_free(game.theme);
    return status;
}

static const rs_option options[] = {
    {"--side", "0|1", "the side to play; 0 by default", RS_OPTION_WHOLE, 0, 1},
    {"--seed", "N", "play with this seed, not a fresh one", RS_OPTION_WHOLE, 0, 9007199254740991.0},
    {"--record", "OUT", "write the replay there, each turn as it ends", RS_OPTION_TEXT},
    RS_VIEW_OPTIONS,
    RS_WINDOW_OPTIONS,
    {0}};

const rs_command rs_play_command = {"play", "FILE", "Make one side's choices yourself", 1, 1, options, play};
