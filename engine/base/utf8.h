/* Reading UTF-8 one character at a time. */
#ifndef RS_BASE_UTF8_H
#define RS_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ringside/memory.h"

enum { RS_UTF8_MAX = 4 };

/* Reads the character that starts `text`, of which `left` bytes remain (or fewer, before a NUL), into *code.
 * Returns its length, or 0 if it is not valid UTF-8. */
size_t rs_utf8_read(const char *text, size_t left, uint32_t *code);

/* The same, for the length alone. */
size_t rs_utf8_length(const char *text, size_t left);

/* Whether a terminal would act on the character rather than show it: controls, line breaks, direction overrides. */
bool rs_is_control(uint32_t code);

/* If `text` is longer than `length` bytes, cuts it there, or just before to keep a character whole, and adds "...". */
void rs_utf8_shorten(rs_buffer *text, size_t length);

#endif
