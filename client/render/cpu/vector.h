/* A row of premultiplied pixels, as many as the vectors hold that this file is compiled for. The compiler's own vector
 * types serve SSE2, AVX2, AVX-512, NEON and WebAssembly. Every lane is worked alone, so the width changes no pixel. */
#ifndef RS_RENDER_CPU_VECTOR_H
#define RS_RENDER_CPU_VECTOR_H

#include "render/pixel.h"

#if defined(__SSE2__)
#include <immintrin.h>
#endif

#if defined(__AVX512BW__)
#define LANES 16
#define LANE_NUMBERS 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
#define EVEN_LANES 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30
#define ODD_LANES 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31
#elif defined(__AVX2__)
#define LANES 8
#define LANE_NUMBERS 0, 1, 2, 3, 4, 5, 6, 7
#define EVEN_LANES 0, 2, 4, 6, 8, 10, 12, 14
#define ODD_LANES 1, 3, 5, 7, 9, 11, 13, 15
#else
#define LANES 4
#define LANE_NUMBERS 0, 1, 2, 3
#define EVEN_LANES 0, 2, 4, 6
#define ODD_LANES 1, 3, 5, 7
#endif

#define VECTOR __attribute__((vector_size(4 * LANES)))
#define INLINE static inline __attribute__((always_inline))

/* Pixels, or weights; and the same bits seen in other ways. */
typedef uint32_t vpixels VECTOR;
typedef int32_t vints VECTOR;
typedef uint16_t vshorts VECTOR;
typedef uint8_t vbytes VECTOR;
typedef uint64_t vpairs VECTOR;
typedef float vfloats VECTOR;

INLINE vints lane_numbers(void)
{
    return (vints){LANE_NUMBERS};
}

INLINE vpixels splat(uint32_t value)
{
    return (vpixels){0} + value;
}

INLINE vpixels load(const uint32_t *pixels)
{
    vpixels v;
    memcpy(&v, pixels, sizeof v);
    return v;
}

INLINE void store(uint32_t *pixels, vpixels v)
{
    memcpy(pixels, &v, sizeof v);
}

/* A byte for each lane. */
INLINE vpixels load_bytes(const uint8_t *bytes)
{
#if LANES == 16
    return (vpixels)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)bytes));
#elif LANES == 8
    return (vpixels)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)bytes));
#else
    return (vpixels){bytes[0], bytes[1], bytes[2], bytes[3]};
#endif
}

/* Whether any bit is set. */
INLINE bool any(vpixels v)
{
#if LANES == 16
    return _mm512_test_epi32_mask((__m512i)v, (__m512i)v) != 0;
#elif LANES == 8
    return !_mm256_testz_si256((__m256i)v, (__m256i)v);
#else
    return (((vpairs)v)[0] | ((vpairs)v)[1]) != 0;
#endif
}

/* All bits of the first `count` lanes. */
INLINE vpixels first_lanes(int count)
{
    return (vpixels)((lane_numbers() - count) >> 31);
}

/* Each number held between 0 and `most`. */
INLINE vints clamp_ints(vints v, int32_t most)
{
#if LANES == 16
    return (vints)_mm512_min_epi32(_mm512_max_epi32((__m512i)v, _mm512_setzero_si512()), _mm512_set1_epi32(most));
#elif LANES == 8
    return (vints)_mm256_min_epi32(_mm256_max_epi32((__m256i)v, _mm256_setzero_si256()), _mm256_set1_epi32(most));
#else
    v &= ~(v >> 31);
    const vints excess = v - most;
    return v - (excess & ~(excess >> 31));
#endif
}

/* Each number held between 0 and `most`. Floats that are not negative are ordered as their bits are. */
INLINE vfloats clamp_floats(vfloats v, float most)
{
    int32_t bits;
    memcpy(&bits, &most, sizeof bits);
    return (vfloats)clamp_ints((vints)v, bits);
}

/* Shares from 0 to 1 as weights. */
INLINE vpixels weights_of(vfloats shares)
{
    return (vpixels) __builtin_convertvector(clamp_floats(shares, 1) * (float)RS_FULL + 0.5f, vints);
}

/* The sum, with each channel stopping at its limit. */
INLINE vpixels add(vpixels a, vpixels b)
{
#if LANES == 16
    return (vpixels)_mm512_adds_epu8((__m512i)a, (__m512i)b);
#elif LANES == 8
    return (vpixels)_mm256_adds_epu8((__m256i)a, (__m256i)b);
#elif defined(__SSE2__)
    return (vpixels)_mm_adds_epu8((__m128i)a, (__m128i)b);
#else
    const vbytes sum = (vbytes)a + (vbytes)b;
    return (vpixels)(sum | (vbytes)(sum < (vbytes)a));
#endif
}

/* Each pixel times its weight. */
INLINE vpixels scale(vpixels v, vpixels weights)
{
    const vshorts w = (vshorts)(weights | weights << 16), p = (vshorts)v;
    return (vpixels)((p & 0xff) * w >> 8 | ((p >> 8) * w & 0xff00));
}

/* Each pixel of `from` moved towards that of `to` by its weight. */
INLINE vpixels mix(vpixels from, vpixels to, vpixels weights)
{
    const vshorts w = (vshorts)(weights | weights << 16), rest = RS_FULL - w, a = (vshorts)from, b = (vshorts)to;
    return (vpixels)(((a & 0xff) * rest + (b & 0xff) * w) >> 8 | (((a >> 8) * rest + (b >> 8) * w) & 0xff00));
}

/* Lays pixels over those at `under`. A lane of zero changes nothing. */
INLINE void lay(uint32_t *under, vpixels top)
{
    store(under, add(top, scale(load(under), RS_FULL - (top >> 24))));
}

/* The pixel at each index, and the one on its right. */
INLINE void gather_pairs(const uint32_t *pixels, vints at, vpixels *left, vpixels *right)
{
    vpairs low = {0}, high = {0};
#pragma GCC unroll 8
    for (int i = 0; i < LANES / 2; i++) {
        uint64_t first, second;
        memcpy(&first, pixels + at[i], sizeof first);
        memcpy(&second, pixels + at[i + LANES / 2], sizeof second);
        low[i] = first;
        high[i] = second;
    }
    *left = __builtin_shufflevector((vpixels)low, (vpixels)high, EVEN_LANES);
    *right = __builtin_shufflevector((vpixels)low, (vpixels)high, ODD_LANES);
}

#if LANES > 4
/* The pixel at each offset, which is less than 2 LANES. It reads that many pixels, and is far quicker than a gather. */
INLINE vpixels pick(const uint32_t *pixels, vints offsets)
{
#if LANES == 16
    return (vpixels)_mm512_permutex2var_epi32((__m512i)load(pixels), (__m512i)offsets, (__m512i)load(pixels + LANES));
#else
    const __m256 first = _mm256_permutevar8x32_ps((__m256)load(pixels), (__m256i)offsets);
    const __m256 second = _mm256_permutevar8x32_ps((__m256)load(pixels + LANES), (__m256i)offsets);
    return (vpixels)_mm256_blendv_ps(first, second, (__m256)((vpixels)offsets << 28));
#endif
}
#endif

/* `a` where `which` is all ones, and `b` where it is zero. */
INLINE vpixels choose(vints which, vpixels a, vpixels b)
{
    return (a & (vpixels)which) | (b & ~(vpixels)which);
}

#endif
