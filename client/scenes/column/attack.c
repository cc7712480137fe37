/* The carry is a token that rests at each stage while its number changes, and then hurries on to the next. */
#include "scenes/column/attack.h"

#include <math.h>

#include "scenes/column/pace.h"
#include "scenes/parts/parts.h"
#include "scenes/parts/skill_choice.h"

enum { TRAVEL_TICKS = 11, POP_TICKS = 12, BURST_TICKS = 22, TEAR_TICKS = 14 };

static const float usual_width = 96;   /* of the card that the sizes here suit */
static const float BEAT_GROWTH = 0.2f; /* of the carry, for each suit that has acted */

static rs_point ahead(const rs_lane *lane, rs_point from, float distance)
{
    return rs_point_move(from, lane->forwards.x * distance, lane->forwards.y * distance);
}

/* How far the attacker is from its place: back, then forwards on the first beat, then home. */
static float lunge(const rs_frame *frame, const rs_carry *carry, const rs_lane *lane)
{
    if (frame->reduced_motion) { return 0; }
    const float age = carry->stops[0].age - RS_CARRY_BEAT_TICKS;
    const float drawn_back = -9 * rs_ease_out(rs_ramp(age, -RS_CARRY_BEAT_TICKS, -RS_DASH_TICKS));
    const float out = rs_lerp(drawn_back, lane->lunge, rs_ease_in(rs_ramp(age, -RS_DASH_TICKS, 0)));
    return out * (1 - rs_ease_in_out(rs_ramp(age, RS_FREEZE_TICKS, RS_FREEZE_TICKS + RS_RETURN_TICKS)));
}

static void suffer(const rs_frame *frame, const rs_carry_stop *hit, const rs_lane *lane, rs_playing_card *card)
{
    const rs_value *event = hit->cue->event;
    const float tearing = rs_ramp(hit->age, RS_FREEZE_TICKS, RS_FREEZE_TICKS + TEAR_TICKS);
    card->trail = (float)rs_get_int(event, RS_KEY(applied), 0) * (1 - rs_ease_out(rs_ramp(hit->age, 20, 44)));
    if (frame->moment.board->units[hit->cue->target].down) {
        card->torn = frame->reduced_motion ? 1 : rs_ease_back(tearing);
        card->shade = 0.2f * tearing;
    }
    if (rs_get(event, RS_KEY(guard))) { card->halo = rs_fade(RS_ICE, 1 - rs_ramp(hit->age, 36, 60)); }
    if (frame->reduced_motion) { return; }
    card->flash = 0.9f * (1 - rs_ramp(hit->age, RS_FREEZE_TICKS, RS_FREEZE_TICKS + 6));
    card->at = ahead(lane, card->at, 8 * rs_ease_pulse(tearing));
}

void rs_column_cast_card(const rs_frame *frame, const rs_carry *carry, const rs_lane *lane, int32_t unit,
                         rs_playing_card *card)
{
    if (unit == RS_NO_UNIT) { return; }
    card->hp = frame->moment.board->units[unit].hp;
    card->max_hp = frame->moment.board->units[unit].max_hp;
    const rs_carry_stop *hit = rs_carry_hit_on(carry, unit);
    if (hit) {
        suffer(frame, hit, lane, card);
    } else if (carry->action && carry->action->actor == unit) {
        const float distance = lunge(frame, carry, lane);
        card->at = ahead(lane, card->at, distance);
        card->angle = -4 * distance / lane->lunge;
        card->halo = rs_fade(RS_GOLD, rs_cue_progress(frame, carry->action, 0, RS_FADE_TICKS));
    }
}

void rs_column_draw_token(rs_canvas *canvas, rs_point at, float radius, rs_colour colour, int64_t value)
{
    rs_fill_circle(canvas, at, radius + 2.5f, RS_INK);
    rs_fill_circle(canvas, at, radius, colour);
    rs_stroke_arc(canvas, at, radius - 2.5f, 200, 110, 1.5f, rs_fade(RS_WHITE, 0.6f));
    rs_draw_text(canvas, at,
                 (rs_text_style){.size = radius * 1.15f,
                                 .weight = RS_EXTRABOLD,
                                 .align = RS_CENTRE,
                                 .colour = RS_INK,
                                 .max_width = radius * 1.8f,
                                 .min_size = radius * 0.6f},
                 rs_brief(value).text);
}

