#include "audio/clips.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

#include "audio/sound.h"
#include "platform/sound_file.h"

enum { PIECE_FRAMES = 4096, FRAME_BYTES = RS_SOUND_CHANNELS * sizeof(int16_t) };

static void drain(SDL_AudioStream *stream, rs_sound_clip *clip, size_t *capacity)
{
    const int bytes = SDL_AudioStreamAvailable(stream);
    clip->samples = rs_grow(clip->samples, capacity, (size_t)clip->length + (size_t)bytes / FRAME_BYTES, FRAME_BYTES);
    const int got = SDL_AudioStreamGet(stream, clip->samples + clip->length * RS_SOUND_CHANNELS, bytes);
    if (got < 0) { rs_out_of_memory(); }
    clip->length += got / FRAME_BYTES;
}

/* The rate and the channels are within SDL's range, so it fails only for want of memory. */
static void convert(const rs_pcm *pcm, rs_sound_clip *clip)
{
    SDL_AudioStream *stream = SDL_NewAudioStream(AUDIO_S16SYS, (Uint8)pcm->channels, pcm->rate, AUDIO_S16SYS,
                                                 RS_SOUND_CHANNELS, RS_SOUND_RATE);
    if (!stream) { rs_out_of_memory(); }
    const size_t piece = PIECE_FRAMES * (size_t)pcm->channels;
    size_t capacity = 0;
    for (size_t at = 0; at < pcm->count; at += piece) {
        const size_t count = pcm->count - at < piece ? pcm->count - at : piece;
        if (SDL_AudioStreamPut(stream, pcm->samples + at, (int)(count * sizeof(int16_t))) != 0) { rs_out_of_memory(); }
        drain(stream, clip, &capacity);
    }
    if (SDL_AudioStreamFlush(stream) != 0) { rs_out_of_memory(); }
    drain(stream, clip, &capacity);
    SDL_FreeAudioStream(stream);
}

static void measure(rs_sound_clip *clip)
{
    const int64_t count = clip->length * RS_SOUND_CHANNELS;
    double energy = 0;
    for (int64_t i = 0; i < count; i++) {
        const float sample = fabsf((float)clip->samples[i] / INT16_MAX);
        if (sample > clip->peak) { clip->peak = sample; }
        energy += sample * sample;
    }
    clip->power = count ? (float)sqrt(energy / (double)count) : 0;
}

const rs_sound_clip *rs_clips_get(rs_clips *clips, const char *path)
{
    if (!clips || !path) { return NULL; }
    const rs_file_info stamp = rs_path_info(path);
    rs_sound_clip *clip = clips->newest;
    while (clip && !rs_same_stamp(clip->stamp, stamp)) { clip = clip->older; }
    if (!clip && stamp.kind == RS_PATH_FILE) {
        clip = rs_alloc(1, sizeof *clip);
        *clip = (rs_sound_clip){clips->newest, stamp};
        clips->newest = clip;
        rs_pcm pcm;
        if (rs_sound_file_read(path, true, &pcm, NULL) == RS_OK) { convert(&pcm, clip); }
        free(pcm.samples);
        measure(clip);
    }
    return clip && clip->length ? clip : NULL;
}

void rs_clips_free(rs_clips *clips)
{
    while (clips->newest) {
        rs_sound_clip *clip = clips->newest;
        clips->newest = clip->older;
        free(clip->samples);
        free(clip);
    }
}

rs_status rs_sound_clip_check(const char *path, rs_error *err)
{
    rs_pcm pcm;
    const rs_status status = rs_sound_file_read(path, false, &pcm, err);
    free(pcm.samples);
    return status;
}
