/* Only a named pipe can be used without waiting, so each has a name; the child's end is an ordinary one. The child is
 * put in a job that dies with its handle, so however we end, nothing that it started is left running. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "platform/native.h"
#include "platform/program.h"
#include "platform/windows/command_line.h"
#include "platform/windows/win32.h"

enum { PIPE_BYTES = 64 << 10, LARGEST_WRITE = 16 << 20 };

typedef struct {
    HANDLE handle; /* NULL once closed */
    OVERLAPPED transfer;
    bool pending;
    DWORD count, taken; /* of what has been read */
    char bytes[PIPE_BYTES];
} pipe_end;

struct rs_child {
    HANDLE process, job;
    pipe_end pipes[RS_PIPES];
};

/* How the C library hands open descriptors to a child. It is the only way to give it a descriptor 3. */
typedef struct __attribute__((packed)) {
    int count;
    unsigned char flags[RS_PIPES];
    HANDLE handles[RS_PIPES];
} descriptor_table;

static void close_handle(HANDLE *handle)
{
    if (*handle) { CloseHandle(*handle); }
    *handle = NULL;
}

static bool keep(HANDLE *out, HANDLE made)
{
    *out = made == INVALID_HANDLE_VALUE ? NULL : made;
    return rs_succeeded(*out != NULL);
}

static bool open_pipe(pipe_end *ours, HANDLE *theirs, bool input)
{
    rs_buffer name = {0};
    rs_buffer_format(&name, "\\\\.\\pipe\\ringside-%" PRIu64 "-%" PRIx64, rs_program_id(), rs_entropy());
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    const DWORD our_way = input ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    const DWORD their_way = input ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    const bool opened =
        keep(&ours->transfer.hEvent, CreateEventW(NULL, TRUE, FALSE, NULL)) &&
        keep(&ours->handle, CreateNamedPipeA(name.data, our_way | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                             PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_BYTES, PIPE_BYTES, 0, NULL)) &&
        keep(theirs, CreateFileA(name.data, their_way, 0, &inherited, OPEN_EXISTING, 0, NULL));
    rs_buffer_free(&name);
    return opened;
}

static bool share_file(int file, HANDLE *theirs)
{
    HANDLE self = GetCurrentProcess();
    return rs_succeeded(DuplicateHandle(self, rs_handle_of(file), self, theirs, 0, TRUE, DUPLICATE_SAME_ACCESS));
}

static bool make_job(rs_child *child)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    return keep(&child->job, CreateJobObjectW(NULL, NULL)) &&
           rs_succeeded(SetInformationJobObject(child->job, JobObjectExtendedLimitInformation, &limits, sizeof limits));
}

static descriptor_table table_of(HANDLE theirs[RS_PIPES])
{
    enum { IS_OPEN = 0x01, IS_PIPE = 0x08 };
    descriptor_table table = {.count = RS_PIPES};
    for (int i = 0; i < RS_PIPES; i++) {
        table.handles[i] = theirs[i] ? theirs[i] : INVALID_HANDLE_VALUE;
        if (theirs[i]) { table.flags[i] = GetFileType(theirs[i]) == FILE_TYPE_PIPE ? IS_OPEN | IS_PIPE : IS_OPEN; }
    }
    return table;
}

/* The child inherits only its own pipes, though another thread may be starting another child meanwhile. */
static bool spawn(rs_child *child, const rs_process_options *options, HANDLE theirs[RS_PIPES])
{
    wchar_t *program = rs_find_program(options);
    if (!program) { return false; }
    wchar_t *line = rs_command_line(options);
    descriptor_table table = table_of(theirs);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW startup = {{.cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES,
                               .cbReserved2 = sizeof table,
                               .lpReserved2 = (BYTE *)&table,
                               .hStdInput = theirs[RS_PIPE_INPUT],
                               .hStdOutput = theirs[RS_PIPE_OUTPUT],
                               .hStdError = theirs[RS_PIPE_ERRORS]},
                              rs_alloc(size, 1)};
    const size_t inherited = (theirs[RS_PIPE_SIDE] ? RS_PIPES : RS_PIPE_SIDE) * sizeof *theirs;
    const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_SUSPENDED | (GetConsoleCP() ? 0 : CREATE_NO_WINDOW);
    PROCESS_INFORMATION made = {0};
    const bool listed = rs_succeeded(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size));
    const bool started =
        listed &&
        rs_succeeded(UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, theirs,
                                               inherited, NULL, NULL) &&
                     CreateProcessW(program, line, NULL, NULL, TRUE, flags, NULL, NULL, &startup.StartupInfo, &made) &&
                     AssignProcessToJobObject(child->job, made.hProcess) && ResumeThread(made.hThread) != (DWORD)-1);
    child->process = made.hProcess;
    close_handle(&made.hThread);
    if (listed) { DeleteProcThreadAttributeList(startup.lpAttributeList); }
    free(startup.lpAttributeList);
    free(line);
    free(program);
    return started;
}

