/* The battle's random stream: the scenario's `rolls` first, then xoshiro256++ seeded through SplitMix64.
 * Both generators are Blackman and Vigna's, and the tests hold them to their published outputs. */
#ifndef RS_CORE_RANDOM_H
#define RS_CORE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* Flat but for `forced`, which points into the scenario. */
typedef struct {
    uint64_t state[4];
    const double *forced;
    size_t forced_left;
} rs_random;

/* The next output of SplitMix64. Also a good way to derive one seed from another. */
static inline uint64_t rs_split_mix(uint64_t *state)
{
    uint64_t z = *state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

/* A stream that gives the `count` borrowed rolls in `forced`, and then the seed's own. */
static inline rs_random rs_random_new(uint64_t seed, const double *forced, size_t count)
{
    rs_random random = {.forced = forced, .forced_left = count};
    for (size_t i = 0; i < 4; i++) { random.state[i] = rs_split_mix(&seed); }
    return random;
}

/* `bits` rotated left. */
static inline uint64_t rs_rotate(uint64_t bits, int by)
{
    return (bits << by) | (bits >> (64 - by));
}

/* The generator's next output, whatever is forced. */
static inline uint64_t rs_random_bits(rs_random *random)
{
    uint64_t *s = random->state;
    const uint64_t result = rs_rotate(s[0] + s[3], 23) + s[0];
    const uint64_t shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rs_rotate(s[3], 45);
    return result;
}

/* The next roll, in [0, 1). Draw one to a statement: compilers evaluate arguments in different orders. */
static inline double rs_roll(rs_random *random)
{
    if (random->forced_left) {
        random->forced_left--;
        return *random->forced++;
    }
    return (double)(int64_t)(rs_random_bits(random) >> 11) * 0x1p-53;
}

/* The whole part of the next roll times `count`: 0 to count - 1. */
static inline int32_t rs_roll_below(rs_random *random, int32_t count)
{
    return (int32_t)(rs_roll(random) * count);
}

#endif
