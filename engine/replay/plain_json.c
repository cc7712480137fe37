/* One cursor serves both fast paths: walking a text beside the value that it should spell, and building its value. */
#include "replay/plain_json.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum {
    MAX_MEMBERS = 63,  /* one bit each */
    EXACT_DIGITS = 15, /* below 2^53, so that the digits and their power of ten are exact, and so is the quotient */
    MAX_DIGITS = 24,
    MAX_LENGTH = 4096,
    MAX_DEPTH = 6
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

/* The rest of a text whose opening quote has been taken, or NULL. */
static const char *build_text(cursor *c, rs_arena *arena)
{
    const char *first = c->at;
    const char *at = first;
    while (at < c->end && *at != '"') {
        const unsigned char byte = (unsigned char)*at;
        const size_t length = byte < 0x80 ? byte >= ' ' && byte != '\\' : rs_utf8_length(at, (size_t)(c->end - at));
        if (length == 0) { return NULL; }
        at += length;
    }
    if (at == c->end) { return NULL; }
    c->at = at + 1;
    return rs_arena_text(arena, first, (size_t)(at - first));
}

/* A key and its colon; NULL also if one of `earlier` has that key. */
static const char *build_key(cursor *c, rs_arena *arena, const rs_value *earlier, size_t count)
{
    const char *key = take(c, '"') ? build_text(c, arena) : NULL;
    for (size_t i = 0; key && i < count; i++) {
        if (earlier[i].key[0] == key[0] && strcmp(earlier[i].key, key) == 0) { return NULL; }
    }
    return take(c, ':') ? key : NULL;
}

static bool build(cursor *c, rs_arena *arena, int depth, rs_value *out);

/* The rest of a list or an object, as out->kind says. */
static bool build_items(cursor *c, rs_arena *arena, int depth, rs_value *out)
{
    const bool keyed = out->kind == RS_KIND_OBJECT;
    rs_value items[MAX_MEMBERS];
    uint32_t count = 0;
    for (; !take(c, keyed ? '}' : ']'); count++) {
        if (count == MAX_MEMBERS || depth == MAX_DEPTH || (count > 0 && !take(c, ','))) { return false; }
        const char *key = keyed ? build_key(c, arena, items, count) : NULL;
        if ((keyed && !key) || !build(c, arena, depth + 1, &items[count])) { return false; }
        items[count].key = key;
    }
    out->items = count ? memcpy(rs_arena_alloc(arena, count, sizeof *items), items, count * sizeof *items) : NULL;
    out->count = count;
    return true;
}

static bool build(cursor *c, rs_arena *arena, int depth, rs_value *out)
{
    skip_spaces(c);
    if (c->at == c->end) { return false; }
    switch (*c->at) {
    case '"':
        c->at++;
        *out = rs_text(NULL, build_text(c, arena));
        return out->kind == RS_KIND_TEXT;
    case '{':
    case '[':
        *out = (rs_value){.kind = *c->at++ == '{' ? RS_KIND_OBJECT : RS_KIND_LIST};
        return build_items(c, arena, depth, out);
    case 't':
    case 'f': *out = rs_bool(NULL, *c->at == 't'); return spells(c, out);
    case 'n': *out = rs_null(NULL); return spells(c, out);
    default: *out = rs_number(NULL, 0); return take_number(c, &out->number);
    }
}

const rs_value *rs_parse_plain(rs_arena *arena, const char *text, size_t length)
{
    if (length > MAX_LENGTH) { return NULL; }
    cursor c = {text, text + length};
    rs_value *root = rs_arena_alloc(arena, 1, sizeof *root);
    return build(&c, arena, 0, root) && c.at == c.end ? root : NULL;
}
