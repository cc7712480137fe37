/* Finding the first screen for a file, whether the command line, the gallery or a drop names it. */
#ifndef RS_APP_OPEN_H
#define RS_APP_OPEN_H

#include "app/app.h"
#include "app/game.h"

/* The screen for a battle that is to be watched. It starts as `hud` says, and takes the session over. */
rs_screen *rs_screen_to_watch(const rs_hud *hud, bool quit_at_end);

/* Makes a game's first screen: whatever its rules put before the battle, or else the battle. It takes the scenario
 * over, even on failure. The caller owns *out. */
rs_status rs_game_open(const rs_game *game, rs_scenario *scenario, rs_screen **out, rs_error *err);

/* Opens a file on a new screen, in place of any that only watches. A bad file is told in a notice, and gives NULL. */
rs_screen *rs_open_file(rs_app *app, const char *path);

#endif
