/* Starting a battle in which a person plays a side. */
#ifndef RS_APP_GAME_H
#define RS_APP_GAME_H

#include "app/screen.h"
#include "hud/hud.h"

/* A game that has not begun. Its texts are borrowed, and must outlive its screens. */
typedef struct {
    const char *path; /* of the scenario */
    int32_t side;
    uint64_t seed;
    const char *record; /* a file to write the replay to once the window is open, or NULL */
    rs_theme *theme;    /* that the battle shares, or NULL for its own */
    bool quit_at_end;
    rs_hud view; /* how the viewer starts; it has no show */
} rs_game;

/* Makes the screen on which the battle is played. It takes the scenario over, even on failure. The caller owns *out. */
rs_status rs_game_begin(const rs_game *game, rs_scenario *scenario, rs_screen **out, rs_error *err);

#endif
