/* Sound effects, synthesised on demand. */
#ifndef RS_AUDIO_SOUND_H
#define RS_AUDIO_SOUND_H

#include <stddef.h>
#include <stdint.h>

#include "draw/skills/skill_fx.h"

/* Samples a second, in each channel. */
enum { RS_SOUND_RATE = 48000, RS_SOUND_CHANNELS = 2 };

/* The effects. */
typedef enum {
    RS_SOUND_HIT,
    RS_SOUND_BOOM, /* under a heavy hit */
    RS_SOUND_TICK, /* damage over time */
    RS_SOUND_CRIT,
    RS_SOUND_MISS,
    RS_SOUND_SWING,  /* a weapon's wind-up */
    RS_SOUND_CHARGE, /* a spell's */
    RS_SOUND_HEAL,
    RS_SOUND_SHIELD,
    RS_SOUND_SHIELD_BREAK,
    RS_SOUND_STATUS,
    RS_SOUND_DOWN,
    RS_SOUND_CARD,
    RS_SOUND_CARRY,
    RS_SOUND_SWITCH,
    RS_SOUND_TURN,
    RS_SOUND_WAVE,
    RS_SOUND_VICTORY,
    RS_SOUND_DEFEAT,
    RS_SOUND_CLICK,
    RS_SOUND_ERROR,
    RS_SOUND_SKILLS, /* and then one for each skill effect: see rs_skill_sound */
    RS_SOUND_COUNT = RS_SOUND_SKILLS + RS_FX_COUNT - 1
} rs_sound;

/* The sound of a skill effect other than RS_FX_NONE. */
static inline rs_sound rs_skill_sound(rs_skill_fx fx)
{
    return (rs_sound)((int)RS_SOUND_SKILLS + (int)fx - 1);
}

/* How many samples `sound` lasts. */
int64_t rs_sound_length(rs_sound sound);

/* Adds `count` mono samples of `sound`, from its sample number `first` on, to `out`. `pitch` multiplies its
 * frequencies, and `seed` chooses its noise. */
void rs_sound_add(rs_sound sound, float pitch, uint32_t seed, int64_t first, float *out, size_t count);

#endif
