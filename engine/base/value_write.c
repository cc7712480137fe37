/* Writes values as JSON. cJSON's printer is no use for a replay: it rounds long numbers, and allocates. */
#include "base/utf8.h"
#include "ringside/value.h"

static void put_char(rs_buffer *out, char c)
{
    if (out->length + 1 < out->capacity) {
        out->data[out->length++] = c;
        out->data[out->length] = '\0';
    } else {
        rs_buffer_add(out, &c, 1);
    }
}

static bool is_plain(char c)
{
    return (unsigned char)(c - ' ') < 0x7f - ' ' && c != '"' && c != '\\';
}

/* Writes one character that is not plain ASCII, and returns its length. All that a terminal would act on is escaped,
 * beyond what JSON asks, so that a replay is safe to print. */
static size_t put_special(rs_buffer *out, const char *text)
{
    uint32_t code = 0;
    const size_t length = rs_utf8_read(text, RS_UTF8_MAX, &code);
    if (length == 0) {
        rs_buffer_put(out, "\\ufffd");
        return 1;
    }
    if (code == '"' || code == '\\' || code == '\n') {
        put_char(out, '\\');
        put_char(out, (char)(code == '\n' ? 'n' : code));
    } else if (rs_is_control(code)) {
        rs_buffer_format(out, "\\u%04x", (unsigned)code);
    } else {
        rs_buffer_add(out, text, length);
    }
    return length;
}

static void put_string(rs_buffer *out, const char *text)
{
    put_char(out, '"');
    while (*text) {
        size_t plain = 0;
        while (is_plain(text[plain])) { plain++; }
        rs_buffer_add(out, text, plain);
        text += plain;
        if (*text) { text += put_special(out, text); }
    }
    put_char(out, '"');
}

static void put_items(rs_buffer *out, const rs_value *parent, const char brackets[2])
{
    put_char(out, brackets[0]);
    for (size_t i = 0; i < parent->count; i++) {
        if (i) { put_char(out, ','); }
        if (parent->kind == RS_KIND_OBJECT) {
            put_string(out, parent->items[i].key);
            put_char(out, ':');
        }
        rs_write_json(out, &parent->items[i]);
    }
    put_char(out, brackets[1]);
}

void rs_write_json(rs_buffer *out, const rs_value *value)
{
    switch (value ? value->kind : RS_KIND_NULL) {
    case RS_KIND_BOOL: rs_buffer_put(out, value->truth ? "true" : "false"); break;
    case RS_KIND_NUMBER: rs_buffer_number(out, value->number); break;
    case RS_KIND_TEXT: put_string(out, value->text); break;
    case RS_KIND_LIST: put_items(out, value, "[]"); break;
    case RS_KIND_OBJECT: put_items(out, value, "{}"); break;
    default: rs_buffer_put(out, "null"); break;
    }
}

void rs_write_event(void *buffer, const rs_value *event)
{
    rs_write_json(buffer, event);
    put_char(buffer, '\n');
}
