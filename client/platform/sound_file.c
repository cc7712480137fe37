#include "platform/sound_file.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <sndfile.h>

#include "platform/files.h"

enum { BLOCK_FRAMES = 1024, LOWEST_RATE = 4000, HIGHEST_RATE = 384000 };

static bool too_long(const SF_INFO *info, sf_count_t frames)
{
    return frames > (sf_count_t)RS_MAX_SOUND_SECONDS * info->samplerate ||
           frames > RS_MAX_SOUND_SAMPLES / info->channels;
}

/* Floats are read, since libsndfile does not scale a float file to whole numbers. */
static rs_status decode(SNDFILE *file, const SF_INFO *info, bool whole, rs_pcm *out, rs_error *err)
{
    if (info->channels > RS_MAX_SOUND_CHANNELS || info->samplerate < LOWEST_RATE || info->samplerate > HIGHEST_RATE) {
        return rs_fail(err, RS_BAD_INPUT, "it has %d channels at %d Hz; the limits are %d channels and %d to %d Hz",
                       info->channels, info->samplerate, RS_MAX_SOUND_CHANNELS, LOWEST_RATE, HIGHEST_RATE);
    }
    bool excess = info->frames != SF_COUNT_MAX && too_long(info, info->frames);
    size_t capacity = 0;
    float block[BLOCK_FRAMES * RS_MAX_SOUND_CHANNELS];
    for (sf_count_t got = 0; !excess && (whole || !got) && (got = sf_readf_float(file, block, BLOCK_FRAMES)) > 0;) {
        const size_t count = (size_t)(got * info->channels);
        out->samples = rs_grow(out->samples, &capacity, out->count + count, sizeof *out->samples);
        for (size_t i = 0; i < count; i++) {
            out->samples[out->count++] = (int16_t)(fmaxf(fminf(block[i], 1), -1) * INT16_MAX);
        }
        excess = too_long(info, (sf_count_t)out->count / info->channels);
    }
    if (excess) {
        return rs_fail(err, RS_BAD_INPUT, "it is longer than the limit, which is %d minutes of 48 kHz stereo",
                       RS_MAX_SOUND_SECONDS / 60);
    }
    return out->count ? RS_OK : rs_fail(err, RS_BAD_INPUT, "it holds no sound");
}

rs_status rs_sound_file_read(const char *path, bool whole, rs_pcm *out, rs_error *err)
{
    *out = (rs_pcm){0};
    const int descriptor = rs_open_to_read(path);
    if (descriptor == RS_NO_FILE) { return rs_fail(err, RS_BAD_INPUT, "cannot read it: %s", strerror(errno)); }
    const bool ordinary = rs_descriptor_info(descriptor).kind == RS_PATH_FILE;
    rs_close(descriptor);
    /* By name, since on Windows libsndfile never gives a descriptor back. To it, "-" is standard input. */
    SF_INFO info = {0};
    SNDFILE *file = ordinary ? sf_open(strcmp(path, "-") == 0 ? "./-" : path, SFM_READ, &info) : NULL;
    if (!file) { return rs_fail(err, RS_BAD_INPUT, "it is not WAV, Ogg, MP3 or FLAC sound, or it is damaged"); }
    const rs_status status = decode(file, &info, whole, out, err);
    sf_close(file);
    out->rate = info.samplerate;
    out->channels = info.channels;
    if (status == RS_OK) { return RS_OK; }
    free(out->samples);
    *out = (rs_pcm){0};
    return status;
}
