/* A chained hash table whose entries are also on a list in order of use. */
#include "render/cache.h"

#include "render/hash.h"

#include <stdlib.h>
#include <string.h>

struct rs_cache_entry {
    rs_cache_entry *next_in_bucket, *newer, *older;
    void *value;
    size_t bytes;
    uint64_t hash, frame; /* when it was last used */
    char key[];
};

static rs_cache_entry **bucket_of(rs_cache *cache, uint64_t hash)
{
    return &cache->buckets[hash % RS_CACHE_BUCKETS];
}

static void leave_list(rs_cache *cache, const rs_cache_entry *entry)
{
    *(entry->newer ? &entry->newer->older : &cache->newest) = entry->older;
    *(entry->older ? &entry->older->newer : &cache->oldest) = entry->newer;
}

static void join_list(rs_cache *cache, rs_cache_entry *entry)
{
    entry->frame = cache->frame;
    entry->newer = NULL;
    entry->older = cache->newest;
    *(cache->newest ? &cache->newest->newer : &cache->oldest) = entry;
    cache->newest = entry;
}

static void drop_oldest(rs_cache *cache)
{
    rs_cache_entry *entry = cache->oldest, **link = bucket_of(cache, entry->hash);
    while (*link != entry) { link = &(*link)->next_in_bucket; }
    *link = entry->next_in_bucket;
    cache->oldest = entry->newer;
    *(entry->newer ? &entry->newer->older : &cache->newest) = NULL;
    cache->count--;
    cache->bytes -= entry->bytes;
    free(entry->value);
    free(entry);
}

static bool find(rs_cache *cache, uint64_t hash, const char *key, void **value)
{
    rs_cache_entry *entry = *bucket_of(cache, hash);
    while (entry && (entry->hash != hash || strcmp(entry->key, key) != 0)) { entry = entry->next_in_bucket; }
    if (!entry) { return false; }
    leave_list(cache, entry);
    join_list(cache, entry);
    *value = entry->value;
    return true;
}

static void *add(rs_cache *cache, uint64_t hash, const char *key, void *value, size_t bytes)
{
    const size_t max_count = (size_t)RS_CACHE_BUCKETS * 2; /* keeps the chains short */
    while (cache->oldest && cache->oldest->frame != cache->frame &&
           (cache->bytes + bytes > cache->budget || cache->count >= max_count)) {
        drop_oldest(cache);
    }
    size_t key_size = strlen(key) + 1;
    rs_cache_entry *entry = malloc(sizeof *entry + key_size), **bucket = bucket_of(cache, hash);
    if (!entry) {
        free(value);
        return NULL;
    }
    memcpy(entry->key, key, key_size);
    entry->hash = hash;
    entry->value = value;
    entry->bytes = bytes + sizeof *entry + key_size;
    entry->next_in_bucket = *bucket;
    *bucket = entry;
    join_list(cache, entry);
    cache->count++;
    cache->bytes += entry->bytes;
    return value;
}

bool rs_cache_find(rs_cache *cache, const char *key, void **value)
{
    return find(cache, rs_hash_block(0, key, strlen(key)), key, value);
}

void *rs_cache_add(rs_cache *cache, const char *key, void *value, size_t bytes)
{
    return add(cache, rs_hash_block(0, key, strlen(key)), key, value, bytes);
}

bool rs_cache_find_hash(rs_cache *cache, uint64_t hash, void **value)
{
    return find(cache, hash, "", value);
}

void *rs_cache_add_hash(rs_cache *cache, uint64_t hash, void *value, size_t bytes)
{
    return add(cache, hash, "", value, bytes);
}

void rs_cache_clear(rs_cache *cache)
{
    while (cache->oldest) { drop_oldest(cache); }
}
