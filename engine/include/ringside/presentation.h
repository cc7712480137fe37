/* A presentation's file, read and checked for shape. It opens none of the files that it names. */
#ifndef RINGSIDE_PRESENTATION_H
#define RINGSIDE_PRESENTATION_H

#include "ringside/sweep.h"

/* The limits of a presentation. */
enum {
    RS_MAX_SLIDES = 200,
    RS_MAX_NOTES = 100,              /* on one slide */
    RS_MAX_SLIDE_TEXT = 2000,        /* bytes in one text */
    RS_MAX_SLIDE_SECONDS = 600,      /* of `seconds` and `highlights` */
    RS_MIN_HIGHLIGHTS = 3,           /* seconds */
    RS_MAX_CHART_SCENARIOS = 8,      /* side by side */
    RS_MAX_SLIDE_POINTS = 200,       /* values of a slide's sweep */
    RS_MAX_SLIDE_BATTLES = 10000000, /* that all of a presentation's charts play */
    RS_NOT_GIVEN = -1                /* in place of a seed or a turn */
};

/* What a slide shows. */
typedef enum { RS_SLIDE_BATTLE, RS_SLIDE_DIFF, RS_SLIDE_SIM, RS_SLIDE_IMAGE, RS_SLIDE_TITLE } rs_slide_kind;

/* Words that appear on a turn. */
typedef struct {
    const rs_value *source; /* its object */
    int64_t turn;
    const char *text;
    bool hold;
} rs_note;

/* One slide. A text that was not given is NULL, and a number 0 unless it says otherwise. */
typedef struct {
    rs_slide_kind kind;
    const rs_value *source; /* its object */
    const char *title, *text, *caption;
    double seconds; /* that a still slide stays, where nobody clicks */
    size_t file_count;
    const char *files[RS_MAX_CHART_SCENARIOS];           /* ready to open */
    const rs_value *file_values[RS_MAX_CHART_SCENARIOS]; /* that name them */
    int64_t seed, from, to;                              /* or RS_NOT_GIVEN */
    double speed, highlights;
    bool clean;
    const rs_note *notes; /* by rising turn */
    size_t note_count;
    int64_t battles; /* for each report of a chart */
    bool fresh;
    rs_sweep sweep; /* one value and no path, if there is none */
} rs_slide;

/* Read it freely, and change nothing. */
typedef struct {
    const char *path, *title;
    const rs_value *theme;  /* an object, a text, or NULL */
    const char *theme_path; /* that the text names, ready to open */
    bool automatic, loop;
    const rs_slide *slides;
    size_t count;
    struct rs_loader *loader;
} rs_presentation;

/* Whether `path` is an ordinary file that holds an object with `slides`. It reads no pipe. */
bool rs_is_presentation(const char *path);

/* Loads a file. The caller owns *out, which is NULL on failure. */
rs_status rs_presentation_load(const char *path, rs_presentation **out, rs_error *err);

/* The same for the bytes of that file. */
rs_status rs_presentation_parse(const char *bytes, size_t length, const char *path, rs_presentation **out,
                                rs_error *err);

/* Accepts NULL. */
void rs_presentation_free(rs_presentation *presentation);

/* Warning number `index`, or NULL past the last. */
const char *rs_presentation_warning(const rs_presentation *presentation, size_t index);

/* Words something that is found later as "FILE:LINE:COLUMN: slides[1].to: cause". `at` is one of its values. */
void rs_presentation_describe(const rs_presentation *presentation, const rs_value *at, rs_error *out,
                              const char *format, ...) RS_PRINTF(4, 5);

/* The value that a slide or a note gives `key`, in any letter case; `source` itself if it gives none. */
const rs_value *rs_slide_value(const rs_value *source, const char *key);

#endif
