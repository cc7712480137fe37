/* Stands the players, and draws them in depth order. motion.h says what poses them and adds the effects. */
#include "scenes/parts/actors.h"

#include <math.h>

#include "scenes/parts/appearance.h"
#include "scenes/parts/camera.h"
#include "scenes/parts/motion.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

static void stand_prop(rs_actor *player)
{
    const rs_rect box = player->spot.prop;
    const rs_point centre = rs_rect_centre(box);
    player->figure =
        (rs_figure){.feet = {centre.x, box.y + box.h}, .height = box.h * 1.5f, .mirrored = player->spot.mirrored};
    player->body = (rs_figure_info){.bounds = box, .hit = centre, .head = centre, .weapon = centre, .glow = RS_GOLD};
}

static void stand_figure(const rs_frame *frame, rs_actor *player)
{
    const rs_spot *spot = &player->spot;
    const rs_appearance role = rs_appearance_of(frame->canvas, frame->moment.board, player->unit);
    player->figure = (rs_figure){.name = role.figure,
                                 .tint = role.tint,
                                 .feet = spot->feet,
                                 .height = spot->height,
                                 .mirrored = spot->mirrored,
                                 .fade = spot->fade,
                                 .unit = frame->moment.board->units[player->unit].id};
    player->body = rs_figure_measure(frame->canvas, &player->figure);
    if (spot->max_width > 0 && player->body.bounds.w > spot->max_width) {
        player->figure.height = floorf(spot->height * spot->max_width / player->body.bounds.w);
        player->body = rs_figure_measure(frame->canvas, &player->figure);
    }
}

rs_actor *rs_actors_add(rs_actors *actors, int32_t unit, rs_spot spot)
{
    if (!rs_unit_at(actors->frame->moment.board, unit) || actors->count == RS_ACTORS_MAX) { return NULL; }
    rs_actor *player = &actors->players[actors->count++];
    *player = (rs_actor){.unit = unit, .spot = spot};
    if (rs_player_is_prop(player)) {
        stand_prop(player);
    } else {
        stand_figure(actors->frame, player);
    }
    return player;
}

const rs_actor *rs_actors_find(const rs_actors *actors, int32_t unit)
{
    for (size_t i = 0; i < actors->count; i++) {
        if (actors->players[i].unit == unit) { return &actors->players[i]; }
    }
    return NULL;
}

/* The shadow, a white ring under whoever is in focus, and a gold one under whoever has the turn. */
static void draw_footing(const rs_frame *frame, const rs_actor *player, const rs_figure *figure, bool acting)
{
    rs_canvas *canvas = frame->canvas;
    const float reach = figure->height * 0.46f;
    rs_draw_blot(canvas, figure->feet, reach, reach * 0.2f, rs_fade(RS_NIGHT, 0.7f * (1 - figure->fade)));
    if (player->unit == rs_focused_unit(frame)) {
        rs_stroke_ellipse(canvas, figure->feet, reach * 0.86f, reach * 0.14f, 3, RS_BRIGHT);
    }
    if (!acting || frame->moment.board->units[player->unit].down) { return; }
    const float grown = rs_ease_out(rs_cue_progress(frame, rs_latest(frame, RS_EVENT_TURN), 0, RS_TURN_TICKS));
    const float radius = reach * (frame->reduced_motion ? 1 : 0.4f + 0.6f * grown);
    rs_draw_glow(canvas, figure->feet, radius * 1.2f, radius * 0.24f, rs_fade(rs_accent(canvas), 0.22f * grown));
    rs_stroke_ellipse(canvas, figure->feet, radius, radius * 0.17f, 3, rs_fade(rs_accent(canvas), grown));
    rs_stroke_ellipse(canvas, figure->feet, radius * 1.14f, radius * 0.205f, 1.2f,
                      rs_fade(rs_accent(canvas), 0.5f * grown));
}

