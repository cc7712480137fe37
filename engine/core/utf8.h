/* Reading UTF-8 one character at a time. */
#ifndef RS_CORE_UTF8_H
#define RS_CORE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RS_UTF8_MAX = 4 };

/* Reads the character that starts `text`, of which `left` bytes remain (or fewer, before a NUL), into *code.
 * Returns its length, or 0 if it is not valid UTF-8. */
size_t rs_utf8_read(const char *text, size_t left, uint32_t *code);

/* Whether a terminal would act on the character rather than show it: controls, line breaks, direction overrides. */
bool rs_is_control(uint32_t code);

#endif
