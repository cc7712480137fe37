/* Poses. A figure starts at rest in its spot; its act, the cues that befall it and its fate each add to that. */
#include "scenes/parts/motion.h"

#include <math.h>

#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

enum { FOLLOW_THROUGH_TICKS = 10, SWING_TICKS = 5 };

static void add_pose(rs_figure *figure, rs_pose pose, float weight)
{
    figure->pose = rs_pose_add(figure->pose, rs_pose_blend((rs_pose){0}, pose, weight));
}

bool rs_act_is_shot(const rs_act *act, const rs_actor *actor)
{
    const rs_value *action = act->action->event;
    return actor->body.ranged || act->spread || rs_get_flag(action, RS_KEY(passive)) ||
           rs_has_text(action, RS_KEY(kind), "item") || rs_has_text(action, RS_KEY(kind), "spell");
}

rs_point rs_striking_place(const rs_actor *actor, const rs_actor *target)
{
    const float facing = rs_player_facing(actor);
    const float x = target->body.hit.x - facing * (actor->figure.height * 0.72f + target->body.bounds.w * 0.24f);
    const bool ahead = (x - actor->figure.feet.x) * facing > 0;
    return RS_POINT(ahead ? x : actor->figure.feet.x, target->figure.feet.y + 2);
}

/* How far through its swing an attacker is. Between blows it draws back and swings again. */
static float swing_of(const rs_frame *frame, const rs_act *act)
{
    if (!act->coming) { return 1; }
    const float swing = rs_cue_progress(frame, act->coming, act->landed ? -SWING_TICKS : -RS_DASH_TICKS, 0);
    if (!act->landed) { return swing; }
    return fmaxf(swing, 1 - 0.7f * rs_cue_progress(frame, act->landed, 2, 6));
}

static void act_attack(rs_motion *motion, size_t index, const rs_act *act)
{
    const rs_frame *frame = motion->actors->frame;
    const rs_actor *player = &motion->actors->players[index];
    rs_figure *figure = &motion->figures[index];
    const float leaves = rs_blow_freeze(frame, act->last) + FOLLOW_THROUGH_TICKS;
    const float away = 1 - rs_ease_in_out(rs_cue_progress(frame, act->last, leaves, leaves + RS_RETURN_TICKS));
    const float wound = rs_cue_progress(frame, act->action, 0, RS_WIND_UP_TICKS);
    const float swing = swing_of(frame, act);
    if (player->body.ranged) {
        add_pose(figure, rs_pose_blend(rs_pose_cast(wound), rs_pose_strike(1), 0.6f * rs_ease_out(swing)), away);
        return;
    }
    add_pose(figure, swing > 0 ? rs_pose_strike(swing) : rs_pose_wind_up(wound), away);

    const rs_actor *target = rs_actors_find(motion->actors, act->first->target);
    if (!target || frame->reduced_motion || motion->actors->rooted || rs_act_is_shot(act, player)) { return; }
    const float dash = rs_cue_progress(frame, act->first, -RS_DASH_TICKS, 0);
    const rs_point place = rs_point_lerp(player->figure.feet, rs_striking_place(player, target), dash * dash * away);
    figure->feet.x += place.x - player->figure.feet.x;
    figure->feet.y += place.y - player->figure.feet.y;
    figure->pose.offset.y -= 26 * rs_ease_pulse(away);
    const float streak = rs_cue_progress(frame, act->first, -RS_DASH_TICKS / 2.0f, 12);
    motion->dashing[index] = streak < 1 ? streak : 0;
}

static void act_out(rs_motion *motion, size_t index, const rs_act *act)
{
    const rs_frame *frame = motion->actors->frame;
    if (rs_get_flag(act->action->event, RS_KEY(passive))) { return; }
    if (act->first) {
        act_attack(motion, index, act);
    } else if (rs_size(rs_get(act->action->event, RS_KEY(targets))) > 0) {
        const float end = (float)act->action->length;
        const float held = 1 - rs_ease_in_out(rs_cue_progress(frame, act->action, end - RS_RETURN_TICKS, end));
        add_pose(&motion->figures[index], rs_pose_cast(rs_cue_progress(frame, act->action, 0, RS_WIND_UP_TICKS)), held);
    }
}

static void take_hit(const rs_frame *frame, const rs_actor *player, const rs_cue *cue, rs_figure *figure)
{
    const bool lingers = rs_cue_lingers(cue);
    const float freeze = lingers ? 0 : rs_blow_freeze(frame, cue);
    const float recoil = rs_cue_progress(frame, cue, freeze, freeze + RS_RECOIL_TICKS);
    if (recoil >= 1) { return; }
    if (rs_cue_is_stopped(cue)) {
        add_pose(figure, rs_pose_guard(1), rs_ease_pulse(recoil));
        return;
    }
    figure->pose.wince = 1;
    if (frame->reduced_motion) { return; }
    add_pose(figure, rs_pose_flinch(fmaxf(recoil, 0.1f)), lingers ? 0.45f : 1);
    if (lingers) { return; }
    figure->flash = fmaxf(figure->flash, 0.75f * (1 - rs_cue_progress(frame, cue, freeze - 2, freeze + 3)));
    figure->feet.x -= rs_player_facing(player) * 18 * rs_player_scale(player) * rs_ease_pulse(sqrtf(recoil));
}

