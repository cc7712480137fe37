/* Reads a file's battles one after another, keeping only the events that have been looked at and not yet passed. A
 * scenario is one battle, which is played as it is read. */
#ifndef RS_TOOLS_BATTLE_READER_H
#define RS_TOOLS_BATTLE_READER_H

#include "ringside/verify.h"

/* Start it as {.path = ...}, with any of the other members that come before `status`. It must not move. */
typedef struct {
    const char *path;
    const char *pre;
    const uint64_t *seed;                                /* for a scenario; NULL for its own */
    void (*on_event)(void *user, const rs_entry *entry); /* hears each event of a replay as it is passed */
    void *user;

    rs_status status; /* once it is not RS_OK, there are no more events; `error` says why */
    rs_error error;
    bool is_log;           /* or it could not be opened, so it may be */
    rs_scenario *scenario; /* the caller may take it once the battle has been read */
    bool cut;              /* it stops in the middle of a line */

    /* Of the battle in hand. */
    size_t number, passed;
    size_t next_line; /* after the last event that has been passed */
    bool ended;       /* an `end` has been passed, with: */
    int64_t winner;

    rs_feed *feed;
    rs_battle *battle;
    rs_entry *queue; /* it may close with the next battle's first event */
    size_t at, count, capacity, played;
    bool exhausted;
    rs_arena arena;
} rs_battle_reader;

/* Opens the file, and reads as far as its first event. */
rs_status rs_battle_reader_open(rs_battle_reader *reader);

/* Moves to the next battle, passing what is left of this one. False if there is none. */
bool rs_battle_reader_next(rs_battle_reader *reader);

/* The events of the battle in hand. */
rs_event_source rs_battle_reader_source(rs_battle_reader *reader);

/* The battle's next event and its place, or NULL. */
const rs_entry *rs_battle_reader_peek(rs_battle_reader *reader, size_t ahead);

void rs_battle_reader_close(rs_battle_reader *reader);

#endif
