/* An `action` lists its carry's stages, and the cues after it say when each takes place. */
#include "scenes/column/carry.h"

#include <string.h>

#include "scenes/column/pace.h"
#include "scenes/parts/appearance.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

enum { LONGEST_ATTACK = 24 }; /* in cues */

static rs_carry_place place_of(const char *label)
{
    static const struct {
        const char *label;
        rs_carry_place place;
    } places[] = {{"front", RS_AT_FRONT}, {"diamond", RS_AT_BETWEEN}, {"club", RS_AT_BETWEEN},
                  {"back", RS_AT_BACK},   {"heart", RS_AT_BEYOND},    {"spade", RS_AT_BEYOND}};
    for (size_t i = 0; i < RS_COUNT(places); i++) {
        if (strcmp(places[i].label, label) == 0) { return places[i].place; }
    }
    return RS_AT_ATTACKER;
}

static void list_stops(rs_carry *carry)
{
    const rs_value *action = carry->action->event;
    RS_EACH (entry, rs_get(action, RS_KEY(carry))) {
        if (carry->count == RS_CARRY_STOPS - 1) { break; }
        const char *label = rs_get_text(entry, RS_KEY(label), "");
        carry->stops[carry->count++] = (rs_carry_stop){.place = place_of(label),
                                                       .suit = rs_suit_named(label),
                                                       .doubles = rs_carry_doubles(entry),
                                                       .value = rs_get_int(entry, RS_KEY(value), 0)};
    }
    const int64_t lp_damage = rs_get_int(action, RS_KEY(lp_damage), 0);
    if (lp_damage > 0) { carry->stops[carry->count++] = (rs_carry_stop){.place = RS_AT_PLAYER, .value = lp_damage}; }
    for (size_t i = 1; i < carry->count; i++) {
        carry->stops[i].beat = carry->stops[i - 1].beat + (carry->stops[i].suit != NULL);
    }
}

/* The first cue after `cue` that opens a stage of the same attack, or NULL. */
static const rs_cue *next_stage(const rs_frame *frame, const rs_cue *cue)
{
    for (int ahead = 1; cue && ahead < LONGEST_ATTACK; ahead++) {
        const rs_cue *next = rs_cue_beside(frame, cue, ahead);
        if (!next || next->type == RS_EVENT_TURN || next->type == RS_EVENT_ACTION) { break; }
        if (next->type == RS_EVENT_DAMAGE || (next->type == RS_EVENT_SHIELD && rs_cue_brings(next))) { return next; }
    }
    return NULL;
}

static void time_stops(const rs_frame *frame, rs_carry *carry)
{
    const rs_cue *cue = carry->action;
    float age = rs_cue_age(&frame->moment, cue) - RS_CARRY_RISE_TICKS;
    carry->stops[0].cue = cue;
    for (size_t i = 0; i < carry->count; i++) {
        rs_carry_stop *stop = &carry->stops[i];
        if (i > 0 && stop->doubles) {
            age -= RS_CARRY_BEAT_TICKS;
        } else if (i > 0) {
            stop->cue = cue = next_stage(frame, cue);
            age = cue ? rs_cue_age(&frame->moment, cue) : -RS_LONGEST_CUE;
        }
        stop->age = age;
        if (age > 0 && carry->reached == i) { carry->reached++; }
    }
    carry->swept = rs_ramp(age, RS_CARRY_REST_TICKS, RS_CARRY_REST_TICKS + RS_CARRY_SWEEP_TICKS);
}

static rs_carry carry_of_action(const rs_frame *frame, const rs_cue *action)
{
    if (action->actor == RS_NO_UNIT || rs_size(rs_get(action->event, RS_KEY(carry))) == 0) { return (rs_carry){0}; }
    rs_carry carry = {.action = action, .side = frame->moment.board->units[action->actor].side != 0};
    list_stops(&carry);
    time_stops(frame, &carry);
    return carry;
}

rs_carry rs_carry_of(const rs_frame *frame)
{
    const rs_cue *action = rs_latest(frame, RS_EVENT_ACTION);
    return action && action->event == frame->moment.board->action ? carry_of_action(frame, action) : (rs_carry){0};
}

rs_carry rs_carry_before(const rs_frame *frame, const rs_cue *turn)
{
    RS_EACH_BEFORE (cue, frame, turn) {
        if (cue->type == RS_EVENT_ACTION) { return carry_of_action(frame, cue); }
        if (cue->type == RS_EVENT_TURN) { break; }
    }
    return (rs_carry){0};
}

size_t rs_carry_notes(const rs_cue_track *track, const rs_cue *cue, int32_t ticks[RS_MOST_NOTES])
{
    if (cue->type != RS_EVENT_ACTION) { return 0; }
    const rs_carry carry = carry_of_action(&(rs_frame){.moment = {track, &track->last, cue->start}}, cue);
    size_t count = 0;
    for (const rs_carry_stop *stop = carry.stops; stop < carry.stops + carry.count && count < RS_MOST_NOTES; stop++) {
        if (stop->suit) { ticks[count++] = (int32_t)-stop->age; }
    }
    return count;
}

const rs_carry_stop *rs_carry_hit_on(const rs_carry *carry, int32_t unit)
{
    for (const rs_carry_stop *stop = carry->stops; stop < carry->stops + carry->reached; stop++) {
        if (unit != RS_NO_UNIT && stop->cue && stop->cue->type == RS_EVENT_DAMAGE && stop->cue->target == unit) {
            return stop;
        }
    }
    return NULL;
}

static rs_carry_caption caption(const char *first, const char *second)
{
    return (rs_carry_caption){rs_words("%s", first), rs_words("%s", second)};
}

rs_carry_caption rs_carry_caption_of(const rs_frame *frame, const rs_carry_stop *stop)
{
    const rs_value *event = stop->cue ? stop->cue->event : NULL;
    if (stop->suit) { return caption(stop->suit->name, stop->suit->effect); }
    if (stop->place == RS_AT_ATTACKER) { return caption("base", "attack"); }
    if (stop->place == RS_AT_PLAYER) {
        const int32_t target = stop->cue ? stop->cue->target : RS_NO_UNIT;
        return caption("hits", rs_display_name(frame->canvas, frame->moment.board, target).text);
    }
    if (rs_has_text(event, RS_KEY(guard), "face")) { return caption("face card", "stops it"); }
    if (rs_has_text(event, RS_KEY(guard), "ace")) {
        return caption(stop->value > 0 ? "past the" : "ends at a", "saved ace");
    }
    return caption(stop->value > 0 ? "past the" : "ends at the", stop->place == RS_AT_FRONT ? "front" : "back");
}

rs_colour rs_carry_colour(const rs_carry_stop *stop)
{
    if (stop->place == RS_AT_PLAYER) { return RS_RED; }
    if (stop->suit && !stop->doubles) { return RS_ICE; }
    return stop->value > 0 ? RS_GOLD : RS_QUIET;
}
