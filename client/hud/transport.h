/* The bar under the scene: state, speed and timeline, and a row for the badge, the seed, the legend and the keys. */
#ifndef RS_HUD_TRANSPORT_H
#define RS_HUD_TRANSPORT_H

#include "hud/overlay.h"

/* What playback is doing, in a word or a few. */
typedef struct {
    const char *words;
    rs_colour colour;
    bool counted; /* the battle's length is known, and worth saying */
} rs_transport_state;

/* The state that the bar shows. */
rs_transport_state rs_transport_state_of(const rs_hud *hud);

/* Draws the bar, and what rises from it over the scene. */
void rs_draw_transport(const rs_overlay *overlay);

#endif
