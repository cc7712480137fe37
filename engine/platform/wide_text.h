/* UTF-16 and UTF-32, for which POSIX has iconv and Windows has not. */
#ifndef RS_PLATFORM_WIDE_TEXT_H
#define RS_PLATFORM_WIDE_TEXT_H

#include <stdbool.h>

#include "ringside/memory.h"

/* What stands for a unit that is no character. No UTF-8 holds this byte, so its reader will complain of it. */
#define RS_NEVER_UTF8 "\xff"

/* Appends text in units of `width` bytes, 2 or 4, as UTF-8. Returns how many bytes at its end it left, since they are
 * only the start of a character. */
size_t rs_wide_to_utf8(const char *bytes, size_t length, size_t width, bool big_endian, rs_buffer *out);

#endif
