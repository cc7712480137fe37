/* How far a replay can be trusted: verified, audited only, wrong or cut short. */
#ifndef RS_HUD_BADGE_H
#define RS_HUD_BADGE_H

#include "hud/overlay.h"

/* What a badge says. */
typedef struct {
    const char *words; /* NULL for a battle that we play ourselves */
    const char *why;
    rs_colour colour;
    bool caveat;    /* `why` is worth showing unasked */
    rs_phrase note; /* a few words to show beside it instead, or empty */
} rs_badge;

/* A session's badge. Its texts live as long as the session. */
rs_badge rs_badge_of(const rs_session *session);

/* The badge of a battle that has passed at that level. */
rs_badge rs_level_badge(rs_level level);

/* The sign of a warning, about `size` wide. */
void rs_draw_warning_mark(rs_canvas *canvas, rs_point centre, float size);

/* Draws a badge from `left` and returns its box, which has no width if there is no badge. */
rs_rect rs_draw_badge(rs_canvas *canvas, rs_badge badge, rs_point left);

/* Draws the reason on a card above `box`, or below it near the top of the layout. */
void rs_draw_badge_reason(rs_canvas *canvas, rs_badge badge, rs_rect box);

#endif
