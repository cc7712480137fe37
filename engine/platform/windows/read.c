/* Windows cannot wait, with a limit, for bytes on a pipe or a console that another program made. So such a read is
 * done on a thread, which can be waited for, and is still under way at the next call if the time ran out. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/windows/win32.h"

enum { MOST_DESCRIPTORS = 2048 /* the C library's limit */, PIECE = 64 << 10, GRACE_MS = 2 };

typedef struct {
    HANDLE file, thread;
    atomic_int owners; /* the thread, and the table */
    DWORD error, count, taken;
    char bytes[PIECE];
} errand;

/* A descriptor is only a number, so what is under way on it has to be kept here. */
static errand *errands[MOST_DESCRIPTORS]; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/* Returns the error, of which the end of a pipe is none. An empty write to a pipe is no end, though. */
static DWORD read_blocking(HANDLE file, void *bytes, DWORD size, DWORD *count)
{
    while (ReadFile(file, bytes, size, count, NULL)) {
        if (*count > 0 || GetNamedPipeInfo(file, NULL, NULL, NULL, NULL) == FALSE) { return 0; }
    }
    const DWORD error = GetLastError();
    return error == ERROR_BROKEN_PIPE || error == ERROR_HANDLE_EOF || error == ERROR_MORE_DATA ? 0 : error;
}

static ptrdiff_t outcome(DWORD error, DWORD count)
{
    SetLastError(error);
    return rs_succeeded(error == 0) ? (ptrdiff_t)count : RS_IO_FAILED;
}

static void release(errand *job)
{
    if (atomic_fetch_sub(&job->owners, 1) > 1) { return; }
    CloseHandle(job->file);
    free(job);
}

static DWORD WINAPI run(void *user)
{
    errand *job = user;
    job->error = read_blocking(job->file, job->bytes, PIECE, &job->count);
    release(job);
    return 0;
}

static errand *start(HANDLE file)
{
    errand *job = rs_alloc(1, sizeof *job);
    HANDLE self = GetCurrentProcess();
    atomic_init(&job->owners, 2);
    if (rs_succeeded(DuplicateHandle(self, file, self, &job->file, 0, FALSE, DUPLICATE_SAME_ACCESS))) {
        job->thread = CreateThread(NULL, 0, run, job, 0, NULL);
        if (rs_succeeded(job->thread != NULL)) { return job; }
        CloseHandle(job->file);
    }
    free(job);
    return NULL;
}

void rs_abandon_read(int descriptor)
{
    errand *job = descriptor < MOST_DESCRIPTORS ? errands[descriptor] : NULL;
    if (!job) { return; }
    errands[descriptor] = NULL;
    CancelSynchronousIo(job->thread);
    CloseHandle(job->thread);
    release(job);
}

ptrdiff_t rs_read_some(int descriptor, void *bytes, size_t size, int milliseconds)
{
    HANDLE file = rs_handle_of(descriptor);
    if (file == INVALID_HANDLE_VALUE || descriptor >= MOST_DESCRIPTORS) { return outcome(ERROR_INVALID_HANDLE, 0); }
    DWORD count = size < PIECE ? (DWORD)size : PIECE;
    DWORD limit = milliseconds == RS_FOREVER ? INFINITE : (DWORD)milliseconds;
    if (!errands[descriptor]) {
        if (limit == INFINITE || GetFileType(file) == FILE_TYPE_DISK) {
            const DWORD error = read_blocking(file, bytes, count, &count);
            return outcome(error, count);
        }
        errands[descriptor] = start(file);
        if (limit < GRACE_MS) { limit = GRACE_MS; } /* for bytes that are there already */
    }
    errand *job = errands[descriptor];
    if (!job) { return RS_IO_FAILED; }
    if (WaitForSingleObject(job->thread, limit) != WAIT_OBJECT_0) { return RS_IO_NOT_YET; }

    const DWORD error = job->error;
    if (count > job->count - job->taken) { count = job->count - job->taken; }
    memcpy(bytes, job->bytes + job->taken, count);
    job->taken += count;
    if (job->taken == job->count) { rs_abandon_read(descriptor); }
    return outcome(error, count);
}
