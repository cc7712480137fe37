/* How the user of a skill moves. One who strikes arrives on the very tick of each blow; one who casts stays put. */
#include <math.h>

#include "scenes/parts/motion.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"
#include "scenes/parts/weight.h"

enum { FOLLOW_THROUGH_TICKS = 10, SWING_TICKS = 5, LEAP_TICKS = 15, RELEASE_TICKS = 22 };

rs_point rs_striking_place(const rs_actor *actor, const rs_actor *target)
{
    const float facing = rs_player_facing(actor);
    const rs_rect body = actor->body.bounds;
    const float reach = facing > 0 ? body.x + body.w - actor->figure.feet.x : actor->figure.feet.x - body.x;
    const float x =
        target->body.hit.x - facing * (reach + actor->figure.height * 0.16f + target->body.bounds.w * 0.16f);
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

static rs_point place_for(const rs_actors *actors, const rs_actor *user, const rs_cue *blow)
{
    const rs_actor *target = blow ? rs_actors_find(actors, blow->target) : NULL;
    return target && target != user ? rs_striking_place(user, target) : user->figure.feet;
}

/* Goes from home to each target in turn. `out` falls from 1 to 0 as it comes home. */
static void travel(rs_motion *motion, const rs_live_act *live, float out)
{
    const rs_actors *actors = motion->actors;
    const rs_frame *frame = actors->frame;
    const rs_act *act = &live->act;
    const size_t index = (size_t)(live->user - actors->players);
    const rs_point home = live->user->figure.feet;
    const bool leaps = live->recipe.stance == RS_STANCE_LEAP;
    const rs_point from = place_for(actors, live->user, act->landed);
    const rs_point to = act->coming ? place_for(actors, live->user, act->coming) : from;
    const float far = rs_ramp(fabsf(to.x - from.x), 300, 700);
    const float ticks = act->landed ? SWING_TICKS : leaps ? LEAP_TICKS : RS_DASH_TICKS + 4 * far;
    const float way = rs_cue_progress(frame, act->coming, -ticks, 0);
    const rs_point place = rs_point_lerp(home, rs_point_lerp(from, to, leaps ? way : way * way), out);

    rs_figure *figure = &motion->figures[index];
    figure->feet = rs_point_move(figure->feet, place.x - home.x, place.y - home.y);
    figure->pose.offset.y -= 40 * rs_ease_pulse(out);
    motion->away[index] |= out > 0 && (act->landed || way > 0);
    if (leaps && !act->landed) {
        figure->pose.offset.y -= 190 * rs_ease_pulse(way * sqrtf(way));
        figure->pose.squash += 0.14f * rs_ease_pulse(rs_cue_progress(frame, act->first, -ticks - 10, -ticks + 1));
    } else if (leaps) {
        figure->pose.squash += 0.16f * (1 - rs_cue_progress(frame, act->landed, 4, 12));
    } else {
        const float streak = rs_cue_progress(frame, act->first, -RS_DASH_TICKS / 2.0f, 12);
        motion->dashing[index] = streak < 1 ? streak : 0;
    }
}

static void strike(rs_motion *motion, const rs_live_act *live, rs_figure *figure, float wound)
{
    const rs_frame *frame = motion->actors->frame;
    const rs_act *act = &live->act;
    const float leaves = rs_blow_freeze(frame, act->last) + FOLLOW_THROUGH_TICKS;
    const float out = 1 - rs_ease_in_out(rs_cue_progress(frame, act->last, leaves, leaves + RS_RETURN_TICKS));
    const float swing = swing_of(frame, act);
    rs_add_pose(figure, swing > 0 ? rs_pose_strike(swing) : rs_pose_wind_up(wound), out);
    if (out > 0 && wound > 0) {
        const float followed = rs_cue_progress(frame, act->last, 0, leaves + RS_RETURN_TICKS);
        rs_animate(figure, RS_ANIMATION_ATTACK, 0.2f * wound + 0.3f * swing + 0.5f * followed);
    }
    if (!frame->reduced_motion) { travel(motion, live, out); }
}

static void cast(const rs_live_act *live, rs_figure *figure, float wound)
{
    const rs_shot *shot = &live->shot;
    const float hastened = shot->age < 0 ? shot->age * fmaxf(shot->haste, 1) : shot->age;
    const float released = live->act.first ? rs_ease_out(rs_ramp(hastened, -RELEASE_TICKS, 8 - RELEASE_TICKS)) : 0;
    const float leaves = shot->span + 2 * FOLLOW_THROUGH_TICKS;
    const float held = 1 - rs_ease_in_out(rs_ramp(shot->age, leaves, leaves + RS_RETURN_TICKS));
    rs_add_pose(figure, rs_pose_blend(rs_pose_cast(wound), rs_pose_strike(1), 0.6f * released), held);
    if (held > 0 && wound > 0) {
        const float lead = (float)rs_recipe_lead(&live->recipe);
        const float phase =
            rs_ramp(hastened, -lead, -RELEASE_TICKS / 2.0f) + rs_ramp(hastened, -RELEASE_TICKS / 2.0f, leaves);
        rs_animate(figure, live->recipe.stance == RS_STANCE_CAST ? RS_ANIMATION_CAST : RS_ANIMATION_ATTACK, phase / 2);
    }
}

void rs_act_out(rs_motion *motion, const rs_live_act *live)
{
    const rs_frame *frame = motion->actors->frame;
    const rs_cue *action = live->act.action;
    rs_figure *figure = &motion->figures[live->user - motion->actors->players];
    if (rs_get_flag(action->event, RS_KEY(passive)) || live->shot.scale == 0) { return; }
    const float wound = action->type == RS_EVENT_ACTION ? rs_cue_progress(frame, action, 0, RS_WIND_UP_TICKS)
                                                        : rs_cue_progress(frame, action, -12, -RS_DASH_TICKS);
    if (live->act.first && live->recipe.stance >= RS_STANCE_DASH) {
        strike(motion, live, figure, wound);
    } else {
        cast(live, figure, wound);
    }
}
