/* What is written on and around the fighters. Labels come and go; traces and tallies stay to the end of the turn, so
 * that a paused one still says who did what to whom. */
#include <math.h>

#include "scenes/parts/motion.h"
#include "scenes/party/party.h"

enum { LONGEST_TURN = 8 * RS_FIELD_MAX }; /* in cues: a blow on every fighter, and all that follows from it */

/* The turn that was under way just before cue number `end`. */
static rs_turn_cues turn_up_to(const rs_frame *frame, size_t end)
{
    for (size_t back = 1; back <= LONGEST_TURN && back <= end; back++) {
        const rs_cue *cue = &frame->moment.track->cues[end - back];
        if (cue->type == RS_EVENT_TURN) { return (rs_turn_cues){cue, cue + back}; }
        if (cue->type == RS_EVENT_DROP || cue->type == RS_EVENT_END) { break; }
    }
    return (rs_turn_cues){0};
}

rs_turn_cues rs_field_turn(const rs_frame *frame)
{
    return turn_up_to(frame, frame->moment.applied);
}

/* A turn's latest `damage` or `heal` on a unit (any, for RS_NO_UNIT), or NULL. */
static const rs_cue *latest_change(rs_turn_cues turn, int32_t unit)
{
    const rs_cue *latest = NULL;
    for (const rs_cue *cue = turn.first; cue != turn.end; cue++) {
        const bool changes = cue->type == RS_EVENT_DAMAGE || cue->type == RS_EVENT_HEAL;
        if (changes && (unit == RS_NO_UNIT || cue->target == unit)) { latest = cue; }
    }
    return latest;
}

static void say_element(const rs_cue *cue, rs_label *label)
{
    const bool weak = rs_get_flag(cue->event, RS_KEY(weak));
    if (!weak && !rs_get_flag(cue->event, RS_KEY(resisted))) { return; }
    const rs_phrase words =
        rs_words("%s ×%s", weak ? "WEAK" : "RESIST", rs_decimal(rs_get_number(cue->event, RS_KEY(factor), 1)).text);
    const rs_colour colour = weak ? RS_GOLD : RS_ICE;
    if (label->caption.text[0]) {
        rs_label_add(label, (rs_chip){words, NULL, colour, .loud = true});
        return;
    }
    label->caption = words;
    label->caption_colour = colour;
    label->size *= weak ? 1.2f : 0.8f;
    label->gradient = weak ? RS_GOLD : RS_QUIET;
}

static void say_gauge(const rs_cue *cue, rs_label *label)
{
    const int64_t applied = rs_get_int(cue->event, RS_KEY(applied), 0);
    *label = (rs_label){.unit = label->unit};
    if (applied > 0 && rs_has_text(cue->event, RS_KEY(gauge), "mana")) {
        rs_label_add(label, (rs_chip){rs_words("+%s MP", rs_brief(applied).text), "mana", RS_VIOLET, .edged = true});
    } else if (applied > 0) {
        rs_label_add(label, (rs_chip){rs_words("Recovered"), "shield", RS_ICE, .edged = true});
    } else if (applied < 0 && rs_has_text(cue->event, RS_KEY(gauge), "break") &&
               rs_get_int(cue->event, RS_KEY(value), 0) > 0) {
        const rs_phrase left = rs_brief(rs_get_int(cue->event, RS_KEY(value), 0));
        rs_label_add(label, (rs_chip){rs_words("%s to Break", left.text), "break", RS_ICE, .edged = true});
    }
}

static void say_refusal(const rs_cue *cue, rs_label *label)
{
    static const struct {
        const char *reason, *words;
    } reasons[] = {{"skill", "No such skill"},   {"item", "None of that item"},      {"mp", "Not enough MP"},
                   {"target", "No such target"}, {"useless", "It would do nothing"}, {"flee", "There is no escape"}};
    *label = (rs_label){.unit = cue->actor, .text = rs_words("REFUSED"), .size = 30, .colour = RS_RED};
    for (size_t i = 0; i < RS_COUNT(reasons); i++) {
        if (rs_has_text(cue->event, RS_KEY(refused), reasons[i].reason)) {
            rs_label_add(label, (rs_chip){rs_words("%s", reasons[i].words), "cross"});
        }
    }
}

static bool is_status(const rs_cue *cue)
{
    return cue && cue->type == RS_EVENT_STATUS && rs_cue_brings(cue);
}

void rs_field_reword(const rs_frame *frame, const rs_cue *cue, rs_label *label)
{
    if (cue->type == RS_EVENT_DAMAGE) {
        say_element(cue, label);
    } else if (cue->type == RS_EVENT_GAUGE) {
        say_gauge(cue, label);
    } else if (cue->type == RS_EVENT_CHOICE && rs_get(cue->event, RS_KEY(refused))) {
        say_refusal(cue, label);
    } else if (cue->type == RS_EVENT_TURN && rs_get_flag(cue->event, RS_KEY(skipped))) {
        label->chip_count = 0;
        rs_label_add(label, (rs_chip){rs_words("Broken"), "break"});
    } else if (rs_field_is_break(cue)) {
        *label = (rs_label){0};
    } else if (is_status(cue) &&
               (is_status(rs_cue_beside(frame, cue, -1)) || is_status(rs_cue_beside(frame, cue, 1)))) {
        label->chip_count = 0; /* a whole party's worth of explanations would bury it */
    }
}

