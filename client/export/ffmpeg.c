#include "export/ffmpeg.h"

#include <errno.h>
#include <string.h>

enum { LOOK_MS = 20, PIECE_BYTES = 4 << 10, REPLY_BYTES = 64 << 10 };

/* Without -xerror and -flush_packets, ffmpeg exits well although the disk filled under its last bytes. */
static const char **list_arguments(rs_arena *arena, const rs_ffmpeg_job *job)
{
    char *line = rs_arena_format(arena, "ffmpeg -nostdin -loglevel error -xerror -y %s -flush_packets 1", job->options);
    const char **words = (const char **)rs_arena_alloc(arena, strlen(line), sizeof *words);
    size_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) { words[count++] = word; }
    words[count] = job->output;
    return words;
}

/* Serves ffmpeg until it has ended, as *ending tells. Returns false if the job was abandoned first. */
static bool converse(rs_process *ffmpeg, const rs_ffmpeg_job *job, rs_buffer *reply, rs_exit *ending)
{
    for (bool talking = true; job->carry_on(job->user);) {
        if (talking) {
            char piece[PIECE_BYTES];
            const ptrdiff_t count = rs_process_read(ffmpeg, piece, sizeof piece, LOOK_MS);
            if (count > 0 && reply && reply->length < REPLY_BYTES) { rs_buffer_add(reply, piece, (size_t)count); }
            talking = count > 0 || count == RS_IO_NOT_YET;
        } else if (rs_process_wait(ffmpeg, LOOK_MS, ending)) {
            return job->carry_on(job->user);
        }
    }
    return false;
}

rs_status rs_ffmpeg_run(const rs_ffmpeg_job *job, rs_buffer *reply, rs_error *err)
{
    rs_arena arena = {0};
    rs_buffer cause = {0};
    rs_exit ending = {0};
    rs_status status = RS_SYSTEM;
    rs_process *ffmpeg = rs_process_start(&(rs_process_options){
        .arguments = list_arguments(&arena, job), .input.more = job->main, .side.more = job->side, .user = job->user});
    if (!ffmpeg && errno == ENOENT) {
        rs_fail(err, status, "%s: video needs the ffmpeg program, which is not on PATH; install it, or export a .png",
                job->name);
    } else if (!ffmpeg) {
        rs_fail(err, status, "%s: cannot start ffmpeg: %s", job->name, strerror(errno));
    } else if (!converse(ffmpeg, job, reply, &ending)) {
        rs_fail(err, status, "%s: interrupted, so it was not written", job->name);
    } else if (ending.status != 0 || ending.unread) {
        rs_process_explain(ffmpeg, &cause);
        rs_fail(err, status, "%s: cannot write it: ffmpeg %s", job->name, cause.data);
    } else {
        status = RS_OK;
    }
    rs_process_free(ffmpeg);
    rs_buffer_free(&cause);
    rs_arena_free(&arena);
    return status;
}
