/* The screen that lists the battles of some files and folders, wrong ones first, as their verdicts come in. */
#ifndef RS_APP_BATTLE_LIST_H
#define RS_APP_BATTLE_LIST_H

#include "app/screen.h"
#include "hud/hud.h"

/* Starts checking the paths. A battle opens with those options, and as `view` says. Give it to rs_app_push. */
rs_screen *rs_battle_list_new(rs_names paths, const rs_session_options *options, const rs_hud *view, bool quit_at_end);

#endif
