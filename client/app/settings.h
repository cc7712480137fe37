/* What the window remembers between runs, in the user's configuration folder. No export reads it. */
#ifndef RS_APP_SETTINGS_H
#define RS_APP_SETTINGS_H

#include "ringside/value.h"

enum { RS_MAX_RECENT = 6 };

typedef struct {
    double speed;
    double volume; /* 0 to 1 */
    bool muted, reduced_motion;
    const char *recent[RS_MAX_RECENT]; /* files that still exist, the latest first */
    size_t recent_count;
    rs_arena arena;
} rs_settings;

/* Reads them. They are the defaults if there is no file, and also if it is bad input. Free the arena either way. */
rs_status rs_settings_load(rs_settings *out, rs_error *err);

/* Changes one member of the file and leaves the rest, which another window may have written. A file that cannot be read
 * is left whole. */
rs_status rs_settings_save(rs_value member, rs_error *err);

/* Puts a file first among the recent ones, in the file too. */
rs_status rs_settings_note_recent(rs_settings *settings, const char *path, rs_error *err);

#endif
