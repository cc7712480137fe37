/* A file may hold several members, as `cat a.gz b.gz` makes, and a tape's zeros after them. */
#include "import/gzip.h"

#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

struct rs_gunzip {
    z_stream stream;
    rs_buffer packed;
    size_t used;
    bool between; /* one member has ended, and no other has begun */
    const char *fault;
};

bool rs_is_gzip(const char *bytes, size_t length)
{
    return length >= RS_GZIP_MAGIC_BYTES && bytes[0] == '\x1F' && bytes[1] == '\x8B';
}

rs_gunzip *rs_gunzip_new(void)
{
    enum { GZIP_ONLY = 16 };
    rs_gunzip *gunzip = rs_alloc(1, sizeof *gunzip);
    if (inflateInit2(&gunzip->stream, MAX_WBITS + GZIP_ONLY) != Z_OK) { gunzip->fault = "zlib could not start"; }
    return gunzip;
}

void rs_gunzip_free(rs_gunzip *gunzip)
{
    if (!gunzip) { return; }
    inflateEnd(&gunzip->stream);
    rs_buffer_free(&gunzip->packed);
    free(gunzip);
}

void rs_gunzip_feed(rs_gunzip *gunzip, const char *bytes, size_t length)
{
    if (gunzip->used == gunzip->packed.length) {
        rs_buffer_truncate(&gunzip->packed, 0);
        gunzip->used = 0;
    }
    rs_buffer_add(&gunzip->packed, bytes, length);
}

/* Moves on to the next member, if one begins. */
static bool open_member(rs_gunzip *gunzip)
{
    while (gunzip->used < gunzip->packed.length && gunzip->packed.data[gunzip->used] == 0) { gunzip->used++; }
    gunzip->between = gunzip->used == gunzip->packed.length || inflateReset(&gunzip->stream) != Z_OK;
    return !gunzip->between;
}

size_t rs_gunzip_read(rs_gunzip *gunzip, char *out, size_t size)
{
    z_stream *stream = &gunzip->stream;
    stream->next_out = (Bytef *)out;
    stream->avail_out = (uInt)size;
    while (!gunzip->fault && stream->avail_out == size && (!gunzip->between || open_member(gunzip))) {
        stream->next_in = (const Bytef *)rs_buffer_text(&gunzip->packed) + gunzip->used;
        stream->avail_in = (uInt)(gunzip->packed.length - gunzip->used);
        const int result = inflate(stream, Z_NO_FLUSH);
        gunzip->used = gunzip->packed.length - stream->avail_in;
        gunzip->between = result == Z_STREAM_END;
        if (result == Z_BUF_ERROR) { break; }
        if (result != Z_OK && result != Z_STREAM_END) { gunzip->fault = stream->msg ? stream->msg : zError(result); }
    }
    return size - stream->avail_out;
}

const char *rs_gunzip_fault(const rs_gunzip *gunzip, bool closed)
{
    return gunzip->fault || !closed || gunzip->between ? gunzip->fault : "it is cut short";
}
