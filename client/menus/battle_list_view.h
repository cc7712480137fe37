/* The picture of a playlist: its battles with their verdicts, and the chosen one in detail. */
#ifndef RS_MENUS_BATTLE_LIST_VIEW_H
#define RS_MENUS_BATTLE_LIST_VIEW_H

#include "menus/controls.h"
#include "playback/playlist.h"

enum { RS_LIST_ROWS = 14 };

/* What can be clicked in the list, as the `index` of an RS_SPOT_OPTION. From 0 up it is a row. */
enum {
    RS_LIST_BAR = -1,                                   /* the scroll bar */
    RS_LIST_RANK = RS_LIST_BAR - RS_RANKS,              /* plus a rank: its count */
    RS_LIST_PROBLEM = RS_LIST_RANK - RS_PROBLEMS_LISTED /* plus its number: a problem of the chosen battle */
};

typedef struct {
    const rs_playlist *playlist;
    size_t top;          /* the first row in sight */
    rs_session *preview; /* the chosen battle, or NULL */
} rs_battle_list_view;

/* Draws the screen. Returns whether the preview's art is still being made, so that it must be drawn again. */
bool rs_draw_battle_list(const rs_overlay *overlay, const rs_battle_list_view *view);

/* The top row that a pointer at `y` on the scroll bar asks for. */
size_t rs_battle_list_top_at(const rs_playlist *playlist, float y);

#endif
