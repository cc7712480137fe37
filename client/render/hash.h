/* A quick 64-bit hash, for telling whether two things that are drawn are the same. It is never stored. */
#ifndef RS_RENDER_HASH_H
#define RS_RENDER_HASH_H

#include <stdint.h>
#include <string.h>

/* `hash` with one more word stirred in. */
static inline uint64_t rs_hash_word(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return hash ^ hash >> 32;
}

/* `hash` with a block stirred in, which must have no padding. */
static inline uint64_t rs_hash_block(uint64_t hash, const void *block, size_t size)
{
    const unsigned char *bytes = block;
    uint64_t word, tail = size;
    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = rs_hash_word(hash, word);
    }
    while (size > 0) { tail = tail << 8 | bytes[--size]; }
    return rs_hash_word(hash, tail);
}

#endif
