#include "page/bundle.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <zlib.h>

#include "page/html.h"
#include "platform/files.h"
#include "platform/path.h"

enum { CHUNK_BYTES = 1 << 16 };

typedef struct rs_bundled_folder {
    const char *source, *name; /* each is empty, or ends in a separator */
    struct rs_bundled_folder *next;
} folder;

static rs_status refuse_size(const char *name, rs_error *err)
{
    return rs_fail(err, RS_BAD_INPUT, "%s: with this the page would hold over %d MiB of files, which is the limit",
                   name, RS_MAX_BUNDLE_BYTES >> 20);
}

rs_status rs_read_for_page(const char *path, rs_buffer *out, rs_error *err)
{
    const rs_file_info info = rs_path_info(path);
    if (info.kind != RS_PATH_FILE && info.kind != RS_PATH_MISSING) {
        return rs_fail(err, RS_BAD_INPUT, "%s: only an ordinary file can go in a page", path);
    }
    if (info.size > RS_MAX_BUNDLE_BYTES) { return refuse_size(path, err); }
    const int file = rs_open_to_read(path);
    char *chunk = rs_alloc(CHUNK_BYTES, 1);
    ptrdiff_t got = file == RS_NO_FILE ? RS_IO_FAILED : 0;
    for (uint64_t left = info.size; file != RS_NO_FILE && left; left -= (uint64_t)got) {
        got = rs_read_some(file, chunk, (size_t)(left < CHUNK_BYTES ? left : CHUNK_BYTES), RS_FOREVER);
        if (got <= 0) { break; }
        rs_buffer_add(out, chunk, (size_t)got);
    }
    const rs_status status = got < 0 ? rs_fail(err, RS_BAD_INPUT, "%s: %s", path, strerror(errno)) : RS_OK;
    free(chunk);
    rs_close(file);
    return status;
}

const char *rs_bundle_name(rs_bundle *bundle, const char *path)
{
    const char *base = rs_path_base(path);
    const size_t length = (size_t)(base - path);
    folder *found = bundle->folders;
    while (found && !(strlen(found->source) == length && strncmp(found->source, path, length) == 0)) {
        found = found->next;
    }
    if (!found) {
        const size_t number = ++bundle->folder_count;
        found = rs_arena_alloc(&bundle->arena, 1, sizeof *found);
        found->source = rs_arena_text(&bundle->arena, path, length);
        found->name = number == 1 ? "" : rs_arena_format(&bundle->arena, "/%zu" RS_BUNDLE_DEPTH "/", number);
        found->next = bundle->folders;
        bundle->folders = found;
    }
    return rs_arena_format(&bundle->arena, "%s%s", found->name, base);
}

/* The absolute path that a name leads to in the page, with no "." or ".." in it. */
static const char *resolve(rs_bundle *bundle, const char *name)
{
    rs_buffer path = {0};
    rs_buffer_put(&path, name[0] == '/' ? "" : RS_BUNDLE_FOLDER);
    for (const char *part = name + strspn(name, "/"); *part; part += strspn(part, "/")) {
        const size_t length = strcspn(part, "/");
        if (length == 2 && strncmp(part, "..", 2) == 0) {
            rs_buffer_truncate(&path, path.length ? (size_t)(strrchr(path.data, '/') - path.data) : 0);
        } else if (length != 1 || *part != '.') {
            rs_buffer_put(&path, "/");
            rs_buffer_add(&path, part, length);
        }
        part += length;
    }
    const char *kept = rs_arena_copy(&bundle->arena, rs_buffer_text(&path));
    rs_buffer_free(&path);
    return kept;
}

static bool holds(const rs_bundle *bundle, const char *path)
{
    for (size_t i = 0; i < bundle->count; i++) {
        if (strcmp(bundle->files[i].path, path) == 0) { return true; }
    }
    return false;
}

static rs_status keep(rs_bundle *bundle, rs_bundled_file file, rs_error *err)
{
    bundle->files = rs_grow(bundle->files, &bundle->capacity, bundle->count + 1, sizeof *bundle->files);
    bundle->files[bundle->count++] = file;
    bundle->bytes += file.bytes.length;
    return bundle->bytes > RS_MAX_BUNDLE_BYTES ? refuse_size(file.source ? file.source : file.path, err) : RS_OK;
}

rs_status rs_bundle_add_bytes(rs_bundle *bundle, const char *name, rs_buffer *bytes, rs_error *err)
{
    const rs_bundled_file file = {NULL, resolve(bundle, name), *bytes};
    *bytes = (rs_buffer){0};
    return keep(bundle, file, err);
}

rs_status rs_bundle_add_file_as(rs_bundle *bundle, const char *name, const char *path, rs_error *err)
{
    rs_bundled_file file = {rs_arena_copy(&bundle->arena, path), resolve(bundle, name)};
    if (holds(bundle, file.path)) { return RS_OK; }
    const rs_status status = rs_read_for_page(path, &file.bytes, err);
    if (status == RS_OK) { return keep(bundle, file, err); }
    rs_buffer_free(&file.bytes);
    return status;
}

static bool starts_in(const folder *home, const char *path)
{
    return *home->source ? strncmp(home->source, path, strlen(home->source)) == 0 : !rs_path_is_absolute(path);
}

