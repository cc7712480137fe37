/* ffmpeg reads its inputs in an order of its own, and stalls if nobody reads what it says. So one poll serves every
 * pipe, and an input's next chunk is made only when the last has gone: nothing deadlocks and nothing piles up. */
#include "export/ffmpeg.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* Each pipe is numbered as the descriptor that it is to ffmpeg. */
enum { MAIN, REPLY, COMPLAINTS, SIDE, PIPES };
enum { POLL_MS = 20, KEPT_BYTES = 8 << 10, QUOTED_LINES = 2, QUOTED_BYTES = 240, CLOSED = -1 };

typedef struct {
    const rs_ffmpeg_job *job;
    pid_t process;
    struct pollfd pipes[PIPES];
    rs_chunk unsent[PIPES];
    rs_buffer heard[PIPES]; /* the last KEPT_BYTES of each, at least */
    bool refused;           /* it closed an input before the end */
} conversation;

static bool is_input(int number)
{
    return number == MAIN || number == SIDE;
}

static void close_descriptor(int *descriptor)
{
    if (*descriptor != CLOSED) { close(*descriptor); }
    *descriptor = CLOSED;
}

/* Both ends are moved above the child's own numbers, so that placing one pipe cannot close another. Returns errno. */
static int open_pipe(struct pollfd *ours, int *theirs, bool input)
{
    int ends[2];
    if (pipe(ends) != 0) { return errno; }
    *ours = (struct pollfd){fcntl(ends[input], F_DUPFD_CLOEXEC, PIPES), input ? POLLOUT : POLLIN, 0};
    *theirs = fcntl(ends[!input], F_DUPFD_CLOEXEC, PIPES);
    const int cause = ours->fd < 0 || *theirs < 0 || fcntl(ours->fd, F_SETFL, O_NONBLOCK) != 0 ? errno : 0;
    close(ends[0]);
    close(ends[1]);
    return cause;
}

/* Without -xerror and -flush_packets, ffmpeg exits well although the disk filled under its last bytes. */
static char **list_arguments(rs_arena *arena, const rs_ffmpeg_job *job)
{
    char *line = rs_arena_format(arena, "ffmpeg -nostdin -loglevel error -xerror -y %s -flush_packets 1", job->options);
    char **words = (char **)rs_arena_alloc(arena, strlen(line), sizeof *words);
    size_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) { words[count++] = word; }
    words[count] = rs_arena_text(arena, job->output, strlen(job->output));
    return words;
}

/* Returns errno. */
static int start(conversation *talk)
{
    posix_spawn_file_actions_t plumbing;
    int cause = posix_spawn_file_actions_init(&plumbing);
    if (cause) { return cause; }
    int theirs[PIPES] = {CLOSED, CLOSED, CLOSED, CLOSED};
    for (int i = 0; i < (talk->job->side ? PIPES : SIDE) && !cause; i++) {
        cause = open_pipe(&talk->pipes[i], &theirs[i], is_input(i));
        if (!cause) { cause = posix_spawn_file_actions_adddup2(&plumbing, theirs[i], i); }
    }
    rs_arena arena = {0};
    if (!cause) {
        cause = posix_spawnp(&talk->process, "ffmpeg", &plumbing, NULL, list_arguments(&arena, talk->job), environ);
    }
    rs_arena_free(&arena);
    for (int i = 0; i < PIPES; i++) { close_descriptor(&theirs[i]); }
    posix_spawn_file_actions_destroy(&plumbing);
    return cause;
}

static void feed(conversation *talk, int number)
{
    const rs_ffmpeg_job *job = talk->job;
    rs_chunk *unsent = &talk->unsent[number];
    const ssize_t count = unsent->length ? write(talk->pipes[number].fd, unsent->data, unsent->length) : 0;
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) { return; }
    if (count > 0) { *unsent = (rs_chunk){(const char *)unsent->data + count, unsent->length - (size_t)count}; }
    if (!unsent->length) { *unsent = (number == MAIN ? job->main : job->side)(job->user); }
    if (count < 0) { talk->refused = true; }
    if (count < 0 || !unsent->length) { close_descriptor(&talk->pipes[number].fd); }
}

