/* A sound is a few notes. A note is a wave whose pitch glides, under an attack and a decay. Each sample is a function
 * of its index alone, so a sound can be made in pieces. */
#include "audio/sound.h"

#include "audio/waves.h"

enum { MAX_NOTES = 7, LEAST_ATTACK_MS = 2 /* which avoids a click */ };

typedef enum { PURE, BELL, BRASS, NOISE, CRACKLE } timbre;

typedef struct {
    timbre timbre;
    int start, length; /* in milliseconds */
    float from, to;    /* the pitch in hertz; for noise, its brightness */
    float gain;
    int attack;    /* milliseconds */
    float flutter; /* how many times a second it swells and dips */
} note;

#define SKILL(name) [RS_SOUND_SKILLS + RS_FX_##name - 1]

// clang-format off
static const note sounds[RS_SOUND_COUNT][MAX_NOTES] = {
    [RS_SOUND_HIT] = {{PURE, 0, 190, 210, 55, 0.5f}, {NOISE, 0, 120, 5200, 900, 0.36f}},
    [RS_SOUND_BOOM] = {{PURE, 0, 620, 120, 34, 0.5f}, {NOISE, 0, 700, 900, 120, 0.5f}, {CRACKLE, 30, 420, 3000, 700, 0.2f}},
    [RS_SOUND_TICK] = {{NOISE, 0, 110, 7000, 2600, 0.22f}, {PURE, 0, 80, 520, 300, 0.16f}},
    [RS_SOUND_CRIT] = {{NOISE, 0, 220, 9000, 900, 0.28f}, {BELL, 15, 520, 1320, 1290, 0.24f}},
    [RS_SOUND_MISS] = {{NOISE, 0, 260, 900, 4200, 0.34f, 80}},
    [RS_SOUND_SWING] = {{NOISE, 160, 340, 500, 3000, 0.5f, 240}},
    [RS_SOUND_CHARGE] = {{PURE, 0, 520, 260, 700, 0.22f, 320, 14}, {NOISE, 0, 520, 1500, 7000, 0.14f, 320}},
    [RS_SOUND_HEAL] = {{PURE, 0, 300, 659, 659, 0.16f, 12}, {BELL, 90, 380, 1047, 1047, 0.14f, 12}},
    [RS_SOUND_SHIELD] = {{BELL, 0, 320, 620, 660, 0.26f}, {PURE, 0, 140, 240, 160, 0.2f}},
    [RS_SOUND_SHIELD_BREAK] = {{NOISE, 0, 340, 12000, 5000, 0.24f}, {BELL, 0, 240, 2093, 2000, 0.14f},
                               {BELL, 50, 240, 2794, 2700, 0.11f}, {BELL, 120, 260, 1760, 1700, 0.11f},
                               {BELL, 190, 300, 2349, 2300, 0.08f}, {PURE, 0, 160, 200, 70, 0.24f}},
    [RS_SOUND_STATUS] = {{PURE, 0, 130, 420, 700, 0.2f}, {BELL, 80, 220, 880, 900, 0.14f}},
    [RS_SOUND_DOWN] = {{BRASS, 0, 520, 220, 60, 0.22f}, {PURE, 300, 340, 100, 35, 0.42f}, {NOISE, 300, 320, 1300, 200, 0.3f}},
    [RS_SOUND_CARD] = {{NOISE, 0, 80, 4000, 9000, 0.26f, 18}, {PURE, 50, 50, 320, 180, 0.2f}},
    [RS_SOUND_CARRY] = {{BELL, 0, 380, 523, 523, 0.26f}, {BRASS, 0, 220, 262, 262, 0.14f, 6}},
    [RS_SOUND_SWITCH] = {{NOISE, 0, 300, 900, 5200, 0.26f, 120}, {PURE, 180, 220, 330, 660, 0.18f, 10}},
    [RS_SOUND_TURN] = {{BELL, 0, 150, 784, 784, 0.09f}},
    [RS_SOUND_WAVE] = {{BRASS, 0, 260, 196, 196, 0.22f, 25}, {BRASS, 190, 600, 294, 294, 0.22f, 25},
                       {PURE, 190, 300, 110, 50, 0.28f}},
    [RS_SOUND_VICTORY] = {{BRASS, 0, 200, 392, 392, 0.18f, 8}, {BRASS, 130, 200, 523, 523, 0.18f, 8},
                          {BRASS, 260, 200, 659, 659, 0.18f, 8}, {BRASS, 400, 1700, 784, 784, 0.16f, 12},
                          {BRASS, 400, 1700, 523, 523, 0.11f, 12}, {BRASS, 400, 1700, 330, 330, 0.11f, 12},
                          {BELL, 400, 1700, 1568, 1568, 0.06f}},
    [RS_SOUND_DEFEAT] = {{BRASS, 0, 420, 294, 294, 0.2f, 20}, {BRASS, 320, 420, 262, 262, 0.2f, 20},
                         {BRASS, 640, 1600, 220, 216, 0.2f, 30}, {BRASS, 640, 1600, 175, 172, 0.14f, 30},
                         {PURE, 640, 1600, 73, 70, 0.2f, 30}},
    [RS_SOUND_CLICK] = {{PURE, 0, 40, 1300, 850, 0.16f}},
    [RS_SOUND_ERROR] = {{BRASS, 0, 130, 185, 180, 0.22f}, {BRASS, 130, 220, 139, 134, 0.22f}},

    SKILL(SLASH) = {{NOISE, 0, 190, 13000, 3000, 0.36f, 8}, {BELL, 10, 300, 2600, 2450, 0.1f}},
    SKILL(THRUST) = {{NOISE, 0, 110, 3000, 14000, 0.34f, 20}, {PURE, 40, 130, 1500, 320, 0.24f}},
    SKILL(SMASH) = {{PURE, 0, 380, 140, 36, 0.4f}, {NOISE, 0, 360, 2000, 200, 0.4f}, {CRACKLE, 110, 480, 2600, 900, 0.26f}},
    SKILL(CLAW) = {{NOISE, 0, 110, 9000, 2400, 0.34f, 4, 70}, {NOISE, 70, 110, 8000, 2200, 0.34f, 4, 70},
                   {NOISE, 140, 160, 7000, 1800, 0.34f, 4, 70}},
    SKILL(BITE) = {{BRASS, 0, 260, 95, 70, 0.24f, 10, 32}, {CRACKLE, 20, 170, 5200, 1800, 0.5f}, {PURE, 20, 60, 900, 240, 0.28f}},
    SKILL(ARROW) = {{NOISE, 0, 50, 8000, 3000, 0.34f}, {BRASS, 10, 380, 250, 236, 0.2f, 0, 38}},
    SKILL(VOLLEY) = {{PURE, 0, 260, 2600, 1200, 0.07f, 20}, {NOISE, 0, 70, 7000, 2000, 0.3f}, {NOISE, 80, 70, 6000, 1800, 0.28f},
                     {NOISE, 140, 70, 7600, 2200, 0.3f}, {NOISE, 230, 70, 5400, 1600, 0.26f}, {BRASS, 230, 260, 230, 220, 0.12f, 0, 38}},
    SKILL(FIREBALL) = {{NOISE, 0, 620, 2400, 300, 0.5f, 20}, {CRACKLE, 80, 760, 6000, 3000, 0.26f, 40}, {PURE, 0, 300, 130, 50, 0.24f}},
    SKILL(METEOR) = {{PURE, 0, 200, 1500, 400, 0.1f}, {NOISE, 0, 520, 1300, 130, 0.5f}, {NOISE, 190, 760, 1000, 90, 0.46f},
                     {PURE, 190, 520, 100, 30, 0.34f}, {CRACKLE, 260, 700, 2400, 800, 0.2f}},
    SKILL(ICE) = {{CRACKLE, 0, 260, 9000, 14000, 0.34f}, {BELL, 0, 420, 2637, 2637, 0.13f}, {BELL, 70, 420, 3520, 3520, 0.1f},
                  {BELL, 260, 360, 3136, 3100, 0.1f}, {NOISE, 260, 240, 15000, 7000, 0.18f}},
    SKILL(BLIZZARD) = {{NOISE, 0, 1100, 5200, 1800, 0.4f, 90, 6}, {PURE, 0, 1000, 880, 1240, 0.06f, 200, 5}, {CRACKLE, 60, 900, 13000, 9000, 0.16f, 80}},
    SKILL(LIGHTNING) = {{NOISE, 0, 130, 20000, 8000, 0.44f}, {BRASS, 0, 260, 118, 104, 0.2f, 0, 55}, {CRACKLE, 0, 340, 12000, 4000, 0.36f},
                        {NOISE, 110, 950, 520, 110, 0.42f, 40, 9}},
    SKILL(WAVE) = {{NOISE, 0, 1000, 900, 6000, 0.44f, 110}, {NOISE, 0, 620, 380, 160, 0.34f, 30}, {PURE, 420, 70, 700, 1300, 0.08f},
                   {PURE, 560, 70, 900, 1700, 0.07f}},
    SKILL(TORNADO) = {{NOISE, 0, 1000, 900, 3600, 0.56f, 110, 8}, {PURE, 0, 950, 320, 820, 0.09f, 200, 8}},
    SKILL(QUAKE) = {{NOISE, 0, 1200, 340, 110, 0.62f, 20, 13}, {PURE, 0, 1000, 58, 40, 0.34f, 20, 11}, {CRACKLE, 40, 800, 1700, 600, 0.34f}},
    SKILL(HOLY) = {{PURE, 0, 1000, 587, 587, 0.13f, 40}, {PURE, 0, 1000, 740, 740, 0.12f, 60}, {PURE, 0, 1000, 880, 880, 0.12f, 80},
                   {BELL, 0, 1100, 1175, 1175, 0.12f}, {NOISE, 0, 700, 14000, 11000, 0.05f, 120}},
    SKILL(SHADOW) = {{BRASS, 0, 900, 98, 73, 0.22f, 50}, {BRASS, 0, 900, 104, 76, 0.18f, 50}, {NOISE, 0, 760, 2600, 380, 0.24f, 90, 7}},
    SKILL(POISON) = {{BELL, 0, 90, 2900, 2700, 0.14f}, {NOISE, 20, 700, 8000, 5000, 0.12f, 50}, {PURE, 90, 90, 240, 560, 0.26f},
                     {PURE, 220, 80, 320, 720, 0.22f}, {PURE, 330, 100, 200, 480, 0.24f}, {PURE, 480, 80, 360, 800, 0.17f}},
    SKILL(DRAIN) = {{PURE, 0, 800, 900, 220, 0.24f, 60, 17}, {NOISE, 0, 700, 5000, 700, 0.24f, 260}, {BELL, 560, 300, 440, 466, 0.12f}},
    SKILL(BEAM) = {{BRASS, 0, 620, 440, 330, 0.22f, 8, 44}, {PURE, 0, 260, 3200, 500, 0.16f}, {NOISE, 0, 560, 9000, 6000, 0.14f, 10}},
    SKILL(HEAL) = {{PURE, 0, 340, 523, 523, 0.17f, 12}, {PURE, 80, 340, 659, 659, 0.17f, 12}, {PURE, 160, 380, 784, 784, 0.17f, 12},
                   {BELL, 240, 620, 1047, 1047, 0.15f, 12}},
    SKILL(BUFF) = {{BRASS, 0, 200, 294, 330, 0.17f, 10}, {BRASS, 120, 200, 392, 440, 0.17f, 10}, {BRASS, 240, 480, 587, 600, 0.17f, 10}},
    SKILL(CURSE) = {{BELL, 0, 520, 622, 587, 0.2f, 10}, {BELL, 170, 760, 440, 392, 0.2f, 10, 6}, {BRASS, 170, 700, 110, 82, 0.16f, 40}},
    SKILL(GUARD) = {{BELL, 0, 130, 520, 500, 0.22f}, {BELL, 80, 130, 620, 600, 0.22f}, {BELL, 170, 480, 392, 388, 0.26f},
                    {NOISE, 170, 70, 6000, 1500, 0.24f}},
};
// clang-format on

