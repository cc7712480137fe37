/* Strict UTF-8: an overlong form, a surrogate or a code past U+10FFFF is no character. */
#include "base/utf8.h"

#include <string.h>

#include <utf8proc.h>

size_t rs_utf8_read(const char *text, size_t left, uint32_t *code)
{
    if (left == 0) { return 0; }
    *code = (unsigned char)*text;
    if (*code < 0x80) { return 1; }
    utf8proc_int32_t decoded = 0;
    const size_t most = strnlen(text, left < RS_UTF8_MAX ? left : RS_UTF8_MAX);
    const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)most, &decoded);
    if (length <= 0) { return 0; }
    *code = (uint32_t)decoded;
    return (size_t)length;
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
