/* A number is cut into digits under each of the two decimal marks. If only one cut makes sense, that is the number. */
#include "input/decimal.h"

#include <stdbool.h>
#include <string.h>

enum {
    MAX_DIGITS = 40,
    MAX_WHOLE_DIGITS = 14,
    PLACES = 4,
    NOISE_PLACES = 5, /* that many 0s or 9s after the last place are a double's rounding, as in 0.6400000000000001 */
    GROUP = 3
};

typedef struct {
    char digits[MAX_DIGITS];
    int count;
    int point; /* how many of them come before the decimal mark; an exponent may move it outside them */
    bool negative;
    bool marked; /* a point or a comma was met, in either role */
} numeral;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Moves past `prefix`, if it is there. */
static bool skip(const char **at, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (strncmp(*at, prefix, length) != 0) { return false; }
    *at += length;
    return true;
}

static int take_digits(const char **at, numeral *number)
{
    const int before = number->count;
    while (is_digit(**at) && number->count < MAX_DIGITS) { number->digits[number->count++] = *(*at)++; }
    return number->count - before;
}

/* Takes the digits before the mark, which may stand in groups of three. */
static bool take_whole_part(const char **at, char mark, numeral *number)
{
    const char *const separators[] = {mark == '.' ? "," : ".", " ", "'", "\u00a0", "\u202f", "\u2019"};
    const int lead = take_digits(at, number);
    if (lead < 1 || lead > GROUP || number->digits[0] == '0') { return true; }
    for (size_t i = 0; i < sizeof separators / sizeof *separators && number->count == lead; i++) {
        while (skip(at, separators[i])) {
            if (take_digits(at, number) != GROUP) { return false; }
            number->marked |= i == 0;
        }
    }
    return true;
}

static bool take_exponent(const char **at, numeral *number)
{
    if (!skip(at, "e") && !skip(at, "E")) { return true; }
    const bool negative = !skip(at, "+") && skip(at, "-");
    int exponent = 0, length = 0;
    for (; is_digit(**at) && length < GROUP; length++) { exponent = exponent * 10 + *(*at)++ - '0'; }
    number->point += negative ? -exponent : exponent;
    return length > 0;
}

/* Whether `text` is a number under that decimal mark. */
static bool cut(const char *text, char mark, numeral *number)
{
    *number = (numeral){0};
    number->negative = !skip(&text, "+") && (skip(&text, "-") || skip(&text, "\u2212"));
    if (!take_whole_part(&text, mark, number)) { return false; }
    number->point = number->count;
    if (*text == mark) {
        text++;
        number->marked = true;
        take_digits(&text, number);
    }
    return number->count > 0 && take_exponent(&text, number) && !*text;
}

static int digit_at(const numeral *number, int index)
{
    return index >= 0 && index < number->count ? number->digits[index] - '0' : 0;
}

static rs_decimal_result evaluate(const numeral *number, int64_t *out)
{
    const int end = number->point + PLACES;
    int64_t value = 0;
    for (int i = 0; i < end; i++) {
        if (digit_at(number, i) && number->point - i > MAX_WHOLE_DIGITS) { return RS_DECIMAL_TOO_LARGE; }
        value = value * 10 + digit_at(number, i);
    }
    const int noise = digit_at(number, end) == 9 ? 9 : 0;
    for (int i = end; i < end + NOISE_PLACES; i++) {
        if (digit_at(number, i) != noise) { return RS_DECIMAL_TOO_FINE; }
    }
    if (number->point > number->count) { return RS_DECIMAL_ROUNDED; }
    value += noise == 9;
    *out = number->negative ? -value : value;
    return RS_DECIMAL_OK;
}

char rs_decimal_mark(const char *text)
{
    numeral number;
    const bool point = cut(text, '.', &number);
    const bool comma = cut(text, ',', &number);
    return (char)(point == comma ? 0 : point ? '.' : ',');
}

rs_decimal_result rs_decimal_read(const char *text, char mark, int64_t *out)
{
    numeral by_point, by_comma;
    const bool point = cut(text, '.', &by_point);
    const bool comma = cut(text, ',', &by_comma);
    *out = 0;
    if (!point && !comma) { return RS_DECIMAL_MALFORMED; }
    if (point && comma && by_point.marked && !mark) { return RS_DECIMAL_AMBIGUOUS; }
    return evaluate(!comma || (point && mark == '.') ? &by_point : &by_comma, out);
}
