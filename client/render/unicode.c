/* Decoding, and a compact approximation of Unicode's grapheme clusters that errs towards keeping things together. */
#include "render/unicode.h"

#include <string.h>

enum { REPLACEMENT = 0xfffd, JOINER = 0x200d };

/* Marks, vowel signs, variation selectors, skin tones and tags: what attaches to the character before. */
static const struct {
    uint32_t first, last;
} extenders[] = {
    {0x0300, 0x036f}, {0x0483, 0x0489}, {0x0591, 0x05c7}, {0x0610, 0x061a}, {0x064b, 0x065f},   {0x0670, 0x0670},
    {0x06d6, 0x06ed}, {0x0dca, 0x0ddf}, {0x0e31, 0x0e31}, {0x0e33, 0x0e3a}, {0x0e47, 0x0e4e},   {0x0eb1, 0x0eb1},
    {0x0eb3, 0x0ebc}, {0x0ec8, 0x0ece}, {0x0f71, 0x0fbc}, {0x102b, 0x103e}, {0x1160, 0x11ff},   {0x17b4, 0x17d3},
    {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff}, {0x200c, 0x200d}, {0x20d0, 0x20ff}, {0x302a, 0x302f},   {0x3099, 0x309a},
    {0xd7b0, 0xd7ff}, {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f}, {0xff9e, 0xff9f}, {0x1f3fb, 0x1f3ff}, {0xe0020, 0xe01ef},
};

static bool within(uint32_t code, uint32_t first, uint32_t last)
{
    return code >= first && code <= last;
}

/* The blocks from Devanagari to Malayalam share one layout. This is a code point's place in it, or else 0xff. */
static uint32_t indic_place(uint32_t code)
{
    return within(code, 0x0900, 0x0d7f) ? code & 0x7f : 0xff;
}

static bool extends(uint32_t code)
{
    uint32_t place = indic_place(code);
    if (place <= 0x03 || (within(place, 0x3a, 0x57) && place != 0x3d && place != 0x50) || within(place, 0x62, 0x63)) {
        return true;
    }
    for (size_t i = 0; i < sizeof extenders / sizeof *extenders && code >= extenders[i].first; i++) {
        if (code <= extenders[i].last) { return true; }
    }
    return false;
}

static bool joins_next(uint32_t code)
{
    const uint32_t virama = 0x4d;
    return code == JOINER || indic_place(code) == virama;
}

static bool is_flag_half(uint32_t code)
{
    return within(code, 0x1f1e6, 0x1f1ff);
}

static bool is_control(uint32_t code)
{
    return code < 0x20 || within(code, 0x7f, 0x9f) || within(code, 0x2028, 0x2029);
}

bool rs_is_invisible(uint32_t code)
{
    return within(code, 0x200b, 0x200f) || within(code, 0x202a, 0x202e) || within(code, 0x2060, 0x206f) ||
           within(code, 0xfe00, 0xfe0f) || code == 0xfeff || within(code, 0xe0000, 0xe01ef);
}

uint32_t rs_utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)*text;
    if (bytes[0]) { ++*text; }
    if (bytes[0] < 0x80) { return bytes[0]; }
    if (!within(bytes[0], 0xc0, 0xf7)) { return REPLACEMENT; }
    int more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    uint32_t code = bytes[0] & (0x3fu >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) { return REPLACEMENT; }
        code = code << 6 | (bytes[i] & 0x3fu);
    }
    if (!within(code, least[more], 0x10ffff) || within(code, 0xd800, 0xdfff)) { return REPLACEMENT; }
    *text += more;
    return code;
}

const char *rs_cluster_end(const char *text)
{
    uint32_t last = rs_utf8_next(&text);
    for (bool half_a_flag = is_flag_half(last);; half_a_flag = false) {
        const char *after = text;
        uint32_t code = rs_utf8_next(&after);
        if (code < 0x80 || !(extends(code) || joins_next(last) || (half_a_flag && is_flag_half(code)))) { return text; }
        last = code;
        text = after;
    }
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
