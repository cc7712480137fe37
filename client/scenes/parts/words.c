/* Phrases. Only ASCII letters change case, so any UTF-8 passes through whole. */
#include "scenes/parts/words.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ringside/memory.h"

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static char raised(char c)
{
    return (char)(is_lower(c) ? c - 'a' + 'A' : c);
}

rs_phrase rs_words(const char *format, ...)
{
    rs_phrase phrase = {""};
    va_list arguments;
    va_start(arguments, format);
    const int wanted = vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    if (wanted >= (int)sizeof phrase.text) {
        size_t end = sizeof phrase.text - 2;
        while (end > 0 && ((unsigned char)phrase.text[end] & 0xc0) == 0x80) { end--; }
        phrase.text[end] = '\0';
    }
    return phrase;
}

rs_phrase rs_words_of_id(const char *id)
{
    rs_phrase phrase = rs_words("%s", id ? id : "");
    for (char *c = strchr(phrase.text, '_'); c; c = strchr(c, '_')) { *c = ' '; }
    phrase.text[0] = raised(phrase.text[0]);
    return phrase;
}

rs_phrase rs_capitals(const char *id)
{
    rs_phrase phrase = rs_words_of_id(id);
    for (char *c = phrase.text; *c; c++) { *c = raised(*c); }
    return phrase;
}

static bool starts_with_any(const char *word, const char *stems)
{
    while (*stems) {
        const char *c = word;
        for (; *stems > ' ' && raised(*stems) == raised(*c); stems++) { c++; }
        if (*stems <= ' ') { return true; }
        while (*stems > ' ') { stems++; }
        if (*stems) { stems++; }
    }
    return false;
}

bool rs_mentions(const char *text, const char *stems)
{
    enum { LONGEST = 64 }; /* bytes of the text that are looked at */
    for (size_t i = 0; text && i < LONGEST && text[i]; i++) {
        const bool starts = i == 0 || !is_upper(raised(text[i - 1])) || (is_lower(text[i - 1]) && is_upper(text[i]));
        if (starts && starts_with_any(text + i, stems)) { return true; }
    }
    return false;
}

uint32_t rs_hash_of(const char *text)
{
    return rs_hash_text(text, sizeof(rs_phrase)) >> 8;
}

rs_phrase rs_brief(int64_t number)
{
    if (llabs(number) < 100000) { return rs_words("%" PRId64, number); }
    const char *suffix = "kMBTQ";
    int64_t tenths = number / 100;
    for (; llabs(tenths) >= 10000 && suffix[1]; suffix++) { tenths /= 1000; }
    if (llabs(tenths) >= 100) { return rs_words("%" PRId64 "%c", tenths / 10, *suffix); }
    return rs_words("%" PRId64 ".%lld%c", tenths / 10, llabs(tenths % 10), *suffix);
}

rs_phrase rs_decimal(double number)
{
    if (!(fabs(number) < 1e15)) { return rs_words("%.0e", number); }
    const long long hundredths = llround(fabs(number) * 100);
    const char *sign = number < 0 && hundredths > 0 ? "−" : "";
    const long long whole = hundredths / 100;
    const long long part = hundredths % 100;
    if (part == 0) { return rs_words("%s%lld", sign, whole); }
    return part % 10 == 0 ? rs_words("%s%lld.%lld", sign, whole, part / 10)
                          : rs_words("%s%lld.%02lld", sign, whole, part);
}
