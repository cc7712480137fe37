/* Reads a file or a pipe far enough to know what it is, and then as a log or whole. */
#include "replay/feed.h"

#include <stdlib.h>

#include "core/whole.h"
#include "ringside/file.h"
#include "ringside/limits.h"

rs_status rs_feed_open(const char *path, rs_feed **out, rs_error *err)
{
    return rs_feed_open_with(path, NULL, out, err);
}

rs_status rs_feed_open_with(const char *path, const rs_feed_options *options, rs_feed **out, rs_error *err)
{
    rs_feed *feed = rs_alloc(1, sizeof *feed);
    feed->name = rs_file_name(path);
    feed->reader = rs_reader_new(feed->name);
    const rs_status status =
        rs_source_open(&feed->source, path, options ? options : &(rs_feed_options){0}, &feed->fault);
    *out = status == RS_OK ? feed : NULL;
    if (status != RS_OK) {
        rs_fail(err, status, "%s: %s", feed->name, feed->fault.text);
        rs_feed_close(feed);
    }
    return status;
}

void rs_feed_close(rs_feed *feed)
{
    if (!feed) { return; }
    rs_source_close(&feed->source);
    rs_reader_free(feed->reader);
    rs_buffer_free(&feed->bytes);
    free(feed);
}

bool rs_feed_is_live(const rs_feed *feed)
{
    return feed->source.live;
}

bool rs_feed_is_log(const rs_feed *feed)
{
    /* A file that could not be read far enough to tell may well have been one. */
    return feed->kind == RS_FILE_LOG || feed->kind == RS_FILE_UNREADABLE ||
           (feed->kind == RS_FILE_UNDECIDED && feed->fault.text[0]);
}

const rs_buffer *rs_feed_bytes(const rs_feed *feed)
{
    return &feed->bytes;
}

/* Each guess starts from the first byte, so once there are many it is made ever more rarely. */
static void guess_kind(rs_feed *feed)
{
    enum { FEW_BYTES = 64 << 10 };
    const size_t length = feed->bytes.length;
    if (feed->kind != RS_FILE_UNDECIDED || (length < feed->next_guess && !feed->at_end)) { return; }
    const rs_importer *importer = NULL;
    feed->kind = rs_file_kind_of(rs_buffer_text(&feed->bytes), length, feed->at_end, &importer, &feed->fault);
    feed->next_guess = length > FEW_BYTES ? (size_t)rs_least((int64_t)length * 2, RS_MAX_LINE_BYTES + 1) : length + 1;
    if (importer) { rs_reader_set_importer(feed->reader, importer); }
}

/* What the bytes so far give. */
static rs_read digest(rs_feed *feed, rs_arena *arena, rs_entry *entry, rs_error *err)
{
    guess_kind(feed);
    if (feed->kind == RS_FILE_LOG) {
        if (feed->bytes.length) { rs_reader_feed(feed->reader, feed->bytes.data, feed->bytes.length); }
        rs_buffer_truncate(&feed->bytes, 0);
        if (feed->at_end) { rs_reader_close(feed->reader); }
        return rs_reader_next(feed->reader, arena, entry, err);
    }
    if (feed->kind == RS_FILE_SCENARIO && feed->bytes.length > RS_MAX_FILE_BYTES) {
        rs_fail(&feed->fault, RS_BAD_INPUT, "it is no replay, and larger than %d MiB, the limit for any other file",
                RS_MAX_FILE_BYTES >> 20);
    }
    return feed->at_end && !feed->fault.text[0] ? RS_READ_SCENARIO : RS_READ_MORE;
}

rs_read rs_feed_next(rs_feed *feed, bool wait, rs_arena *arena, rs_entry *entry, rs_error *err)
{
    *entry = (rs_entry){0};
    while (!feed->fault.text[0]) {
        const rs_read found = digest(feed, arena, entry, err);
        if (found != RS_READ_MORE) { return found; }
        if (feed->fault.text[0]) { break; }
        const ptrdiff_t count = rs_source_read(&feed->source, wait, &feed->bytes, &feed->fault);
        if (count == RS_IO_NOT_YET && !wait) { return RS_READ_MORE; }
        feed->at_end = count == RS_IO_END;
        if (feed->on_progress) { feed->on_progress(feed->user, feed->source.done, feed->source.total); }
    }
    rs_fail(err, RS_BAD_INPUT, "%s: %s", feed->name, feed->fault.text);
    return RS_READ_BAD;
}
