/* The first four bytes settle the encoding. UTF-8 then passes straight through, and wider units are put together. */
#include "input/decode.h"

#include <string.h>

#include "core/utf8.h"

enum { BYTE_ORDER_MARK = 0xfeff, SURROGATES = 0xd800, LOW_SURROGATES = 0xdc00, SURROGATE_SPAN = 0x400 };

static const char never_utf8[] = "\xff";

static void put_code(rs_buffer *out, uint32_t code)
{
    static const uint8_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0}; /* by length */
    if (code > 0x10ffff) {
        rs_buffer_put(out, never_utf8);
        return;
    }
    const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    char bytes[RS_UTF8_MAX];
    for (size_t i = length - 1; i > 0; i--, code >>= 6) { bytes[i] = (char)(0x80 | (code & 0x3f)); }
    bytes[0] = (char)(lead[length] | code);
    rs_buffer_add(out, bytes, length);
}

static uint32_t unit_at(const rs_decoder *decoder, size_t first)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < decoder->width; i++) {
        unit = unit << 8 | decoder->held[first + (decoder->big_endian ? i : decoder->width - 1 - i)];
    }
    return unit;
}

static void feed_wide(rs_decoder *decoder, uint8_t byte, rs_buffer *out)
{
    decoder->held[decoder->held_count++] = byte;
    if (decoder->held_count % decoder->width) { return; }
    uint32_t code = unit_at(decoder, 0);
    if (decoder->width == 2 && code - SURROGATES < SURROGATE_SPAN) {
        if (decoder->held_count == 2) { return; }
        const uint32_t low = unit_at(decoder, 2) - LOW_SURROGATES;
        code = low < SURROGATE_SPAN ? 0x10000 + (code - SURROGATES) * SURROGATE_SPAN + low : UINT32_MAX;
    }
    decoder->held_count = 0;
    put_code(out, code);
}

/* Judges the encoding by the bytes held, then decodes them, less any byte order mark. */
static void settle(rs_decoder *decoder, rs_buffer *out)
{
    uint8_t first[4] = {1, 1, 1, 1};
    const size_t count = decoder->held_count;
    memcpy(first, decoder->held, count);
    const bool little_mark = first[0] == 0xff && first[1] == 0xfe;
    const bool little = little_mark || (first[0] && !first[1]);
    const bool big = (first[0] == 0xfe && first[1] == 0xff) || (!first[0] && count > 1 && (first[1] || first[3]));
    const bool zero_half = little ? !first[2] && !first[3] : !first[0] && !first[1];
    decoder->big_endian = big;
    decoder->width = !little && !big ? 1 : zero_half ? 4 : 2;

    size_t mark = 0;
    if (decoder->width == 1 && memcmp(first, "\xef\xbb\xbf", 3) == 0) { mark = 3; }
    if (decoder->width > 1 && count >= decoder->width && unit_at(decoder, 0) == BYTE_ORDER_MARK) {
        mark = decoder->width;
    }
    decoder->held_count = 0;
    rs_decoder_feed(decoder, (const char *)first + mark, count - mark, out);
}

void rs_decoder_feed(rs_decoder *decoder, const char *bytes, size_t length, rs_buffer *out)
{
    size_t done = 0;
    while (!decoder->width && done < length) {
        decoder->held[decoder->held_count++] = (uint8_t)bytes[done++];
        if (decoder->held_count == sizeof decoder->held) { settle(decoder, out); }
    }
    if (decoder->width == 1) {
        rs_buffer_add(out, bytes + done, length - done);
        return;
    }
    while (done < length) { feed_wide(decoder, (uint8_t)bytes[done++], out); }
}

void rs_decoder_finish(rs_decoder *decoder, rs_buffer *out)
{
    if (!decoder->width) { settle(decoder, out); }
    if (decoder->held_count) { rs_buffer_put(out, never_utf8); }
    decoder->held_count = 0;
}

rs_status rs_decode_text(const char *bytes, size_t length, const char *name, rs_buffer *out, rs_error *err)
{
    rs_decoder decoder = {0};
    rs_decoder_feed(&decoder, bytes, length, out);
    rs_decoder_finish(&decoder, out);
    const char *text = rs_buffer_text(out);
    for (size_t offset = 0; offset < out->length;) {
        const size_t step = text[offset] ? rs_utf8_length(text + offset, out->length - offset) : 0;
        if (step == 0) {
            const rs_position at = rs_position_of(text, offset);
            return rs_fail(err, RS_BAD_INPUT, "%s:%zu:%zu: %s", name, at.line, at.column,
                           text[offset] ? "this is not UTF-8 or UTF-16, and a legacy encoding cannot be told from "
                                          "another; save the file as UTF-8"
                                        : "a NUL byte: this is not a text file");
        }
        offset += step;
    }
    return RS_OK;
}

rs_position rs_position_of(const char *text, size_t offset)
{
    rs_position at = {1, 1};
    for (size_t i = 0; i < offset; i++) {
        if (text[i] == '\n' && i > 0 && text[i - 1] == '\r') { continue; }
        if (text[i] == '\n' || text[i] == '\r') {
            at = (rs_position){at.line + 1, 1};
        } else if (((unsigned char)text[i] & 0xc0) != 0x80) {
            at.column++;
        }
    }
    return at;
}
