/* A new version of a file is written beside it, synced, and then renamed over it. */
#include "ringside/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ringside/memory.h"

enum { NAME_ATTEMPTS = 100 };

const char *rs_file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

/* Reports errno and discards the draft. */
static rs_status give_up(rs_draft *draft, rs_error *err)
{
    rs_fail(err, RS_SYSTEM, "%s: cannot write it: %s", draft->path, strerror(errno));
    rs_draft_discard(draft);
    return RS_SYSTEM;
}

/* Creates a hidden file in the folder of draft->path, so that the rename stays on one file system. */
static void create_temporary(rs_draft *draft)
{
    const char *slash = strrchr(draft->path, '/');
    const int folder_length = slash ? (int)(slash - draft->path) + 1 : 0;
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        rs_buffer name = {0};
        rs_buffer_format(&name, "%.*s.ringside-%ld-%d.part", folder_length, draft->path, (long)getpid(), attempt);
        draft->descriptor = open(name.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (draft->descriptor >= 0) {
            draft->temporary = name.data;
            return;
        }
        const int cause = errno;
        rs_buffer_free(&name);
        errno = cause;
        if (cause != EEXIST) { return; }
    }
}

rs_status rs_draft_open(rs_draft *draft, const char *path, rs_error *err)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    const bool replaceable = !exists || S_ISREG(old.st_mode);
    *draft = (rs_draft){.path = exists && replaceable ? realpath(path, NULL) : NULL, .descriptor = -1};
    if (!draft->path) { draft->path = memcpy(rs_alloc(strlen(path) + 1, 1), path, strlen(path)); }

    if (!replaceable) {
        draft->descriptor = open(path, O_WRONLY | O_CLOEXEC);
    } else if (!exists || access(path, W_OK) == 0) {
        create_temporary(draft);
    }
    if (draft->descriptor < 0) { return give_up(draft, err); }
    if (exists && replaceable) { fchmod(draft->descriptor, old.st_mode & 0777); }
    return RS_OK;
}

rs_status rs_write_all(int descriptor, const void *bytes, size_t length, const char *name, rs_error *err)
{
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(descriptor, (const char *)bytes + done, length - done);
        if (count < 0 && errno != EINTR) {
            return rs_fail(err, RS_SYSTEM, "%s: cannot write it: %s", name, strerror(errno));
        }
        if (count > 0) { done += (size_t)count; }
    }
    return RS_OK;
}

rs_status rs_draft_write(rs_draft *draft, const void *bytes, size_t length, rs_error *err)
{
    return rs_write_all(draft->descriptor, bytes, length, draft->path, err);
}

rs_status rs_draft_commit(rs_draft *draft, rs_error *err)
{
    if (draft->temporary && (fsync(draft->descriptor) != 0 || rename(draft->temporary, draft->path) != 0)) {
        return give_up(draft, err);
    }
    free(draft->temporary);
    draft->temporary = NULL;
    rs_draft_discard(draft);
    return RS_OK;
}

void rs_draft_discard(rs_draft *draft)
{
    if (!draft->path) { return; }
    if (draft->descriptor >= 0) { close(draft->descriptor); }
    if (draft->temporary) { unlink(draft->temporary); }
    free(draft->temporary);
    free(draft->path);
    *draft = (rs_draft){0};
}

rs_status rs_file_write(const char *path, const void *bytes, size_t length, rs_error *err)
{
    rs_draft draft = {0};
    rs_status status = rs_draft_open(&draft, path, err);
    if (status == RS_OK) { status = rs_draft_write(&draft, bytes, length, err); }
    if (status == RS_OK) { status = rs_draft_commit(&draft, err); }
    rs_draft_discard(&draft);
    return status;
}
