/* The first four bytes settle the encoding. UTF-8 then passes straight through, and the system converts the others. */
#include "input/decode.h"

#include <string.h>

#include "base/utf8.h"
#include "platform/wide_text.h"

static void feed_wide(rs_decoder *decoder, const char *bytes, size_t length, rs_buffer *out)
{
    rs_buffer joined = {0};
    rs_buffer_add(&joined, (const char *)decoder->held, decoder->held_count);
    rs_buffer_add(&joined, bytes, length);
    const size_t left = rs_wide_to_utf8(joined.data, joined.length, decoder->width, decoder->big_endian, out);
    memcpy(decoder->held, joined.data + joined.length - left, left);
    decoder->held_count = left;
    rs_buffer_free(&joined);
}

/* Judges the encoding by the bytes held, then decodes them, less any byte order mark. */
static void settle(rs_decoder *decoder, rs_buffer *out)
{
    uint8_t first[4] = {1, 1, 1, 1};
    const size_t count = decoder->held_count;
    memcpy(first, decoder->held, count);
    const bool little = (first[0] == 0xff && first[1] == 0xfe) || (first[0] && !first[1]);
    const bool big = (first[0] == 0xfe && first[1] == 0xff) || (!first[0] && count > 1 && (first[1] || first[3]));
    const bool zero_half = little ? !first[2] && !first[3] : !first[0] && !first[1];
    decoder->big_endian = big;
    decoder->width = !little && !big ? 1 : zero_half ? 4 : 2;

    const size_t size = decoder->width == 1 ? 3 : decoder->width;
    const char *mark = decoder->width == 1 ? "\xef\xbb\xbf" : big ? &"\0\0\xfe\xff"[4 - size] : "\xff\xfe\0\0";
    const size_t skipped = memcmp(first, mark, size) == 0 ? size : 0;
    decoder->held_count = 0;
    rs_decoder_feed(decoder, (const char *)first + skipped, count - skipped, out);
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
    } else if (done < length) {
        feed_wide(decoder, bytes + done, length - done, out);
    }
}

void rs_decoder_finish(rs_decoder *decoder, rs_buffer *out)
{
    if (!decoder->width) { settle(decoder, out); }
    if (decoder->held_count) { rs_buffer_put(out, RS_NEVER_UTF8); }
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
