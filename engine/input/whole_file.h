/* Reading a whole file, within the limit on its size. */
#ifndef RS_INPUT_WHOLE_FILE_H
#define RS_INPUT_WHOLE_FILE_H

#include "ringside/file.h"
#include "ringside/memory.h"

/* Appends a file, or standard input for "-", to `out`. One of more than RS_MAX_FILE_BYTES is bad input. */
rs_status rs_file_read(const char *path, rs_buffer *out, rs_error *err);

/* The same for a file that another file names. It must be an ordinary one: a pipe could keep us waiting for ever. */
rs_status rs_file_read_ordinary(const char *path, rs_buffer *out, rs_error *err);

#endif
