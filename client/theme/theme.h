/* A game's own art, as one battle uses it. It changes how the battle looks and sounds, and nothing else.
 *
 * Up to three sources speak, and the first that has something to say wins: a theme that the user gives, the `theme`
 * of the scenario or log, and its `look`, `backdrop` and `fx`. Files are found at once, but read only when an event
 * first needs them. What is missing or unusable is a warning, and the next source, or stock art, stands in.
 *
 * A scene finds its theme in frame->moment.track->theme. The names that it gives are for the calls in draw/, on a
 * canvas that has this theme in use (draw/art.h). Every look-up accepts a NULL theme. */
#ifndef RS_THEME_THEME_H
#define RS_THEME_THEME_H

#include "draw/colour.h"
#include "ringside/scenario.h"

typedef struct rs_theme rs_theme;

/* A theme that the user gives, with --theme or in a presentation. All zero is none. Both members are borrowed. */
typedef struct {
    const char *path;       /* of its file, or of the file that holds `object` */
    const rs_value *object; /* NULL: the file is the theme */
} rs_theme_source;

/* Reads a given theme, in which a fault is bad input. The caller owns *out, which is NULL on failure. */
rs_status rs_theme_new(rs_theme_source given, rs_theme **out, rs_error *err);
/* Another owner's hold on it. Returns `theme`. */
rs_theme *rs_theme_share(rs_theme *theme);
/* Lets go of it. Accepts NULL. */
void rs_theme_free(rs_theme *theme);

/* A theme serves one battle, which comes from one of these. A log's paths reach only into its own folder and below, and
 * so do those of a scenario that was not read from a file. */
void rs_theme_add_scenario(rs_theme *theme, const rs_scenario *scenario, const char *path);
void rs_theme_add_log(rs_theme *theme, const rs_value *start, const char *path);

/* Reads the logo, the backdrop, the font and the music. Call it after any of the above, and before drawing. */
void rs_theme_open(rs_theme *theme);
/* Reads the art that an event needs. */
void rs_theme_meet(rs_theme *theme, const rs_value *event, size_t line);
/* Reads the art that any battle of a scenario may need: all whose key is a text in its document. */
void rs_theme_foresee(rs_theme *theme, const rs_value *document);
/* Notes the texts in a scenario or an event, for rs_theme_check to guess among. */
void rs_theme_hear(rs_theme *theme, const rs_value *value);
/* Reads all the art that is named, for its warnings, and keeps none of it. Also warns of keys that look mistyped. */
void rs_theme_check(rs_theme *theme);
/* The same theme, read afresh from its files and opened. It has met no event. */
rs_status rs_theme_reload(const rs_theme *theme, rs_theme **out, rs_error *err);

/* Warning number `index`, or NULL past the last. Each names its place, and is safe to print. */
const char *rs_theme_warning(const rs_theme *theme, size_t index);
/* The path of file number `index` among those read so far, or NULL past the last. It is the naming file's folder and
 * the name as written, and a file comes before those that it names. */
const char *rs_theme_file(const rs_theme *theme, size_t index);
/* Whether one of those has been saved since, or one that was missing has come. It says so once for each change. */
bool rs_theme_changed(rs_theme *theme);
/* The same for the files of its scenario: its own, and any pool or sheets. */
bool rs_theme_scenario_changed(rs_theme *theme);

/* What a theme says of the whole battle. NULL where it says nothing. */
typedef struct {
    const char *logo;         /* for rs_draw_icon_in */
    const char *backdrop;     /* for rs_draw_backdrop */
    const char *music, *font; /* paths */
    uint64_t font_version;    /* changes with its file */
} rs_theme_style;

rs_theme_style rs_theme_style_of(const rs_theme *theme);

/* Its colours, each 0 if it has none. A scene asks its canvas: see draw/art.h. */
typedef enum { RS_THEME_SIDE0, RS_THEME_SIDE1, RS_THEME_ACCENT, RS_THEME_COLOURS } rs_theme_colour_kind;

rs_colour rs_theme_colour(const rs_theme *theme, rs_theme_colour_kind kind);

/* What a theme says of a skill. NULL where it says nothing. */
typedef struct {
    const char *fx;    /* a stock effect's name, or a flip-book's; from the event itself if the theme has none */
    const char *icon;  /* for rs_draw_icon */
    const char *sound; /* a path */
} rs_skill_style;

/* The style of the skill in an `action` event, or of the card in a `card` event. */
rs_skill_style rs_theme_skill(const rs_theme *theme, const rs_value *event);
/* The icon for a `status`, `shield` or `field` event, or NULL. */
const char *rs_theme_status_icon(const rs_theme *theme, const rs_value *event);
/* The figure for a unit, any of whose texts may be NULL; or NULL. */
const char *rs_theme_figure(const rs_theme *theme, const char *id, const char *name, const char *look);

/* Whether a file that is no scenario or log was meant as a theme, by its keys. */
bool rs_is_theme_file(const char *path);
/* The `theme` and the `backdrop` of a log's `start`, as an object in the arena that shares them. */
const rs_value *rs_theme_named_by(const rs_value *start, rs_arena *arena);

#endif
