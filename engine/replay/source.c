#include "replay/source.h"

#include <errno.h>
#include <string.h>

#include "platform/clock.h"

enum { PIECE = 64 << 10, FOLLOW_MILLISECONDS = 50 };

rs_status rs_source_open(rs_source *source, const char *path, const rs_feed_options *options, rs_error *err)
{
    const int descriptor = strcmp(path, "-") == 0 ? RS_STDIN : rs_open_to_read(path);
    const rs_file_info facts = descriptor == RS_NO_FILE ? (rs_file_info){0} : rs_descriptor_info(descriptor);
    *source = (rs_source){.descriptor = descriptor, .total = options->pre ? 0 : facts.size};
    if (facts.kind == RS_PATH_MISSING) { return rs_fail(err, RS_BAD_INPUT, "cannot open it: %s", strerror(errno)); }
    source->follow = options->follow && facts.kind == RS_PATH_FILE;
    source->live = source->follow || facts.kind == RS_PATH_PIPE || rs_is_terminal(descriptor);
    if (!options->pre) { return RS_OK; }
    if (source->follow) {
        return rs_fail(err, RS_BAD_INPUT,
                       "--pre cannot follow a file; pipe `tail -n +1 -f FILE` to `ringside -` instead");
    }
    source->command = rs_process_start(&(rs_process_options){.command = options->pre, .input_file = &descriptor});
    return source->command ? RS_OK : rs_fail(err, RS_BAD_INPUT, "cannot start the --pre command: %s", strerror(errno));
}

void rs_source_close(rs_source *source)
{
    rs_process_free(source->command);
    rs_close(source->descriptor);
    rs_buffer_free(&source->opening);
    rs_gunzip_free(source->gunzip);
}

/* The command's output is over, and counts only if the command succeeded. */
static ptrdiff_t await_command(const rs_source *source, bool wait, rs_error *err)
{
    rs_exit ending;
    if (!rs_process_wait(source->command, wait ? RS_FOREVER : 0, &ending)) { return RS_IO_NOT_YET; }
    if (ending.status == 0 && source->done > 0) { return RS_IO_END; }
    rs_buffer how = {0};
    if (ending.status != 0) { rs_process_explain(source->command, &how); }
    rs_fail(err, RS_BAD_INPUT, "the --pre command %s", how.length ? how.data : "printed nothing");
    rs_buffer_free(&how);
    return RS_IO_FAILED;
}

static ptrdiff_t read_packed(rs_source *source, bool wait, char piece[PIECE], rs_error *err)
{
    const int limit = wait ? RS_FOREVER : 0;
    const ptrdiff_t count = source->command ? rs_process_read(source->command, piece, PIECE, limit)
                                            : rs_read_some(source->descriptor, piece, PIECE, limit);
    if (count > 0) { source->done += (uint64_t)count; }
    if (count == RS_IO_FAILED) { rs_fail(err, RS_BAD_INPUT, "cannot read it: %s", strerror(errno)); }
    if (count != RS_IO_END) { return count; }
    if (source->follow && wait) { rs_sleep(FOLLOW_MILLISECONDS); }
    if (source->command) { return await_command(source, wait, err); }
    return source->follow ? RS_IO_NOT_YET : RS_IO_END;
}

static ptrdiff_t unpack(rs_source *source, bool wait, rs_buffer *out, rs_error *err)
{
    char piece[PIECE];
    ptrdiff_t count = (ptrdiff_t)rs_gunzip_read(source->gunzip, piece, PIECE);
    if (count > 0) {
        rs_buffer_add(out, piece, (size_t)count);
        return count;
    }
    if (!rs_gunzip_fault(source->gunzip, false)) { count = read_packed(source, wait, piece, err); }
    if (count > 0) { rs_gunzip_feed(source->gunzip, piece, (size_t)count); }
    const char *fault = count == RS_IO_END ? rs_gunzip_fault(source->gunzip, true) : NULL;
    if (fault) { rs_fail(err, RS_BAD_INPUT, "cannot unpack its gzip: %s", fault); }
    return fault ? RS_IO_FAILED : count;
}

ptrdiff_t rs_source_read(rs_source *source, bool wait, rs_buffer *out, rs_error *err)
{
    if (source->gunzip) { return unpack(source, wait, out, err); }
    char piece[PIECE];
    const ptrdiff_t count = read_packed(source, wait, piece, err);
    rs_buffer *opening = &source->opening;
    if (count > 0) { rs_buffer_add(source->opened ? out : opening, piece, (size_t)count); }
    if (source->opened || (opening->length < RS_GZIP_MAGIC_BYTES && count != RS_IO_END)) { return count; }
    source->opened = true;
    if (rs_is_gzip(opening->data, opening->length)) {
        source->gunzip = rs_gunzip_new();
        rs_gunzip_feed(source->gunzip, opening->data, opening->length);
    } else {
        rs_buffer_add(out, rs_buffer_text(opening), opening->length);
    }
    rs_buffer_free(opening);
    return count;
}
