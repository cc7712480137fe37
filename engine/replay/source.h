/* The bytes of an input: from a file or a pipe, through the user's command if there is one, and unpacked. */
#ifndef RS_REPLAY_SOURCE_H
#define RS_REPLAY_SOURCE_H

#include "import/gzip.h"
#include "platform/process.h"
#include "ringside/replay.h"

typedef struct {
    int descriptor;
    rs_process *command; /* that reads the descriptor in our place, or NULL */
    bool live, follow;
    uint64_t done, total; /* bytes; `total` is 0 where it is unknown */
    rs_buffer opening;    /* the first bytes, until there are enough to tell gzip by */
    bool opened;
    rs_gunzip *gunzip; /* NULL for a plain file */
} rs_source;

/* Opens a path, or standard input for "-". The source must be closed even on failure. Faults here name no file. */
rs_status rs_source_open(rs_source *source, const char *path, const rs_feed_options *options, rs_error *err);

/* Appends the next bytes, if any, and returns how many it took, or RS_IO_END, RS_IO_NOT_YET or RS_IO_FAILED. */
ptrdiff_t rs_source_read(rs_source *source, bool wait, rs_buffer *out, rs_error *err);

void rs_source_close(rs_source *source);

#endif