/* Whether a file from that very folder speaks of the subfolder that `rest` starts with. */
static bool is_mentioned(rs_bundle *bundle, const folder *home, const char *rest)
{
    const char *subfolder = rs_arena_text(&bundle->arena, rest, strcspn(rest, "/") + (strchr(rest, '/') != NULL));
    for (const rs_bundled_file *file = bundle->files; file < bundle->files + bundle->count; file++) {
        const bool at_home = file->source && starts_in(home, file->source) &&
                             file->source + strlen(home->source) == rs_path_base(file->source);
        if (at_home && strstr(rs_buffer_text(&file->bytes), subfolder)) { return true; }
    }
    return false;
}

/* Folders may lie within each other, as a theme's and a battle's do. The file was most likely named from the nearest.
 */
rs_status rs_bundle_add_file(rs_bundle *bundle, const char *path, rs_error *err)
{
    const folder *nearest = NULL;
    for (const folder *home = bundle->folders; home; home = home->next) {
        if (starts_in(home, path) && (!nearest || strlen(home->source) > strlen(nearest->source))) { nearest = home; }
    }
    if (!nearest) { return rs_bundle_add_file_as(bundle, rs_bundle_name(bundle, path), path, err); }
    rs_status status = RS_OK;
    for (const folder *home = bundle->folders; home && status == RS_OK; home = home->next) {
        if (!starts_in(home, path)) { continue; }
        const char *rest = path + strlen(home->source);
        if (home == nearest || is_mentioned(bundle, home, rest)) {
            const char *name = rs_arena_format(&bundle->arena, "%s%s", home->name, rest);
            status = rs_bundle_add_file_as(bundle, name, path, err);
        }
    }
    return status;
}

/* How much of `text` spells `path` and then ends a JSON string or a sheet's cell; 0 if it does not. */
static size_t spelling_of(const char *path, const char *text)
{
    const char *at = text;
    for (; *path; path++, at++) {
        if (at[0] == '\\' && at[1] == *path && (*path == '\\' || *path == '/')) { at++; }
        if (*at != *path) { return 0; }
    }
    return strchr("\",;\t\r\n", *at) ? (size_t)(at - text) : 0;
}

/* Where a file names another by its absolute path, puts that one's path in the page instead. */
static void rename_within(const rs_bundle *bundle, rs_buffer *bytes)
{
    rs_buffer renamed = {0};
    const char *text = rs_buffer_text(bytes);
    size_t copied = 0;
    for (size_t at = 1; at < bytes->length; at++) {
        if (!strchr("\",;\t\n", text[at - 1]) || !rs_path_is_absolute(text + at + (text[at] == '\\'))) { continue; }
        for (const rs_bundled_file *file = bundle->files; file < bundle->files + bundle->count; file++) {
            const size_t length = file->source ? spelling_of(file->source, text + at) : 0;
            if (!length || at < copied) { continue; }
            const size_t folder_length = (size_t)(rs_path_base(file->path) - file->path);
            const char *old_base = text + at + length;
            while (old_base[-1] != '/' && old_base[-1] != '\\') { old_base--; }
            rs_buffer_add(&renamed, text + copied, at - copied);
            rs_buffer_add(&renamed, file->path, folder_length);
            copied = (size_t)(old_base - text);
        }
    }
    if (!copied) { return; }
    rs_buffer_add(&renamed, text + copied, bytes->length - copied);
    rs_buffer_free(bytes);
    *bytes = renamed;
}

static bool may_name_files(const char *path)
{
    static const char *const extensions[] = {".json", ".jsonc", ".jsonl", ".csv", ".tsv"};
    for (size_t i = 0; i < RS_COUNT(extensions); i++) {
        if (rs_path_has_extension(path, extensions[i])) { return true; }
    }
    return false;
}

rs_status rs_bundle_pack(rs_bundle *bundle, rs_buffer *out, rs_value *list, rs_error *err)
{
    rs_value *entries = rs_arena_alloc(&bundle->arena, bundle->count, sizeof *entries);
    rs_buffer all = {0};
    for (size_t i = 0; i < bundle->count; i++) {
        rs_bundled_file *file = &bundle->files[i];
        if (may_name_files(file->path)) { rename_within(bundle, &file->bytes); }
        rs_buffer_add(&all, rs_buffer_text(&file->bytes), file->bytes.length);
        const rs_value entry =
            RS_OBJECT(NULL, rs_text("path", file->path), rs_int("size", (int64_t)file->bytes.length));
        entries[i] = *rs_copy(&bundle->arena, &entry);
    }
    *list = rs_list("files", entries, bundle->count);
    uLongf length = compressBound((uLong)all.length);
    Bytef *packed = rs_alloc(length, 1);
    const int result = compress(packed, &length, (const Bytef *)rs_buffer_text(&all), (uLong)all.length);
    if (result == Z_OK) { rs_html_base64(out, packed, length); }
    free(packed);
    rs_buffer_free(&all);
    return result == Z_OK ? RS_OK : rs_fail(err, RS_SYSTEM, "cannot compress the page's files: %s", zError(result));
}

void rs_bundle_free(rs_bundle *bundle)
{
    for (size_t i = 0; i < bundle->count; i++) { rs_buffer_free(&bundle->files[i].bytes); }
    free(bundle->files);
    rs_arena_free(&bundle->arena);
    *bundle = (rs_bundle){0};
}
