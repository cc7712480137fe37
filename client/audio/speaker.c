/* SDL's audio thread runs the mixer as it needs samples. Even a paused device wakes many times a second, so it is
 * closed after a silence and opened again by the next sound. */
#include "audio/speaker.h"

#include <SDL.h>
#include <stdlib.h>

#include "ringside/memory.h"

enum { BLOCK = 1024 /* samples */, LINGER_SECONDS = 4, RETRY_SECONDS = 3 };

struct rs_speaker {
    SDL_AudioDeviceID device;
    void *alsa;   /* the library, where there is one */
    bool started; /* SDL's audio is initialised */
    bool sounded; /* since the last update */
    double now, last_sounded, next_try;
    rs_clips clips;
    /* Shared with the audio thread, under the device's lock. */
    rs_mixer *mixer;
    float volume;
};

static void fill_block(void *user, Uint8 *stream, int bytes)
{
    rs_speaker *speaker = user;
    const size_t count = (size_t)bytes / (RS_SOUND_CHANNELS * sizeof(int16_t));
    /* The ear hears the square of a volume as an even scale. */
    rs_mixer_render(speaker->mixer, speaker->volume * speaker->volume, (int16_t *)(void *)stream, count);
}

typedef void alsa_handler(const char *file, int line, const char *function, int error, const char *format, ...);

static void ignore_alsa(const char *file, int line, const char *function, int error, const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* With no sound card, ALSA prints a screenful of complaints, and SDL has no way to stop it. */
static void hush_alsa(rs_speaker *speaker)
{
    if (speaker->alsa || SDL_strcmp(SDL_GetPlatform(), "Linux") != 0) { return; }
    speaker->alsa = SDL_LoadObject("libasound.so.2");
    void *symbol = speaker->alsa ? SDL_LoadFunction(speaker->alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(alsa_handler *) = NULL;
    SDL_memcpy(&set_handler, &symbol, sizeof symbol);
    if (set_handler) { set_handler(ignore_alsa); }
}

/* SDL chooses its driver as it starts, so after a fault it starts afresh. */
static void close_device(rs_speaker *speaker, bool broken)
{
    if (speaker->device) { SDL_CloseAudioDevice(speaker->device); }
    speaker->device = 0;
    rs_mixer_hush(speaker->mixer);
    if (!broken) { return; }
    if (speaker->started) { SDL_QuitSubSystem(SDL_INIT_AUDIO); }
    speaker->started = false;
    speaker->next_try = speaker->now + RETRY_SECONDS;
}

static bool open_device(rs_speaker *speaker)
{
    if (speaker->device || speaker->now < speaker->next_try) { return speaker->device != 0; }
    const SDL_AudioSpec spec = {.freq = RS_SOUND_RATE,
                                .format = AUDIO_S16SYS,
                                .channels = RS_SOUND_CHANNELS,
                                .samples = BLOCK,
                                .callback = fill_block,
                                .userdata = speaker};
    if (!speaker->started) {
        hush_alsa(speaker);
        speaker->started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    }
    if (speaker->started) { speaker->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0); }
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, 0);
    } else {
        close_device(speaker, true);
    }
    return speaker->device != 0;
}

rs_speaker *rs_speaker_new(void)
{
    rs_speaker *speaker = rs_alloc(1, sizeof *speaker);
    speaker->mixer = rs_mixer_new();
    speaker->volume = 1;
    return speaker;
}

void rs_speaker_free(rs_speaker *speaker)
{
    if (!speaker) { return; }
    close_device(speaker, true);
    if (speaker->alsa) { SDL_UnloadObject(speaker->alsa); }
    rs_clips_free(&speaker->clips);
    free(speaker->mixer);
    free(speaker);
}

rs_clips *rs_speaker_clips(rs_speaker *speaker)
{
    return speaker && speaker->volume > 0 ? &speaker->clips : NULL;
}

void rs_speaker_take(rs_speaker *speaker, const rs_soundscape *step)
{
    const bool silent = step->shot_count == 0 && step->bed == RS_BED_NONE;
    if (!speaker || silent || speaker->volume <= 0 || !open_device(speaker)) { return; }
    SDL_LockAudioDevice(speaker->device);
    rs_mixer_take(speaker->mixer, step);
    SDL_UnlockAudioDevice(speaker->device);
    speaker->sounded = true;
}

void rs_speaker_play(rs_speaker *speaker, rs_sound sound)
{
    rs_speaker_take(speaker, &(rs_soundscape){.shots = {{sound, .gain = 1}}, .shot_count = 1});
}

void rs_speaker_set_volume(rs_speaker *speaker, float volume)
{
    if (!speaker) { return; }
    if (volume <= 0) { close_device(speaker, false); }
    if (speaker->device) { SDL_LockAudioDevice(speaker->device); }
    speaker->volume = volume;
    if (speaker->device) { SDL_UnlockAudioDevice(speaker->device); }
}

bool rs_speaker_update(rs_speaker *speaker, double now)
{
    if (!speaker) { return false; }
    speaker->now = now;
    if (speaker->sounded) { speaker->last_sounded = now; }
    speaker->sounded = false;
    if (!speaker->device) { return false; }
    const bool unplugged = SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_STOPPED;
    if (unplugged || now - speaker->last_sounded > LINGER_SECONDS) { close_device(speaker, unplugged); }
    return speaker->device != 0;
}
