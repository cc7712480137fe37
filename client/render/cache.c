/* A chained hash table whose entries are also on a queue. A hit only stamps its entry, which then has a second
 * chance when it comes to the head. */
#include "render/cache.h"

#include "render/hash.h"

#include <stdlib.h>
#include <string.h>

struct rs_cache_entry {
    rs_cache_entry *next_in_bucket, *newer;
    void *value;
    size_t bytes;
    uint64_t hash;
    uint64_t used, queued; /* frames: of its last use, and of its last use before it joined the queue */
    char key[];
};

static rs_cache_entry **bucket_of(rs_cache *cache, uint64_t hash)
{
    return &cache->buckets[hash % RS_CACHE_BUCKETS];
}

static uint64_t hash_of(const char *key, uint64_t variant)
{
    return rs_hash_block(variant, key, strlen(key));
}

static void join_queue(rs_cache *cache, rs_cache_entry *entry)
{
    entry->queued = entry->used;
    entry->newer = NULL;
    *(cache->oldest ? &cache->newest->newer : &cache->oldest) = entry;
    cache->newest = entry;
}

static rs_cache_entry *leave_queue(rs_cache *cache)
{
    rs_cache_entry *entry = cache->oldest;
    cache->oldest = entry->newer;
    return entry;
}

static void drop(rs_cache *cache, rs_cache_entry *entry)
{
    rs_cache_entry **link = bucket_of(cache, entry->hash);
    while (*link != entry) { link = &(*link)->next_in_bucket; }
    *link = entry->next_in_bucket;
    cache->count--;
    cache->bytes -= entry->bytes;
    free(entry->value);
    free(entry);
}

static void make_room(rs_cache *cache, size_t bytes)
{
    const size_t max_count = (size_t)RS_CACHE_BUCKETS * 2; /* keeps the chains short */
    while (cache->oldest && cache->oldest->queued != cache->frame &&
           (cache->bytes + bytes > cache->budget || cache->count >= max_count)) {
        rs_cache_entry *entry = leave_queue(cache);
        (entry->used == entry->queued ? drop : join_queue)(cache, entry);
    }
}

/* One key has a different hash in each variant, so the variant itself need not be kept. */
bool rs_cache_find_variant(rs_cache *cache, const char *key, uint64_t variant, void **value)
{
    const uint64_t hash = hash_of(key, variant);
    rs_cache_entry **bucket = bucket_of(cache, hash), **link = bucket;
    while (*link && ((*link)->hash != hash || strcmp((*link)->key, key) != 0)) { link = &(*link)->next_in_bucket; }
    rs_cache_entry *entry = *link;
    if (!entry) { return false; }
    /* It moves to the front, since each disused entry on the way is a wait for memory. */
    *link = entry->next_in_bucket;
    entry->next_in_bucket = *bucket;
    *bucket = entry;
    if (entry->used != cache->frame && cache->recent_count + 3 <= RS_CACHE_RECENT) {
        cache->recent[cache->recent_count++] = (uintptr_t)bucket;
        cache->recent[cache->recent_count++] = (uintptr_t)entry;
        cache->recent[cache->recent_count++] = (uintptr_t)entry->value;
    }
    entry->used = cache->frame;
    *value = entry->value;
    return true;
}

void *rs_cache_add_variant(rs_cache *cache, const char *key, uint64_t variant, void *value, size_t bytes)
{
    make_room(cache, bytes);
    const uint64_t hash = hash_of(key, variant);
    const size_t key_size = strlen(key) + 1;
    rs_cache_entry *entry = malloc(sizeof *entry + key_size), **bucket = bucket_of(cache, hash);
    if (!entry) {
        free(value);
        return NULL;
    }
    *entry = (rs_cache_entry){*bucket, NULL, value, bytes + sizeof *entry + key_size, hash, cache->frame};
    memcpy(entry->key, key, key_size);
    *bucket = entry;
    join_queue(cache, entry);
    cache->count++;
    cache->bytes += entry->bytes;
    return value;
}

bool rs_cache_find(rs_cache *cache, const char *key, void **value)
{
    return rs_cache_find_variant(cache, key, 0, value);
}

void *rs_cache_add(rs_cache *cache, const char *key, void *value, size_t bytes)
{
    return rs_cache_add_variant(cache, key, 0, value, bytes);
}

void rs_cache_warm(rs_cache *cache)
{
    enum { CACHE_LINE = 64 };
    for (size_t i = 0; i < 2 * cache->recent_count; i++) {
        __builtin_prefetch((const void *)(cache->recent[i / 2] + i % 2 * CACHE_LINE)); // NOLINT(*-no-int-to-ptr)
    }
    cache->recent_count = 0;
}

void rs_cache_clear(rs_cache *cache)
{
    while (cache->oldest) { drop(cache, leave_queue(cache)); }
}
