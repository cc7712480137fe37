/* Voices and the bed are summed, given a little echo, and held under a ceiling by a limiter. All state moves a sample
 * at a time, so the result does not depend on how it is cut into blocks. */
#include "audio/mixer.h"

#include <math.h>
#include <string.h>

#include "draw/geometry.h"
#include "ringside/memory.h"

enum {
    VOICES = 24,
    BLOCK = 256,
    TWIN = RS_SOUND_RATE / 25,      /* the same sound again within this is dropped, as it would merely be louder */
    BED_LINGER = RS_SOUND_RATE / 2, /* outlasts a slow frame */
    ECHO_LEFT = 4219,
    ECHO_RIGHT = 5903
};

/* These bring a battle to about -18 LUFS. */
static const float MASTER = 2.05f, CEILING = 0.63f, MUSIC_POWER = 0.045f, CLIP_PEAK = 0.45f;

typedef struct {
    rs_sound_shot shot;
    int64_t played, length; /* it is free once they meet */
} voice;

struct rs_mixer {
    voice voices[VOICES];
    rs_bed bed;
    const rs_sound_clip *music;
    int64_t bed_left, bed_played;
    float bed_level, tension, wanted_tension, duck, wanted_duck;
    double beats;
    float echo_left[ECHO_LEFT], echo_right[ECHO_RIGHT];
    size_t clock;
    float softened[RS_SOUND_CHANNELS];
    float loudest; /* lately */
};

typedef float stereo[RS_SOUND_CHANNELS];

rs_mixer *rs_mixer_new(void)
{
    return rs_alloc(1, sizeof(rs_mixer));
}

void rs_mixer_hush(rs_mixer *mixer)
{
    const int64_t bed_played = mixer->bed_played;
    memset(mixer, 0, sizeof *mixer);
    mixer->bed_played = bed_played;
}

/* Takes a free voice, or else the one nearest its end. */
static void start(rs_mixer *mixer, const rs_sound_shot *shot)
{
    voice *best = mixer->voices;
    for (voice *v = mixer->voices; v < mixer->voices + VOICES; v++) {
        const bool same = v->shot.sound == shot->sound && v->shot.clip == shot->clip;
        if (same && v->played < TWIN && v->length > 0 && v->shot.gain >= shot->gain) { return; }
        if (v->length - v->played < best->length - best->played) { best = v; }
    }
    *best = (voice){*shot, 0, shot->clip ? shot->clip->length : rs_sound_length(shot->sound)};
    mixer->wanted_duck = fmaxf(mixer->wanted_duck, shot->duck);
}

void rs_mixer_take(rs_mixer *mixer, const rs_soundscape *step)
{
    for (size_t i = 0; i < step->shot_count; i++) { start(mixer, &step->shots[i]); }
    if (step->bed == RS_BED_NONE) { return; }
    if (mixer->bed != RS_BED_NONE && (step->music != mixer->music || (!step->music && step->bed != mixer->bed))) {
        mixer->bed_played = 0;
        mixer->bed_level = 0;
    }
    mixer->bed = step->bed;
    mixer->music = step->music;
    mixer->bed_left = BED_LINGER;
    mixer->wanted_tension = step->tension;
}

static float clip_sample(const rs_sound_clip *clip, int64_t index, size_t channel)
{
    return (float)clip->samples[(size_t)index * RS_SOUND_CHANNELS + channel] / INT16_MAX;
}

static void add_voice(voice *v, stereo *sum, size_t count)
{
    const rs_sound_shot *shot = &v->shot;
    if (v->length - v->played < (int64_t)count) { count = (size_t)(v->length - v->played); }
    if (count == 0) { return; }
    const float gain = shot->gain * (shot->clip ? CLIP_PEAK / fmaxf(shot->clip->peak, 0.05f) : 1);
    const stereo gains = {gain * sqrtf(1 - shot->pan), gain * sqrtf(1 + shot->pan)};
    float mono[BLOCK] = {0};
    if (!shot->clip) { rs_sound_add(shot->sound, exp2f(shot->semitones / 12), shot->seed, v->played, mono, count); }
    for (size_t i = 0; i < count; i++) {
        for (size_t c = 0; c < RS_SOUND_CHANNELS; c++) {
            sum[i][c] += gains[c] * (shot->clip ? clip_sample(shot->clip, v->played + (int64_t)i, c) : mono[i]);
        }
    }
    v->played += (int64_t)count;
}

