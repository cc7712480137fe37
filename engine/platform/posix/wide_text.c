/* These encodings have no state, so each piece gets a converter of its own. */
#include "platform/wide_text.h"

#include <errno.h>
#include <iconv.h>

size_t rs_wide_to_utf8(const char *bytes, size_t length, size_t width, bool big_endian, rs_buffer *out)
{
    static const char *const encodings[2][2] = {{"UTF-16LE", "UTF-16BE"}, {"UTF-32LE", "UTF-32BE"}};
    iconv_t converter = iconv_open("UTF-8", encodings[width == 4][big_endian]);
    if ((intptr_t)converter == -1) { rs_out_of_memory(); }
    char *from = (char *)bytes; /* iconv only reads it */
    for (int cause = 0; length >= width && cause != EINVAL;) {
        char piece[4096];
        char *to = piece;
        size_t room = sizeof piece;
        cause = iconv(converter, &from, &length, &to, &room) == (size_t)-1 ? errno : 0;
        rs_buffer_add(out, piece, sizeof piece - room);
        if (cause == EILSEQ && length >= width) {
            rs_buffer_put(out, RS_NEVER_UTF8);
            from += width;
            length -= width;
        }
    }
    iconv_close(converter);
    return length;
}
