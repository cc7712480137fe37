/* What the verifier needs of the reader beyond its public interface. */
#ifndef RS_REPLAY_READER_H
#define RS_REPLAY_READER_H

#include "ringside/replay.h"

/* Is shown an event's text before it is parsed. Returns true if it has dealt with the event, which is then skipped. */
typedef bool (*rs_shortcut_fn)(void *user, const char *text, size_t length);

/* Has the reader offer each event to `shortcut` first. It must never take a `start`. */
void rs_reader_set_shortcut(rs_reader *reader, rs_shortcut_fn shortcut, void *user);

#endif
