/* A scene says what stands where under one rule set. It draws from a moment alone and does no rule's arithmetic. */
#ifndef RS_SCENES_SCENE_H
#define RS_SCENES_SCENE_H

#include "audio/sound.h"
#include "draw/draw.h"
#include "playback/cue_track.h"
#include "scenes/hotspots.h"

/* A scene fills the layout above the transport. Beside a panel or another battle it is scaled down, but never asked
 * to fit less than RS_SCENE_NARROWEST by RS_SCENE_HEIGHT, nor to fill more than the whole layout. */
#define RS_SCENE_HEIGHT 632.0f
#define RS_SCENE_NARROWEST 960.0f

/* One frame of one scene. */
typedef struct {
    rs_canvas *canvas;
    rs_moment moment;
    float width, height;    /* to fill, from 0, 0. Plates keep to the top; the ground keeps to the bottom */
    float waited;           /* ticks spent awaiting a choice, for idle motion only: the playhead stands still */
    bool reduced_motion;    /* no shake, freeze, flash, sway, dash, particles or overshoot */
    bool bare;              /* leave out the title card and the result, as for a thumbnail */
    int32_t viewer;         /* the side that a person plays, or RS_NOBODY */
    const rs_value *prompt; /* the menu that awaits a choice (rs_battle_prompt), or NULL */
    const rs_value *focus;  /* its option in focus, whose unit, card or column the scene points out, or NULL */
    const rs_cue *pinned;   /* one that has started, whose label neither pops nor fades: a fault. May be NULL */
    rs_hotspots *hotspots;  /* may be NULL */
    bool clean;             /* only what a player of the game would see: no odds, arithmetic or hints */
} rs_frame;

typedef struct {
    const char *rules;
    const char *backdrop;                /* unless the scenario names one */
    rs_colour light;                     /* multiplies the backdrop, for dusk or night; 0 leaves it as it is */
    float lift;                          /* raises the horizon from y 436 by up to 80, to make room for ranks */
    float result_top;                    /* the y of the result's panel, which is 330 by 202 and centred; 0 means 190 */
    void (*draw)(const rs_frame *frame); /* all but the backdrop, the title card and the result */
    rs_pace_fn pace;                     /* NULL: the common pace */
    /* A side's own name, such as "Heroes". Where this is NULL or gives NULL, a side goes by its first unit's. */
    const char *(*team_name)(const rs_board *board, int side);
    /* Where a menu of choices may stand without hiding what it is about; NULL: the usual place. */
    rs_rect (*menu_box)(const rs_frame *frame);
    /* Whether this battle does without title card, result and odds, since the scene says it all. May be NULL. */
    bool (*is_bare)(const rs_cue_track *track);
    const struct rs_scene_screens *screens; /* of its own, as app/scene_screens.h has them. May be NULL */
} rs_scene;

/* The scene for the rules that a `start` event names; the plain one for any others, and for NULL. */
const rs_scene *rs_scene_for(const rs_value *start);

/* Times a cue as its battle's scene wants: the rs_pace_fn for every track. */
rs_pace rs_scene_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board);

/* Draws the battle's scene whole: backdrop, shake, the scene itself, and its title card or result. */
void rs_scene_draw(const rs_frame *frame);

/* Whether the battle is no contest, and so has no title card, result or odds. */
bool rs_scene_is_bare(const rs_cue_track *track);

/* Where the menu of choices goes in that frame. */
rs_rect rs_scene_menu_box(const rs_frame *frame);

/* The name that its scene gives a side, or NULL if it goes by its first unit's. */
const char *rs_scene_team_name(const rs_board *board, int side);

/* What to call a side, given the board after every cue so far. Never NULL. */
const char *rs_scene_side_name(const rs_board *board, int side);

/* The sound that a cue makes as it starts. Returns false if it makes none. */
bool rs_cue_sound(const rs_cue *cue, rs_sound *sound);

#endif
