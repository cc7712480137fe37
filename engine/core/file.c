/* A new version of a file is written beside it, synced, and then renamed over it. */
#include "ringside/file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/path.h"
#include "platform/program.h"
#include "ringside/memory.h"

enum { NAME_ATTEMPTS = 100, DRAFTS_LISTED = 8 };

/* The temporary files that exist now, for rs_drafts_abandon, which has no context to find them by. */
static _Atomic(const char *) temporaries[DRAFTS_LISTED];

static void relist(const char *old, const char *new)
{
    for (size_t i = 0; i < DRAFTS_LISTED; i++) {
        const char *expected = old;
        if (atomic_compare_exchange_strong(&temporaries[i], &expected, new)) { return; }
    }
}

static void forget_temporary(rs_draft *draft)
{
    if (draft->temporary) { relist(draft->temporary, NULL); }
    free(draft->temporary);
    draft->temporary = NULL;
}

void rs_drafts_abandon(void)
{
    for (size_t i = 0; i < DRAFTS_LISTED; i++) {
        const char *path = atomic_exchange(&temporaries[i], NULL);
        if (path) { rs_remove(path); }
    }
}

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
    const int folder_length = (int)(rs_path_base(draft->path) - draft->path);
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        rs_buffer name = {0};
        rs_buffer_format(&name, "%.*s.ringside-%" PRIu64 "-%d.part", folder_length, draft->path, rs_program_id(),
                         attempt);
        draft->descriptor = rs_open_new(name.data, draft->path);
        if (draft->descriptor != RS_NO_FILE) {
            draft->temporary = name.data;
            relist(NULL, name.data);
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
    const rs_path_kind old = rs_path_info(path).kind;
    *draft = (rs_draft){.path = old == RS_PATH_FILE ? rs_real_path(path) : NULL, .descriptor = RS_NO_FILE};
    if (!draft->path) { draft->path = memcpy(rs_alloc(strlen(path) + 1, 1), path, strlen(path)); }

    if (old == RS_PATH_MISSING || old == RS_PATH_FILE) {
        create_temporary(draft);
    } else {
        draft->descriptor = rs_open_to_append(path);
    }
    return draft->descriptor == RS_NO_FILE ? give_up(draft, err) : RS_OK;
}

rs_status rs_write_all(int descriptor, const void *bytes, size_t length, const char *name, rs_error *err)
{
    for (size_t done = 0; done < length;) {
        const ptrdiff_t count = rs_write_some(descriptor, (const char *)bytes + done, length - done);
        if (count < 0) { return rs_fail(err, RS_SYSTEM, "%s: cannot write it: %s", name, strerror(errno)); }
        done += (size_t)count;
    }
    return RS_OK;
}

rs_status rs_draft_write(rs_draft *draft, const void *bytes, size_t length, rs_error *err)
{
    return rs_write_all(draft->descriptor, bytes, length, draft->path, err);
}

rs_status rs_draft_commit(rs_draft *draft, rs_error *err)
{
    if (draft->temporary) {
        if (!rs_sync(draft->descriptor)) { return give_up(draft, err); }
        rs_close(draft->descriptor);
        draft->descriptor = RS_NO_FILE;
        if (!rs_replace(draft->temporary, draft->path)) { return give_up(draft, err); }
    }
    forget_temporary(draft);
    rs_draft_discard(draft);
    return RS_OK;
}

void rs_draft_discard(rs_draft *draft)
{
    if (!draft->path) { return; }
    rs_close(draft->descriptor);
    if (draft->temporary) { rs_remove(draft->temporary); }
    forget_temporary(draft);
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
