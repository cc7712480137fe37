/* Reading replays, from a file or from a pipe that is still being written.
 *
 * To write a replay, pass each event to rs_write_event. */
#ifndef RINGSIDE_REPLAY_H
#define RINGSIDE_REPLAY_H

#include "ringside/error.h"
#include "ringside/event.h"
#include "ringside/scenario.h"
#include "ringside/value.h"

/* What rs_feed_next found. All but the first two are final: every later call gives the same. */
typedef enum {
    RS_READ_EVENT,
    RS_READ_MORE,     /* nothing until more bytes come */
    RS_READ_END,      /* the stream is over, after a whole line */
    RS_READ_CUT,      /* the stream is over, in the middle of a line */
    RS_READ_SCENARIO, /* it is no replay, and has been read whole */
    RS_READ_BAD       /* broken JSON, an unknown `format`, a limit, or no event at all */
} rs_read;

/* An event and its place in the stream. */
typedef struct {
    const rs_value *event; /* an object; NULL unless the result is RS_READ_EVENT */
    size_t line;           /* from 1; at the end of the stream, the cut line or the one after the last event */
    size_t battle;         /* from 1; each `start` but a stream's first event begins the next */
    /* For this battle so far. What follows the last battle's `end` is counted in the entry that ends the stream. */
    size_t worked_out;  /* events in which the log left out the change or the level */
    size_t passed_over; /* lines of unknown types before its `start` */
    bool implied;       /* the event is a `start` that the log left out */
} rs_entry;

/* A file or a pipe that holds either a replay or a scenario. */
typedef struct rs_feed rs_feed;

/* Opens a path, which it borrows, or standard input for "-". The caller owns *out, which is NULL on failure. */
rs_status rs_feed_open(const char *path, rs_feed **out, rs_error *err);

/* Zero is the default. */
typedef struct {
    const char *pre; /* a shell command that is given the input, and prints what is to be read in its place */
    bool follow;     /* the file is still being written, so its end is RS_READ_MORE and the feed is live */
} rs_feed_options;

/* As rs_feed_open. `options` may be NULL. */
rs_status rs_feed_open_with(const char *path, const rs_feed_options *options, rs_feed **out, rs_error *err);

/* Accepts NULL. */
void rs_feed_close(rs_feed *feed);

/* Whether it is a pipe or a terminal, whose bytes may be slow to come. */
bool rs_feed_is_live(const rs_feed *feed);

/* Reads the next event into `arena`. Only RS_READ_BAD fills `err`, and only without `wait` can it give RS_READ_MORE.
 * An arena that has grown past RS_MAX_HELD_BYTES is bad input too, so clear it between battles, or between events that
 * need not be kept. */
rs_read rs_feed_next(rs_feed *feed, bool wait, rs_arena *arena, rs_entry *entry, rs_error *err);

/* Whether what has been read is a log of some kind, however broken, and not some other file. */
bool rs_feed_is_log(const rs_feed *feed);

/* After RS_READ_SCENARIO: the file's bytes, for rs_scenario_parse. */
const rs_buffer *rs_feed_bytes(const rs_feed *feed);

/* Loads the scenario that a `start` event holds. Bad input, with the cause, if our rules cannot play it again. */
rs_status rs_replay_scenario(const rs_value *start, rs_scenario **out, rs_error *err);

#endif
