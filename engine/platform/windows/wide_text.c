/* Windows converts only little-endian UTF-16, and does not say where it found a fault. */
#include "platform/wide_text.h"

#include <utf8proc.h>

#include "platform/windows/win32.h"

static uint32_t unit_at(const char *bytes, size_t width, bool big_endian)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < width; i++) { unit = unit << 8 | (uint8_t)bytes[big_endian ? i : width - 1 - i]; }
    return unit;
}

size_t rs_wide_to_utf8(const char *bytes, size_t length, size_t width, bool big_endian, rs_buffer *out)
{
    for (size_t used = 0; length >= width; bytes += used, length -= used) {
        uint32_t code = unit_at(bytes, width, big_endian);
        used = width;
        if (width == 2 && IS_HIGH_SURROGATE(code)) {
            if (length < 2 * width) { break; }
            const uint32_t low = unit_at(bytes + width, width, big_endian);
            if (IS_LOW_SURROGATE(low)) {
                code = 0x10000 + ((code - HIGH_SURROGATE_START) << 10) + (low - LOW_SURROGATE_START);
                used += width;
            }
        }
        utf8proc_uint8_t utf8[4];
        if (utf8proc_codepoint_valid((utf8proc_int32_t)code)) {
            rs_buffer_add(out, (const char *)utf8, (size_t)utf8proc_encode_char((utf8proc_int32_t)code, utf8));
        } else {
            rs_buffer_put(out, RS_NEVER_UTF8);
        }
    }
    return length;
}
