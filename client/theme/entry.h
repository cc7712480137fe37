/* The inside of a theme: a table with an entry for each piece of art that any source names. */
#ifndef RS_THEME_ENTRY_H
#define RS_THEME_ENTRY_H

#include "input/fields.h"
#include "platform/files.h"
#include "theme/art.h"

enum { RS_THEME_MAX_KEYS = 4096, RS_THEME_MAX_FILE_BYTES = 64 << 20, RS_THEME_MAX_HELD_BYTES = 512 << 20 };

/* What a piece is for. */
typedef enum {
    RS_ROLE_LOGO,
    RS_ROLE_BACKDROP,
    RS_ROLE_MUSIC,
    RS_ROLE_FONT,
    RS_ROLE_FIGURE,
    RS_ROLE_FX,
    RS_ROLE_SOUND,
    RS_ROLE_SKILL_ICON,
    RS_ROLE_STATUS_ICON
} rs_role;

/* Who named it, the strongest first. A mentioned entry's key is the very text that names it. The last holds no art,
 * only the words that rs_theme_hear has heard. */
typedef enum { RS_LAYER_GIVEN, RS_LAYER_OWN, RS_LAYER_MENTIONED, RS_LAYER_HEARD } rs_theme_layer;

/* The keys of `animations`, in the order of rs_animation. */
extern const rs_field rs_animation_fields[RS_ANIMATIONS + 1];

/* What may be said of a picture besides its file. */
typedef struct {
    const rs_value *file, *grid, *face, *animations, *pixelated, *ranged;
    double height, fps;
    int32_t faces; /* as rs_art's, less 1 */
} rs_art_form;

typedef struct {
    rs_role role;
    rs_theme_layer layer;
    const char *key;
    const char *folder; /* that its path starts from */
    const char *place;  /* for messages about a value that is in no document, or NULL */
    rs_art_form form;
    const rs_value *named; /* the member of `figures`, `skills` or `statuses` that has the key, or NULL */
    size_t number;
    enum { RS_ENTRY_NAMED, RS_ENTRY_FOUND, RS_ENTRY_READY, RS_ENTRY_UNUSABLE } state;
    const char *path; /* once it is found, unless it is stock */
    rs_art art;
} rs_theme_entry;

/* A file that was read, or looked for in vain. */
typedef struct {
    const char *path;
    rs_file_info stamp;
} rs_theme_stamp;

/* A list of them. */
typedef struct {
    rs_theme_stamp *items;
    size_t count, capacity;
} rs_theme_stamps;

struct rs_theme {
    rs_loader loader; /* its memory, its warnings, and the documents that they point into */
    size_t owners;
    rs_theme_source given;
    const char *assets; /* the stock folder, or "" */

    const char *path;       /* of the scenario or the log; NULL until there is one */
    bool confined;          /* all but the given theme keeps within the folder of `path` */
    bool from_log;          /* so each event may name more art */
    bool looks_are_species; /* as in a Showdown log: they ask for no art, so none is missed */
    rs_document sources[2]; /* the scenario, and any pool that it names */
    size_t source_count;

    rs_theme_entry **entries, **sorted; /* by number; and by role, layer and key */
    size_t count, capacity, sorted_capacity;
    rs_colour colours[RS_THEME_COLOURS];
    uint64_t font_version;
    rs_theme_stamps read, missing, scenario_files;
    size_t held_bytes;
};

/* Adds an entry, unless there is one with its role, layer and key. Returns whichever it is, or NULL past a limit. */
rs_theme_entry *rs_theme_enter(rs_theme *theme, rs_theme_entry entry);
/* The entry with that key, or else with it in another letter case; or NULL. Accepts a NULL key. */
rs_theme_entry *rs_theme_look_up(const rs_theme *theme, rs_role role, rs_theme_layer layer, const char *key);

/* Enters what a theme's object names. A fault stays with the loader if the layer is the given one. */
void rs_theme_read(rs_theme *theme, const rs_value *object, rs_theme_layer layer, const char *folder);
/* The same for a theme's file. */
void rs_theme_read_file(rs_theme *theme, const char *path, rs_theme_layer layer);
/* Enters what theme->sources name. */
void rs_theme_read_sources(rs_theme *theme);
/* Enters the `look` or `fx` of a log's event. */
void rs_theme_read_mention(rs_theme *theme, rs_role role, const rs_value *text, size_t line);

/* The folder of a path, as rs_loader has it. */
const char *rs_theme_folder_of(rs_theme *theme, const char *path);
/* The path of the ordinary file `name` in `folder`, if that layer may reach it. Else NULL, with the cause in `why`. */
const char *rs_theme_reach(rs_theme *theme, rs_theme_layer layer, const char *folder, const char *name, rs_error *why);
/* Finds a named entry's file or stock art. */
void rs_theme_find(rs_theme *theme, rs_theme_entry *entry);
/* Warns at the place that names an entry. */
void rs_theme_warn(rs_theme *theme, const rs_theme_entry *entry, const char *format, ...) RS_PRINTF(3, 4);
/* Warns that an entry is unusable, and why. */
void rs_theme_give_up(rs_theme *theme, rs_theme_entry *entry, const char *why);

/* Appends a file of up to `limit` bytes to `out`, which may be NULL, and notes it among those read. */
bool rs_theme_take_file(rs_theme *theme, const char *path, size_t limit, rs_buffer *out, rs_error *why);
/* Notes a file that was looked for in vain. Both keep `path`. */
void rs_theme_note_missing(rs_theme *theme, const char *path);
/* Notes a file that the scenario is made from. */
void rs_theme_note_scenario_file(rs_theme *theme, const char *path);
/* Makes an entry ready or unusable. */
void rs_theme_load(rs_theme *theme, rs_theme_entry *entry);
/* Releases an entry's art. */
void rs_theme_unload(rs_theme *theme, rs_theme_entry *entry);

#endif
