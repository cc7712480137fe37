/* The part of `check` that is about art. It needs the client, and is in window/check_art.c. */
#ifndef RS_TOOLS_CHECK_H
#define RS_TOOLS_CHECK_H

#include "command.h"

/* The check of one file's art, under any theme that --theme gives. Start it as {arguments, path}. */
typedef struct {
    const rs_arguments *arguments;
    const char *path;
    struct rs_theme *theme;
    const rs_value *named; /* the theme and the backdrop of the battle that `theme` was made for */
    rs_arena arena;
    rs_status status;
    rs_error err;
} rs_art_check;

/* Takes in a log's next event. */
void rs_art_check_event(rs_art_check *check, const rs_value *event, size_t line);

/* Takes in the scenario, if the file was one; prints the warnings; and releases the check. */
rs_status rs_art_check_finish(rs_art_check *check, const rs_scenario *scenario, rs_error *err);

/* Whether a file holds a theme. */
bool rs_holds_theme(const char *path);

/* Checks a theme's file, and prints its warnings. */
rs_status rs_check_theme(const char *path, rs_error *err);

/* Checks a presentation, every file that it names, and their art; prints the warnings; and counts its slides. It is in
 * window/presenting.c. */
rs_status rs_check_slides(const rs_arguments *arguments, const char *path, size_t *count, rs_error *err);

#endif
