/* Inside the troupe: how its bodies move, and the effects that play over them. */
#ifndef RS_SCENES_MOTION_H
#define RS_SCENES_MOTION_H

#include "scenes/parts/acts.h"
#include "scenes/parts/troupe.h"

enum { RS_LIVE_ACTS = 4 };

/* The troupe at one moment. */
typedef struct {
    const rs_troupe *troupe;
    rs_act acts[RS_LIVE_ACTS]; /* the latest, newest first; an older one may still be walking home */
    size_t act_count;
    rs_figure figures[RS_TROUPE_MAX]; /* each player's, in its pose and where it has got to */
    float dashing[RS_TROUPE_MAX];     /* how far along its dash each is; 0 when it is not dashing */
} rs_motion;

/* Finds the acts and poses every player. */
void rs_motion_at(const rs_troupe *troupe, rs_motion *motion);

/* Whether an act's blows fly as bolts, rather than being struck at arm's length. */
bool rs_act_is_shot(const rs_act *act, const rs_player *actor);

/* Where an attacker stands to reach its target. It never backs away to get there. */
rs_point rs_striking_place(const rs_player *actor, const rs_player *target);

/* Draws what plays under the figures: the rings of heals, statuses and passives. */
void rs_draw_ripples(const rs_troupe *troupe);

/* Draws what plays over the figures: bubbles, bolts, sparks, motes and dust. */
void rs_draw_flourishes(const rs_motion *motion);

/* A player's size against a duellist's, by which its effects scale. */
static inline float rs_player_scale(const rs_player *player)
{
    return player->figure.height / 350;
}

/* 1 for a player that faces right, and -1 for one that faces left. */
static inline float rs_player_facing(const rs_player *player)
{
    return player->figure.mirrored ? -1 : 1;
}

/* Whether the scene draws this player itself. */
static inline bool rs_player_is_prop(const rs_player *player)
{
    return player->spot.prop.w > 0;
}

#endif
