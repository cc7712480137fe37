/* A screen is one thing that the window can show: the gallery, a battle, the calculator. The app keeps a stack of them
 * and drives the top one through its table of functions. */
#ifndef RS_APP_SCREEN_H
#define RS_APP_SCREEN_H

#include "ringside/error.h"
#include "ringside/memory.h"
#include "scenes/hotspots.h"

typedef struct rs_app rs_app;
typedef struct rs_screen rs_screen;

typedef enum {
    RS_INPUT_KEY,
    RS_INPUT_PRESS, /* of the main mouse button; on an RS_SPOT_KEY it arrives as that key instead */
    RS_INPUT_RELEASE,
    RS_INPUT_MOVE,
    RS_INPUT_WHEEL,
    RS_INPUT_TEXT /* only while the screen is `typing` */
} rs_input_kind;

/* One thing that the user did. */
typedef struct {
    rs_input_kind kind;
    int32_t key; /* an SDL_Keycode: a lower-case letter, the symbol typed ('?', '+'), or SDLK_LEFT and the like */
    bool ctrl, shift;
    bool clicked;            /* the key was a click on its button */
    int32_t wheel, sideways; /* whole notches, up and right being positive */
    rs_point at;             /* the pointer, in the layout */
    const rs_hotspot *spot;  /* the topmost under it in the last frame, or NULL */
    const char *text;        /* what was typed, in UTF-8 */
} rs_input;

/* How much attention a screen needs, least first. */
typedef enum {
    RS_SCREEN_STILL,     /* only input changes it, so the loop sleeps */
    RS_SCREEN_LISTENING, /* a pipe or a thread may change it: poll often */
    RS_SCREEN_MOVING     /* step and draw at 60 a second */
} rs_activity;

/* `poll`, `step`, `prepare` and `close` may be NULL. */
typedef struct {
    /* Returns whether the input was the screen's own; if not, the keys that work everywhere get it. */
    bool (*input)(rs_app *app, rs_screen *screen, const rs_input *input);
    /* Looks at the world without blocking, once each time round the loop. Sets app->stale if the picture changed. */
    rs_activity (*poll)(rs_app *app, rs_screen *screen);
    /* One fixed tick of a moving screen. */
    void (*step)(rs_app *app, rs_screen *screen);
    /* Draws it `between` (0 to 1) of the way to the next tick, noting hotspots in app->hotspots. */
    void (*draw)(rs_app *app, rs_screen *screen, double between);
    /* Appends what the window's title says after "Ringside". */
    void (*title)(const rs_screen *screen, rs_buffer *out);
    /* Releases all but the struct itself. A failure that the user must hear of goes to rs_app_fail. */
    void (*close)(rs_app *app, rs_screen *screen);
    /* Spends what a frame has to spare, until that time on rs_clock, on the frames to come. */
    void (*prepare)(rs_app *app, rs_screen *screen, double until);
} rs_screen_type;

/* The first member of every screen's own struct, which comes from rs_alloc. */
struct rs_screen {
    const rs_screen_type *type;
    rs_screen *under;
    bool replaceable;            /* it holds nothing that would be lost, so a file that is opened takes its place */
    bool typing;                 /* a field has the keys, so what is typed comes as RS_INPUT_TEXT */
    bool presenting;             /* it holds the screensaver off even while it is still */
    const struct rs_hint *hints; /* for a toolbar that floats over it, up to one with no words; or NULL */
    bool closing;                /* set it, and the app takes the screen off the stack */
};

#endif
