/* A display shows draw lists in a window, through one of the two back ends. Scenes never know which. */
#ifndef RS_RENDER_DISPLAY_H
#define RS_RENDER_DISPLAY_H

#include "render/list.h"
#include "render/renderer.h"

struct SDL_Window;
typedef struct rs_display rs_display;

/* The first member of each back end's own struct. */
struct rs_display {
    rs_renderer renderer;
    /* In pixels. False, with the cause in SDL_GetError(), if it has none now. */
    bool (*size)(rs_display *display, int *width, int *height);
    /* Shows a list that was drawn for that size. */
    void (*show)(rs_display *display, const rs_draw_list *list, int width, int height);
    /* Trusts nothing that it gave the system before: the window was uncovered or, if `device`, the GPU was lost. */
    void (*lose)(rs_display *display, bool device);
    void (*free)(rs_display *display);
    struct SDL_Window *window;
    rs_render_cost cost; /* added to by each frame, and cleared by whoever reads it */
};

/* The CPU back end, on the window's own surface. NULL on failure, with the cause in SDL_GetError(). */
rs_display *rs_cpu_display_new(struct SDL_Window *window);
/* The GPU back end, likewise. With `real`, OpenGL in software will not do. */
rs_display *rs_gpu_display_new(struct SDL_Window *window, bool real);

#endif
