/* Arithmetic on premultiplied 0xAARRGGBB pixels, one at a time and four at a time.
 *
 * A pixel is split into its even and odd bytes, which leaves each channel room for a product with a weight of 0 to
 * RS_FULL. The fours use the compiler's vector types, so one source serves SSE2 and NEON, and both widths agree. */
#ifndef RS_RENDER_PIXEL_H
#define RS_RENDER_PIXEL_H

#include "draw/colour.h"
#include "draw/geometry.h"

#include <string.h>

enum { RS_FULL = 256, RS_MAX_LANES = 16 /* pixels in the widest vector */ };

/* Four pixels, or four weights; and the same bits seen in other ways. */
typedef uint32_t rs_quad __attribute__((vector_size(16)));
typedef int32_t rs_ints __attribute__((vector_size(16)));
typedef uint16_t rs_lanes __attribute__((vector_size(16)));
typedef uint8_t rs_bytes __attribute__((vector_size(16)));
/* Four numbers. */
typedef float rs_floats __attribute__((vector_size(16)));

/* A share from 0 to 1 as a weight. */
static inline uint32_t rs_weight_of(float share)
{
    return (uint32_t)(int32_t)(rs_clamp(share, 0, 1) * RS_FULL + 0.5f);
}

/* Every channel times `weight`. */
static inline uint32_t rs_pixel_scale(uint32_t pixel, uint32_t weight)
{
    return ((pixel & 0xff00ff) * weight >> 8 & 0xff00ff) | ((pixel >> 8 & 0xff00ff) * weight & 0xff00ff00);
}

/* `top` laid over `under`. */
static inline uint32_t rs_pixel_over(uint32_t under, uint32_t top)
{
    return top + rs_pixel_scale(under, RS_FULL - (top >> 24));
}

/* A colour as a pixel. */
static inline uint32_t rs_pixel_of(rs_colour colour)
{
    return rs_pixel_scale(colour >> 8 | 0xff000000, (colour & 0xff) + 1);
}

/* The same pixel with no opacity, which adds its light and hides nothing. */
static inline uint32_t rs_pixel_as_light(uint32_t pixel)
{
    return pixel & 0xffffff;
}

/* A pixel, or a vector of them, as a dim and slightly blue grey. */
#define RS_GREYED(p) RS_GREY_OF(p, (((p) >> 16 & 0xff) + ((p) >> 7 & 0x1fe) + ((p)&0xff)) >> 2)
#define RS_GREY_OF(p, level) (((p)&0xff000000) | ((level) - ((level) >> 2)) * 0x10100 | ((level) - ((level) >> 3)))

/* Four of the same. */
static inline rs_quad rs_quad_of(uint32_t value)
{
    return (rs_quad){value, value, value, value};
}

/* Reads four pixels at any alignment. */
static inline rs_quad rs_quad_load(const uint32_t *pixels)
{
    rs_quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

/* Writes four pixels at any alignment. */
static inline void rs_quad_store(uint32_t *pixels, rs_quad quad)
{
    memcpy(pixels, &quad, sizeof quad);
}

/* Each pixel times its weight. */
static inline rs_quad rs_quad_scale(rs_quad quad, rs_quad weights)
{
    rs_lanes w = (rs_lanes)(weights | weights << 16), p = (rs_lanes)quad;
    return (rs_quad)((p & 0xff) * w >> 8 | ((p >> 8) * w & 0xff00));
}

/* Each pixel of `from` moved towards that of `to` by its weight. */
static inline rs_quad rs_quad_mix(rs_quad from, rs_quad to, rs_quad weights)
{
    rs_lanes w = (rs_lanes)(weights | weights << 16), rest = RS_FULL - w, a = (rs_lanes)from, b = (rs_lanes)to;
    return (rs_quad)(((a & 0xff) * rest + (b & 0xff) * w) >> 8 | (((a >> 8) * rest + (b >> 8) * w) & 0xff00));
}

/* `top` laid over `under`. */
static inline rs_quad rs_quad_over(rs_quad under, rs_quad top)
{
    return top + rs_quad_scale(under, RS_FULL - (top >> 24));
}

/* Lays a row of pixels over another. */
static inline void rs_row_over(uint32_t *under, const uint32_t *top, int count)
{
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        rs_quad_store(under + i, rs_quad_over(rs_quad_load(under + i), rs_quad_load(top + i)));
    }
    for (; i < count; i++) { under[i] = rs_pixel_over(under[i], top[i]); }
}

#endif
