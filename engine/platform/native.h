/* What each system gives to the code in this folder that all of them share. Nothing outside it includes this. */
#ifndef RS_PLATFORM_NATIVE_H
#define RS_PLATFORM_NATIVE_H

#include "platform/process.h"

/* Calls `found` with each name in a folder. */
bool rs_native_list(const char *path, void (*found)(void *user, const char *name), void *user);

/* Makes one folder. */
bool rs_native_make_folder(const char *path);

/* A child process, and our ends of its pipes. Each pipe is numbered as the descriptor that it is to the child. */
typedef struct rs_child rs_child;
typedef enum { RS_PIPE_INPUT, RS_PIPE_OUTPUT, RS_PIPE_ERRORS, RS_PIPE_SIDE, RS_PIPES } rs_pipe;

static inline bool rs_pipe_is_input(rs_pipe pipe)
{
    return pipe == RS_PIPE_INPUT || pipe == RS_PIPE_SIDE;
}

/* Whether the options call for this pipe. */
static inline bool rs_pipe_is_wanted(const rs_process_options *options, rs_pipe pipe)
{
    if (pipe == RS_PIPE_INPUT) { return !options->input_file; }
    if (pipe == RS_PIPE_SIDE) { return options->side.bytes.length || options->side.more; }
    return true;
}

/* NULL on failure. */
rs_child *rs_child_start(const rs_process_options *options);

/* Neither waits. Until a write has taken some of its bytes, they must stay where they are and be offered again. */
ptrdiff_t rs_child_write(rs_child *child, rs_pipe pipe, const void *bytes, size_t length);
ptrdiff_t rs_child_read(rs_child *child, rs_pipe pipe, void *bytes, size_t size);

void rs_child_close(rs_child *child, rs_pipe pipe);

/* Sleeps until an open pipe is ready, but no longer than this. */
void rs_child_poll(rs_child *child, int milliseconds);

/* Whether it has ended, and then how. */
bool rs_child_ended(rs_child *child, rs_exit *ending);

/* Kills it and all that it started, unless they have ended, and closes its pipes. */
void rs_child_free(rs_child *child);

#endif
