/* Presenting: a title card, a battle and its result, then the next, round and round with nobody at the keys. */
#ifndef RS_APP_PRESENTER_H
#define RS_APP_PRESENTER_H

#include "app/library.h"
#include "app/screen.h"
#include "hud/hud.h"

/* What is presented, and how. */
typedef struct {
    const char *const *paths; /* at least one; each is opened anew when its turn comes */
    size_t count;
    size_t first;
    rs_session_options options;
    rs_hud view;      /* how the first battle is viewed; it has no show */
    bool quit_at_end; /* of one round */
} rs_programme;

/* Makes the screen, with its own copy of the paths. */
rs_screen *rs_presenter_new(const rs_programme *programme);

/* The same for a library's battles, whose paths take the place of the programme's. */
rs_screen *rs_presenter_of_library(const rs_library *library, rs_programme programme);

#endif
