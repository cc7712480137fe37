/* Short sound effects, synthesised on demand, and a speaker that plays them. */
#ifndef RS_AUDIO_SOUND_H
#define RS_AUDIO_SOUND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Samples a second. All sound is mono, signed 16-bit. */
enum { RS_SOUND_RATE = 48000 };

/* The effects. */
typedef enum {
    RS_SOUND_HIT,
    RS_SOUND_CRIT,
    RS_SOUND_MISS,
    RS_SOUND_HEAL,
    RS_SOUND_SHIELD,
    RS_SOUND_SHIELD_BREAK,
    RS_SOUND_STATUS,
    RS_SOUND_DOWN,
    RS_SOUND_CARD,
    RS_SOUND_TURN,
    RS_SOUND_WAVE,
    RS_SOUND_VICTORY,
    RS_SOUND_CLICK,
    RS_SOUND_ERROR,
    RS_SOUND_COUNT
} rs_sound;

/* How many samples `sound` lasts. */
size_t rs_sound_length(rs_sound sound);
/* Adds `sound` to the `count` samples of `out`, clipping. It starts at out[start]; `start` may be negative or past
 * the end, so a long track can be mixed a block at a time. Needs no device. */
void rs_sound_mix(rs_sound sound, int64_t start, int16_t *out, size_t count);

typedef struct rs_speaker rs_speaker;

/* A speaker, which opens the device at its first sound and stays silent if there is none. NULL when out of memory;
 * every function below accepts NULL. */
rs_speaker *rs_speaker_new(void);
/* Closes the device. Call it before SDL_Quit. */
void rs_speaker_free(rs_speaker *speaker);
/* Starts a sound over those that are playing. */
void rs_speaker_play(rs_speaker *speaker, rs_sound sound);
/* Muting also cuts off what is playing. */
void rs_speaker_mute(rs_speaker *speaker, bool muted);
/* Call it each time round the loop: it lets go of the device after a silence, so that silence costs nothing. True
 * while the device is open, when the loop should wake within about a second to call it again. */
bool rs_speaker_update(rs_speaker *speaker);

#endif
