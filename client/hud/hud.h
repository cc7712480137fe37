/* Composes a whole frame of the viewer: one scene or two, the transport, and whichever panels are open.
 * The window and the exporter both draw through here, so their frames are the same. */
#ifndef RS_HUD_HUD_H
#define RS_HUD_HUD_H

#include "playback/playhead.h"
#include "playback/session.h"
#include "scenes/scene.h"

/* What the inspector looks at. */
typedef enum {
    RS_INSPECT_LATEST, /* it follows the playhead */
    RS_INSPECT_CUE,
    RS_INSPECT_UNIT
} rs_inspect_kind;

enum { RS_MAX_SESSIONS = 2 };

typedef struct rs_overlay rs_overlay;

/* A battle's place among the others of its file, folder or pipe. Zero is a battle that stands alone. */
typedef struct {
    size_t number, count;
    size_t wrong, unchecked;
    bool growing; /* more may come */
} rs_standing;

/* All that a frame depends on besides the canvas. Zero is the default for all but `shows[0]` and `playhead`. */
typedef struct {
    rs_session *sessions[RS_MAX_SESSIONS]; /* the second only in a diff, whose tracks are aligned */
    const rs_diff *diff;                   /* where the two part */
    const rs_value *win_rates; /* a list of a report of `sim` for each of the two, or of none. May be NULL */
    size_t chosen;             /* the session that the panels and the markers are about */
    rs_playhead playhead;
    bool reduced_motion, muted;
    float volume;     /* for the toolbar, as is the next */
    bool can_go_back; /* there is a screen under this one */
    bool clean;       /* only what a player of the game would see, and the panels that are asked for */
    bool unattended;  /* an export or a presentation: nobody has keys, so the keys' row names the battle instead */
    bool keys_taken;  /* a menu or the calculator has the letters and the arrows, so the keys' row leaves them out */
    bool log, inspector, help;
    bool fault_without_log, fault_without_inspector; /* at a fault both open by themselves, until they are closed */
    rs_inspect_kind inspected;
    size_t inspected_index;
    int32_t log_scroll;       /* lines back from the playhead */
    int32_t inspector_scroll; /* lines down the raw event */
    bool pointing;            /* the mouse is in the window, at `pointer` */
    rs_point pointer;
    const rs_value *prompt, *focus; /* as in rs_frame; the menu itself is drawn by the caller */
    float waited;
    /* Draws a screen's own controls over the scene, in the scene's view and under the panels. May be NULL. */
    void (*controls)(const rs_frame *frame, const void *user);
    const void *controls_user;
    void (*own_help)(const rs_overlay *overlay); /* a screen's, in place of the viewer's. May be NULL */
    bool captioned;                              /* a clean scene leaves the transport's room for a slide's words */
    const struct rs_log_filter *filter;          /* may be NULL */
    rs_standing standing;
} rs_hud;

/* Draws the frame, between the caller's rs_canvas_begin and rs_canvas_present. `hotspots` may be NULL. Returns the
 * box in the layout where a menu of choices belongs. */
rs_rect rs_hud_draw(rs_canvas *canvas, const rs_hud *hud, rs_hotspots *hotspots);

/* The session whose track the timeline and the stepping keys follow: in a diff, the longer. */
static inline rs_session *rs_hud_lead(const rs_hud *hud)
{
    return hud->sessions[hud->sessions[1] && hud->sessions[1]->track.length > hud->sessions[0]->track.length];
}

/* Which show's scene lies at or nearest to the point `x` of the layout. */
size_t rs_hud_show_at(const rs_hud *hud, float x);

/* The tick at which a replay's fault is on screen: the one at the playhead, or else the first. In a diff, that of the
 * first difference. 0 if there is none. */
int32_t rs_hud_stop(const rs_hud *hud);

/* Whether the playhead rests there. */
bool rs_hud_stopped(const rs_hud *hud);

typedef enum { RS_PANEL_INSPECTOR, RS_PANEL_LOG } rs_panel;
/* Whether a panel is in sight. */
bool rs_hud_panel_open(const rs_hud *hud, rs_panel panel);
/* Opens or closes it: at a replay's fault for that place alone, and elsewhere for all the rest. */
void rs_hud_set_panel(rs_hud *hud, rs_panel panel, bool open);

/* The tick under the point `x` of the layout on the timeline, held within the track. */
double rs_timeline_tick(const rs_hud *hud, float x);

#endif
