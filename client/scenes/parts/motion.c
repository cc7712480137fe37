/* Poses. A figure starts at rest in its spot; its act, the cues that befall it and its fate each add to that. */
#include "scenes/parts/motion.h"

#include <math.h>

#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"
#include "scenes/parts/weight.h"

void rs_add_pose(rs_figure *figure, rs_pose pose, float weight)
{
    figure->pose = rs_pose_add(figure->pose, rs_pose_blend((rs_pose){0}, pose, weight));
}

void rs_animate(rs_figure *figure, rs_animation animation, float phase)
{
    figure->animation = animation;
    figure->phase = phase;
}

static void take_hit(const rs_frame *frame, const rs_actor *player, const rs_cue *cue, rs_figure *figure)
{
    const bool lingers = rs_cue_lingers(cue);
    const float weight = rs_blow_weight(frame->moment.board, cue);
    const float freeze = lingers ? 0 : rs_blow_freeze(frame, cue);
    const float recoil = rs_cue_progress(frame, cue, freeze, freeze + RS_RECOIL_TICKS * (0.8f + 0.5f * weight));
    if (recoil >= 1) { return; }
    if (rs_cue_is_stopped(cue)) {
        rs_add_pose(figure, rs_pose_guard(1), rs_ease_pulse(recoil));
        return;
    }
    figure->pose.wince = 1;
    rs_animate(figure, RS_ANIMATION_HIT, recoil);
    if (frame->reduced_motion) { return; }
    rs_add_pose(figure, rs_pose_flinch(fmaxf(recoil, 0.1f)), lingers ? 0.45f : 0.5f + weight);
    if (lingers) { return; }
    const float jolt = rs_ease_pulse(sqrtf(recoil)) * weight;
    figure->flash = fmaxf(figure->flash, (0.45f + 0.3f * weight) * (1 - rs_cue_progress(frame, cue, 1, freeze + 3)));
    figure->pose.squash += 0.07f * weight * (1 - rs_ramp(recoil, 0, 0.3f));
    figure->pose.lean -= 5 * jolt;
    figure->feet.x -= rs_player_facing(player) * 52 * rs_player_scale(player) * jolt;
}

/* What an effect does to its target, beyond the blow: it throws it up, or shows it black against its light. */
static void be_swept(const rs_live_act *live, int32_t unit, rs_figure *figure)
{
    const rs_recipe *recipe = &live->recipe;
    float lifted = 0;
    for (size_t i = 0; i < live->shot.count; i++) {
        const rs_fx_hit *hit = &live->shot.hits[i];
        if (live->targets[i] != unit || hit->missed || hit->age < 0) { continue; }
        lifted = fmaxf(lifted, sqrtf(rs_ease_pulse(rs_ramp(hit->age, 0, 14 + recipe->lift / 7))));
        if (recipe->silhouette && hit->age < 18) {
            figure->dark = 1 - rs_ramp(hit->age, 13, 18);
            figure->flash = 0;
        }
    }
    figure->pose.offset.y -= recipe->lift * lifted;
    figure->pose.lean -= recipe->lift / 9 * lifted;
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
    }
}

/* A lost turn or a blocked skill: the figure sags and comes to again. */
static void falter(const rs_frame *frame, const rs_cue *cue, rs_figure *figure)
{
    const float sag = fminf(2 * rs_ease_pulse(rs_cue_progress(frame, cue, 0, (float)cue->length)), 1);
    const rs_pose slumped = {.angles = {[RS_JOINT_TORSO] = 9, [RS_JOINT_HEAD] = 14, [RS_JOINT_FRONT_ARM] = 18},
                             .wince = 1};
    rs_add_pose(figure, slumped, sag);
    figure->grey = fmaxf(figure->grey, 0.4f * sag);
}

static void meet_fate(const rs_frame *frame, const rs_actor *player, rs_figure *figure)
{
    const rs_board *board = frame->moment.board;
    const rs_unit *unit = &board->units[player->unit];
    rs_pose_fall(frame, player, figure);
    if (!unit->down && board->end && rs_is(rs_get(board->end, RS_KEY(winner)), RS_KIND_NUMBER)) {
        const float ended = rs_cue_progress(frame, rs_latest(frame, RS_EVENT_END), 0, 40);
        if (rs_get_int(board->end, RS_KEY(winner), -1) == unit->side) {
            rs_animate(figure, RS_ANIMATION_VICTORY, ended);
            rs_add_pose(figure, rs_pose_victory(frame->reduced_motion ? 1 : ended), frame->reduced_motion ? ended : 1);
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
    motion->away[index] = false;
    if (rs_player_is_prop(player)) { return; }
    if (!frame->reduced_motion) {
        figure->clock = rs_idle_ticks(frame) + (float)(player->unit * 37);
        figure->pose = rs_pose_idle(figure->clock);
    }
    rs_add_pose(figure, player->spot.gesture, 1);
    if (player->spot.braced) { rs_add_pose(figure, rs_pose_guard(1), 1); }
    for (size_t i = 0; i < motion->act_count; i++) {
        if (motion->acts[i].user == player) { rs_act_out(motion, &motion->acts[i]); }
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
    for (size_t i = 0; i < motion->act_count && !frame->reduced_motion; i++) {
        be_swept(&motion->acts[i], player->unit, figure);
    }
}

/* Where an act's effect starts: at its user's weapon, though a monster breathes a beam. */
static rs_point source_of(const rs_motion *motion, const rs_live_act *live)
{
    const rs_actor *user = live->user;
    if (rs_player_is_prop(user)) { return user->body.weapon; }
    if (user->body.monster && !user->body.picture && live->look.fx == RS_FX_BEAM) {
        return rs_point_move(user->body.head, rs_player_facing(user) * user->figure.height * 0.2f,
                             user->figure.height * 0.1f);
    }
    return rs_figure_measure(motion->actors->frame->canvas, &motion->figures[user - motion->actors->players]).weapon;
}

void rs_motion_at(const rs_actors *actors, rs_motion *motion)
{
    motion->actors = actors;
    rs_find_live_acts(motion);
    for (size_t i = 0; i < actors->count; i++) { pose_player(motion, i); }
    for (rs_live_act *live = motion->acts; live < motion->acts + motion->act_count; live++) {
        live->shot.weapon = source_of(motion, live);
    }
}