/* How much of a status shows on a standing figure, as it comes and goes. */
static float presence(const rs_frame *frame, const rs_actor *player, const char *status)
{
    const rs_board *board = frame->moment.board;
    if (rs_player_is_prop(player) || board->end || !rs_unit_holds(board, player->unit, status)) { return 0; }
    const rs_cue *cue = rs_moment_find(&frame->moment, RS_EVENT_STATUS, player->unit);
    const bool fresh = cue && cue->change == RS_CHANGE_ADDED && rs_has_text(cue->event, RS_KEY(name), status);
    return fresh ? rs_cue_progress(frame, cue, 0, 14) : 1;
}

void rs_field_draw_wakes(const rs_actors *actors)
{
    enum { STREAKS = 5, LOOP_TICKS = 40 };
    const rs_frame *frame = actors->frame;
    for (const rs_actor *player = actors->players; player < actors->players + actors->count; player++) {
        const float shown = presence(frame, player, "haste");
        const float back = -rs_player_facing(player) * player->figure.height;
        for (uint32_t i = 0; shown > 0 && i < STREAKS; i++) {
            const float age = fmodf(rs_idle_ticks(frame) / LOOP_TICKS + 0.37f * (float)i + 0.2f, 1);
            const rs_point from = rs_point_move(player->figure.feet, back * (0.1f + 0.25f * age),
                                                -player->body.bounds.h * (0.12f + 0.14f * (float)i));
            rs_stroke_line(frame->canvas, from, rs_point_move(from, back * 0.22f, 0), 3,
                           rs_fade(rs_element_colour("wind"), 0.85f * shown * rs_ease_pulse(age)));
        }
    }
}

/* A curved wall of light before one who guards, which flares under a blow. */
static void draw_ward(const rs_frame *frame, const rs_actor *player, float shown)
{
    const rs_cue *hit = rs_moment_find(&frame->moment, RS_EVENT_DAMAGE, player->unit);
    const float flare = frame->reduced_motion ? 0 : 1 - rs_cue_progress(frame, hit, 4, 24);
    const float radius = player->body.bounds.h * 0.62f;
    const float facing = rs_player_facing(player);
    const rs_point centre = {player->figure.feet.x + facing * (player->figure.height * 0.42f - radius),
                             player->figure.feet.y - player->body.bounds.h * 0.46f};
    const float ahead = facing > 0 ? 0 : 180;
    for (int layer = 0; layer < 3; layer++) {
        const float sweep = 60 + 17 * (float)layer;
        const float width = 16 - 6.5f * (float)layer;
        rs_stroke_arc(frame->canvas, centre, radius - width / 2, ahead - sweep / 2, sweep, width,
                      rs_fade(rs_mix(RS_ICE, RS_WHITE, flare), shown * (0.2f + 0.25f * (float)layer + 0.4f * flare)));
    }
}

/* An arc of dots that grow towards an arrowhead. It is drawn out as `grown` goes from 0 to 1. */
static void draw_trace(rs_canvas *canvas, const rs_actor *actor, const rs_actor *target, rs_colour colour, float grown)
{
    enum { SPACING = 18 };
    const rs_point from = actor->body.hit;
    const rs_point to = target->body.hit;
    const float distance = hypotf(to.x - from.x, to.y - from.y);
    if (distance < 6 * SPACING) { return; }
    const float rise = distance * 0.2f;
    const float start = fminf(actor->body.bounds.w * 0.42f / distance, 0.35f);
    const float stop = 1 - fminf(target->body.bounds.w * 0.36f / distance, 0.3f);
    const float tip = rs_lerp(start, stop, grown);
    for (int dot = 1; tip - (float)dot * SPACING / distance > start; dot++) {
        const float t = tip - (float)dot * SPACING / distance;
        const rs_point at = rs_point_arc(from, to, rise, t);
        rs_fill_circle(canvas, at, 3.8f + 2.4f * t, rs_fade(RS_INK, 0.8f * grown));
        rs_fill_circle(canvas, at, 2.2f + 2.4f * t, rs_fade(rs_mix(colour, RS_WHITE, 0.55f * (1 - t)), grown));
    }
    const rs_point head = rs_point_arc(from, to, rise, tip);
    const float angle = rs_point_angle(rs_point_arc(from, to, rise, tip - 0.02f), head);
    const rs_point arrow[] = {rs_point_polar(head, 16, angle), rs_point_polar(head, 16, angle + 132),
                              rs_point_polar(head, 4, angle + 180), rs_point_polar(head, 16, angle - 132)};
    rs_stroke_polygon(canvas, arrow, RS_COUNT(arrow), 4, rs_fade(RS_INK, grown));
    rs_fill_polygon(canvas, arrow, RS_COUNT(arrow), rs_fade(colour, grown));
}

