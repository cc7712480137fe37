/* What differs when the window is a canvas in a page. Call these only `if (RS_IN_BROWSER)`. */
#ifndef RS_PLATFORM_BROWSER_H
#define RS_PLATFORM_BROWSER_H

#ifdef __EMSCRIPTEN__
#define RS_IN_BROWSER 1
#else
#define RS_IN_BROWSER 0
#endif

/* The folder of the fonts that a page carries. */
#define RS_BROWSER_FONTS "/fonts"
/* Added to a presentation's name, the file of the reports that its charts show. */
#define RS_BROWSER_RESULTS ".results"

/* Hands the loop to the browser, which may never be kept waiting. It calls `round` after any input, and otherwise once
 * the seconds that `round` last gave are up. The callers' stacks stay as they are, so `user` may point into one. */
_Noreturn void rs_browser_run(double (*round)(void *user), void *user);

/* Offers a file that has just been written as a download. */
void rs_browser_save(const char *path);

/* Puts text on the clipboard. SDL's own is only a variable here. */
void rs_browser_copy(const char *text);

/* Replaces the log that screen readers find in the page. */
void rs_browser_show_log(const char *html);

/* Asks the user for files, which then arrive as if dropped on the window. */
void rs_browser_choose_file(void);

/* The whole page goes full screen, its controls too, or comes back. */
void rs_browser_toggle_full_screen(void);

#endif
