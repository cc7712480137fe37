/* What the importers' targets share: any bytes give the same events however they are split, or a fault with a message,
 * and the board, the log and the verifier take those events without harm. */
#ifndef RS_TESTS_FUZZ_IMPORTING_H
#define RS_TESTS_FUZZ_IMPORTING_H

#include <string.h>

#include "fuzz/fuzz.h"
#include "replay/reader.h"
#include "ringside/ringside.h"

/* Appends each event and its line, and returns how the stream ended. With a `verifier`, the events are used too. */
static inline rs_read fuzz_transcribe(const rs_importer *importer, rs_span bytes, size_t piece, rs_verifier *verifier,
                                      rs_buffer *out)
{
    rs_reader *reader = rs_reader_new("fuzz");
    rs_reader_set_importer(reader, importer);
    rs_arena arena = {0};
    rs_board board = {0};
    rs_buffer line = {0};
    rs_entry entry;
    rs_error err = {0};
    rs_read found;
    bool closed = false;
    while ((found = rs_reader_next(reader, &arena, &entry, &err)) == RS_READ_EVENT || found == RS_READ_MORE) {
        const size_t length = bytes.length < piece ? bytes.length : piece;
        if (found == RS_READ_MORE) {
            FUZZ_REQUIRE(!closed, "a closed log waits for more");
            closed = length == 0;
            closed ? rs_reader_close(reader) : rs_reader_feed(reader, bytes.text, length);
            bytes = (rs_span){bytes.text + length, bytes.length - length};
            continue;
        }
        rs_buffer_format(out, "%zu ", entry.line);
        rs_write_event(out, entry.event);
        if (!verifier) { continue; }
        rs_board_apply(&board, entry.event);
        rs_narrate(&board, entry.event, &line);
        rs_verifier_feed(verifier, entry.event, entry.line);
    }
    FUZZ_REQUIRE(found != RS_READ_BAD || err.text[0], "a fault has no message");
    rs_buffer_free(&line);
    rs_board_free(&board);
    rs_arena_free(&arena);
    rs_reader_free(reader);
    return found;
}

static inline void fuzz_importer(const rs_importer *importer, const uint8_t *data, size_t size)
{
    const rs_span bytes = {size ? (const char *)data : "", size};
    const rs_importer *fitting = NULL;
    FUZZ_REQUIRE(rs_file_kind_of(bytes.text, size, true, &fitting, NULL) != RS_FILE_UNDECIDED,
                 "a whole file has no kind");
    rs_verifier *verifier = rs_verifier_new(RS_LEVEL_BEST);
    rs_buffer whole = {0};
    rs_buffer pieces = {0};
    const rs_read ending = fuzz_transcribe(importer, bytes, size, verifier, &whole);
    FUZZ_REQUIRE(ending == fuzz_transcribe(importer, bytes, 1 + size % 61, NULL, &pieces),
                 "the pieces change the ending");
    FUZZ_REQUIRE(strcmp(rs_buffer_text(&whole), rs_buffer_text(&pieces)) == 0, "the pieces change the events");
    rs_verifier_free(verifier);
    rs_buffer_free(&whole);
    rs_buffer_free(&pieces);
}

#endif
