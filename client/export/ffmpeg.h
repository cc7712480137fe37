/* Runs the ffmpeg program, without a shell, and feeds it over pipes. */
#ifndef RS_EXPORT_FFMPEG_H
#define RS_EXPORT_FFMPEG_H

#include <stdbool.h>

#include "platform/process.h"
#include "ringside/error.h"
#include "ringside/memory.h"

/* What ffmpeg's options call its two inputs and its standard output. */
#define RS_FFMPEG_MAIN "pipe:0"
#define RS_FFMPEG_SIDE "pipe:3"
#define RS_FFMPEG_REPLY "pipe:1"

typedef struct {
    const char *options;          /* words between single spaces, so never a user's text */
    const char *output;           /* the last argument, as it is */
    const char *name;             /* what messages call the result */
    rs_chunk_fn main, side;       /* either may be NULL */
    bool (*carry_on)(void *user); /* asked many times a second; false abandons the job */
    void *user;
} rs_ffmpeg_job;

/* Runs the job to its end, and appends ffmpeg's standard output to `reply`, which may be NULL. It succeeds only if
 * ffmpeg took every byte and exited well. ffmpeg is gone when it returns. */
rs_status rs_ffmpeg_run(const rs_ffmpeg_job *job, rs_buffer *reply, rs_error *err);

#endif
