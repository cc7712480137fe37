/* What a figure is doing. A sprite sheet may have frames for each. */
#ifndef RS_DRAW_ANIMATION_H
#define RS_DRAW_ANIMATION_H

typedef enum {
    RS_ANIMATION_IDLE,
    RS_ANIMATION_ATTACK,
    RS_ANIMATION_CAST,
    RS_ANIMATION_HIT,
    RS_ANIMATION_DOWN,
    RS_ANIMATION_VICTORY,
    RS_ANIMATIONS
} rs_animation;

#endif
