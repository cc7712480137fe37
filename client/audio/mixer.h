/* The mixer turns what is to be heard into stereo samples. The speaker and a video's sound track drive it alike: tell
 * it of each step, and take the samples that follow. */
#ifndef RS_AUDIO_MIXER_H
#define RS_AUDIO_MIXER_H

#include "audio/bed.h"
#include "audio/clips.h"
#include "audio/sound.h"

enum { RS_MAX_SHOTS = 16 };

/* One sound to start. */
typedef struct {
    rs_sound sound;
    const rs_sound_clip *clip; /* played instead, unless it is NULL */
    float gain;                /* 1 is as it was made */
    float pan;                 /* -1 is left and 1 is right */
    float semitones;
    float duck; /* the share of the bed's level that it takes away for a moment */
    uint32_t seed;
} rs_sound_shot;

/* What one step brings. Zero is nothing. A bed dies away soon after the last step that names it. */
typedef struct {
    rs_sound_shot shots[RS_MAX_SHOTS];
    size_t shot_count;
    rs_bed bed;
    const rs_sound_clip *music; /* replaces the bed and its drum, unless it is NULL */
    float tension;              /* 0 to 1: quickens the drum */
} rs_soundscape;

typedef struct rs_mixer rs_mixer;

/* A silent mixer, to be released with free(). */
rs_mixer *rs_mixer_new(void);

/* Cuts off all that is playing. */
void rs_mixer_hush(rs_mixer *mixer);

/* Starts a step's sounds. */
void rs_mixer_take(rs_mixer *mixer, const rs_soundscape *step);

/* Writes the next `count` pairs of samples, left first. At a `volume` of 1 they peak under -4 dB. */
void rs_mixer_render(rs_mixer *mixer, float volume, int16_t *out, size_t count);

#endif