rs_child *rs_child_start(const rs_process_options *options)
{
    rs_child *child = rs_alloc(1, sizeof *child);
    HANDLE theirs[RS_PIPES] = {0};
    bool ready = make_job(child) && (!options->input_file || share_file(*options->input_file, &theirs[RS_PIPE_INPUT]));
    for (rs_pipe i = 0; i < RS_PIPES && ready; i++) {
        if (rs_pipe_is_wanted(options, i)) { ready = open_pipe(&child->pipes[i], &theirs[i], rs_pipe_is_input(i)); }
    }
    ready = ready && spawn(child, options, theirs);
    const int cause = errno;
    for (int i = 0; i < RS_PIPES; i++) { close_handle(&theirs[i]); }
    if (ready) { return child; }
    rs_child_free(child);
    errno = cause;
    return NULL;
}

/* The outcome of the transfer that is under way, or that `begun` says how it has just begun. */
static ptrdiff_t outcome(pipe_end *end, BOOL begun)
{
    DWORD count = 0;
    const bool under_way = begun || GetLastError() == ERROR_IO_PENDING;
    const bool done = under_way && GetOverlappedResult(end->handle, &end->transfer, &count, FALSE);
    end->pending = under_way && !done && GetLastError() == ERROR_IO_INCOMPLETE;
    if (end->pending || (done && count == 0)) { return RS_IO_NOT_YET; }
    return rs_succeeded(done) ? (ptrdiff_t)count : RS_IO_FAILED;
}

ptrdiff_t rs_child_write(rs_child *child, rs_pipe pipe, const void *bytes, size_t length)
{
    pipe_end *end = &child->pipes[pipe];
    const DWORD offered = length < LARGEST_WRITE ? (DWORD)length : LARGEST_WRITE;
    return outcome(end, end->pending || WriteFile(end->handle, bytes, offered, NULL, &end->transfer));
}

ptrdiff_t rs_child_read(rs_child *child, rs_pipe pipe, void *bytes, size_t size)
{
    pipe_end *end = &child->pipes[pipe];
    if (end->taken == end->count) {
        const ptrdiff_t count =
            outcome(end, end->pending || ReadFile(end->handle, end->bytes, PIPE_BYTES, NULL, &end->transfer));
        if (count < 0) { return count == RS_IO_FAILED && errno == EPIPE ? RS_IO_END : count; }
        end->count = (DWORD)count;
        end->taken = 0;
    }
    const size_t count = size < end->count - end->taken ? size : end->count - end->taken;
    memcpy(bytes, end->bytes + end->taken, count);
    end->taken += (DWORD)count;
    return (ptrdiff_t)count;
}

void rs_child_close(rs_child *child, rs_pipe pipe)
{
    pipe_end *end = &child->pipes[pipe];
    DWORD count = 0;
    if (end->pending) {
        CancelIoEx(end->handle, &end->transfer);
        GetOverlappedResult(end->handle, &end->transfer, &count, TRUE);
    }
    end->pending = false;
    close_handle(&end->handle);
    close_handle(&end->transfer.hEvent);
}

void rs_child_poll(rs_child *child, int milliseconds)
{
    HANDLE awaited[RS_PIPES + 1] = {child->process};
    DWORD count = 1;
    for (const pipe_end *end = child->pipes; end < child->pipes + RS_PIPES; end++) {
        if (end->pending) { awaited[count++] = end->transfer.hEvent; }
    }
    WaitForMultipleObjects(count, awaited, FALSE, (DWORD)milliseconds);
}

bool rs_child_ended(rs_child *child, rs_exit *ending)
{
    const DWORD first_exception = 0xc0000000;
    DWORD status = 0;
    if (WaitForSingleObject(child->process, 0) == WAIT_TIMEOUT) { return false; }
    ending->death = !GetExitCodeProcess(child->process, &status) ? "its exit status was lost"
                    : status == STATUS_CONTROL_C_EXIT            ? "interrupted"
                    : status >> 28 == first_exception >> 28      ? "it crashed"
                                                                 : NULL;
    ending->status = ending->death ? -1 : (int)status;
    return true;
}

void rs_child_free(rs_child *child)
{
    if (child->job) { TerminateJobObject(child->job, 1); }
    if (child->process) {
        TerminateProcess(child->process, 1);
        WaitForSingleObject(child->process, INFINITE); /* until then, it holds the files that it had open */
    }
    close_handle(&child->process);
    close_handle(&child->job);
    for (rs_pipe i = 0; i < RS_PIPES; i++) { rs_child_close(child, i); }
    free(child);
}
