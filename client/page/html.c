#include "page/html.h"

#include <stdlib.h>
#include <string.h>

#include <sodium.h>

void rs_html_text(rs_buffer *out, const char *text)
{
    rs_buffer printable = {0};
    rs_buffer_printable(&printable, text);
    for (const char *at = rs_buffer_text(&printable); *at; at++) {
        switch (*at) {
        case '&': rs_buffer_put(out, "&amp;"); break;
        case '<': rs_buffer_put(out, "&lt;"); break;
        case '>': rs_buffer_put(out, "&gt;"); break;
        case '"': rs_buffer_put(out, "&quot;"); break;
        default: rs_buffer_add(out, at, 1); break;
        }
    }
    rs_buffer_free(&printable);
}

void rs_html_lines(rs_buffer *out, const char *text)
{
    rs_buffer line = {0};
    while (*text) {
        const size_t length = strcspn(text, "\r\n");
        rs_buffer_truncate(&line, 0);
        rs_buffer_add(&line, text, length);
        rs_html_text(out, rs_buffer_text(&line));
        text += length + strspn(text + length, "\r\n");
        if (*text) { rs_buffer_put(out, "\n"); }
    }
    rs_buffer_free(&line);
}

/* Only a '<' can end a script, and JSON has one only within a string. */
void rs_html_json(rs_buffer *out, const rs_value *value)
{
    rs_buffer json = {0};
    rs_write_json(&json, value);
    for (const char *at = rs_buffer_text(&json); *at; at++) {
        *at == '<' ? rs_buffer_put(out, "\\u003c") : rs_buffer_add(out, at, 1);
    }
    rs_buffer_free(&json);
}

void rs_html_base64(rs_buffer *out, const void *bytes, size_t length)
{
    const size_t size = sodium_base64_encoded_len(length, sodium_base64_VARIANT_ORIGINAL);
    char *text = rs_alloc(size, 1);
    rs_buffer_put(out, sodium_bin2base64(text, size, bytes, length, sodium_base64_VARIANT_ORIGINAL));
    free(text);
}
