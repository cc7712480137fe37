/* Keeps each document of a scenario with its text, so that a fault's place can be worked out when there is one. */
#include "input/loader.h"

#include <string.h>

#include "input/decode.h"
#include "input/fields.h"
#include "input/json.h"
#include "input/json_place.h"
#include "input/whole_file.h"
#include "platform/path.h"

size_t rs_load_place(const rs_loader *loader, const rs_value *at, rs_buffer *out)
{
    rs_buffer path = {0};
    size_t ordinal = 0;
    const rs_document *home = NULL;
    for (size_t i = 0; at && !home && i < loader->document_count; i++) {
        if (rs_json_path(loader->documents[i].root, at, &path, &ordinal)) { home = &loader->documents[i]; }
    }
    rs_position position = {0};
    rs_buffer_put(out, home ? home->name : loader->name);
    if (home && home->text) {
        position = rs_position_of(home->text, rs_json_offset(home->text, strlen(home->text), ordinal));
        rs_buffer_format(out, ":%zu:%zu", position.line, position.column);
    }
    if (path.length) { rs_buffer_format(out, ": %s", path.data); }
    if (!home && at && at->key) { rs_buffer_format(out, ": %s", at->key); }
    rs_buffer_free(&path);
    return position.line;
}

void rs_load_describe(const rs_loader *loader, const rs_value *at, rs_error *out, const char *format, va_list arguments)
{
    rs_buffer message = {0};
    rs_load_place(loader, at, &message);
    rs_buffer_put(&message, ": ");
    rs_buffer_vformat(&message, format, arguments);
    rs_fail(out, RS_BAD_INPUT, "%s", message.data);
    rs_buffer_free(&message);
}

bool rs_load_fail(rs_loader *loader, const rs_value *at, const char *format, ...)
{
    if (!rs_load_ok(loader)) { return false; }
    va_list arguments;
    va_start(arguments, format);
    rs_load_describe(loader, at, &loader->error, format, arguments);
    va_end(arguments);
    loader->status = RS_BAD_INPUT;
    return false;
}

bool rs_load_fail_with(rs_loader *loader, rs_status status, const rs_error *error)
{
    if (rs_load_ok(loader)) {
        loader->status = status;
        loader->error = *error;
    }
    return false;
}

void rs_load_warn(rs_loader *loader, const rs_value *at, const char *format, ...)
{
    if (!rs_load_ok(loader) || loader->warning_count > RS_MAX_WARNINGS) { return; }
    rs_error warning;
    va_list arguments;
    va_start(arguments, format);
    rs_load_describe(loader, at, &warning, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < loader->warning_count; i++) {
        if (strcmp(loader->warnings[i], warning.text) == 0) { return; }
    }
    if (loader->warning_count == RS_MAX_WARNINGS) {
        rs_fail(&warning, RS_OK, "%s: further warnings are left out", loader->name);
    }
    loader->warnings[loader->warning_count++] = rs_arena_copy(&loader->arena, warning.text);
}

const char *rs_load_path(rs_loader *loader, const rs_value *at)
{
    if (!rs_expect(loader, at, RS_KIND_TEXT)) { return NULL; }
    if (!loader->folder) {
        rs_load_fail(loader, at, "a scenario inside a replay must stand alone, but this names a file");
        return NULL;
    }
    /* A bare "-" would mean standard input. */
    const char *folder = rs_path_is_absolute(at->text) ? "" : *loader->folder ? loader->folder : "./";
    return rs_arena_format(&loader->arena, "%s%s", folder, at->text);
}

void rs_load_note_file(rs_loader *loader, const char *path)
{
    if (loader->file_count < RS_MAX_NAMED_FILES) { loader->files[loader->file_count++] = path; }
}

static void add_document(rs_loader *loader, rs_document document)
{
    if (loader->document_count < RS_MAX_DOCUMENTS) { loader->documents[loader->document_count++] = document; }
}

const rs_value *rs_load_json(rs_loader *loader, const char *name, const char *bytes, size_t length)
{
    rs_buffer text = {0};
    rs_error error;
    const rs_value *root = NULL;
    rs_status status = length ? rs_decode_text(bytes, length, name, &text, &error)
                              : rs_fail(&error, RS_BAD_INPUT, "%s: the file is empty", name);
    if (status == RS_OK) {
        status = (loader->repeats_pass ? rs_parse_json_with_repeats : rs_parse_json)(
            &loader->arena, rs_buffer_text(&text), text.length, name, 1, &root, &error);
    }
    if (status == RS_OK) {
        add_document(loader, (rs_document){name, rs_arena_text(&loader->arena, text.data, text.length), root});
    } else {
        rs_load_fail_with(loader, status, &error);
    }
    rs_buffer_free(&text);
    return root;
}

const rs_value *rs_load_json_file(rs_loader *loader, const rs_value *at)
{
    const char *path = rs_load_path(loader, at);
    if (!path) { return NULL; }
    rs_load_note_file(loader, path);
    rs_buffer bytes = {0};
    rs_error error;
    const rs_value *root = NULL;
    if (rs_file_read_ordinary(path, &bytes, &error) != RS_OK) {
        rs_load_fail(loader, at, "%s", error.text);
    } else {
        root = rs_load_json(loader, path, rs_buffer_text(&bytes), bytes.length);
    }
    rs_buffer_free(&bytes);
    return root;
}

void rs_load_adopt(rs_loader *loader, const rs_value *root)
{
    add_document(loader, (rs_document){loader->name, NULL, root});
}
