/* The files that a theme has read or missed, each with a stamp from before it was read. */
#include "theme/entry.h"

#include <errno.h>
#include <string.h>

static void note(rs_theme_stamps *stamps, const char *path, rs_file_info stamp)
{
    for (size_t i = 0; i < stamps->count; i++) {
        if (strcmp(stamps->items[i].path, path) == 0) { return; }
    }
    stamps->items = rs_grow(stamps->items, &stamps->capacity, stamps->count + 1, sizeof *stamps->items);
    stamps->items[stamps->count++] = (rs_theme_stamp){path, stamp};
}

void rs_theme_note_missing(rs_theme *theme, const char *path)
{
    if (theme->missing.count < RS_MAX_WARNINGS) { note(&theme->missing, path, (rs_file_info){0}); }
}

void rs_theme_note_scenario_file(rs_theme *theme, const char *path)
{
    note(&theme->scenario_files, rs_arena_copy(&theme->loader.arena, path), rs_path_info(path));
}

static bool read_all(int file, size_t limit, rs_buffer *out)
{
    char chunk[16 << 10];
    ptrdiff_t count = 0;
    while (out->length <= limit && (count = rs_read_some(file, chunk, sizeof chunk, RS_FOREVER)) > 0) {
        rs_buffer_add(out, chunk, (size_t)count);
    }
    return count != RS_IO_FAILED;
}

bool rs_theme_take_file(rs_theme *theme, const char *path, size_t limit, rs_buffer *out, rs_error *why)
{
    const int file = rs_open_to_read(path), cause = errno;
    const rs_file_info stamp = rs_path_info(path);
    rs_status status = RS_OK;
    note(&theme->read, path, stamp);
    if (file == RS_NO_FILE) {
        status = rs_fail(why, RS_BAD_INPUT, "%s: cannot open it: %s", path, strerror(cause));
    } else if (stamp.kind != RS_PATH_FILE) { /* a pipe could not be read again */
        status = rs_fail(why, RS_BAD_INPUT, "%s is not an ordinary file", path);
    } else if (out && stamp.size <= limit && !read_all(file, limit, out)) {
        status = rs_fail(why, RS_BAD_INPUT, "%s: cannot read it: %s", path, strerror(errno));
    } else if (stamp.size > limit || (out && out->length > limit)) {
        status = rs_fail(why, RS_BAD_INPUT, "%s: too large: the limit is %zu MiB", path, limit >> 20);
    }
    rs_close(file);
    return status == RS_OK;
}

const char *rs_theme_file(const rs_theme *theme, size_t index)
{
    return theme && index < theme->read.count ? theme->read.items[index].path : NULL;
}

static bool restamp(rs_theme_stamps *stamps)
{
    bool changed = false;
    for (size_t i = 0; i < stamps->count; i++) {
        rs_theme_stamp *file = &stamps->items[i];
        const rs_file_info now = rs_path_info(file->path);
        /* An editor may remove a file as it saves. */
        if (now.kind != RS_PATH_FILE || rs_same_stamp(now, file->stamp)) { continue; }
        file->stamp = now;
        changed = true;
    }
    return changed;
}

bool rs_theme_changed(rs_theme *theme)
{
    if (!theme) { return false; }
    const bool saved = restamp(&theme->read), come = restamp(&theme->missing);
    return saved || come;
}

bool rs_theme_scenario_changed(rs_theme *theme)
{
    return theme && restamp(&theme->scenario_files);
}