static int64_t samples_in(int milliseconds)
{
    return (int64_t)milliseconds * RS_SOUND_RATE / 1000;
}

static float wave(timbre kind, uint32_t seed, double cycles)
{
    switch (kind) {
    case PURE: return rs_wave_sine(cycles);
    case BELL:
        return 0.7f * rs_wave_sine(cycles) + 0.22f * rs_wave_sine(cycles * 2.76) + 0.08f * rs_wave_sine(cycles * 5.4);
    case BRASS:
        return 0.6f * rs_wave_sine(cycles) + 0.3f * rs_wave_sine(cycles * 2) + 0.2f * rs_wave_sine(cycles * 3) +
               0.1f * rs_wave_sine(cycles * 4);
    case NOISE: return rs_wave_noise(seed, cycles);
    case CRACKLE: return rs_wave_noise(seed, cycles) * rs_ramp(rs_wave_noise(~seed, cycles / 40), 0.2f, 0.6f);
    }
    return 0;
}

static float note_sample(const note *n, float pitch, uint32_t seed, int64_t index)
{
    const float seconds = (float)index / RS_SOUND_RATE;
    const float progress = (float)index / (float)samples_in(n->length);
    const float attack = rs_ramp((float)index, 0, (float)samples_in(LEAST_ATTACK_MS + n->attack));
    const float flutter = n->flutter > 0 ? 0.7f + 0.3f * rs_wave_sine(seconds * n->flutter) : 1;
    /* The cycles so far are the time by the mean pitch so far. */
    const double cycles = (double)seconds * pitch * rs_lerp(n->from, n->to, progress / 2);
    return wave(n->timbre, seed, cycles) * n->gain * attack * flutter * (1 - progress) * (1 - progress);
}

int64_t rs_sound_length(rs_sound sound)
{
    int end = 0;
    for (const note *n = sounds[sound]; n < sounds[sound] + MAX_NOTES; n++) {
        if (n->start + n->length > end) { end = n->start + n->length; }
    }
    return samples_in(end);
}

void rs_sound_add(rs_sound sound, float pitch, uint32_t seed, int64_t first, float *out, size_t count)
{
    for (uint32_t i = 0; i < MAX_NOTES; i++) {
        const note *n = &sounds[sound][i];
        const int64_t start = samples_in(n->start) - first;
        const int64_t end = start + samples_in(n->length);
        for (int64_t at = start > 0 ? start : 0; at < end && at < (int64_t)count; at++) {
            out[at] += note_sample(n, pitch, seed + i, at - start);
        }
    }
}
