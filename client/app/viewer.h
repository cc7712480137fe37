/* The screen that shows a battle, or two side by side. */
#ifndef RS_APP_VIEWER_H
#define RS_APP_VIEWER_H

#include "app/app.h"
#include "app/chooser.h"
#include "hud/log_filter.h"
#include "hud/prefetch.h"
#include "playback/playlist.h"

typedef struct {
    rs_screen screen;
    rs_hud hud; /* it owns the sessions */
    rs_prefetch prefetch;
    bool quit_at_end;   /* or at a fault, or a difference */
    bool piped;         /* the session was still to arrive when it opened */
    bool borrowed;      /* the sessions are a presenter's, to which Esc leads straight back */
    bool dragging;      /* along the timeline */
    bool forecasting;   /* the graph was still growing at the last poll */
    rs_error told;      /* the session's note, as last told to the user */
    double next_look;   /* at the battle's files */
    const char *record; /* a file to start recording to at the first poll, when the window is known to be open */
    rs_chooser chooser; /* for the choice that the session awaits */
    double timed_at;    /* when its timer was last counted down; 0 while that stands still */
    double stirred_at;  /* when the menu came up, or the player last did anything */
    size_t transcribed; /* how many events the log in the page tells of */
    rs_log_filter filter;
    rs_playlist *playlist;     /* that its battle is one of, or NULL. It is a list screen's, unless it is: */
    rs_playlist *own_playlist; /* the battles of its one file */
    double ended_at;           /* when playback came to rest at the end; 0 while it has not */
} rs_viewer;

/* Makes a viewer that starts as `hud` says, and takes its shows over. Give it to rs_app_push. */
rs_viewer *rs_viewer_new(const rs_hud *hud);

/* Makes one that borrows the sessions, which must outlive it. */
rs_viewer *rs_viewer_borrowing(const rs_hud *hud);

/* Puts another show in place of the viewer's only one. */
void rs_viewer_replace(rs_viewer *viewer, rs_session *session);

/* The same, but the old one is not freed. */
void rs_viewer_show(rs_viewer *viewer, rs_session *session);

/* Makes a viewer of the playlist's current battle, which starts as `view` says, or else rests on the problem with that
 * number, or on the last. NULL, with a notice, if it does not open. The playlist must outlive it. */
rs_viewer *rs_viewer_of_listing(rs_app *app, rs_playlist *playlist, const rs_hud *view, size_t problem);

/* Go to the next fault, or battle, or to the previous for a negative direction. */
void rs_viewer_step_fault(rs_app *app, rs_viewer *viewer, int direction);
void rs_viewer_step_battle(rs_app *app, rs_viewer *viewer, int direction);

/* Keeps up with the other battles, and goes on to a pipe's next. Returns whether it is waiting to do so. */
bool rs_viewer_poll_battles(rs_app *app, rs_viewer *viewer);

/* Offers an input to the log's search. Returns whether it was the search's own. */
bool rs_viewer_search_input(rs_app *app, rs_viewer *viewer, const rs_input *input);

/* Searches a little further. Returns whether there was further to go. */
bool rs_viewer_poll_search(rs_viewer *viewer);

/* Shows the whole log again. */
void rs_viewer_stop_searching(rs_viewer *viewer);

/* Appends what the window's title says of the search, if there is one. */
void rs_viewer_title_search(const rs_viewer *viewer, rs_buffer *out);

/* The screen's `input`. */
bool rs_viewer_input(rs_app *app, rs_screen *screen, const rs_input *input);

/* Whether the menu of a choice is up. */
bool rs_viewer_choosing(const rs_viewer *viewer);

/* Opens the menu of a new choice, and runs its timer. Returns how much attention the wait needs. */
rs_activity rs_viewer_poll_choice(rs_app *app, rs_viewer *viewer);

/* Offers an input to the menu. Returns whether it was the menu's own. */
bool rs_viewer_choice_input(rs_app *app, rs_viewer *viewer, const rs_input *input);

/* Appends what the window's title says of the menu, if it is up. */
void rs_viewer_title_choice(const rs_viewer *viewer, rs_buffer *out);

/* The same scenario with the next seed. */
void rs_viewer_next_seed(rs_app *app, rs_viewer *viewer);

/* Branches at the end of the turn under way, with the user playing `side` where the rules have choices. */
void rs_viewer_take_over(rs_app *app, rs_viewer *viewer, int side);

/* Loads the art again if any has been saved, and so too a scenario that is only being watched, keeping the turn and the
 * seed. */
void rs_viewer_reload(rs_app *app, rs_viewer *viewer);

/* A seed that nobody chose, short enough to read out. */
uint64_t rs_fresh_seed(void);

#endif
