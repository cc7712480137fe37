/* Inside the actors: how their bodies move, and the effects that play over them. */
#ifndef RS_SCENES_MOTION_H
#define RS_SCENES_MOTION_H

#include "draw/skills/recipes.h"
#include "scenes/parts/actors.h"
#include "scenes/parts/acts.h"
#include "scenes/parts/skill_choice.h"

enum { RS_LIVE_ACTS = 4 };

/* An act that is under way, with its effect. */
typedef struct {
    rs_act act;
    const rs_actor *user;
    rs_skill_look look;
    rs_recipe recipe;
    rs_shot shot;
    int32_t targets[RS_SHOT_HITS]; /* the unit of each of the shot's hits */
} rs_live_act;

/* The actors at one moment. */
typedef struct {
    const rs_actors *actors;
    rs_live_act acts[RS_LIVE_ACTS]; /* the latest, newest first; an older one may still be walking home */
    size_t act_count;
    rs_figure figures[RS_ACTORS_MAX]; /* each player's, in its pose and where it has got to */
    float dashing[RS_ACTORS_MAX];     /* how far along its dash each is; 0 when it is not dashing */
    bool away[RS_ACTORS_MAX];         /* it has left its spot to strike */
} rs_motion;

/* live_acts.c */

/* Finds the acts under way, and aims their effects. */
void rs_find_live_acts(rs_motion *motion);

/* The points of a player that effects play on, at rest. */
rs_fx_body rs_fx_body_of(const rs_actor *player);

/* Draws the effects of the acts. */
void rs_draw_live_acts(const rs_motion *motion, rs_fx_pass pass);

/* motion.c */

/* Finds the acts and poses every player. */
void rs_motion_at(const rs_actors *actors, rs_motion *motion);

/* Adds a share `weight` of a pose to a figure's. */
void rs_add_pose(rs_figure *figure, rs_pose pose, float weight);

/* Tells a figure that has frames rather than joints what it is doing. */
void rs_animate(rs_figure *figure, rs_animation animation, float phase);

/* attacks.c */

/* Poses the user of an act, and takes it to its targets and back. */
void rs_act_out(rs_motion *motion, const rs_live_act *live);

/* Where an attacker stands to reach its target. It never backs away to get there. */
rs_point rs_striking_place(const rs_actor *actor, const rs_actor *target);

/* falls.c */

/* Lays a player low if it is down, or raises it if it is being revived. */
void rs_pose_fall(const rs_frame *frame, const rs_actor *player, rs_figure *figure);

/* Draws the dust of a fall, and what is left of one who has crumbled or faded. */
void rs_draw_remains(const rs_frame *frame, const rs_actor *player, rs_fx_pass pass);

/* auras.c */

/* Draws a player's statuses on its body, where `figure` has it. */
void rs_draw_auras(const rs_frame *frame, const rs_actor *player, const rs_figure *figure, rs_fx_pass pass);

/* hit_effects.c */

/* Draws what plays under the figures: the rings of heals, statuses and passives. */
void rs_draw_ripples(const rs_actors *actors);

/* Draws what plays over the figures: bubbles, sparks and motes. */
void rs_draw_hit_effects(const rs_motion *motion);

/* A player's size against a duellist's, by which its effects scale. */
static inline float rs_player_scale(const rs_actor *player)
{
    return player->figure.height / 350;
}

/* 1 for a player that faces right, and -1 for one that faces left. */
static inline float rs_player_facing(const rs_actor *player)
{
    return player->figure.mirrored ? -1 : 1;
}

/* Whether the scene draws this player itself. */
static inline bool rs_player_is_prop(const rs_actor *player)
{
    return player->spot.prop.w > 0;
}

#endif
