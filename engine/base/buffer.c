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
    enum { USUAL_BYTES = 128 }; /* so that most text is formatted only once */
    va_list first;
    va_copy(first, arguments);
    char *end = reserve(buffer, USUAL_BYTES);
    const size_t room = buffer->capacity - buffer->length;
    const int length = vsnprintf(end, room, format, first);
    va_end(first);
    if (length < 0) {
        *end = '\0';
        return;
    }
    if ((size_t)length >= room) { vsnprintf(reserve(buffer, (size_t)length), (size_t)length + 1, format, arguments); }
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

/* Passes quickly over what most names are made of, and is sure to be printable: ASCII, and U+3000 to U+CFFF. */
static const char *skip_plain(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text;; at += 3) {
        while (*at >= ' ' && *at < 0x7f) { at++; }
        if (*at < 0xe3 || *at > 0xec || (at[1] & 0xc0) != 0x80 || (at[2] & 0xc0) != 0x80) { return (const char *)at; }
    }
}

void rs_buffer_printable(rs_buffer *buffer, const char *text)
{
    const char *run = text; /* of characters that stay as they are */
    while (*(text = skip_plain(text))) {
        uint32_t code = 0;
        const size_t length = rs_utf8_read(text, RS_UTF8_MAX, &code);
        if (length && !rs_is_control(code)) {
            text += length;
            continue;
        }
        rs_buffer_add(buffer, run, (size_t)(text - run));
        char escape[] = "\\u0000";
        const size_t digits = length > 1 ? 4 : *text == '\n' ? 0 : 2;
        escape[1] = "n?x?u"[digits];
        for (size_t i = 0; i < digits; i++) { escape[1 + digits - i] = "0123456789abcdef"[code >> (4 * i) & 0xf]; }
        rs_buffer_add(buffer, escape, 2 + digits);
        run = text += length ? length : 1;
    }
    if (text > run) { rs_buffer_add(buffer, run, (size_t)(text - run)); }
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
