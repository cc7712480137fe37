/* The moments that take over the scene: a Break, a flight, and the walk before a random battle. */
#include <math.h>

#include "scenes/parts/motion.h"
#include "scenes/party/party.h"

enum { RAYS = 12, CRACKS = 9, MOST_WALKERS = 6 };

bool rs_field_is_break(const rs_cue *cue)
{
    return cue->type == RS_EVENT_STATUS && rs_cue_brings(cue) && rs_has_text(cue->event, RS_KEY(name), "broken");
}

bool rs_field_is_flight(const rs_cue *cue)
{
    return cue->type == RS_EVENT_ACTION && rs_has_text(cue->event, RS_KEY(kind), "flee");
}

static void take_flight(rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    const rs_cue *cue = rs_latest(frame, RS_EVENT_ACTION);
    if (!cue || !rs_field_is_flight(cue)) { return; }
    const bool escapes = rs_get_flag(cue->event, RS_KEY(ok));
    const float run = escapes ? rs_cue_progress(frame, cue, 4, 56) : rs_ease_pulse(rs_cue_progress(frame, cue, 4, 56));
    for (rs_actor *player = actors->players; player < actors->players + actors->count; player++) {
        const rs_unit *unit = &frame->moment.board->units[player->unit];
        if (run <= 0.001f || unit->side != 0 || unit->down) { continue; }
        if (escapes) { player->figure.fade = rs_ramp(run, 0.6f, 1); }
        if (frame->reduced_motion) { continue; }
        const float stride = fabsf(sinf(rs_cue_age(&frame->moment, cue) / 3 + (float)player->unit));
        player->figure.mirrored = escapes || rs_cue_age(&frame->moment, cue) < 32;
        player->figure.feet.x -= escapes ? 640 * run * run : 56 * run;
        player->figure.feet.y -= 12 * stride * fminf(4 * run, 1);
    }
}

/* How far a fighter has given way to its Break, as 0 to 1. */
static float brokenness(const rs_frame *frame, const rs_actor *player)
{
    if (rs_player_is_prop(player) || frame->moment.board->units[player->unit].down) { return 0; }
    const rs_cue *cue = rs_moment_find(&frame->moment, RS_EVENT_STATUS, player->unit);
    if (cue && rs_has_text(cue->event, RS_KEY(name), "broken")) {
        const float changed = rs_cue_progress(frame, cue, 0, 14);
        return rs_cue_brings(cue) ? changed : 1 - changed;
    }
    return player->spot.dazed;
}

/* The word goes low on the body, under the blow's own number. */
static rs_point stamp_place(const rs_actor *player)
{
    return rs_point_move(player->figure.feet, 0, -player->body.bounds.h * 0.24f);
}

static float stamp_size(const rs_actor *player)
{
    return roundf(rs_clamp(player->body.bounds.w * 0.14f, 14, 38));
}

void rs_field_direct(rs_actors *actors)
{
    static const rs_pose sagging = {.angles = {[RS_JOINT_TORSO] = 8, [RS_JOINT_HEAD] = 12, [RS_JOINT_FRONT_ARM] = 10},
                                    .wince = 1};
    for (rs_actor *player = actors->players; player < actors->players + actors->count; player++) {
        const float broken = brokenness(actors->frame, player);
        player->spot.gesture = rs_pose_blend((rs_pose){0}, sagging, broken);
        player->figure.grey = 0.3f * broken;
        /* Whether or not it is broken yet, so that a label does not move as it breaks. */
        const rs_gauge *gauge = rs_unit_gauge(&actors->frame->moment.board->units[player->unit], "break");
        if (gauge && gauge->max > 0) {
            player->spot.stamp =
                rs_rect_around(stamp_place(player), 4.6f * stamp_size(player), 1.2f * stamp_size(player));
        }
    }
    take_flight(actors);
}

/* The latest Break that is still playing, and its fighter. NULL if there is none. */
static const rs_cue *break_in_play(const rs_actors *actors, const rs_actor **player)
{
    const rs_cue *found = NULL;
    RS_EACH_ACTIVE (cue, actors->frame) {
        if (rs_field_is_break(cue)) { found = cue; }
    }
    *player = found ? rs_actors_find(actors, found->target) : NULL;
    return *player && actors->frame->moment.board->units[found->target].hp > 0 ? found : NULL;
}

