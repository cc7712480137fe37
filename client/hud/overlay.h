/* What every part of the HUD is drawn with, and the small controls that they share. */
#ifndef RS_HUD_OVERLAY_H
#define RS_HUD_OVERLAY_H

#include "hud/hud.h"
#include "scenes/parts/words.h"

/* The look's grid. */
enum {
    RS_MARGIN = 24,
    RS_GUTTER = 16,
    RS_PADDING = 20,
    RS_PANELS_TOP = 16,
    RS_PANELS_BOTTOM = 608,
    RS_KEY_HEIGHT = 19
};

/* Red that is light enough to read on a red wash. */
#define RS_PINK RS_RGB(0xff9aa3)
/* Text that is quieter than quiet. */
#define RS_FAINT RS_RGB(0x8982b6)

/* The two battles of a diff. Neither is a side's colour, nor that of right or wrong. */
#define RS_COLOUR_A RS_VIOLET
#define RS_COLOUR_B RS_ICE

/* The look's text styles, with any further options: RS_LABEL(.align = RS_RIGHT). */
#define RS_LABEL(...) ((rs_text_style){.size = 12, .weight = RS_SEMIBOLD, __VA_ARGS__})
#define RS_BODY(...) ((rs_text_style){.size = 14, .weight = RS_MEDIUM, __VA_ARGS__})
#define RS_STRONG(...) ((rs_text_style){.size = 14, .weight = RS_BOLD, __VA_ARGS__})
#define RS_TITLE(...) ((rs_text_style){.size = 18, .weight = RS_BOLD, __VA_ARGS__})
#define RS_HEADING(...) ((rs_text_style){.size = 24, .weight = RS_EXTRABOLD, __VA_ARGS__})

/* One frame of the HUD. */
struct rs_overlay {
    rs_canvas *canvas;
    const rs_hud *hud;
    rs_hotspots *hotspots; /* never NULL */
    bool pointing;         /* the mouse is in the window, and nothing covers this layer */
};

/* Whether the mouse is over `box`. */
bool rs_hovered(const rs_overlay *overlay, rs_rect box);

/* Notes `box` as a button for `key`, and returns whether the mouse is over it. A key of 0 is no button. */
bool rs_button(const rs_overlay *overlay, rs_rect box, int32_t key);

/* The width of a key's cap. */
float rs_key_width(rs_canvas *canvas, const char *cap);

/* Draws a key's cap from `left`, as a button for `key`, and returns its width. */
float rs_draw_key(const rs_overlay *overlay, rs_point left, const char *cap, int32_t key);

/* A key and what it does. */
typedef struct rs_hint {
    const char *cap; /* "Enter" */
    const char *words;
    int32_t key; /* the SDL_Keycode that a click on it sends; 0 for none */
} rs_hint;

/* Draws a row of hints, aligned on `at`. Those with no cap are left out. */
void rs_draw_hints(const rs_overlay *overlay, rs_point at, rs_align align, const rs_hint *hints, size_t count);

/* The width of such a row. */
float rs_hints_width(rs_canvas *canvas, const rs_hint *hints, size_t count);

/* A tick and a cross, about `size` wide. */
void rs_draw_tick_mark(rs_canvas *canvas, rs_point centre, float size, rs_colour colour);
void rs_draw_cross_mark(rs_canvas *canvas, rs_point centre, float size, rs_colour colour);

/* Draws a panel with a title and, unless `cap` is NULL, the key that closes it. It hides what is under it. */
void rs_draw_titled_panel(const rs_overlay *overlay, rs_rect box, const char *title, const char *cap, int32_t key);

/* A thin rule across a panel. */
void rs_draw_divider(rs_canvas *canvas, float x, float y, float width);

/* A wash of `colour` with an edge, behind a row that is singled out. */
void rs_draw_wash(rs_canvas *canvas, rs_rect box, rs_colour colour);

/* A scroll bar in `track`, for a view of `shown` out of `whole` that starts at `first`. None if all is shown. */
void rs_draw_scroll_bar(rs_canvas *canvas, rs_rect track, double first, double shown, double whole);

/* A file's name without its folders. */
const char *rs_session_file(const rs_session *session);

#endif
