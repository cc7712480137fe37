#include "hud/graph.h"

#include <string.h>

#include "playback/highlights.h"
#include "scenes/parts/appearance.h"

static const rs_chance *chances_of(const rs_session *session, size_t *count)
{
    *count = 0;
    return session->forecast ? rs_forecast_chances(session->forecast, count) : NULL;
}

static float height_of(const rs_graph *graph, double share)
{
    const rs_rect box = rs_rect_inset(graph->box, 3);
    return rs_lerp(box.y + box.h, box.y, (float)share);
}

void rs_graph_plot(rs_graph *graph, const rs_session *session, rs_rect box, int32_t length)
{
    size_t known;
    const rs_chance *chances = chances_of(session, &known);
    graph->box = box;
    graph->count = 0;
    for (size_t i = 0; i < known; i++) {
        const float along = rs_ramp((float)rs_cue_track_turn_end(&session->track, chances[i].turn), 0, (float)length);
        const rs_point point = {box.x + box.w * along, height_of(graph, rs_chance_share(&chances[i]))};
        if (i == 0) { graph->points[graph->count++] = RS_POINT(box.x, point.y); }
        const bool apart = point.x - graph->points[graph->count - 1].x >= RS_GRAPH_STEP;
        if ((apart || i + 1 == known) && graph->count < RS_GRAPH_POINTS) { graph->points[graph->count++] = point; }
    }
}

float rs_graph_y(const rs_graph *graph, float x)
{
    for (size_t i = 1; i < graph->count; i++) {
        const rs_point from = graph->points[i - 1];
        const rs_point to = graph->points[i];
        if (x <= to.x) { return rs_lerp(from.y, to.y, rs_ramp(x, from.x, to.x)); }
    }
    return height_of(graph, 0.5);
}

void rs_draw_graph(rs_canvas *canvas, const rs_graph *graph)
{
    if (graph->count < 2) { return; }
    const rs_rect box = graph->box;
    const float even = height_of(graph, 0.5);
    rs_point area[RS_GRAPH_POINTS + 2];
    memcpy(area, graph->points, graph->count * sizeof *area);
    area[graph->count] = RS_POINT(area[graph->count - 1].x, even);
    area[graph->count + 1] = RS_POINT(area[0].x, even);
    for (int side = 0; side < RS_SIDES; side++) {
        rs_push_clip(canvas, RS_RECT(box.x, side ? even : box.y, box.w, box.h / 2));
        rs_fill_polygon(canvas, area, graph->count + 2, rs_fade(rs_colour_of_side(canvas, side), 0.5f));
        rs_stroke_polyline(canvas, graph->points, graph->count, 2, rs_colour_of_side(canvas, side));
        rs_pop(canvas);
    }
}

bool rs_chance_at(const rs_session *session, double tick, rs_chance *chance)
{
    size_t known;
    const rs_chance *chances = chances_of(session, &known);
    const int64_t turn = rs_cue_track_turn_at(&session->track, tick);
    const bool awaited = turn == rs_cue_track_turns(&session->track) && rs_session_growing(session);
    const bool under_way = awaited || tick < rs_cue_track_turn_end(&session->track, turn);
    const int64_t finished = turn > 0 && under_way ? turn - 1 : turn;
    if (known == 0 || chances[known - 1].turn < finished || chances[0].turn > finished) { return false; }
    while (chances[known - 1].turn > finished) { known--; }
    *chance = chances[known - 1];
    return true;
}
