/* Turns each act that is under way into a shot: when and where its effect arrives. */
#include <math.h>

#include "draw/tags.h"
#include "scenes/parts/motion.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"
#include "scenes/parts/weight.h"

enum { UNANNOUNCED_LEAD = 12 }; /* the wind-up of a blow that has no `action` */
enum { LASTING_TICKS = 32 };

static const float MINOR_SCALE = 0.7f;

rs_fx_body rs_fx_body_of(const rs_actor *player)
{
    const rs_rect box = player->body.bounds;
    const float scale = rs_clamp(0.1f + fmaxf(box.h, 0.8f * box.w) / 350, 0.25f, 1.1f);
    return (rs_fx_body){player->figure.feet, player->body.hit, {player->body.head.x, box.y}, scale};
}

/* The arrivals of one act, as they are found. */
typedef struct {
    const rs_actors *actors;
    rs_live_act *live;
    size_t count;
    float left, right, top, bottom;
    int32_t last_unit; /* of the latest arrival to play, and its age */
    float last_age;
} aiming;

static void arrive(aiming *aim, int32_t unit, float age, const rs_cue *blow)
{
    const rs_actor *target = rs_actors_find(aim->actors, unit);
    if (!target) { return; }
    rs_shot *shot = &aim->live->shot;
    rs_fx_hit hit = {rs_fx_body_of(target), age, shot->seed * 31 + (uint32_t)aim->count,
                     .missed = blow && blow->type == RS_EVENT_MISS,
                     .backhand = !aim->live->act.spread && aim->count % 2 == 1};
    if (aim->live->look.minor) { hit.body.scale *= MINOR_SCALE; }
    if (aim->count++ == 0 || age > shot->age) {
        shot->span += aim->count > 1 ? age - shot->age : 0;
        shot->age = age;
    }
    shot->span = fmaxf(shot->span, shot->age - age);
    shot->scale = fmaxf(shot->scale, hit.body.scale);
    aim->left = fminf(aim->left, hit.body.feet.x);
    aim->right = fmaxf(aim->right, hit.body.feet.x);
    aim->top = fminf(aim->top, hit.body.feet.y);
    aim->bottom = fmaxf(aim->bottom, hit.body.feet.y);
    if (aim->live->recipe.lasting && unit == aim->last_unit && aim->last_age - age < LASTING_TICKS) { return; }
    aim->last_unit = hit.missed ? RS_NO_UNIT : unit;
    aim->last_age = age;
    if (age < -RS_SPELL_LEAD || age > RS_SKILL_TAIL || shot->count == RS_SHOT_HITS) { return; }
    if (blow) { hit.body.scale *= rs_lerp(0.85f, 1.1f, rs_blow_weight(aim->actors->frame->moment.board, blow)); }
    aim->live->targets[shot->count] = unit;
    shot->hits[shot->count++] = hit;
}

static bool is_gift(const rs_cue *cue)
{
    return cue->type == RS_EVENT_HEAL || cue->type == RS_EVENT_MISS || rs_cue_brings(cue) ||
           cue->change == RS_CHANGE_REJECTED;
}

/* An act with no blows reaches each target as the first thing befalls it, or else as its wind-up ends. */
static void arrive_at_targets(aiming *aim)
{
    const rs_frame *frame = aim->actors->frame;
    const rs_act *act = &aim->live->act;
    const rs_value *targets = rs_get(act->action->event, RS_KEY(targets));
    const rs_cue *next = rs_cue_beside(frame, act->action, 1);
    const float wound_up = fmaxf(rs_cue_age(&frame->moment, act->action) - RS_SPELL_LEAD,
                                 next ? rs_cue_age(&frame->moment, next) : -INFINITY);
    for (size_t i = 0; i < rs_size(targets) && i < RS_ACTORS_MAX; i++) {
        const int32_t unit = rs_unit_index(frame->moment.board, rs_as_text(rs_at(targets, i), NULL));
        const rs_cue *cue = act->action + 1;
        while (cue < act->end && !(cue->target == unit && is_gift(cue))) { cue++; }
        arrive(aim, unit, cue < act->end ? rs_cue_age(&frame->moment, cue) : wound_up, NULL);
    }
}

