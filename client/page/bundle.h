/* The files that a page carries, under names that tell nothing of the machine that they came from.
 *
 * A file that the user named keeps only its own name, in a folder made up for the one that it was in. A file that it
 * names keeps its place relative to it, so the paths in it still hold. */
#ifndef RS_PAGE_BUNDLE_H
#define RS_PAGE_BUNDLE_H

#include "ringside/value.h"

/* A made-up folder is deep, so that a path may climb out of it. The program runs in the first. */
#define RS_BUNDLE_DEPTH "/_/_/_/_/_/_/_/_"
#define RS_BUNDLE_FOLDER "/1" RS_BUNDLE_DEPTH

enum { RS_MAX_BUNDLE_BYTES = 200 << 20 };

typedef struct {
    const char *source; /* its path here; NULL for bytes that were no file's */
    const char *path;   /* in the page */
    rs_buffer bytes;
} rs_bundled_file;

/* Zero is an empty bundle. */
typedef struct {
    rs_bundled_file *files;
    size_t count, capacity, bytes;
    struct rs_bundled_folder *folders;
    size_t folder_count;
    rs_arena arena;
} rs_bundle;

/* What the program in the page must call a file that the user named. Call it before adding that file, or any that it
 * names. The bundle owns the text. */
const char *rs_bundle_name(rs_bundle *bundle, const char *path);

/* Copies a file in. It is no fault to add one twice. */
rs_status rs_bundle_add_file(rs_bundle *bundle, const char *path, rs_error *err);

/* Copies a file in under a name of the caller's: an absolute one, or one from rs_bundle_name. */
rs_status rs_bundle_add_file_as(rs_bundle *bundle, const char *name, const char *path, rs_error *err);

/* The same for bytes, which it takes over even on failure. */
rs_status rs_bundle_add_bytes(rs_bundle *bundle, const char *name, rs_buffer *bytes, rs_error *err);

/* Appends all the files' bytes, compressed and in base64, and gives a list of their paths and sizes. */
rs_status rs_bundle_pack(rs_bundle *bundle, rs_buffer *out, rs_value *list, rs_error *err);

void rs_bundle_free(rs_bundle *bundle);

/* Appends the whole of an ordinary file, of at most RS_MAX_BUNDLE_BYTES, to `out`. */
rs_status rs_read_for_page(const char *path, rs_buffer *out, rs_error *err);

#endif