rs_point rs_field_draw_break_rays(const rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    const rs_actor *player = NULL;
    const rs_cue *cue = break_in_play(actors, &player);
    if (!cue || frame->reduced_motion) { return RS_POINT(0, 0); }
    const uint32_t seed = rs_cue_index(frame, cue);
    const float opacity = rs_cue_opacity(frame, cue);
    const float reach = 460 * rs_ease_out(rs_cue_progress(frame, cue, 0, 20));
    const rs_point centre = player->body.hit;
    rs_fill_rect(frame->canvas, RS_RECT(0, 0, frame->width, frame->height), 0, rs_fade(RS_NIGHT, 0.6f * opacity));
    rs_draw_glow(frame->canvas, centre, 260, 260, rs_fade(RS_BLUE, 0.8f * opacity));
    for (uint32_t i = 0; i < RAYS; i++) {
        const float angle = 360.0f / RAYS * (float)i + 14 * rs_noise(seed, i) + rs_cue_age(&frame->moment, cue) / 5;
        const float length = reach * (0.6f + 0.4f * rs_noise(seed, RAYS + i));
        const rs_point ray[] = {rs_point_polar(centre, 26, angle - 90), rs_point_polar(centre, length, angle),
                                rs_point_polar(centre, 26, angle + 90)};
        rs_fill_polygon(frame->canvas, ray, RS_COUNT(ray), rs_fade(i % 2 ? RS_ICE : RS_WHITE, 0.8f * opacity));
    }
    return rs_fx_shake(seed, rs_cue_progress(frame, cue, 0, 26), 12);
}

void rs_field_draw_cracks(const rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    const rs_actor *player = NULL;
    const rs_cue *cue = break_in_play(actors, &player);
    if (!cue || frame->reduced_motion) { return; }
    const uint32_t seed = rs_cue_index(frame, cue);
    const rs_point centre = player->body.hit;
    const float size = fmaxf(player->body.bounds.h * 0.7f, 70);
    const float reach = size * rs_ease_out(rs_cue_progress(frame, cue, 0, 8));
    const float opacity = 1 - rs_cue_progress(frame, cue, 18, 30);
    for (uint32_t i = 0; opacity > 0 && i < CRACKS; i++) {
        rs_point crack[4] = {centre};
        for (uint32_t bend = 1; bend < RS_COUNT(crack); bend++) {
            const float angle = 360.0f / CRACKS * (float)i + 26 * rs_noise(seed, 4 * i + bend);
            crack[bend] = rs_point_polar(centre, reach * (float)bend / 3, angle);
        }
        rs_stroke_polyline(frame->canvas, crack, RS_COUNT(crack), 3, rs_fade(RS_WHITE, opacity));
    }
    rs_fx_shards(frame->canvas,
                 (rs_fx){centre, seed + 1, (rs_cue_age(&frame->moment, cue) - 16) / 48, RS_ICE, size * 1.2f});
}

static void draw_stamp(const rs_frame *frame, const rs_actor *player, float opacity)
{
    const float size = stamp_size(player);
    const rs_text_style style = {size, RS_BLACK_ITALIC, RS_CENTRE, rs_fade(RS_WHITE, opacity), RS_ICE, 2 + size / 12};
    rs_draw_text(frame->canvas, stamp_place(player), style, "BROKEN");
}

static void draw_outcry(const rs_frame *frame, const rs_cue *cue, const rs_actor *player)
{
    const float size = player->figure.height >= 200 ? 84 : 56;
    const rs_point place = stamp_place(player);
    const rs_point at = {rs_clamp(place.x, size * 2.6f, frame->width - size * 2.6f),
                         fminf(place.y, frame->height - 140)};
    rs_text_style style = {size, RS_BLACK_ITALIC, RS_CENTRE, RS_WHITE, RS_ICE, size / 11};
    if (!frame->reduced_motion) { style.pop = rs_lerp(1.9f, 1, rs_ease_back(rs_cue_progress(frame, cue, 0, 12))); }
    rs_push_alpha(frame->canvas, rs_cue_opacity(frame, cue));
    rs_draw_text(frame->canvas, at, style, "BREAK!");
    rs_draw_chip(frame->canvas, &(rs_chip){rs_words("Loses its next turn"), "break", RS_GOLD, .loud = true},
                 rs_point_move(at, 0, size * 0.45f + 16), RS_CENTRE);
    rs_pop(frame->canvas);
}

