/* Strict UTF-8: an overlong form, a surrogate or a code past U+10FFFF is no character. */
#include "core/utf8.h"

size_t rs_utf8_read(const char *text, size_t left, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000}; /* by length; anything less is overlong */
    if (left == 0) { return 0; }
    const unsigned char *bytes = (const unsigned char *)text;
    *code = bytes[0];
    if (bytes[0] < 0x80) { return 1; }
    const size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || length > left) { return 0; }
    *code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) { return 0; }
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    const bool surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < least[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

bool rs_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

size_t rs_utf8_length(const char *text, size_t left)
{
    uint32_t code = 0;
    return rs_utf8_read(text, left, &code);
}

void rs_utf8_shorten(rs_buffer *text, size_t length)
{
    if (text->length <= length) { return; }
    while (length > 0 && ((unsigned char)text->data[length] & 0xc0) == 0x80) { length--; }
    rs_buffer_truncate(text, length);
    rs_buffer_put(text, "...");
}
