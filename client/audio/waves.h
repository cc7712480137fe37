/* The waveforms that effects and beds are made of. Each is a function of its phase, in cycles, and lies within 1. */
#ifndef RS_AUDIO_WAVES_H
#define RS_AUDIO_WAVES_H

#include <math.h>
#include <stdint.h>

#include "draw/geometry.h"

/* The part of a phase that lies within one cycle. The phase is not negative. */
static inline float rs_wave_phase(double cycles)
{
    return (float)(cycles - (double)(int64_t)cycles);
}

/* Within a thousandth of a sine, and several times quicker. */
static inline float rs_wave_sine(double cycles)
{
    const float x = 1 - 2 * rs_wave_phase(cycles);
    const float arch = 4 * x * (1 - fabsf(x));
    return arch * (0.775f + 0.225f * fabsf(arch));
}

/* Noise that changes once a cycle, so that its frequency is its brightness. */
static inline float rs_wave_noise(uint32_t seed, double cycles)
{
    const uint32_t whole = (uint32_t)(int64_t)cycles;
    const float t = rs_wave_phase(cycles);
    return 2 * rs_lerp(rs_noise(seed, whole), rs_noise(seed, whole + 1), t * t * (3 - 2 * t)) - 1;
}

#endif