void rs_field_draw_break(const rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    const rs_actor *breaking = NULL;
    const rs_cue *cue = break_in_play(actors, &breaking);
    for (const rs_actor *player = actors->players; player < actors->players + actors->count; player++) {
        float opacity = brokenness(frame, player) * (1 - rs_result_dimming(frame));
        if (cue && player == breaking) {
            opacity *= rs_cue_progress(frame, cue, (float)cue->length - 6, (float)cue->length);
        }
        if (opacity > 0) { draw_stamp(frame, player, opacity); }
    }
    if (cue) { draw_outcry(frame, cue, breaking); }
}

/* The heroes have yet to spawn, so they come from the end of the track. The first leads, at `front`. */
static void draw_walkers(const rs_frame *frame, rs_point front, float gait, float fade)
{
    const rs_board *cast = &frame->moment.track->last;
    int walkers = 0;
    for (size_t i = 0; i < cast->unit_count && i < RS_FIELD_MAX && walkers < MOST_WALKERS; i++) {
        if (cast->units[i].side != 0) { continue; }
        const rs_appearance role = rs_appearance_of(frame->canvas, cast, (int32_t)i);
        const float swing = gait * sinf(rs_idle_ticks(frame) / 4 + 2 * (float)walkers);
        rs_figure figure = {role.figure,
                            role.tint,
                            rs_point_move(front, -165 * (float)walkers++, 0),
                            230,
                            .pose = rs_pose_idle(rs_idle_ticks(frame)),
                            .fade = fade};
        figure.pose.angles[RS_JOINT_FRONT_LEG] += 22 * swing;
        figure.pose.angles[RS_JOINT_BACK_LEG] -= 22 * swing;
        figure.pose.offset.y -= 10 * fabsf(swing);
        rs_draw_blot(frame->canvas, figure.feet, 80, 16, rs_fade(RS_NIGHT, 0.7f * (1 - fade)));
        rs_draw_figure(frame->canvas, &figure);
    }
}

void rs_field_draw_encounter(const rs_frame *frame)
{
    const rs_cue *cue = rs_moment_find(&frame->moment, RS_EVENT_ENCOUNTER, RS_NO_UNIT);
    if (!cue) { return; }
    const bool met = rs_is(rs_get(cue->event, RS_KEY(group)), RS_KIND_NUMBER);
    const int64_t steps = rs_get_int(cue->event, RS_KEY(step), 0);
    const float walked = rs_cue_progress(frame, cue, 0, RS_FIELD_WALK_TICKS);
    const float opacity = rs_cue_opacity(frame, cue);
    const float way = frame->reduced_motion ? 1 : walked;
    const rs_point front = {frame->width * rs_lerp(0.22f, 0.6f, way), frame->height - 64};
    draw_walkers(frame, front, frame->reduced_motion ? 0 : 1 - rs_ramp(walked, 0.92f, 1), 1 - opacity);

    const int64_t taken = (int64_t)ceil((double)steps * walked);
    rs_push_alpha(frame->canvas, opacity);
    rs_draw_banner(frame->canvas, RS_RECT(frame->width / 2 - 150, 30, 300, 58), "flee",
                   rs_words("Step %s", rs_brief(taken).text).text, "any step may meet a foe");
    rs_pop(frame->canvas);

    /* The outcome is announced as though it were a cue of its own. */
    rs_cue outcome = *cue;
    outcome.start += RS_FIELD_WALK_TICKS;
    outcome.length -= RS_FIELD_WALK_TICKS;
    const rs_phrase note =
        rs_words(met ? "Foes appear at step %s" : "The road is quiet to its last step, %s", rs_brief(steps).text);
    rs_announce(frame, &outcome, met ? "ENCOUNTER!" : "NO ENCOUNTER", note.text, met ? RS_ORANGE : RS_GREEN);
}
