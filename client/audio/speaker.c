/* SDL's audio thread synthesises the voices as it needs them. Even a paused device wakes many times a second, so it is
 * closed after a silence and opened again by the next sound. */
#include "audio/sound.h"

#include <SDL.h>
#include <stdlib.h>

enum { VOICES = 8, BLOCK = 1024 /* samples */, LINGER_MS = 4000, ECHO = RS_SOUND_RATE / 25 /* samples */ };

typedef struct {
    rs_sound sound;
    int64_t played; /* samples so far */
    bool busy;
} voice;

struct rs_speaker {
    SDL_AudioDeviceID device;
    void *alsa;       /* the library, where there is one */
    bool started;     /* SDL's audio is initialised */
    bool unavailable; /* there is no device: do not ask again */
    bool muted;
    uint64_t last_played_ms;
    voice voices[VOICES]; /* shared with the audio thread, under the device's lock */
};

static void fill_block(void *user, Uint8 *stream, int bytes)
{
    rs_speaker *speaker = user;
    size_t count = (size_t)bytes / sizeof(int16_t);
    SDL_memset(stream, 0, (size_t)bytes);
    for (voice *v = speaker->voices; v < speaker->voices + VOICES; v++) {
        if (!v->busy) { continue; }
        rs_sound_mix(v->sound, -v->played, (int16_t *)(void *)stream, count);
        v->played += (int64_t)count;
        v->busy = v->played < (int64_t)rs_sound_length(v->sound);
    }
}

typedef void alsa_handler(const char *file, int line, const char *function, int error, const char *format, ...);

static void ignore_alsa(const char *file, int line, const char *function, int error, const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* With no sound card, ALSA prints a screenful of complaints, and SDL has no way to stop it. */
static void hush_alsa(rs_speaker *speaker)
{
    speaker->alsa = SDL_LoadObject("libasound.so.2");
    void *symbol = speaker->alsa ? SDL_LoadFunction(speaker->alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(alsa_handler *) = NULL;
    SDL_memcpy(&set_handler, &symbol, sizeof symbol);
    if (set_handler) { set_handler(ignore_alsa); }
}

static bool open_device(rs_speaker *speaker)
{
    if (speaker->device || speaker->unavailable) { return speaker->device != 0; }
    SDL_AudioSpec spec = {.freq = RS_SOUND_RATE,
                          .format = AUDIO_S16SYS,
                          .channels = 1,
                          .samples = BLOCK,
                          .callback = fill_block,
                          .userdata = speaker};
    if (!speaker->started) {
        hush_alsa(speaker);
        speaker->started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    }
    if (speaker->started) { speaker->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0); }
    speaker->unavailable = speaker->device == 0;
    if (speaker->device) { SDL_PauseAudioDevice(speaker->device, 0); }
    return speaker->device != 0;
}

static void close_device(rs_speaker *speaker)
{
    if (speaker->device) { SDL_CloseAudioDevice(speaker->device); }
    speaker->device = 0;
    SDL_zeroa(speaker->voices);
}

rs_speaker *rs_speaker_new(void)
{
    return calloc(1, sizeof(rs_speaker));
}

void rs_speaker_free(rs_speaker *speaker)
{
    if (!speaker) { return; }
    close_device(speaker);
    if (speaker->started) { SDL_QuitSubSystem(SDL_INIT_AUDIO); }
    if (speaker->alsa) { SDL_UnloadObject(speaker->alsa); }
    free(speaker);
}

/* A free voice, or else the oldest. NULL if the sound has only just started, when a second would merely be louder. */
static voice *voice_for(rs_speaker *speaker, rs_sound sound)
{
    voice *best = speaker->voices;
    for (voice *v = speaker->voices; v < speaker->voices + VOICES; v++) {
        if (v->busy && v->sound == sound && v->played < ECHO) { return NULL; }
        if (best->busy && (!v->busy || v->played > best->played)) { best = v; }
    }
    return best;
}

void rs_speaker_play(rs_speaker *speaker, rs_sound sound)
{
    if (!speaker || speaker->muted || !open_device(speaker)) { return; }
    SDL_LockAudioDevice(speaker->device);
    voice *chosen = voice_for(speaker, sound);
    if (chosen) { *chosen = (voice){.sound = sound, .busy = true}; }
    SDL_UnlockAudioDevice(speaker->device);
    speaker->last_played_ms = SDL_GetTicks64();
}

void rs_speaker_mute(rs_speaker *speaker, bool muted)
{
    if (!speaker) { return; }
    speaker->muted = muted;
    if (!muted || !speaker->device) { return; }
    SDL_LockAudioDevice(speaker->device);
    SDL_zeroa(speaker->voices);
    SDL_UnlockAudioDevice(speaker->device);
}

bool rs_speaker_update(rs_speaker *speaker)
{
    if (!speaker || !speaker->device) { return false; }
    if (SDL_GetTicks64() - speaker->last_played_ms > LINGER_MS) { close_device(speaker); }
    return speaker->device != 0;
}
