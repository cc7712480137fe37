/* What a scene is, and what it is drawn from. A scene says what stands where under one rule set. It draws from a
 * moment alone and does no rule's arithmetic. */
#ifndef RS_SCENES_FRAME_H
#define RS_SCENES_FRAME_H

#include "draw/draw.h"
#include "playback/cue_track.h"
#include "scenes/hotspots.h"

/* A scene fills the layout above the transport. Beside a panel or another battle it is scaled down, but never asked
 * to fit less than RS_SCENE_NARROWEST by RS_SCENE_HEIGHT, nor to fill more than the whole layout. */
#define RS_SCENE_HEIGHT 632.0f
#define RS_SCENE_NARROWEST 960.0f

typedef struct rs_scene rs_scene;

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
    const rs_scene *scene;  /* rs_scene_draw fills in these last two. May be NULL */
    rs_view camera;         /* how it sees the actors: see parts/camera.h */
} rs_frame;

/* What the front screens say of a rule set. */
typedef struct {
    const char *name, *idea, *icon;
    rs_colour colour;
} rs_billing;

/* How the result words one `reason` for an end. */
typedef struct {
    const char *reason, *words;
    const char *verdict; /* in place of DRAW, where nobody has won; may be NULL */
} rs_ending;

/* How one of a rule set's gauges looks, if it is not a plain pool in violet. */
typedef struct {
    const char *name;
    rs_colour colour;
    int32_t race_ticks; /* of one that races to full: how long a fill takes */
} rs_gauge_style;

enum { RS_MOST_NOTES = 8 };

/* One scene. All but `draw` may be left out. */
struct rs_scene {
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
    rs_billing billing;
    const rs_ending *endings;     /* up to one with no reason */
    const rs_gauge_style *gauges; /* up to one with no name */
    bool heroic;                  /* side 0 are the heroes, so their loss is a defeat */
    bool steady;                  /* it is a table, which only a finishing blow shakes */
    /* The run of ever higher notes that a cue sets off: fills in the ticks from its start, and returns how many. */
    size_t (*notes)(const rs_cue_track *track, const rs_cue *cue, int32_t ticks[RS_MOST_NOTES]);
};

#endif
