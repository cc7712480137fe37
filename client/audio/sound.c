/* A sound is a few notes. A note is a wave whose pitch glides, under a quick attack and a decay. Each sample is a
 * function of its index alone, so a sound can be mixed in pieces and in any order. */
#include "audio/sound.h"

#include "draw/geometry.h"

#include <math.h>

enum { MAX_NOTES = 7 };

typedef enum { PURE, BELL, BRASS, NOISE } timbre;

typedef struct {
    timbre timbre;
    int start, length; /* in milliseconds */
    float from, to;    /* the pitch in hertz; for noise, its brightness */
    float gain;
    int attack; /* milliseconds, beyond the least that avoids a click */
} note;

static const note sounds[RS_SOUND_COUNT][MAX_NOTES] = {
    [RS_SOUND_HIT] = {{PURE, 0, 160, 190, 50, 0.42f}, {NOISE, 0, 100, 5200, 900, 0.3f}},
    [RS_SOUND_CRIT] = {{PURE, 0, 320, 170, 35, 0.42f},
                       {NOISE, 0, 220, 8000, 900, 0.28f},
                       {BELL, 15, 420, 1320, 1290, 0.16f}},
    [RS_SOUND_MISS] = {{NOISE, 0, 240, 900, 4200, 0.26f, 80}},
    [RS_SOUND_HEAL] = {{PURE, 0, 300, 523, 523, 0.16f, 12},
                       {PURE, 80, 300, 659, 659, 0.16f, 12},
                       {PURE, 160, 320, 784, 784, 0.16f, 12},
                       {BELL, 240, 420, 1047, 1047, 0.14f, 12}},
    [RS_SOUND_SHIELD] = {{BELL, 0, 320, 620, 660, 0.26f}, {PURE, 0, 140, 240, 160, 0.2f}},
    [RS_SOUND_SHIELD_BREAK] = {{NOISE, 0, 340, 12000, 5000, 0.24f},
                               {BELL, 0, 240, 2093, 2000, 0.14f},
                               {BELL, 50, 240, 2794, 2700, 0.11f},
                               {BELL, 120, 260, 1760, 1700, 0.11f},
                               {BELL, 190, 300, 2349, 2300, 0.08f},
                               {PURE, 0, 160, 200, 70, 0.24f}},
    [RS_SOUND_STATUS] = {{PURE, 0, 130, 420, 700, 0.2f}, {BELL, 80, 220, 880, 900, 0.14f}},
    [RS_SOUND_DOWN] = {{BRASS, 0, 520, 220, 60, 0.22f},
                       {PURE, 300, 340, 100, 35, 0.42f},
                       {NOISE, 300, 320, 1300, 200, 0.24f}},
    [RS_SOUND_CARD] = {{NOISE, 0, 80, 4000, 9000, 0.18f, 18}, {PURE, 50, 50, 320, 180, 0.14f}},
    [RS_SOUND_TURN] = {{BELL, 0, 150, 784, 784, 0.09f}},
    [RS_SOUND_WAVE] = {{BRASS, 0, 260, 196, 196, 0.22f, 25},
                       {BRASS, 190, 600, 294, 294, 0.22f, 25},
                       {PURE, 190, 300, 110, 50, 0.28f}},
    [RS_SOUND_VICTORY] = {{BRASS, 0, 200, 392, 392, 0.18f, 8},
                          {BRASS, 130, 200, 523, 523, 0.18f, 8},
                          {BRASS, 260, 200, 659, 659, 0.18f, 8},
                          {BRASS, 400, 900, 784, 784, 0.18f, 12},
                          {BRASS, 400, 900, 523, 523, 0.12f, 12},
                          {BRASS, 400, 900, 330, 330, 0.12f, 12},
                          {BELL, 400, 900, 1568, 1568, 0.07f}},
    [RS_SOUND_CLICK] = {{PURE, 0, 40, 1300, 850, 0.16f}},
    [RS_SOUND_ERROR] = {{BRASS, 0, 130, 185, 180, 0.22f}, {BRASS, 130, 220, 139, 134, 0.22f}},
};

static int64_t samples_in(int milliseconds)
{
    return (int64_t)milliseconds * RS_SOUND_RATE / 1000;
}

static float sine(float cycles)
{
    return sinf((cycles - floorf(cycles)) * 2 * RS_PI);
}

static float wave(timbre kind, float cycles)
{
    uint32_t whole = (uint32_t)cycles;
    switch (kind) {
    case PURE: return sine(cycles);
    case BELL: return 0.7f * sine(cycles) + 0.22f * sine(cycles * 2.76f) + 0.08f * sine(cycles * 5.4f);
    case BRASS:
        return 0.6f * sine(cycles) + 0.3f * sine(cycles * 2) + 0.2f * sine(cycles * 3) + 0.1f * sine(cycles * 4);
    case NOISE: return 2 * rs_lerp(rs_noise(1, whole), rs_noise(1, whole + 1), cycles - (float)whole) - 1;
    }
    return 0;
}

static float note_sample(const note *n, int64_t index)
{
    const int least_attack = 2;
    float seconds = (float)index / RS_SOUND_RATE, progress = (float)index / (float)samples_in(n->length);
    float attack = rs_ramp((float)index, 0, (float)samples_in(least_attack + n->attack));
    /* The cycles so far are the time by the mean pitch so far. */
    float cycles = seconds * rs_lerp(n->from, n->to, progress / 2);
    return wave(n->timbre, cycles) * n->gain * attack * (1 - progress) * (1 - progress);
}

size_t rs_sound_length(rs_sound sound)
{
    int end = 0;
    for (int i = 0; (unsigned)sound < RS_SOUND_COUNT && i < MAX_NOTES; i++) {
        const note *n = &sounds[sound][i];
        if (n->start + n->length > end) { end = n->start + n->length; }
    }
    return (size_t)samples_in(end);
}

void rs_sound_mix(rs_sound sound, int64_t start, int16_t *out, size_t count)
{
    int64_t end = start + (int64_t)rs_sound_length(sound);
    for (int64_t at = start > 0 ? start : 0; at < end && at < (int64_t)count; at++) {
        float sum = 0;
        for (const note *n = sounds[sound]; n < sounds[sound] + MAX_NOTES; n++) {
            int64_t index = at - start - samples_in(n->start);
            if (index >= 0 && index < samples_in(n->length)) { sum += note_sample(n, index); }
        }
        out[at] = (int16_t)rs_clamp((float)out[at] + roundf(sum * INT16_MAX), INT16_MIN, INT16_MAX);
    }
}
