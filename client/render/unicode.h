/* What drawing needs to know of Unicode, from utf8proc. */
#ifndef RS_RENDER_UNICODE_H
#define RS_RENDER_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads one code point and moves past it, except at the end. A bad byte gives U+FFFD. */
uint32_t rs_utf8_next(const char **text);
/* The end of the character, as a reader sees it, that starts at `text`: a letter with its marks, or a whole emoji. */
const char *rs_cluster_end(const char *text);
/* Copies as many whole characters of the first `length` bytes as fit in `size` bytes, as good UTF-8 with spaces for
 * control characters. False if some did not fit. */
bool rs_utf8_clean(const char *text, size_t length, char *out, size_t size);
/* Whether a code point only steers its neighbours, and so needs no glyph. */
bool rs_is_invisible(uint32_t code);
/* Whether a code point asks for its character to be drawn as a picture. */
bool rs_is_emoji(uint32_t code);

#endif
