/* Allocation that cannot fail, and arenas. */
#include "ringside/memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 8, SMALLEST_BLOCK = 4 << 10, LARGEST_BLOCK = 1 << 20 };

typedef struct rs_arena_block {
    struct rs_arena_block *older;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
} block;

/* Allocation has no context to keep it in. It is set once, before any thread starts. */
static void (*last_words)(void);

void rs_on_out_of_memory(void (*handler)(void))
{
    last_words = handler;
}

void rs_out_of_memory(void)
{
    if (last_words) { last_words(); }
    abort();
}

static size_t product(size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 4 / size) { rs_out_of_memory(); }
    return count * size;
}

static void *got(void *memory)
{
    if (!memory) { rs_out_of_memory(); }
    return memory;
}

void *rs_alloc(size_t count, size_t size)
{
    const size_t bytes = product(count, size);
    return got(calloc(bytes ? bytes : 1, 1));
}

void *rs_grow(void *array, size_t *capacity, size_t needed, size_t size)
{
    if (array && needed <= *capacity) { return array; }
    const size_t roomier = *capacity + *capacity / 2 + FIRST_CAPACITY;
    *capacity = needed > roomier ? needed : roomier;
    const size_t bytes = product(*capacity, size);
    return got(realloc(array, bytes ? bytes : 1));
}

/* Blocks grow with the arena, so a small one stays small and a large one seldom calls malloc. */
static block *add_block(rs_arena *arena, size_t needed)
{
    size_t size = arena->bytes < SMALLEST_BLOCK ? SMALLEST_BLOCK : arena->bytes;
    if (size > LARGEST_BLOCK) { size = LARGEST_BLOCK; }
    if (size < needed) { size = needed; }
    block *added = got(malloc(sizeof *added + size));
    *added = (block){.older = arena->newest, .size = size};
    arena->newest = added;
    arena->bytes += size;
    return added;
}

static void *take(rs_arena *arena, size_t bytes, size_t alignment)
{
    block *from = arena->newest;
    size_t start = from ? (from->used + alignment - 1) & ~(alignment - 1) : 0;
    if (!from || start + bytes > from->size) {
        from = add_block(arena, bytes);
        start = 0;
    }
    from->used = start + bytes;
    return from->bytes + start;
}

void *rs_arena_alloc(rs_arena *arena, size_t count, size_t size)
{
    const size_t bytes = product(count, size);
    return memset(take(arena, bytes, alignof(max_align_t)), 0, bytes);
}

char *rs_arena_text(rs_arena *arena, const char *text, size_t length)
{
    char *copy = take(arena, length + 1, 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *rs_arena_copy(rs_arena *arena, const char *text)
{
    return text ? rs_arena_text(arena, text, strlen(text)) : NULL;
}

char *rs_arena_format(rs_arena *arena, const char *format, ...)
{
    rs_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(&text, format, arguments);
    va_end(arguments);
    char *copy = rs_arena_text(arena, rs_buffer_text(&text), text.length);
    rs_buffer_free(&text);
    return copy;
}

static void free_blocks(block *newest)
{
    while (newest) {
        block *older = newest->older;
        free(newest);
        newest = older;
    }
}

void rs_arena_clear(rs_arena *arena)
{
    block *kept = arena->newest;
    if (!kept) { return; }
    free_blocks(kept->older);
    kept->older = NULL;
    kept->used = 0;
    arena->bytes = kept->size;
}

void rs_arena_free(rs_arena *arena)
{
    free_blocks(arena->newest);
    *arena = (rs_arena){0};
}
