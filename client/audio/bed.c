/* Each bed is a drone and a few layers of noise or of sparse notes. The channels have their own seeds, which widens it.
 */
#include "audio/bed.h"

#include <string.h>

#include "audio/waves.h"

rs_bed rs_bed_for(const char *backdrop)
{
    static const char *const names[] = {[RS_BED_BIRDS] = "forest", [RS_BED_DRIPS] = "cavern", [RS_BED_CROWD] = "arena"};
    for (int bed = RS_BED_BIRDS; backdrop && bed <= RS_BED_CROWD; bed++) {
        if (strcmp(backdrop, names[bed]) == 0) { return (rs_bed)bed; }
    }
    return RS_BED_WIND;
}

/* A level that wanders between `least` and 1, about `rate` times a second. */
static float swell(uint32_t seed, double seconds, double rate, float least)
{
    return rs_lerp(least, 1, 0.5f + 0.5f * rs_wave_noise(seed, seconds * rate));
}

/* A root, its fifth and its octave, which fade in and out of each other. */
static float drone(uint32_t seed, double seconds, double root)
{
    return rs_wave_sine(seconds * root) * swell(seed, seconds, 0.21, 0.5f) +
           0.7f * rs_wave_sine(seconds * root * 1.5) * swell(seed + 2, seconds, 0.17, 0.1f) +
           0.5f * rs_wave_sine(seconds * (root * 2 + 0.4)) * swell(seed + 4, seconds, 0.13, 0);
}

/* Short notes at uneven times and pitches: at most one in each `slot` seconds. Each rises by `rise` as it goes. */
static float scatter(uint32_t seed, double seconds, float slot, float length, float pitch, float rise)
{
    const uint32_t index = (uint32_t)(int64_t)(seconds / slot);
    const float age = rs_wave_phase(seconds / slot) * slot - rs_noise(seed, index) * (slot - length);
    if (age < 0 || age > length || rs_noise(seed + 2, index) < 0.35f) { return 0; }
    const float progress = age / length;
    const float own = pitch * rs_lerp(0.75f, 1.3f, rs_noise(seed + 4, index));
    return rs_wave_sine(age * own * (1 + rise * progress)) * rs_ramp(progress, 0, 0.06f) * (1 - progress) *
           (1 - progress);
}

float rs_bed_sample(rs_bed bed, uint32_t channel, double seconds)
{
    const uint32_t seed = channel;
    switch (bed) {
    case RS_BED_NONE: break;
    case RS_BED_WIND:
        return 0.034f * rs_wave_noise(seed, seconds * 620) * swell(seed + 10, seconds, 0.4, 0.35f) +
               0.014f * rs_wave_noise(seed + 12, seconds * 2100) * swell(seed + 14, seconds, 0.55, 0) +
               0.016f * drone(seed + 20, seconds, 146.8);
    case RS_BED_BIRDS:
        return 0.016f * rs_wave_noise(seed, seconds * 5200) * swell(seed + 10, seconds, 0.5, 0.2f) +
               0.018f * rs_wave_noise(seed + 12, seconds * 540) + 0.018f * drone(seed + 20, seconds, 196) +
               0.03f * scatter(seed + 30, seconds, 1.7f, 0.3f, 2700, 0.14f) *
                   (0.6f + 0.4f * rs_wave_sine(seconds * 19));
    case RS_BED_DRIPS:
        return 0.03f * rs_wave_noise(seed, seconds * 240) + 0.024f * drone(seed + 20, seconds, 110) +
               0.07f * scatter(seed + 30, seconds, 1.3f, 0.09f, 1000, 0.45f);
    case RS_BED_CROWD:
        /* Slow noise on a tone is a band of noise round it. Three such bands are a murmur of vowels. */
        return swell(seed + 10, seconds, 0.45, 0.5f) *
                   (0.036f * rs_wave_noise(seed, seconds * 260) * rs_wave_sine(seconds * 430) +
                    0.026f * rs_wave_noise(seed + 12, seconds * 420) * rs_wave_sine(seconds * 980) *
                        swell(seed + 14, seconds, 3.1, 0.3f) +
                    0.008f * rs_wave_noise(seed + 16, seconds * 700) * rs_wave_sine(seconds * 2400)) +
               0.015f * drone(seed + 20, seconds, 130.8);
    }
    return 0;
}

float rs_drum_sample(double beats, float seconds_a_beat)
{
    const float length = 0.3f;
    const float age = rs_wave_phase(beats) * seconds_a_beat;
    if (age >= length) { return 0; }
    const float left = 1 - age / length;
    const float accent = (int64_t)beats % 2 ? 0.6f : 1;
    return accent * rs_wave_sine(age * (112 - 95 * age)) * rs_ramp(age, 0, 0.004f) * left * left * left;
}
