/* Runs ahead of the playhead, prefetching the frames to come so that their art is ready when they are. */
#ifndef RS_HUD_PREFETCH_H
#define RS_HUD_PREFETCH_H

#include "hud/hud.h"

/* What has been prefetched. Zero is nothing; start afresh for another show. */
typedef struct {
    double from, to; /* ticks */
    bool panel;      /* the scene beside a panel, since `to` last moved */
} rs_prefetch;

/* Prefetches one more moment of the next `frames` frames, for up to `seconds`. Returns false if there is nothing to do
 * for now. */
bool rs_prefetch_ahead(rs_prefetch *prefetch, rs_canvas *canvas, const rs_hud *hud, double frames, double seconds);
/* Prefetches the moment at the playhead as it would be beside a panel, where the scene is smaller. */
void rs_prefetch_panel(rs_prefetch *prefetch, rs_canvas *canvas, const rs_hud *hud, double seconds);

#endif
