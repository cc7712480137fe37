#include "ringside/error.h"

#include <string.h>

#include "ringside/memory.h"

static const char ellipsis[] = "...";

/* Shortens `text` to fit in `room` bytes with its NUL, between two characters. */
static void shorten(rs_buffer *text, size_t room)
{
    if (text->length < room) { return; }
    size_t length = room - sizeof ellipsis;
    while (((unsigned char)text->data[length] & 0xc0) == 0x80) { length--; }
    rs_buffer_truncate(text, length);
    rs_buffer_put(text, ellipsis);
}

rs_status rs_fail(rs_error *err, rs_status status, const char *format, ...)
{
    if (!err) { return status; }
    rs_buffer raw = {0};
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(&raw, format, arguments);
    va_end(arguments);

    rs_buffer safe = {0};
    rs_buffer_printable(&safe, rs_buffer_text(&raw));
    shorten(&safe, sizeof err->text);
    memcpy(err->text, rs_buffer_text(&safe), safe.length + 1);
    rs_buffer_free(&safe);
    rs_buffer_free(&raw);
    return status;
}