static void aim_shot(const rs_actors *actors, rs_live_act *live)
{
    const rs_frame *frame = actors->frame;
    const rs_act *act = &live->act;
    rs_shot *shot = &live->shot;
    *shot = (rs_shot){.stuff = live->recipe.dyeable ? live->look.stuff : RS_STUFF_OWN,
                      .flip_book = live->look.given,
                      .seed = rs_cue_index(frame, act->action),
                      .mirrored = live->user->figure.mirrored,
                      .user = rs_fx_body_of(live->user)};
    aiming aim = {actors, live, 0, INFINITY, -INFINITY, INFINITY, -INFINITY, RS_NO_UNIT};
    for (const rs_cue *cue = act->first; cue && cue <= act->last; cue++) {
        if (rs_is_blow(act->action, cue)) { arrive(&aim, cue->target, rs_cue_age(&frame->moment, cue), cue); }
    }
    if (!act->first) { arrive_at_targets(&aim); }
    if (aim.count == 0) { return; }
    shot->ground = RS_RECT(aim.left, aim.top, aim.right - aim.left, aim.bottom - aim.top);
    if (act->spread) { shot->scale = fmaxf(shot->scale, 1); }
    const float lead = fmaxf(rs_cue_age(&frame->moment, act->action) - shot->age, UNANNOUNCED_LEAD);
    shot->haste = (float)rs_recipe_lead(&live->recipe) / lead;
}

static void open_act(rs_motion *motion, const rs_cue *opener)
{
    const rs_frame *frame = motion->actors->frame;
    rs_live_act *live = &motion->acts[motion->act_count];
    live->user = rs_actors_find(motion->actors, opener->actor);
    if (!live->user) { return; }
    live->act = rs_act_of(frame, opener);
    const rs_cue *last = live->act.last ? live->act.last : live->act.end - 1;
    if (rs_cue_age(&frame->moment, last) > RS_SPELL_LEAD + RS_SKILL_TAIL) { return; }
    live->look = rs_skill_look_of(frame->moment.track, opener);
    live->recipe = rs_recipe_for(frame->canvas, live->look, live->act.spread);
    aim_shot(motion->actors, live);
    motion->act_count++;
}

void rs_find_live_acts(rs_motion *motion)
{
    const rs_frame *frame = motion->actors->frame;
    const rs_cue_track *track = frame->moment.track;
    size_t end = frame->moment.applied;
    while (end < track->count && rs_cue_age(&frame->moment, &track->cues[end]) > -UNANNOUNCED_LEAD) { end++; }
    motion->act_count = 0;
    if (end == 0) { return; }
    size_t opened = 0;
    RS_EACH_BEFORE (cue, frame, track->cues + end) {
        const bool announced = cue->type == RS_EVENT_ACTION;
        /* Only a blow that shows is worth the search for its action. */
        if (announced ? cue >= rs_unstarted(frame) : rs_cue_age(&frame->moment, cue) > RS_SKILL_TAIL) { continue; }
        if (rs_opener_of(frame, cue) != cue) { continue; }
        open_act(motion, cue);
        if (++opened == RS_LIVE_ACTS) { break; }
    }
}

void rs_draw_live_acts(const rs_motion *motion, rs_fx_pass pass)
{
    const rs_frame *frame = motion->actors->frame;
    for (size_t i = motion->act_count; i-- > 0 && !frame->reduced_motion;) {
        const rs_live_act *live = &motion->acts[i];
        rs_push_tag(frame->canvas, "effect", rs_skill_fx_name(live->look.fx), pass);
        rs_draw_layers(frame->canvas, live->recipe.layers, live->recipe.stuff, &live->shot, pass);
        rs_pop(frame->canvas);
    }
}
