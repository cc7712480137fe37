/* Runs ahead of the playhead, rehearsing the frames to come so that their art is ready when they are. */
#ifndef RS_HUD_SCOUT_H
#define RS_HUD_SCOUT_H

#include "hud/hud.h"

/* What has been rehearsed. Zero is nothing; start afresh for another show. */
typedef struct {
    double from, to; /* ticks */
    bool panel;      /* the scene beside a panel, since `to` last moved */
} rs_scout;

/* Rehearses one more moment of the next `frames` frames, for up to `seconds`. Returns false if none is left. */
bool rs_scout_ahead(rs_scout *scout, rs_canvas *canvas, const rs_hud *hud, double frames, double seconds);
/* Rehearses the moment at the playhead as it would be beside a panel, where the scene is smaller. */
void rs_scout_panel(rs_scout *scout, rs_canvas *canvas, const rs_hud *hud, double seconds);

#endif
