/* Poses for rigged figures, as pure functions of a phase from 0 to 1. A pose is written for a figure that faces
 * right, in the units of its 512x512 drawing, so it suits any size and either side. All zero is the figure at rest. */
#ifndef RS_DRAW_POSE_H
#define RS_DRAW_POSE_H

#include "draw/geometry.h"

/* The parts that every figure has. Any other part is an extra, which sways. */
typedef enum {
    RS_JOINT_TORSO,
    RS_JOINT_HEAD,
    RS_JOINT_FRONT_ARM,
    RS_JOINT_WEAPON,
    RS_JOINT_BACK_ARM,
    RS_JOINT_FRONT_LEG,
    RS_JOINT_BACK_LEG,
    RS_JOINT_COUNT
} rs_joint;

/* How a figure holds itself. */
typedef struct {
    float angles[RS_JOINT_COUNT]; /* each part's turn about its pivot; positive tips the torso forwards */
    rs_point offset;              /* moves the whole body; +x is forwards */
    float lean;                   /* turns the whole body about its feet; negative falls backwards */
    float fall;   /* 0..1: a hero topples backwards, and a monster, which may be wider than tall, slumps */
    float breath; /* lifts the torso and all that hangs from it */
    float sway;   /* turns the extras: capes, hair, plumes */
    float punch;  /* 0..1: swings an arm that hangs down, as a golem's does, out in front */
    float wince;  /* shows the pained face when above a half */
    float squash; /* takes away this share of the height, about the feet, and adds half as much width */
} rs_pose;

/* Breathing and swaying, on a loop of 120 ticks. Give each figure its own head start. */
rs_pose rs_pose_idle(float ticks);
/* From rest to leaning back with the weapon up. */
rs_pose rs_pose_wind_up(float phase);
/* From the end of the wind-up to a full lunge. Return by blending rs_pose_strike(1) to rest. The dash is the caller's.
 */
rs_pose rs_pose_strike(float phase);
/* From rest to holding the weapon aloft, for a spell or a shot. */
rs_pose rs_pose_cast(float phase);
/* Knocked back at once, and at rest again by 1. */
rs_pose rs_pose_flinch(float phase);
/* From rest to braced. */
rs_pose rs_pose_guard(float phase);
/* Buckles and falls, and stays down at 1. */
rs_pose rs_pose_down(float phase);
/* A beast's legs go from under it, and it lies on its belly. */
rs_pose rs_pose_collapse(float phase);
/* Swells, and runs out into a puddle. */
rs_pose rs_pose_melt(float phase);
/* From rest, with a hop, to the weapon raised high. */
rs_pose rs_pose_victory(float phase);

/* The pose a share `t` of the way from `from` to `to`. */
rs_pose rs_pose_blend(rs_pose from, rs_pose to, float t);
/* Both at once, such as an action on top of the idle. */
rs_pose rs_pose_add(rs_pose a, rs_pose b);

#endif
