/* Any bytes unpack to the same however they are split, or have a fault. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "import/gzip.h"

static bool unpack(const char *bytes, size_t size, size_t piece, rs_buffer *out)
{
    char unpacked[4096];
    rs_gunzip *gunzip = rs_gunzip_new();
    for (size_t at = 0; at < size; at += piece) {
        rs_gunzip_feed(gunzip, bytes + at, size - at < piece ? size - at : piece);
        for (size_t count; (count = rs_gunzip_read(gunzip, unpacked, sizeof unpacked)) > 0;) {
            rs_buffer_add(out, unpacked, count);
        }
    }
    const bool sound = !rs_gunzip_fault(gunzip, true);
    rs_gunzip_free(gunzip);
    return sound;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    rs_buffer whole = {0};
    rs_buffer pieces = {0};
    const bool sound = unpack((const char *)data, size, size, &whole);
    FUZZ_REQUIRE(sound == unpack((const char *)data, size, 1 + size % 61, &pieces), "the pieces change the verdict");
    FUZZ_REQUIRE(!sound || (whole.length == pieces.length &&
                            memcmp(rs_buffer_text(&whole), rs_buffer_text(&pieces), whole.length) == 0),
                 "the pieces change the bytes");
    rs_buffer_free(&whole);
    rs_buffer_free(&pieces);
    return 0;
}
