#include "hud/hud.h"

rs_rect rs_hud_draw(rs_canvas *canvas, const rs_hud *hud, rs_hotspots *hotspots)
{
    const rs_frame frame = {.canvas = canvas,
                            .moment = rs_show_moment(hud->shows[0], hud->playhead.tick),
                            .width = RS_LAYOUT_WIDTH,
                            .height = RS_SCENE_HEIGHT,
                            .waited = hud->waited,
                            .reduced_motion = hud->reduced_motion,
                            .viewer = hud->shows[0]->viewer,
                            .prompt = hud->prompt,
                            .focus = hud->focus,
                            .hotspots = hotspots};
    rs_scene_draw(&frame);
    return rs_scene_menu_box(&frame);
}

double rs_timeline_tick(const rs_hud *hud, float x)
{
    return (double)rs_ramp(x, 248, 1256) * rs_hud_lead(hud)->reel.length;
}
