/* The real window: SDL's video, a display and the canvas over it. */
#ifndef RS_APP_WINDOW_H
#define RS_APP_WINDOW_H

#include "draw/canvas.h"
#include "render/renderer.h"
#include "ringside/error.h"

union SDL_Event;

typedef struct {
    struct SDL_Window *handle;
    struct rs_display *display;
    rs_canvas *canvas;
} rs_window;

/* Opens a resizable window. Close it even after a failure. */
rs_status rs_window_open(rs_window *window, int width, int height, rs_renderer renderer, const char *assets,
                         rs_error *err);

/* Closes it, and ends the use of SDL. */
void rs_window_close(rs_window *window);

/* Hears of each event. Returns whether the picture was lost, and must be shown again. */
bool rs_window_take_event(rs_window *window, const union SDL_Event *event);

/* The back end in use. */
rs_renderer rs_window_renderer(const rs_window *window);

/* The time from one frame to the next. On a GPU it is a little less than the screen's refresh, which then sets the
 * pace. */
double rs_window_frame_seconds(const rs_window *window);

/* What the frames since the last call have cost. */
rs_render_cost rs_window_take_cost(rs_window *window);

/* Whether nobody can see it. */
bool rs_window_minimised(const rs_window *window);

/* Whether it fills the screen. */
bool rs_window_full_screen(const rs_window *window);

/* Shows or hides the mouse pointer. */
void rs_window_show_pointer(bool shown);

/* Enters full screen, or leaves it. */
void rs_window_toggle_full_screen(rs_window *window);

/* Sets the title, unless it reads so already. */
void rs_window_title(rs_window *window, const char *title);

#endif
