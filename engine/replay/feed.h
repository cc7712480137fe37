/* A feed as the verifier sees it. */
#ifndef RS_REPLAY_FEED_H
#define RS_REPLAY_FEED_H

#include "replay/reader.h"

struct rs_feed {
    const char *name;
    int descriptor;
    bool live, at_end;
    rs_file_kind kind;
    size_t next_guess;    /* the length at which to ask for the kind again */
    rs_buffer bytes;      /* read, and not yet given to the reader */
    uint64_t done, total; /* bytes; `total` is 0 for a pipe */
    rs_reader *reader;
    void (*on_progress)(void *user, uint64_t done, uint64_t total); /* may be NULL */
    void *user;
};

#endif