static void draw_player(const rs_motion *motion, size_t index)
{
    const rs_frame *frame = motion->actors->frame;
    const rs_actor *player = &motion->actors->players[index];
    const rs_figure *figure = &motion->figures[index];
    if (motion->dashing[index] > 0) {
        const rs_fx streaks = {.at = rs_point_move(figure->feet, 0, -figure->height * 0.45f),
                               .seed = (uint32_t)player->unit,
                               .age = motion->dashing[index],
                               .colour = player->body.glow,
                               .size = 300 * rs_player_scale(player),
                               .mirrored = figure->mirrored};
        rs_fx_speed_lines(frame->canvas, streaks);
        rs_figure echo = *figure;
        echo.feet = rs_point_lerp(player->figure.feet, figure->feet, rs_lerp(0.55f, 0.9f, streaks.age));
        echo.fade = rs_lerp(0.75f, 1, streaks.age);
        rs_draw_figure(frame->canvas, &echo);
    }
    rs_hotspot_add(frame->hotspots, player->body.bounds, RS_SPOT_UNIT, player->unit);
    if (figure->fade >= 1) { return; }
    rs_draw_auras(frame, player, figure, RS_BEHIND_FIGURES);
    rs_draw_figure(frame->canvas, figure);
    rs_draw_auras(frame, player, figure, RS_OVER_FIGURES);
}

static void draw_focus(const rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    const rs_actor *player = rs_actors_find(actors, rs_focused_unit(frame));
    if (!player || rs_player_is_prop(player)) { return; }
    const rs_point tip = {player->body.head.x,
                          player->body.bounds.y - 14 + 4 * sinf(rs_idle_ticks(frame) * RS_PI / 20)};
    rs_fill_regular(frame->canvas, tip, 20, 3, 90, RS_INK);
    rs_fill_regular(frame->canvas, tip, 14, 3, 90, rs_accent(frame->canvas));
}

/* Lists the figures that show, from back to front. The fallen are behind the rest, and one who has left its spot to
 * strike is in front of all that it passes. Of two that are level, the one that has the turn is in front. */
static size_t sort_by_depth(const rs_motion *motion, int32_t acting, size_t *order)
{
    float depths[RS_ACTORS_MAX];
    size_t count = 0;
    for (size_t i = 0; i < motion->actors->count; i++) {
        const rs_actor *player = &motion->actors->players[i];
        if (rs_player_is_prop(player) || player->figure.fade >= 1) { continue; }
        depths[i] = motion->figures[i].feet.y + (player->unit == acting ? 1.0f : 0);
        if (motion->away[i]) { depths[i] += RS_LAYOUT_HEIGHT; }
        if (motion->actors->frame->moment.board->units[player->unit].down) { depths[i] -= RS_LAYOUT_HEIGHT; }
        size_t at = count++;
        for (; at > 0 && depths[order[at - 1]] > depths[i]; at--) { order[at] = order[at - 1]; }
        order[at] = i;
    }
    return count;
}

static void draw_remains(const rs_actors *actors, rs_fx_pass pass)
{
    for (const rs_actor *player = actors->players; player < actors->players + actors->count; player++) {
        if (!rs_player_is_prop(player)) { rs_draw_remains(actors->frame, player, pass); }
    }
}

void rs_draw_actors(const rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    const int32_t acting = actors->ringless ? RS_NO_UNIT : rs_acting_unit(frame);
    rs_motion motion;
    rs_motion_at(actors, &motion);
    size_t order[RS_ACTORS_MAX];
    const size_t count = sort_by_depth(&motion, acting, order);

    rs_view camera = frame->camera;
    camera.offset = rs_point_move(rs_frame_shake(frame), camera.offset.x, camera.offset.y);
    rs_push(frame->canvas, camera);
    for (size_t i = 0; i < count; i++) {
        const rs_actor *player = &actors->players[order[i]];
        draw_footing(frame, player, &motion.figures[order[i]], player->unit == acting);
    }
    rs_draw_ripples(actors);
    draw_remains(actors, RS_BEHIND_FIGURES);
    rs_draw_live_acts(&motion, RS_BEHIND_FIGURES);
    for (size_t i = 0; i < count; i++) { draw_player(&motion, order[i]); }
    draw_remains(actors, RS_OVER_FIGURES);
    rs_draw_hit_effects(&motion);
    rs_draw_live_acts(&motion, RS_OVER_FIGURES);
    rs_pop(frame->canvas);
    draw_focus(actors);
}
