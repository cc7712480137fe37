/* A reader does no input of its own: it is given whatever bytes have come, and gives the events that they complete. */
#ifndef RS_REPLAY_READER_H
#define RS_REPLAY_READER_H

#include "ringside/replay.h"

/* What a file holds. */
typedef enum {
    RS_FILE_UNDECIDED, /* more bytes are needed */
    RS_FILE_REPLAY,
    RS_FILE_SCENARIO /* or anything else that is no replay: loading it says what is wrong */
} rs_file_kind;

/* Tells from a file's first bytes, in any encoding, what it is. Once they are the `whole` file, it always decides. */
rs_file_kind rs_file_kind_of(const char *bytes, size_t length, bool whole);

/* The state of one stream. */
typedef struct rs_reader rs_reader;

/* Makes a reader at the start of a stream. `name` is copied, for messages. */
rs_reader *rs_reader_new(const char *name);

/* Accepts NULL. */
void rs_reader_free(rs_reader *reader);

/* Gives the reader more bytes, split anywhere. It keeps them until they are read, so read between feeds. */
void rs_reader_feed(rs_reader *reader, const char *bytes, size_t length);

/* Says that no more bytes will come. */
void rs_reader_close(rs_reader *reader);

/* As rs_feed_next, from the bytes so far. It never gives RS_READ_SCENARIO. */
rs_read rs_reader_next(rs_reader *reader, rs_arena *arena, rs_entry *entry, rs_error *err);

/* Is shown an event's text before it is parsed. Returns true if it has dealt with the event, which is then skipped. */
typedef bool (*rs_shortcut_fn)(void *user, const char *text, size_t length);

/* Has the reader offer each event to `shortcut` first. It must never take a `start`. */
void rs_reader_set_shortcut(rs_reader *reader, rs_shortcut_fn shortcut, void *user);

#endif
