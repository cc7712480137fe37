/* Figures and their portraits, by name: a stock rig's, or one that the theme in use gave to a rig, a picture or a
 * sheet. An unknown name, or NULL, stands for the knight. */
#ifndef RS_DRAW_FIGURE_H
#define RS_DRAW_FIGURE_H

#include "draw/animation.h"
#include "draw/canvas.h"
#include "draw/pose.h"

/* How tall a person stands in a rig's drawing, and so in the units of a pose. */
#define RS_PERSON_HEIGHT 440.0f

/* A figure on the stage. */
typedef struct {
    const char *name;
    rs_colour
        tint; /* replaces its accent colours (see rs_hue); 0 keeps them. Each tint is rasterised: do not animate */
    rs_point feet;
    float height;  /* of a person at this scale: 350 for a duellist. A slime is shorter; `bounds` has the truth */
    bool mirrored; /* faces left */
    rs_pose pose;
    float flash; /* 0..1 towards white */
    float grey;  /* 0..1 towards a dim grey */
    float fade;  /* 0 is solid and 1 is gone */
    float dark;  /* 0..1 towards a silhouette */
    /* These choose a sheet's frame. */
    rs_animation animation;
    float phase;      /* 0..1 through it; an attack's blow lands at a half */
    float clock;      /* ticks, for those that loop */
    const char *unit; /* the id of the unit that it stands for, for its tag; may be NULL */
} rs_figure;

/* What a scene needs to know about a figure where it stands. */
typedef struct {
    rs_rect bounds;  /* at rest, so that labels do not bob */
    rs_point hit;    /* where blows land, at rest */
    rs_point head;   /* the middle of the face, at rest */
    rs_point weapon; /* the weapon's far end, in the pose: where a bolt starts */
    rs_colour glow;  /* the colour of its effects, which follows the tint */
    bool ranged;     /* it shoots or casts, and does not dash */
    bool monster;    /* drawn as a foe rather than a hero */
    bool picture;    /* it has no joints: it topples, or has frames for its fall */
} rs_figure_info;

/* Whether there is such a figure. */
bool rs_figure_exists(rs_canvas *canvas, const char *name);
/* Measures a figure without drawing it. */
rs_figure_info rs_figure_measure(rs_canvas *canvas, const rs_figure *figure);
/* Draws a figure. Its shadow is the caller's: see rs_draw_blot. */
void rs_draw_figure(rs_canvas *canvas, const rs_figure *figure);

/* A portrait's shape: round for side 0, six-sided for side 1, or a rounded rectangle for a court card. */
typedef enum { RS_CROP_ROUND, RS_CROP_HEXAGON, RS_CROP_CARD } rs_crop;

/* Draws the face in `box`, which is square unless the crop is a card's, on a dark shade of `ring` and edged with
 * it. Of the figure it uses the name, tint, mirrored, flash, grey and fade. */
void rs_draw_portrait(rs_canvas *canvas, const rs_figure *figure, rs_rect box, rs_crop crop, rs_colour ring);

#endif