/* Moves a level a sample's way towards `target`, so that most of the way takes `seconds`. */
static float approach(float level, float target, float seconds)
{
    return fabsf(target - level) < 1e-3f ? target : level + (target - level) / (seconds * RS_SOUND_RATE);
}

/* Takes off the harshest treble, on which an encoder would overshoot the ceiling. */
static void soften(rs_mixer *mixer, stereo sum)
{
    for (size_t c = 0; c < RS_SOUND_CHANNELS; c++) {
        const float before = mixer->softened[c];
        mixer->softened[c] = sum[c];
        sum[c] = (sum[c] + before) / 2;
    }
}

static void add_echo(rs_mixer *mixer, stereo sum)
{
    float *left = &mixer->echo_left[mixer->clock % ECHO_LEFT];
    float *right = &mixer->echo_right[mixer->clock++ % ECHO_RIGHT];
    const stereo heard = {*left, *right};
    /* Each side echoes in the other. The cut-off keeps the tail from becoming slow, denormal numbers. */
    *left = fabsf(sum[0] + heard[1]) < 1e-6f ? 0 : 0.16f * sum[0] + 0.34f * heard[1];
    *right = fabsf(sum[1] + heard[0]) < 1e-6f ? 0 : 0.16f * sum[1] + 0.34f * heard[0];
    sum[0] += heard[0];
    sum[1] += heard[1];
}

static void add_bed(rs_mixer *mixer, stereo sum)
{
    mixer->bed_level = approach(mixer->bed_level, mixer->bed_left > 0 ? 1 : 0, 0.12f);
    mixer->bed_left -= mixer->bed_left > 0;
    mixer->wanted_duck = approach(mixer->wanted_duck, 0, 0.5f);
    mixer->duck = approach(mixer->duck, mixer->wanted_duck, 0.01f);
    if (mixer->bed_level == 0) { return; }
    mixer->tension = approach(mixer->tension, mixer->wanted_tension, 0.3f);
    const float beat = rs_lerp(0.9f, 0.38f, mixer->tension);
    mixer->beats += 1 / ((double)beat * RS_SOUND_RATE);
    const float drum = rs_lerp(0.05f, 0.15f, mixer->tension) * rs_drum_sample(mixer->beats, beat);
    const rs_sound_clip *music = mixer->music;
    for (uint32_t c = 0; c < RS_SOUND_CHANNELS; c++) {
        const float sample =
            music ? clip_sample(music, mixer->bed_played % music->length, c) * MUSIC_POWER / fmaxf(music->power, 0.01f)
                  : drum + rs_bed_sample(mixer->bed, c, (double)mixer->bed_played / RS_SOUND_RATE);
        sum[c] += sample * mixer->bed_level * (1 - mixer->duck);
    }
    mixer->bed_played++;
}

static void put_limited(rs_mixer *mixer, const stereo sum, float volume, int16_t *out)
{
    const float peak = MASTER * rs_greater(fabsf(sum[0]), fabsf(sum[1]));
    mixer->loudest = rs_greater(peak, approach(mixer->loudest, 0, 0.15f));
    const float gain = volume * MASTER * CEILING / rs_greater(mixer->loudest, CEILING);
    for (size_t c = 0; c < RS_SOUND_CHANNELS; c++) { out[c] = (int16_t)(sum[c] * gain * INT16_MAX); }
}

void rs_mixer_render(rs_mixer *mixer, float volume, int16_t *out, size_t count)
{
    for (size_t done = 0; done < count; done += BLOCK) {
        const size_t part = count - done < BLOCK ? count - done : BLOCK;
        stereo sum[BLOCK] = {{0}};
        for (voice *v = mixer->voices; v < mixer->voices + VOICES; v++) { add_voice(v, sum, part); }
        for (size_t i = 0; i < part; i++) {
            soften(mixer, sum[i]);
            add_echo(mixer, sum[i]);
            add_bed(mixer, sum[i]);
            put_limited(mixer, sum[i], volume, out + (done + i) * RS_SOUND_CHANNELS);
        }
    }
}
