/* A page can start no program. Whoever wrote the page has run its commands already, so here a command is the path of
 * a file that holds what it printed. */
#include <errno.h>
#include <stdlib.h>

#include "platform/native.h"

struct rs_child {
    int recording;
};

rs_child *rs_child_start(const rs_process_options *options)
{
    const int recording = options->command ? rs_open_to_read(options->command) : RS_NO_FILE;
    if (recording == RS_NO_FILE) {
        errno = ENOSYS;
        return NULL;
    }
    rs_child *child = rs_alloc(1, sizeof *child);
    child->recording = recording;
    return child;
}

ptrdiff_t rs_child_write(rs_child *child, rs_pipe pipe, const void *bytes, size_t length)
{
    (void)child, (void)pipe, (void)bytes;
    return (ptrdiff_t)length;
}

ptrdiff_t rs_child_read(rs_child *child, rs_pipe pipe, void *bytes, size_t size)
{
    return pipe == RS_PIPE_OUTPUT ? rs_read_some(child->recording, bytes, size, 0) : RS_IO_END;
}

void rs_child_close(rs_child *child, rs_pipe pipe)
{
    (void)child, (void)pipe;
}

void rs_child_poll(rs_child *child, int milliseconds)
{
    (void)child, (void)milliseconds;
}

bool rs_child_ended(rs_child *child, rs_exit *ending)
{
    (void)child;
    ending->status = 0;
    ending->death = NULL;
    return true;
}

void rs_child_free(rs_child *child)
{
    rs_close(child->recording);
    free(child);
}
