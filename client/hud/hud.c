#include "hud/hud.h"

#include "hud/transport.h"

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
    rs_draw_transport(&(rs_overlay){canvas, hud, hotspots, hud->pointing});
    return rs_scene_menu_box(&frame);
}
