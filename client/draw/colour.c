/* Colour arithmetic, a channel at a time. */
#include "draw/colour.h"

#include "draw/geometry.h"

#include <math.h>

static uint32_t to_channel(float value)
{
    return (uint32_t)lrintf(rs_clamp(value, 0, 255));
}

rs_colour rs_mix(rs_colour from, rs_colour to, float t)
{
    rs_colour mixed = 0;
    t = rs_clamp(t, 0, 1);
    for (int shift = 0; shift < 32; shift += 8) {
        mixed |= to_channel(rs_lerp((float)(from >> shift & 0xff), (float)(to >> shift & 0xff), t)) << shift;
    }
    return mixed;
}

rs_colour rs_fade(rs_colour colour, float alpha)
{
    return (colour & ~0xffu) | to_channel((float)(colour & 0xff) * rs_clamp(alpha, 0, 1));
}

rs_colour rs_hue(float degrees)
{
    const float darkest = 56, brightest = 226;
    uint32_t rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
        float away = fabsf(remainderf(degrees - 120 * (float)channel, 360));
        rgb = rgb << 8 | to_channel(rs_lerp(brightest, darkest, rs_ramp(away, 60, 120)));
    }
    return RS_RGB(rgb);
}
