#include "scenes/hotspots.h"

void rs_hotspot_add(rs_hotspots *hotspots, rs_rect rect, rs_spot_kind kind, int64_t index)
{
    if (!hotspots) { return; }
    /* Controls are drawn last, so in a crowd it is the earlier half, of the scene, that gives way. */
    if (hotspots->count == RS_MAX_HOTSPOTS) { hotspots->count /= 2; }
    const float scale = hotspots->scale > 0 ? hotspots->scale : 1;
    const rs_rect placed = {hotspots->offset.x + rect.x * scale, hotspots->offset.y + rect.y * scale, rect.w * scale,
                            rect.h * scale};
    hotspots->spots[hotspots->count++] = (rs_hotspot){placed, kind, index};
}

const rs_hotspot *rs_hotspot_at(const rs_hotspots *hotspots, rs_point point, const rs_hotspot *above)
{
    for (size_t i = above ? (size_t)(above - hotspots->spots) : hotspots->count; i-- > 0;) {
        if (rs_rect_contains(hotspots->spots[i].rect, point)) { return &hotspots->spots[i]; }
    }
    return NULL;
}
