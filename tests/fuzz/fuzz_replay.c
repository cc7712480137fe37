/* Any bytes, split in two, go through the reader and both levels of the verifier, and get a verdict with a message. */
#include "fuzz/fuzz.h"
#include "replay/reader.h"
#include "ringside/ringside.h"

static void judge(rs_verifier *verifier, size_t line, bool cut)
{
    rs_verifier_finish(verifier, line, cut);
    const rs_verdict *verdict = rs_verifier_verdict(verifier);
    FUZZ_REQUIRE(verdict->status == RS_OK || verdict->message[0], "a fault has no message");
    rs_verifier_free(verifier);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    rs_reader *reader = rs_reader_new("fuzz");
    rs_verifier *verifiers[] = {rs_verifier_with(&(rs_verify_options){RS_LEVEL_BEST, .all = true}),
                                rs_verifier_with(&(rs_verify_options){RS_LEVEL_AUDIT, .all = true, .strict = true})};
    rs_arena arena = {0};
    rs_entry entry = {0};
    rs_error err;
    rs_read found;
    rs_reader_feed(reader, bytes, size / 2);
    while ((found = rs_reader_next(reader, &arena, &entry, &err)) == RS_READ_EVENT || found == RS_READ_MORE) {
        if (found == RS_READ_MORE) {
            rs_reader_feed(reader, bytes + size / 2, size - size / 2);
            rs_reader_close(reader);
        }
        for (size_t i = 0; entry.event && i < RS_COUNT(verifiers); i++) {
            rs_verifier_feed(verifiers[i], entry.event, entry.line);
        }
        rs_arena_clear(&arena);
    }
    for (size_t i = 0; i < RS_COUNT(verifiers); i++) { judge(verifiers[i], entry.line, found == RS_READ_CUT); }
    rs_arena_free(&arena);
    rs_reader_free(reader);
    return 0;
}
