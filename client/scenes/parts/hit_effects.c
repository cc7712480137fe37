/* The effects over the actors. Each takes its seed from its cue's place on the track, and its size from its player. */
#include <math.h>

#include "scenes/parts/icons.h"
#include "scenes/parts/motion.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

enum { CRACK_TICKS = 5, BOLT_TICKS = 12 };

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

static void draw_daze(const rs_frame *frame, const rs_actor *player, const rs_figure *figure)
{
    enum { STARS = 3 };
    const float scale = fmaxf(rs_player_scale(player), 0.5f);
    const rs_point above = rs_point_move(player->body.head, figure->feet.x - player->figure.feet.x, -58 * scale);
    for (int i = 0; i < STARS; i++) {
        const rs_point round =
            rs_point_polar(RS_POINT(0, 0), 52 * scale, rs_idle_ticks(frame) * 3 + 120 * (float)i + 30);
        const rs_point at = rs_point_move(above, round.x, round.y * 0.28f);
        rs_fill_star(frame->canvas, at, 15 * scale, 8 * scale, 5, RS_INK);
        rs_fill_star(frame->canvas, at, 11 * scale, 5 * scale, 5, RS_GOLD);
    }
}

/* Light gathers at the weapon of one who casts. */
static void draw_charge(const rs_frame *frame, const rs_act *act, const rs_actor *actor, rs_point weapon)
{
    const rs_colour colour = rs_act_colour(act, act->first, actor->body.glow);
    const float charge = rs_ease_pulse(rs_cue_progress(frame, act->action, 2, 44));
    if (charge <= 0.01f) { return; }
    const float radius = 70 * rs_player_scale(actor) * charge;
    rs_draw_glow(frame->canvas, weapon, radius * 1.3f, radius * 1.3f, rs_fade(colour, 0.8f));
    rs_stroke_circle(frame->canvas, weapon, radius * 0.8f, 2, rs_fade(colour, charge * 0.8f));
    for (int i = 0; i < 6; i++) {
        const float angle = rs_cue_age(&frame->moment, act->action) * 4 + 60 * (float)i;
        rs_fill_star(frame->canvas, rs_point_polar(weapon, radius * 0.8f, angle), 7 * charge, 2.5f * charge, 4,
                     RS_WHITE);
    }
}

static void draw_act(const rs_motion *motion, const rs_act *act)
{
    const rs_actors *actors = motion->actors;
    const rs_frame *frame = actors->frame;
    const rs_actor *actor = rs_actors_find(actors, act->action->actor);
    if (!actor || rs_player_is_prop(actor)) { return; }
    const bool passive = rs_get_flag(act->action->event, RS_KEY(passive));
    const bool shot = rs_act_is_shot(act, actor);
    const rs_point weapon = rs_figure_measure(frame->canvas, &motion->figures[actor - actors->players]).weapon;
    const bool casts = act->first ? shot : rs_size(rs_get(act->action->event, RS_KEY(targets))) > 0;
    if (casts && !passive) { draw_charge(frame, act, actor, weapon); }
    for (const rs_cue *blow = act->first; blow && blow <= act->last; blow++) {
        const float age = rs_cue_age(&frame->moment, blow);
        const rs_actor *target =
            fabsf(age) < 16 && rs_is_blow(act->action, blow) ? rs_actors_find(actors, blow->target) : NULL;
        if (!target) { continue; }
        const rs_colour colour = rs_act_colour(act, blow, actor->body.glow);
        rs_fx fx = shot ? effect_on(frame, actor, blow, -BOLT_TICKS, 1, 28, colour)
                        : effect_on(frame, actor, blow, -2, 14, 230, colour);
        fx.at = target->body.hit;
        fx.mirrored = actor->figure.mirrored;
        if (shot) {
            rs_fx_bolt(frame->canvas, fx, weapon);
        } else {
            rs_fx_slash(frame->canvas, fx);
        }
    }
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
    const bool crit = rs_get_flag(cue->event, RS_KEY(crit));
    const float freeze = rs_blow_freeze(frame, cue);
    const rs_colour colour = rs_cue_is_stopped(cue) ? RS_ICE : rs_act_colour(&(rs_act){0}, cue, RS_GOLD);
    rs_fx_sparks(canvas, effect_on(frame, player, cue, 0, freeze + 20, crit ? 190 : 130, colour));
    rs_fx_starburst(canvas, effect_on(frame, player, cue, 0, freeze + 12, crit ? 105 : 58, colour));
}

static void draw_cue(const rs_frame *frame, const rs_actor *player, const rs_cue *cue)
{
    rs_canvas *canvas = frame->canvas;
    const bool status = cue->type == RS_EVENT_STATUS && rs_cue_brings(cue);
    if (cue->type == RS_EVENT_DAMAGE) {
        draw_damage(frame, player, cue);
    } else if (cue->type == RS_EVENT_HEAL) {
        const bool regen = rs_get_flag(cue->event, RS_KEY(regen));
        rs_fx_motes(canvas, effect_on(frame, player, cue, 0, 44, regen ? 70 : 130, RS_GREEN));
    } else if (cue->change == RS_CHANGE_BROKEN || (status && rs_has_text(cue->event, RS_KEY(name), "broken"))) {
        rs_fx_shards(canvas, effect_on(frame, player, cue, CRACK_TICKS - 1, 38, 210, RS_ICE));
        rs_fx_ring(canvas, effect_on(frame, player, cue, CRACK_TICKS - 1, 22, 280, rs_fade(RS_ICE, 0.5f)), 0);
    } else if (cue->type == RS_EVENT_DOWN && !rs_player_is_prop(player)) {
        rs_fx_dust(canvas, at_feet(effect_on(frame, player, cue, 32, 56, 190, RS_QUIET), player));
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
        if (player->spot.dazed && !frame->moment.board->units[player->unit].down) {
            draw_daze(frame, player, &motion->figures[i]);
        }
    }
    if (frame->reduced_motion) { return; }
    for (size_t i = 0; i < motion->act_count; i++) { draw_act(motion, &motion->acts[i]); }
    RS_EACH_ACTIVE (cue, frame) {
        const rs_actor *player = rs_actors_find(actors, cue->target);
        if (player) { draw_cue(frame, player, cue); }
    }
}
