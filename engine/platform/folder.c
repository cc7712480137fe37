#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/native.h"
#include "platform/path.h"

typedef struct {
    rs_arena *arena;
    const char **names;
    size_t count, capacity;
} listing;

static void add_name(void *user, const char *name)
{
    listing *list = user;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) { return; }
    list->names = (const char **)rs_grow((void *)list->names, &list->capacity, list->count + 1, sizeof *list->names);
    list->names[list->count++] = rs_arena_copy(list->arena, name);
}

/* The hidden ones go last. */
static int by_name(const void *a, const void *b)
{
    const char *one = *(const char *const *)a;
    const char *other = *(const char *const *)b;
    const int apart = (one[0] == '.') - (other[0] == '.');
    return apart ? apart : strcmp(one, other);
}

bool rs_folder_list(const char *path, rs_arena *arena, rs_folder *out)
{
    listing list = {.arena = arena};
    const bool listed = rs_native_list(path, add_name, &list);
    const int cause = errno;
    *out = (rs_folder){0};
    if (listed && list.count) {
        *out = (rs_folder){(const char **)rs_arena_alloc(arena, list.count, sizeof *list.names), list.count};
        memcpy((void *)out->names, (const void *)list.names, list.count * sizeof *list.names);
        qsort((void *)out->names, out->count, sizeof *out->names, by_name);
        while (out->count > 0 && out->names[out->count - 1][0] == '.') { out->count--; }
        out->hidden = out->names + out->count;
        out->hidden_count = list.count - out->count;
    }
    free((void *)list.names);
    errno = cause;
    return listed;
}

static bool make_one(const char *path)
{
    if (rs_native_make_folder(path)) { return true; }
    const int cause = errno;
    const bool exists = rs_path_info(path).kind == RS_PATH_FOLDER;
    errno = cause;
    return exists;
}

bool rs_folder_make(const char *path)
{
    if (make_one(path)) { return true; }
    const size_t above = (size_t)(rs_path_base(path) - path);
    if (errno != ENOENT || above < 2) { return false; }
    rs_buffer parent = {0};
    rs_buffer_add(&parent, path, above - 1);
    const bool made = rs_folder_make(parent.data) && make_one(path);
    const int cause = errno;
    rs_buffer_free(&parent);
    errno = cause;
    return made;
}
