/* Blocks of memory by name, within a budget: the least recently used go first. A value depends on its key alone, so
 * a hit and a miss draw the same. What has been found or added stays valid until the next frame begins. */
#ifndef RS_RENDER_CACHE_H
#define RS_RENDER_CACHE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RS_CACHE_BUCKETS = 8192, RS_CACHE_RECENT = 3072 };

typedef struct rs_cache_entry rs_cache_entry;

/* All zero but the budget is an empty cache. */
typedef struct {
    rs_cache_entry *buckets[RS_CACHE_BUCKETS];
    rs_cache_entry *newest, *oldest;
    size_t count, bytes, budget;
    uint64_t frame;                    /* counted by the owner */
    uintptr_t recent[RS_CACHE_RECENT]; /* where the lookups since rs_cache_warm went; some may since have been freed */
    size_t recent_count;
} rs_cache;

/* Whether `key` is known. Its value may be NULL, which remembers a failure. */
bool rs_cache_find(rs_cache *cache, const char *key, void **value);
/* Takes over `value`, a block from malloc or NULL, and returns it; or frees it and returns NULL if memory is short. */
void *rs_cache_add(rs_cache *cache, const char *key, void *value, size_t bytes);
/* The same two for one of the variants of a key, which saves spelling numbers into it. The above are of variant 0. */
bool rs_cache_find_variant(rs_cache *cache, const char *key, uint64_t variant, void **value);
void *rs_cache_add_variant(rs_cache *cache, const char *key, uint64_t variant, void *value, size_t bytes);
/* Asks the processor for the memory that the last frame's lookups read. Painting pushes it out of the processor's
 * caches, and fetching it all at once is far quicker than waiting at each lookup. */
void rs_cache_warm(rs_cache *cache);
/* Frees everything, so it is for between frames. */
void rs_cache_clear(rs_cache *cache);

#endif
