/* Walks a text beside the value that it should spell. */
#include "replay/spelling.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_MEMBERS = 63,  /* one bit each */
    EXACT_DIGITS = 15, /* below 2^53, so that the digits and their power of ten are exact, and so is the quotient */
    MAX_DIGITS = 24
};

typedef struct {
    const char *at, *end;
} cursor;

static void skip_spaces(cursor *c)
{
    while (c->at < c->end && *c->at == ' ') { c->at++; }
}

static bool take(cursor *c, char mark)
{
    skip_spaces(c);
    if (c->at == c->end || *c->at != mark) { return false; }
    c->at++;
    return true;
}

/* Moves on only if `word` comes next, and needs no escape. */
static bool take_word(cursor *c, const char *word, bool quoted)
{
    const char *at = c->at;
    for (; *word; word++, at++) {
        if (at == c->end || *at != *word || *at == '"' || *at == '\\' || (unsigned char)*at < ' ') { return false; }
    }
    if (quoted && (at == c->end || *at++ != '"')) { return false; }
    c->at = at;
    return true;
}

static size_t take_digits(cursor *c, uint64_t *digits)
{
    const char *first = c->at;
    while (c->at < c->end && *c->at >= '0' && *c->at <= '9') { *digits = *digits * 10 + (uint64_t)(*c->at++ - '0'); }
    return (size_t)(c->at - first);
}

/* Has the C library read the digits, with an exponent in place of the point, which it would read by the locale. */
static double read_long_number(const char *digits, const char *end, size_t decimals)
{
    char text[MAX_DIGITS + sizeof "e-00"] = {0};
    char *out = text;
    for (; digits < end; digits++) {
        if (*digits != '.') { *out++ = *digits; }
    }
    *out++ = 'e';
    *out++ = '-';
    *out++ = (char)('0' + decimals / 10);
    *out = (char)('0' + decimals % 10);
    return strtod(text, NULL);
}

static bool take_number(cursor *c, double *number)
{
    const bool negative = take(c, '-');
    const char *first = c->at;
    uint64_t digits = 0;
    const size_t whole = take_digits(c, &digits);
    size_t decimals = 0;
    if (whole == 0 || (whole > 1 && *first == '0')) { return false; }
    if (take_word(c, ".", false)) {
        decimals = take_digits(c, &digits);
        if (decimals == 0) { return false; }
    }
    if (whole + decimals > MAX_DIGITS) { return false; }
    double scale = 1;
    for (size_t i = 0; i < decimals; i++) { scale *= 10; }
    const bool exact = whole + decimals <= EXACT_DIGITS;
    const double size = exact ? (double)digits / scale : read_long_number(first, c->at, decimals);
    *number = negative ? -size : size;
    return true;
}

static bool spells(cursor *c, const rs_value *value);

static bool spells_list(cursor *c, const rs_value *list)
{
    for (size_t i = 0; i < list->count; i++) {
        if ((i > 0 && !take(c, ',')) || !spells(c, &list->items[i])) { return false; }
    }
    return take(c, ']');
}

static bool spells_object(cursor *c, const rs_value *object)
{
    const size_t count = object->count;
    if (count > MAX_MEMBERS) { return false; }
    uint64_t met = 0;
    for (size_t done = 0; done < count; done++) {
        if ((done > 0 && !take(c, ',')) || !take(c, '"')) { return false; }
        size_t i = 0;
        while (i < count && ((met >> i & 1) || !take_word(c, object->items[i].key, true))) { i++; }
        if (i == count || !take(c, ':') || !spells(c, &object->items[i])) { return false; }
        met |= UINT64_C(1) << i;
    }
    return take(c, '}');
}

static bool spells(cursor *c, const rs_value *value)
{
    double number;
    skip_spaces(c);
    switch (value->kind) {
    case RS_KIND_NULL: return take_word(c, "null", false);
    case RS_KIND_BOOL: return take_word(c, value->truth ? "true" : "false", false);
    case RS_KIND_NUMBER: return take_number(c, &number) && number == value->number;
    case RS_KIND_TEXT: return take(c, '"') && take_word(c, value->text, true);
    case RS_KIND_LIST: return take(c, '[') && spells_list(c, value);
    case RS_KIND_OBJECT: return take(c, '{') && spells_object(c, value);
    default: return false;
    }
}

bool rs_text_spells(const char *text, size_t length, const rs_value *expected)
{
    cursor c = {text, text + length};
    return spells(&c, expected) && c.at == c.end;
}
