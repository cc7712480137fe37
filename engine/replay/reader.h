/* A reader does no input of its own: it is given whatever bytes have come, and gives the events that they complete. */
#ifndef RS_REPLAY_READER_H
#define RS_REPLAY_READER_H

#include "import/importer.h"

/* The state of one stream. */
typedef struct rs_reader rs_reader;

/* Makes a reader at the start of a stream of JSON Lines. `name` is copied, for messages. */
rs_reader *rs_reader_new(const char *name);

/* Has it read another kind of log instead. Call this before the first bytes. */
void rs_reader_set_importer(rs_reader *reader, const rs_importer *importer);

/* Accepts NULL. */
void rs_reader_free(rs_reader *reader);

/* Gives the reader more bytes, split anywhere. It keeps them until they are read, so read between feeds. */
void rs_reader_feed(rs_reader *reader, const char *bytes, size_t length);

/* Says that no more bytes will come. */
void rs_reader_close(rs_reader *reader);

/* As rs_feed_next, from the bytes so far. It never gives RS_READ_SCENARIO. */
rs_read rs_reader_next(rs_reader *reader, rs_arena *arena, rs_entry *entry, rs_error *err);

/* Has the reader offer `shortcut` each event that is JSON, in a battle under our own rules. It must never take a
 * `start`. */
void rs_reader_set_shortcut(rs_reader *reader, rs_shortcut_fn shortcut, void *user);

#endif
