/* Inside the actors: how its bodies move, and the effects that play over them. */
#ifndef RS_SCENES_MOTION_H
#define RS_SCENES_MOTION_H

#include "scenes/parts/actors.h"
#include "scenes/parts/acts.h"

enum { RS_LIVE_ACTS = 4 };

/* The actors at one moment. */
typedef struct {
    const rs_actors *actors;
    rs_act acts[RS_LIVE_ACTS]; /* the latest, newest first; an older one may still be walking home */
    size_t act_count;
    rs_figure figures[RS_ACTORS_MAX]; /* each player's, in its pose and where it has got to */
    float dashing[RS_ACTORS_MAX];     /* how far along its dash each is; 0 when it is not dashing */
} rs_motion;

/* Finds the acts and poses every player. */
void rs_motion_at(const rs_actors *actors, rs_motion *motion);

/* Whether an act's blows fly as bolts, rather than being struck at arm's length. */
bool rs_act_is_shot(const rs_act *act, const rs_actor *actor);

/* Where an attacker stands to reach its target. It never backs away to get there. */
rs_point rs_striking_place(const rs_actor *actor, const rs_actor *target);

/* Draws what plays under the figures: the rings of heals, statuses and passives. */
void rs_draw_ripples(const rs_actors *actors);

/* Draws what plays over the figures: bubbles, bolts, sparks, motes and dust. */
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
