/* Text that grows, and the spelling of numbers in it. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "ringside/memory.h"

/* Makes room for `length` more bytes and a NUL, and returns where they go. */
static char *reserve(rs_buffer *buffer, size_t length)
{
    if (buffer->length + length >= buffer->capacity) {
        buffer->data = rs_grow(buffer->data, &buffer->capacity, buffer->length + length + 1, 1);
    }
    return buffer->data + buffer->length;
}

const char *rs_buffer_text(const rs_buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void rs_buffer_add(rs_buffer *buffer, const char *bytes, size_t length)
{
    char *end = reserve(buffer, length);
    if (length) { memcpy(end, bytes, length); }
    end[length] = '\0';
    buffer->length += length;
}

void rs_buffer_put(rs_buffer *buffer, const char *text)
{
    rs_buffer_add(buffer, text, strlen(text));
}

void rs_buffer_vformat(rs_buffer *buffer, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length < 0) { return; }
    vsnprintf(reserve(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    buffer->length += (size_t)length;
}

void rs_buffer_format(rs_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

/* Nearly every number in a replay is whole, and printf would be most of the cost of writing one. */
static void add_whole(rs_buffer *buffer, int64_t number)
{
    char digits[24];
    char *first = digits + sizeof digits;
    int64_t rest = number < 0 ? -number : number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0) { *--first = '-'; }
    rs_buffer_add(buffer, first, (size_t)(digits + sizeof digits - first));
}

static void add_fraction(rs_buffer *buffer, double number)
{
    static const char neutral[] = "0123456789e+-";
    char text[48];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) { break; }
    }
    /* Whatever else printf wrote is the locale's decimal mark. */
    const size_t whole = strspn(text, neutral);
    rs_buffer_add(buffer, text, whole);
    if (text[whole]) {
        rs_buffer_put(buffer, ".");
        rs_buffer_put(buffer, text + whole + strcspn(text + whole, neutral));
    }
}

void rs_buffer_number(rs_buffer *buffer, double number)
{
    if (fabs(number) <= 0x1p53 && number == (double)(int64_t)number) {
        add_whole(buffer, (int64_t)number);
    } else if (isfinite(number)) {
        add_fraction(buffer, number);
    } else {
        rs_buffer_put(buffer, "null");
    }
}

void rs_buffer_printable(rs_buffer *buffer, const char *text)
{
    while (*text) {
        uint32_t code = 0;
        const size_t length = rs_utf8_read(text, RS_UTF8_MAX, &code);
        if (length && !rs_is_control(code)) {
            rs_buffer_add(buffer, text, length);
        } else if (length > 1) {
            rs_buffer_format(buffer, "\\u%04x", (unsigned)code);
        } else if (*text == '\n') {
            rs_buffer_put(buffer, "\\n");
        } else {
            rs_buffer_format(buffer, "\\x%02x", (unsigned char)*text);
        }
        text += length ? length : 1;
    }
}

void rs_buffer_truncate(rs_buffer *buffer, size_t length)
{
    if (length >= buffer->length) { return; }
    buffer->length = length;
    buffer->data[length] = '\0';
}

void rs_buffer_free(rs_buffer *buffer)
{
    free(buffer->data);
    *buffer = (rs_buffer){0};
}
