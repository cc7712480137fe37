/* The lines of a battle's log that hold some words, or are about one unit. */
#ifndef RS_HUD_LOG_FILTER_H
#define RS_HUD_LOG_FILTER_H

#include "playback/cue_track.h"

/* Zero lets every line through. Read it freely; of its members, set only `typing`. */
typedef struct rs_log_filter {
    rs_buffer words;
    bool typing;
    bool by_unit;
    int32_t unit;
    size_t *matches; /* cues, in order */
    size_t match_count, match_capacity;

    /* Each line is told once, and kept as it is shown and as it is searched. */
    struct rs_told_line {
        const char *shown, *folded;
    } * lines;
    size_t line_count, line_capacity;
    size_t tried; /* how many lines the matches account for */
    rs_board board;
    rs_arena arena;
} rs_log_filter;

/* Whether the log shows matches, and not the lines up to the playhead. */
static inline bool rs_log_filter_is_on(const rs_log_filter *filter)
{
    return filter && (filter->words.length || filter->by_unit);
}

/* Adds to the words, or takes their last character off. */
void rs_log_filter_type(rs_log_filter *filter, const char *text);
void rs_log_filter_erase(rs_log_filter *filter);

/* Keeps to the lines about that unit or, if it does already, no longer. */
void rs_log_filter_toggle_unit(rs_log_filter *filter, int32_t unit);

/* Looks through up to `most` more of the track's lines. Returns whether there were any to look through. */
bool rs_log_filter_update(rs_log_filter *filter, const rs_cue_track *track, size_t most);

/* How many of the matches are among the first `applied` cues. */
size_t rs_log_filter_before(const rs_log_filter *filter, size_t applied);

/* Forgets the track, and with it the unit, but keeps the words for the next. */
void rs_log_filter_forget(rs_log_filter *filter);

/* Releases everything, and leaves one that lets every line through. */
void rs_log_filter_clear(rs_log_filter *filter);

#endif
