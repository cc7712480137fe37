/* Which effect draws a skill. Its `fx` decides. Without one, its name does, and failing that its element, its targets,
 * what it does and its user's weapon. */
#ifndef RS_SCENES_SKILL_CHOICE_H
#define RS_SCENES_SKILL_CHOICE_H

#include "draw/skills/recipes.h"
#include "playback/cue_track.h"

/* How a skill looks. */
typedef struct {
    rs_skill_fx fx;
    rs_stuff stuff;
    const char *given; /* the `fx` of its theme or its event, which may name a flip-book; or NULL */
    bool minor;        /* it is drawn small, as a passive is, and a caster's plain attack */
} rs_skill_look;

/* The look of an `action`, or of the action that a blow belongs to. Any other cue, and an action that touches nobody,
 * has RS_FX_NONE. */
rs_skill_look rs_skill_look_of(const rs_cue_track *track, const rs_cue *cue);

/* The effect that an `action` is likely to have, going by itself alone, for the pace to allow for. */
rs_skill_fx rs_skill_fx_foreseen(const rs_board *board, const rs_cue *action);

/* The recipe that draws a look: its flip-book's, if it has one. `spread` is whether it strikes several units. */
rs_recipe rs_recipe_for(rs_canvas *canvas, rs_skill_look look, bool spread);

#endif
