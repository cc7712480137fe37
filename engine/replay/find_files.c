/* Walks a folder. Nothing in it is passed over for its name, since a log may be saved under any. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/path.h"
#include "ringside/batch.h"

typedef struct {
    rs_arena *arena;
    rs_found_file *items;
    size_t count, capacity;
} walk;

static void add(walk *w, rs_found_file file)
{
    w->items = rs_grow(w->items, &w->capacity, w->count + 1, sizeof file);
    w->items[w->count++] = file;
}

static const char *joined(walk *w, const char *folder, const char *name)
{
    rs_buffer path = {0};
    rs_path_join(&path, folder, name);
    const char *kept = rs_arena_copy(w->arena, path.data);
    rs_buffer_free(&path);
    return kept;
}

/* A link to a folder can loop, and a pipe can wait for ever. */
static const char *refusal_of(rs_path_kind kind)
{
    if (kind == RS_PATH_FOLDER) { return "a link to a folder"; }
    return kind == RS_PATH_PIPE || kind == RS_PATH_DEVICE ? "a pipe or a device" : NULL;
}

static void walk_folder(walk *w, const char *path, const char *within)
{
    rs_folder folder;
    if (!rs_folder_list(path, w->arena, &folder)) {
        add(w, (rs_found_file){path, within, rs_arena_copy(w->arena, strerror(errno)), true});
    }
    for (size_t i = 0; i < folder.count; i++) {
        rs_found_file file = {joined(w, path, folder.names[i]), joined(w, within, folder.names[i])};
        const rs_path_kind kind = rs_link_info(file.path).kind;
        if (kind == RS_PATH_FOLDER) {
            walk_folder(w, file.path, file.within);
        } else {
            file.refusal = refusal_of(kind == RS_PATH_LINK ? rs_path_info(file.path).kind : kind);
            add(w, file);
        }
    }
    for (size_t i = 0; i < folder.hidden_count; i++) {
        add(w, (rs_found_file){joined(w, path, folder.hidden[i]), joined(w, within, folder.hidden[i]), "hidden"});
    }
}

rs_found_files rs_find_files(const char *path, rs_arena *arena)
{
    walk w = {arena};
    path = rs_arena_copy(arena, path);
    if (strcmp(path, "-") != 0 && rs_path_info(path).kind == RS_PATH_FOLDER) {
        walk_folder(&w, path, "");
    } else {
        add(&w, (rs_found_file){path});
    }
    rs_found_file *kept = rs_arena_alloc(arena, w.count, sizeof *kept);
    for (size_t i = 0; i < w.count; i++) { kept[i] = w.items[i]; }
    free(w.items);
    return (rs_found_files){kept, w.count};
}

bool rs_is_log_name(const char *path)
{
    static const char *const endings[] = {".jsonl", ".ndjson", ".jsonl.gz", ".ndjson.gz"};
    for (size_t i = 0; i < RS_COUNT(endings); i++) {
        if (rs_path_has_extension(path, endings[i])) { return true; }
    }
    return false;
}