/* Returns whether there was anything to hear. */
static bool hear(conversation *talk, int number)
{
    char bytes[KEPT_BYTES];
    rs_buffer *heard = &talk->heard[number];
    const ssize_t count = read(talk->pipes[number].fd, bytes, sizeof bytes);
    if (count == 0) { close_descriptor(&talk->pipes[number].fd); }
    if (count <= 0) { return false; }
    if (heard->length > KEPT_BYTES) {
        memmove(heard->data, heard->data + heard->length - KEPT_BYTES, KEPT_BYTES);
        rs_buffer_truncate(heard, KEPT_BYTES);
    }
    rs_buffer_add(heard, bytes, (size_t)count);
    return true;
}

/* Serves the pipes until ffmpeg has ended, as *ending tells. Returns false if the job was abandoned first. */
static bool converse(conversation *talk, int *ending)
{
    while (waitpid(talk->process, ending, WNOHANG) == 0) {
        if (!talk->job->carry_on(talk->job->user)) {
            kill(talk->process, SIGKILL);
            while (waitpid(talk->process, ending, 0) < 0 && errno == EINTR) {}
            return false;
        }
        if (poll(talk->pipes, PIPES, POLL_MS) <= 0) { continue; }
        for (int i = 0; i < PIPES; i++) {
            if (talk->pipes[i].revents) { is_input(i) ? feed(talk, i) : (void)hear(talk, i); }
        }
    }
    while (hear(talk, REPLY) || hear(talk, COMPLAINTS)) {}
    if (talk->pipes[MAIN].fd != CLOSED || talk->pipes[SIDE].fd != CLOSED) { talk->refused = true; }
    return talk->job->carry_on(talk->job->user);
}

/* Appends the last lines, as one. rs_fail makes them safe to print. */
static void put_last_words(rs_buffer *out, const rs_buffer *heard)
{
    const char *text = rs_buffer_text(heard);
    size_t end = heard->length;
    while (end && strchr(" \r\n", text[end - 1])) { end--; }
    size_t first = end;
    for (int lines = 0; first && end - first < QUOTED_BYTES; first--) {
        if (text[first - 1] == '\n' && ++lines == QUOTED_LINES) { break; }
    }
    if (first < end) { rs_buffer_put(out, ": "); }
    for (size_t i = first; i < end; i++) {
        const bool gap = text[i] == '\n' || text[i] == '\0';
        rs_buffer_add(out, gap ? "; " : &text[i], gap ? 2 : 1);
    }
}

static rs_status judge(const conversation *talk, int ending, rs_error *err)
{
    if (ending == 0 && !talk->refused) { return RS_OK; }
    rs_buffer cause = {0};
    if (WIFSIGNALED(ending)) {
        rs_buffer_format(&cause, "died (%s)", strsignal(WTERMSIG(ending)));
    } else if (ending == 0) {
        rs_buffer_put(&cause, "stopped before the end");
    } else {
        rs_buffer_format(&cause, "failed with status %d", WEXITSTATUS(ending));
    }
    put_last_words(&cause, &talk->heard[COMPLAINTS]);
    rs_fail(err, RS_SYSTEM, "%s: cannot write it: ffmpeg %s", talk->job->name, cause.data);
    rs_buffer_free(&cause);
    return RS_SYSTEM;
}

rs_status rs_ffmpeg_run(const rs_ffmpeg_job *job, rs_buffer *reply, rs_error *err)
{
    conversation talk = {.job = job};
    for (int i = 0; i < PIPES; i++) { talk.pipes[i].fd = CLOSED; }
    rs_status status = RS_SYSTEM;
    int ending = 0;
    const int cause = start(&talk);
    if (cause == ENOENT) {
        rs_fail(err, status, "%s: video needs the ffmpeg program, which is not on PATH; install it, or export a .png",
                job->name);
    } else if (cause) {
        rs_fail(err, status, "%s: cannot start ffmpeg: %s", job->name, strerror(cause));
    } else if (!converse(&talk, &ending)) {
        rs_fail(err, status, "%s: interrupted, so it was not written", job->name);
    } else {
        status = judge(&talk, ending, err);
    }
    if (reply) { rs_buffer_add(reply, rs_buffer_text(&talk.heard[REPLY]), talk.heard[REPLY].length); }
    for (int i = 0; i < PIPES; i++) {
        close_descriptor(&talk.pipes[i].fd);
        rs_buffer_free(&talk.heard[i]);
    }
    return status;
}
