/* Parses JSON: tidy the text, let cJSON read it, and turn its tree into values. */
#include "input/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <cJSON.h>

#include "base/value.h"
#include "input/decode.h"
#include "input/json_place.h"
#include "input/json_tidy.h"

typedef struct {
    rs_arena *arena;
    bool repeats_pass;
    bool roomy;             /* the limits are those of a `start` */
    const rs_value *flawed; /* the first value that JSON's grammar allows and we do not */
    const char *flaw;
} converter;

static void note_flaw(converter *job, const rs_value *value, const char *flaw)
{
    if (job->flawed || !value) { return; }
    job->flawed = value;
    job->flaw = flaw;
}

/* A member whose key came before, or NULL. */
static const rs_value *repeated_member(const rs_value *object)
{
    const rs_value *repeated = NULL;
    if (object->count <= RS_FEW_MEMBERS) {
        for (size_t i = 1; !repeated && i < object->count; i++) {
            const rs_value *member = &object->items[i];
            if (rs_get(object, member->key) != member) { repeated = member; }
        }
        return repeated;
    }
    const rs_value **sorted = rs_sorted_members(object);
    for (size_t i = 1; !repeated && i < object->count; i++) {
        if (strcmp(sorted[i - 1]->key, sorted[i]->key) == 0) { repeated = sorted[i]; }
    }
    free(sorted);
    return repeated;
}

static void convert(converter *job, const cJSON *node, rs_value *out)
{
    const char *key = rs_arena_copy(job->arena, node->string);
    if (cJSON_IsNumber(node)) {
        *out = rs_number(key, node->valuedouble);
        if (!isfinite(out->number)) { note_flaw(job, out, "this number is too large"); }
    } else if (cJSON_IsArray(node) || cJSON_IsObject(node)) {
        rs_value *items = rs_arena_alloc(job->arena, (size_t)cJSON_GetArraySize(node), sizeof *items);
        size_t count = 0;
        for (const cJSON *child = node->child; child; child = child->next) { convert(job, child, &items[count++]); }
        *out = cJSON_IsArray(node) ? rs_list(key, items, count) : rs_object(key, items, count);
        if (out->kind == RS_KIND_OBJECT && !job->repeats_pass) {
            note_flaw(job, repeated_member(out), "this key is repeated");
        }
    } else {
        *out = cJSON_IsBool(node) ? rs_bool(key, cJSON_IsTrue(node))
                                  : rs_text(key, rs_arena_copy(job->arena, node->valuestring));
    }
}

/* Reads `text`, which it may change, into *root. The path of a flawed value goes to `path`. */
static rs_json_fault read_tree(converter job, char *text, size_t length, rs_value *root, rs_buffer *path)
{
    const rs_json_fault fault = rs_json_tidy(text, length, job.roomy);
    if (fault.cause) { return fault; }
    cJSON *tree = cJSON_ParseWithLength(text, length);
    if (!tree) { rs_out_of_memory(); } /* the text has passed every check that cJSON makes */

    convert(&job, tree, root);
    cJSON_Delete(tree);
    size_t ordinal = 0;
    if (!job.flawed || !rs_json_path(root, job.flawed, path, &ordinal)) { return fault; }
    return (rs_json_fault){job.flaw, rs_json_offset(text, length, ordinal)};
}

static rs_status parse(converter job, const char *text, size_t length, const char *name, size_t first_line,
                       const rs_value **out, rs_error *err)
{
    rs_buffer scratch = {0};
    rs_buffer path = {0};
    rs_buffer_add(&scratch, text, length);
    rs_value *root = rs_arena_alloc(job.arena, 1, sizeof *root);
    const rs_json_fault fault = read_tree(job, scratch.data, length, root, &path);
    if (fault.cause) {
        const rs_position at = rs_position_of(text, fault.offset);
        rs_fail(err, RS_BAD_INPUT, "%s:%zu:%zu: %s%s%s", name, first_line + at.line - 1, at.column,
                rs_buffer_text(&path), path.length ? ": " : "", fault.cause);
    }
    rs_buffer_free(&path);
    rs_buffer_free(&scratch);
    *out = fault.cause ? NULL : root;
    return fault.cause ? RS_BAD_INPUT : RS_OK;
}

rs_status rs_parse_json(rs_arena *arena, const char *text, size_t length, const char *name, size_t first_line,
                        const rs_value **out, rs_error *err)
{
    return parse((converter){.arena = arena}, text, length, name, first_line, out, err);
}

rs_status rs_parse_json_with_repeats(rs_arena *arena, const char *text, size_t length, const char *name,
                                     size_t first_line, const rs_value **out, rs_error *err)
{
    return parse((converter){.arena = arena, .repeats_pass = true}, text, length, name, first_line, out, err);
}

rs_status rs_parse_start(rs_arena *arena, const char *text, size_t length, const char *name, size_t first_line,
                         const rs_value **out, rs_error *err)
{
    return parse((converter){.arena = arena, .roomy = true}, text, length, name, first_line, out, err);
}
