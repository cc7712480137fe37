/* The size is judged as the bytes come, so an endless file is refused as quickly as a large one. */
#include "input/whole_file.h"

#include <errno.h>
#include <string.h>

#include "platform/files.h"
#include "ringside/limits.h"

enum { CHUNK_BYTES = 16 << 10 };

static rs_status read_all(int descriptor, const char *name, rs_buffer *out, rs_error *err)
{
    char chunk[CHUNK_BYTES];
    for (;;) {
        const ptrdiff_t count = rs_read_some(descriptor, chunk, sizeof chunk, RS_FOREVER);
        if (count == RS_IO_END) { return RS_OK; }
        if (count < 0) { return rs_fail(err, RS_BAD_INPUT, "%s: cannot read it: %s", name, strerror(errno)); }
        if (out->length + (size_t)count > RS_MAX_FILE_BYTES) {
            return rs_fail(err, RS_BAD_INPUT, "%s: larger than the limit of %d MiB", name, RS_MAX_FILE_BYTES >> 20);
        }
        rs_buffer_add(out, chunk, (size_t)count);
    }
}

rs_status rs_file_read(const char *path, rs_buffer *out, rs_error *err)
{
    if (strcmp(path, "-") == 0) { return read_all(RS_STDIN, rs_file_name(path), out, err); }
    const int descriptor = rs_open_to_read(path);
    if (descriptor == RS_NO_FILE) {
        return rs_fail(err, RS_BAD_INPUT, "%s: cannot open it: %s", path, strerror(errno));
    }
    const rs_status status = read_all(descriptor, path, out, err);
    rs_close(descriptor);
    return status;
}

rs_status rs_file_read_ordinary(const char *path, rs_buffer *out, rs_error *err)
{
    const rs_path_kind kind = rs_path_info(path).kind;
    if (kind != RS_PATH_MISSING && kind != RS_PATH_FILE) {
        return rs_fail(err, RS_BAD_INPUT, "%s is not an ordinary file", path);
    }
    return rs_file_read(path, out, err);
}
