/* Running another program over pipes. While the caller reads or waits, the program is also fed and its complaints are
 * collected, so nothing deadlocks, whatever order it reads and writes in. A page can start none. */
#ifndef RS_PLATFORM_PROCESS_H
#define RS_PLATFORM_PROCESS_H

#include "platform/files.h"

typedef struct rs_process rs_process;

/* Some bytes, borrowed. */
typedef struct {
    const void *data;
    size_t length;
} rs_chunk;

/* Gives an input's next bytes, which must last until it is called again. An empty chunk ends the input. */
typedef rs_chunk (*rs_chunk_fn)(void *user);

/* What a program is given to read: `bytes`, which must last until it is freed, then whatever `more` gives. */
typedef struct {
    rs_chunk bytes;
    rs_chunk_fn more; /* may be NULL */
} rs_process_input;

typedef struct {
    const char *command;          /* a line for the system's shell, only ever from our own command line; or */
    const char *const *arguments; /* a program on the PATH and its arguments, as they are, up to a NULL */
    rs_process_input input;       /* its standard input; or */
    const int *input_file;        /* an open file or pipe that it reads for itself, and which stays ours to close */
    rs_process_input side;        /* a second input, on its descriptor 3 */
    void *user;                   /* for `more` */
} rs_process_options;

/* How a program ended. */
typedef struct {
    int status;        /* its exit status, or -1 if it died; 0 alone is success */
    const char *death; /* what it died of, or NULL */
    bool unread;       /* it ended, or closed an input, before all had been sent */
} rs_exit;

/* NULL on failure, with the cause in errno: ENOENT if `arguments` names no program. A shell starts whatever its
 * command is, and complains as any program does. */
rs_process *rs_process_start(const rs_process_options *options);

/* Reads its standard output, as rs_read_some reads a file. */
ptrdiff_t rs_process_read(rs_process *process, void *bytes, size_t size, int milliseconds);

/* Waits for it to end, and says how. False if the time is up first. Output that has not been read is dropped. */
bool rs_process_wait(rs_process *process, int milliseconds, rs_exit *out);

/* Appends how it ended, and its last words: "failed with status 3: no such map". Print it through rs_fail. */
void rs_process_explain(const rs_process *process, rs_buffer *out);

/* Kills it if it still runs, along with whatever a command started. Accepts NULL. */
void rs_process_free(rs_process *process);

#endif
