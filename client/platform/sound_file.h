/* Decoding a sound file: WAV, Ogg, MP3, FLAC and whatever else the system's decoder knows. */
#ifndef RS_PLATFORM_SOUND_FILE_H
#define RS_PLATFORM_SOUND_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ringside/error.h"

/* A sound may last so long, and hold as many samples as that is of 48 kHz stereo. */
enum { RS_MAX_SOUND_SECONDS = 600, RS_MAX_SOUND_SAMPLES = RS_MAX_SOUND_SECONDS * 48000 * 2, RS_MAX_SOUND_CHANNELS = 8 };

/* A sound as its file has it. */
typedef struct {
    int16_t *samples; /* interleaved; the caller frees them */
    size_t count;     /* of all channels together */
    int rate, channels;
} rs_pcm;

/* Decodes a file, or only enough to see that it can be if `whole` is false. A fault gives the cause alone. */
rs_status rs_sound_file_read(const char *path, bool whole, rs_pcm *out, rs_error *err);

#endif
