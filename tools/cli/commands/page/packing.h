/* Turning what a command was given into a page's files, and into the command line that shows them there. */
#ifndef RS_TOOLS_PACKING_H
#define RS_TOOLS_PACKING_H

#include "commands/window/viewing.h"
#include "page/page.h"
#include "platform/files.h"

enum { RS_MAX_PAGE_BATTLES = 200 };

/* Something to show, as it is put together. */
typedef struct {
    const rs_command *command;
    const char *files[RS_MAX_SESSIONS]; /* by their names in the page */
    size_t battle;                      /* in the file; 0 if none need be named */
    size_t line;                        /* to open paused at; 0 leaves that to the options */
    const char *engine;                 /* the recording of what --engine printed, or NULL */
    bool apart;                         /* a battle is to be taken out of its file */
    bool playable;
} rs_page_view;

extern const rs_command rs_watch_command, rs_diff_command, rs_play_command;

/* Refuses options that mean nothing to a page, and an output that is also an input. Then as rs_page_open. */
rs_status rs_pack_begin(rs_page *page, const rs_arguments *arguments, rs_error *err);

/* What the page's program is to call a file that the user named. Call it before putting in any that the file names. */
const char *rs_pack_name(rs_page *page, const rs_arguments *arguments, const char *path);

/* Puts in the files that a scenario, or a theme so far, was read from. */
rs_status rs_pack_scenario_files(rs_page *page, const rs_scenario *scenario, rs_error *err);
rs_status rs_pack_theme_files(rs_page *page, const rs_theme *theme, rs_error *err);

/* Puts in all that a battle uses but its own file: its sheets, its art and its glyphs. */
rs_status rs_pack_belongings(rs_page *page, const rs_session *session, rs_error *err);

/* Puts in a battle that the user named, with all that it uses, as the view's next file. */
rs_status rs_pack_battle(rs_page *page, const rs_arguments *arguments, const rs_session *session, rs_page_view *view,
                         rs_error *err);

/* Puts in a presentation with all that it uses, adds its view, and appends its title. */
rs_status rs_pack_presentation(rs_page *page, const rs_arguments *arguments, const char *path, rs_buffer *title,
                               rs_error *err);

/* Adds the view, with those of the options that its command takes too. */
void rs_pack_view(rs_page *page, const rs_arguments *arguments, const rs_page_view *view);

/* Draws the page's still. */
rs_status rs_pack_still(rs_page *page, const rs_hud *hud, rs_error *err);

/* What a page may call the file at `path`, which is an operand or lies below one. It is part of `path`. */
const char *rs_shown_path(const rs_arguments *arguments, const char *path);

#endif
