/* One small scanner for each kind of token. None reads past `length`, since the text may not end in a NUL. */
#include "input/json_scan.h"

#include <stdbool.h>
#include <string.h>

#include "base/utf8.h"
#include "base/words.h"

enum {
    ESCAPE_BYTES = 6,
    HIGH_HALVES = 0xd800,
    LOW_HALVES = 0xdc00,
    HALVES_END = 0xe000,
    LONGEST_NUMBER = 63 /* that cJSON reads */
};

static rs_token fault_at(size_t offset, const char *fault)
{
    return (rs_token){RS_TOKEN_FAULT, offset, offset, fault};
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Whether `word`, in any letter case, stands at `offset`. */
static bool stands_at(const char *text, size_t length, size_t offset, const char *word)
{
    for (; *word; word++, offset++) {
        if (offset >= length || rs_lower(text[offset]) != *word) { return false; }
    }
    return true;
}

/* The code of the \u escape at `at`, or -1 if there is no whole one. */
static int32_t escaped_code(const char *text, size_t length, size_t at)
{
    static const char digits[] = "0123456789abcdef";
    if (at + ESCAPE_BYTES > length || text[at] != '\\' || text[at + 1] != 'u') { return -1; }
    int32_t code = 0;
    for (size_t i = 2; i < ESCAPE_BYTES; i++) {
        const char *digit = memchr(digits, rs_lower(text[at + i]), sizeof digits - 1);
        if (!digit) { return -1; }
        code = code * 16 + (int32_t)(digit - digits);
    }
    return code;
}

/* cJSON reads a broken \u escape as NUL, which would cut the text short, so each is checked here. */
static rs_token scan_escape(const char *text, size_t length, size_t at)
{
    const char kind = (char)(at + 1 < length ? text[at + 1] : '"');
    if (!kind || !strchr("\"\\/bfnrtu", kind)) { return fault_at(at, "an unknown escape; write a backslash as \\\\"); }
    if (kind != 'u') { return (rs_token){RS_TOKEN_STRING, at, at + 2}; }
    const int32_t code = escaped_code(text, length, at);
    const size_t end = at + ESCAPE_BYTES;
    if (code < 0) { return fault_at(at, "a broken \\u escape: it takes four hex digits; write a backslash as \\\\"); }
    if (code == 0) { return fault_at(at, "text may not hold a NUL character"); }
    if (code < HIGH_HALVES || code >= HALVES_END) { return (rs_token){RS_TOKEN_STRING, at, end}; }
    const int32_t low = escaped_code(text, length, end);
    return code < LOW_HALVES && low >= LOW_HALVES && low < HALVES_END
               ? (rs_token){RS_TOKEN_STRING, at, end + ESCAPE_BYTES}
               : fault_at(at, "a broken \\u escape: it is half of a surrogate pair");
}

static rs_token scan_string(const char *text, size_t length, size_t start)
{
    size_t at = start + 1;
    while (at < length && text[at] != '\n' && text[at] != '\r') {
        const unsigned char c = (unsigned char)text[at];
        size_t step = 1;
        if (c == '"') { return (rs_token){RS_TOKEN_STRING, start, at + 1}; }
        if (c == '\\') {
            const rs_token escape = scan_escape(text, length, at);
            if (escape.fault) { return escape; }
            step = escape.end - at;
        } else if (c >= 0x80) {
            step = rs_utf8_length(text + at, length - at);
            if (step == 0) { return fault_at(at, "this is not UTF-8"); }
        } else if (c < ' ' && c != '\t') {
            return fault_at(at, "a control character inside text");
        }
        at += step;
    }
    return fault_at(start, "this text has no closing quote");
}

static size_t skip_digits(const char *text, size_t length, size_t at)
{
    while (at < length && is_digit(text[at])) { at++; }
    return at;
}

static rs_token scan_number(const char *text, size_t length, size_t start)
{
    const size_t first = start + (text[start] == '-');
    size_t at = skip_digits(text, length, first);
    bool valid = at > first;
    /* "1,050" in a list would otherwise be read as two numbers. */
    if (at > first + 1 && text[first] == '0') { return fault_at(start, "a number may not start with 0"); }
    if (at < length && text[at] == '.') { at = skip_digits(text, length, at + 1); }
    if (at < length && rs_lower(text[at]) == 'e') {
        const size_t digits = at + 1 + (at + 1 < length && (text[at + 1] == '+' || text[at + 1] == '-'));
        at = skip_digits(text, length, digits);
        valid = valid && at > digits;
    }
    if (at - start > LONGEST_NUMBER) {
        return fault_at(start, "a number too long to read: the limit is 63 characters");
    }
    return valid ? (rs_token){RS_TOKEN_NUMBER, start, at} : fault_at(start, "this is not a number");
}

static rs_token scan_other(const char *text, size_t length, size_t start)
{
    static const char *const words[] = {"true", "false", "null"};
    static const char *const odd_spaces[] = {"\xc2\xa0", "\xef\xbb\xbf"}; /* no-break space, byte order mark */
    size_t at = start;
    if (stands_at(text, length, start, "//") || text[start] == '#') {
        while (at < length && text[at] != '\n' && text[at] != '\r') { at++; }
        return (rs_token){RS_TOKEN_FILLER, start, at};
    }
    if (stands_at(text, length, start, "/*")) {
        for (at += 2; at < length; at++) {
            if (stands_at(text, length, at, "*/")) { return (rs_token){RS_TOKEN_FILLER, start, at + 2}; }
        }
        return fault_at(start, "this comment is never closed");
    }
    for (size_t i = 0; i < RS_COUNT(words); i++) {
        if (stands_at(text, length, at, words[i])) { return (rs_token){RS_TOKEN_WORD, at, at + strlen(words[i])}; }
    }
    for (size_t i = 0; i < RS_COUNT(odd_spaces); i++) {
        const char *space = odd_spaces[i];
        if (stands_at(text, length, at, space)) { return (rs_token){RS_TOKEN_FILLER, at, at + strlen(space)}; }
    }
    if (stands_at(text, length, start, "nan") || stands_at(text, length, start, "inf")) {
        return fault_at(start, "JSON has no NaN or Infinity");
    }
    if (stands_at(text, length, start, "```")) { return fault_at(start, "a Markdown code fence; remove it"); }
    return fault_at(start, "this is not JSON: keys and text go in straight double quotes");
}

rs_token rs_json_token(const char *text, size_t length, size_t offset)
{
    for (; offset < length; offset++) {
        switch (text[offset]) {
        case ' ':
        case '\t':
        case '\n':
        case '\r': break;
        case '{':
        case '[': return (rs_token){RS_TOKEN_OPEN, offset, offset + 1};
        case '}':
        case ']': return (rs_token){RS_TOKEN_CLOSE, offset, offset + 1};
        case ',': return (rs_token){RS_TOKEN_COMMA, offset, offset + 1};
        case ':': return (rs_token){RS_TOKEN_COLON, offset, offset + 1};
        case '"': return scan_string(text, length, offset);
        default:
            return is_digit(text[offset]) || text[offset] == '-' ? scan_number(text, length, offset)
                                                                 : scan_other(text, length, offset);
        }
    }
    return (rs_token){RS_TOKEN_END, length, length};
}