static void draw_blow(const rs_frame *frame, const rs_carry_stop *stop, const rs_lane *lane)
{
    const float scale = lane->card_width / usual_width;
    const rs_value *event = stop->cue->event;
    rs_fx fx = {.at = ahead(lane, lane->places[stop->place], -44 * scale),
                .seed = rs_cue_index(frame, stop->cue),
                .age = stop->age / BURST_TICKS,
                .colour = rs_get(event, RS_KEY(guard)) ? RS_ICE : RS_GOLD,
                .size = 84 * scale};
    rs_fx_sparks(frame->canvas, fx);
    fx.size = 40 * scale;
    rs_fx_starburst(frame->canvas, fx);
    if (rs_get_int(event, RS_KEY(hp), 1) > 0) { return; }
    rs_fx_shards(frame->canvas, (rs_fx){.at = lane->places[stop->place],
                                        .seed = fx.seed,
                                        .age = (stop->age - RS_FREEZE_TICKS) / 34,
                                        .colour = RS_PAPER,
                                        .size = 84 * scale});
}

/* The attacking card's `fx`, or else its suit's. */
static rs_skill_look look_of(const rs_frame *frame, const rs_cue *action)
{
    static const rs_skill_look by_suit[RS_PACK_SUITS] = {
        {RS_FX_ICE}, {RS_FX_SMASH}, {RS_FX_CLAW, RS_STUFF_FIRE}, {RS_FX_SLASH}}; /* as in rs_pack_suits */
    const rs_skill_look look = rs_skill_look_of(frame->moment.track, action);
    const rs_card_face face = rs_card_face_of(rs_get_text(action->event, RS_KEY(card), NULL));
    return look.given || face.rank == 0 ? look : by_suit[face.suit];
}

/* The effect lands on each card that the carry strikes, and larger for each suit that has acted. */
void rs_column_draw_effect(const rs_frame *frame, const rs_carry *carry, const rs_lane *lane)
{
    if (carry->reached == 0 || frame->reduced_motion) { return; }
    const rs_skill_look look = look_of(frame, carry->action);
    const rs_recipe recipe = rs_recipe_for(frame->canvas, look, false);
    const rs_point from = lane->places[RS_AT_ATTACKER];
    rs_shot shot = {.stuff = recipe.dyeable ? look.stuff : RS_STUFF_OWN,
                    .flip_book = look.given,
                    .seed = rs_cue_index(frame, carry->action),
                    .mirrored = carry->side == 1,
                    .user = {from, from, from},
                    .weapon = from,
                    .haste = (float)rs_recipe_lead(&recipe) / RS_CARRY_BEAT_TICKS};
    for (const rs_carry_stop *stop = carry->stops; stop < carry->stops + carry->count; stop++) {
        if (!stop->cue || stop->cue->type != RS_EVENT_DAMAGE) { continue; }
        const float scale = stop->place == RS_AT_PLAYER ? 0.52f : 0.42f * lane->card_width / usual_width;
        const rs_point at = lane->places[stop->place];
        const rs_fx_body body = {rs_point_move(at, 0, 150 * scale), at, rs_point_move(at, 0, -150 * scale),
                                 scale * (1 + BEAT_GROWTH / 2 * (float)stop->beat)};
        if (shot.count == 0) {
            shot.age = stop->age;
            shot.scale = scale;
            shot.ground = RS_RECT(body.feet.x, body.feet.y, 0, 0);
        }
        shot.hits[shot.count] =
            (rs_fx_hit){body, stop->age, rs_cue_index(frame, stop->cue), .backhand = shot.count % 2};
        shot.count++;
    }
    rs_draw_layers(frame->canvas, recipe.layers, recipe.stuff, &shot, RS_BEHIND_FIGURES);
    rs_draw_layers(frame->canvas, recipe.layers, recipe.stuff, &shot, RS_OVER_FIGURES);
}

static void pin(const rs_frame *frame, const rs_carry_stop *hit, const rs_chip *chip, rs_point at, float scale)
{
    rs_push(frame->canvas, (rs_view){.pivot = at, .scale = scale});
    const rs_rect box = rs_draw_chip(frame->canvas, chip, at, RS_CENTRE);
    rs_pop(frame->canvas);
    rs_hotspot_add(frame->hotspots, rs_rect_around(at, box.w * scale, box.h * scale), RS_SPOT_CUE,
                   rs_cue_index(frame, hit->cue));
}