void rs_field_draw_marks(const rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    for (const rs_actor *player = actors->players; player < actors->players + actors->count; player++) {
        const float shown = presence(frame, player, "guard");
        if (shown > 0) { draw_ward(frame, player, shown); }
    }
    /* Traces to many targets would hide the figures, and their tallies tell as much. */
    if (rs_size(rs_get(frame->moment.board->action, RS_KEY(targets))) != 1) { return; }
    const rs_cue *cue = latest_change(rs_field_turn(frame), RS_NO_UNIT);
    const rs_actor *actor = cue ? rs_actors_find(actors, cue->actor) : NULL;
    const rs_actor *target = cue ? rs_actors_find(actors, cue->target) : NULL;
    const float grown = rs_cue_progress(frame, cue, 26, 44);
    if (!actor || !target || grown <= 0) { return; }
    const rs_colour colour = cue->type == RS_EVENT_HEAL ? RS_GREEN : rs_act_colour(&(rs_act){0}, cue, RS_TRAIL);
    rs_push_alpha(frame->canvas, frame->reduced_motion ? grown : 1);
    draw_trace(frame->canvas, actor, target, colour, frame->reduced_motion ? 1 : rs_ease_out(grown));
    rs_pop(frame->canvas);
}

static rs_chip tally_of(const rs_cue *cue, bool wordy)
{
    const rs_value *event = cue->event;
    if (cue->type == RS_EVENT_HEAL) {
        return (rs_chip){rs_words("+%s", rs_brief(rs_get_int(event, RS_KEY(applied), 0)).text), NULL, RS_GREEN,
                         .loud = true};
    }
    const bool weak = rs_get_flag(event, RS_KEY(weak));
    const bool resisted = rs_get_flag(event, RS_KEY(resisted));
    const char *word = rs_get_flag(event, RS_KEY(breaks)) ? " BREAK" : weak ? " weak" : resisted ? " resisted" : "";
    return (rs_chip){rs_words("−%s%s", rs_brief(rs_get_int(event, RS_KEY(amount), 0)).text, wordy ? word : ""),
                     rs_get_flag(event, RS_KEY(crit)) ? "crit" : NULL,
                     weak       ? RS_GOLD
                     : resisted ? RS_ICE
                                : RS_BRIGHT,
                     .loud = true};
}

/* The tick by which all of a turn's labels are gone. Never, if the battle ends with it. */
static double calm_at(const rs_frame *frame, rs_turn_cues turn)
{
    double calm = 0;
    for (int ahead = 1; ahead <= LONGEST_TURN; ahead++) {
        const rs_cue *cue = rs_cue_beside(frame, turn.first, ahead);
        if (!cue || cue->type == RS_EVENT_TURN || cue->type == RS_EVENT_ROUND) { break; }
        if (cue->type == RS_EVENT_DROP || cue->type == RS_EVENT_END) { return INFINITY; }
        calm = fmax(calm, (double)cue->start + cue->length);
    }
    return calm;
}

static void draw_tally(const rs_frame *frame, const rs_actor *player, const rs_cue *cue)
{
    const rs_spot *spot = &player->spot;
    rs_chip chip = tally_of(cue, spot->plate.w >= 130);
    chip.size = spot->plate.w >= 180 ? 17 : 14;
    const bool lying = frame->moment.board->units[player->unit].down;
    const rs_point at = {spot->feet.x, spot->feet.y - player->body.bounds.h * (lying ? 0.2f : 0.46f)};
    rs_hotspot_add(frame->hotspots, rs_draw_chip(frame->canvas, &chip, at, RS_CENTRE), RS_SPOT_CUE,
                   rs_cue_index(frame, cue));
}

static void draw_tallies(const rs_actors *actors, rs_turn_cues turn, float opacity)
{
    if (opacity <= 0) { return; }
    rs_push_alpha(actors->frame->canvas, opacity);
    for (const rs_actor *player = actors->players; player < actors->players + actors->count; player++) {
        const rs_cue *cue = rs_player_is_prop(player) ? NULL : latest_change(turn, player->unit);
        if (cue) { draw_tally(actors->frame, player, cue); }
    }
    rs_pop(actors->frame->canvas);
}

void rs_field_draw_tallies(const rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    const rs_turn_cues turn = rs_field_turn(frame);
    if (!turn.first) { return; }
    const float until_calm = (float)fmin(calm_at(frame, turn) - frame->moment.tick, RS_LONGEST_CUE);
    draw_tallies(actors, turn, 1 - rs_ramp(until_calm, 1, 1 + RS_FADE_TICKS));
    /* The last turn's linger while this one winds up, or they would only blink. */
    draw_tallies(actors, turn_up_to(frame, rs_cue_index(frame, turn.first)),
                 1 - rs_cue_progress(frame, turn.first, 28, 38));
}
