/* Allocation, arenas, and text that grows.
 *
 * Every input has a limit (limits.h), so running out of memory is no fault of a file's and nothing that a
 * caller could mend: these functions end the program (rs_out_of_memory) rather than return NULL. */
#ifndef RINGSIDE_MEMORY_H
#define RINGSIDE_MEMORY_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "ringside/error.h"

/* Marks a function that never returns. */
#if defined(__GNUC__)
#define RS_NORETURN __attribute__((noreturn))
#else
#define RS_NORETURN
#endif

/* The number of elements in an array. */
#define RS_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Names what to call when memory runs out, on any thread. It must not allocate; if it returns, the program aborts. */
void rs_on_out_of_memory(void (*handler)(void));

/* Calls that handler. Use it too where a library fails for want of memory. */
RS_NORETURN void rs_out_of_memory(void);

/* Returns `count` zeroed elements, to be released with free(). */
void *rs_alloc(size_t count, size_t size);

/* Returns `array`, moved if need be so that it has room for `needed` elements, and updates `capacity`. */
void *rs_grow(void *array, size_t *capacity, size_t needed, size_t size);

/* Many allocations with one lifetime. Zero is an empty arena. */
typedef struct {
    struct rs_arena_block *newest;
    size_t bytes; /* taken from the system */
} rs_arena;

/* Returns `count` zeroed elements that live until the arena is cleared or freed. */
void *rs_arena_alloc(rs_arena *arena, size_t count, size_t size);

/* Copies `length` bytes into the arena as a string. */
char *rs_arena_text(rs_arena *arena, const char *text, size_t length);

/* Copies a string into the arena. NULL gives NULL. */
char *rs_arena_copy(rs_arena *arena, const char *text);

/* Formats a string in the arena. */
char *rs_arena_format(rs_arena *arena, const char *format, ...) RS_PRINTF(2, 3);

/* Drops every allocation but keeps one block, so that an arena used once an event soon stops calling malloc. */
void rs_arena_clear(rs_arena *arena);

/* Releases everything and leaves an empty arena. */
void rs_arena_free(rs_arena *arena);

/* Text that grows. Zero is an empty buffer; once anything is added, `data` ends in a NUL. */
typedef struct {
    char *data;
    size_t length, capacity;
} rs_buffer;

/* The buffer's text; never NULL. */
const char *rs_buffer_text(const rs_buffer *buffer);

/* Appends `length` bytes. */
void rs_buffer_add(rs_buffer *buffer, const char *bytes, size_t length);

/* Appends a string. */
void rs_buffer_put(rs_buffer *buffer, const char *text);

/* Appends formatted text. Use rs_buffer_number for fractions, which printf spells by the locale. */
void rs_buffer_format(rs_buffer *buffer, const char *format, ...) RS_PRINTF(2, 3);

/* As rs_buffer_format, for a caller that has a va_list. */
void rs_buffer_vformat(rs_buffer *buffer, const char *format, va_list arguments) RS_PRINTF(2, 0);

/* Appends a number as JSON spells it, in any locale, with enough digits to read back as the same double. */
void rs_buffer_number(rs_buffer *buffer, double number);

/* Appends a user's text so that it is safe on a terminal: control characters and bad UTF-8 become visible escapes. */
void rs_buffer_printable(rs_buffer *buffer, const char *text);

/* Shortens the text to `length` bytes, keeping the memory. */
void rs_buffer_truncate(rs_buffer *buffer, size_t length);

/* Releases the memory and leaves an empty buffer. */
void rs_buffer_free(rs_buffer *buffer);

/* The FNV-1a hash of a string, or of its first `most` bytes if it is longer. */
static inline uint32_t rs_hash_text(const char *text, size_t most)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < most && text[i]; i++) { hash = (hash ^ (unsigned char)text[i]) * 16777619U; }
    return hash;
}

/* The ending of a noun that follows `count`: "s", or nothing after 1. */
static inline const char *rs_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
