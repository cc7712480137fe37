/* A theme's sounds and music, decoded once and kept. */
#ifndef RS_AUDIO_CLIPS_H
#define RS_AUDIO_CLIPS_H

#include <stddef.h>
#include <stdint.h>

#include "platform/files.h"
#include "ringside/error.h"

/* Stereo samples at RS_SOUND_RATE. */
typedef struct rs_sound_clip {
    struct rs_sound_clip *older;
    rs_file_info stamp; /* of the file when it was read */
    int16_t *samples;
    int64_t length;    /* 0 if it could not be read */
    float peak, power; /* the largest sample and the root mean square, as shares of full scale */
} rs_sound_clip;

/* Zero holds none. */
typedef struct {
    rs_sound_clip *newest;
} rs_clips;

/* The clip in a file, which is read if it is new or has changed. NULL if either argument is, and for a file that
 * rs_sound_clip_check refuses. It lasts until rs_clips_free. */
const rs_sound_clip *rs_clips_get(rs_clips *clips, const char *path);

/* Releases them all. */
void rs_clips_free(rs_clips *clips);

/* Whether a file can be played. If not, the cause is in `err`, without the file's name. */
rs_status rs_sound_clip_check(const char *path, rs_error *err);

#endif
