/* What each effect draws, and what it asks of the figures. */
#ifndef RS_DRAW_RECIPES_H
#define RS_DRAW_RECIPES_H

#include "draw/skills/layer.h"

/* The ticks from a wind-up's start to the first arrival that the recipes are written for, and the most that anything
 * lasts after an arrival. */
enum { RS_STRIKE_LEAD = 28, RS_SPELL_LEAD = 44, RS_SKILL_TAIL = 50 };

/* How the user delivers it. */
typedef enum { RS_STANCE_CAST, RS_STANCE_SHOOT, RS_STANCE_DASH, RS_STANCE_LEAP } rs_stance;

/* One effect. */
typedef struct {
    rs_stance stance;
    rs_stuff stuff;
    const rs_fx_layer *layers;
    bool dyeable;    /* it takes on the skill's own stuff, as a slash does and a wave does not */
    bool silhouette; /* its target goes black as it lands */
    bool lasting;    /* one serves for several quick blows on a target, as a funnel does */
    float lift;      /* how high it throws its target */
    float rumble;    /* how far it shakes the camera, at the least */
    float gloom;     /* how far it dims the backdrop, from 0 to 1 */
} rs_recipe;

/* An effect's recipe. That of RS_FX_NONE draws nothing. */
const rs_recipe *rs_recipe_of(rs_skill_fx fx);

/* The recipe that plays a shot's flip-book: on each target or, if it is `spread`, once over them all. */
rs_recipe rs_flip_book_recipe(rs_stance stance, bool spread);

/* The ticks that a recipe's wind-up and delivery would like. */
static inline int32_t rs_recipe_lead(const rs_recipe *recipe)
{
    return recipe->stance == RS_STANCE_CAST ? RS_SPELL_LEAD : RS_STRIKE_LEAD;
}

/* What shows on a body: a status, for as long as it is held, or the manner of a fall, from its start. */
typedef enum {
    RS_BODY_NONE,
    RS_BODY_BURNING,
    RS_BODY_POISONED,
    RS_BODY_FROZEN,
    RS_BODY_DAZED,
    RS_BODY_ASLEEP,
    RS_BODY_SHOCKED,
    RS_BODY_BLEEDING,
    RS_BODY_CURSED,
    RS_BODY_MENDING,
    RS_BODY_STRENGTHENED,
    RS_BODY_WEAKENED,
    RS_BODY_TOPPLES,
    RS_BODY_CRUMBLES,
    RS_BODY_MELTS,
    RS_BODY_FADES,
    RS_BODY_COUNT
} rs_body_fx;

/* Draws an effect on one body, `hit->age` ticks in. */
void rs_draw_body_fx(rs_canvas *canvas, rs_body_fx fx, const rs_fx_hit *hit, rs_fx_pass pass);

#endif
