/* A message is made safe to print, and to fit, once: here. */
#include "ringside/error.h"

#include <string.h>

#include "base/utf8.h"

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
    if (safe.length >= sizeof err->text) { rs_utf8_shorten(&safe, sizeof err->text - sizeof "..."); }
    memcpy(err->text, rs_buffer_text(&safe), safe.length + 1);
    rs_buffer_free(&safe);
    rs_buffer_free(&raw);
    return status;
}
