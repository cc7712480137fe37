/* Writes a replay to disk while it is being played, so that a crash or a kill keeps every finished turn. */
#ifndef RS_PLAYBACK_RECORDER_H
#define RS_PLAYBACK_RECORDER_H

#include "ringside/verify.h"

typedef struct rs_recorder rs_recorder;

/* A recorder for `path`, which it borrows. It leaves any old file alone until its first write has succeeded. */
rs_recorder *rs_recorder_new(const char *path);

/* Accepts NULL. */
void rs_recorder_free(rs_recorder *recorder);

/* Writes those of `events` that are not yet in the file. A failure leaves whole lines, and the next call tries again.
 */
rs_status rs_recorder_update(rs_recorder *recorder, rs_event_list events, rs_error *err);

#endif
