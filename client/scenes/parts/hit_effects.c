/* The effects over the actors. Each takes its seed from its cue's place on the track, and its size from its player. */
#include <math.h>

#include "scenes/parts/icons.h"
#include "scenes/parts/motion.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"
#include "scenes/parts/weight.h"

enum { CRACK_TICKS = 5 };

/* An effect on a player, that lasts from `from` to `to` ticks into its cue. `size` is what it would be on a duellist.
 */
static rs_fx effect_on(const rs_frame *frame, const rs_actor *player, const rs_cue *cue, float from, float to,
                       float size, rs_colour colour)
{
    return (rs_fx){.at = player->body.hit,
                   .seed = rs_cue_index(frame, cue),
                   .age = (rs_cue_age(&frame->moment, cue) - from) / (to - from),
                   .colour = colour,
                   .size = size * fmaxf(rs_player_scale(player), 0.45f),
                   .mirrored = !player->figure.mirrored};
}

static rs_fx at_feet(rs_fx fx, const rs_actor *player)
{
    fx.at = player->figure.feet;
    return fx;
}

static void draw_bubble(const rs_frame *frame, const rs_actor *player, const rs_figure *figure)
{
    const rs_unit *unit = &frame->moment.board->units[player->unit];
    const rs_cue *cue = rs_moment_find(&frame->moment, RS_EVENT_SHIELD, player->unit);
    const rs_change change = cue ? cue->change : RS_CHANGE_NONE;
    const bool moving = !frame->reduced_motion;
    const float cracks = change == RS_CHANGE_BROKEN && moving ? rs_cue_progress(frame, cue, -2, CRACK_TICKS) : 0;
    float presence = unit->shield > 0 && !unit->down;
    if (cue && cue->before <= 0) {
        presence *= rs_ease_out(rs_cue_progress(frame, cue, 0, 14));
    } else if (cue && unit->shield <= 0) {
        presence = cracks > 0 ? (float)(cracks < 1) : 1 - rs_cue_progress(frame, cue, 0, 12);
    }
    if (presence <= 0) { return; }

    const rs_rect body = player->body.bounds;
    const float radius = 0.56f * fmaxf(body.h, body.w * 0.9f);
    const float x = figure->feet.x + (rs_rect_centre(body).x - player->figure.feet.x) / 2;
    const float clear = radius + 6; /* of the scene's edges */
    const rs_point centre = {rs_clamp(x, clear, frame->width - clear),
                             rs_rect_centre(body).y + figure->feet.y - player->figure.feet.y};
    const bool lit =
        moving && cue && (change == RS_CHANGE_ABSORBED || change == RS_CHANGE_BROKEN || rs_cue_brings(cue));
    const rs_fx bubble = {.at = centre,
                          .seed = (uint32_t)player->unit,
                          .colour = RS_ICE,
                          .size = radius * (moving ? 0.8f + 0.2f * presence : 1),
                          .mirrored = !figure->mirrored};
    rs_push_alpha(frame->canvas, presence * (lit ? 1 : 0.7f));
    rs_fx_bubble(frame->canvas, bubble, lit ? 1 - rs_cue_progress(frame, cue, 2, 18) : 0, cracks < 1 ? cracks : 0);
    rs_pop(frame->canvas);
}

static void draw_damage(const rs_frame *frame, const rs_actor *player, const rs_cue *cue)
{
    rs_canvas *canvas = frame->canvas;
    if (rs_cue_lingers(cue)) {
        const rs_colour colour =
            rs_mentions(rs_get_text(cue->event, RS_KEY(name), NULL), "poison venom toxi") ? RS_GREEN : RS_RED;
        rs_fx_ring(canvas, effect_on(frame, player, cue, 0, 22, 100, colour), 0);
        rs_fx_sparks(canvas, effect_on(frame, player, cue, 0, 22, 80, colour));
        return;
    }
    const float weight = rs_blow_weight(frame->moment.board, cue);
    const float freeze = rs_blow_freeze(frame, cue);
    const rs_colour colour = rs_cue_is_stopped(cue) ? RS_ICE : rs_act_colour(&(rs_act){0}, cue, RS_GOLD);
    rs_fx_sparks(canvas, effect_on(frame, player, cue, 0, freeze + 20, 80 + 120 * weight, colour));
    rs_fx_starburst(canvas, effect_on(frame, player, cue, 0, freeze + 6, 30 + 70 * weight, colour));
}

static void draw_cue(const rs_frame *frame, const rs_actor *player, const rs_cue *cue)
{
    rs_canvas *canvas = frame->canvas;
    if (cue->type == RS_EVENT_DAMAGE) {
        draw_damage(frame, player, cue);
    } else if (cue->type == RS_EVENT_HEAL) {
        const float weight = rs_blow_weight(frame->moment.board, cue);
        rs_fx_motes(canvas, effect_on(frame, player, cue, 0, 44, 60 + 80 * weight, RS_GREEN));
    } else if (cue->change == RS_CHANGE_BROKEN) {
        rs_fx_shards(canvas, effect_on(frame, player, cue, CRACK_TICKS - 1, 38, 210, RS_ICE));
        rs_fx_ring(canvas, effect_on(frame, player, cue, CRACK_TICKS - 1, 22, 280, rs_fade(RS_ICE, 0.5f)), 0);
    }
}

/* The colour of the ring that a cue sends along the ground, or 0. */
static rs_colour ripple_colour(const rs_cue *cue)
{
    if (cue->type == RS_EVENT_ACTION) { return rs_get_flag(cue->event, RS_KEY(passive)) ? RS_VIOLET : 0; }
    if (cue->type == RS_EVENT_HEAL) { return rs_get_flag(cue->event, RS_KEY(regen)) ? 0 : RS_GREEN; }
    if (cue->type != RS_EVENT_STATUS || !rs_cue_brings(cue)) { return 0; }
    return rs_effect_helps(cue->event) ? RS_GREEN : RS_RED;
}

void rs_draw_ripples(const rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    if (frame->reduced_motion) { return; }
    RS_EACH_ACTIVE (cue, frame) {
        const rs_actor *player = rs_actors_find(actors, cue->type == RS_EVENT_ACTION ? cue->actor : cue->target);
        const rs_colour colour = player && !rs_player_is_prop(player) ? ripple_colour(cue) : 0;
        if (colour) {
            rs_fx_ring(frame->canvas, at_feet(effect_on(frame, player, cue, 0, 30, 200, colour), player), 0.8f);
        }
    }
}

void rs_draw_hit_effects(const rs_motion *motion)
{
    const rs_actors *actors = motion->actors;
    const rs_frame *frame = actors->frame;
    for (size_t i = 0; i < actors->count; i++) {
        const rs_actor *player = &actors->players[i];
        if (rs_player_is_prop(player)) { continue; }
        draw_bubble(frame, player, &motion->figures[i]);
    }
    if (frame->reduced_motion) { return; }
    RS_EACH_ACTIVE (cue, frame) {
        const rs_actor *player = rs_actors_find(actors, cue->target);
        if (player) { draw_cue(frame, player, cue); }
    }
}
