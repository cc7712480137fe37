/* The battles of some files and folders, with their verdicts, which arrive while other threads check them. */
#ifndef RS_PLAYBACK_PLAYLIST_H
#define RS_PLAYBACK_PLAYLIST_H

#include "playback/session.h"
#include "ringside/batch.h"

/* How much a battle calls for a look, most first. */
typedef enum { RS_RANK_WRONG, RS_RANK_UNCHECKED, RS_RANK_WARNED, RS_RANK_PASSED, RS_RANK_LEFT_OUT, RS_RANKS } rs_rank;

enum { RS_PROBLEMS_LISTED = 3 };

/* What is kept of a result. */
typedef struct {
    const char *path;
    const char *name;    /* its path, less the folder if only one was named */
    const char *title;   /* of its scenario, or NULL */
    const char *message; /* of its first problem, or why it was not checked */
    size_t battle;       /* as in rs_result */
    rs_rank rank;
    rs_level level;
    size_t events;
    int64_t turns;
    size_t problem_count; /* its faults or, if it has none, its warnings; the first few of which are: */
    struct rs_listed_problem {
        size_t event, line;
        int64_t turn;
        const char *message;
        bool cut_short;
    } * problems;
    size_t place; /* among those of its rank */
} rs_listing;

/* Read it freely; change only `current`. */
typedef struct {
    rs_session_options options; /* for each of its battles */
    const char *name;           /* the one path that it was given, or NULL */
    rs_batch *batch;            /* NULL once all have been checked */
    rs_batch_progress progress;
    rs_listing *items; /* in the order of the files */
    size_t count, capacity;
    size_t current; /* the item on show, or chosen; it may be yet to arrive */
    struct {
        size_t *items;
        size_t count, capacity;
    } ranks[RS_RANKS];
    rs_arena arena;
} rs_playlist;

rs_playlist *rs_playlist_new(rs_names paths, const rs_session_options *options);

/* Accepts NULL. */
void rs_playlist_free(rs_playlist *playlist);

/* Takes in the verdicts that have come, without waiting for more. Returns whether anything changed. */
bool rs_playlist_poll(rs_playlist *playlist);

/* Rows are the items by rank. These give the item in a row, and the row of an item. */
size_t rs_playlist_item_in(const rs_playlist *playlist, size_t row);
size_t rs_playlist_row_of(const rs_playlist *playlist, size_t item);

/* The rank that the keys for the next and previous fault visit: the wrong or, if none is, those with warnings. */
rs_rank rs_playlist_worst(const rs_playlist *playlist);

/* The nearest item of that rank after `current`, or before it for a negative direction; the count if there is none. */
size_t rs_playlist_find(const rs_playlist *playlist, rs_rank rank, int direction);

/* Opens an item's battle. The caller owns *out. */
rs_status rs_playlist_open(const rs_playlist *playlist, size_t item, rs_session **out, rs_error *err);

#endif
