/* One HTML file that plays anywhere. The player is this same program as WebAssembly, in a page with slots, which
 * tools/build-web makes. Writing a page fills the slots with some files, and the command lines that show them. */
#ifndef RS_PAGE_PAGE_H
#define RS_PAGE_PAGE_H

#include "draw/canvas.h"
#include "page/bundle.h"
#include "page/glyphs.h"
#include "playback/session.h"

/* The colour that marks a line of the list. */
typedef enum { RS_TONE_PLAIN, RS_TONE_GOOD, RS_TONE_DOUBTFUL, RS_TONE_BAD } rs_tone;

/* Add to `bundle` and `glyphs` freely; change the rest through the functions below. */
typedef struct {
    rs_bundle bundle;
    rs_glyphs *glyphs;
    rs_buffer player, assets;
    rs_buffer list, still, log; /* as HTML */
    rs_buffer words;            /* of its battles, in lower case, if there is an overlay whose art they may name */
    rs_value *views;
    size_t view_count, view_capacity;
} rs_page;

/* Starts a page. With no player to be found the status is RS_SYSTEM. Free the page even on failure. */
rs_status rs_page_open(rs_page *page, rs_error *err);

/* Adds something to show, as lists of words:
 *   {"command": a command and its options, "moment": more of them, unless the address names a moment,
 *    "play": the command that plays a side, or absent, "files": their operands} */
void rs_page_add_view(rs_page *page, const rs_value *view);

/* Adds a line to the list beside the picture; `note` may be empty. With `linked` it opens the latest view. */
void rs_page_add_line(rs_page *page, const char *label, const char *note, rs_tone tone, bool linked);

/* Makes sure that a battle's text can be drawn. The first battle's log is also written into the page. */
void rs_page_add_text(rs_page *page, const rs_session *session);

/* Takes what is on the canvas as the picture that stands in while the player loads, or if it cannot run. */
rs_status rs_page_set_still(rs_page *page, const rs_canvas *canvas, const char *description, rs_error *err);

/* Writes the page. It has its list if there are several views, or a `summary`, which may be NULL, to head it. */
rs_status rs_page_write(rs_page *page, const char *title, const char *summary, const char *path, rs_error *err);

void rs_page_free(rs_page *page);

#endif