void rs_column_draw_toll(const rs_frame *frame, const rs_carry *carry, int32_t unit, const rs_playing_card *card)
{
    const rs_carry_stop *hit = rs_carry_hit_on(carry, unit);
    if (!hit || card->hp > rs_get_int(hit->cue->event, RS_KEY(hp), 0)) { return; } /* it has healed since */
    const rs_value *event = hit->cue->event;
    const int64_t applied = rs_get_int(event, RS_KEY(applied), 0);
    const float scale = card->width / usual_width;
    const float pop = frame->reduced_motion ? 1 : rs_lerp(1.4f, 1, rs_ease_back(hit->age / POP_TICKS));
    rs_push_alpha(frame->canvas, rs_ramp(hit->age, 0, 4) * (1 - card->fade));
    if (applied > 0) {
        const rs_chip loss = {rs_words("−%s", rs_brief(applied).text), .colour = RS_RED, .loud = true, .size = 16};
        pin(frame, hit, &loss, rs_point_move(card->at, 19 * scale, -46 * scale), pop * fminf(scale, 1.3f));
    }
    if (rs_get(event, RS_KEY(guard))) {
        const rs_chip guard = {rs_words(rs_has_text(event, RS_KEY(guard), "ace") ? "SAVED" : "OUTRANKS"),
                               .colour = RS_ICE, .loud = true, .size = 12};
        pin(frame, hit, &guard, rs_point_move(card->at, 0, 26 * scale), pop * scale);
    }
    rs_pop(frame->canvas);
}

/* A shield closes round the token when it is `added`, and two cues later it has broken or expired. */
static void draw_shield(const rs_frame *frame, const rs_carry_stop *stop, const rs_lane *lane)
{
    enum { SHARD_TICKS = 26 };
    const rs_cue *end = rs_cue_beside(frame, stop->cue, 2);
    const float over = end ? rs_cue_age(&frame->moment, end) : 0;
    rs_fx fx = {.at = lane->places[stop->place],
                .seed = rs_cue_index(frame, stop->cue),
                .colour = RS_ICE,
                .size = 33 * lane->card_width / usual_width};
    rs_push_alpha(frame->canvas, rs_ramp(stop->age, 0, 3) * (1 - rs_ramp(over, 0, RS_FADE_TICKS)));
    if (over < RS_FADE_TICKS) { rs_fx_bubble(frame->canvas, fx, 0, 0); }
    rs_pop(frame->canvas);
    if (!end || end->change != RS_CHANGE_BROKEN || frame->reduced_motion) { return; }
    fx.age = over / SHARD_TICKS;
    fx.size *= 2.4f;
    rs_fx_shards(frame->canvas, fx);
}

/* The suit that has just acted, and what it did, beside the token. */
static void draw_suit(const rs_frame *frame, const rs_carry_stop *stop, const rs_lane *lane)
{
    rs_canvas *canvas = frame->canvas;
    const float scale = lane->card_width / usual_width;
    const rs_point token = lane->places[stop->place];
    const rs_colour colour = rs_carry_colour(stop);
    const rs_cue *taken = stop->cue ? rs_cue_beside(frame, stop->cue, 1) : NULL;
    const float pop = frame->reduced_motion ? 1 : rs_lerp(0.4f, 1, rs_ease_back(stop->age / POP_TICKS));
    const bool across = lane->forwards.y == 0;
    const float way = token.x < rs_rect_centre(lane->bounds).x ? 1 : -1;
    const float grown = 1 + BEAT_GROWTH * (float)(stop->beat - 1);
    const rs_point at =
        across ? rs_point_move(token, 0, -58 * scale * grown) : rs_point_move(token, way * 84 * scale * grown, 0);
    for (int ring = 0; ring < stop->beat && !frame->reduced_motion; ring++) {
        const float age = (stop->age - 3 * (float)ring) / BURST_TICKS;
        rs_fx_ring(canvas, (rs_fx){token, 0, age, colour, (74 + 30 * (float)ring) * scale}, 0);
    }
    const float opacity =
        rs_ramp(stop->age, 0, 4) * (1 - rs_ramp(stop->age, RS_CARRY_BEAT_TICKS - 4, RS_CARRY_BEAT_TICKS + 4));
    const rs_rect pill = {-42, -19, 84, 38};
    const rs_text_style style = {
        .size = 22, .weight = RS_EXTRABOLD, .align = RS_CENTRE, .colour = colour, .max_width = 44, .min_size = 12};
    rs_push(canvas, (rs_view){.offset = at, .scale = pop * grown * fminf(scale, 1.2f), .fade = 1 - opacity});
    rs_draw_pill(canvas, pill, RS_INK, 2, colour);
    rs_draw_icon(canvas, stop->suit->name, RS_POINT(-20, 0), 24, stop->suit->light);
    if (stop->doubles) {
        rs_draw_text(canvas, RS_POINT(14, 0), style, "×2");
    } else if (taken) {
        rs_draw_textf(canvas, RS_POINT(14, 0), style, "−%s",
                      rs_brief(rs_get_int(taken->event, RS_KEY(amount), 0)).text);
    }
    rs_pop(canvas);
}

