/* Turns the bytes of a text file, however an editor or a shell saved it, into UTF-8 with no byte order mark. */
#ifndef RS_INPUT_DECODE_H
#define RS_INPUT_DECODE_H

#include <stdbool.h>
#include <stdint.h>

#include "ringside/error.h"
#include "ringside/memory.h"

/* Decodes a stream piece by piece. Zero is one at its start. UTF-16 and UTF-32 are known by a byte order mark or by
 * the zeros in a first ASCII character. UTF-8 passes through unchecked, and a broken unit comes out as bad UTF-8. */
typedef struct {
    uint8_t held[4]; /* the first bytes, or those of an unfinished character */
    size_t held_count;
    size_t width; /* of a unit in bytes; 0 until it is known */
    bool big_endian;
} rs_decoder;

/* Appends what `bytes` decode to. */
void rs_decoder_feed(rs_decoder *decoder, const char *bytes, size_t length, rs_buffer *out);

/* Appends what is still held at the end of the stream. */
void rs_decoder_finish(rs_decoder *decoder, rs_buffer *out);

/* Decodes a whole file into `out`, which is empty, and checks that it is text: "NAME:LINE:COLUMN: cause". */
rs_status rs_decode_text(const char *bytes, size_t length, const char *name, rs_buffer *out, rs_error *err);

/* A place in a text, as editors count: from 1, and in characters. */
typedef struct {
    size_t line, column;
} rs_position;

/* Where byte number `offset` of `text` is. */
rs_position rs_position_of(const char *text, size_t offset);

#endif
