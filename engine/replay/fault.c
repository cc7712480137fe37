/* The wording of a fault. */
#include "replay/fault.h"

#include <string.h>

#include "base/utf8.h"

enum { LONGEST_VALUE = 120 };

/* Appends a value as JSON, with the end of a long one left off at a character's boundary. */
static void put_value(rs_buffer *out, const rs_value *value)
{
    const size_t limit = out->length + LONGEST_VALUE;
    rs_write_json(out, value);
    rs_utf8_shorten(out, limit);
}

/* Appends where two lists first differ, and narrows them to the items there. */
static void narrow(rs_buffer *out, const rs_value **found, const rs_value **right)
{
    while (rs_is(*found, RS_KIND_LIST) && rs_is(*right, RS_KIND_LIST) && rs_size(*found) == rs_size(*right)) {
        size_t i = 0;
        while (i < rs_size(*right) && rs_equal(rs_at(*found, i), rs_at(*right, i))) { i++; }
        if (i == rs_size(*right)) { return; }
        rs_buffer_format(out, "[%zu]", i);
        *found = rs_at(*found, i);
        *right = rs_at(*right, i);
    }
}

rs_status rs_fault_in_field(rs_fault *fault, const rs_value *recorded, const rs_value *expected, const char *field)
{
    const rs_value *found = rs_get(recorded, field);
    const rs_value *right = rs_get(expected, field);
    rs_buffer text = {0};
    if (strcmp(field, "type") != 0) { rs_buffer_format(&text, "%s.", rs_get_text(expected, RS_KEY(type), "event")); }
    rs_buffer_put(&text, field);
    narrow(&text, &found, &right);
    rs_buffer_put(&text, found ? " is " : " is missing");
    if (found) { put_value(&text, found); }
    rs_buffer_put(&text, right ? ", but should be " : ", but should not be there");
    if (right) { put_value(&text, right); }
    rs_fault_with(fault, field, expected, "%s", text.data);
    rs_buffer_free(&text);
    return RS_MISMATCH;
}

rs_status rs_fault_with(rs_fault *fault, const char *field, const rs_value *expected, const char *format, ...)
{
    rs_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(&text, format, arguments);
    va_end(arguments);
    fault->field = field;
    fault->expected = expected;
    rs_fail(&fault->why, RS_MISMATCH, "%s", rs_buffer_text(&text));
    rs_buffer_free(&text);
    return RS_MISMATCH;
}
