/* Reads a file or a pipe far enough to know what it is, and then as a replay or whole. */
#include "replay/feed.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "ringside/file.h"
#include "ringside/limits.h"

enum { PIECE = 64 << 10 };

rs_status rs_feed_open(const char *path, rs_feed **out, rs_error *err)
{
    *out = NULL;
    const char *name = rs_file_name(path);
    const int descriptor = strcmp(path, "-") == 0 ? RS_STDIN : rs_open_to_read(path);
    const rs_file_info facts = descriptor == RS_NO_FILE ? (rs_file_info){0} : rs_descriptor_info(descriptor);
    if (facts.kind == RS_PATH_MISSING) {
        return rs_fail(err, RS_BAD_INPUT, "%s: cannot open it: %s", name, strerror(errno));
    }
    *out = rs_alloc(1, sizeof **out);
    **out = (rs_feed){.name = name,
                      .descriptor = descriptor,
                      .live = facts.kind == RS_PATH_PIPE || rs_is_terminal(descriptor),
                      .total = facts.size,
                      .reader = rs_reader_new(name)};
    return RS_OK;
}

void rs_feed_close(rs_feed *feed)
{
    if (!feed) { return; }
    rs_close(feed->descriptor);
    rs_reader_free(feed->reader);
    rs_buffer_free(&feed->bytes);
    free(feed);
}

bool rs_feed_is_live(const rs_feed *feed)
{
    return feed->live;
}

const rs_buffer *rs_feed_bytes(const rs_feed *feed)
{
    return &feed->bytes;
}

typedef enum { PIECE_READ, PIECE_NOT_YET, PIECE_FAILED } piece_outcome;

static piece_outcome read_piece(rs_feed *feed, bool wait, rs_error *err)
{
    char piece[PIECE];
    const ptrdiff_t count = rs_read_some(feed->descriptor, piece, sizeof piece, wait ? RS_FOREVER : 0);
    if (count == RS_IO_NOT_YET) { return PIECE_NOT_YET; }
    if (count < 0) {
        rs_fail(err, RS_BAD_INPUT, "%s: cannot read it: %s", feed->name, strerror(errno));
        return PIECE_FAILED;
    }
    rs_buffer_add(&feed->bytes, piece, (size_t)count);
    feed->at_end = count == 0;
    feed->done += (uint64_t)count;
    if (feed->on_progress) { feed->on_progress(feed->user, feed->done, feed->total); }
    return PIECE_READ;
}

/* Each guess starts from the first byte, so once there are many it is made ever more rarely. */
static void guess_kind(rs_feed *feed)
{
    const size_t length = feed->bytes.length;
    if (feed->kind != RS_FILE_UNDECIDED || (length < feed->next_guess && !feed->at_end)) { return; }
    feed->kind = rs_file_kind_of(rs_buffer_text(&feed->bytes), length, feed->at_end);
    feed->next_guess = length > PIECE ? length + length / 2 : 0;
}

/* What the bytes so far give. */
static rs_read digest(rs_feed *feed, rs_arena *arena, rs_entry *entry, rs_error *err)
{
    guess_kind(feed);
    if (feed->kind == RS_FILE_REPLAY) {
        if (feed->bytes.length) { rs_reader_feed(feed->reader, feed->bytes.data, feed->bytes.length); }
        rs_buffer_truncate(&feed->bytes, 0);
        if (feed->at_end) { rs_reader_close(feed->reader); }
        return rs_reader_next(feed->reader, arena, entry, err);
    }
    if (feed->kind == RS_FILE_SCENARIO && feed->bytes.length > RS_MAX_FILE_BYTES) {
        rs_fail(err, RS_BAD_INPUT, "%s: it is no replay, and larger than %d MiB, the limit for any other file",
                feed->name, RS_MAX_FILE_BYTES >> 20);
        return RS_READ_BAD;
    }
    return feed->at_end ? RS_READ_SCENARIO : RS_READ_MORE;
}

rs_read rs_feed_next(rs_feed *feed, bool wait, rs_arena *arena, rs_entry *entry, rs_error *err)
{
    *entry = (rs_entry){0};
    for (;;) {
        const rs_read found = digest(feed, arena, entry, err);
        if (found != RS_READ_MORE) { return found; }
        const piece_outcome outcome = read_piece(feed, wait, err);
        if (outcome != PIECE_READ) { return outcome == PIECE_FAILED ? RS_READ_BAD : RS_READ_MORE; }
    }
}
