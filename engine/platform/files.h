/* Files and folders, alike on every system. Paths are UTF-8, files are binary, and no child process inherits one.
 * A call that fails leaves its cause in errno. To write a whole file, see ringside/file.h. */
#ifndef RS_PLATFORM_FILES_H
#define RS_PLATFORM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ringside/memory.h"

/* An open file is a descriptor, as in ringside/file.h. */
enum { RS_NO_FILE = -1, RS_STDIN, RS_STDOUT, RS_STDERR };

typedef enum {
    RS_PATH_MISSING, /* or out of reach: errno says */
    RS_PATH_FILE,    /* an ordinary one */
    RS_PATH_FOLDER,
    RS_PATH_LINK, /* only from rs_link_info */
    RS_PATH_PIPE, /* or a socket */
    RS_PATH_DEVICE
} rs_path_kind;

/* What the system knows of a file. It also serves as a stamp, to see later whether the file was saved anew. */
typedef struct {
    rs_path_kind kind;
    uint64_t size;
    uint64_t changed;        /* when, in a unit of the system's own */
    uint64_t volume, serial; /* together, which file it is */
} rs_file_info;

/* Describes what a path leads to, what it is itself, and an open file. All zero if that fails. */
rs_file_info rs_path_info(const char *path);
rs_file_info rs_link_info(const char *path);
rs_file_info rs_descriptor_info(int descriptor);

/* Whether both exist, and are one file. */
static inline bool rs_same_file(rs_file_info a, rs_file_info b)
{
    return a.kind != RS_PATH_MISSING && a.kind == b.kind && a.volume == b.volume && a.serial == b.serial;
}

/* Whether two stamps show one file, with nothing written to it between them. */
static inline bool rs_same_stamp(rs_file_info a, rs_file_info b)
{
    return rs_same_file(a, b) && a.size == b.size && a.changed == b.changed;
}

/* Whether a person is at the other end. */
bool rs_is_terminal(int descriptor);

/* The absolute path of something that exists, with links resolved and '/' between its parts. The caller frees it.
 * NULL on failure. */
char *rs_real_path(const char *path);

/* The names in a folder that do not begin with a dot, in strcmp's order. */
typedef struct {
    const char **names;
    size_t count;
    const char **hidden; /* the others, likewise, less "." and ".." */
    size_t hidden_count;
} rs_folder;

/* Lists a folder, in the arena. The list is empty on failure. */
bool rs_folder_list(const char *path, rs_arena *arena, rs_folder *out);

/* Makes a folder, and any above it that are missing. It is no fault that it exists. */
bool rs_folder_make(const char *path);

/* Opens a file to read, without waiting for a named pipe's writer. RS_NO_FILE on failure. */
int rs_open_to_read(const char *path);

/* Opens a file, a pipe or a device that exists, to write at its end. RS_NO_FILE on failure. */
int rs_open_to_append(const char *path);

/* Creates a file to write, or fails with EEXIST. If there is a file `like`, it must be writable, and lends the new
 * one its permissions. */
int rs_open_new(const char *path, const char *like);

/* Accepts RS_NO_FILE, and leaves the standard streams open. */
void rs_close(int descriptor);

/* What a read or a write gives instead of a count of bytes. */
enum { RS_IO_END = 0, RS_IO_FAILED = -1, RS_IO_NOT_YET = -2 };

/* A time limit that never runs out. Limits are in milliseconds, and 0 does not wait at all. */
enum { RS_FOREVER = -1 };

/* Reads up to `size` bytes as soon as there are any, or gives RS_IO_NOT_YET once the time is up. After RS_IO_END, an
 * ordinary file may be read again for what has been added to it since. */
ptrdiff_t rs_read_some(int descriptor, void *bytes, size_t size, int milliseconds);

/* Writes at least one of the bytes, or gives RS_IO_FAILED. rs_write_all writes them all. */
ptrdiff_t rs_write_some(int descriptor, const void *bytes, size_t length);

/* Cuts an open file to `length` bytes, and goes on from there. */
bool rs_truncate(int descriptor, uint64_t length);

/* Waits until what was written is on the disk. */
bool rs_sync(int descriptor);

/* Renames a closed file over any file at `to`, at a stroke. */
bool rs_replace(const char *from, const char *to);

/* Deletes a closed file. */
bool rs_remove(const char *path);

#endif