/* How far through rs_pose_down a player goes. A person topples after 0.3 of it, but a monster sinks where it stands. */
static float depth_of_fall(const rs_actor *player)
{
    return player->spot.kneels && !player->body.monster ? 0.3f : 1;
}

static void befall(const rs_frame *frame, const rs_actor *player, const rs_cue *cue, rs_figure *figure)
{
    const float back = frame->reduced_motion ? 0 : -rs_player_facing(player) * rs_player_scale(player);
    if (cue->type == RS_EVENT_SPAWN) {
        const float entered = rs_ease_out(rs_cue_progress(frame, cue, 0, (float)cue->length));
        figure->fade = fmaxf(figure->fade, 1 - entered);
        figure->feet.x += back * 140 * (1 - entered);
    } else if (cue->type == RS_EVENT_DAMAGE) {
        take_hit(frame, player, cue, figure);
    } else if (cue->type == RS_EVENT_MISS && !player->spot.stands_firm && cue->actor != cue->target &&
               !rs_cue_is_side_effect(cue)) {
        const float aside =
            rs_ease_out(rs_cue_progress(frame, cue, 0, 8)) - rs_ease_in_out(rs_cue_progress(frame, cue, 14, 28));
        figure->feet.x += back * 48 * aside;
        figure->pose.lean += frame->reduced_motion ? 0 : -7 * aside;
    } else if (cue->type == RS_EVENT_HEAL && cue->before <= 0 && rs_get_int(cue->event, RS_KEY(hp), 0) > 0) {
        const float lying = 1 - rs_cue_progress(frame, cue, 0, 30);
        figure->pose = rs_pose_blend(figure->pose, rs_pose_down(depth_of_fall(player)), rs_ease_in_out(lying));
        figure->grey = lying;
    }
}

/* A lost turn or a blocked skill: the figure sags and comes to again. */
static void falter(const rs_frame *frame, const rs_cue *cue, rs_figure *figure)
{
    const float sag = fminf(2 * rs_ease_pulse(rs_cue_progress(frame, cue, 0, (float)cue->length)), 1);
    const rs_pose slumped = {.angles = {[RS_JOINT_TORSO] = 9, [RS_JOINT_HEAD] = 14, [RS_JOINT_FRONT_ARM] = 18},
                             .wince = 1};
    add_pose(figure, slumped, sag);
    figure->grey = fmaxf(figure->grey, 0.4f * sag);
}

static void meet_fate(const rs_frame *frame, const rs_actor *player, rs_figure *figure)
{
    const rs_board *board = frame->moment.board;
    const rs_unit *unit = &board->units[player->unit];
    if (unit->down) {
        const float fallen =
            rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_DOWN, player->unit), 10, 46);
        figure->pose =
            rs_pose_blend(figure->pose, rs_pose_down(depth_of_fall(player) * fallen), rs_ramp(fallen, 0, 0.2f));
        figure->grey = 0.85f * fallen;
    } else if (board->end && rs_is(rs_get(board->end, RS_KEY(winner)), RS_KIND_NUMBER)) {
        const float ended = rs_cue_progress(frame, rs_latest(frame, RS_EVENT_END), 0, 40);
        if (rs_get_int(board->end, RS_KEY(winner), -1) == unit->side) {
            add_pose(figure, rs_pose_victory(frame->reduced_motion ? 1 : ended), frame->reduced_motion ? ended : 1);
        } else {
            figure->grey = 0.6f * ended;
        }
    }
}

static void pose_player(rs_motion *motion, size_t index)
{
    const rs_frame *frame = motion->actors->frame;
    const rs_actor *player = &motion->actors->players[index];
    rs_figure *figure = &motion->figures[index];
    *figure = player->figure;
    motion->dashing[index] = 0;
    if (rs_player_is_prop(player)) { return; }
    if (!frame->reduced_motion) { figure->pose = rs_pose_idle(rs_idle_ticks(frame) + (float)(player->unit * 37)); }
    add_pose(figure, player->spot.gesture, 1);
    if (player->spot.braced) { add_pose(figure, rs_pose_guard(1), 1); }
    for (size_t i = 0; i < motion->act_count; i++) {
        if (motion->acts[i].action->actor == player->unit) { act_out(motion, index, &motion->acts[i]); }
    }
    /* Only the latest of its hits moves it, or a flurry would add up to a fall. */
    const rs_cue *hit = rs_moment_find(&frame->moment, RS_EVENT_DAMAGE, player->unit);
    RS_EACH_ACTIVE (cue, frame) {
        if (cue->target == player->unit && (cue->type != RS_EVENT_DAMAGE || cue == hit)) {
            befall(frame, player, cue, figure);
        }
        if (cue->actor == player->unit && (cue->type == RS_EVENT_BLOCKED ||
                                           (cue->type == RS_EVENT_TURN && rs_get_flag(cue->event, RS_KEY(skipped))))) {
            falter(frame, cue, figure);
        }
    }
    meet_fate(frame, player, figure);
}

void rs_motion_at(const rs_actors *actors, rs_motion *motion)
{
    const rs_frame *frame = actors->frame;
    motion->actors = actors;
    motion->act_count = 0;
    RS_EACH_RECENT (cue, frame) {
        if (cue->type == RS_EVENT_TURN || motion->act_count == RS_LIVE_ACTS) { break; }
        if (cue->type == RS_EVENT_ACTION) { motion->acts[motion->act_count++] = rs_act_of(frame, cue); }
    }
    for (size_t i = 0; i < actors->count; i++) { pose_player(motion, i); }
}
