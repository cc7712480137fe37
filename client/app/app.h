/* The window, its stack of screens, and the loop that drives them. */
#ifndef RS_APP_APP_H
#define RS_APP_APP_H

#include "app/screen.h"
#include "app/settings.h"
#include "app/stats.h"
#include "app/window.h"
#include "audio/speaker.h"
#include "hud/overlay.h"
#include "platform/clock.h"

/* How the window opens. */
typedef struct {
    int width, height; /* of the window */
    bool full_screen, reduced_motion, muted, clean;
    double speed;       /* of the battles that are opened from within the window; 0 means the remembered one */
    bool remembers;     /* the user's settings apply, and changes to them are kept */
    const char *opened; /* the file on the first screen, for the recent ones; or NULL */
    void (*on_piped)(
        const rs_session *session); /* hears, as it closes, of a session that was still to arrive when it opened */
    rs_renderer renderer;
} rs_app_options;

struct rs_app {
    rs_window window;
    rs_speaker *speaker;
    rs_buffer assets; /* the folder */
    rs_screen *top;
    rs_hotspots hotspots; /* of the last frame */
    bool reduced_motion, muted;
    double speed;  /* that a battle opens at */
    bool clean;    /* how a battle opens */
    bool pointing; /* the mouse is in the window, at `pointer` */
    rs_point pointer;
    double toolbar_until; /* it floats over a screen that has none for a while after the pointer moves */
    bool remembers;
    rs_settings settings;
    struct rs_dialog *dialog; /* while the user chooses a file */
    bool stale;               /* the picture must be drawn again */
    bool quitting;
    void (*on_piped)(const rs_session *session); /* as in the options; may be NULL */
    bool wants_screenshot;                       /* of the next frame */
    struct {
        rs_error message; /* empty for none */
        bool bad;
        double until;
    } notice;
    rs_status status; /* to exit with, and why */
    rs_error error;
    rs_stats stats;
};

/* Makes an app with no screen, and no window yet. */
rs_app *rs_app_new(void);

/* Opens the window. With no display the status is RS_SYSTEM. */
rs_status rs_app_open(rs_app *app, const rs_app_options *options, rs_error *err);

/* Opens the window and runs until the user quits or the last screen closes. Returns the worst rs_app_fail. */
rs_status rs_app_run(rs_app *app, const rs_app_options *options, rs_error *err);

/* Closes every screen, and the window. Accepts NULL. */
void rs_app_free(rs_app *app);

/* Takes a screen over and puts it on top. */
void rs_app_push(rs_app *app, rs_screen *screen);

/* Frees the screens that are closing. */
void rs_app_sweep(rs_app *app);

/* Shows a passing message on whatever screen is up; a bad one stays longer. */
void rs_app_notify(rs_app *app, bool bad, const char *format, ...) RS_PRINTF(3, 4);

/* Keeps a setting for later runs, or a file among the recent ones. A failure is told once, in a notice. */
void rs_app_remember(rs_app *app, rs_value setting);
void rs_app_remember_file(rs_app *app, const char *path);

/* Notes a failure for the exit status. */
void rs_app_fail(rs_app *app, rs_status status, const rs_error *error);

/* Tells `hud` of the settings and the mouse, and returns what a screen draws its controls with in this frame. */
rs_overlay rs_app_overlay(rs_app *app, rs_hud *hud);

/* Waits up to `seconds` for input, and then acts on what has come, as far as the first key. */
void rs_app_take_input(rs_app *app, double seconds);

#endif