/* Where the token is `ago` ticks before now, given the stop that it last came to. */
static rs_point token_place(const rs_frame *frame, const rs_carry *carry, const rs_lane *lane, float ago)
{
    const rs_carry_stop *last = &carry->stops[carry->reached - 1];
    const bool rides = last->place == RS_AT_ATTACKER;
    const rs_point from = ahead(lane, lane->places[last->place], rides ? lunge(frame, carry, lane) : 0);
    if (carry->reached == carry->count || frame->reduced_motion) { return from; }
    const float way = rs_ramp(last[1].age - ago, -TRAVEL_TICKS, 0);
    const rs_point to = lane->places[last[1].place];
    return last[1].place == RS_AT_PLAYER ? rs_point_arc(from, to, 30, way) : rs_point_lerp(from, to, way * way);
}

static void draw_traveller(const rs_frame *frame, const rs_carry *carry, const rs_lane *lane)
{
    enum { TAIL = 8 };
    const rs_carry_stop *last = &carry->stops[carry->reached - 1];
    const float radius = 22 * lane->card_width / usual_width * (1 + BEAT_GROWTH * (float)last->beat);
    const float linger = last->place == RS_AT_PLAYER ? 0 : 20;
    const float gone = carry->reached == carry->count ? rs_ramp(last->age, linger, linger + 6) : 0;
    const float pop =
        frame->reduced_motion ? 1 : rs_lerp(last->doubles ? 1.7f : 1.3f, 1, rs_ease_back(last->age / POP_TICKS));
    const rs_colour colour = last->value > 0 ? RS_GOLD : RS_QUIET;
    const rs_point at = token_place(frame, carry, lane, 0);
    if (gone >= 1) { return; }
    rs_push_alpha(frame->canvas, (1 - gone) * rs_ramp(carry->stops[0].age, 0, 4));
    rs_draw_blot(frame->canvas, at, radius * 2.2f, radius * 2.2f, rs_fade(RS_ORANGE, last->value > 0 ? 0.9f : 0));
    for (int i = TAIL; i > 0; i--) {
        const float share = 1 - (float)i / (TAIL + 1);
        rs_fill_circle(frame->canvas, token_place(frame, carry, lane, (float)i * 0.45f), radius * share,
                       rs_fade(RS_GOLD, 0.7f * share));
    }
    rs_push(frame->canvas, (rs_view){.pivot = at, .scale = pop});
    rs_column_draw_token(frame->canvas, at, radius, colour, last->value);
    rs_pop(frame->canvas);
    rs_pop(frame->canvas);
}

void rs_column_draw_attack(const rs_frame *frame, const rs_carry *carry, const rs_lane *lane)
{
    if (carry->reached == 0) { return; }
    for (const rs_carry_stop *stop = carry->stops; stop < carry->stops + carry->reached; stop++) {
        const bool strikes = stop->cue && (stop->place == RS_AT_FRONT || stop->place == RS_AT_BACK);
        if (strikes && !frame->reduced_motion) { draw_blow(frame, stop, lane); }
        if (stop->suit && stop->cue) { draw_shield(frame, stop, lane); }
        if (stop->suit) { draw_suit(frame, stop, lane); }
    }
    draw_traveller(frame, carry, lane);
}
