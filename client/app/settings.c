#include "app/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "input/decode.h"
#include "input/whole_file.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "playback/playhead.h"
#include "ringside/file.h"

enum { FORMAT = 1 };

/* The file and what it holds. */
typedef struct {
    const char *folder, *path; /* NULL if the user has no place for one */
    const rs_value *root;
} settings_file;

static rs_status parse(settings_file *file, rs_arena *arena, rs_error *err)
{
    rs_buffer bytes = {0};
    rs_buffer text = {0};
    rs_status status = rs_file_read(file->path, &bytes, err);
    if (status == RS_OK) { status = rs_decode_text(rs_buffer_text(&bytes), bytes.length, file->path, &text, err); }
    if (status == RS_OK) {
        status = rs_parse_json(arena, rs_buffer_text(&text), text.length, file->path, 1, &file->root, err);
    }
    rs_buffer_free(&text);
    rs_buffer_free(&bytes);
    if (status == RS_OK &&
        (!rs_is(file->root, RS_KIND_OBJECT) || rs_get_number(file->root, "format", FORMAT) != FORMAT)) {
        return rs_fail(err, RS_BAD_INPUT, "%s: expected an object with \"format\": %d", file->path, FORMAT);
    }
    return status;
}

static rs_status read_file(settings_file *file, rs_arena *arena, rs_error *err)
{
    static const rs_value format = {"format", RS_KIND_NUMBER, .number = FORMAT};
    static const rs_value fresh = {.kind = RS_KIND_OBJECT, .count = 1, .items = &format};
    *file = (settings_file){.root = &fresh};
    rs_buffer folder = {0};
    if (rs_settings_folder(&folder)) {
        file->folder = rs_arena_copy(arena, folder.data);
        file->path = rs_arena_format(arena, "%ssettings.json", folder.data);
    }
    rs_buffer_free(&folder);
    return file->path && rs_path_info(file->path).kind == RS_PATH_FILE ? parse(file, arena, err) : RS_OK;
}

static rs_status check_values(const settings_file *file, rs_error *err)
{
    static const struct {
        const char *key, *wanted;
        rs_kind kind;
        double least, most;
    } members[] = {{"speed", "a number from 0.25 to 16", RS_KIND_NUMBER, RS_SLOWEST, RS_FASTEST},
                   {"volume", "a number from 0 to 1", RS_KIND_NUMBER, 0, 1},
                   {"muted", "true or false", RS_KIND_BOOL},
                   {"reduced_motion", "true or false", RS_KIND_BOOL},
                   {"recent", "a list of files", RS_KIND_LIST}};
    for (size_t i = 0; i < RS_COUNT(members); i++) {
        const rs_value *value = rs_get(file->root, members[i].key);
        const double number = rs_as_number(value, 0);
        if (value && (value->kind != members[i].kind || number < members[i].least || number > members[i].most)) {
            return rs_fail(err, RS_BAD_INPUT, "%s: %s: expected %s", file->path, members[i].key, members[i].wanted);
        }
    }
    return RS_OK;
}

static void add_recent(rs_settings *settings, const char *path)
{
    for (size_t i = 0; path && i < settings->recent_count; i++) {
        if (strcmp(settings->recent[i], path) == 0) { return; }
    }
    const rs_path_kind kind = path ? rs_path_info(path).kind : RS_PATH_MISSING;
    if (settings->recent_count < RS_MAX_RECENT && (kind == RS_PATH_FILE || kind == RS_PATH_FOLDER)) {
        settings->recent[settings->recent_count++] = path;
    }
}

rs_status rs_settings_load(rs_settings *out, rs_error *err)
{
    *out = (rs_settings){.speed = 1, .volume = 1};
    settings_file file;
    if (read_file(&file, &out->arena, err) != RS_OK || check_values(&file, err) != RS_OK) { return RS_BAD_INPUT; }
    out->speed = rs_get_number(file.root, "speed", out->speed);
    out->volume = rs_get_number(file.root, "volume", out->volume);
    out->muted = rs_get_flag(file.root, "muted");
    out->reduced_motion = rs_get_flag(file.root, "reduced_motion");
    RS_EACH (path, rs_get(file.root, "recent")) { add_recent(out, rs_as_text(path, NULL)); }
    return RS_OK;
}

rs_status rs_settings_save(rs_value member, rs_error *err)
{
    rs_arena arena = {0};
    rs_buffer text = {0};
    settings_file file;
    rs_status status = read_file(&file, &arena, err);
    if (status == RS_OK && file.path) {
        rs_write_event(&text, rs_with(&arena, file.root, member));
        status = rs_folder_make(file.folder)
                     ? rs_file_write(file.path, text.data, text.length, err)
                     : rs_fail(err, RS_SYSTEM, "%s: cannot make it: %s", file.folder, strerror(errno));
    }
    rs_buffer_free(&text);
    rs_arena_free(&arena);
    return status;
}

rs_status rs_settings_note_recent(rs_settings *settings, const char *path, rs_error *err)
{
    rs_settings stored;
    rs_status status = rs_settings_load(&stored, err);
    if (status == RS_OK) {
        char *real = rs_real_path(path);
        settings->recent_count = 0;
        add_recent(settings, rs_arena_copy(&settings->arena, real));
        free(real);
        for (size_t i = 0; i < stored.recent_count; i++) {
            add_recent(settings, rs_arena_copy(&settings->arena, stored.recent[i]));
        }
        rs_value paths[RS_MAX_RECENT];
        for (size_t i = 0; i < settings->recent_count; i++) { paths[i] = rs_text(NULL, settings->recent[i]); }
        status = rs_settings_save(rs_list("recent", paths, settings->recent_count), err);
    }
    rs_arena_free(&stored.arena);
    return status;
}
