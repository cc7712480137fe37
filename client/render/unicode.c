#include "render/unicode.h"

#include <string.h>

#include <utf8proc.h>

enum { REPLACEMENT = 0xfffd, EMOJI_SELECTOR = 0xfe0f, FIRST_ASTRAL = 0x10000, ASCII = 0x80, VIRAMA_CLASS = 9 };
enum { LONGEST_CLUSTER = 32 /* code points: no language needs more, but a stack of accents can go on for ever */ };

static const utf8proc_property_t *property_of(uint32_t code)
{
    return utf8proc_get_property((utf8proc_int32_t)code);
}

static bool is_control(uint32_t code)
{
    const int category = property_of(code)->category;
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool rs_is_invisible(uint32_t code)
{
    return property_of(code)->ignorable;
}

/* The narrow pictographs of the first plane, such as the copyright sign, are text unless the selector follows. */
bool rs_is_emoji(uint32_t code)
{
    const utf8proc_property_t *property = property_of(code);
    if (code == EMOJI_SELECTOR || property->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR) { return true; }
    return property->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC &&
           (code >= FIRST_ASTRAL || property->charwidth == 2);
}

uint32_t rs_utf8_next(const char **text)
{
    if (!**text) { return 0; }
    utf8proc_int32_t code = (unsigned char)**text;
    const utf8proc_ssize_t length =
        code < ASCII ? 1
                     : utf8proc_iterate((const utf8proc_uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &code);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)code : REPLACEMENT;
}

/* Unicode has kept the consonants of an Indic conjunct together only since 15.1, which utf8proc may predate. */
static bool is_conjunct(uint32_t before, uint32_t after)
{
    return property_of(before)->combining_class == VIRAMA_CLASS && property_of(after)->category == UTF8PROC_CATEGORY_LO;
}

const char *rs_cluster_end(const char *text)
{
    uint32_t last = rs_utf8_next(&text);
    utf8proc_int32_t state = 0;
    for (int count = 1; count < LONGEST_CLUSTER && (unsigned char)*text >= ASCII; count++) {
        const char *after = text;
        const uint32_t code = rs_utf8_next(&after);
        const bool parts = utf8proc_grapheme_break_stateful((utf8proc_int32_t)last, (utf8proc_int32_t)code, &state);
        if (parts && !is_conjunct(last, code)) { break; }
        last = code;
        text = after;
    }
    return text;
}

bool rs_utf8_clean(const char *text, size_t length, char *out, size_t size)
{
    size_t used = 0;
    out[0] = '\0';
    for (const char *at = text; (size_t)(at - text) < length && *at;) {
        size_t whole = used;
        for (const char *end = rs_cluster_end(at); at < end;) {
            const char *start = at;
            uint32_t code = rs_utf8_next(&at);
            const char *stand_in = code == REPLACEMENT ? "\xef\xbf\xbd" : is_control(code) ? " " : NULL;
            size_t count = stand_in ? strlen(stand_in) : (size_t)(at - start);
            if (used + count >= size) {
                out[whole] = '\0';
                return false;
            }
            memcpy(out + used, stand_in ? stand_in : start, count);
            used += count;
        }
        out[used] = '\0';
    }
    return true;
}
