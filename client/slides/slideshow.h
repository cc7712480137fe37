/* A slideshow is slides with their files open and their times worked out. A frame is a function of a slide and a time
 * within it, so the window, a video and the page show the same thing, and only their clocks differ. */
#ifndef RS_SLIDES_SLIDESHOW_H
#define RS_SLIDES_SLIDESHOW_H

#include "platform/files.h"
#include "ringside/presentation.h"
#include "slides/excerpt.h"

/* A place that a clicker goes to. */
typedef struct {
    double at;
    double resume; /* where a click goes on from: a video lingers until then */
    bool waits;
} rs_stop;

/* When a note is on screen. */
typedef struct {
    const char *text;
    double from, until;
} rs_timed_note;

/* One slide. All but `slide` is zero while it is closed. Times are seconds from its start. */
typedef struct {
    rs_slide slide;
    bool open;
    double seconds;
    double rest;        /* where it waits, once it has shown all that it has */
    double playbill;    /* how long the card before a plain battle stays; the excerpt comes after it */
    rs_excerpt excerpt; /* of a battle or a diff, whose sessions it owns */
    rs_value reports;   /* a chart's, or the two of a diff of scenarios, as `sim --json` prints them */
    rs_theme *picture;  /* whose logo is the image */
    rs_stop *stops;
    rs_timed_note *notes;
    size_t stop_count, note_count;
    rs_arena arena;
} rs_open_slide;

/* Zero is the default for all. What it points to is needed only while a call lasts, but for the path of a theme. */
typedef struct {
    rs_session_options session;
    rs_hud view;        /* how plain battles are seen, with no session; of others, only the panels and `clean` */
    int64_t after_turn; /* plain battles start at the end of this turn, if `starts_late` */
    bool starts_late;
    bool trial;            /* only to check: a chart plays a few battles, and no win chance is worked out */
    const rs_value *known; /* a list of reports that need not be played again: see rs_slideshow_results */
} rs_slideshow_options;

/* A file that it was made from. */
typedef struct {
    const char *path;
    rs_file_info stamp;
} rs_used_file;

/* Read it freely; change it only through the functions below. */
typedef struct {
    rs_presentation *presentation; /* NULL for plain battles */
    rs_slideshow_options options;
    rs_theme *theme;       /* of the still slides */
    rs_theme_source given; /* for the battles */
    rs_open_slide *slides;
    size_t count;
    rs_used_file *files; /* the presentation's own, and each that a slide names. The themes know the rest */
    size_t file_count, file_capacity;
    const char **warnings; /* each once, with its place, and safe to print */
    size_t warning_count, warning_capacity;
    rs_arena arena;
} rs_slideshow;

/* Loads a presentation and opens every slide. A fault names its slide. The caller owns *out, NULL on failure. */
rs_status rs_slideshow_load(const char *path, const rs_slideshow_options *options, rs_slideshow **out, rs_error *err);

/* A slide for each of some battles, with a card before it. All are closed, since there may be very many. */
rs_slideshow *rs_slideshow_of_battles(const char *const *paths, size_t count, const rs_slideshow_options *options);

/* The same for the files of some sessions. */
rs_slideshow *rs_slideshow_of_sessions(rs_session *const *sessions, size_t count, const rs_slideshow_options *options);

/* Refuses a pipe or a device, which could not be read again and might keep a talk waiting. */
rs_status rs_check_presentable(const char *path, rs_error *err);

/* Accepts NULL. */
void rs_slideshow_free(rs_slideshow *slideshow);

/* Reads a closed slide's files. It stays closed on failure. */
rs_status rs_slideshow_open(rs_slideshow *slideshow, size_t index, rs_error *err);

/* Lets go of what a slide has read. */
void rs_slideshow_close(rs_slideshow *slideshow, size_t index);

/* Whether any of its files has been saved since it was read. It says so once for each change. */
bool rs_slideshow_changed(rs_slideshow *slideshow);

/* A list, in `arena`, of every report that it has played. It borrows from the slideshow. */
const rs_value *rs_slideshow_results(const rs_slideshow *slideshow, rs_arena *arena);

/* The presentation's title, or else its file's name. */
const char *rs_slideshow_title(const rs_slideshow *slideshow);

/* Whether the slide is a battle or a diff. */
static inline bool rs_slide_has_excerpt(const rs_open_slide *slide)
{
    return slide->excerpt.hud.sessions[0] != NULL;
}

#endif
