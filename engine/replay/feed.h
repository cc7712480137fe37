/* A feed as the verifier sees it. */
#ifndef RS_REPLAY_FEED_H
#define RS_REPLAY_FEED_H

#include "replay/reader.h"
#include "replay/source.h"

struct rs_feed {
    const char *name;
    rs_source source;
    bool at_end;
    rs_file_kind kind;
    size_t next_guess; /* the length at which to ask for the kind again */
    rs_buffer bytes;   /* read, and not yet given to the reader */
    rs_error fault;    /* final, once there is one */
    rs_reader *reader;
    void (*on_progress)(void *user, uint64_t done, uint64_t total); /* may be NULL */
    void *user;
};

#endif
