/* The screens that a rule set adds. They live in its scene's screens/ folder, and the app finds them through the
 * scene's table, so it names none of them. */
#ifndef RS_APP_SCENE_SCREENS_H
#define RS_APP_SCENE_SCREENS_H

#include "app/game.h"
#include "app/viewer.h"

/* Each takes its argument over and returns a screen, or else takes nothing and returns NULL. Either may be NULL. */
struct rs_scene_screens {
    rs_screen *(*around_viewer)(rs_viewer *viewer);                        /* for a file that is opened to be watched */
    rs_screen *(*before_game)(const rs_game *game, rs_scenario *scenario); /* it goes on with rs_game_begin */
};

#endif
