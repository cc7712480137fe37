/* A shell command may start others, so it gets a process group, and the group is what is killed. A terminal's Ctrl-C
 * does not reach another group, so its leader is a minder: a shell that waits on a pipe from us, and kills the group
 * when that closes. However we end, nothing is left running. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/native.h"

extern char **environ; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

enum { OUR_GROUP = -1, NEW_GROUP = 0 };

struct rs_child {
    pid_t process, minder; /* 0 when there is none to wait for */
    int lifeline;          /* to the minder */
    struct pollfd pipes[RS_PIPES];
};

static void close_descriptor(int *descriptor)
{
    if (*descriptor != RS_NO_FILE) { close(*descriptor); }
    *descriptor = RS_NO_FILE;
}

/* A copy above the child's own numbers, so that placing one pipe cannot close another. */
static int lift(int descriptor)
{
    return fcntl(descriptor, F_DUPFD_CLOEXEC, RS_PIPES);
}

/* Returns errno, as do the next four. */
static int open_pipe(int *ours, int *theirs, bool input)
{
    int ends[2];
    if (pipe(ends) != 0) { return errno; }
    *ours = lift(ends[input]);
    *theirs = lift(ends[!input]);
    const int cause = *ours < 0 || *theirs < 0 || fcntl(*ours, F_SETFL, O_NONBLOCK) != 0 ? errno : 0;
    close(ends[0]);
    close(ends[1]);
    return cause;
}

/* We read without blocking, which other programs do not expect of their input. */
static int share_file(int file, int *theirs)
{
    *theirs = lift(file);
    return *theirs < 0 || fcntl(file, F_SETFL, fcntl(file, F_GETFL) & ~O_NONBLOCK) != 0 ? errno : 0;
}

/* The child takes a broken pipe in the usual way, even while we ignore it. */
static int spawn(pid_t *process, const char *const *arguments, int theirs[RS_PIPES], pid_t group)
{
    posix_spawn_file_actions_t plumbing;
    posix_spawnattr_t manner;
    if (posix_spawn_file_actions_init(&plumbing) != 0 || posix_spawnattr_init(&manner) != 0) { abort(); } /* memory */
    sigset_t usual;
    sigemptyset(&usual);
    sigaddset(&usual, SIGPIPE);
    const int flags = POSIX_SPAWN_SETSIGDEF | (group == OUR_GROUP ? 0 : POSIX_SPAWN_SETPGROUP);
    int cause = posix_spawnattr_setflags(&manner, (short)flags);
    if (!cause) { cause = posix_spawnattr_setsigdefault(&manner, &usual); }
    if (!cause && group != OUR_GROUP) { cause = posix_spawnattr_setpgroup(&manner, group); }
    for (int i = 0; i < RS_PIPES && !cause; i++) {
        if (theirs[i] != RS_NO_FILE) { cause = posix_spawn_file_actions_adddup2(&plumbing, theirs[i], i); }
    }
    if (!cause) { cause = posix_spawnp(process, arguments[0], &plumbing, &manner, (char *const *)arguments, environ); }
    if (cause) { *process = 0; }
    posix_spawnattr_destroy(&manner);
    posix_spawn_file_actions_destroy(&plumbing);
    return cause;
}

static int start_minder(rs_child *child)
{
    static const char *const minder[] = {"/bin/sh", "-c", "read -r _; kill -s KILL 0", NULL};
    int theirs[RS_PIPES] = {RS_NO_FILE, RS_NO_FILE, RS_NO_FILE, RS_NO_FILE};
    int cause = open_pipe(&child->lifeline, &theirs[RS_PIPE_INPUT], true);
    if (!cause) { cause = spawn(&child->minder, minder, theirs, NEW_GROUP); }
    close_descriptor(&theirs[RS_PIPE_INPUT]);
    return cause;
}

static int start(rs_child *child, const rs_process_options *options)
{
    const char *const shell[] = {"/bin/sh", "-c", options->command, NULL};
    int theirs[RS_PIPES] = {RS_NO_FILE, RS_NO_FILE, RS_NO_FILE, RS_NO_FILE};
    int cause = options->command ? start_minder(child) : 0;
    if (!cause && options->input_file) { cause = share_file(*options->input_file, &theirs[RS_PIPE_INPUT]); }
    for (rs_pipe i = 0; i < RS_PIPES && !cause; i++) {
        if (rs_pipe_is_wanted(options, i)) { cause = open_pipe(&child->pipes[i].fd, &theirs[i], rs_pipe_is_input(i)); }
    }
    if (!cause) {
        cause = options->command ? spawn(&child->process, shell, theirs, child->minder)
                                 : spawn(&child->process, options->arguments, theirs, OUR_GROUP);
    }
    for (int i = 0; i < RS_PIPES; i++) { close_descriptor(&theirs[i]); }
    return cause;
}

rs_child *rs_child_start(const rs_process_options *options)
{
    rs_child *child = rs_alloc(1, sizeof *child);
    child->lifeline = RS_NO_FILE;
    for (rs_pipe i = 0; i < RS_PIPES; i++) {
        child->pipes[i] = (struct pollfd){.fd = RS_NO_FILE, .events = rs_pipe_is_input(i) ? POLLOUT : POLLIN};
    }
    const int cause = start(child, options);
    if (!cause) { return child; }
    rs_child_free(child);
    errno = cause;
    return NULL;
}

static ptrdiff_t outcome(ssize_t count)
{
    return count >= 0 ? count : errno == EAGAIN || errno == EINTR ? RS_IO_NOT_YET : RS_IO_FAILED;
}

/* A child that stops reading must not kill us, so the signal is held back and then swallowed. */
ptrdiff_t rs_child_write(rs_child *child, rs_pipe pipe, const void *bytes, size_t length)
{
    sigset_t broken;
    sigset_t before;
    sigset_t pending;
    int number = 0;
    sigemptyset(&broken);
    sigaddset(&broken, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken, &before);
    const ptrdiff_t count = outcome(write(child->pipes[pipe].fd, bytes, length));
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE)) { sigwait(&broken, &number); }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return count;
}

ptrdiff_t rs_child_read(rs_child *child, rs_pipe pipe, void *bytes, size_t size)
{
    return outcome(read(child->pipes[pipe].fd, bytes, size));
}

void rs_child_close(rs_child *child, rs_pipe pipe)
{
    close_descriptor(&child->pipes[pipe].fd);
}

void rs_child_poll(rs_child *child, int milliseconds)
{
    poll(child->pipes, RS_PIPES, milliseconds);
}

bool rs_child_ended(rs_child *child, rs_exit *ending)
{
    int how = 0;
    const pid_t found = waitpid(child->process, &how, WNOHANG);
    if (found == 0) { return false; }
    child->process = 0;
    ending->death = found < 0 ? "its exit status was lost" : WIFSIGNALED(how) ? strsignal(WTERMSIG(how)) : NULL;
    ending->status = ending->death ? -1 : WEXITSTATUS(how);
    return true;
}

static void reap(pid_t process)
{
    while (process && waitpid(process, NULL, 0) < 0 && errno == EINTR) {}
}

void rs_child_free(rs_child *child)
{
    if (child->minder) { kill(-child->minder, SIGKILL); }
    if (child->process) { kill(child->process, SIGKILL); }
    reap(child->process);
    reap(child->minder);
    close_descriptor(&child->lifeline);
    for (rs_pipe i = 0; i < RS_PIPES; i++) { rs_child_close(child, i); }
    free(child);
}
